#include "niche_d20/niche.hpp"

namespace tussle::test::niche {

TEST(Escape, N_ESC_1_AHeldCreatureMayEscapeTakeControlOrActAsUsual) {
  const Brawl brawl = held({"Orc", "Brann"});
  for (const char* action : {"escape", "take-control", "attack", "trip"})
    EXPECT_EQ(brawl.odds({action, "Orc", "Brann"}).refusedBy(), "allowed") << action;
}

TEST(Escape, N_ESC_1_OnlyAHeldCreatureMayTryEither) {
  for (const char* action : {"escape", "take-control"}) {
    EXPECT_EQ(holding({"Orc", "Brann"}).act({action, "Orc", "Brann"}).refusedBy(), "N-ESC-1");
    EXPECT_EQ(duel({action, "Orc", "Brann"}).refusedBy(), "N-ESC-1");
  }
}

TEST(Escape, N_ESC_2_N_ESC_3_EitherTryCostsWhatMaintainingWouldCostThatCreature) {
  for (const char* action : {"escape", "take-control"}) {
    for (const auto& [stats, cost] :
         std::map<std::string, int>{{"bab 0", 3}, {"feats improved grapple", 2}, {"maintain cost 1", 1}}) {
      Brawl brawl = held({"Orc; " + stats, "Brann; maintain cost 4"});
      brawl.act({action, "Orc", "Brann"}, fumble());
      EXPECT_EQ(points(brawl, "Orc"), 5 - cost) << action << " " << stats;
    }
  }
}

TEST(Escape, N_ESC_4_StrengthOrEscapeArtistIsRolledAgainstTheControllersMsb) {
  const Move escape{"escape", "Orc; bab 9; physical 1; str 14; escape artist 8", "Brann; bab 4; str 16; physical 9"};
  const Played played = attempt(escape, {10, 2});
  EXPECT_EQ(played.headline.text, "Orc escapes from Brann (16 against 14).");
  EXPECT_EQ(played.rolls.at(0).label, "Escape Artist");
  EXPECT_EQ(msbIn({"escape", escape.actor, "Brann", {{"resistWith", "physical-str"}}}), 1 + 2);
}

TEST(Escape, N_ESC_5_TheControllerAddsItsFive) {
  EXPECT_EQ(saveIn({"escape", "Orc", "Brann"}), 5);
  EXPECT_EQ(saveIn({"escape", "Orc", "Brann; feats improved grapple; modifiers vise (+2, controlling)"}), 5 + 1 + 2);
  EXPECT_EQ(saveIn({"escape", "Orc", "Brann", {{"bonus", -1}}}), 5 - 1);
}

TEST(Escape, N_ESC_4_TheControllerRollsWithTheWeaponThatItHoldsBy) {
  Brawl brawl = fight({"Brann; focus 16; items vine (grapple, ability focus)", "Orc"});
  brawl.act({"grapple", "Brann", "Orc"}, winBy(0));
  brawl.next();
  EXPECT_EQ(brawl.act({"escape", "Orc", "Brann"}, fumble()).bonus(1), 3 + 5);
}

TEST(Escape, N_ESC_6_AFailureEarnsTheControllerNothing) {
  Brawl brawl = held({"Orc", "Brann; feats improved grapple"});
  EXPECT_FALSE(brawl.act({"escape", "Orc", "Brann"}, fumble()).choice("followUp"));
  EXPECT_EQ(brawl.relations(), Set{"Brann holds Orc"});
  brawl.next(fumble(), {{"tryAgain", {"no"}}});
  EXPECT_EQ(brawl.relations(), Set{});
}

TEST(Escape, N_ESC_7_SuccessEndsAGrappleOrAPin) {
  for (const char* how : {"holds", "pins"}) {
    Brawl brawl = held({"Orc", "Brann"}, {}, how);
    EXPECT_TRUE(brawl.act({"escape", "Orc", "Brann"}, {16, 10}).success);
    EXPECT_EQ(brawl.relations(), Set{}) << how;
  }
}

TEST(Escape, N_ESC_8_GN_7_NaturalsCountOnBothDice) {
  EXPECT_EQ(attempt({"escape", "Orc", "Brann; bab 50"}, {20, 19}).headline.text,
            "Orc escapes from Brann (20 against 74, with Orc's natural 20).");
  EXPECT_TRUE(
      says(attempt({"escape", "Orc", "Brann; bab 50"}, {2, 1}), "escapes from Brann (2 against 56, with Brann's"));
  EXPECT_FALSE(attempt({"escape", "Orc; escape artist 50", "Brann"}, {1, 2}).success);
  EXPECT_FALSE(attempt({"escape", "Orc; escape artist 50", "Brann"}, {19, 20}).success);
  EXPECT_FALSE(attempt({"escape", "Orc", "Brann"}, {20, 20}).success);
}

TEST(Escape, GN_6_TheControllerWinsATieUnlessTheSwitchSaysOtherwise) {
  EXPECT_FALSE(attempt({"escape", "Orc", "Brann"}, {15, 10}).success);
  EXPECT_FALSE(attempt({"escape", "Orc", "Brann", {}, {{"escapeTie", "controller"}}}, {15, 10}).success);
  const Move lenient{"escape", "Orc", "Brann", {}, {{"escapeTie", "escaper"}}};
  EXPECT_TRUE(attempt(lenient, {15, 10}).success);
  EXPECT_EQ(attempt(lenient, {15, 10}).houseRules.size(), 1U);
  EXPECT_FALSE(attempt(lenient, {14, 10}).success);
  EXPECT_TRUE(attempt(lenient, {14, 10}).houseRules.empty());
}

TEST(Escape, GN_36_TheStrengthRollIsASaveAgainstGrapple) {
  EXPECT_EQ(msbIn({"escape", "Orc; size large; feats maneuver training, improved grapple", "Brann"}), 1 + 2 + 1);
}

TEST(Escape, GN_11_ItNeedsNoHand) { EXPECT_EQ(msbIn({"escape", "Orc; hands 0; conditions shackled", "Brann"}), 0); }

TEST(TakeControl, N_CTRL_1_ItIsAGrappleCheck) {
  EXPECT_EQ(msbIn({"take-control", "Orc; bab 4; str 16; physical 9; feats improved grapple", "Brann"}), 4 + 3 + 1);
}

TEST(TakeControl, N_CTRL_2_ItGetsNoBonusOfAControllers) {
  EXPECT_EQ(msbIn({"take-control", "Orc; modifiers vise (+2, controlling)", "Brann"}), 0);
  EXPECT_EQ(msbIn({"maintain", "Orc; modifiers vise (+2, controlling)", "Brann"}), 5 + 2);
}

TEST(TakeControl, GN_14_TheControllerResistsWithStrengthOrEscapeArtistAndNoFive) {
  EXPECT_EQ(saveIn({"take-control", "Orc", "Brann; bab 9; physical 1; str 14"}), 1 + 2);
  EXPECT_EQ(saveIn({"take-control", "Orc", "Brann; escape artist 9"}), 9 - 2);
}

TEST(TakeControl, N_CTRL_3_GN_14_ATieTakesControlWithNoFollowUpAndAFailureChangesNothing) {
  Brawl brawl = held({"Orc", "Brann"});
  EXPECT_FALSE(brawl.act({"take-control", "Orc", "Brann"}, {9, 10}).choice("ifFailed"));
  EXPECT_EQ(brawl.relations(), Set{"Brann holds Orc"});
  brawl.undo();
  EXPECT_FALSE(brawl.act({"take-control", "Orc", "Brann"}, {10, 10}).choice("followUp"));
  EXPECT_EQ(brawl.relations(), Set{"Orc holds Brann"});
}

TEST(TakeControl, N_CTRL_4_GN_15_TheNewControllerMayLetGoOrMaintainNowOrNextTurn) {
  Brawl brawl = held({"Orc; feats improved grapple", "Brann"});
  brawl.act({"take-control", "Orc", "Brann"}, winBy(0));
  EXPECT_EQ(brawl.odds({"release", "Orc", "Brann"}).refusedBy(), "allowed");
  EXPECT_EQ(brawl.odds({"maintain", "Orc", "Brann"}).refusedBy(), "allowed");
  EXPECT_FALSE(brawl.next().choice("upkeep"));
  EXPECT_EQ(brawl.next(winBy(0)).choice("upkeep").value_or(Question{}).who, "Orc");
}

TEST(TakeControl, N_CTRL_5_APinnedChallengerGoesBackToGrappled) {
  Brawl brawl = held({"Orc", "Brann"}, {}, "pins");
  brawl.act({"take-control", "Orc", "Brann"}, winBy(0));
  EXPECT_EQ(brawl["Orc"].conditions, (Set{"grappled", "prone"}));
  EXPECT_EQ(brawl["Brann"].conditions, Set{"grappled"});
}

}  // namespace tussle::test::niche
