#include <array>
#include <utility>

#include "import/reading.hpp"

namespace tussle::test {
namespace {

constexpr const char* kConvertedHound =
    "Hound CR 1\nXP 400\nN Medium animal\nDEFENSE\nAC 14, touch 12, flat-footed 12\nhp 13 (2d8+4)\nOFFENSE\n"
    "Melee bite +2 (1d6+1)\nSTATISTICS\nStr 13, Dex 15, Con 15, Int 2, Wis 12, Cha 6\n"
    "Base Atk +1; CMB +2; CMD 14 (18 vs. trip)";
constexpr const char* kHoundWithActions =
    "Hound\nLarge beast, unaligned\nArmor Class 13\nHit Points 45 (6d10 + 12)\nSTR DEX CON INT WIS CHA\n"
    "17 8 15 5 10 5\nChallenge 2 (450 XP)\nActions\n"
    "Bite. Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 12 (2d8 + 3) piercing damage.";
constexpr auto kHounds = std::to_array<std::pair<const char*, const char*>>({
    {"niche-d20", kConvertedHound},
    {"exertion", kHoundWithActions},
    {"adnd", "Hound\nFREQUENCY: Rare\nARMOR CLASS: 4\nHIT DICE: 6+6\nSIZE: L"},
    {"adnd", "Hound: AC 5; HD 4+1; hp 21; Dmg 1-10; SZ L"},
    {"cursebearer", "Hound\nStrength +3\nHP 17"},
});

/// Expects the parts of a paste to read as each does alone.
void expectAsAlone(std::string_view system, const Strings& parts, std::string_view gap) {
  Strings alone;
  for (const std::string& part : parts) {
    for (std::string& line : paste(system, part).creatures()) alone.push_back(std::move(line));
  }
  EXPECT_EQ(paste(system, join(parts, gap)).creatures(), alone) << system << ":\n" << join(parts, gap);
}

TEST(ALineAmongBlocks, ReadsAsItDoesAlone) {
  for (const auto& [system, block] : kHounds) {
    for (const char* line : {"2 Cultists, hp 7, AC 8, bab 1, dagger 1d4", "2 Sprouts, AC 9, hp 6, +3 to hit, 1d4+1",
                             "Hal, hp 7", "Hild, level 5 fighter, AC 4, hp 41, long sword"}) {
      for (const char* gap : {"\n", "\n\n"}) {
        expectAsAlone(system, {block, line}, gap);
        expectAsAlone(system, {line, block}, gap);
        expectAsAlone(system, {block, line, line, block}, gap);
      }
    }
    for (const char* line : {"3 goblins", "Hal, fighter 3", "Large Spider, hp 7", "Hal hp 7", "Cultist; hp 7"})
      expectAsAlone(system, {block, line, block}, "\n\n");
  }
}

TEST(ALineAmongBlocks, GetsAWarningIfItIsNotRead) {
  const std::string line = "\n\nthe big scary fire cultist, hp 7, AC 12";
  EXPECT_TRUE(holds(join(paste("niche-d20", kConvertedHound + line).warnings(), " "), "read as part of its block"));
  EXPECT_TRUE(holds(join(paste("exertion", kHoundWithActions + line).warnings(), " "), "cultist, hp 7"));
}

TEST(ABlocksActions, AreNoCreatures) {
  for (const char* action : {"\nWeb. It is held by a web (AC 10, hp 5).", "\n\nMace: +4 to hit, 1d6+2"})
    EXPECT_EQ(paste("exertion", concat({kHoundWithActions, action})).names(), "Hound") << action;
}

TEST(ABlocksActions, AreNotSaidToBeLeftOutWhole) {
  EXPECT_EQ(paste("exertion", kHoundWithActions).reply["remarks"].at(0)["text"],
            "“Actions” and what follows, to line 9, is left out, except for the attack.");
}

}  // namespace
}  // namespace tussle::test
