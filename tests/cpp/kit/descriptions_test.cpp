// How an entry of the table's own is described: as an action, and on its shelf.
#include "kit/kit.hpp"
#include "support/client.hpp"

namespace tussle::test::kit {
namespace {

Json actionOf(const std::string& line, const char* shelf = "effects", const char* game = "adnd") {
  return Client()("maneuvers", {{"system", game}, {"library", {{shelf, Json::array({line})}}}}).back();
}

Json summaryOf(const std::string& line) {
  const Json library{{"effects", Json::array({line})}};
  return Client()("shelf", {{"system", "adnd"}, {"shelf", "effects"}, {"library", library}}).at(0).at("summary");
}

TEST(Description, OfAnEffectGivesItsSaveAndItsResults) {
  const std::map<std::string, std::string> captions{
      {"save breath; damage 6d6; half", "Save: Breath · 6d6 damage, or half"},
      {"save breath; difficulty 2; damage 1d4+1", "Save: Breath (2) · 1d4+1 damage"},
      {"heal 1d8", "heals 1d8"},
      {"condition Blessed; grants 1; rounds 6", "Blessed, +1, 6 rounds"},
      {"damage 3; condition Hexed; grants -2; rounds 1", "3 damage · Hexed, −2, 1 round"}};
  for (const auto& [fields, caption] : captions) {
    EXPECT_EQ(actionOf("Mine; " + fields)["caption"], caption);
    EXPECT_EQ(summaryOf("Mine; " + fields), caption);
  }
  EXPECT_EQ(summaryOf("Mine; text Boo."), "Left to the table");
}

TEST(Description, OfAManeuverSaysWhetherItHasItsModelsResultOrOnlyItsRoll) {
  EXPECT_EQ(actionOf("Mine; like disarm; bonus -1", "maneuvers")["caption"], "Like Disarm · −1");
  EXPECT_EQ(actionOf("Mine; like disarm; bonus 2; damage 1d4", "maneuvers")["caption"],
            "Rolled like Disarm · +2 · 1d4 damage");
}

TEST(Description, NamesTheUsersOnTheShelfAndInTheExampleButNotInTheCaption) {
  const std::string cure = "Cure; heal 1d8; of Bede, Hild; text By touch.";
  EXPECT_EQ(summaryOf(cure), "heals 1d8 · of Bede, Hild");
  Json action = actionOf(cure);
  EXPECT_EQ(action["caption"], "heals 1d8");
  EXPECT_EQ(action["help"], "By touch.");
  EXPECT_TRUE(action["example"]["actor"][0].get<std::string>().starts_with("Bede;"));
}

TEST(Description, HasTheRuleAndTheOptionsOfASaveOnlyIfThereIsOne) {
  struct Saved {
    const char* game;
    std::string save;
    const char* rule;
    bool hasOptions;
  };
  for (const auto& [game, save, rule, hasOptions] :
       {Saved{"niche-d20", "agi", "N-GAME-3", false}, Saved{"adnd", "spell", "T-GAME-26", false},
        Saved{"cursebearer", "will", "P-GAME-2", true}, Saved{"exertion", "dex", "E-GAME-7", true}}) {
    SCOPED_TRACE(game);
    Json resisted = actionOf("Mine; damage 3; save " + save, "effects", game);
    EXPECT_EQ(resisted["rule"], rule);
    EXPECT_EQ(!resisted["options"].empty(), hasOptions);
    Json sure = actionOf("Mine; damage 3", "effects", game);
    EXPECT_FALSE(sure.contains("rule"));
    EXPECT_TRUE(sure["options"].empty());
  }
}

}  // namespace
}  // namespace tussle::test::kit
