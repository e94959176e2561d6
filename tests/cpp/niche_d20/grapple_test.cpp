#include "niche_d20/niche.hpp"

namespace tussle::test::niche {

TEST(Grapple, N_GRAP_3_N_GAME_49_OnlyAGrappleWeaponCanBeUsed) {
  const char* brann = "Brann; items axe (1d8), net (grapple)";
  EXPECT_EQ(attempt({"grapple", brann, "Orc", {{"weapon", "axe"}}}).refusedBy(), "N-GRAP-3");
  EXPECT_TRUE(attempt({"grapple", brann, "Orc", {{"weapon", "net"}}}, winBy(0)).success);
}

TEST(Grapple, N_GRAP_4_ItIsResistedWithStrength) {
  EXPECT_EQ(saveIn({"grapple", "Brann", "Orc; str 12; agi 18; escape artist 20"}), 1);
}

TEST(Grapple, N_GRAP_5_WithNoFreeHandItIsAtMinusTen) {
  for (const auto& [stats, modifier] : std::map<std::string, int>{{"items axe (1d8)", 0},
                                                                  {"items axe (1d8), torch", -10},
                                                                  {"items axe (1d8), targe (buckler)", 0},
                                                                  {"items axe (1d8), dirk (sheathed)", 0},
                                                                  {"items maul (two-handed)", -10},
                                                                  {"items axe (1d8, two hands)", -10},
                                                                  {"hands 3; items maul (two-handed)", 0},
                                                                  {"hands 0", -10}})
    EXPECT_EQ(msbIn({"grapple", "Brann; " + stats, "Orc"}), modifier) << stats;
  EXPECT_EQ(attempt({"grapple", "Brann", "Orc", {{"handFree", "no"}}}, fumble()).applied(0, "N-GRAP-5"), -10);
}

TEST(Grapple, N_GRAP_6_AFeatureWaivesTheHand) {
  EXPECT_EQ(msbIn({"grapple", "Snake; hands 0; features handless grapple", "Orc"}), 0);
}

TEST(Grapple, N_GRAP_17_AWieldedGrappleWeaponServesAsAHand) {
  EXPECT_EQ(msbIn({"grapple", "Brann; items net (grapple), torch", "Orc"}), 0);
  EXPECT_EQ(msbIn({"grapple", "Wolf; hands 0; items bite (natural, grapple)", "Orc"}), 0);
  EXPECT_EQ(msbIn({"grapple", "Brann; items net (grapple, fastened), maul (two-handed)", "Orc"}), -10);
}

TEST(Grapple, N_GRAP_7_GN_11_ShacklesCostTenOnTopOfAMissingHand) {
  EXPECT_EQ(msbIn({"grapple", "Brann; conditions shackled", "Orc"}), -10);
  EXPECT_EQ(msbIn({"grapple", "Brann; hands 0; conditions shackled", "Orc"}), -20);
  EXPECT_EQ(msbIn({"trip", "Brann; hands 0; conditions shackled", "Orc"}), 0);
  EXPECT_EQ(attempt({"grapple", "Brann; conditions shackled, helpless", "Orc"}).refusedBy(), "N-GAME-34");
}

TEST(Grapple, N_GRAP_8_N_GRAP_12_BothAreGrappledAndTheAttackerIsInControl) {
  Brawl brawl = fight({"Brann", "Orc"});
  brawl.act({"grapple", "Brann", "Orc"}, {9, 10});
  EXPECT_EQ(brawl.relations(), Set{});
  brawl.undo();
  brawl.act({"grapple", "Brann", "Orc"}, {10, 10});
  EXPECT_EQ(brawl["Brann"].conditions, Set{"grappled"});
  EXPECT_EQ(brawl["Orc"].conditions, Set{"grappled"});
  EXPECT_EQ(brawl.relations(), Set{"Brann holds Orc"});
}

TEST(Grapple, N_GRAP_9_GN_23_ADefenderWhoIsNotAdjacentIsPulledIn) {
  const Played beside = duel({"grapple", "Brann", "Orc"}, winBy(0));
  EXPECT_EQ(defaultOf(beside, "adjacent"), "yes");
  EXPECT_EQ(beside.said("pulled"), "");
  const Played afar = duel({"grapple", "Brann", "Orc", {{"adjacent", "no"}}}, winBy(0));
  EXPECT_EQ(afar.said("pulled"), "Orc is pulled to the closest free space next to Brann.");
  EXPECT_EQ(afar.headline.id, "grappled");
}

TEST(Grapple, N_GRAP_10_WithNoSpaceToPullItIntoTheGrappleIsOver) {
  Brawl brawl = fight({"Brann", "Orc"});
  EXPECT_TRUE(says(brawl.act({"grapple", "Brann", "Orc", {{"adjacent", "no"}, {"spaceFree", "no"}}}, winBy(0)),
                   "the grapple is over"));
  EXPECT_EQ(brawl.relations(), Set{});
}

TEST(Grapple, N_GRAP_11_WhenItEndsNeitherIsGrappled) {
  Brawl brawl = fight({"Brann", "Orc"});
  brawl.act({"grapple", "Brann", "Orc"}, {15, 5});
  brawl.next();
  EXPECT_TRUE(brawl.act({"escape", "Orc", "Brann"}, {18, 5}).success);
  EXPECT_EQ(brawl["Brann"].conditions, Set{});
  EXPECT_EQ(brawl["Orc"].conditions, Set{});
}

TEST(Grapple, N_GRAP_11_AGrappledThatWasMerelyStatedEndsWithTheGrappleToo) {
  Brawl brawl = holding({"Brann; conditions grappled", "Orc; conditions grappled, pinned"});
  brawl.act({"release", "Brann", "Orc"});
  EXPECT_EQ(brawl["Brann"].conditions, Set{});
  EXPECT_EQ(brawl["Orc"].conditions, Set{"prone"});
}

TEST(LettingGo, N_GRAP_13_OnItsOwnTurnItIsFree) {
  Brawl brawl = holding({"Brann", "Orc"});
  EXPECT_EQ(brawl.act({"release", "Orc", "Brann"}).refusedBy(), "N-GRAP-13");
  EXPECT_EQ(brawl.act({"release", "Brann", "Orc"}).headline.text, "Brann lets go of Orc.");
  EXPECT_EQ(brawl.relations(), Set{});
  EXPECT_EQ(points(brawl, "Brann"), 5);
  EXPECT_EQ(reactions(brawl, "Brann"), 1);
}

TEST(LettingGo, N_GRAP_14_OffTurnItTakesAReaction) {
  Brawl brawl = held({"Orc", "Brann"});
  brawl.act({"let-go", "Brann", "Orc"});
  EXPECT_EQ(brawl.relations(), Set{});
  hold(brawl, "Brann", "Orc");
  EXPECT_EQ(brawl.act({"let-go", "Brann", "Orc"}).refusedBy(), "N-GRAP-14");
}

TEST(LettingGo, GN_45_NoConditionBarsThatReaction) {
  Brawl brawl = held({"Orc", "Brann; conditions sickened"}, {}, "pins");
  EXPECT_EQ(brawl.act({"let-go", "Brann", "Orc"}).refusedBy(), "allowed");
  EXPECT_EQ(reactions(brawl, "Brann"), 0);
}

TEST(LettingGo, GN_45_AStunnedHelplessOrDeadControllerLetsGoAtOnce) {
  for (const char* condition : {"stunned", "helpless", "unconscious", "dead"}) {
    Brawl brawl = holding({"Brann", "Orc"});
    EXPECT_EQ(inflict(brawl, "Brann", condition).said("grapple-ends"), "Brann lets go of Orc.") << condition;
    EXPECT_EQ(brawl["Orc"].conditions, Set{}) << condition;
  }
}

TEST(LettingGo, GN_45_AHeldCreatureStaysHeldUntilItDies) {
  Brawl brawl = holding({"Brann", "Orc; hp 5"});
  inflict(brawl, "Orc", "stunned");
  wound(brawl, "Orc", 6);
  EXPECT_EQ(brawl.relations(), Set{"Brann holds Orc"});
  wound(brawl, "Orc", 10);
  EXPECT_EQ(brawl["Brann"].conditions, Set{});
}

TEST(Maintain, N_GRAP_15_GN_15_AsItsTurnBeginsTheControllerMaintainsOrReleases) {
  Brawl brawl = held({"Orc", "Brann"});
  const Played released = brawl.next({}, {{"upkeep", {"release"}}});
  EXPECT_EQ(released.optionsOf("upkeep"), (Ids{"maintain", "release"}));
  EXPECT_EQ(brawl.relations(), Set{});
  EXPECT_EQ(points(brawl, "Brann"), 5);
  brawl.undo();
  brawl.next({10, 10}, {{"followUp", {"none"}}});
  EXPECT_EQ(brawl.relations(), Set{"Brann holds Orc"});
  EXPECT_EQ(points(brawl, "Brann"), 2);
}

TEST(Maintain, GN_15_AGrappleBegunThisTurnIsNotOwedUntilTheNext) {
  Brawl brawl = fight({"Brann", "Orc"});
  brawl.act({"grapple", "Brann", "Orc"}, winBy(0));
  EXPECT_FALSE(brawl.next().choice("upkeep"));
  EXPECT_EQ(brawl.relations(), Set{"Brann holds Orc"});
}

TEST(Maintain, GN_15_AControllerThatCannotActReleases) {
  Brawl brawl = held({"Orc", "Brann; conditions nauseated"});
  EXPECT_EQ(brawl.next().said("cannot-maintain"), "Brann is Nauseated, and can only move.");
  EXPECT_EQ(brawl.relations(), Set{});
}

TEST(Maintain, GN_15_ExactlyEnoughPointsWillDo) {
  Brawl brawl = held({"Orc", "Brann; maintain cost 5"});
  EXPECT_TRUE(brawl.next({10, 10}).choice("followUp"));
}

TEST(Maintain, N_MAIN_1_ItIsTheControllersAndCostsThreeAndACheck) {
  Brawl brawl = holding({"Brann", "Orc"});
  EXPECT_EQ(brawl.act({"maintain", "Brann", "Orc"}, {5, 10}).headline.text, "Brann pins Orc (10 against 10).");
  EXPECT_EQ(points(brawl, "Brann"), 2);
  EXPECT_EQ(brawl.act({"maintain", "Brann", "Orc"}).refusedBy(), "N-MAIN-1");
  EXPECT_EQ(held({"Orc", "Brann"}).act({"maintain", "Orc", "Brann"}).headline.text,
            "Orc does not control a grapple on Brann.");
}

TEST(Maintain, N_MAIN_2_TheCheckHasACircumstanceBonusOfFive) {
  const Played played = attempt({"maintain", "Brann", "Orc"}, fumble());
  EXPECT_EQ(played.bonus(0), 5);
  EXPECT_EQ(played.modifiers.back().type, "circumstance");
}

TEST(Maintain, N_MAIN_3_ItsOtherModifiersAreWorkedOutAfresh) {
  Brawl brawl = fight({"Brann; items maul (two-handed)", "Orc"});
  EXPECT_EQ(brawl.act({"grapple", "Brann", "Orc", {{"bonus", 3}}}, {19, 2}).bonus(0), 3 - 10);
  brawl.act({"drop", "Brann"});
  inflict(brawl, "Brann", "fatigued");
  EXPECT_EQ(brawl.turnOf("Brann", fumble()).bonus(0), 5 - 1);
}

TEST(Maintain, N_MAIN_4_TheHeldCreatureResistsWithStrengthOrEscapeArtist) {
  const char* orc = "Orc; str 14; agi 20; escape artist 9";
  EXPECT_EQ(saveIn({"maintain", "Brann", orc}), 9 - 2);
  EXPECT_EQ(saveIn({"maintain", "Brann", orc, {{"resistWith", "physical-str"}}}), 2);
}

TEST(Maintain, N_MAIN_5_GN_16_AfterAFailureTheHeldCreaturePicksAndByDefaultEndsIt) {
  Brawl brawl = holding({"Brann", "Orc"});
  const Played played = brawl.act({"maintain", "Brann", "Orc"}, {4, 10});
  EXPECT_EQ(played.headline.text, "Brann fails to maintain the grapple (9 against 10), and Orc ends it.");
  EXPECT_EQ(played.choice("ifFailed").value_or(Question{}).who, "Orc");
  EXPECT_EQ(brawl.relations(), Set{});
}

TEST(Maintain, N_MAIN_6_GN_16_ItMayTakeControlWhichEndsAPin) {
  Brawl brawl = holding({"Brann", "Orc"}, {}, "pins");
  brawl.act({"maintain", "Brann", "Orc"}, fumble(), {{"ifFailed", {"take-control"}}});
  EXPECT_EQ(brawl.relations(), Set{"Orc holds Brann"});
  EXPECT_EQ(brawl["Orc"].conditions, (Set{"grappled", "prone"}));
  EXPECT_EQ(brawl["Brann"].conditions, Set{"grappled"});
}

TEST(Maintain, N_MAIN_7_N_MAIN_8_GN_16_ItMayLeaveThingsAsTheyAreWhichEarnsNoFollowUp) {
  Brawl brawl = holding({"Brann", "Orc"}, {}, "pins");
  const Played played = brawl.act({"maintain", "Brann", "Orc"}, fumble(), {{"ifFailed", {"stay"}}});
  EXPECT_EQ(brawl.relations(), Set{"Brann pins Orc"});
  EXPECT_FALSE(played.success);
  EXPECT_FALSE(played.choice("followUp"));
}

TEST(Maintain, N_MAIN_11_N_GAME_41_AFeatOrAFeatureChangesTheCost) {
  for (const auto& [stats, cost] : std::map<std::string, int>{{"feats improved grapple", 2}, {"maintain cost 1", 1}}) {
    Brawl brawl = holding({"Brann; " + stats, "Orc"});
    brawl.act({"maintain", "Brann", "Orc"}, winBy(0));
    EXPECT_EQ(points(brawl, "Brann"), 5 - cost);
  }
}

TEST(Maintain, GN_15_AnExtraMaintainCanFailAsUsual) {
  Brawl brawl = holding({"Brann; maintain cost 1", "Orc"});
  brawl.act({"maintain", "Brann", "Orc"}, winBy(0));
  EXPECT_FALSE(brawl.act({"maintain", "Brann", "Orc"}, fumble()).choice("tryAgain"));
  EXPECT_EQ(brawl.relations(), Set{});
}

TEST(Maintain, N_GAME_41_WithTheImprovedFeatOneSuccessInTheRoundKeepsTheGrapple) {
  Brawl brawl = holding({"Brann; feats improved grapple", "Orc"});
  brawl.act({"maintain", "Brann", "Orc"}, winBy(0));
  EXPECT_EQ(brawl.act({"maintain", "Brann", "Orc"}, fumble()).headline.id, "still-held");
  EXPECT_EQ(brawl.relations(), Set{"Brann pins Orc"});
  brawl.turnOf("Brann", fumble(), {{"tryAgain", {"no"}}});
  EXPECT_EQ(brawl.relations(), Set{});
}

TEST(Maintain, N_GAME_41_GN_15_WithTheImprovedFeatAFailureCountsOnlyOnceItStopsTrying) {
  Brawl brawl = held({"Orc", "Brann; feats improved grapple"});
  EXPECT_FALSE(brawl.next({1, 20, 10, 10}).choice("ifFailed"));
  EXPECT_EQ(brawl.relations(), Set{"Brann pins Orc"});
  EXPECT_EQ(points(brawl, "Brann"), 1);
  brawl.undo();
  EXPECT_TRUE(brawl.next({1, 20, 1, 20}).choice("ifFailed"));
  EXPECT_EQ(brawl.relations(), Set{});
}

TEST(Maintain, N_GAME_41_TheLastTwoPointsBuyAnotherTry) {
  Brawl brawl = holding({"Brann; feats improved grapple", "Orc"});
  setPoints(brawl, "Brann", 4);
  EXPECT_TRUE(brawl.act({"maintain", "Brann", "Orc", {{"tryAgain", "yes"}}}, {1, 20, 10, 10}).success);
}

}  // namespace tussle::test::niche
