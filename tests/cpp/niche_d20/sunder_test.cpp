#include "niche_d20/niche.hpp"

namespace tussle::test::niche {
namespace {

/// Brann wins the roll and deals `damage` to a vase of hardness 2 and 10 HP.
Played strikeVase(int damage, const Answers& options = {}, const std::string& stats = "") {
  return attempt({"sunder", "Brann; items axe (1d20)" + stats, "Orc; items vase (hardness 2, hp 10)", options},
                 {10, 10, damage});
}

/// A blow that nothing withstands, spared, tells both figures.
testing::AssertionResult hasToughness(const std::string& traits, int hardness, int hp, Answers options = {}) {
  options["spare"] = "yes";
  const Played played =
      attempt({"sunder", "Brann; items maul (1d4+999)", "Orc; items thing (" + traits + ")", options}, {20, 2, 1});
  testing::AssertionResult hard = mentions(played.said("hardness"), "hardness " + std::to_string(hardness) + " ");
  return (hard ? says(played, " of " + std::to_string(hp) + " HP") : hard) << " (" << traits << ")";
}

struct Row {
  const char* traits;
  int hardness;
  int hp;
};

}  // namespace

TEST(Sunder, N_SUND_2_N_SUND_3_AWeaponANaturalWeaponOrAnUnarmedStrikeWillDo) {
  for (const auto& [weapon, sides] : std::map<std::string, int>{{"axe", 8}, {"bite", 6}, {"unarmed", 4}}) {
    const Played played = attempt({"sunder",
                                   "Brann; items axe (1d8), bite (1d6, natural)",
                                   "Orc; items vase (hardness 0, hp 10)",
                                   {{"weapon", weapon}}},
                                  {10, 10, 3});
    EXPECT_EQ(played.rolls.at(2).dice.at(0).sides, sides);
    EXPECT_TRUE(says(played, "7 of 10 HP"));
  }
}

TEST(Sunder, N_SUND_4_ItIsResistedWithEitherAbility) {
  EXPECT_EQ(saveIn({"sunder", "Brann", "Orc; str 18; agi 12"}), 4);
  EXPECT_EQ(saveIn({"sunder", "Brann", "Orc; str 12; agi 16"}), 3);
}

TEST(Sunder, N_SUND_5_GN_28_PowerStanceAndVitalStrikeRaiseItsDamage) {
  const Move sunder{"sunder",
                    "Brann; feats power stance; items axe (1d8); modifiers vital strike (1d8, attack-damage)",
                    "Orc",
                    {{"powerStance", 1}}};
  const Played played = attempt(sunder, {11, 10, 5, 4});
  EXPECT_EQ(played.bonus(0), -1);
  EXPECT_EQ(played.rolls.at(2).total, 5 + 4 + 2);
}

TEST(Sunder, N_SUND_6_GN_29_AFeaturesPenaltyToHitReachesMsbAndAConditionsDoesNot) {
  EXPECT_EQ(msbIn({"sunder", "Brann; modifiers guard (-2, attack)", "Orc"}), -2);
  EXPECT_EQ(msbIn({"sunder", "Brann; conditions prone, grappled, entangled; items axe (1d8, broken)", "Orc"}), 0);
  EXPECT_EQ(msbIn({"sunder", "Wolf; items bite (1d6, natural, sundered 3)", "Orc"}), 0);
}

TEST(Sunder, N_SUND_7_AChargeAddsItsBonus) {
  EXPECT_EQ(msbIn({"sunder", "Brann", "Orc", {{"madeAs", "charge"}}}), 2);
  EXPECT_EQ(msbIn({"sunder", "Brann; charge bonus 4", "Orc", {{"madeAs", "charge"}}}), 4);
}

TEST(Sunder, N_SUND_8_AnythingHeldWornOrCarriedOrOfTheBodyCanBeNamed) {
  const char* orc =
      "Orc; items rod (destroyed), jar (dropped), dirk (concealed), axe, ring (worn), purse (fastened), claw (natural)";
  const Played played = attempt({"sunder", "Brann", orc}, fumble());
  Ids offered = played.optionsOf("item");
  offered.resize(8);
  EXPECT_EQ(offered, (Ids{"jar", "dirk", "axe", "ring", "purse", "claw", "natural-armor", "natural-weapon"}));
  EXPECT_EQ(defaultOf(played, "item"), "axe");
}

TEST(Sunder, N_SUND_9_TheItemTakesTheWeaponsDamageAndItsOwnerNone) {
  Brawl brawl = fight({"Brann; str 14; items axe (+1, 1d8)", "Orc; dr 5; items axe (1d8), vase (hardness 0, hp 40)"});
  const Move sunder{"sunder", "Brann", "Orc", {{"item", "vase"}}};
  EXPECT_EQ(brawl.act(sunder, {10, 10, 5}).headline.text,
            "Brann damages Orc's vase, down to 32 of 40 HP (12 against 10).");
  EXPECT_TRUE(says(brawl.act(sunder, {15, 10, 1}), "28 of 40 HP"));
  EXPECT_EQ(brawl["Orc"].wounds, 0);
}

TEST(Sunder, AnItemThatNobodyWroteDownIsRememberedOnceStruck) {
  Brawl brawl = fight({"Brann; items axe (1d20)", "Orc"});
  EXPECT_TRUE(says(brawl.act({"sunder", "Brann", "Orc"}, {10, 10, 11}), "one-handed weapon, down to 6 of 7 HP"));
  EXPECT_TRUE(says(brawl.act({"sunder", "Brann", "Orc"}, {15, 10, 11}), "5 of 7 HP"));
}

TEST(Sunder, N_GAME_48_StrongAddsTwoToSaveThatWeapon) {
  const char* orc = "Orc; items maul (strong), axe (1d8)";
  EXPECT_EQ(saveIn({"sunder", "Brann", orc, {{"item", "maul"}}}), 2);
  EXPECT_EQ(saveIn({"sunder", "Brann", orc, {{"item", "axe"}}}), 0);
}

TEST(Objects, N_OBJ_1_GN_33_HardnessComesOffTheDamageDownToNothing) {
  EXPECT_EQ(strikeVase(1).said("hardness"), "1 damage against hardness 2 deals 0.");
  EXPECT_TRUE(says(strikeVase(2), "does it no harm"));
  EXPECT_TRUE(says(strikeVase(3), "9 of 10 HP"));
}

TEST(Objects, N_OBJ_2_AFeatureBypassesSomeOrAllOfIt) {
  EXPECT_TRUE(says(strikeVase(3, {}, "; ignores hardness 1"), "8 of 10 HP"));
  EXPECT_TRUE(says(strikeVase(3, {}, "; ignores hardness 20"), "7 of 10 HP"));
}

TEST(Objects, N_OBJ_3_GN_33_AtHalfItsHitPointsOrLessItIsBroken) {
  EXPECT_EQ(strikeVase(2 + 4).headline.id, "item-damaged");
  EXPECT_TRUE(says(strikeVase(2 + 5), "Broken, at 5 of 10 HP"));
  EXPECT_EQ(toHit("Brann; items axe (1d8, wear 3)"), 0);
  EXPECT_EQ(toHit("Brann; items axe (1d8, wear 4)"), -2);
}

TEST(Objects, AnItemStatedToBeBrokenHasHalfItsHitPoints) {
  const Move sunder{"sunder", "Brann; items axe (1d8)", "Orc; items vase (hardness 0, hp 10, broken)"};
  EXPECT_TRUE(says(attempt(sunder, {10, 10, 1}), "4 of 10 HP"));
}

TEST(Objects, N_OBJ_4_GN_33_AtNoHitPointsItIsDestroyedByDefault) {
  EXPECT_TRUE(says(strikeVase(2 + 9), "Broken, at 1 of 10 HP"));
  Brawl brawl = fight({"Brann; items axe (1d20)", "Orc; items shield (light shield, armor 2)"});
  EXPECT_TRUE(says(brawl.act({"sunder", "Brann", "Orc"}, {10, 10, 5 + 7}), "Brann destroys Orc's shield"));
  EXPECT_EQ(brawl["Orc"].derived.at("armorCheck"), 0);
}

TEST(Objects, N_OBJ_5_GN_33_ASparedItemStaysAtOneHitPointAndIsBroken) {
  EXPECT_TRUE(says(strikeVase(20, {{"spare", "yes"}}), "Broken, at 1 of 10 HP"));
  const Move sunder{"sunder", "Brann; items axe (1d8)", "Orc; items cup (glass)", {{"spare", "yes"}}};
  EXPECT_TRUE(says(attempt(sunder, {10, 10, 8}), "Broken, at 1 of 1 HP"));
}

TEST(Objects, N_OBJ_6_N_OBJ_7_N_AUTO_7_ANaturalTwentyHitsButIsNeverCritical) {
  for (const char* orc : {"Orc; physical 50", "Orc; physical -50"})
    EXPECT_EQ(attempt({"sunder", "Brann; items axe (+1, 1d8)", orc}, {20, 10, 5}).rolls.at(2).total, 5 + 1);
  const Move atArrow{"sunder", "Brann", "Orc", {{"itemIs", "moving"}, {"objectSave", 50}}};
  EXPECT_TRUE(attempt(atArrow, {20, 10, 1}).success);
}

TEST(Objects, N_OBJ_8_AnUnattendedStillItemIsHitWithNoRollAndProvokesNobody) {
  const Played played = duel(
      {"sunder", "Brann; items axe (1d8)", "Orc; items vase (dropped, hardness 0, hp 10)", {{"item", "vase"}}}, {3});
  EXPECT_EQ(played.headline.text, "Brann damages Orc's vase, down to 7 of 10 HP (no roll is needed).");
  EXPECT_FALSE(played.choice("opportunity"));
  EXPECT_EQ(chances({"sunder", "Brann", "Orc", {{"itemIs", "still"}}}).success, 1);
}

TEST(Objects, N_OBJ_9_GN_34_AThrownItemIsSavedByItsThrower) {
  EXPECT_EQ(saveIn({"sunder", "Brann", "Orc; physical 3; items spear (1d6, thrown)"}), 3);
  EXPECT_EQ(saveIn({"sunder", "Brann", "Orc; physical 3", {{"itemIs", "thrown"}}}), 3);
}

TEST(Objects, N_OBJ_9_GN_34_AMovingItemWithNoThrowerAddsWhatTheTableNames) {
  EXPECT_EQ(saveIn({"sunder", "Brann", "Orc; physical 3", {{"itemIs", "moving"}}}), 0);
  EXPECT_EQ(saveIn({"sunder", "Brann", "Orc; physical 3", {{"itemIs", "moving"}, {"objectSave", 7}}}), 7);
  EXPECT_TRUE(says(attempt({"sunder", "Brann", "Orc", {{"itemIs", "moving"}}}, {10, 20}), "the object's natural 20"));
}

TEST(Objects, N_GAME_43_TheImprovedFeatDealsHalfTheExcessToTheWielder) {
  const auto wounds = [](const std::string& stats, const Dice& dice, const Answers& options = {}) {
    Brawl brawl = fight({"Brann; items axe (1d20)" + stats, "Orc; items vase (hardness 2, hp 10)"});
    brawl.act({"sunder", "Brann", "Orc", options}, dice);
    return brawl["Orc"].wounds;
  };
  EXPECT_EQ(wounds("; feats improved sunder", {10, 10, 2 + 10 + 7}), 3);
  EXPECT_EQ(wounds("; feats improved sunder", {10, 10, 2 + 10 + 7}, {{"spare", "yes"}}), 0);
  EXPECT_EQ(wounds("; feats improved sunder", {2 + 10 + 7}, {{"itemIs", "still"}}), 0);
  EXPECT_EQ(wounds("", {10, 10, 2 + 10 + 7}), 0);
}

TEST(Objects, N_GAME_43_TheExcessOfANonlethalBlowIsNonlethal) {
  const Move sunder{"sunder", "Monk; unarmed 1d20; feats improved sunder", "Orc; dr 1; items cup (glass)"};
  EXPECT_EQ(attempt(sunder, {10, 10, 2 + 1 + 8}).said("excess-damage"),
            "Orc takes 3 nonlethal damage from the same blow.");
}

TEST(Objects, N_GAME_50_GearHasTheHardnessAndHitPointsOfItsKind) {
  for (const Row row : {Row{"light", 10, 4}, Row{"one-handed", 10, 7}, Row{"two-handed", 10, 10},
                        Row{"light armor, armor 3", 4, 18}, Row{"heavy armor, armor 7", 8, 42}, Row{"buckler", 10, 5},
                        Row{"light shield", 5, 7}, Row{"heavy shield", 6, 15}, Row{"tower shield", 8, 20}})
    EXPECT_TRUE(hasToughness(row.traits, row.hardness, row.hp));
}

TEST(Objects, N_GAME_50_AMaterialHasItsHardnessAndHitPointsForEachInch) {
  for (const Row row : {Row{"glass", 2, 1}, Row{"cloth", 0, 2}, Row{"paper", 0, 2}, Row{"rope", 1, 2}, Row{"ice", 1, 3},
                        Row{"leather", 2, 5}, Row{"wood", 5, 10}, Row{"stone", 8, 15}, Row{"iron", 10, 20},
                        Row{"steel", 12, 25}, Row{"mithral", 15, 30}, Row{"adamantine", 20, 40}})
    EXPECT_TRUE(hasToughness(row.traits, row.hardness, row.hp));
  EXPECT_TRUE(hasToughness("stone, inches 3", 8, 45));
  EXPECT_TRUE(hasToughness("one-handed, mithral", 15, 7));
}

TEST(Objects, N_GAME_50_WhatWasNeverStatedIsAskedFor) {
  EXPECT_TRUE(hasToughness("loose", 5, 10));
  EXPECT_TRUE(hasToughness("loose", 8, 15, {{"material", "stone"}}));
  EXPECT_TRUE(hasToughness("light armor", 4, 24));
  EXPECT_TRUE(hasToughness("light armor", 4, 12, {{"armorBonus", 2}}));
  EXPECT_TRUE(hasToughness("hp 9", 0, 9));
  EXPECT_TRUE(hasToughness("loose", 6, 15, {{"item", "heavy-shield"}}));
  EXPECT_TRUE(hasToughness("loose", 1, 3, {{"item", "object"}, {"material", "ice"}}));
}

TEST(Objects, N_GAME_51_EnhancementAddsHardnessAndHitPoints) {
  EXPECT_TRUE(hasToughness("+2, one-handed", 10 + 4, 7 + 20));
  EXPECT_TRUE(hasToughness("+1, heavy shield, armor 2", 6 + 2, 15 + 10));
  EXPECT_TRUE(hasToughness("+2, heavy armor, armor 7", 8 + 4, 42 + (2 * (8 + 7))));
  EXPECT_TRUE(hasToughness("-1, one-handed", 10, 7));
}

}  // namespace tussle::test::niche
