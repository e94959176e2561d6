// Grappling and shoving in both editions.
#include "exertion/exertion.hpp"

namespace tussle::test::exertion {
namespace {

using Relations = std::set<std::string>;

Answers in2024() { return {{"grappleRules", "save"}}; }
/// Maud has two attacks, Athletics +3 and a grapple DC of 14.
Brawl bout(const std::string& ogre = "", const Answers& rulings = {}) {
  return fight({maud(), "Ogre; " + ogre, "Imp"}, rulings);
}
Brawl grappled(const std::string& ogre = "", const Answers& rulings = {}) {
  Brawl brawl = bout(ogre, rulings);
  brawl.act(atOgre("grapple"), rulings.empty() ? Dice{20, 1} : Dice{1});
  return brawl;
}
Move escaping() { return {"escape", "Ogre", "Maud"}; }

TEST(Grapple, E_GAME_16_TakesOneAttackAFreeHandAndATargetAtMostOneSizeLarger) {
  Brawl brawl = grappled("size large");
  EXPECT_EQ(brawl["Maud"].meters.at("attacks"), 1);
  EXPECT_EQ(brawl.relations(), Relations{"Maud grapples Ogre"});
  for (const char* maneuver : {"grapple", "shove"})
    EXPECT_EQ(bout("size huge").odds(atOgre(maneuver)).refusedBy(), "E-GAME-16");
  EXPECT_EQ(bout().odds(atOgre("grapple", {{"freeHand", "no"}})).refusedBy(), "E-GAME-16");

  Brawl crowd = fight({maud("", "attacks 3"), "Ogre", "Imp", "Rat"});
  for (const char* held : {"Ogre", "Imp"}) EXPECT_TRUE(crowd.act({"grapple", "Maud", held}, {20, 1}).success);
  EXPECT_EQ(crowd.odds({"grapple", "Maud", "Rat"}).refusedBy(), "E-GAME-16");
}

TEST(Grapple, E_GAME_17_GE_20_IsAthleticsAgainstTheBetterSkillAndATieChangesNothing) {
  EXPECT_FALSE(bout("str 16").act(atOgre("grapple"), {10, 10}).success);
  EXPECT_TRUE(bout("str 16").act(atOgre("grapple"), {11, 10}).success);
  EXPECT_NEAR(bout("str 16").odds(atOgre("shove")).success, 190.0 / 400, kExact);

  const Played nimble = bout("str 16; acrobatics 5").act(atOgre("grapple"), {10, 10});
  EXPECT_EQ(nimble.rolls.at(1).label, "Acrobatics");
  EXPECT_EQ(nimble.bonus(1), 5);
  EXPECT_EQ(attempt({"grapple", "Maud; str 16; athletics 6", "Ogre; dex 14"}, {10, 10}).headline.text,
            "Maud grapples Ogre, whose speed is now 0 (16 against 12).");
}

TEST(Grapple, E_GAME_18_GE_18_In2024ItIsTheBetterSaveAgainstTheGrapplersDc) {
  EXPECT_NEAR(bout("str 12; dex save 4", in2024()).odds(atOgre("grapple")).success, 9.0 / 20, kExact);
  EXPECT_FALSE(bout("str 12", in2024()).act(atOgre("shove"), {13}).success);
  EXPECT_TRUE(bout("str 12", in2024()).act(atOgre("shove"), {12}).success);
}

TEST(Grapple, GE_18_AnIncapacitatedTargetDoesNotResist) {
  for (const Answers& rulings : {Answers(), in2024()})
    EXPECT_TRUE(bout("conditions incapacitated", rulings).act(atOgre("grapple")).success);
}

TEST(Shove, E_GAME_19_KnocksProneOrPushesAsTheAttackerPicks) {
  for (const bool pushes : {false, true}) {
    Brawl brawl = bout();
    const Played shoved = brawl.act(atOgre("shove", {{"result", pushes ? "push" : "prone"}}), {20, 1});
    EXPECT_EQ(brawl["Ogre"].is("prone"), !pushes);
    EXPECT_EQ(shoved.headline.id, pushes ? "pushed" : "knocked-prone");
  }
}

TEST(Grappled, E_GAME_20_CannotGetUpUntilItIsLetGo) {
  Brawl brawl = grappled("conditions prone");
  EXPECT_TRUE(brawl["Ogre"].is("grappled"));
  brawl.next();
  EXPECT_EQ(brawl.act({"stand-up", "Ogre"}).refusedBy(), "E-GAME-20");
  brawl.act(atOgre("release"));
  brawl.act({"stand-up", "Ogre"});
  EXPECT_EQ(brawl["Ogre"].conditions, Conditions());
}

TEST(Grappled, E_GAME_20_IsFreedWhenItsGrapplerIsIncapacitatedOrPushedAway) {
  Brawl stunned = grappled();
  EXPECT_EQ(stunned.act(solo("set-condition", {{"condition", "stunned"}})).said("grapple-ends"),
            "Maud's grapple on Ogre ends.");
  EXPECT_EQ(stunned.relations(), Relations());

  Brawl pushed = grappled();
  pushed.turnOf("Imp");
  EXPECT_EQ(pushed.act({"shove", "Imp", "Maud", {{"result", "push"}}}, {20, 1}).said("grapple-ends"),
            "Maud's grapple on Ogre ends.");
  EXPECT_EQ(pushed.relations(), Relations());
}

TEST(Grappled, E_GAME_20_AShoveFreesItOnlyIfItForcesTheTwoApart) {
  const auto isHeldAfter = [](const Answers& options, const Dice& dice) {
    Brawl brawl = grappled();
    brawl.turnOf("Imp");
    brawl.act({"shove", "Imp", "Ogre", options}, dice);
    return brawl["Ogre"].is("grappled");
  };
  EXPECT_FALSE(isHeldAfter({{"result", "push"}}, {20, 1}));
  EXPECT_TRUE(isHeldAfter({{"result", "push"}}, {1, 20}));
  EXPECT_TRUE(isHeldAfter({{"result", "push"}, {"parts", "no"}}, {20, 1}));
  EXPECT_TRUE(isHeldAfter({{"result", "prone"}}, {20, 1}));
}

TEST(Grappled, E_GAME_20_In2024AttacksAnyoneButItsGrapplerWithDisadvantage) {
  for (const bool bySave : {false, true}) {
    Brawl brawl = grappled("attack bonus 0", bySave ? in2024() : Answers());
    brawl.next();
    EXPECT_NEAR(brawl.odds({"attack", "Ogre", "Maud"}).success, 0.55, kExact);
    EXPECT_NEAR(brawl.odds({"attack", "Ogre", "Imp"}).success, bySave ? 0.55 * 0.55 : 0.55, kExact);
  }
}

TEST(Escape, E_GAME_21_CostsTheActionAndMustBeatAthleticsOrMeetTheDc) {
  Brawl tied = grappled("acrobatics 3");
  tied.next();
  EXPECT_FALSE(tied.act(escaping(), {10, 10}).success);
  EXPECT_EQ(tied.act(escaping()).refusedBy(), "E-USE-2");

  Brawl met = grappled("acrobatics 3", in2024());
  met.next();
  EXPECT_NEAR(met.odds(escaping()).success, 0.5, kExact);
  EXPECT_TRUE(met.act(escaping(), {11}).success);
  EXPECT_EQ(met.relations(), Relations());
}

}  // namespace
}  // namespace tussle::test::exertion
