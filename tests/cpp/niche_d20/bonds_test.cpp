#include "niche_d20/niche.hpp"

namespace tussle::test::niche {
namespace {

/// Brann has tied Orc up and let go, and it is Orc's turn.
Brawl tied(const std::string& binder, const std::string& captive, const char* binding = "rope") {
  Brawl brawl = holding({binder, captive}, {}, "pins");
  brawl.act({"maintain", "Brann", "Orc", {{"followUp", "tie-up"}, {"binding", binding}}}, {20, 2});
  brawl.act({"release", "Brann", "Orc"});
  brawl.next();
  return brawl;
}

/// Whether that face frees Orc. The try is then taken back.
bool frees(Brawl& brawl, const char* action, int face, const Answers& options = {}) {
  const bool success = brawl.act({action, "Orc", "", options}, {face}).success;
  EXPECT_EQ(brawl["Orc"].is("tied-up"), !success);
  EXPECT_EQ(brawl["Orc"].is("helpless"), !success);
  brawl.undo();
  return success;
}

}  // namespace

TEST(Bonds, N_TIE_1_OnlyAPinnedCreatureCanBeTiedUp) {
  EXPECT_EQ(attempt({"maintain", "Brann", "Orc", {{"followUp", "tie-up"}}}).refusedBy(), "N-TIE-1");
  EXPECT_EQ(attempt({"maintain", "Brann", "Orc; conditions pinned", {{"followUp", "tie-up"}}}, winBy(0)).headline.text,
            "Brann ties up Orc, who is Helpless and needs 20 to get loose (7 against 2).");
}

TEST(Bonds, N_TIE_2_ItTakesSomethingToBindWith) {
  const Move tie{"maintain", "Brann", "Orc; conditions pinned", {{"followUp", "tie-up"}, {"binding", "nothing"}}};
  EXPECT_EQ(attempt(tie, winBy(0)).refusedBy(), "N-TIE-2");
}

TEST(Bonds, N_TIE_3_GN_10_ATiedCreatureIsHelplessAfterTheGrappleToo) {
  EXPECT_EQ(tied("Brann", "Orc")["Orc"].conditions, (Set{"tied-up", "helpless", "prone"}));
}

TEST(Bonds, N_TIE_4_GN_10_ForThreePointsItTriesStrengthOrEscapeArtistAsIfNotHelpless) {
  Brawl brawl = tied("Brann", "Orc; physical 1; str 14; escape artist 8");
  EXPECT_EQ(brawl.act({"slip-bonds", "Orc"}, {2}).bonus(0), 8);
  brawl.undo();
  EXPECT_EQ(brawl.act({"slip-bonds", "Orc", "", {{"resistWith", "physical-str"}}}, {2}).bonus(0), 3);
  EXPECT_EQ(points(brawl, "Orc"), 2);
  EXPECT_EQ(fight({"Orc"}).act({"slip-bonds", "Orc"}).refusedBy(), "N-TIE-4");
}

TEST(Bonds, N_TIE_5_GN_8_GN_9_N_GAME_5_ItMustMeetTwentyPlusTheBindersGrappleMsbWhenTying) {
  Brawl brawl = tied("Brann; bab 4; str 14; feats improved grapple", "Orc; escape artist 15");
  brawl.edit("Brann", "Brann; bab 20");
  EXPECT_FALSE(frees(brawl, "slip-bonds", 11));
  EXPECT_TRUE(frees(brawl, "slip-bonds", 12));
}

TEST(Bonds, N_TIE_6_ANaturalTwentyThatFallsShortFails) {
  Brawl brawl = tied("Brann; bab 1", "Orc");
  EXPECT_FALSE(frees(brawl, "slip-bonds", 20));
  EXPECT_NE(brawl.act({"slip-bonds", "Orc"}, {2}).said("bonds-too-tight"), "");
  EXPECT_EQ(tied("Brann", "Orc").act({"slip-bonds", "Orc"}, {2}).said("bonds-too-tight"), "");
}

TEST(Bonds, GN_9_ANaturalOneFails) {
  Brawl brawl = tied("Brann", "Orc; escape artist 30");
  EXPECT_FALSE(frees(brawl, "slip-bonds", 1));
  EXPECT_TRUE(frees(brawl, "slip-bonds", 2));
}

TEST(Bonds, N_TIE_7_N_GAME_52_GN_10_RopeBurstsOnAStrengthCheckOfTwentyThree) {
  Brawl brawl = tied("Brann; bab 30", "Orc; str 18; physical 5; size large");
  EXPECT_FALSE(frees(brawl, "burst-bonds", 18));
  EXPECT_TRUE(frees(brawl, "burst-bonds", 19));
  EXPECT_TRUE(frees(brawl, "burst-bonds", 1, {{"difficulty", 5}}));
  EXPECT_EQ(brawl.act({"burst-bonds", "Orc"}, {2}).said("burst-assumed"), "");
  EXPECT_EQ(points(brawl, "Orc"), 2);
}

TEST(Bonds, N_TIE_7_N_GAME_52_RopeHasTwoHitPointsAndCanBeCut) {
  Brawl brawl = tied("Brann; items axe (1d8)", "Orc");
  brawl.next();
  EXPECT_TRUE(says(brawl.act({"sunder", "Brann", "Orc"}, {10, 2}), "1 of 2 HP"));
  brawl.act({"sunder", "Brann", "Orc"}, {10, 2});
  EXPECT_FALSE(brawl["Orc"].is("tied-up"));
}

TEST(Bonds, N_GAME_52_ManaclesReplaceTheBindersMsb) {
  for (const auto& [metal, number] :
       std::map<std::string, int>{{"iron", 30}, {"steel", 35}, {"mithral", 40}, {"adamantine", 45}}) {
    Brawl brawl = tied("Brann; bab 4", "Orc; escape artist 27", (metal + "-manacles").c_str());
    EXPECT_FALSE(frees(brawl, "slip-bonds", number - 28)) << metal;
    EXPECT_TRUE(frees(brawl, "slip-bonds", number - 27)) << metal;
    EXPECT_TRUE(mentions(brawl["Orc"].line, ", " + metal + ","));
    EXPECT_NE(brawl.act({"burst-bonds", "Orc"}, {2}).said("burst-assumed"), "");
  }
}

TEST(Bonds, GN_10_ATiedCreatureCanAttemptNothingElse) {
  Brawl brawl = tied("Brann", "Orc");
  hold(brawl, "Brann", "Orc");
  for (const char* action : {"escape", "take-control", "trip", "attack"})
    EXPECT_EQ(brawl.act({action, "Orc", "Brann"}).refusedBy(), "GN-10") << action;
}

TEST(Bonds, GN_10_GettingLooseLeavesTheGrapple) {
  Brawl brawl = tied("Brann", "Orc");
  hold(brawl, "Brann", "Orc", "pins");
  EXPECT_TRUE(brawl.act({"slip-bonds", "Orc"}, {20}).success);
  EXPECT_EQ(brawl.relations(), Set{"Brann pins Orc"});
}

TEST(Bonds, TyingAgainReplacesTheBonds) {
  Brawl brawl = tied("Brann", "Orc; escape artist 10", "steel-manacles");
  hold(brawl, "Brann", "Orc", "pins");
  brawl.next({10}, {{"followUp", {"tie-up"}}});
  EXPECT_FALSE(mentions(brawl["Orc"].line, "manacles"));
  EXPECT_TRUE(mentions(brawl["Orc"].line, "binds 20"));
}

TEST(Bonds, ThoseThatTheTableSetsTakeTwentyHoweverTheyWereSet) {
  Brawl stated = fight({"Orc; conditions tied up"});
  Brawl set = fight({"Orc"});
  inflict(set, "Orc", "tied-up");
  Brawl timed = fight({"Orc"});
  timed.act({"set-timer", "Orc", "", {{"condition", "tied-up"}}});
  for (Brawl* brawl : {&stated, &set, &timed}) {
    EXPECT_FALSE(frees(*brawl, "slip-bonds", 19));
    EXPECT_TRUE(frees(*brawl, "slip-bonds", 20));
  }
}

}  // namespace tussle::test::niche
