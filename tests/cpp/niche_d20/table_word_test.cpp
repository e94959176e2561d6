#include "niche_d20/niche.hpp"

namespace tussle::test::niche {
namespace {

Played setTimer(Brawl& brawl, const char* condition, int rounds) {
  return brawl.act({"set-timer", "Orc", "", {{"condition", condition}, {"rounds", rounds}}});
}

}  // namespace

TEST(TableWord, DamageLosesTheCreaturesDrUnlessThatIsAlreadyOff) {
  Brawl brawl = fight({"Orc; dr 2"});
  EXPECT_EQ(wound(brawl, "Orc", 5).headline.text, "Orc takes 3 damage.");
  brawl.act({"damage", "Orc", "", {{"amount", 5}, {"applyDr", "no"}}});
  EXPECT_EQ(brawl["Orc"].wounds, 3 + 5);
}

TEST(TableWord, TakingAConditionOffTakesItsCauseToo) {
  Brawl brawl = holding({"Brann", "Orc; conditions fatigued"}, {}, "pins");
  setTimer(brawl, "exhausted", 3);
  inflict(brawl, "Orc", "tied-up");
  for (const char* condition : {"exhausted", "tied-up", "pinned", "prone"}) inflict(brawl, "Orc", condition, "no");
  EXPECT_EQ(brawl["Orc"].conditions, Set{"grappled"});
  inflict(brawl, "Orc", "grappled", "no");
  EXPECT_EQ(brawl.relations(), Set{});
}

TEST(TableWord, TakingAConditionOffLeavesOtherCreaturesAlone) {
  Brawl brawl = holding({"Brann", "Orc", "Mira", "Wolf"}, {}, "pins");
  hold(brawl, "Mira", "Wolf", "pins");
  setTimer(brawl, "blinded", 2);
  for (const char* condition : {"blinded", "pinned", "grappled"}) inflict(brawl, "Wolf", condition, "no");
  inflict(brawl, "Orc", "prone", "no");
  EXPECT_EQ(brawl.relations(), Set{"Brann pins Orc"});
  EXPECT_TRUE(brawl["Orc"].is("blinded"));
}

TEST(TableWord, AConditionThatFollowsFromWoundsIsSaidToStay) {
  Brawl brawl = fight({"Orc; hp 5; wounds 5"});
  EXPECT_TRUE(says(inflict(brawl, "Orc", "disabled", "no"), "Orc is still Disabled"));
}

TEST(TableWord, PinnedGoesToTheGrappleThatHoldsTheCreature) {
  Brawl brawl = holding({"Brann", "Orc"});
  inflict(brawl, "Orc", "pinned");
  EXPECT_EQ(brawl.relations(), Set{"Brann pins Orc"});
}

TEST(TableWord, AGrappleCanBeLoosenedTurnedRoundOrEnded) {
  Brawl brawl = holding({"Brann", "Orc"}, {}, "pins");
  hold(brawl, "Brann", "Orc");
  EXPECT_EQ(brawl.relations(), Set{"Brann holds Orc"});
  hold(brawl, "Orc", "Brann", "pins");
  EXPECT_EQ(brawl.relations(), Set{"Orc pins Brann"});
  hold(brawl, "Brann", "Orc", "none");
  EXPECT_EQ(brawl.relations(), Set{});
}

TEST(TableWord, N_GAME_13_ATimerCountsFromTheTurnInWhichItWasSet) {
  Brawl brawl = fight({"Brann", "Orc; conditions blinded"});
  setTimer(brawl, "blinded", 1);
  brawl.next();
  EXPECT_TRUE(brawl["Orc"].is("blinded"));
  brawl.next();
  EXPECT_FALSE(brawl["Orc"].is("blinded"));
}

TEST(TableWord, ATimerCanBeChangedOrEnded) {
  Brawl brawl = fight({"Brann", "Orc"});
  setTimer(brawl, "sickened", 5);
  setTimer(brawl, "sickened", 2);
  EXPECT_EQ(brawl["Orc"].rounds, (std::map<std::string, int>{{"sickened", 2}}));
  setTimer(brawl, "sickened", 0);
  EXPECT_EQ(brawl["Orc"].conditions, Set{});
  EXPECT_EQ(setTimer(brawl, "dead", 2).refusedBy(), "N-GAME-21");
}

TEST(TableWord, PointsAndReactionsCanBeSetBeyondTheUsual) {
  Brawl brawl = fight({"Orc"});
  brawl.act({"set-points", "Orc", "", {{"points", 7}, {"reactions", 3}}});
  EXPECT_EQ(points(brawl, "Orc"), 7);
  EXPECT_EQ(reactions(brawl, "Orc"), 3);
}

TEST(TableWord, ACreatureThatLeavesOrDiesLeavesNothingDangling) {
  for (const char* leaver : {"Brann", "Mira", "Orc"}) {
    for (const bool killed : {true, false}) {
      Brawl brawl = holding({"Brann", "Orc", "Mira", "Wolf"});
      brawl.act({"aid", "Brann", "Orc", {{"ally", "Mira"}}}, {19});
      brawl.act({"dirty-trick", "Brann", "Orc", {}, {}, true}, {19, 2});
      killed ? inflict(brawl, leaver, "dead") : brawl.remove(leaver);
      EXPECT_EQ(brawl.relations().empty(), leaver != std::string("Mira")) << leaver;
      EXPECT_NO_THROW(brawl.next());
    }
  }
}

TEST(TableWord, AnOverriddenActionWithNothingToActOnStillEnds) {
  for (const char* action : {"maintain", "escape", "take-control"}) {
    Brawl brawl = fight({"Brann; conditions stunned", "Orc"});
    EXPECT_TRUE(brawl.act({action, "Brann", "Orc", {}, {}, true}, {20, 2}).success) << action;
    EXPECT_EQ(brawl.relations(), Set{}) << action;
  }
  EXPECT_TRUE(duel({"grapple", "Brann", "Orc; conditions dead", {}, {}, true}, {10}).success);
  EXPECT_TRUE(duel({"aid", "Brann", "Orc", {}, {}, true}).success);
  EXPECT_TRUE(fight({"Brann"}).act({"burst-bonds", "Brann", "", {}, {}, true}, {10}).contested);
}

}  // namespace tussle::test::niche
