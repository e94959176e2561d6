// Concentration, stances and durations.
#include "exertion/exertion.hpp"

namespace tussle::test::exertion {
namespace {

/// Maud has used these, one a turn, and it is her turn again.
Brawl after(const Ids& maneuvers, const Answers& rulings = {}, const std::string& more = "") {
  Brawl brawl = fight({maud("Gauge the Breeze, Count Their Breaths, Keystone Guard, Millrace Footwork, Hub and Spoke, "
                            "Hackles Up, Snuff the Lamp",
                            "hp 100; " + more),
                       "Ogre"},
                      rulings);
  for (const std::string& maneuver : maneuvers) {
    EXPECT_EQ(brawl.act(solo(maneuver)).refusedBy(), "allowed");
    brawl.turnOf("Maud");
  }
  return brawl;
}

Move hurting(int amount) { return solo("damage", {{"amount", amount}}); }
Move saving(int damage) { return {"concentration", maud(), "", {{"damage", damage}}}; }

TEST(Concentration, E_CONC_1_LastsForTheWholeDuration) {
  Brawl brawl = after({"count-their-breaths"});
  for (const int rounds : {2, 1}) {
    EXPECT_EQ(brawl["Maud"].rounds.at("concentrating"), rounds);
    brawl.next();
    EXPECT_EQ(brawl.act(hurting(1), {20}).rolls.size(), 1U);
    brawl.next();
  }
  EXPECT_EQ(brawl["Maud"].conditions, Conditions{});
  EXPECT_EQ(brawl.act(hurting(1)).rolls.size(), 0U);
  EXPECT_EQ(brawl.act(solo("concentration")).refusedBy(), "E-CONC-3");
}

TEST(Concentration, E_CONC_2_GE_7_ASecondIsRefusedAndSpendsNothingUntilTheFirstIsDropped) {
  Brawl brawl = after({"gauge-the-breeze"});
  const auto before = brawl["Maud"].meters;
  const Played second = brawl.act(solo("count-their-breaths"));
  EXPECT_EQ(second.refusedBy(), "E-CONC-2");
  EXPECT_EQ(second.headline.text, "Maud is concentrating on Gauge the Breeze, and must drop that first.");
  brawl.act(solo("drop"));
  EXPECT_EQ(brawl["Maud"].meters, before);
  EXPECT_EQ(brawl.act(solo("count-their-breaths")).said("ongoing"),
            "Maud concentrates on Count Their Breaths for 3 rounds.");
}

TEST(Concentration, E_CONC_2_ThePageBarsOnlyOtherManeuversSoTheSameOneRestarts) {
  Brawl brawl = after({"count-their-breaths"});
  EXPECT_EQ(brawl.act(solo("count-their-breaths")).said("restarted"), "Count Their Breaths starts afresh.");
  EXPECT_EQ(brawl["Maud"].rounds.at("concentrating"), 3);
  EXPECT_EQ(exertionOf(brawl), 2);
}

TEST(Concentration, GE_7_UnderReplaceOrAnOverrideTheNewOneEndsTheOld) {
  Brawl replacing = after({"gauge-the-breeze"}, {{"secondConcentration", "replace"}});
  const Played second = replacing.act(solo("count-their-breaths"));
  EXPECT_EQ(second.said("concentration-replaced"), "Maud stops concentrating on Gauge the Breeze.");
  EXPECT_EQ(second.houseRules.at(0).key, "secondConcentration");
  EXPECT_EQ(replacing["Maud"].rounds.at("concentrating"), 3);

  Brawl overruled = after({"gauge-the-breeze"});
  EXPECT_NE(overruled.act(overriding(solo("count-their-breaths"))).said("concentration-replaced"), "");
}

TEST(Concentration, E_CONC_3_DamageOfAnySourceForcesAConstitutionSave) {
  Brawl brawl = after({"gauge-the-breeze"});
  const Played told = brawl.act(hurting(3), {8});
  EXPECT_EQ(told.rolls.at(0).label, "Constitution save");
  EXPECT_EQ(told.bonus(0), 2);
  brawl.next();
  const Played struck = brawl.act({"attack", "Ogre", "Maud", {{"concentrationRoll", "advantage"}}}, {15, 4, 3, 7});
  EXPECT_EQ(struck.said("concentration-lost"),
            "Maud loses concentration, and Gauge the Breeze ends at once (9 against DC 10).");

  const Move warded{"concentration",
                    maud("", "con save 5; modifiers aura (+3, saves, concentration), focus (+1, concentration)")};
  EXPECT_EQ(attempt(warded, {1}).bonus(0), 9);
  EXPECT_EQ(attempt({"hackles-up", maud(), "Ogre; modifiers focus (+1, concentration)"}, {1}).bonus(0), 0);
}

TEST(Concentration, E_CONC_4_GE_6_TheDcIsTenOrHalfTheDamageRoundedDownWithNoCap) {
  for (const auto& [damage, dc] : std::map<int, int>{{1, 10}, {21, 10}, {22, 11}, {23, 11}, {70, 35}, {500, 250}})
    EXPECT_EQ(attempt(saving(damage), {10}).rolls.at(0).detail, "DC " + std::to_string(dc) + ", to keep concentrating");
  EXPECT_NEAR(chances(saving(23)).success, 0.6, kExact);
  EXPECT_EQ(chances(saving(70)).success, 0);
}

TEST(Concentration, GE_6_EachInstanceOfDamageHasItsOwnSaveAndZeroHasNone) {
  EXPECT_EQ(attempt(saving(0)).headline.id, "no-save");
  EXPECT_EQ(chances(saving(0)).success, 1);
  Brawl brawl = after({"gauge-the-breeze"});
  EXPECT_EQ(brawl.act(hurting(0)).notes.size(), 0U);
  for (int blow = 0; blow < 2; ++blow)
    EXPECT_EQ(brawl.act(hurting(24), {10}).rolls.at(0).detail, "DC 12, to keep concentrating");
}

TEST(Concentration, E_CONC_5_E_CONC_6_APassKeepsItAndAFailureEndsThatManeuverAlone) {
  Brawl brawl = after({"keystone-guard", "gauge-the-breeze"});
  EXPECT_EQ(brawl.act(hurting(5), {8}).said("concentration-kept"),
            "Maud keeps concentrating on Gauge the Breeze (10 against DC 10).");
  EXPECT_EQ(brawl["Maud"].conditions, (Conditions{"stance", "concentrating"}));
  EXPECT_FALSE(brawl.act(solo("concentration", {{"damage", 5}}), {7}).success);
  EXPECT_EQ(brawl["Maud"].conditions, Conditions{"stance"});
  EXPECT_EQ(brawl["Maud"].hp, 95);
  brawl.undo();
  EXPECT_EQ(brawl["Maud"].rounds.at("concentrating"), 9);
}

TEST(Stance, E_STANCE_2_GE_8_ASecondReplacesTheFirst) {
  Brawl brawl = after({"keystone-guard"});
  const Played second = brawl.act(solo("millrace-footwork"));
  EXPECT_EQ(second.said("stance-replaced"), "Maud leaves the stance Keystone Guard.");
  EXPECT_EQ(second.said("ongoing"), "Maud holds the stance until it is dropped.");
  EXPECT_EQ(brawl.act(solo("drop")).headline.text, "Maud drops Millrace Footwork.");
  EXPECT_EQ(brawl["Maud"].conditions, Conditions{});
}

TEST(Stance, GE_8_TheSameOnePaysAgainAndRestarts) {
  Brawl brawl = after({"hub-and-spoke"});
  EXPECT_EQ(brawl["Maud"].rounds.at("stance"), 9);
  brawl.act(solo("hub-and-spoke"));
  EXPECT_EQ(brawl["Maud"].rounds.at("stance"), 10);
  EXPECT_EQ(exertionOf(brawl), 2);
}

TEST(Stance, GE_8_RunsBesideConcentrationAndOneThatIsBothEndsAsEither) {
  EXPECT_EQ(after({"gauge-the-breeze", "keystone-guard"})["Maud"].conditions, (Conditions{"stance", "concentrating"}));
  EXPECT_EQ(after({"hub-and-spoke", "keystone-guard"})["Maud"].conditions, Conditions{"stance"});
  Brawl both = after({"hub-and-spoke"});
  both.act(hurting(5), {1});
  EXPECT_EQ(both["Maud"].conditions, Conditions{});
}

TEST(Ending, GE_16_RoundsDropAsTheUsersTurnStarts) {
  Brawl brawl = after({});
  EXPECT_EQ(brawl.act(atOgre("hackles-up"), {1}).said("ongoing"), "Hackles Up lasts for 2 rounds.");
  for (const int rounds : {2, 1, 1}) {
    brawl.next();
    EXPECT_EQ(brawl["Maud"].rounds.at("ongoing"), rounds);
  }
  EXPECT_EQ(brawl.next().said("wears-off"), "Maud's Hackles Up runs out.");
  EXPECT_EQ(brawl["Maud"].conditions, Conditions{});
  brawl.undo();
  EXPECT_EQ(brawl["Maud"].rounds.at("ongoing"), 1);
}

TEST(Ending, GE_16_DroppingIsFreeAtAnyTimeAndTakesConcentrationFirst) {
  Brawl brawl = after({"gauge-the-breeze", "keystone-guard"});
  brawl.next();
  const auto before = brawl["Maud"].meters;
  brawl.act(solo("drop", {{"maneuver", "Keystone Guard"}}));
  EXPECT_EQ(brawl["Maud"].conditions, Conditions{"concentrating"});
  brawl.undo();
  brawl.act(solo("drop"));
  EXPECT_EQ(brawl["Maud"].conditions, Conditions{"stance"});
  brawl.act(solo("drop"));
  EXPECT_EQ(brawl["Maud"].meters, before);
  EXPECT_EQ(brawl.act(solo("drop")).refusedBy(), "GE-16");
}

TEST(Ending, GE_16_AnyRestEndsBoth) {
  for (const char* rest : {"short-rest", "long-rest"}) {
    Brawl brawl = after({"gauge-the-breeze", "keystone-guard"});
    EXPECT_EQ(brawl.act(solo(rest)).said("ends"), "The rest ends Gauge the Breeze and Keystone Guard.");
    EXPECT_EQ(brawl["Maud"].conditions, Conditions{});
  }
}

TEST(Ending, GE_16_SoDoesBeingIncapacitatedUnconsciousOrDead) {
  Brawl brawl = after({"gauge-the-breeze", "keystone-guard", "hackles-up"});
  const auto left = [&] {
    const CreatureSeen seen = brawl["Maud"];
    brawl.undo();
    return std::tuple{seen.is("stance"), seen.is("concentrating"), seen.is("ongoing")};
  };
  for (const std::string condition : {"incapacitated", "paralyzed", "petrified", "stunned", "unconscious", "dead"}) {
    EXPECT_EQ(brawl.act(solo("set-condition", {{"condition", condition}})).said("ends"),
              "Maud is " + condition + ", so Gauge the Breeze ends.");
    EXPECT_EQ(left(), std::tuple(false, false, true));
  }
  brawl.act(hurting(100));
  EXPECT_EQ(left(), std::tuple(false, false, true));
  brawl.act(solo("set-condition", {{"condition", "restrained"}}));
  EXPECT_EQ(left(), std::tuple(true, true, true));
  EXPECT_EQ(refusal({"concentration", maud("", "conditions stunned")}), "E-CONC-3");
  EXPECT_EQ(refusal({"eddy-step", maud("", "conditions stunned")}), "GE-16");
}

TEST(Ending, NothingBeginsWhenEveryTargetSavesAndAnEarlierUseRunsOn) {
  Brawl brawl = fight({maud("Hackles Up"), "Ogre", "Imp"});
  const Move both{"hackles-up", "Maud", "Ogre|Imp"};
  brawl.act(both, {14, 14});
  EXPECT_EQ(brawl["Maud"].conditions, Conditions{});
  brawl.undo();
  brawl.act(both, {14, 13});
  brawl.turnOf("Maud");
  brawl.act(atOgre("hackles-up"), {14});
  EXPECT_EQ(brawl["Maud"].rounds.at("ongoing"), 1);
  EXPECT_EQ(attempt({"the-last-quiet-cut", "Ann; class monk 16", "Ogre"}, {10, 1, 13}).said("ongoing"), "");
  EXPECT_NE(attempt({"the-last-quiet-cut", "Ann; class monk 16", "Ogre"}, {10, 1, 12}).said("ongoing"), "");
}

}  // namespace
}  // namespace tussle::test::exertion
