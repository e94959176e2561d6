#include "niche_d20/niche.hpp"

namespace tussle::test::niche {
namespace {

/// Brann plays it on Orc, whatever points he has left.
Played trick(Brawl& brawl, const char* condition, int degrees = 0) {
  setPoints(brawl, "Brann", 5);
  return brawl.act({"dirty-trick", "Brann", "Orc", {{"trick", condition}}}, {10 + (5 * degrees), 10});
}

}  // namespace

TEST(DirtyTrick, N_DIRT_2_ItCannotBeMadeWithAWeapon) {
  EXPECT_EQ(attempt({"dirty-trick", "Brann; items axe (1d8)", "Orc", {{"weapon", "axe"}}}).refusedBy(), "N-DIRT-2");
  EXPECT_TRUE(attempt({"dirty-trick", "Brann; items axe (1d8)", "Orc"}, winBy(0)).success);
}

TEST(DirtyTrick, N_DIRT_4_ItIsResistedWithAgility) {
  EXPECT_EQ(saveIn({"dirty-trick", "Brann", "Orc; str 18; agi 12; acrobatics 20; escape artist 20"}), 1);
}

TEST(DirtyTrick, N_DIRT_5_GN_39_TheAttackerPicksOneOfFourConditionsAndBlindedByDefault) {
  const Played played = attempt({"dirty-trick", "Brann", "Orc"}, winBy(0));
  EXPECT_EQ(played.headline.text, "Brann's dirty trick leaves Orc Blinded for 2 rounds (2 against 2).");
  EXPECT_EQ(played.optionsOf("trick"), (Ids{"blinded", "entangled", "fatigued", "sickened"}));
  for (const std::string& condition : played.optionsOf("trick")) {
    Brawl brawl = fight({"Brann", "Orc"});
    trick(brawl, condition.c_str());
    EXPECT_EQ(brawl["Orc"].conditions, Set{condition});
  }
}

TEST(DirtyTrick, N_DIRT_6_AFeatureExtendsTheList) {
  EXPECT_THROW(chances({"dirty-trick", "Brann", "Orc", {{"trick", "stunned"}}}), Failure);
  Brawl brawl = fight({"Brann; tricks stunned, blinded", "Orc"});
  EXPECT_EQ(trick(brawl, "stunned").optionsOf("trick").size(), 5U);
  EXPECT_TRUE(brawl["Orc"].is("stunned"));
}

TEST(DirtyTrick, N_DIRT_8_ItLastsTwoRoundsAndOneForEachDegree) {
  for (int degrees = 0; degrees < 3; ++degrees) {
    Brawl brawl = fight({"Brann", "Orc"});
    brawl.act({"dirty-trick", "Brann", "Orc"}, winBy(degrees));
    EXPECT_EQ(brawl["Orc"].rounds.at("blinded"), 2 + degrees);
  }
}

TEST(DirtyTrick, AFailedTrickDoesNothing) {
  Brawl brawl = fight({"Brann", "Orc"});
  EXPECT_FALSE(brawl.act({"dirty-trick", "Brann", "Orc"}, {9, 10}).success);
  EXPECT_EQ(brawl["Orc"].conditions, Set{});
}

TEST(DirtyTrick, N_GAME_13_GN_39_ItsTimerDropsAsTheAttackersTurnStarts) {
  Brawl brawl = fight({"Orc", "Brann", "Mira"});
  brawl.next();
  trick(brawl, "blinded");
  brawl.turnOf("Orc");
  EXPECT_EQ(brawl["Orc"].rounds.at("blinded"), 2);
  brawl.next();
  EXPECT_EQ(brawl["Orc"].rounds.at("blinded"), 1);
  brawl.turnOf("Orc");
  EXPECT_TRUE(brawl["Orc"].is("blinded"));
  EXPECT_EQ(brawl.next().said("wears-off"), "Orc is no longer Blinded.");
  EXPECT_FALSE(brawl["Orc"].is("blinded"));
}

TEST(DirtyTrick, UndoBringsItBackWithItsLastRound) {
  Brawl brawl = fight({"Brann", "Orc"});
  brawl.act({"dirty-trick", "Brann", "Orc"}, {10, 10});
  brawl.turnOf("Brann");
  brawl.turnOf("Brann");
  ASSERT_FALSE(brawl["Orc"].is("blinded"));
  brawl.undo();
  EXPECT_EQ(brawl["Orc"].rounds.at("blinded"), 1);
}

TEST(DirtyTrick, GN_39_ItsTimerDropsWhereTheAttackersTurnWouldHaveStarted) {
  for (const bool killed : {true, false}) {
    Brawl brawl = fight({"Orc", "Brann", "Mira"});
    brawl.next();
    trick(brawl, "blinded");
    brawl.turnOf("Orc");
    killed ? inflict(brawl, "Brann", "dead") : brawl.remove("Brann");
    EXPECT_EQ(brawl["Orc"].rounds.at("blinded"), 2);
    brawl.next();
    EXPECT_EQ(brawl["Orc"].rounds.at("blinded"), 1);
    brawl.next();
    EXPECT_EQ(brawl.act({"clear-trick", "Orc"}).optionsOf("bystander"), (Ids{"decline", "Mira"}));
  }
}

TEST(DirtyTrick, GN_39_BlindedOrEntangledAgainKeepsTheLongerDuration) {
  for (const char* condition : {"blinded", "entangled"}) {
    Brawl brawl = fight({"Brann", "Orc; agi 0; physical 5"});
    brawl.act({"dirty-trick", "Brann", "Orc", {{"trick", condition}}}, winBy(0));
    trick(brawl, condition, 1);
    EXPECT_EQ(brawl["Orc"].rounds.at(condition), 3);
    EXPECT_NE(trick(brawl, condition).said("trick-outlasted"), "");
    EXPECT_EQ(brawl["Orc"].rounds.at(condition), 3);
    brawl.next();
    brawl.act({"clear-trick", "Orc"});
    EXPECT_EQ(brawl["Orc"].conditions, Set{});
  }
}

TEST(DirtyTrick, GN_39_N_GAME_29_N_GAME_31_TwoDosesAreWorseForAsLongAsBothLast) {
  for (const auto& [dose, worse] :
       std::map<std::string, std::string>{{"fatigued", "exhausted"}, {"sickened", "nauseated"}}) {
    Brawl brawl = fight({"Brann", "Orc"});
    EXPECT_EQ(trick(brawl, dose.c_str(), 1).said("trick-worsens"), "");
    EXPECT_NE(trick(brawl, dose.c_str()).said("trick-worsens"), "");
    EXPECT_EQ(brawl["Orc"].conditions, Set{worse});
    EXPECT_EQ(brawl["Orc"].rounds.at(worse), 2);
    brawl.turnOf("Brann");
    EXPECT_TRUE(mentions(brawl.turnOf("Brann").said("wears-off"), "One of the effects that leave Orc"));
    EXPECT_EQ(brawl["Orc"].conditions, Set{dose});
  }
}

TEST(DirtyTrick, N_GAME_29_ADoseWorsensAFatigueFromElsewhere) {
  Brawl brawl = fight({"Brann", "Orc; conditions fatigued"});
  trick(brawl, "fatigued");
  EXPECT_EQ(brawl["Orc"].rounds.at("exhausted"), 2);
}

TEST(ClearingATrick, N_DIRT_9_ItCostsTwoAndNeedsNoRoll) {
  Brawl brawl = fight({"Brann", "Orc"});
  trick(brawl, "blinded");
  brawl.next();
  EXPECT_EQ(brawl.act({"clear-trick", "Orc"}).headline.text, "Orc clears the trick that left it Blinded.");
  EXPECT_EQ(points(brawl, "Orc"), 3);
  EXPECT_FALSE(brawl["Orc"].is("blinded"));
}

TEST(ClearingATrick, N_DIRT_9_AConditionFromElsewhereCannotBeCleared) {
  Brawl brawl = fight({"Orc; conditions entangled"});
  brawl.act({"set-timer", "Orc", "", {{"condition", "blinded"}, {"rounds", 3}}});
  EXPECT_EQ(brawl.act({"clear-trick", "Orc"}).refusedBy(), "N-DIRT-9");
  brawl.act({"clear-trick", "Orc", "", {}, {}, true});
  EXPECT_EQ(brawl["Orc"].conditions, (Set{"blinded", "entangled"}));
}

TEST(ClearingATrick, N_DIRT_10_GN_39_ItProvokesFromTheAttackerAndWhomeverTheTableNames) {
  Brawl brawl = fight({"Brann", "Orc", "Mira"});
  trick(brawl, "entangled");
  brawl.next();
  const Played played = brawl.act({"clear-trick", "Orc"});
  EXPECT_EQ(played.choice("opportunity").value_or(Question{}).who, "Brann");
  EXPECT_EQ(played.optionsOf("bystander"), (Ids{"decline", "Mira"}));
  EXPECT_EQ(defaultOf(played, "bystander"), "decline");
}

TEST(ClearingATrick, N_DIRT_10_AVictimStruckDownClearsNothing) {
  Brawl brawl = fight({"Brann; items axe (1d8)", "Orc; hp 5"});
  trick(brawl, "entangled");
  brawl.next();
  EXPECT_FALSE(brawl.act({"clear-trick", "Orc"}, {10, 10, 6}, {{"opportunity", {"attack"}}}).success);
  EXPECT_TRUE(brawl["Orc"].is("entangled"));
}

TEST(ClearingATrick, N_DIRT_11_OneActionClearsOneCondition) {
  Brawl brawl = fight({"Brann", "Orc"});
  trick(brawl, "blinded", 1);
  trick(brawl, "sickened");
  brawl.next();
  brawl.act({"clear-trick", "Orc", "", {{"trick", "sickened"}}});
  EXPECT_EQ(brawl["Orc"].conditions, Set{"blinded"});
  brawl.act({"clear-trick", "Orc"});
  EXPECT_EQ(brawl["Orc"].conditions, Set{});
  EXPECT_EQ(points(brawl, "Orc"), 1);
}

TEST(ClearingATrick, GN_39_ANauseatedVictimClearsTheLongestDoseFirst) {
  Brawl brawl = fight({"Brann", "Orc"});
  trick(brawl, "sickened");
  trick(brawl, "sickened", 1);
  brawl.next();
  brawl.act({"clear-trick", "Orc"});
  EXPECT_EQ(brawl["Orc"].conditions, Set{"sickened"});
  EXPECT_EQ(brawl["Orc"].rounds.at("sickened"), 2);
}

TEST(DirtyTrick, N_GAME_39_TheImprovedFeatAddsTwoRollsTheRoundsAndCostsThreeToClear) {
  Brawl brawl = fight({"Brann; bab 10; feats improved dirty trick", "Orc; feats improved dirty trick"});
  const Played played = brawl.act({"dirty-trick", "Brann", "Orc"}, {3, 10, 3});
  EXPECT_EQ(played.bonus(0), 10 + 2);
  EXPECT_EQ(played.bonus(1), 0);
  EXPECT_EQ(played.asked.back().sides, 4);
  EXPECT_EQ(brawl["Orc"].rounds.at("blinded"), 3 + 1 + 1);
  brawl.next();
  brawl.act({"clear-trick", "Orc"});
  EXPECT_EQ(points(brawl, "Orc"), 2);
}

}  // namespace tussle::test::niche
