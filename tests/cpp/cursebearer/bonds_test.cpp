// The Grapple and the Defy.
#include "cursebearer/cursebearer.hpp"

namespace tussle::test::cursebearer {
namespace {

/// Ann has Defied Bob.
Brawl defying() {
  Brawl brawl = fight();
  win(brawl, {"defy", "Ann", "Bob"});
  return brawl;
}

TEST(Grapple, P_GRAP_1_HoldingATargetPutsBothInAGrapple) {
  Brawl brawl = fight();
  EXPECT_EQ(brawl.act({"grapple", "Ann", "Bob"}, {9, 5}).headline.text, "Ann grapples Bob (9 against 5).");
  EXPECT_EQ(brawl["Ann"].conditions, Names{"grappled"});
  EXPECT_EQ(brawl["Bob"].conditions, Names{"grappled"});
  EXPECT_EQ(brawl["Cy"].conditions, Names{});
  EXPECT_EQ(brawl.relations(), Names{"Ann grapples Bob"});
}

TEST(Grapple, P_GRAP_1_P_EX_8_AnOgresArmCanBeHeld) {
  EXPECT_EQ(attempt({"grapple", "Ann", "Ogre; size large", {{"hold", "right-arm"}}}, {9, 5}).headline.text,
            "Ann grapples Ogre by the right arm (9 against 5).");
}

TEST(Grapple, GP_3_ASecondGrapplerTakesAnotherHoldOrTheFirstOnesPlace) {
  Brawl brawl = grappling();
  give(brawl, "Cy", "Bob", "grapple");
  EXPECT_EQ(brawl.relations(), (Names{"Ann grapples Bob", "Cy grapples Bob"}));
  give(brawl, "Cy", "Bob", "grapple", {{"hold", "body"}});
  EXPECT_EQ(brawl.relations(), Names{"Cy grapples Bob"});
}

TEST(Grapple, P_GRAP_2_P_GAME_16_ClashesAreAtCloseQuartersWhereOnlyIntimateWeaponsRollDice) {
  Brawl brawl = grappling({"Ann; holding sword (1d8+2), knife (1d4, intimate)", "Bob; holding axe (1d10)", "Cy"});
  EXPECT_EQ(refusal(brawl, {"attack", "Ann", "Bob", {{"closeQuarters", "no"}}}), "P-GRAP-2");
  const Played sword = rehearse(brawl, {"attack", "Ann", "Bob", {{"weapon", "sword"}}}, {19, 5});
  EXPECT_TRUE(has(sword.headline.text, "Bob takes 2 damage"));
  EXPECT_NE(sword.said("no-dice"), "");
  // The default is what will roll its dice: the knife, or else bare hands.
  EXPECT_EQ(rehearse(brawl, {"attack", "Ann", "Bob"}, {9, 5, 3}).choice("weapon")->value->asText(), "knife");
  EXPECT_EQ(rehearse(brawl, {"attack", "Bob", "Ann"}, {9, 5, 3}).choice("weapon")->value->asText(), "unarmed");
  EXPECT_EQ(sidesOf(rehearse(brawl, {"attack", "Ann", "Cy"}, {9, 9, 5, 3})).back(), 8);
  EXPECT_EQ(sidesOf(rehearse(brawl, {"attack", "Bob", "Ann", {{"attack", "mind"}}}, {9, 5, 3})).back(), 10);
}

TEST(Grapple, P_GRAP_3_GP_9_TheSmallerCannotMoveWhicheverOfThemBeganIt) {
  Brawl holder = grappling({"Ann; size small", "Bob"});
  EXPECT_EQ(refusal(holder, {"move", "Ann", ""}), "P-GRAP-3");
  Brawl held = grappling({"Bob; size huge", "Ann; size gargantuan"});
  EXPECT_EQ(refusal(held, {"move", "Bob", ""}), "P-GRAP-3");
  held.act({"break", "Bob", "Ann"}, {"won"});
  EXPECT_EQ(refusal(held, {"move", "Bob", ""}), "allowed");
}

TEST(Grapple, P_GRAP_4_GP_9_EitherEqualSpendsAnActionAndMustWinStrengthToMoveThePair) {
  Brawl brawl = grappling({"Ann; pace near", "Bob; vigor 1"});
  const Played failed = brawl.act({"move", "Ann", ""}, {9, 9});
  EXPECT_EQ(labelsOf(failed), (Ids{"Strength", "Vigor"}));
  EXPECT_FALSE(failed.success);
  const Played moved = brawl.act({"move", "Ann", "", {{"defense", "reflex"}}}, {10, 9});
  EXPECT_EQ(moved.headline.text, "Ann moves with Bob, up to its Pace, which is Near (10 against 9).");
  EXPECT_EQ(refusal(brawl, {"move", "Ann", ""}), "P-GAME-8");
  brawl.next();
  EXPECT_TRUE(brawl.act({"move", "Bob", ""}, {10, 9}).success);
  EXPECT_EQ(brawl.relations(), Names{"Ann grapples Bob"});
}

TEST(Grapple, P_GRAP_4_TwoEqualsMustBothBeBeatenForOneAction) {
  Brawl brawl = grappling();
  give(brawl, "Cy", "Ann", "grapple");
  EXPECT_FALSE(brawl.act({"move", "Ann", ""}, {"won", "lost"}).success);
  EXPECT_TRUE(has(brawl.act({"move", "Ann", ""}, {"won", "won"}).headline.text, "moves with Bob and Cy"));
}

TEST(Grapple, P_GRAP_5_OneNoLargerHasDisadvantageOnProwessAgainstOutsiders) {
  Brawl brawl = grappling();
  for (const char* grappler : {"Ann", "Bob"})
    EXPECT_EQ(totalsOf(rehearse(brawl, {"lure", grappler, "Cy"}, {15, 4, 9})), (Totals{4, 9}));
  EXPECT_EQ(totalsOf(rehearse(brawl, {"daze", "Ann", "Bob"}, {4, 9})), (Totals{4, 9}));
  EXPECT_EQ(totalsOf(rehearse(brawl, {"test", "Ann", ""}, {4})), Totals{4});
  const Played played = rehearse(brawl, {"lure", "Bob", "Cy"}, {15, 4, 9});
  EXPECT_EQ(played.said("disadvantage"),
            "Bob has Disadvantage on Presence: it is in a Grapple with Ann, and Cy is outside it.");
  EXPECT_EQ(played.notes.at(0).rule, "P-GRAP-5");
}

TEST(Grapple, P_GRAP_6_AndOnReflexButNotOnVigorOrWill) {
  Brawl brawl = grappling({"Ann", "Bob; size small", "Cy", "Di"});
  give(brawl, "Di", "Bob", "grapple");
  // Two Grapples are one cause.
  const Played played = rehearse(brawl, {"blind", "Cy", "Bob"}, {9, 15, 4});
  EXPECT_EQ(totalsOf(played), (Totals{9, 4}));
  EXPECT_EQ(played.notes.at(0).rule, "P-GRAP-6");
  EXPECT_EQ(totalsOf(rehearse(brawl, {"daze", "Cy", "Bob", {{"defense", "vigor"}}}, {9, 4})), (Totals{9, 4}));
  EXPECT_EQ(totalsOf(rehearse(brawl, {"lure", "Cy", "Bob"}, {9, 4})), (Totals{9, 4}));
}

TEST(Grapple, P_GRAP_7_GP_9_TheLargerMovesFreelyAndHasNoDisadvantage) {
  Brawl brawl = grappling({"Bob; size large", "Ann", "Cy"});
  EXPECT_EQ(brawl.act({"move", "Bob", ""}).headline.text,
            "Bob moves with Ann, up to its Pace, which is Close. Being larger, it needs no Test.");
  EXPECT_EQ(brawl["Bob"].meters.at("actions"), 2);
  EXPECT_EQ(totalsOf(rehearse(brawl, {"lure", "Bob", "Cy"}, {4, 9})), (Totals{4, 9}));
  EXPECT_EQ(totalsOf(rehearse(brawl, {"blind", "Cy", "Bob"}, {4, 9})), (Totals{4, 9}));
  EXPECT_EQ(totalsOf(rehearse(brawl, {"lure", "Ann", "Cy"}, {15, 4, 9})), (Totals{4, 9}));
}

TEST(Grapple, P_GRAP_8_P_EX_9_ALockedArmCannotAttackUntilTheGrappleIsBroken) {
  Brawl brawl = grappling();
  const Played lock = brawl.act({"arm-lock", "Ann", "Bob"}, {9, 5});
  EXPECT_EQ(lock.headline.text, "Ann locks Bob's right arm (9 against 5).");
  EXPECT_EQ(lock.said("held-hindrance"), "This Hindrance lasts until the Grapple is broken.");
  brawl.next();
  EXPECT_EQ(refusal(brawl, {"attack", "Bob", "Ann", {{"with", "right-arm"}}}), "P-EFF-3");
  EXPECT_EQ(rehearse(brawl, {"attack", "Bob", "Ann"}, {5, 9}).said("limb"),
            "With a limb locked, Bob attacks with its left arm.");
  EXPECT_EQ(refusal(brawl, {"recover", "Bob", ""}), "P-GRAP-8");
  EXPECT_EQ(brawl.act({"break", "Bob", "Ann"}, {9, 5}).said("ends"),
            "Bob has the use of its right arm again, as the Grapple is over.");
  EXPECT_EQ(refusal(brawl, {"attack", "Bob", "Ann", {{"with", "right-arm"}}}), "allowed");
}

TEST(Grapple, GP_7_ItHoldsOnlyAPhysicalHindranceThatOneGrapplerThenPutsOnTheOther) {
  const auto recovery = [](const Move& maneuver, bool before = false) {
    Brawl brawl = fight();
    if (!before) give(brawl, "Ann", "Bob", "grapple");
    Move outOfTurn = maneuver;
    outOfTurn.override = true;
    win(brawl, outOfTurn);
    if (before) give(brawl, "Ann", "Bob", "grapple");
    if (maneuver.target == "Bob") brawl.next();
    return refusal(brawl, {"recover", maneuver.target, ""});
  };
  EXPECT_EQ(recovery({"daze", "Ann", "Bob"}), "P-GRAP-8");
  EXPECT_EQ(recovery({"daze", "Bob", "Ann"}), "P-GRAP-8");
  EXPECT_EQ(recovery({"daze", "Ann", "Bob"}, true), "allowed");
  EXPECT_EQ(recovery({"daze", "Cy", "Bob"}), "allowed");
  EXPECT_EQ(recovery({"daze", "Ann", "Bob", {{"nature", "mental"}}}), "allowed");
  EXPECT_EQ(recovery({"find-the-gap", "Ann", "Bob", {{"type", "hindrance"}}}), "allowed");
}

TEST(Grapple, GP_7_RecoveringPassesOverAHeldHindranceToOneThatIsNot) {
  Brawl brawl = grappling();
  win(brawl, {"daze", "Ann", "Bob"});
  give(brawl, "Cy", "Bob", "blind");
  brawl.next();
  brawl.act({"recover", "Bob", ""});
  EXPECT_EQ(brawl["Bob"].conditions, (Names{"grappled", "dazed"}));
}

TEST(Bonds, GP_8_TheTargetBreaksEitherAsItWouldADebility) {
  for (const auto& [bond, pair] :
       std::map<std::string, Ids>{{"grapple", {"Vigor", "Strength"}}, {"defy", {"Will", "Presence"}}}) {
    Brawl brawl = fight({"Ann", "Bob; vigor 1"});
    win(brawl, {bond, "Ann", "Bob"});
    brawl.next();
    EXPECT_EQ(labelsOf(brawl.act({"break", "Bob", "Ann"}, {5, 9})), pair);
    EXPECT_EQ(brawl.relations().size(), 1U);
    const Played freeTry = brawl.next({9, 5});
    EXPECT_EQ(labelsOf(freeTry), pair);
    EXPECT_TRUE(has(freeTry.choice("freeTry")->prompt, bond == "defy" ? "Ann's Defy?" : "Ann's Grapple?"));
    EXPECT_EQ(brawl.relations(), Names{});
    EXPECT_EQ(brawl["Ann"].conditions, Names{});
  }
}

TEST(Bonds, GP_8_TheActorEndsEitherFreelyAndBothEndWhenEitherSideFallsOrLeaves) {
  for (const char* bond : {"grapple", "defy"}) {
    Brawl brawl = fight({"Ann; hp 5", "Bob; hp 5", "Cy"});
    win(brawl, {bond, "Ann", "Bob"});
    EXPECT_EQ(refusal(brawl, {"release", "Bob", "Ann"}), "GP-6");
    brawl.act({"release", "Ann", "Bob"});
    EXPECT_EQ(brawl["Bob"].conditions, Names{});
    EXPECT_EQ(brawl["Ann"].meters.at("actions"), 1);
    brawl.undo();
    for (const std::string side : {"Ann", "Bob"}) {
      const std::string other = side == "Ann" ? "Bob" : "Ann";
      EXPECT_TRUE(has(brawl.act({"damage", side, "", {{"amount", 5}}}).said("ends"),
                      "on Bob ends, as " + side + " has fallen."));
      EXPECT_EQ(brawl[side].conditions, Names{"fallen"});
      EXPECT_EQ(brawl[other].conditions, Names{});
      brawl.undo();
      brawl.remove(side);
      EXPECT_EQ(brawl[other].conditions, Names{});
      brawl.undo();
    }
  }
}

TEST(Bonds, ALoneBreakIsFromAGrapple) {
  EXPECT_EQ(attempt({"break", "Bob; vigor 2", "Ann; strength 3"}, {9, 5}).headline.text,
            "Bob Breaks Ann's Grapple (11 against 8).");
}

TEST(Defy, P_DEFY_1_OnlyTheTargetIsUnderIt) {
  const Brawl brawl = defying();
  EXPECT_EQ(brawl["Bob"].conditions, Names{"defied"});
  EXPECT_EQ(brawl["Ann"].conditions, Names{});
  EXPECT_EQ(brawl.relations(), Names{"Ann defies Bob"});
}

TEST(Defy, P_DEFY_2_ProwessHasDisadvantageAgainstAllButTheDefier) {
  Brawl brawl = defying();
  const Played played = rehearse(brawl, {"daze", "Bob", "Cy"}, {15, 4, 9});
  EXPECT_EQ(totalsOf(played), (Totals{4, 9}));
  EXPECT_EQ(played.said("disadvantage"), "Bob has Disadvantage on Strength: Ann has Defied it.");
  EXPECT_EQ(totalsOf(rehearse(brawl, {"daze", "Bob", "Ann"}, {4, 9})), (Totals{4, 9}));
  EXPECT_EQ(totalsOf(rehearse(brawl, {"daze", "Cy", "Bob"}, {4, 9})), (Totals{4, 9}));
  EXPECT_EQ(totalsOf(rehearse(brawl, {"test", "Bob", ""}, {4})), Totals{4});
}

TEST(Defy, P_DEFY_3_GP_7_TheDefiersMentalHindranceLastsUntilItIsBroken) {
  Brawl brawl = defying();
  win(brawl, {"find-the-gap", "Ann", "Bob", {{"type", "hindrance"}}});
  give(brawl, "Ann", "Bob", "daze");
  give(brawl, "Cy", "Bob", "blind", {{"nature", "mental"}});
  brawl.next();
  EXPECT_EQ(refusal(brawl, {"recover", "Bob", "", {{"effect", "find-the-gap-armor-resistance"}}}), "P-DEFY-3");
  EXPECT_EQ(refusal(brawl, {"recover", "Bob", "", {{"effect", "daze"}}}), "allowed");
  EXPECT_EQ(refusal(brawl, {"recover", "Bob", "", {{"effect", "blind"}}}), "allowed");
  EXPECT_TRUE(has(brawl.act({"break", "Bob", "Ann"}, {9, 5}).said("ends"), "as the Defy is over"));
  EXPECT_EQ(brawl["Bob"].conditions, (Names{"dazed", "blinded"}));
}

TEST(Defy, GP_14_OnlyTheLatestStandsAndItIsJudgedForEachTarget) {
  Brawl brawl = defying();
  give(brawl, "Ann", "Bob", "daze", {{"nature", "mental"}});
  give(brawl, "Cy", "Bob", "defy");
  EXPECT_EQ(brawl.relations(), Names{"Cy defies Bob"});
  EXPECT_EQ(brawl["Bob"].conditions, Names{"defied"});
  EXPECT_EQ(totalsOf(rehearse(brawl, {"lure", "Bob", "Ann|Cy"}, {15, 4, 9, 15, 9})), (Totals{4, 9, 15, 9}));
}

}  // namespace
}  // namespace tussle::test::cursebearer
