#include "niche_d20/niche.hpp"

namespace tussle::test::niche {

TEST(Disarm, N_DISA_2_ItIsMadeWithAWeaponOrUnarmed) {
  for (const char* weapon : {"axe", "unarmed"})
    EXPECT_TRUE(attempt({"disarm", "Brann; items axe (1d8)", "Orc", {{"weapon", weapon}}}, winBy(0)).success);
}

TEST(Disarm, N_DISA_3_AChargeAddsItsBonus) {
  EXPECT_EQ(msbIn({"disarm", "Brann", "Orc", {{"madeAs", "charge"}}}), 2);
  EXPECT_EQ(msbIn({"disarm", "Brann; charge bonus 4", "Orc", {{"madeAs", "charge"}}}), 4);
  EXPECT_EQ(msbIn({"disarm", "Brann; charge bonus 4", "Orc"}), 0);
}

TEST(Disarm, N_DISA_4_ItIsResistedWithEitherAbility) {
  EXPECT_EQ(saveIn({"disarm", "Brann", "Orc; str 18; agi 12"}), 4);
  EXPECT_EQ(saveIn({"disarm", "Brann", "Orc; str 12; agi 16; acrobatics 20"}), 3);
}

TEST(Disarm, N_DISA_5_OnlyTheItemNamedIsLost) {
  Brawl brawl = fight({"Brann", "Orc; items axe (1d8), torch"});
  brawl.act({"disarm", "Brann", "Orc", {{"item", "torch"}}}, winBy(0));
  EXPECT_EQ(brawl["Orc"].line, "Orc; items axe (1d8), torch (dropped)");
}

TEST(Disarm, N_DISA_5_WhatIsNotCarriedCannotBeNamed) {
  for (const std::string way : {"natural", "dropped", "thrown", "destroyed"})
    EXPECT_THROW(chances({"disarm", "Brann", "Orc; items axe (" + way + ")", {{"item", "axe"}}}), Failure) << way;
}

TEST(Disarm, GN_38_TheDefaultIsTheEasiestItemOrSomethingInHand) {
  const auto aim = [](const char* orc) { return defaultOf(attempt({"disarm", "Brann", orc}, fumble()), "item"); };
  EXPECT_EQ(aim("Orc; items purse (fastened), axe, torch"), "axe");
  EXPECT_EQ(aim("Orc; items ring (worn), dirk (concealed)"), "held");
  EXPECT_EQ(aim("Orc"), "held");
}

TEST(Disarm, N_DISA_6_AnUnknownItemCannotBeNamed) {
  EXPECT_EQ(attempt({"disarm", "Brann", "Orc; items dirk (loose, concealed)", {{"item", "dirk"}}}).refusedBy(),
            "N-DISA-6");
}

TEST(Disarm, N_DISA_7_N_DISA_8_N_DISA_9_OnlyAFirmlyFastenedItemCostsFive) {
  for (const auto& [way, modifier] : std::map<std::string, int>{{"held", 0}, {"loose", 0}, {"fastened", -5}}) {
    EXPECT_EQ(msbIn({"disarm", "Brann", "Orc; items dirk (" + way + ")"}), modifier) << way;
    EXPECT_EQ(msbIn({"disarm", "Brann", "Orc", {{"item", way}}}), modifier) << way;
  }
}

TEST(Disarm, N_DISA_10_AWornItemCannotBeTakenOff) {
  EXPECT_EQ(attempt({"disarm", "Brann", "Orc; items ring (worn)", {{"item", "ring"}}}).refusedBy(), "N-DISA-10");
  EXPECT_EQ(attempt({"disarm", "Brann", "Orc; items mail (heavy armor)", {{"item", "mail"}}}).refusedBy(), "N-DISA-10");
  EXPECT_EQ(attempt({"disarm", "Brann", "Orc", {{"item", "worn"}}}).refusedBy(), "N-DISA-10");
}

TEST(Disarm, N_DISA_11_ABrokenWornItemCanAtMinusFive) {
  EXPECT_EQ(msbIn({"disarm", "Brann", "Orc; items ring (worn, broken)"}), -5);
  EXPECT_EQ(msbIn({"disarm", "Brann", "Orc; items pack (worn, hp 10, wear 5)"}), -5);
  EXPECT_EQ(msbIn({"disarm", "Brann", "Orc", {{"item", "worn-broken"}}}), -5);
}

TEST(Disarm, N_DISA_12_TheItemLandsNextToTheDefender) {
  Brawl brawl = fight({"Brann", "Orc; items axe (1d8)"});
  EXPECT_FALSE(brawl.act({"disarm", "Brann", "Orc"}, {9, 10}).success);
  EXPECT_EQ(brawl["Orc"].line, "Orc; items axe (1d8)");
  EXPECT_EQ(brawl.act({"disarm", "Brann", "Orc"}, {15, 10}).headline.text,
            "Brann knocks Orc's axe to a space 5 ft away (10 against 10).");
  EXPECT_EQ(brawl["Orc"].line, "Orc; items axe (1d8, dropped)");
}

TEST(Disarm, N_DISA_13_GN_38_EachDegreeMaySendItASpaceFartherAndDoesByDefault) {
  EXPECT_TRUE(says(attempt({"disarm", "Brann", "Orc"}, winBy(1)), " 10 ft away"));
  EXPECT_TRUE(says(attempt({"disarm", "Brann", "Orc"}, winBy(2)), " 15 ft away"));
  EXPECT_TRUE(says(attempt({"disarm", "Brann", "Orc", {{"spaces", 1}}}, winBy(2)), " 5 ft away"));
  EXPECT_TRUE(says(attempt({"disarm", "Brann", "Orc", {{"spaces", 4}}}, winBy(2)), " 15 ft away"));
}

TEST(Disarm, N_DISA_14_GN_38_AnAttackerWithAHandFreeMayKeepIt) {
  Brawl brawl = fight({"Brann; items hook (disarm)", "Orc; items axe (1d8)"});
  EXPECT_TRUE(says(brawl.act({"disarm", "Brann", "Orc", {{"keep", "yes"}}}, winBy(0)), "Brann takes Orc's axe"));
  EXPECT_EQ(brawl["Brann"].line, "Brann; items hook (disarm), axe (1d8, held)");
  EXPECT_EQ(brawl["Orc"].line, "Orc");
}

TEST(Disarm, N_DISA_14_AnArmedAttackerWithNoHandFreeMayNot) {
  const Answers keep{{"keep", "yes"}};
  EXPECT_EQ(attempt({"disarm", "Brann; items hook (disarm), torch", "Orc", keep}, winBy(0)).headline.id, "disarmed");
  EXPECT_EQ(holding({"Brann; items hook (disarm)", "Orc"}).act({"disarm", "Brann", "Orc", keep}, winBy(0)).headline.id,
            "disarmed");
  Brawl netted = holding({"Brann; items net (disarm, grapple)", "Orc"});
  EXPECT_EQ(netted.act({"disarm", "Brann", "Orc", keep}, winBy(0)).headline.id, "item-taken");
}

TEST(Disarm, N_DISA_15_GN_38_AnUnarmedAttackerMayKeepItByDroppingSomething) {
  Brawl brawl = fight({"Brann; items torch, sack", "Orc; items axe (1d8)"});
  const Played played = brawl.act({"disarm", "Brann", "Orc", {{"keep", "yes"}, {"drop", "sack"}}}, winBy(0));
  EXPECT_EQ(played.said("dropped"), "Brann drops the sack.");
  EXPECT_EQ(brawl["Brann"].line, "Brann; items torch, sack (dropped), axe (1d8, held)");
}

TEST(Disarm, N_GAME_48_AttachedAddsTwoAndIntegratedFifteenToSaveThatWeapon) {
  const char* orc = "Orc; items spike (attached), blade (integrated), axe (1d8, strong)";
  EXPECT_EQ(saveIn({"disarm", "Brann; bab 8", orc, {{"item", "spike"}}}), 2);
  EXPECT_EQ(saveIn({"disarm", "Brann; bab 8", orc, {{"item", "blade"}}}), 15);
  EXPECT_EQ(saveIn({"disarm", "Brann; bab 8", orc, {{"item", "axe"}}}), 0);
  EXPECT_EQ(saveIn({"sunder", "Brann; bab 8", orc, {{"item", "blade"}}}), 0);
}

TEST(Disarm, N_GAME_40_TheImprovedFeatCutsThatBonusByHalfOfBab) {
  const char* brann = "Brann; bab 9; feats improved disarm";
  EXPECT_EQ(saveIn({"disarm", brann, "Orc; items blade (integrated)"}), 15 - 4);
  EXPECT_EQ(saveIn({"disarm", brann, "Orc; items spike (attached)"}), 0);
  EXPECT_EQ(saveIn({"disarm", brann, "Orc; items axe (1d8)"}), 0);
}

}  // namespace tussle::test::niche
