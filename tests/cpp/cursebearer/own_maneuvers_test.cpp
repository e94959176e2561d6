// Maneuvers that a table makes up, and keeps in the fight's library.
#include "cursebearer/cursebearer.hpp"
#include "support/client.hpp"

namespace tussle::test::cursebearer {
namespace {

constexpr const char* kSand = "Pocket Sand; prowess intellect; defense vigor; effect blind";

Json shelfOf(const Json& entry) { return Json::object({{"maneuvers", Json::array({entry})}}); }

/// A fight of Ann against Bob, with a library.
class Workshop {
 public:
  explicit Workshop(const char* bob = "Bob")
      : fight(
            Client().start("fight", {{"system", kSystem}, {"creatures", Ids{"Ann; intellect 1", bob}}, {"seed", 0}})) {}

  Json put(const Json& entry) { return fight("editLibrary", {{"edit", {{"put", shelfOf(entry)}}}}); }

  /// Ann acts against Bob with exactly these dice, and every choice takes its default.
  Played act(const std::string& maneuver, const Dice& dice, const Answers& options = {}) {
    const Json command{{"maneuver", maneuver}, {"actor", "Ann"}, {"target", "Bob"}, {"options", toJson(options)}};
    Json step = fight("act", {{"command", command}, {"dice", "ask"}, {"routine", "default"}});
    for (const Answer& die : dice) step = fight("answer", {{"answer", toJson(die)}});
    Played played;
    if (step["status"] == "refused") {
      played.refusal = {step["reason"].get<std::string>(), step["rule"].get<std::string>()};
      return played;
    }
    EXPECT_EQ(step["status"], "done") << step;
    step["result"].erase("allowed");
    step["result"].erase("summary");
    fromJson(step["result"], static_cast<Report&>(played), "result");
    return played;
  }

  Names conditionsOfBob() {
    const Json view = fight("view");
    Names ids;
    for (const Json& condition : view["creatures"][1]["conditions"]) ids.insert(condition["id"].get<std::string>());
    return ids;
  }

  /// Null if the picker has none.
  Json offerOf(const char* maneuver) {
    for (const Json& offer : fight("actions")) {
      if (offer["maneuver"] == maneuver) return offer;
    }
    return {};
  }

  Client fight;
};

Json checked(const Json& entry) { return Client()("readLibrary", {{"system", kSystem}, {"library", shelfOf(entry)}}); }

std::string errorIn(const Json& entry) {
  try {
    return "accepted as " + checked(entry).dump();
  } catch (const Failure& failure) {
    return failure.what();
  }
}

TEST(OwnManeuvers, GP_1_OneIsPlayedByItsPairEffectAndType) {
  Workshop table("Bob; vigor 2");
  table.put(std::string(kSand) + "; type debility; upkeep trap; text Grit, from a pocket.");
  const Played played = table.act("pocket-sand", {9, 5});
  EXPECT_EQ(played.headline.text, "Pocket Sand: Ann blinds Bob (10 against 7).");
  EXPECT_EQ(labelsOf(played), (Ids{"Intellect", "Vigor"}));
  EXPECT_TRUE(has(played.said("upkeep"), "A trap maintains it"));
  EXPECT_EQ(played.said("text"), "Pocket Sand: Grit, from a pocket.");
  EXPECT_EQ(table.conditionsOfBob(), Names{"blinded"});
  EXPECT_NE(table.act("Pocket Sand", {9, 5}, {{"type", "hindrance"}}).said("hindrance"), "");
}

TEST(OwnManeuvers, OneIsInThePickerWithItsOddsUntilItIsUndone) {
  Workshop table;
  table.put(kSand);
  const Json offer = table.offerOf("pocket-sand");
  EXPECT_EQ(offer["caption"], "Intellect against Vigor");
  EXPECT_NEAR(offer["chance"].get<double>(), 210.0 / 383, kExact);
  EXPECT_EQ(table.fight("fightShelf", {{"shelf", "maneuvers"}})[0]["summary"],
            "Intellect against Vigor · Blind · Hindrance");
  table.fight("undo");
  EXPECT_TRUE(table.offerOf("pocket-sand").is_null());
}

TEST(OwnManeuvers, AnAttemptTakesOneFromItsOwnLibrary) {
  const Json attempt{{"system", kSystem},
                     {"maneuver", "Pocket Sand"},
                     {"actor", "Ann; intellect 1"},
                     {"target", "Bob"},
                     {"library", shelfOf(kSand)}};
  EXPECT_NEAR(Client()("odds", {{"attempt", attempt}})["success"].get<double>(), 210.0 / 383, kExact);
}

TEST(OwnManeuvers, ALineAsPeopleTypeItIsTheSameAsAnObject) {
  const Json object{{"name", "Trip"},
                    {"prowess", Ids{"strength", "awareness"}},
                    {"defense", Ids{"reflex", "vigor"}},
                    {"effect", "floor"}};
  EXPECT_EQ(checked(object)["maneuvers"][0], object);
  EXPECT_EQ(checked("Trip; prowess strength, awareness; defense reflex, vigor; effect floor"), checked(object));
  EXPECT_EQ(checked(" Trip ;Test: STR / Awareness / str; VS Reflex/Vigour; Effect = Knock down;"), checked(object));
}

TEST(OwnManeuvers, GP_6_ADebilityWithoutUpkeepIsRefusedAndTheLibraryStaysAsItWas) {
  const std::string line = std::string(kSand) + "; type debility";
  EXPECT_TRUE(has(errorIn(line), "a Debility needs upkeep: a trap, Focus Magic or a Grapple."));
  EXPECT_TRUE(has(errorIn(line + "; upkeep none"), "a Debility needs upkeep"));
  Workshop table;
  table.put(kSand);
  const Json before = table.fight("library");
  EXPECT_THROW(table.put(line), Failure);
  EXPECT_EQ(table.fight("library"), before);
}

TEST(OwnManeuvers, WhatDoesNotFitTheGrammarIsRefusedWithTheReason) {
  const std::map<std::string, std::string> reasons{
      {"prowess luck; defense will; effect daze", "“luck”"},
      {"prowess will; defense will; effect daze", "“will”"},
      {"prowess strength; defense presence; effect daze", "“presence”"},
      {"defense will; effect daze", "prowess"},
      {"prowess strength; defense none; effect daze", "missing"},
      {"prowess strength; defense will", "effect"},
      {"prowess strength; defense will; effect explode", "“explode”"},
      {"prowess strength; defense will; effect daze; upkeep trap", "only a Debility has upkeep"},
      {"prowess strength; defense will; effect lure; type hindrance", "happens once"},
      {"prowess strength; defense will; effect defy; type hindrance", "is Broken as a Debility is"},
      {"prowess strength; defense will; effect daze; on legs", "needs none"},
      {"prowess strength; defense will; effect find the gap; on legs", "can be on armor or mental"},
  };
  for (const auto& [traits, reason] : reasons) {
    const std::string error = errorIn("Stunt; " + traits);
    EXPECT_TRUE(has(error, reason));
    EXPECT_FALSE(error.starts_with("accepted")) << error;
  }
  EXPECT_TRUE(has(errorIn("Stunt; prowess strength; defense will; effect shove; type opportunity"), "accepted"));
}

TEST(OwnManeuvers, ANameThatTheGameUsesLeavesTheGamesActionAlone) {
  Workshop table;
  table.put("Daze; prowess presence; defense will; effect blind");
  table.put("Attack; prowess attunement; defense will; effect daze");
  EXPECT_EQ(labelsOf(table.act("daze", {5, 9})), (Ids{"Strength", "Reflex"}));
  EXPECT_EQ(labelsOf(table.act("own-daze", {5, 9})), (Ids{"Presence", "Will"}));
  table.act("set-effect", {}, {{"effect", "find-the-gap"}});
  EXPECT_EQ(labelsOf(table.act("use-opportunity", {5, 9}, {{"action", "own-attack"}})), (Ids{"Attunement", "Will"}));
}

TEST(OwnManeuvers, GP_3_AnEffectDoesNotStackWithTheSameOneFromAnotherManeuver) {
  Workshop table;
  table.put(kSand);
  table.act("blind", {9, 5});
  EXPECT_NE(table.act("pocket-sand", {9, 5}).said("replaced"), "");
}

TEST(OwnManeuvers, GP_7_OneCanNameItsSubjectAndNature) {
  Workshop table;
  table.put("Jeer; prowess presence; defense reflex; effect disadvantage; on attacks; nature mental");
  table.act("defy", {9, 5});
  const Played played = table.act("jeer", {9, 5});
  EXPECT_EQ(played.said("effect"), "Bob has Disadvantage on attacks.");
  EXPECT_EQ(played.said("held-hindrance"), "This Hindrance lasts until the Defy is broken.");
}

TEST(OwnManeuvers, P_EFF_4_GP_1_OneCanMoveTheTargetAndLeavesNothingToRecoverFrom) {
  Workshop table("Bob; size huge");
  table.put("Gust; prowess attunement; defense vigor; effect move");
  const Played played = table.act("gust", {9, 5, 2, 4}, {{"distance", "far"}, {"fall", "reach"}});
  EXPECT_EQ(played.headline.text, "Gust: Ann moves Bob to Far range (9 against 5).");
  EXPECT_TRUE(has(played.said("fall"), "takes all 4 damage"));
  EXPECT_EQ(table.conditionsOfBob(), Names{});
}

TEST(OwnManeuvers, P_EFF_5_GP_15_OneCanTurnTheTargetsAttackOnItWithNoDiceForDegrees) {
  Workshop table("Bob; holding axe (1d10+1); armor 2; hp 9");
  table.put("Deflect; prowess awareness; defense reflex; effect redirect");
  EXPECT_EQ(table.act("deflect", {19, 5, 10}).headline.text,
            "Deflect: Ann turns Bob's own attack against it, for 9 damage (19 against 5, 1 Degree).");
  EXPECT_EQ(table.conditionsOfBob(), Names{"fallen"});
  table.fight("undo");
  table.act("grapple", {9, 5});
  EXPECT_TRUE(has(table.act("deflect", {9, 5}, {{"weapon", "axe"}}).headline.text, "for 1 damage"));
}

TEST(OwnManeuvers, P_CORE_2_AnEffectThatOnlyItsTextTellsIsKeptByItsName) {
  Workshop table;
  table.put("Hex; prowess attunement; defense will; effect other");
  table.put("Jinx; prowess attunement; defense will; effect other");
  EXPECT_EQ(table.act("hex", {9, 5}).headline.text, "Ann's Hex works on Bob (9 against 5).");
  EXPECT_EQ(table.act("jinx", {9, 5}).said("replaced"), "");
  EXPECT_EQ(table.conditionsOfBob(), Names{"afflicted"});
}

TEST(OwnManeuvers, TheyAreSavedWithTheFightAndTheirEffectsOutlastThem) {
  Workshop table;
  table.put(kSand);
  table.act("pocket-sand", {9, 5});
  table.fight = Client().start("open", {{"saved", table.fight("save")}});
  EXPECT_EQ(table.fight("library"), checked(kSand));
  EXPECT_TRUE(table.act("pocket-sand", {9, 5}).success);

  table.fight("editLibrary", {{"edit", {{"remove", shelfOf("Pocket Sand")}}}});
  EXPECT_THROW(table.act("pocket-sand", {}), Failure);
  EXPECT_EQ(table.conditionsOfBob(), Names{"blinded"});
}

}  // namespace
}  // namespace tussle::test::cursebearer
