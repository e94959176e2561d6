#include "import/reading.hpp"
#include "import/samples.hpp"

namespace tussle::test {
namespace {

TEST(EverydayTyping, TakesAnyUsualMarkAfterTheName) {
  for (const char* text : {"Hal, BAB 6, Str 18", "Hal: bab 6, str 18", "Hal - BAB +6, Str 18", "Hal — BAB 6, Str: 18",
                           "Hal (BAB 6, Str 18)", "Hal | BAB 6 | Str 18", "Hal BAB 6 Str 18", "- Hal, BAB 6, Str 18."})
    expectClean("niche-d20", text, {"Hal; bab 6; str 18"});
  expectClean("niche-d20", "Hal, the Bold, AC 4, hp 20, feats improved trip, weapon finesse",
              {"Hal, the Bold; hp 20; ac 4; feats improved-trip, weapon-finesse"});
  EXPECT_EQ(paste("niche-d20", "Hal, BAB 6, lucky").warnings(),
            Strings{"Hal: “lucky” is kept as a note, and changes no roll."});
  EXPECT_ERROR(paste("niche-d20", "Hal, BAB 6, Str much"), "creature.str");
  EXPECT_ERROR(paste("niche-d20", "Hal: BAB +6/+1, Str 18"), "creature.bab");
  expectClean("exertion", "Imp: 7 hp, +4 to hit", {"Imp; hp 7; attack bonus 4"});
}

TEST(EverydayTyping, LeavesANameAlone) {
  const Strings names{"Bear, Black", "Bear, Large", "Dire Wolf 2", "Golem (Gear Driven)", "Hal - the Bold"};
  for (const char* system : {"niche-d20", "adnd", "cursebearer", "exertion"})
    EXPECT_EQ(paste(system, join(names, "\n")).names(), join(names, "|")) << system;
  const Pasted pasted = paste("niche-d20", "Hal, BAB 6; str 18");
  EXPECT_EQ(pasted.names(), "Hal, BAB 6");
  EXPECT_EQ(pasted.remarks(), Strings{"ambiguous 1 0"});
}

TEST(EverydayTyping, TakesAClassAndAWeaponWithoutTheirKeys) {
  for (const char* text :
       {"Borin, fighter 7, AC 2, hp 55, short bow", "Borin, level 7 fighter, AC 2, hp 55, weapon short bow",
        "Borin: AC 2, hp 55, class fighter 7, short bow", "Borin: AC 2; 7th-level dwarf fighter; hp 55; short bow"})
    EXPECT_EQ(paste("adnd", text).creatures(), Strings{"Borin; ac 2; class fighter 7; hp 55; weapon short bow"})
        << text;
  expectClean(
      "adnd", "Borin: AC 2, hp 55\nPim, thief 2\nOsric: cleric 3, AC 4\nTam, hp 7, dagger +1",
      {"Borin; ac 2; hp 55", "Pim; class thief 2", "Osric; ac 4; class cleric 3", "Tam; hp 7; weapon dagger (+1)"});
  expectClean("exertion", "Hal, level 5 fighter, AC 18, HP 44\nBo, HP 9, AC 12",
              {"Hal; class fighter 5; ac 18; hp 44", "Bo; ac 12; hp 9"});
}

TEST(EverydayTyping, TakesACountBeforeTheName) {
  for (const char* text :
       {"2 Dire Wolves", "2x Dire Wolf", "2 x Dire Wolf", "Dire Wolves (2)", "// Tonight\n2 Dire Wolves"})
    expectClean("cursebearer", text, {"Dire Wolf 1", "Dire Wolf 2"});
  expectClean("cursebearer", "2 Imps, reflex 2", {"Imp 1; reflex 2", "Imp 2; reflex 2"});
  EXPECT_EQ(paste("cursebearer", "2 Headed Troll").remarks(), Strings{"ambiguous 1 0"});
}

TEST(EverydayTyping, TakesAnEncounterOnOneLine) {
  for (const char* text : {"2 orcs, 1 ogre", "Orc x2, 1 Ogre", "2 orcs and an ogre", "Orcs (2), and an ogre."})
    expectClean("exertion", text, {"Orc 1", "Orc 2", "Ogre"});
  expectClean("cursebearer", "Ogre (hp 20) and 2 wolves (hp 9)", {"Ogre; hp 20", "Wolf 1; hp 9", "Wolf 2; hp 9"});
  expectClean("exertion", "2 Imps, 7 HP, 15 AC", {"Imp 1; ac 15; hp 7", "Imp 2; ac 15; hp 7"});
}

TEST(EverydayTyping, KeepsANumberThatIsNoCount) {
  EXPECT_EQ(paste("exertion", "Imp (1)\nImp (2)\n10 Foot Cube").names(), "Imp (1)|Imp (2)|10 Foot Cube");
  EXPECT_EQ(paste("exertion", "Imps (x2): AC 15, HP 7").names(), "Imp 1|Imp 2");
  for (const char* text : {"10 Foot Cube", "Gnolls, 5", "Hal - 4th-level fighter"})
    EXPECT_EQ(paste("niche-d20", text).remarks(), Strings{"ambiguous 1 0"}) << text;
}

TEST(EverydayTyping, TakesFiguresAsABookGivesThem) {
  expectClean("exertion", "Ogre, AC 11 (hide), hp 1,200, Str 19 (+4), greatclub +6 (2d8+4)",
              {"Ogre; ac 11; hp 1200; str 19; attack bonus 6; damage 2d8+4"});
  expectClean("exertion", "Imp, Attack +4, 1d6+2 slashing", {"Imp; attack bonus 4; damage 1d6+2"});
  const Pasted modifiers = paste("exertion", "Imp, AC 15, HP 7, Str -1, Dex +2");
  EXPECT_EQ(modifiers.creatures(), Strings{"Imp; ac 15; hp 7; str 8; dex 14"});
  EXPECT_EQ(modifiers.remarks(), (Strings{"ambiguous 1 0", "ambiguous 1 0"}));
}

TEST(EverydayTyping, TakesAPrintedAcForTenMoreThanTheArmorCheck) {
  const Pasted printed = paste("niche-d20", "Hal, AC 13");
  EXPECT_EQ(printed.creatures(), Strings{"Hal; ac 3"});
  EXPECT_EQ(printed.remarks(), Strings{"ambiguous 1 0"});
  for (const char* bonus : {"Hal, AC +13", "Hal, Armor Check 13", "Hal; ac 13"})
    expectClean("niche-d20", bonus, {"Hal; ac 13"});
}

TEST(EverydayTyping, TakesANameWithDiceForAWeapon) {
  for (const char* text : {"Hal, BAB 6, axe 1d8", "Hal, axe (1d8), BAB 6", "Hal, BAB 6, weapon axe 1d8"})
    expectClean("niche-d20", text, {"Hal; bab 6; items axe (1d8)"});
  expectClean("niche-d20", "Wolf, bite 1d6, unarmed 1d4", {"Wolf; items bite (1d6, natural); unarmed 1d4"});
  EXPECT_TRUE(holds(paste("niche-d20", "Hal, axe 1d8+3").warnings().at(0), "before Strength"));
}

TEST(AStoredLine, KeepsItsNameWhateverAPasteWouldMakeOfIt) {
  for (const std::string line : {"4 Goblins; ac 6", "Hal, hp 6", "Hal: fighter 7"}) {
    const std::string name = line.substr(0, line.find(';'));
    EXPECT_EQ(Pasted{Client()("readStatLine", {{"system", "adnd"}, {"text", line}})}.names(), name);
    EXPECT_EQ(paste("adnd", Client()("upgradeLine", {{"system", "adnd"}, {"line", line}}).get<std::string>()).names(),
              name);
  }
}

TEST(AnotherGamesBlock, GetsOneMessage) {
  const std::string fifth = concat({kBlockOf2014, "\nSenses passive Perception 8"});
  for (const auto& [system, text] : std::vector<std::pair<const char*, std::string>>{{"adnd", fifth},
                                                                                     {"niche-d20", fifth},
                                                                                     {"cursebearer", fifth},
                                                                                     {"exertion", kManualEntry},
                                                                                     {"niche-d20", kManualEntry}}) {
    const Pasted pasted = paste(system, text);
    EXPECT_EQ(pasted.names(), "") << system;
    ASSERT_EQ(pasted.warnings().size(), 1U);
    EXPECT_TRUE(holds(pasted.warnings()[0], "printed for another game"));
  }
  EXPECT_EQ(paste("cursebearer", "Ghoul\nSkill: 8\nStamina: 7\nClaws 1d6 each").warnings(),
            Strings{"There is no stat line or stat block in this text."});
}

}  // namespace
}  // namespace tussle::test
