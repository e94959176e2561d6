#include "adnd/adnd.hpp"

namespace tussle::test::adnd {
namespace {

std::set<std::string> assumedOf(const Played& played, std::string_view who) {
  std::set<std::string> keys;
  for (const Setting& assumed : played.assumed) {
    if (assumed.who == who) keys.insert(assumed.key);
  }
  return keys;
}
using Keys = std::set<std::string>;

TEST(Assumed, AResultListsTheUnstatedStatsThatHadASay) {
  const Played shot = attempt({"called-shot", "Ann", "Bob"}, {1});
  EXPECT_EQ(assumedOf(shot, "Ann"), (Keys{"thac0", "str", "weapon"}));
  EXPECT_EQ(assumedOf(shot, "Bob"), Keys{"ac"});
  EXPECT_EQ(assumedOf(attempt({"disarm", "Ann", "Bob"}, {1, 1}), "Bob"), (Keys{"thac0", "str", "weapon"}));
  EXPECT_EQ(assumedOf(attempt({"grapple", "Ann", "Bob"}, {1, 1}), "Bob"),
            (Keys{"thac0", "str", "dex", "size", "armor"}));
  EXPECT_EQ(assumedOf(attempt({"overbear", "Ann", "Bob"}, {15, 1, 1}), "Bob"), (Keys{"natural ac", "legs", "str"}));
  EXPECT_EQ(assumedOf(attempt({"shield-bash", "Ann", "Bob"}, {15, 1, 8, 1}), "Bob"),
            (Keys{"ac", "size", "save death"}));
  EXPECT_EQ(assumedOf(attempt({"trip", "Ann; weapon whip", "Bob"}, {15, 1, 1}), "Bob"),
            (Keys{"ac", "legs", "size", "str"}));
}

TEST(Assumed, WhatFollowsFromClassOrHitDiceIsNotListed) {
  EXPECT_EQ(assumedOf(attempt({"called-shot", "Ann; class fighter 3", "Bob"}, {1}), "Ann"), (Keys{"str", "weapon"}));
  EXPECT_EQ(assumedOf(attempt({"called-shot", "Ann; hd 3", "Bob"}, {15, 1}), "Ann"), Keys{"weapon"});
  EXPECT_EQ(assumedOf(attempt({"shield-bash", "Ann", "Bob; hd 1"}, {15, 1, 8, 1}), "Bob"), (Keys{"ac", "size"}));
}

TEST(TableWord, ItSetsWhatACreatureHasLeft) {
  Brawl brawl = fight({"Ann"});
  brawl.act({"set-attacks", "Ann", "", {{"attacks", 3}, {"opportunities", 1}}});
  EXPECT_EQ(brawl["Ann"].meters.at("attacks"), 3);
  EXPECT_EQ(brawl["Ann"].meters.at("opportunities"), 1);
}

TEST(TableWord, T_GAME_24_ItSetsTheShotsThatAnArcherHasLeft) {
  for (const int shots : {0, 1, 2, 3}) {
    SCOPED_TRACE(shots);
    Brawl brawl = fight({"Ann; weapon short bow", "Bob"});
    brawl.act({"attack", "Ann", "Bob"}, {1});
    brawl.act({"set-attacks", "Ann", "", {{"attacks", shots}}});
    EXPECT_EQ(brawl["Ann"].meters.at("attacks"), shots);
    for (int shot = 0; shot < shots; ++shot) brawl.act({"attack", "Ann", "Bob"}, {1});
    EXPECT_EQ(brawl.odds({"attack", "Ann", "Bob"}).refusedBy(), "T-GAME-24");
  }
}

TEST(TableWord, GT_38_AShotThatItGivesLoadsAHeavyCrossbow) {
  for (const int shots : {0, 1}) {
    Brawl brawl = fight({"Ann; weapon heavy crossbow", "Bob"});
    brawl.act({"attack", "Ann", "Bob"}, {1});
    brawl.act({"set-attacks", "Ann", "", {{"attacks", shots}}});
    EXPECT_EQ(brawl.odds({"attack", "Ann", "Bob"}).refusedBy(), shots == 0 ? "GT-38" : "allowed");
  }
}

TEST(Editing, ADisputeIsOverOneWeaponAndDoesNotPassToItsReplacement) {
  Brawl brawl = fight({"Ann", "Bob; off hand dagger"});
  brawl.act({"trap", "Ann", "Bob"}, {"won"});
  brawl.edit("Bob", "Bob; hp 9");
  EXPECT_EQ(brawl.relations(), Relations{"Ann traps Bob"});
  brawl.edit("Bob", "Bob; weapon mace");
  EXPECT_TRUE(brawl.relations().empty());
}

TEST(Editing, OnlyTheChosenItemIsLostAndNotOneOfItsNameOnTheGround) {
  Brawl brawl = fight({"Ann; attacks 2", "Bob; off hand dagger; items ring (dropped), wand, ring (+1)"});
  brawl.act({"grab", "Ann", "Bob", {{"item", "ring"}}}, {"won", "won"});
  EXPECT_EQ(brawl["Ann"].line, "Ann; items ring (+1); attacks 2");
  brawl.act({"disarm", "Ann", "Bob", {{"item", "dagger"}}}, {"won", 1, 1});
  EXPECT_EQ(brawl["Bob"].line, "Bob; items ring (dropped), wand, dagger (dropped)");
}

TEST(Editing, ACreatureThatLeavesTakesItsDisputesAndTimersWithIt) {
  Brawl brawl = fight({"Ann", "Bob"});
  brawl.act({"trap", "Ann", "Bob"}, {"won"});
  brawl.act({"set-timer", "Bob", "", {{"condition", "surprised"}, {"rounds", 3}}});
  brawl.remove("Bob");
  EXPECT_TRUE(brawl["Ann"].conditions.empty());
  EXPECT_EQ(brawl.next().refusedBy(), "allowed");
}

TEST(Override, EveryActionGoesAheadOnEveryFallOfTheDice) {
  for (const char* action : {"block",
                             "called-shot",
                             "disarm",
                             "grab",
                             "grapple",
                             "lock",
                             "escape",
                             "knockout",
                             "pulled-punch",
                             "overbear",
                             "trip",
                             "shield-bash",
                             "sweep",
                             "trap",
                             "continue-lock",
                             "attack",
                             "break-weapon",
                             "opportunity-attack",
                             "defensive-disarm",
                             "release",
                             "release-item"}) {
    for (const std::string stats :
         {"weapon none; shield none; attacks 0", "conditions dead", "conditions pinned, locked"}) {
      const Brawl brawl = fight({"Ann; " + stats, "Bob"});
      EXPECT_EQ(brawl.odds({.maneuver = action, .actor = "Ann", .target = "Bob", .override = true}).refusedBy(),
                "allowed");
      EXPECT_EQ(brawl.odds({.maneuver = action, .actor = "Bob", .target = "Ann", .override = true}).refusedBy(),
                "allowed");
    }
  }
}

TEST(Override, WhatCannotStandEndsAtOnce) {
  const std::map<std::string, Dice> wins{{"trap", {"won"}}, {"overbear", {"won", "won"}}, {"grapple", {"won", 1}}};
  for (const auto& [maneuver, dice] : wins) {
    Brawl brawl = fight({"Ann; weapon none; conditions stunned", "Bob"});
    EXPECT_TRUE(brawl.act({.maneuver = maneuver, .actor = "Ann", .target = "Bob", .override = true}, dice).success);
    EXPECT_TRUE(brawl.relations().empty());
  }
}

}  // namespace
}  // namespace tussle::test::adnd
