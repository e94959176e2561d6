// Tests and Clashes: how the dice are read, and their exact odds.
#include <cmath>
#include <cstdlib>

#include "cursebearer/cursebearer.hpp"

namespace tussle::test::cursebearer {
namespace {

Played daze(const Dice& dice, const Answers& options = {}) { return attempt({"daze", "Ann", "Bob", options}, dice); }

Played dazeWith(int strength, const Dice& dice) {
  return attempt({"daze", "Ann; strength " + std::to_string(strength), "Bob"}, dice);
}

Played testWith(int strength, int difficulty, int face) {
  return fight({"Ann; strength " + std::to_string(strength)})
      .act({"test", "Ann", "", {{"difficulty", difficulty}}}, {face});
}

/// The chance that the kept die shows `face`: all are at most that, and not all are below it.
double chanceOfKeeping(int face, int net) {
  const int rank = net < 0 ? 21 - face : face;
  return std::pow(rank / 20.0, 1 + std::abs(net)) - std::pow((rank - 1) / 20.0, 1 + std::abs(net));
}

/// GP-15, by counting every pair of kept dice. `lead` is the actor's bonus less the target's.
std::map<std::string, double> countedOutcomes(int lead, int net, int targetNet) {
  std::map<std::string, double> outcomes;
  double decided = 0;
  for (int mine = 1; mine <= 20; ++mine) {
    for (int theirs = 1; theirs <= 20; ++theirs) {
      const int margin = mine + lead - theirs;
      const bool byNatural = mine != theirs && (mine == 20 || mine == 1 || theirs == 20 || theirs == 1);
      if (!byNatural && margin == 0) continue;
      const bool wins = byNatural ? mine > theirs : margin > 0;
      const int degrees = (std::max(0, wins ? margin : -margin) / 10) + ((wins ? mine : theirs) == 20 ? 1 : 0);
      std::string label = wins ? "Works" : "Resisted";
      if (degrees > 0) label += ", " + std::to_string(degrees) + (degrees == 1 ? " Degree" : " Degrees");
      const double chance = chanceOfKeeping(mine, net) * chanceOfKeeping(theirs, targetNet);
      outcomes[label] += chance;
      decided += chance;
    }
  }
  for (auto& outcome : outcomes) outcome.second /= decided;
  return outcomes;
}

TEST(Cases, ATiedDazeIsRerolledAndThenWorks) {
  const Played played = daze({10, 10, 12, 9});
  EXPECT_TRUE(played.success);
  EXPECT_EQ(totalsOf(played), (Totals{10, 10, 12, 9}));
  EXPECT_EQ(played.headline.text, "Ann dazes Bob (12 against 9).");
}

TEST(Tests, P_GAME_1_EachOfTheEightStatsIsABonus) {
  Brawl brawl =
      fight({"Ann; strength 1; awareness 2; attunement 3; intellect 4; presence 5; reflex 6; vigor 7; will −2"});
  const std::map<std::string, int> bonuses{{"strength", 1}, {"awareness", 2}, {"attunement", 3}, {"intellect", 4},
                                           {"presence", 5}, {"reflex", 6},    {"vigor", 7},      {"will", -2}};
  for (const auto& [stat, bonus] : bonuses)
    EXPECT_EQ(totalsOf(rehearse(brawl, {"test", "Ann", "", {{"stat", stat}}}, {10})), Totals{10 + bonus}) << stat;
  EXPECT_EQ(rehearse(brawl, {"test", "Ann", ""}, {10}).headline.text,
            "Ann passes a Test of Strength (11 against Difficulty 10).");
}

TEST(Tests, P_GAME_2_MeetingTheDifficultySucceedsAndANaturalDecidesRegardless) {
  EXPECT_TRUE(testWith(3, 15, 12).success);
  EXPECT_FALSE(testWith(3, 15, 11).success);
  EXPECT_TRUE(testWith(0, 30, 20).success);
  EXPECT_FALSE(testWith(0, 30, 19).success);
  EXPECT_FALSE(testWith(20, 5, 1).success);
  EXPECT_TRUE(testWith(20, 5, 2).success);
  EXPECT_NEAR(fight({"Ann; strength 3"}).odds({"test", "Ann", "", {{"difficulty", 15}}}).success, 9 / 20.0, kExact);
}

TEST(Tests, P_GAME_2_P_CORE_2_GP_2_SkillGearAndHelpAreAdded) {
  const Played played = attempt({"daze",
                                 "Ann; strength 2; modifiers Brawling (3), Nimble (5, on reflex)",
                                 "Bob; modifiers Brawling (3), Nimble (5, on reflex)",
                                 {{"skill", 4}, {"helpers", 2}, {"targetSkill", 1}, {"targetHelpers", 3}}},
                                {10, 10});
  EXPECT_EQ(totalsOf(played), (Totals{10 + 2 + 3 + 4 + 2, 10 + 5 + 1 + 3}));
  EXPECT_EQ(played.applied(0, "P-CORE-2"), 4);
  EXPECT_EQ(daze({12, 9}).bonus(0), 0);
}

TEST(Tests, P_GAME_5_ADegreeForEachFullTenOfMarginAndOneForANatural) {
  EXPECT_EQ(testWith(4, 10, 15).degrees, 0);
  EXPECT_EQ(testWith(5, 10, 15).degrees, 1);
  EXPECT_EQ(testWith(15, 10, 15).degrees, 2);
  EXPECT_EQ(testWith(0, 10, 20).degrees, 2);
  EXPECT_EQ(testWith(0, 40, 20).degrees, 1);
  EXPECT_EQ(testWith(0, 14, 5).degrees, 0);
  EXPECT_EQ(testWith(0, 15, 5).degrees, 1);
  EXPECT_EQ(testWith(0, 11, 1).degrees, 2);
  EXPECT_EQ(testWith(30, 10, 1).degrees, 1);
}

TEST(Tests, P_GAME_6_APassiveProwessIsTenAndTheBonus) {
  EXPECT_EQ(creature("Bob; awareness 4").derived.at("passiveAwareness"), 14);
  EXPECT_EQ(creature("Bob; presence −1").derived.at("passivePresence"), 9);
  Brawl brawl = fight({"Ann", "Bob; awareness 4; intellect 7"});
  EXPECT_TRUE(rehearse(brawl, {"test", "Ann", "Bob", {{"against", "passive"}}}, {14}).success);
  EXPECT_FALSE(rehearse(brawl, {"test", "Ann", "Bob", {{"against", "passive"}}}, {13}).success);
  EXPECT_FALSE(
      rehearse(brawl, {"test", "Ann", "Bob", {{"against", "passive"}, {"targetStat", "intellect"}}}, {16}).success);
}

TEST(Tests, P_GAME_3_APlainTestCanBeOpposed) {
  Brawl brawl = fight({"Ann", "Bob; reflex 2; will 5"});
  EXPECT_EQ(totalsOf(rehearse(brawl, {"test", "Ann", "Bob", {{"against", "roll"}}}, {9, 7, 9, 6})),
            (Totals{9, 9, 9, 8}));
  EXPECT_FALSE(rehearse(brawl, {"test", "Ann", "Bob", {{"against", "roll"}, {"targetStat", "will"}}}, {9, 5}).success);
}

TEST(Clash, P_GAME_3_TheHigherTotalWinsAndATieIsRerolled) {
  EXPECT_TRUE(daze({11, 10}).success);
  EXPECT_FALSE(daze({10, 11}).success);
  EXPECT_TRUE(dazeWith(2, {9, 10}).success);
  EXPECT_FALSE(dazeWith(2, {8, 10, 5, 7, 3, 9}).success);
}

TEST(Clash, P_GAME_3_GP_15_AKeptTwentyBeatsAnyOtherDieAndAKeptOneLosesToIt) {
  EXPECT_TRUE(dazeWith(-10, {20, 19}).success);
  EXPECT_FALSE(dazeWith(10, {19, 20}).success);
  EXPECT_FALSE(dazeWith(10, {1, 2}).success);
  EXPECT_TRUE(dazeWith(-10, {2, 1}).success);
  // Level totals are no tie when a natural decides.
  EXPECT_TRUE(dazeWith(-5, {20, 15}).success);
}

TEST(Clash, GP_15_EqualNaturalsCompareTotals) {
  for (const int natural : {1, 20}) {
    EXPECT_TRUE(dazeWith(1, {natural, natural}).success);
    EXPECT_FALSE(dazeWith(-1, {natural, natural}).success);
    EXPECT_TRUE(dazeWith(0, {natural, natural, 12, 9}).success);
  }
}

TEST(Clash, GP_15_OnlyTheKeptDieIsANaturalAndATieRerollsWholePools) {
  EXPECT_FALSE(daze({20, 5, 6}, {{"advantage", -1}}).success);
  EXPECT_TRUE(daze({1, 7, 6}, {{"advantage", 1}}).success);
  EXPECT_EQ(totalsOf(daze({3, 9, 9, 15, 4, 12, 18, 6}, {{"advantage", 1}, {"targetAdvantage", -1}})),
            (Totals{9, 9, 12, 6}));
}

TEST(Clash, P_GAME_5_GP_15_TheDegreesAreTheWinners) {
  EXPECT_EQ(daze({14, 5}).degrees, 0);
  EXPECT_EQ(daze({15, 5}).degrees, 1);
  EXPECT_EQ(daze({20, 19}).degrees, 1);
  EXPECT_EQ(dazeWith(5, {20, 5}).degrees, 3);
  EXPECT_EQ(dazeWith(-30, {20, 19}).degrees, 1);
  EXPECT_EQ(daze({5, 1}).degrees, 0);
  EXPECT_EQ(daze({5, 20}).degrees, 2);
  EXPECT_EQ(daze({15, 5}).headline.text, "Ann dazes Bob (15 against 5, 1 Degree).");
  EXPECT_EQ(dazeWith(5, {20, 5}).said("effect"), daze({6, 5}).said("effect"));
}

TEST(Clash, P_GAME_4_EachAdvantageOrDisadvantageAddsADie) {
  const Played played = daze({4, 17, 9, 12, 8, 3, 15}, {{"advantage", 2}, {"targetAdvantage", -3}});
  EXPECT_EQ(totalsOf(played), (Totals{17, 3}));
  EXPECT_EQ(played.rolls.at(0).detail, "2 Advantages");
  EXPECT_EQ(played.rolls.at(1).detail, "3 Disadvantages");
}

TEST(Clash, P_GAME_4_CausesAddUpAndCancelOneForOne) {
  Brawl brawl = fight({"Ann; conditions blinded", "Bob", "Cy"});
  give(brawl, "Cy", "Ann", "defy");
  EXPECT_EQ(totalsOf(rehearse(brawl, {"daze", "Ann", "Bob"}, {15, 12, 4, 9})), (Totals{4, 9}));
  EXPECT_EQ(totalsOf(rehearse(brawl, {"daze", "Ann", "Bob", {{"advantage", 1}}}, {15, 12, 9})), (Totals{12, 9}));
  EXPECT_EQ(totalsOf(rehearse(brawl, {"daze", "Ann", "Bob", {{"advantage", 2}}}, {15, 9})), (Totals{15, 9}));
  EXPECT_EQ(totalsOf(rehearse(brawl, {"daze", "Ann", "Bob", {{"advantage", 3}}}, {4, 15, 9})), (Totals{15, 9}));
}

TEST(Clash, P_GAME_12_ASurpriseActionHasAdvantage) {
  EXPECT_EQ(totalsOf(daze({4, 15, 9}, {{"surprise", "yes"}})), (Totals{15, 9}));
}

TEST(Clash, P_GAME_13_CoverGivesAdvantageOnDefenseTestsAlone) {
  const Played played = attempt({"daze", "Ann; conditions cover", "Bob; conditions cover"}, {10, 4, 15});
  EXPECT_EQ(totalsOf(played), (Totals{10, 15}));
  EXPECT_EQ(played.said("advantage"), "Bob has Advantage on Reflex: it has cover.");
  EXPECT_EQ(totalsOf(daze({10, 4, 15}, {{"targetCover", "yes"}})), (Totals{10, 15}));
}

TEST(Clash, P_GAME_9_GP_16_OnlyTheWinnersGoalHappensAndTheActionIsSpentEitherWay) {
  Brawl brawl = fight();
  const Played lost = brawl.act({"daze", "Ann", "Bob", {{"targetGoal", "position"}}}, {5, 9});
  EXPECT_EQ(lost.headline.text, "Bob wins the Clash, and Ann's Daze fails (5 against 9).");
  EXPECT_EQ(lost.said("defenders-goal"),
            "Bob gets its own goal instead: Position. Tussle leaves that for you to roll and apply.");
  EXPECT_FALSE(brawl["Bob"].is("dazed"));
  EXPECT_EQ(brawl["Ann"].meters.at("actions"), 1);

  EXPECT_EQ(brawl.act({"daze", "Ann", "Bob"}, {9, 5}).said("defenders-goal"), "");
  EXPECT_TRUE(brawl["Bob"].is("dazed"));
  EXPECT_EQ(brawl["Ann"].meters.at("actions"), 0);
}

TEST(Clash, P_GAME_11_AllWhoLoseAreAffectedAndOnlyTheMainTargetGetsItsGoal) {
  Brawl brawl = fight({"Ann", "Bob", "Cy", "Di"});
  const Played played = brawl.act({"daze", "Ann", "Bob|Cy|Di"}, {12, 5, 5, 12, 12, 5});
  EXPECT_EQ(played.headline.text, "Ann's Daze works on 2 of 3 targets.");
  EXPECT_TRUE(played.success);
  EXPECT_EQ(played.said("defenders-goal"), "");
  EXPECT_TRUE(brawl["Bob"].is("dazed") && !brawl["Cy"].is("dazed") && brawl["Di"].is("dazed"));
  EXPECT_EQ(brawl["Ann"].meters.at("actions"), 1);

  const Played resisted = brawl.act({"blind", "Ann", "Bob|Cy"}, {5, 12, 5, 12});
  EXPECT_FALSE(resisted.success);
  EXPECT_TRUE(has(resisted.said("defenders-goal"), "Bob gets its own goal"));
}

TEST(Odds, EvenSidesAreEvenAndABonusOfOneIsCounted) {
  EXPECT_NEAR(chances({"daze", "Ann", "Bob"}).success, 0.5, kExact);
  // The actor wins the 190 pairs in which its die is higher, and the 20 level ones. It ties the 17 in which its die
  // is one lower and neither is a natural.
  EXPECT_NEAR(chances({"daze", "Ann; strength 1", "Bob"}).success, 210.0 / (400 - 17), kExact);
}

TEST(Odds, NaturalsLeaveAChanceAgainstAnyBonus) {
  // A 20 against anything else, or anything else against a 1, with 20 against 1 counted once.
  EXPECT_NEAR(chances({"daze", "Ann", "Bob; reflex 100"}).success, 37 / 400.0, kExact);
}

TEST(Odds, GP_15_EveryOutcomeMatchesACountWithUpToSixDiceASide) {
  for (const int lead : {-7, 0, 12}) {
    for (const int net : {-5, -1, 0, 2, 5}) {
      for (const int targetNet : {-5, 0, 1, 5}) {
        const Chances found = chances({"daze",
                                       "Ann; strength " + std::to_string(lead + 2),
                                       "Bob; reflex 2",
                                       {{"advantage", net}, {"targetAdvantage", targetNet}}});
        const std::map<std::string, double> counted = countedOutcomes(lead, net, targetNet);
        ASSERT_EQ(found.outcomes.size(), counted.size()) << lead << " " << net << " " << targetNet;
        double success = 0;
        for (const auto& [label, chance] : counted) {
          EXPECT_NEAR(found.outcomes.at(label), chance, kExact) << label;
          success += label.starts_with("Works") ? chance : 0;
        }
        EXPECT_NEAR(found.success, success, kExact);
      }
    }
  }
}

TEST(Odds, P_GAME_11_SeveralTargetsAreWeighedOneByOne) {
  const Chances found = chances({"daze", "Ann", "Bob|Cy; reflex 100"});
  EXPECT_NEAR(found.perTarget.at("Bob"), 0.5, kExact);
  EXPECT_NEAR(found.perTarget.at("Cy"), 37 / 400.0, kExact);
  EXPECT_NEAR(found.success, 1 - (0.5 * 363 / 400), kExact);
}

}  // namespace
}  // namespace tussle::test::cursebearer
