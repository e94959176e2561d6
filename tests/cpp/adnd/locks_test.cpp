#include "adnd/adnd.hpp"

namespace tussle::test::adnd {
namespace {

Move lock(const std::string& which, const std::string& ann = "Ann", const std::string& bob = "Bob",
          Answers options = {}) {
  options["lock"] = which;
  return {"lock", ann, bob, options};
}

const Move kAgain{"continue-lock", "Ann", "Bob"};
/// Leaves a lock's own damage as the only damage.
const Answers kNoSqueeze{{"holdDamageInLock", "false"}};

TEST(Locks, EachOfTheSevenIsLegalOnTheExample) {
  for (const char* which : {"throw", "takedown", "slam", "hammer", "press", "manipulate", "carry"})
    EXPECT_EQ(refusal(lock(which, "Aldric; class fighter 7; str 17", "Orc; hd 1; ac 6; armor scale mail")), "allowed")
        << which;
}

TEST(Throw, T_THROW_1_T_THROW_2_T_THROW_5_GT_19_ItEndsTheGrappleAndLandsTheVictimProne) {
  Brawl brawl = wrestling({"Ann", "Bob"});
  const Played thrown = brawl.act(lock("throw"), {"won", 3, 5});
  EXPECT_TRUE(says(thrown, "throws Bob 7 ft in a direction of its choice"));
  EXPECT_EQ(diceOf(thrown), (Sides{20, 6, 6}));
  EXPECT_EQ(thrown.choice("surface")->fallback.asText(), "ordinary");
  EXPECT_TRUE(brawl.relations().empty());
  EXPECT_EQ(brawl["Bob"].wounds, 5);
  EXPECT_TRUE(brawl["Bob"].is("prone"));
}

TEST(Throw, T_THROW_4_T_THROW_6_T_THROW_7_GT_19_StrengthAndAHardLandingAddButASoftOneDealsNothing) {
  EXPECT_TRUE(says(attempt(lock("throw", "Ann; str 18"), {"won", 1, 3}), "for 5 damage"));
  EXPECT_TRUE(says(attempt(lock("throw", "Ann", "Bob", {{"surface", "hard"}}), {"won", 1, 3}), "for 4 damage"));
  Brawl brawl = wrestling({"Ann; str 18", "Bob"});
  EXPECT_TRUE(says(brawl.act(lock("throw"), {"won", 1}, {{"surface", {"soft"}}}), "unhurt"));
  EXPECT_EQ(brawl["Bob"].wounds, 0);
}

TEST(Throw, T_THROW_8_GT_36_AHazardIsLeftToTheTable) {
  EXPECT_EQ(attempt(lock("throw"), {"won", 1, 1}).said("hazard"), "");
  EXPECT_TRUE(
      has(attempt(lock("throw", "Ann", "Bob", {{"hazard", "yes"}}), {"won", 1, 1}).said("hazard"), "the table"));
}

TEST(Throw, T_THROW_9_GT_19_AtAnotherCreatureItIsTheThrowersOverbearWithNoOpportunityOrPin) {
  Brawl brawl = wrestling({"Ann; thac0 15; str 14; size L", "Bob", "Cy; ac 0"});
  const Move atCy = lock("throw", "Ann", "Bob", {{"thrownAt", "Cy"}});
  brawl.act(atCy, {"won", 1, 1, 3});
  EXPECT_FALSE(brawl["Cy"].is("prone"));
  brawl.undo();
  const Played struck = brawl.act(atCy, {"won", 1, 1, 4, 18, 10});
  EXPECT_EQ(scoreOf(struck, 3), 18);
  EXPECT_FALSE(struck.choice("opportunity"));
  EXPECT_EQ(brawl["Cy"].conditions, std::set<std::string>{"prone"});
  EXPECT_TRUE(brawl.relations().empty());
}

TEST(Throw, T_THROW_10_T_THROW_11_GT_36_TheTableMayLengthenItForSizeOrStrength) {
  EXPECT_TRUE(says(attempt(lock("throw", "Ann", "Bob; size T", {{"extraFeet", 10}}), {"won", 1, 1}), "Bob 15 ft"));
  EXPECT_TRUE(says(attempt(lock("throw", "Ann; str 19", "Bob", {{"extraFeet", 3}}), {"won", 1, 1}), "Bob 8 ft"));
}

TEST(Throw, T_THROW_12_ALargerVictimIsRefusedBeforeAnyDie) {
  EXPECT_EQ(attempt(lock("throw", "Ann", "Bob; size L")).refusedBy(), "T-THROW-12");
  EXPECT_EQ(refusal(lock("throw")), "allowed");
}

TEST(Takedown, T_TAKE_1_T_TAKE_2_T_TAKE_3_T_TAKE_4_GT_18_GT_19_ItKeepsTheLockAndRepeatsWithTheSameBonuses) {
  Brawl brawl = wrestling({"Ann; str 18", "Bob"}, {}, kNoSqueeze);
  EXPECT_EQ(diceOf(brawl.act(lock("takedown"), {"won", 3})), (Sides{20, 4}));
  EXPECT_EQ(brawl["Bob"].wounds, 5);
  EXPECT_TRUE(brawl["Bob"].is("prone"));
  EXPECT_TRUE(brawl["Bob"].is("locked"));
  brawl.turnOf("Ann");
  EXPECT_EQ(diceOf(brawl.act(kAgain, {1})), Sides{4});
  EXPECT_EQ(brawl["Bob"].wounds, 8);
}

TEST(Takedown, T_TAKE_6_EachStepByWhichTheVictimIsLargerAddsOne) {
  for (const auto& [size, bonus] : std::map<std::string, int>{{"S", 0}, {"M", 0}, {"L", 1}, {"G", 3}})
    EXPECT_EQ(attempt(lock("takedown", "Ann", "Bob; size " + size), {"won", 2}).bonus(0), bonus);
}

TEST(Locks, T_TAKE_5_T_HAMM_5_T_PRESS_5_T_MANI_5_T_CARRY_5_GT_18_ChangingALockIsANewContest) {
  for (const std::string from : {"takedown", "hammer", "press", "manipulate", "carry"}) {
    Brawl brawl = wrestling({"Ann; attacks 2", "Bob"}, {{"hold", "locks"}, {"lock", from}});
    EXPECT_THROW(brawl.act({"continue-lock", "Ann", "Bob", {{"lock", "throw"}}}), Failure);
    EXPECT_FALSE(brawl.act(lock("throw"), {5, 5}).success) << from;
    EXPECT_TRUE(brawl.act(lock("throw"), {15, 5, 1, 1}).success) << from;
  }
  EXPECT_FALSE(attempt(lock("throw", "Ann", "Bob; conditions locked"), {5, 5}).success);
}

TEST(Locks, GT_18_RepeatingNeedsALockCostsAnAttackAndIsAllowedOnceARound) {
  EXPECT_EQ(wrestling({"Ann", "Bob"}).act(kAgain).refusedBy(), "GT-18");
  Brawl brawl = wrestling({"Ann; attacks 3", "Bob"}, {{"hold", "locks"}});
  brawl.act(kAgain, {1});
  EXPECT_EQ(brawl["Ann"].meters.at("attacks"), 2);
  EXPECT_EQ(brawl.act(kAgain).refusedBy(), "GT-18");
}

TEST(Locks, GT_18_ALockThatHasEndedCannotBeRepeatedAndOnlyTheHolderRepeatsOneOnItsTurn) {
  Brawl brawl = wrestling({"Ann; attacks 2", "Bob"}, {{"hold", "locks"}});
  brawl.act(lock("slam"), {"won", 1});
  EXPECT_EQ(brawl.act(kAgain).refusedBy(), "GT-18");
  brawl.undo();
  brawl.next();
  EXPECT_TRUE(says(brawl.act(kAgain), "not Ann's turn"));
  EXPECT_EQ(brawl.act({"continue-lock", "Bob", "Ann"}).refusedBy(), "GT-18");
}

TEST(Slam, T_SLAM_1_T_SLAM_3_T_SLAM_4_GT_19_ItDealsAnEightSidedDieAndDropsBackToAHold) {
  Brawl brawl = wrestling({"Ann; str 18", "Bob"});
  EXPECT_EQ(diceOf(brawl.act(lock("slam"), {"won", 8})), (Sides{20, 8}));
  EXPECT_EQ(brawl["Bob"].wounds, 10);
  EXPECT_EQ(brawl["Bob"].conditions, (std::set<std::string>{"held", "prone"}));
}

TEST(Slam, T_SLAM_2_GT_19_AHardSurfaceAddsOneAndASoftOneIsOrdinary) {
  EXPECT_TRUE(says(attempt(lock("slam", "Ann", "Bob", {{"surface", "hard"}}), {"won", 3}), "for 4 damage"));
  EXPECT_TRUE(says(attempt(lock("slam", "Ann", "Bob", {{"surface", "soft"}}), {"won", 3}), "for 3 damage"));
}

TEST(Slam, T_SLAM_5_GT_10_AVictimTwoOrMoreSizesLargerIsTakenDownInstead) {
  for (const auto& [size, result] :
       std::map<std::string, std::string>{{"L", "slam"}, {"H", "takedown"}, {"G", "takedown"}})
    EXPECT_EQ(attempt(lock("slam", "Ann", "Bob; size " + size), {"won", 1}).headline.id, result);
}

TEST(Hammer, T_HAMM_1_T_HAMM_2_T_HAMM_3_T_HAMM_4_ItDealsAFlatDieUntilAFailedSaveKnocksTheVictimOut) {
  Brawl brawl = wrestling({"Ann; str 19", "Bob; class fighter 1"}, {}, kNoSqueeze);
  brawl.act(lock("hammer"), {"won", 3, 14});
  EXPECT_EQ(brawl["Bob"].wounds, 3);
  EXPECT_FALSE(brawl["Bob"].is("unconscious"));
  brawl.turnOf("Ann");
  EXPECT_EQ(diceOf(brawl.act(kAgain, {1, 13, 2, 3, 4})), (Sides{4, 20, 10, 10, 10}));
  EXPECT_EQ(brawl["Bob"].rounds.at("unconscious"), 9);
  brawl.turnOf("Ann");
  EXPECT_EQ(diceOf(brawl.act(kAgain, {1})), Sides{4});
}

TEST(Hammer, TheChartTellsHowOftenItKnocksOut) {
  const Chances hammer = chances(lock("hammer", "Ann", "Bob; save death 11; modifiers ring (+2, saves)"));
  EXPECT_NEAR(hammer.outcomes.at("Hammer, and it is out"), hammer.success * 0.4, kExact);
}

TEST(Press, T_PRESS_1_T_PRESS_3_T_PRESS_4_T_EX_2_EachRoundAddsTwoWithNoCap) {
  Brawl brawl = wrestling({"Ann", "Bob"}, {}, kNoSqueeze);
  EXPECT_EQ(diceOf(brawl.act(lock("press"), {"won", 1})), (Sides{20, 6}));
  EXPECT_EQ(brawl["Bob"].wounds, 2);
  for (const int plus : {3, 5, 7, 9, 11, 13}) {
    brawl.turnOf("Ann");
    EXPECT_TRUE(says(brawl.act(kAgain, {1}), "for " + std::to_string(1 + plus) + " damage"));
  }
}

TEST(Press, T_PRESS_2_StrengthIsAdded) {
  EXPECT_TRUE(says(attempt(lock("press", "Ann; str 18"), {"won", 3}), "for 6 damage"));
}

TEST(Press, GT_18_ItGrowsByTheRoundAndStartsOverAfterARoundWithoutItOrAnotherLock) {
  Brawl brawl = wrestling({"Ann; attacks 3", "Bob"}, {}, kNoSqueeze);
  brawl.act(lock("press"), {"won", 1});
  EXPECT_TRUE(says(brawl.act(kAgain, {1}), "for 2 damage"));
  brawl.turnOf("Ann");
  brawl.turnOf("Ann");
  EXPECT_TRUE(says(brawl.act(kAgain, {1}), "for 2 damage"));
  brawl.turnOf("Ann");
  EXPECT_TRUE(says(brawl.act(kAgain, {1}), "for 4 damage"));
  brawl.act(lock("takedown"), {"won", 1});
  EXPECT_TRUE(says(brawl.act(lock("press"), {"won", 1}), "for 2 damage"));
}

TEST(Manipulate, T_MANI_1_T_MANI_3_T_MANI_4_GT_36_ItDoesWhatTheTablePermitsForAFlatOneOrTwoARound) {
  Brawl brawl = wrestling({"Ann; str 19", "Bob"}, {}, kNoSqueeze);
  const Played shackled = brawl.act(lock("manipulate"), {"won", 2}, {{"task", {"shackle"}}});
  EXPECT_TRUE(says(shackled, "shackles one of Bob's hands, for 2 damage"));
  EXPECT_EQ(diceOf(shackled), (Sides{20, 2}));
  brawl.turnOf("Ann");
  EXPECT_TRUE(says(brawl.act(kAgain, {1}, {{"task", {"strip"}}}), "strips"));
  brawl.turnOf("Ann");
  brawl.act(kAgain, {1}, {{"task", {"force-out"}}});
  EXPECT_EQ(brawl["Bob"].line, "Bob; weapon none; items long sword (dropped); wounds 4");
}

TEST(Manipulate, T_MANI_2_SomethingHardToRemoveStaysOnIfBendBarsFails) {
  const Played played =
      attempt(lock("manipulate", "Ann", "Bob", {{"task", "strip"}, {"hardToRemove", "yes"}}), {"won", 2, 3});
  EXPECT_TRUE(says(played, "in vain, for 2 damage"));
  EXPECT_EQ(diceOf(played), (Sides{20, 2, 100}));
}

TEST(Carry, T_CARRY_1_TheVictimsStatedOrUsualWeightMustBeUnderTheMaximumPress) {
  EXPECT_EQ(refusal(lock("carry", "Ann", "Bob; weight 114")), "allowed");
  EXPECT_EQ(refusal(lock("carry", "Ann", "Bob; weight 115")), "T-CARRY-1");
  const std::map<std::string, std::string> weights{{"T", "10"},  {"S", "50"},   {"M", "150"},
                                                   {"L", "600"}, {"H", "4000"}, {"G", "20000"}};
  for (const auto& [size, weight] : weights) {
    std::string reason = attempt(lock("carry", "Ann; str 1", "Bob; size " + size)).headline.text;
    std::erase(reason, ',');
    EXPECT_TRUE(has(reason, "weighs " + weight + " lb"));
  }
}

TEST(Carry, T_CARRY_2_T_CARRY_3_T_CARRY_4_GT_36_TheHolderMovesEncumberedWhileTheLockLasts) {
  Brawl brawl = wrestling({"Ann", "Bob; weight 90"}, {}, kNoSqueeze);
  EXPECT_TRUE(has(brawl.act(lock("carry"), {"won"}).said("encumbered"), "90 lb count as encumbrance"));
  brawl.turnOf("Ann");
  EXPECT_EQ(brawl.act(kAgain).headline.text, "Ann picks Bob up and takes a normal move.");
  EXPECT_EQ(brawl.relations(), Relations{"Ann carries Bob"});
  EXPECT_EQ(brawl["Bob"].wounds, 0);
}

}  // namespace
}  // namespace tussle::test::adnd
