// Conditions that come from effects and from the table's word: several at once, and the same one twice.
#include "kit/kit.hpp"

namespace tussle::test::kit {
namespace {

/// In exertion, where a duration drops by 1 as its user's turn starts.
Brawl hexers() {
  return trio("exertion",
              effects({"Long; free; condition Hexed; rounds 5; grants -1", "Short; free; condition hexed; rounds 2",
                       "Sharp; free; condition Hexed; rounds 2; grants -3", "Endless; free; condition Hexed",
                       "Bless; free; condition Blessed; grants +4", "Mark; free; condition Marked",
                       "Scare; free; condition frightened; rounds 1"}));
}

/// Ann uses them on Bob.
Brawl hexed(const std::vector<std::string>& used) {
  Brawl brawl = hexers();
  for (const std::string& effect : used) brawl.act({effect, "Ann", "Bob"});
  return brawl;
}

/// What Bob's attack has beyond his proficiency bonus of +2.
int grantedToBob(Brawl brawl) {
  brawl.turnOf("Bob");
  return brawl.act({"attack", "Bob", "Cy"}, {1}).bonus(0) - 2;
}

TEST(Influences, OfTheSameConditionTwiceTheLongerStays) {
  EXPECT_EQ(hexed({"long", "short"})["Bob"].rounds.at("hexed"), 5);
  EXPECT_EQ(hexed({"short", "long"})["Bob"].rounds.at("hexed"), 5);
  for (const Brawl& brawl : {hexed({"endless", "long"}), hexed({"long", "endless"})}) {
    EXPECT_TRUE(brawl["Bob"].is("hexed"));
    EXPECT_TRUE(brawl["Bob"].rounds.empty());
  }
}

TEST(Influences, AShorterOneChangesTheBonusOnlyIfItHasOne) {
  EXPECT_EQ(grantedToBob(hexed({"long", "short"})), -1);
  EXPECT_EQ(grantedToBob(hexed({"long", "sharp"})), -3);
}

TEST(Influences, EachConditionAddsItsOwnBonus) {
  EXPECT_EQ(grantedToBob(hexed({"mark", "long", "bless"})), 4 - 1);
  Brawl brawl = hexed({"mark", "long", "bless"});
  brawl.act({"set-condition", "Bob", "", {{"condition", "Hexed"}, {"on", "no"}}});
  EXPECT_EQ(brawl["Bob"].conditions, (std::set<std::string>{"blessed", "marked"}));
  EXPECT_EQ(grantedToBob(brawl), 4);
}

TEST(Influences, OneIsSaidToWearOffOnlyIfTheCreatureIsRidOfIt) {
  EXPECT_EQ(hexed({"scare"}).turnOf("Ann").said("wears-off"), "Bob is no longer frightened.");

  Brawl twice = hexed({"scare"});
  twice.act({"set-condition", "Bob", "", {{"condition", "frightened"}}});
  EXPECT_EQ(twice.turnOf("Ann").said("wears-off"), "");
  EXPECT_TRUE(twice["Bob"].is("frightened"));
}

TEST(Influences, ACreatureHasAHundredAtMost) {
  Brawl brawl = trio("adnd");
  const auto mark = [&](int number) {
    brawl.act({"set-condition", "Bob", "", {{"condition", "Mark " + std::to_string(number)}}});
  };
  for (int number = 1; number <= 100; ++number) mark(number);
  EXPECT_TRUE(errorOf([&] { mark(101); }).ends_with("Bob may have at most 100 conditions."));
  EXPECT_EQ(errorOf([&] { mark(100); }), "no error");
}

TEST(SetCondition, CitesTheRuleOfAGamesOwnCondition) {
  const std::map<std::string, std::string> prone{
      {"niche-d20", "N-GAME-25"}, {"adnd", "T-GAME-8"}, {"cursebearer", "P-SHOVE-4"}, {"exertion", "E-GAME-23"}};
  for (const auto& [game, rule] : prone) {
    Brawl brawl = trio(game);
    EXPECT_EQ(brawl.act({"set-condition", "Bob", "", {{"condition", "prone"}}}).headline.rule, rule);
    EXPECT_EQ(brawl.act({"set-condition", "Bob", "", {{"condition", "Marked"}}}).headline.rule, "");
  }
}

}  // namespace
}  // namespace tussle::test::kit
