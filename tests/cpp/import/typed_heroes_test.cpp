#include <array>

#include "import/reading.hpp"

namespace tussle::test {
namespace {

constexpr std::array kSystems{"niche-d20", "adnd", "cursebearer", "exertion"};

void expectWarned(std::string_view system, std::string_view text, const std::string& line, const std::string& why) {
  const Pasted pasted = paste(system, text);
  EXPECT_EQ(pasted.creatures(), Strings{line}) << text;
  EXPECT_TRUE(holds(join(pasted.warnings(), " "), why)) << text;
}

TEST(ATypedClass, IsNeverPartOfTheName) {
  for (const char* system : kSystems) {
    for (const char* text :
         {"Hild, level 5 fighter, AC 4, hp 41", "Hild, dwarf fighter 4, AC 4, hp 41", "Hild (wizard 5), hp 18",
          "Hild, half-orc barbarian lvl 6", "Hild, level 2 witch, AC 9, hp 9, Dmg 1-4", "Hild, human paladin, hp 9",
          "Hild level 5 fighter hp 9", "Hild, lvl 3, hp 9", "Hild\nlevel 5 fighter\nhp 41\nlong sword"})
      EXPECT_EQ(paste(system, text).names(), "Hild") << system << ": " << text;
  }
}

TEST(ATypedClass, IsAStatOrElseANote) {
  expectClean("adnd", "Tor, elf fighter/mage 3/4, AC 3, hp 30", {"Tor; ac 3; class fighter 3 / mage 4; hp 30"});
  expectClean("exertion", "Brak, half-orc barbarian lvl 6", {"Brak; class barbarian 6"});
  EXPECT_EQ(paste("exertion", "Wren, level 5 thief").creatures(), Strings{"Wren; class thief 5"});
  expectWarned("niche-d20", "Hild, level 5 fighter, hp 41", "Hild; hp 41", "“bab 5”");
  EXPECT_EQ(paste("cursebearer", "Hild, level 5 fighter").notes(), Strings{"level 5 fighter"});
}

TEST(ATypedClass, NeedsNoCommaBeforeIt) {
  expectWarned("adnd", "Ilse mage 5 hp 16 ac 8 dagger, staff",
               "Ilse; ac 8; class mage 5; hp 16; weapon dagger; items staff", "taken for a class");
  expectWarned("exertion", "Pip wizard 5, hp 27", "Pip; class wizard 5; hp 27", "taken for a class");
  for (const char* system : kSystems) {
    for (const std::string name : {"Orc fighter 2", "Goblin Mage 1"}) {
      expectWarned(system, name + ", hp 9", name + "; hp 9", "put a comma before it");
      expectClean(system, name + "; hp 9", {name + "; hp 9"});
    }
    expectWarned(system, "Mirel, hexer 2, hp 9", "Mirel; hp 9", "“hexer 2” sets no stat");
    EXPECT_EQ(paste(system, "Mirel witch 2, hp 9").names(), "Mirel") << system;
  }
  expectWarned("exertion", "Mirel, witch 2", "Mirel; class witch 2", "not familiar");
}

TEST(ATypedClass, MayBeInitials) {
  expectClean("adnd", "Lia, F3/T4, hp 9", {"Lia; class fighter 3 / thief 4; hp 9"});
  expectClean("exertion", "Lia (Ftr3), hp 9", {"Lia; class fighter 3; hp 9"});
  for (const char* system : {"niche-d20", "cursebearer"}) expectWarned(system, "Lia, F3", "Lia", "“F3” sets no stat");
  for (const char* system : kSystems) expectWarned(system, "Lia F3, hp 9", "Lia F3; hp 9", "put a comma before it");
}

TEST(ATypedName, WarnsOfFiguresThatAreNotRead) {
  for (const char* system : kSystems) {
    for (const char* text : {"Orc +3, hp 5", "Orc sword 1d8, hp 5", "Hal (5/7)", "Orc, hp ~15", "Goblins 1-4"})
      EXPECT_TRUE(holds(join(paste(system, text).warnings(), " "), "figures in its name")) << system << ": " << text;
    for (const char* text : {"three wolves", "a dozen rats", "1d6 goblins, hp 4", "x3 goblins"})
      EXPECT_TRUE(holds(join(paste(system, text).warnings(), " "), "for one creature")) << system << ": " << text;
  }
  expectWarned("adnd", "Orc +3, AC 5, hp 9", "Orc +3; ac 5; hp 9", "figures in its name");
}

TEST(ATypedName, MayHaveANumberOrATag) {
  for (const char* system : kSystems) {
    for (const std::string name : {"Goblin 2", "Giant rat 3", "Henry V", "R2 D2", "IG-88", "Guard 2b", "Goblin #2",
                                   "Goblin (2)", "7-Headed Hydra", "Unit D4"}) {
      const Pasted pasted = paste(system, name + ", hp 9");
      EXPECT_EQ(pasted.names(), name) << system;
      EXPECT_EQ(pasted.warnings(), Strings{}) << system << ": " << name;
    }
  }
}

TEST(ATypedFigure, MayComeBeforeItsKey) {
  for (const char* system : kSystems) {
    for (const char* text : {"Hal 12hp", "Hal 12 hp"}) expectClean(system, text, {"Hal; hp 12"});
  }
  expectClean("adnd", "Ogre, 4+1 HD, 16 str, 2 attacks", {"Ogre; str 16; hd 4+1; attacks 2"});
  expectClean("adnd", "Ghoul 2HD AC6", {"Ghoul; ac 6; hd 2"});
  expectClean("adnd", "Goblin 2 AC 6 hp 4", {"Goblin 2; ac 6; hp 4"});
}

TEST(ATypedFigure, WarnsOfWhatItLeavesOut) {
  expectWarned("niche-d20", "Hal, Str 16 Dex 14 Con 12", "Hal; str 16; agi 14", "“Con 12” sets no stat");
  expectWarned("adnd", "Hal, AC 5 (3)", "Hal; ac 5", "more than one value");
  expectWarned("exertion", "Hal, AC 16/18, hp 44", "Hal; ac 16; hp 44", "more than one value");
  EXPECT_EQ(paste("cursebearer", "2 orcs, AC 6, hp 5").names(), "Orc 1|Orc 2");
}

TEST(ALineOfAttacks, ArmsTheCreatureAbove) {
  for (const char* system : kSystems) {
    for (const char* above : {"Hal\nHP 9\n", "Hal; hp 9\n", "Hal, hp 9\n\n", "Hal, hp 9, "}) {
      for (const char* label : {"Melee ", "Ranged: ", "Attack ", "Attacks: ", "Melee Attack: "}) {
        EXPECT_EQ(paste(system, concat({above, label, "bite 1d6"})).creatures(),
                  paste(system, "Hal, hp 9, bite 1d6").creatures())
            << system << ": " << above << label;
      }
    }
    EXPECT_EQ(paste(system, "Hal, hp 9\nAttack Dog\nWeapon Master, hp 9").names(), "Hal|Attack Dog|Weapon Master");
    expectWarned(system, "Hal, hp 9\nMelee: a nasty look", "Hal; hp 9", "“a nasty look”");
  }
  EXPECT_EQ(paste("niche-d20", "Hal\nHP 9\nAttacks: 2").creatures(), Strings{"Hal; hp 9; attacks 2"});
  expectClean("adnd", "Hound\nAC 5\nMelee bite 1d6\nHP 9\nRanged: sling",
              {"Hound; ac 5; hp 9; weapon sling; natural weapons bite (1d6)"});
  expectClean("exertion", "Hal, hp 9, attack +5 (1d8+3)", {"Hal; hp 9; attack bonus 5; damage 1d8+3"});
  expectWarned("adnd", "Melee bite 1d6", "\\Melee bite 1d6", "no creature stands above it");
  expectWarned("exertion", "Hal, longsword 1d8, longbow", "Hal; damage 1d8", "add an effect or edit its damage");
}

TEST(AHomeMadeMonster, IsOneCreature) {
  const std::string text =
      "Ash Hound\nLarge Beast\nHP 37\nDefense 15\nSanity 3\nBAB +4\nStr 18, Agi 12\n"
      "Melee bite +7 (1d8+4), 2 claws +5 (1d4+2)";
  expectWarned("niche-d20", text,
               "Ash Hound; bab 4; str 18; agi 12; size large; hp 37; items bite (1d8, natural), claws (1d4, natural)",
               "“Defense 15” sets no stat");
  EXPECT_EQ(paste("niche-d20", text + "\n2 cinder rats hp 5").names(), "Ash Hound|Cinder rat 1|Cinder rat 2");
  EXPECT_EQ(paste("niche-d20", "Hound\nSpeed 40 ft\nHP 9").names(), "Hound");
  EXPECT_EQ(
      paste("cursebearer",
            "Grave Stag\nStrength 3, Awareness 2\nSize Large\nAttacks: antlers 2d6 piercing, hooves 1d8 bludgeoning")
          .creatures(),
      Strings{"Grave Stag; strength 3; awareness 2; size large; unarmed 2d6"});
  EXPECT_EQ(paste("niche-d20", "Orc\nhp 5\nGuard 2\nstr 12\nhp 6\nGuard 3").names(), "Orc|Guard 2|Guard 3");
  EXPECT_EQ(paste("niche-d20", "Orc 1\nhp 5\nOrc 2\nac 3").names(), "Orc 1|Orc 2");
}

TEST(AHomeMadeMonster, MayGiveOnlySomeScores) {
  EXPECT_EQ(
      paste("niche-d20",
            "Ash Hound CR 3\nAC 15, touch 10, flat-footed 14\nhp 37\nFort +7, Ref +5\n"
            "Melee bite +8 (1d8+4)\nStr 18, Dex 12, Con 16\nBase Atk +4")
          .creatures(),
      Strings{"Ash Hound; bab 4; str 18; agi 12; physical 4; hp 37; items bite (1d8, natural); ac 5; endurance 16"});
}

TEST(ATypedSize, NeedsNoKey) {
  expectClean("cursebearer", "Grave Warden: Large, Strength +3, HP 17, holding maul (1d10)",
              {"Grave Warden; strength 3; size large; hp 17; holding maul (1d10)"});
  expectClean("adnd", "Ogre: Large, AC 5, HD 4, Dmg 1-10",
              {"Ogre; ac 5; hd 4; size large; natural weapons attack (1d10)"});
  expectWarned("exertion", "Spider, Huge, hp 30", "Spider; hp 30; size huge", "taken for its size");
}

TEST(ATypedWeapon, HasItsUsualDice) {
  expectClean("niche-d20", "Wren, hp 20, shortbow", {"Wren; hp 20; items shortbow (1d6, two-handed, ranged)"});
  expectClean("niche-d20", "Kel, hp 20, +1 long sword", {"Kel; hp 20; items long sword (+1, 1d8)"});
  expectClean("exertion", "Hild, str 17, greatsword", {"Hild; str 17; damage 2d6+3"});
  expectClean("exertion", "Hal, longsword, +5 to hit, 1d8+3", {"Hal; attack bonus 5; damage 1d8+3"});
  expectClean("adnd", "2 orcs with spears", {"Orc 1; weapon spear", "Orc 2; weapon spear"});
  expectClean("adnd", "Two orcs, hp 6 each, maces", {"Orc 1; hp 6; weapon mace", "Orc 2; hp 6; weapon mace"});
}

TEST(ATypedWeapon, TakesTheDiceAfterIt) {
  for (const char* text : {"Hal, sword (1d8)", "Hal, sword 1d8", "Hal, sword d8", "Hal, holding sword 1d8"})
    expectClean("cursebearer", text, {"Hal; holding sword (1d8)"});
  expectClean("cursebearer", "Hal, knife (1d4, intimate)", {"Hal; holding knife (1d4, intimate)"});
  expectClean("adnd", "Wolf, AC 7, HD 2, bite 2-5", {"Wolf; ac 7; hd 2; natural weapons bite (1d4+1)"});
}

TEST(ATypedWeapon, SaysWhatToTypeIfItsDiceAreNotKnown) {
  for (const char* system : {"niche-d20", "adnd", "exertion"})
    expectWarned(system, "Hal, hp 9, katana", "Hal; hp 9", "“katana 1d8”");
  expectWarned("cursebearer", "Hal, hp 9, sword", "Hal; hp 9; holding sword (1d6)", "“sword 1d8”");
  expectWarned("adnd", "Hal, mace", "Hal, mace", "taken for its name");
}

TEST(ATypedWeapon, IsNaturalIfItIsPartOfTheBody) {
  for (const std::string part : {"antlers", "fangs", "beak", "chill touch", "tail spike"}) {
    const std::string text = "Beast, " + part + " 2d6";
    expectClean("adnd", text, {"Beast; natural weapons " + part + " (2d6)"});
    expectClean("niche-d20", text, {"Beast; items " + part + " (2d6, natural)"});
    expectClean("cursebearer", text, {"Beast; unarmed 2d6"});
  }
  expectClean("cursebearer", "Hal, claw hammer 1d4", {"Hal; holding claw hammer (1d4)"});
  expectClean("adnd", "Owl, beak 1d6, 2 talons 1d4",
              {"Owl; natural weapons beak (1d6), talon (1d4), talon (1d4); attacks 3"});
  expectClean("adnd", "Stag: AC 7; HD 3; antlers 2d6", {"Stag; ac 7; hd 3; natural weapons antlers (2d6)"});
  expectClean("adnd", "Orc: AC 6; HD 1; Att 1 x axe (1d6)", {"Orc; ac 6; hd 1; weapon axe (1d6); attacks 1"});
}

TEST(ATypedWeapon, IsHeldWithAWarningIfItIsNotKnown) {
  expectWarned("cursebearer", "Hal, pitchfork 1d6", "Hal; holding pitchfork (1d6)", "a weapon in hand");
  expectClean("cursebearer", "Hal, holding pitchfork 1d6", {"Hal; holding pitchfork (1d6)"});
}

TEST(ATypedWeapon, MayHaveItsBonusAndItsDiceApart) {
  expectClean("exertion", "Bandit, hp 11, scimitar +3, 1d6+1", {"Bandit; hp 11; attack bonus 3; damage 1d6+1"});
}

TEST(SeveralTypedWeapons, AreAllKept) {
  for (const char* text :
       {"Pip, 3rd level halfling thief, AC 6, 14 hp, sling, dagger", "Pip, thief 3, AC 6, hp 14, sling and dagger",
        "Pip: AC 6; T3; hp 14; sling; dagger", "Pip, thief 3, AC 6, hp 14, weapons: sling, dagger",
        "Pip\nthief 3\nAC 6\nhp 14\nsling, dagger"}) {
    EXPECT_EQ(paste("adnd", text).creatures(), Strings{"Pip; ac 6; class thief 3; hp 14; weapon sling; items dagger"})
        << text;
  }
  expectClean("niche-d20", "Pip, hp 9, sling and dagger",
              {"Pip; hp 9; items sling (1d4, ranged), dagger (1d4, fastened, light)"});
  expectClean("cursebearer", "Pip, sling 1d4 and axe 1d8", {"Pip; holding sling (1d4), axe (1d8)"});
  expectWarned("exertion", "Orc, axe +5 (1d12+3), javelin +5 (1d6+3)", "Orc; attack bonus 5; damage 1d12+3", "javelin");
  expectWarned("adnd", "Tor, hp 9, mace and shield", "Tor; hp 9; weapon mace", "“shield small”");
}

TEST(ATypedAc, IsConvertedIfItIsAscending) {
  expectWarned("adnd", "Orc, AC 14, HD 1, spear", "Orc; ac 6; hd 1; weapon spear", "ascending");
}

TEST(AStatLine, TakesNothingWithoutItsKey) {
  for (const char* system : kSystems)
    EXPECT_EQ(paste(system, "Hal; hp 9; level 5 fighter; mace; large").creatures(), Strings{"Hal; hp 9"}) << system;
}

}  // namespace
}  // namespace tussle::test
