// One list of fields as JSON and as a schema, and the session that is called with JSON.
#include "base/json.hpp"

#include <gtest/gtest.h>

#include "base/schema.hpp"
#include "core/failures.hpp"
#include "dice/generator.hpp"
#include "game/combatant.hpp"
#include "support/client.hpp"

namespace tussle::test {
namespace {

struct Sample {
  std::string name;
  Stat<int> legs{2};
  std::optional<Side> side;
  bool flag = false;
  std::vector<int> counts;
  std::map<std::string, int> byName;

  void fields(Fields& field) {
    field.required("name", name);

    field({.key = "legs", .min = 0, .max = 8}, legs);
    field("side", side);
    field("flag", flag);
    field({.key = "counts", .min = 1}, counts);
    field("byName", byName);
  }
};

std::string passed(std::string_view text, Blanks blanks = Blanks::Omit) {
  Sample sample;
  fromJson(parseJson(text, "input"), sample, "input");
  return jsonText(toJson(sample, blanks));
}

TEST(Fields, WriteOnlyWhatWasStated) {
  EXPECT_EQ(passed(R"({"name": "", "side": null, "flag": false})"), R"({"name":""})");
  EXPECT_EQ(passed(R"({"name": "a", "legs": 2})"), R"({"legs":2,"name":"a"})");
  EXPECT_EQ(passed(R"({"name": "a"})", Blanks::Keep), R"({"byName":{},"counts":[],"flag":false,"name":"a"})");
}

TEST(Fields, TakeTypedTextAndOneItemForAList) {
  EXPECT_EQ(
      passed(
          R"({"name": "a", "legs": "+4", "side": "Enemy", "flag": "Yes", "counts": 3.0, "byName": {"x": 1, "y": null}})"),
      R"({"byName":{"x":1},"counts":[3],"flag":true,"legs":4,"name":"a","side":"foe"})");
}

TEST(Fields, NameThePlaceAndTheCauseOfAnError) {
  EXPECT_ERROR(passed("[]"), "bad-value | input | input: a list is not an object.");
  EXPECT_ERROR(passed("{}"), "missing-field | input.name");
  EXPECT_ERROR(passed(R"({"name": 1})"), "input.name | input, name: “1” is not text.");
  EXPECT_ERROR(passed(R"({"name": "a", "leg": 1})"),
               "unknown-field | input.leg | input: “leg” is not known. Use name, legs,");
  EXPECT_ERROR(passed(R"({"name": "a", "legs": 1e300})"), "out-of-range | input.legs");
  EXPECT_ERROR(passed(R"({"name": "a", "legs": true})"), "is not a whole number");
  EXPECT_ERROR(passed(R"({"name": "a", "counts": [1, 0]})"), "out-of-range | input.counts.1 | input, counts no. 2");
  EXPECT_ERROR(passed(R"({"name": "a", "side": {}})"), "an object is not a word");
  EXPECT_ERROR(passed(R"({"name": "a", "byName": {"x": "y"}})"), "bad-value | input.byName.x");
}

TEST(Schema, TellsKindsDefaultsAndGroupsFromTheMembers) {
  static constexpr auto kRows =
      schemaOf<Sample>(row<&Sample::name>({"name"}), Heading{"Body"}, row<&Sample::legs>({"legs"}),
                       row<&Sample::side>({"side"}), row<&Sample::flag>({"flag"}), row<&Sample::counts>({"counts"}));
  static_assert(kRows[0].kind == FieldKind::Text && kRows[0].group.empty());
  static_assert(kRows[1].kind == FieldKind::Number && kRows[1].group == "Body");
  static_assert(kRows[2].kind == FieldKind::Choice && kRows[2].terms[1].id == "foe");
  static_assert(kRows[3].kind == FieldKind::Flag);
  static_assert(kRows[4].kind == FieldKind::Numbers);
  EXPECT_EQ(kRows[1].fallback(), 2);
  EXPECT_EQ(kRows[2].fallback(), std::nullopt);
  EXPECT_EQ(kRows[3].fallback(), 0);
}

TEST(JsonText, IsRefusedWithTheCause) {
  EXPECT_ERROR(passed(R"({"name": "a)"), "cut short");
  EXPECT_ERROR(passed("{name}"), "damaged near byte");
  EXPECT_ERROR(passed("1e999"), "too large to read");
}

TEST(JsonText, NestsSixtyFourDeepAndNoMore) {
  const auto nested = [](std::size_t depth) {
    return parseJson(std::string(depth, '[') + std::string(depth, ']'), {});
  };
  EXPECT_TRUE(nested(64).is_array());
  EXPECT_ERROR(nested(65), "too-deep");
  EXPECT_TRUE(parseJson(R"("\")" + std::string(100, '[') + "\"", {}).is_string());
}

TEST(Generator, GoesOnFromItsSavedState) {
  EXPECT_EQ(toJson(Generator(7)), "63cbe1e459320dd7");
  Generator first(7);
  first.roll(20);
  Generator second;
  fromJson(toJson(first), second, "dice");
  EXPECT_EQ(second.roll(20), 15);
  for (const char* state : {"", "xyz", "-1", "10000000000000000"})
    EXPECT_ERROR(fromJson(state, second, "dice"), "bad-value | dice") << state;
}

TEST(Session, GivesOddsWithoutRoundingNoise) {
  const Json attempt{
      {"system", "niche-d20"}, {"maneuver", "trip"}, {"actor", "A; bab 4; str 16"}, {"target", "B; legs 4"}};
  const Json odds = Client()("odds", {{"attempt", attempt}});
  EXPECT_EQ(odds["success"], 0.645);
  EXPECT_EQ(odds["outcomes"][0]["probability"], 0.645);
  const Json lower = Client()("distribution", {{"expression", "2d20kl"}});
  EXPECT_EQ(lower["mean"], 7.175);
  EXPECT_EQ(lower["outcomes"][0], R"({"value": 1, "probability": 0.0975})"_json);
}

TEST(Session, SettlesALoneAttemptAsItDoesAFreshFight) {
  const std::string stunned = "B; conditions stunned; items axe (1d8)";
  Brawl brawl("niche-d20", {"A", stunned});
  const Move disarm{"disarm", "A", "B"};
  const Chances alone = odds("niche-d20", {"disarm", "A", stunned});
  EXPECT_EQ(alone.refusedBy(), brawl.odds(disarm).refusedBy());
  EXPECT_EQ(alone.outcomes, brawl.odds(disarm).outcomes);
}

TEST(Session, RollsFromASeedWithinItsRange) {
  Client client;
  const Json roll = client("roll", {{"expression", "2d20kh+5"}, {"seed", 7}});
  EXPECT_EQ(roll["total"], 20);
  EXPECT_EQ(roll["dice"], Json::array({2, 15}));
  EXPECT_EQ(client("roll", {{"expression", "d20"}, {"seed", 4'294'967'295U}})["total"], 7);
  for (const Json& seed : R"([-1, 4294967296, 1.5, "7"])"_json)
    EXPECT_ERROR(client("roll", {{"expression", "d20"}, {"seed", seed}}), "bad-value | seed");
}

TEST(Session, PlaysAnAttemptAgainWithTheSameDiceAndRollsNewOnesAfresh) {
  Client client;
  Json request{{"seed", 7},
               {"attempt", {{"system", "toy"}, {"maneuver", "shove"}, {"actor", "A; might 9"}, {"target", "B"}}}};
  const Json first = client("play", request);
  request["answers"] = first["answers"];
  request["answers"]["followUp@1#1"] = "daze";
  const Json rolls = client("play", request)["result"]["rolls"];
  EXPECT_EQ(rolls[1], first["result"]["rolls"][1]);

  request.erase("answers");
  request["attempt"]["options"]["followUp"] = "daze";
  EXPECT_EQ(client("play", request)["result"]["rolls"], rolls);
}

TEST(Session, AnswersABadRequestWithAnErrorAndKeepsWorking) {
  api::Session session;
  const auto codeFor = [&](const std::string& request) { return Json::parse(session.call(request))["error"]["code"]; };
  EXPECT_EQ(codeFor("\xFF"), "bad-json");
  EXPECT_EQ(codeFor("[]"), "bad-value");
  EXPECT_EQ(codeFor(R"({"call": "dance"})"), "unknown-call");
  EXPECT_EQ(codeFor(R"({"call": "systems", "extra": 1})"), "unknown-field");
  EXPECT_EQ(codeFor(R"({"call": "view", "fight": 1})"), "closed");
  EXPECT_EQ(codeFor(R"({"call": "systems"})"), nullptr);
}

TEST(Session, KeepsFightsApartAndForgetsAClosedOne) {
  Client client;
  Client one = client.start("fight", {{"system", "toy"}, {"creatures", "Ada"}, {"seed", 1}});
  Client other = client.start("fight", {{"system", "toy"}, {"creatures", "Bo"}, {"seed", 1}});
  one("close");
  EXPECT_ERROR(one("view"), "closed");
  EXPECT_EQ(other("view")["active"], "Bo");
}

}  // namespace
}  // namespace tussle::test
