#include "import/reading.hpp"

namespace tussle::test {
namespace {

// Fortitude +7 less Constitution's +3 is a base save of 4. The club's +7 is BAB 3, Strength 5 and size -1.
constexpr const char* kBrute =
    "Mire Brute; bab 3; str 20; agi 12; size large; physical 4; hp 34; items club (2d8+2), claws (1d4-3, natural, to "
    "hit -5); "
    "acrobatics 2; ac 6; natural armor 6; speed 30; endurance 17; focus 10; hd 4; feats improved-sunder; initiative 1";

TEST(ConvertedBlocks, ReadPathfinderAcrossItsSections) {
  const std::string block = R"x(Mire Brute CR 3
XP 800
CE Large humanoid (giant)
Init +1; Senses darkvision 60 ft.
Defense
AC 16, touch 10, flat-footed 15 (+1 Dex, +6 natural, -1 size)
hp 34 (4d8+16)
Fort +7, Ref +2, Will +1
Offense
Speed 30 ft.
Melee club +7 (2d8+7/19-20), 2 claws +2 (1d4+2 plus grab)
Tactics
Base Statistics Without rage, it has AC 18; hp 26; Str 16, Con 13.
Statistics
Str 20, Dex 12, Con 17, Int 6, Wis 10, Cha 7
Base Atk +3; CMB +9; CMD 20
Feats Improved Sunder, Toughness
Skills Acrobatics +2, Climb +7
)x";
  const Pasted pasted = paste("niche-d20", join({block, block}, "\n"));
  EXPECT_EQ(pasted.creatures(), (Strings{kBrute, kBrute}));
  EXPECT_TRUE(holds(pasted.warnings().at(0), "Mire Brute: it is converted"));
}

TEST(ConvertedBlocks, ReadAnAdventuresBlockOnOneLine) {
  const Json brute = paste("niche-d20",
                           "Brute: CR 3; Large giant; HD 4d8+8; hp 26; AC 16, touch 8, flat-footed 16; Base Atk +3; "
                           "Atk +7 melee (2d8+5, maul); Full Atk +7 melee (2d8+5, maul); Str 20, Dex 8, Con 15, Int 6, "
                           "Wis 10, Cha 7.")
                         .reply["creatures"]
                         .at(0);
  // Base attack 3, Strength 5 and -1 for size make the 7, and Strength the 5.
  EXPECT_EQ(brute["stats"]["size"], "large");
  EXPECT_EQ(brute["stats"]["items"], Json::parse(R"([{"name": "maul", "damage": "2d8"}])"));
  EXPECT_EQ(brute["stats"]["bab"], 3);
}

TEST(ConvertedBlocks, ReadTheColumnsOfTheThirdEditionAsCells) {
  const Strings boars{"Boar, Young; bab 1; size small; hp 9; ac 3; hd 2",
                      "Boar, Old; bab 3; size large; hp 42; ac 5; hd 5"};
  const std::vector<Strings> rows{{"", "Young", "Old"},
                                  {"", "Small Animal", "Large Animal"},
                                  {"Hit Dice:", "2d8 (9 hp)", "5d8+20 (42 hp)"},
                                  {"Armor Class:", "13, touch 12, flat-footed 12", "15, touch 10, flat-footed 14"},
                                  {"Base Attack/Grapple:", "+1/-2", "+3/+13"}};
  std::string cells = "Boar";
  for (const Strings& row : rows) cells += "\n" + join(row, "\t");
  EXPECT_EQ(paste("niche-d20", cells).creatures(), boars);
  EXPECT_EQ(
      paste("niche-d20", "Boar\nSize/Type:\tLarge Animal\nHit Dice:\t5d8 (22 hp)\nArmor Class:\t15, flat-footed 14")
          .creatures(),
      Strings{"Boar; size large; hp 22; ac 5; hd 5"});
}

TEST(ConvertedBlocks, AreNotWhatIsTypedInThisGamesOwnTerms) {
  EXPECT_EQ(paste("niche-d20", "Hal\nAC: 4\nHP: 20").creatures(), Strings{"Hal; hp 20; ac 4"});
}

TEST(ConvertedBlocks, TakeHitDiceAloneAtTheirAverage) {
  const Pasted pasted = paste("niche-d20", "Boar\nHit Dice: 5d8+20\nArmor Class: 15, flat-footed 14");
  EXPECT_TRUE(holds(pasted.creatures().at(0), "hp 42"));
}

TEST(AConvertedBlock, KeepsItsRangedAttacks) {
  const auto scout = [](std::string_view attacks) {
    return paste("niche-d20", concat({"Scout\nAC 13, flat-footed 10\nhp 6\n", attacks,
                                      "\nSpells Prepared (CL 1st), light (DC 11)\nStr 12, Dex 16\nBase Atk +1"}));
  };
  const auto armedWith = [](std::string_view items) {
    return Strings{concat({"Scout; bab 1; str 12; agi 16; hp 6; items ", items, "; ac 3"})};
  };
  // Base attack and Agility give +4, and Strength adds 1 to any damage.
  EXPECT_EQ(scout("Ranged mwk longbow +5 (1d8+1/x3)").creatures(), armedWith("longbow (1d8, ranged, to hit 1)"));
  for (const char* attacks :
       {"Melee club +2 (1d6+1)\nRanged sling +4 (1d4+1)", "Attack: Club +2 melee (1d6+1) or sling +4 ranged (1d4+1)"}) {
    EXPECT_EQ(scout(attacks).creatures(), armedWith("club (1d6), sling (1d4, fastened, ranged)")) << attacks;
    EXPECT_EQ(scout(attacks).notes(), Strings{}) << attacks;
  }
  const Pasted netter = scout("Melee club +2 (1d6+1)\nRanged net +4 touch (entangle)");
  EXPECT_EQ(netter.notes(), Strings{"net +4 touch (entangle)"});
  EXPECT_TRUE(holds(join(netter.warnings(), " "), "“net +4 touch (entangle)” has no dice"));
}

}  // namespace
}  // namespace tussle::test
