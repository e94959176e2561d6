#include <tuple>

#include "import/reading.hpp"

namespace tussle::test {
namespace {

TEST(HitPointsLeft, GiveTheMaximumAndTheDamageTaken) {
  for (const std::string system : {"niche-d20", "adnd", "cursebearer", "exertion"}) {
    const std::string hal = system == "cursebearer" ? "Hal; hp 7; damage taken 2" : "Hal; hp 7; wounds 2";
    for (const char* text : {"Hal, hp 5/7", "Hal; hp 5/7", "Hal HP: 5 / 7", "Hal, 5/7 hp", "Hal, hp 5 of 7",
                             "Hal, hp 5 (max 7)", "Hal\nHP 5/7"})
      EXPECT_EQ(paste(system, text).creatures(), Strings{hal}) << system << ": " << text;
    expectClean(system, "Hal, hp 7/7", {"Hal; hp 7"});
  }
  expectClean("adnd", "Hal, hp −2/7", {"Hal; hp 7; wounds 9"});
}

TEST(HitPointsLeft, AreReadInBlocks) {
  expectClean("adnd", "Ogre: AC 5; HD 4+1; hp 12/19", {"Ogre; ac 5; hd 4+1; hp 19; wounds 7"});
  EXPECT_EQ(paste("exertion", "Ogre\nArmor Class 11\nHit Points 30/59 (7d10 + 21)").creatures(),
            Strings{"Ogre; ac 11; hp 59; wounds 29"});
  EXPECT_EQ(paste("niche-d20", "Orc\nAC 13, flat-footed 13\nhp 4/6 (1d10+1)").creatures(),
            Strings{"Orc; hp 6; ac 3; hd 1; wounds 2"});
}

TEST(HitPointsLeft, AreWarnedOfIfTheyMayBeSomethingElse) {
  for (const auto& [text, creatures, reading] : std::vector<std::tuple<std::string, Strings, std::string>>{
           {"Hal, hp 7/5", {"Hal; hp 7; wounds 2"}, "7 hit points, with 5 left"},
           {"Orcs, hp 5/7", {"Orcs; hp 7; wounds 2"}, "7 hit points, with 5 left"},
           {"Hal, hp 5/7, wounds 1", {"Hal; hp 7; wounds 1"}, "7 hit points."},
           {"Hal, AC 5, hp 900/1,500", {"Hal; ac 5; hp 900"}, "more than one value"},
           {"2 orcs, hp 5/7", {"Orc 1; hp 5", "Orc 2; hp 7"}, "one figure for each"}}) {
    const Pasted pasted = paste("adnd", text);
    EXPECT_EQ(pasted.creatures(), creatures) << text;
    EXPECT_TRUE(holds(join(pasted.warnings(), " "), reading)) << text;
  }
  expectClean("adnd", "3 orcs, hp 5/7/4", {"Orc 1; hp 5", "Orc 2; hp 7", "Orc 3; hp 4"});
}

}  // namespace
}  // namespace tussle::test
