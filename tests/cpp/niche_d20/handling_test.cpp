#include "niche_d20/niche.hpp"

namespace tussle::test::niche {

TEST(Handling, N_GAME_8_DrawingCostsOneDroppingNothingAndPickingUpTwo) {
  Brawl brawl = fight({"Brann; items axe (1d8, sheathed, concealed)", "Orc"});
  EXPECT_EQ(brawl.act({"draw", "Brann"}).headline.text, "Brann draws the axe.");
  EXPECT_EQ(points(brawl, "Brann"), 4);
  EXPECT_TRUE(mentions(brawl["Brann"].line, "axe (1d8, held)"));
  EXPECT_EQ(brawl.act({"drop", "Brann"}).headline.text, "Brann drops the axe.");
  EXPECT_EQ(points(brawl, "Brann"), 4);
  EXPECT_TRUE(mentions(brawl["Brann"].line, "axe (1d8, dropped)"));
  EXPECT_EQ(brawl.act({"pick-up", "Brann"}).optionsOf("bystander"), (Ids{"decline", "Orc"}));
  EXPECT_EQ(points(brawl, "Brann"), 2);
  EXPECT_TRUE(mentions(brawl["Brann"].line, "axe (1d8, held)"));
}

TEST(Handling, WhatIsPickedUpChangesOwnerAndTakesItsArmorBonusAlong) {
  Brawl brawl = fight({"Brann; ac 3", "Orc; ac 5; items shield (light shield, armor 2, dropped)"});
  EXPECT_EQ(brawl["Orc"].derived.at("armorCheck"), 3);
  brawl.act({"pick-up", "Brann"});
  EXPECT_EQ(brawl["Brann"].derived.at("armorCheck"), 5);
  EXPECT_EQ(brawl["Orc"].derived.at("armorCheck"), 3);
  EXPECT_FALSE(mentions(brawl["Orc"].line, "shield"));
}

TEST(Handling, WhatIsTakenInHandIsNoLongerConcealed) {
  Brawl brawl = fight({"Brann", "Orc; items dirk (dropped, concealed), key (loose, concealed)"});
  brawl.act({"pick-up", "Brann"});
  brawl.act({"disarm", "Brann", "Orc", {{"item", "key"}, {"keep", "yes"}}, {}, true}, winBy(0));
  EXPECT_EQ(brawl["Brann"].line, "Brann; items dirk (held), key (held)");
}

TEST(Handling, ArmorThatIsPickedUpIsCarriedButNotWorn) {
  Brawl brawl = fight({"Brann; ac 3", "Orc; items mail (light armor, armor 4, dropped)"});
  brawl.act({"pick-up", "Brann"});
  EXPECT_TRUE(mentions(brawl["Brann"].line, "loose"));
  EXPECT_EQ(brawl["Brann"].derived.at("armorCheck"), 3);
}

TEST(Handling, EachActionOffersOnlyTheItemsThatFitAndItsOwnFirst) {
  Brawl brawl = fight({"Orc; items club (thrown)",
                       "Brann; items axe, torch, key (loose), dirk (sheathed), ring (worn), "
                       "cup (dropped), rod (destroyed)"});
  brawl.next();
  EXPECT_EQ(brawl.act({"drop", "Brann"}).optionsOf("drop"), (Ids{"axe", "torch"}));
  EXPECT_EQ(brawl.act({"draw", "Brann"}).optionsOf("item"), (Ids{"key", "dirk"}));
  const Played played = brawl.act({"pick-up", "Brann"});
  EXPECT_EQ(played.optionsOf("item"), (Ids{"axe", "cup", "orc-club"}));
  EXPECT_EQ(played.headline.text, "Brann picks up the axe.");
}

TEST(Handling, ItemsThatNobodyWroteDownCanBeHandledToo) {
  Brawl brawl = fight({"Brann"});
  EXPECT_EQ(brawl.act({"draw", "Brann"}).headline.text, "Brann draws a weapon.");
  EXPECT_EQ(brawl.act({"drop", "Brann"}).headline.text, "Brann drops what it holds.");
  EXPECT_EQ(brawl.act({"pick-up", "Brann"}).headline.text, "Brann picks something up.");
  EXPECT_EQ(points(brawl, "Brann"), 5 - 1 - 2);
  EXPECT_EQ(brawl["Brann"].line, "Brann");
}

TEST(Handling, ANauseatedCreatureCanStillDropAnItemAndStandUp) {
  Brawl brawl = fight({"Brann; conditions nauseated, prone; items axe"});
  EXPECT_EQ(brawl.act({"drop", "Brann"}).refusedBy(), "allowed");
  EXPECT_EQ(brawl.act({"pick-up", "Brann"}).refusedBy(), "N-GAME-32");
  EXPECT_EQ(brawl.act({"stand-up", "Brann"}).refusedBy(), "allowed");
}

}  // namespace tussle::test::niche
