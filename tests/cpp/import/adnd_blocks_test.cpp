#include "import/reading.hpp"
#include "import/samples.hpp"

namespace tussle::test {
namespace {

TEST(AdndBlocks, ReadTheWorkedCases) {
  expectClean("adnd", kModuleBlock,
              {"Marsh Ogre 1; thac0 17; ac 5; hd 4+1; size large; hp 21; natural weapons attack (1d10); attacks 1; "
               "morale 12; mv 9",
               "Marsh Ogre 2; thac0 17; ac 5; hd 4+1; size large; hp 17; natural weapons attack (1d10); attacks 1; "
               "morale 12; mv 9"});
  expectClean("adnd", kBracketedBlock,
              {"Marsh Ogre; ac 5; hd 4+1; size large; natural weapons attack (1d10); attacks 1; mv 9"});
  expectClean("adnd", kManualEntry, {"Marsh Ogre; thac0 17; ac 5; hd 4+1; size large; weapon weapon (1d10); mv 9"});
  EXPECT_EQ(paste("adnd", kBracketedBlock).reply["creatures"][0]["derived"]["thac0"], 17);
  EXPECT_EQ(paste("adnd", kModuleBlock).notes(), (Strings{"Dmg 1-10", "SZ L (9' tall)", "XP 270"}));
  expectClean("adnd", "Marsh Ogre: AC 5; THACO 17", {"Marsh Ogre; thac0 17; ac 5"});
}

TEST(AdndBlocks, AreFoundInProse) {
  const std::string beetle = "; natural weapons attack (2d4); attacks 1; mv 12";
  const Pasted room = paste("adnd", kRoomText);
  EXPECT_EQ(room.creatures(),
            (Strings{"Fire beetle 1; ac 4; hd 1-1; hp 5" + beetle, "Fire beetle 2; ac 4; hd 1-1; hp 4" + beetle,
                     "Fire beetle 3; ac 4; hd 1-1; hp 3" + beetle, "Grok the Bold; ac -1; hd 2; hp 11; morale 15"}));
  EXPECT_EQ(room.warnings(), (Strings{"Line 1, Fire beetle: its name and number are guessed from a sentence.",
                                      "Line 1, Grok the Bold: its name is guessed from a sentence."}));
  expectClean("adnd", "Room 4: The Hut\nMarsh Hag: AC 5; HD 4", {"Marsh Hag; ac 5; hd 4"});
  EXPECT_EQ(paste("adnd", "# Bones\n\nThe risen have AC 7 and HD equal to those they had in life.").creatures(),
            Strings{});
}

TEST(AdndBlocks, AreOfWhomTheirSentenceIsAbout) {
  for (const auto& [words, names] : std::vector<std::pair<std::string, std::string>>{
           {"Two ghouls crouch behind the altar", "Ghoul 1|Ghoul 2"},
           {"Two ghouls crouch", "Ghoul 1|Ghoul 2"},
           {"A pair of dire wolves sleep here", "Dire wolf 1|Dire wolf 2"},
           {"Behind 4 pillars wait 2 goblins", "Goblin 1|Goblin 2"},
           {"Two bugbears play dice at a table", "Bugbear 1|Bugbear 2"},
           {"Four ghouls serve a wight", "Wight"},
           {"A cave troll sleeps under the bridge", "Cave troll"},
           {"Half a dozen rats swarm out", "Rat 1|Rat 2|Rat 3|Rat 4|Rat 5|Rat 6"}}) {
    const Pasted pasted = paste("adnd", words + " (AC 6, HD 2).");
    EXPECT_EQ(pasted.names(), names) << words;
    EXPECT_TRUE(holds(pasted.warnings().at(0), "guessed from a sentence"));
  }
}

TEST(AdndBlocks, HitAsTheyArePrinted) {
  for (const auto& [printed, stats] : std::vector<std::pair<std::string, std::string>>{
           {"#AT 3; Dmg 1-3/1-3/2-8", "natural weapons attack (1d3), attack 2 (2d4); attacks 3"},
           {"#AT 2 claws and 1 bite; Dmg 1d4/1d4/1d8+1", "natural weapons claw (1d4), bite (1d8+1); attacks 3"},
           {"#AT 2 claws/1 bite; Dmg 1d4 claw, 2d6 bite + poison", "natural weapons claw (1d4), bite (2d6); attacks 3"},
           {"#AT 3; Dmg 2-8/1-3/1-3", "natural weapons attack (2d4), attack 2 (1d3), attack 2 (1d3); attacks 3"},
           {"#AT 1 bite, 2 claws; Dmg 1d8, 1d3", "natural weapons bite (1d8), claw (1d3), claw (1d3); attacks 3"},
           {"Att 2 x hoof (1d4) or 1 x horn (1d8)", "natural weapons hoof (1d4), hoof (1d4), horn (1d8); attacks 2"},
           {"Att 1 x club (3d10) or 1 x sling (1d4)", "weapon club (3d10); items sling (1d4); attacks 1"},
           {"Att 1 x bite (1), 1 x gaze (sleep)", "natural weapons bite (damage 1); attacks 2"},
           {"Dmg 1d6 (spear)", "weapon spear (1d6)"},
           {"Dmg by weapon (short bow)", "weapon short bow"},
           {"Dmg 1-6 or by weapon", "weapon weapon (1d6)"},
           {"Dmg by weapon", ""}})
    expectClean("adnd", "Imp: AC 6; HD 2; " + printed, {"Imp; ac 6; hd 2" + (stats.empty() ? "" : "; " + stats)});
}

TEST(AdndBlocks, TellACountFromANumberInTheName) {
  EXPECT_EQ(paste("adnd", "Twenty-four kobolds (AC 7, HD 1)").creatures().size(), 24U);
  EXPECT_EQ(paste("adnd", "2d4 goblins patrol the hall (AC 7, HD 1)").names(), "Goblin");
  for (const std::string name : {"Hydra, Seven Heads", "Hydra, 7 Heads", "7-Headed Hydra", "Hydra (7 heads)"})
    EXPECT_EQ(paste("adnd", name + ": AC 5, HD 7").names(), name);
}

TEST(AdndBlocks, ReadAClassScoresAndSavesWhereverTheyStand) {
  expectClean("adnd", "Odo (3rd level cleric): AC 4, hp 15, S17 I10 W9 D16 C13 Ch11; Saves: Poison 9, Spells 14",
              {"\\Odo (3rd level cleric); ac 4; str 17; dex 16; class cleric 3; hp 15; save death 9; save spell 14"});
  expectClean("adnd", "Ama - cleric 4 - AC 3 - hp 22", {"Ama; ac 3; class cleric 4; hp 22"});
}

TEST(AdndBlocks, CountHitPointsEitherWayRound) {
  for (const std::string points : {"4, 2x5", "4, 5 (x2)", "4, 5 x2"})
    expectClean("adnd", "Imps (3): AC 6; hp " + points,
                {"Imp 1; ac 6; hp 4", "Imp 2; ac 6; hp 5", "Imp 3; ac 6; hp 5"});
}

TEST(AdndBlocks, TurnAnAscendingArmorClassAndItsFeet) {
  const Pasted pasted = paste("adnd", "Imp\nArmor Class: 14 (11)\nHit Dice: 2\nMovement: 40'");
  EXPECT_EQ(pasted.creatures(), Strings{"Imp; ac 6; hd 2; mv 12"});
  EXPECT_EQ(pasted.warnings(), Strings{"Line 2, Imp: “Armor Class 14 (11)” is ascending, and is taken as 6."});
}

TEST(AdndBlocks, GT_39_GiveMoraleAsItsFirstFigureOr2d6sNearest) {
  expectClean("adnd", "Orc: AC 6; HD 1; ML 11-12; #AT 3/2", {"Orc; ac 6; hd 1; attacks 3/2; morale 11"});
  expectClean("adnd", "Orc: AC 6; HD 1; Morale: Average (8-10)", {"Orc; ac 6; hd 1; morale 8"});
  // 8 or less is 72.2% on 2d6, and 13 or less 72% on 2d10.
  for (const auto& [printed, rating] : std::map<std::string, std::string>{{"5", "8"}, {"8", "13"}, {"12", "20"}})
    expectClean("adnd", "Orc: AC 6; HD 1; Save F1; ML " + printed, {"Orc; ac 6; hd 1; morale " + rating});
}

TEST(AdndBlocks, MayBeAList) {
  for (const char* list :
       {"Foes:\n- 2 Orcs: AC 6; HD 1\n- 1 Imp: AC 2; HD 2", "Foes:\n1. Orcs (2): AC 6; HD 1\n2. Imp: AC 2; HD 2",
        "Orcs (2): AC 6, HD 1, Imp: AC 2, HD 2"})
    expectClean("adnd", list, {"Orc 1; ac 6; hd 1", "Orc 2; ac 6; hd 1", "Imp; ac 2; hd 2"});
}

TEST(AdndBlocks, NameOneOfSeveral) {
  for (const auto& [several, one] :
       std::vector<std::pair<std::string, std::string>>{{"2 Dire Wolves", "Dire Wolf"},
                                                        {"Harpies (2)", "Harpy"},
                                                        {"Two zombies", "Zombie"},
                                                        {"LEECHES x2", "LEECH"},
                                                        {"Men-at-arms (2)", "Man-at-arms"},
                                                        {"Cyclops (2)", "Cyclops"},
                                                        {"Rats, Giant (2)", "Rat, Giant"}}) {
    expectClean("adnd", several + ": AC 6; hp 7 each", {one + " 1; ac 6; hp 7", one + " 2; ac 6; hp 7"});
  }
}

TEST(AdndBlocks, ReadACharacter) {
  expectClean("adnd", "Sister Ama: AC 4 (chain & shield); C3; hp 15; S 18/00, D 15, C 12, I 10; AL LG; weapon mace.",
              {"Sister Ama; ac 4; str 18/00; dex 15; class cleric 3; hp 15; weapon mace"});
}

TEST(AdndBlocks, TellLabelsFromTheirLookalikes) {
  expectClean("adnd", "Elmo, human male F4: AC 2; hp 41; S 17 I 10 D 16 C 15",
              {"Elmo, human male F4; ac 2; str 17; dex 16; class fighter 4; hp 41"});
  expectClean(
      "adnd", "Newt: AC 7; HD 2; MV (40'); Saves: D 12, W 13, P 14, B 15, S 16",
      {"Newt; ac 7; hd 2; save death 12; save wand 13; save petrification 14; save breath 15; save spell 16; mv 12"});
  expectClean("adnd", "Ogre\nFREQUENCY Common\nARMOR CLASS 5\nHIT DICE 4", {"Ogre; ac 5; hd 4"});
  EXPECT_EQ(paste("adnd", "Ogre\nARMOR CLASS: 5\nHIT DICE: 4 to 6\nTHAC0: 4 HD: 17\n5-6 HD: 15\nSIZE: L").creatures(),
            Strings{"Ogre; thac0 17; ac 5; hd 4; size large"});
}

TEST(AdndBlocks, ReadColumnsWithTabsOrSpaces) {
  const Strings bears{"Bear, Black; ac 7; hd 3+3; size medium; mv 12", "Bear, Cave; ac -1; hd 6+6; size huge; mv 9"};
  expectClean("adnd",
              "Bear\n\tBlack\tCave\nARMOR CLASS:\t7\t-1\nMOVEMENT:\t12, Sw 6\t9\nHIT DICE:\t3+3\t6+6\nSIZE:\tM (6')\tH",
              bears);
  expectClean("adnd", "Bear\nBlack Cave\nARMOR CLASS: 7 -1\nMOVEMENT: 12, Sw 6 9\nHIT DICE: 3 + 3 6+6\nSIZE: M (6') H",
              bears);
  EXPECT_EQ(paste("adnd", "Great Cat\nARMOR CLASS: 7 6\nMOVE: 12 15 9\nHIT DICE: 3 4").remarks(),
            (Strings{"ambiguous 1 0", "ambiguous 1 1", "ambiguous 3 0", "ambiguous 3 1"}));
}

TEST(AdndBlocks, TellTheUnitOfHitPointsFromTheirLabel) {
  expectClean("adnd", "Idol\nWax Tin\nARMOUR CLASS 7 [13] 4 [16]\nHIT DICE 50 hp 40 hp\nMOVE 6 9",
              {"Idol, Wax; ac 7; hp 50; mv 6", "Idol, Tin; ac 4; hp 40; mv 9"});
  expectClean("adnd", "Mite\nRed Grey\nARMOUR CLASS 9 5\nHIT DICE 1d6+1 hp 3\nMOVE 6 9",
              {"Mite, Red; ac 9; hd 1/2; hp 4; mv 6", "Mite, Grey; ac 5; hd 3; mv 9"});
  expectClean("adnd", "Ogre\nAC 5\nHD 4 hp 20", {"Ogre; ac 5; hd 4; hp 20"});
}

TEST(AdndBlocks, TakeNoCountFromARunningHead) {
  EXPECT_EQ(paste("adnd", "BEASTS | 185\nNEWT\nARMOUR CLASS 7\nHIT DICE 2").creatures(), Strings{"NEWT; ac 7; hd 2"});
}

TEST(AdndBlocks, MarkANameThatEndsASentence) {
  EXPECT_EQ(paste("adnd", "The steed has these figures: AC 4, HD 2.").warnings(),
            Strings{"Line 1, Figures: its name is guessed from a sentence."});
}

TEST(AdndBlocks, ReadOldSchoolEssentials) {
  expectClean("adnd", kEssentialsBlock,
              {"Cave Newt; thac0 18; ac 7; hd 2; hp 9; natural weapons claw (1d3), bite (1d6); attacks 3; save death "
               "12; save wand 13; save petrification 14; "
               "save breath 15; save spell 16; morale 11; mv 9"});
}

TEST(AdndBlocks, ReadAPageWithoutItsMarkdown) {
  EXPECT_EQ(paste("adnd",
                  "Contents\n1 Pond Newt\n2 King Newt\nPond Newt\nIt is wet.\nArmour Class 7 [12]\nHit Dice 1 (4hp)\n"
                  "Attacks 1 x bite\nTHAC0 By HD (19 [0])\nAttacks: It bites twice when cornered.\nKing Newt\nIt is "
                  "wetter.\nArmour Class\t4 [15]\nHit Dice\t3")
                .creatures(),
            (Strings{"Pond Newt; thac0 19; ac 7; hd 1; hp 4; attacks 1", "King Newt; ac 4; hd 3"}));
}

TEST(AdndBlocks, SayWhatIsInDoubt) {
  for (const auto& [text, warning] : std::vector<std::pair<const char*, const char*>>{
           {"Imp: AC 3/7; HD 2", "“AC 3/7” gives more than one value, and 3 is taken"},
           {"Imp: AC 3; HD 2-4", "“HD 2-4” gives more than one value, and 2 is taken"},
           {"Imp: AC 3; HD 1½", "“HD 1 1/2” gives more than one value, and 1 is taken"},
           {"Imp: AC 3; HD 2; SZ S to M", "small is taken"},
           {"Imp: AC 3; HD 2; MV Special", "“MV Special” is not understood"},
           {"Imp: AC 3; HD 2; hp 0", "Imp, hp: “0” is not from 1 to 100,000. It is kept as a note."},
           {"Imps (2-8): AC 3; HD 2", "Imp: their number is “2-8”, and one is taken"},
           {"Imps (3): AC 3; hp 4, 5", "their number is 3, but hit points are given for 2"},
           {"Imps: AC 3; hp 4, 5", "there are 2, going by their hit points"},
           {"Bog\nImp: AC 3; HD 2", "Line 1, Bog Imp: its name is read across a line break"},
           {"AC 3; HD 2; MV 9", "no name stands before this block"}}) {
    const Strings warnings = paste("adnd", text).warnings();
    ASSERT_EQ(warnings.size(), 1U) << text;
    EXPECT_TRUE(holds(warnings[0], warning));
  }
}

TEST(AdndStatLines, TakeFiguresAsTheyArePrinted) {
  expectClean("adnd", R"x(Ogre; size L (9'); mv 9"; THACO 17 [+2]; hd 4 + 1*)x",
              {"Ogre; thac0 17; hd 4+1; size large; mv 9"});
  expectClean("adnd", "Newt; mv 120’ (40’)\nEel; mv 3, Sw 12", {"Newt; mv 12", "Eel; mv 3"});
  EXPECT_ERROR(paste("adnd", "Ogre; ac 5 (3)"), "creature.ac");
  EXPECT_ERROR(paste("adnd", "Ogre; hd 2-5"), "creature.hd");
  EXPECT_ERROR(paste("adnd", "Ogre; mv -9\""), "creature.mv");
}

TEST(AdndBlocks, TakeNoHeadingIntoAName) {
  for (const char* heading : {"Foes", "Wandering Monsters", "The Old Mill", "Wave 2", "Second Encounter"}) {
    for (const char* block : {"Ogre: AC 5; HD 4+1", "Ogre, AC 5, HD 4+1", "Ogre\nAC 5\nHD 4+1"})
      EXPECT_EQ(paste("adnd", concat({heading, "\n", block})).creatures(), Strings{"Ogre; ac 5; hd 4+1"}) << heading;
  }
  EXPECT_EQ(paste("adnd", "Foes\nHill Giant: AC 3; HD 12").names(), "Hill Giant");
  EXPECT_EQ(paste("exertion", "Foes\nBog Brute\nLarge giant\nArmor Class 11\nHit Points 59").names(), "Bog Brute");
  EXPECT_EQ(paste("adnd", "Priests\nof Set (2): AC 5; HD 4").names(), "Priest of Set 1|Priest of Set 2");
}

TEST(AdndBlocks, ReadOnPastAFullStopBetweenRates) {
  for (const char* text : {"Spider: AC 6; MV 6. Wb 15; HD 2+2", "Spider; ac 6; mv 6. Wb 15; hd 2+2"})
    expectClean("adnd", text, {"Spider; ac 6; hd 2+2; mv 6"});
  expectClean("adnd", "Spider\nHairy Large\nARMOR CLASS: 8 7\nMOVEMENT: 6. Wb 15 12\nHIT DICE: 1 2",
              {"Spider, Hairy; ac 8; hd 1; mv 6", "Spider, Large; ac 7; hd 2; mv 12"});
  EXPECT_TRUE(holds(paste("adnd", "Spider: AC 6; MV 6. Odd; HD 2+2").warnings().at(0), "“Odd; HD 2+2” stands after"));
}

TEST(AdndBlocks, NameColumnsOfSeveralWordsOrWarn) {
  const std::string figures = "\nARMOR CLASS: 7 6\nHIT DICE: 3 6";
  expectClean("adnd", "Bear\nBlack Bear Great Cave Bear" + figures,
              {"Black Bear; ac 7; hd 3", "Great Cave Bear; ac 6; hd 6"});
  EXPECT_FALSE(paste("adnd", "Spider\nGiant Giant\nWater Trapdoor" + figures).warnings().empty());
}

TEST(HitDice, GiveTheAverageOfTheirD8sOnlyOnRequest) {
  const Json usual{{"usualHp", true}};
  for (const auto& [text, line] :
       std::vector<std::pair<const char*, const char*>>{{"Ogre; hd 4+1", "Ogre; hd 4+1; hp 19"},
                                                        {"Goblin, HD 1-1", "Goblin; hd 1-1; hp 3"},
                                                        {"Rat: AC 7; HD ½", "Rat; ac 7; hd 1/2; hp 2"},
                                                        {R"({"name": "Gnoll", "hd": 2})", "Gnoll; hd 2; hp 9"}}) {
    const Pasted pasted = paste("adnd", text, usual);
    EXPECT_EQ(pasted.creatures(), Strings{line});
    EXPECT_EQ(pasted.remarks(), Strings{"assumed 1 0"}) << text;
  }
  EXPECT_EQ(paste("adnd", "Ogre; hd 4+1; hp 30\nCook", usual).creatures(), (Strings{"Ogre; hd 4+1; hp 30", "Cook"}));
  expectClean("adnd", "Ogre; hd 4+1", {"Ogre; hd 4+1"});
}

}  // namespace
}  // namespace tussle::test
