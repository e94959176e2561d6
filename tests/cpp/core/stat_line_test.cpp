#include "statline/stat_line.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "base/text.hpp"
#include "core/failures.hpp"
#include "game/combatant.hpp"
#include "kit/rows.hpp"
#include "statline/upgrade.hpp"
#include "support/json_printing.hpp"

namespace tussle::test {
namespace {

using Strings = std::vector<std::string>;

enum class Size : std::uint8_t { Small, Large };
constexpr auto kSizes = std::to_array<Term>({{"small", "Small", "", "s"}, {"large", "Large", "", "l"}});
constexpr Terms termsOf(Size /*tag*/) { return kSizes; }

enum class Feat : std::uint8_t { ImprovedTrip, Keen };
constexpr auto kFeats = std::to_array<Term>({{"improved-trip", "Improved Trip"}, {"keen", "Keen"}});
constexpr Terms termsOf(Feat /*tag*/) { return kFeats; }

/// Has two traits of each kind that can go without a key, and a flag that is spelt as a term.
struct Gear {
  static const Schema kSchema;
  std::string name;
  std::optional<int> plus;
  std::optional<int> hardness;
  std::optional<Expression> damage;
  std::optional<Expression> versusLarge;
  std::optional<Size> size;
  std::optional<Size> madeFor;
  EnumSet<Feat> grants;
  bool keen = false;
  bool worn = false;
  std::string motto;
};

constexpr auto kGearRows =
    schemaOf<Gear>(nameRow<&Gear::name>(), row<&Gear::plus>({"plus"}), row<&Gear::hardness>({"hardness"}),
                   row<&Gear::damage>({"damage"}), row<&Gear::versusLarge>({"versus"}), row<&Gear::size>({"size"}),
                   row<&Gear::madeFor>({"made for"}), row<&Gear::grants>({"grants"}), row<&Gear::keen>({"keen"}),
                   row<&Gear::worn>({"worn"}), row<&Gear::motto>({"motto"}));
constexpr Schema Gear::kSchema = kGearRows;

/// Has a stat of every kind.
struct Specimen {
  static const Schema kSchema;
  Stat<int> thac0{20};
  Stat<int> strength{10};
  std::optional<int> dr;
  std::optional<int> armor;
  std::optional<int> armorLost;
  Stat<Size> size{Size::Small};
  bool hidden = false;
  std::string calling;
  std::optional<Expression> bite;
  std::vector<int> attacks;
  EnumSet<Feat> feats;
  std::vector<Gear> items;
};

constexpr auto kSpecimenRows = schemaOf<Specimen>(
    row<&Specimen::thac0>({.key = "thac0"}), row<&Specimen::strength>({.key = "str", .min = 0, .aliases = "strength"}),
    row<&Specimen::dr>({"dr"}), row<&Specimen::armor>({"natural armor"}),
    row<&Specimen::armorLost>({"natural armor lost"}), row<&Specimen::size>({"size"}),
    row<&Specimen::hidden>({"hidden"}), row<&Specimen::calling>({"class"}), row<&Specimen::bite>({"bite"}),
    row<&Specimen::attacks>({"attacks"}), row<&Specimen::feats>({"feats"}), row<&Specimen::items>({"items"}));
constexpr Schema Specimen::kSchema = kSpecimenRows;

Reading checked(Reading reading) {
  for (Sheet& sheet : reading.sheets) {
    Specimen specimen;
    fromJson(sheet.stats, specimen, sheet.place);
    sheet.stats = toJson(specimen);
  }
  return reading;
}

Reading read(const Json& input) { return checked(readSheets(input, Specimen::kSchema, "actor")); }
Sheet sheetOf(const Json& input) { return read(input).sheets.at(0); }
std::string statsOf(const Json& input) { return sheetOf(input).stats.dump(); }
std::string rewritten(const Json& input) { return writeStatLine(sheetOf(input), Specimen::kSchema); }

Strings namesIn(const Reading& reading) {
  Strings names;
  for (const Sheet& sheet : reading.sheets) names.push_back(sheet.name);
  return names;
}

struct Counter {
  static const Schema kSchema;
  std::string name;
  int most = 0;
};

constexpr auto kCounterRows =
    schemaOf<Counter>(nameRow<&Counter::name>(), row<&Counter::most>({.key = "most", .min = 1, .required = true}));
constexpr Schema Counter::kSchema = kCounterRows;

/// Has keys that version 1 lacked.
struct Latecomer {
  static const Schema kSchema;
  std::optional<int> morale;
  std::optional<Size> mount;
  std::optional<Expression> breath;
  std::vector<Counter> counters;
};

constexpr auto kLatecomerRows = schemaOf<Latecomer>(
    row<&Latecomer::morale>({.key = "morale", .min = 2, .max = 20, .aliases = "ml", .since = 2}),
    row<&Latecomer::mount>({.key = "mount", .since = 2}), row<&Latecomer::breath>({.key = "breath", .since = 2}),
    row<&Latecomer::counters>({.key = "counters", .since = 2}));
constexpr Schema Latecomer::kSchema = kLatecomerRows;

TEST(StatLine, TakesANewerKeyForAStatOnlyWithAValueThatFits) {
  const Schema schema = Latecomer::kSchema;
  for (const char* field : {"ML: 12", "mount large", "breath 2d6", "counters Arrows (20), Rage (2)"}) {
    const std::string line = concat({"Orc;  ", field, " ;"});
    EXPECT_EQ(readSheets(line, schema, {}).sheets.at(0).stats.size(), 1) << field;
    EXPECT_EQ(upgradedLine(line, schema), concat({"Orc;  \\", field, " ;"}));
    EXPECT_EQ(readSheets(upgradedLine(line, schema), schema, {}).sheets.at(0).notes, Strings{field});
  }
  for (const char* field : {"morale steady", "morale 21", "morale", "mount wolf", "breath foul", "counters",
                            "counters spells", "counters Rage (0)", "counters Rage (often)"}) {
    const std::string line = concat({"Orc; ", field});
    const Reading reading = readSheets(line, schema, {});
    EXPECT_EQ(reading.sheets.at(0).notes, Strings{field});
    EXPECT_EQ(reading.warnings.size(), 1) << field;
    EXPECT_EQ(writeStatLine(reading.sheets.at(0), schema), line);
    EXPECT_EQ(upgradedLine(line, schema), line);
  }
  EXPECT_EQ(readSheets(upgradedLine("Morale 7", schema), schema, {}).sheets.at(0).name, "Morale 7");
}

TEST(StatLine, IsANameAndThenFields) {
  EXPECT_EQ(sheetOf("Ogre Chief; thac0 17; size L").name, "Ogre Chief");
  EXPECT_EQ(statsOf("Ogre; thac0 17; size L; class fighter 5; bite 2D4 + 1; hidden"),
            R"({"bite":"2d4+1","class":"fighter 5","hidden":true,"size":"large","thac0":17})");
  EXPECT_EQ(statsOf("Ogre"), "{}");
}

TEST(StatLine, MindsNeitherCaseNorSpacingNorAColon) {
  for (const char* line : {"Ogre;STR:18", "  Ogre ;; Strength = +18 ; ", "Ogre; str18", "Ogre;\nstr\t18",
                           "\uFEFFOgre;\u00A0str\u00A018\u200B", "Ogre; str 18.0", "Ogre; str 18; str 18"}) {
    EXPECT_EQ(rewritten(line), "Ogre; str 18") << line;
  }
}

TEST(StatLine, ReadsTypographicMinusesAndThousands) {
  for (const char* line : {"A; thac0 −3", "A; thac0–3", "A; thac0: - 3"}) EXPECT_EQ(rewritten(line), "A; thac0 -3");
  EXPECT_EQ(rewritten("A; str 1,000"), "A; str 1000");
}

TEST(StatLine, TakesTheLongestKeyThatEndsAWord) {
  EXPECT_EQ(statsOf("A; Natural-Armor 2; naturalarmor lost 1"), R"({"natural armor":2,"natural armor lost":1})");
  EXPECT_EQ(sheetOf("A; strong; drückt zu").notes, (Strings{"strong", "drückt zu"}));
}

TEST(StatLine, MakesNumberedCopies) {
  for (const char* line : {"Goblin x3; str 8", "Goblin X 3; str 8", "Goblin ×3; str 8"}) {
    EXPECT_EQ(namesIn(read(line)), (Strings{"Goblin 1", "Goblin 2", "Goblin 3"}));
    EXPECT_EQ(read(line).sheets.at(2).stats["str"], 8);
  }
  EXPECT_EQ(namesIn(read("Goblin x1")), Strings{"Goblin"});
  EXPECT_EQ(namesIn(read("Max 3")), Strings{"Max 3"});
  EXPECT_ERROR(read("Goblin x0"), "Goblin: there may be 1 to 200");
  EXPECT_ERROR(read("Goblin x99999999999999999999"), "1 to 200");
}

TEST(StatLine, TakesCommasInAListAndAddsARepeatedOne) {
  EXPECT_EQ(statsOf("A; feats Keen,improved trip,"), R"({"feats":["improved-trip","keen"]})");
  EXPECT_EQ(statsOf("A; feats keen; feats improved trip"), R"({"feats":["improved-trip","keen"]})");
  EXPECT_EQ(statsOf("A; attacks +6/+1"), R"({"attacks":[6,1]})");
  EXPECT_EQ(statsOf("A; feats None; items —; attacks"), "{}");
}

TEST(StatLine, ReadsTheTraitsOfAnEntryInAnyOrder) {
  EXPECT_EQ(statsOf("A; items cloak (worn), Great Axe(improved trip, (1d8+1)x2, hardness: 5, +1, L), rope"),
            R"({"items":[{"name":"cloak","worn":true},{"damage":"1d8x2+2","grants":["improved-trip"],"hardness":5,)"
            R"("name":"Great Axe","plus":1,"size":"large"},{"name":"rope"}]})");
}

TEST(StatLine, KeepsWhatItDoesNotUnderstandAsANoteAndWarns) {
  const Reading reading = read("Wisp; aura —; str 4; senses darkvision, scent");
  EXPECT_EQ(reading.sheets.at(0).notes, (Strings{"aura —", "senses darkvision, scent"}));
  ASSERT_EQ(reading.warnings.size(), 2U);
  EXPECT_EQ(reading.warnings[0], "Wisp: “aura —” is kept as a note, and changes no roll.");
}

TEST(StatLine, NamesTheFieldAndTheCauseOfABadValue) {
  EXPECT_ERROR(read("Wisp; str —"), "bad-value | actor.str | Wisp, str: “—” is not a whole number.");
  EXPECT_ERROR(read("Wisp; str"), "actor.str | Wisp, str: it needs a whole number.");
  for (const char* line : {"A; str 1.5", "A; str 1.000", "A; str 1,5", "A; str 16 (+3)", "A; str 1e3"})
    EXPECT_ERROR(read(line), "is not a whole number") << line;
  EXPECT_ERROR(read("A; str 1; strength 2"), "actor.str | A, str: it is given twice");
  EXPECT_ERROR(read("A; size wee"), "actor.size | A, size: “wee” is not known. Use small or large.");
  EXPECT_ERROR(read("A; hidden maybe"), "actor.hidden | A, hidden: “maybe” is not yes or no.");
  EXPECT_ERROR(read("A; feats keen, flying"), "actor.feats.1 | A, feats no. 2: “flying” is not known.");
  EXPECT_ERROR(read("A; bite 1d"), "bad-dice | actor.bite");
  EXPECT_ERROR(read("A; items axe (shiny)"), "actor.items | A, items, axe: “shiny” is not known.");
  EXPECT_ERROR(read("A; items axe (1d8) rope"), "Is a comma missing?");
  EXPECT_ERROR(read("A; items (1d8)"), "missing-field | actor.items.0.name");
  EXPECT_ERROR(read(Json::array({"A", "B; str x"})), "actor.1.str | B, str");
}

TEST(StatLine, NeedsAName) {
  for (const char* line : {"", " ; str 4", "str 4; size L"})
    EXPECT_ERROR(read(line), "missing-field | actor.name") << line;
}

TEST(StatLine, TakesEachLimitAndRefusesOneMore) {
  EXPECT_EQ(rewritten("A; thac0 -100000; str 100000"), "A; thac0 -100000; str 100000");
  EXPECT_ERROR(read("A; thac0 -100001"),
               "out-of-range | actor.thac0 | A, thac0: “-100001” is not from −100,000 to 100,000.");
  EXPECT_ERROR(read("A; str 99999999999999999999999"), "out-of-range");
  EXPECT_EQ(characterCount(sheetOf(join(Strings(10'000, "é"), "")).name), 10'000U);
  EXPECT_ERROR(read(std::string(10'001, 'a')), "at most 10,000 characters");
  EXPECT_EQ(sheetOf("A; items " + join(Strings(100, "pin"), ",")).stats["items"].size(), 100U);
  EXPECT_ERROR(read("A; items " + join(Strings(101, "pin"), ",")), "too-large | actor.items");
  EXPECT_ERROR(read(Json::array({"A x200", "B"})), "at most 200 creatures");
}

TEST(CreatureObject, TakesValuesOrTheirText) {
  EXPECT_EQ(rewritten(R"json({"name": " A ", "stats": {"Strength": "+4", "dr": null, "feats": "keen", "luck": 3,
                          "items": [{"name": "axe", "plus": 1}, "rope (worn)"]}, "notes": ["old", " "]})json"_json),
            "A; str 4; feats keen; items axe (+1), rope (worn); luck 3; old");
}

TEST(CreatureObject, SaysWhatIsMisplaced) {
  EXPECT_ERROR(read(R"({"stats": {}})"_json), "missing-field | actor.name");
  EXPECT_ERROR(read(R"({"name": "A", "str": 4})"_json), "actor.str | A, str: a stat belongs inside “stats”.");
  EXPECT_ERROR(read(R"({"name": "A", "stats": []})"_json), "bad-value | actor.stats");
  EXPECT_ERROR(read(R"({"name": "A", "stats": {"str": 1.5}})"_json), "is not a whole number");
  EXPECT_ERROR(read(7), "a stat line or a creature object");
}

/// The sheet, and what its stat line reads as.
std::pair<std::string, std::string> roundTrip(const Json& creature) {
  const auto whole = [](const Sheet& sheet) { return Json::array({sheet.name, sheet.stats, sheet.notes}).dump(); };
  return {whole(sheetOf(creature)), whole(sheetOf(rewritten(creature)))};
}

TEST(RoundTrip, SurvivesWhatLooksLikeSyntax) {
  for (const Json& creature : R"json([
      {"name": "Goblin x5"}, {"name": "str 4"}, {"name": "a;b\\"},
      {"name": "A", "notes": [";str 4", "str of ten", "\\"]},
      {"name": "A", "stats": {"": ""}},
      {"name": "A", "stats": {"class": ": two  spaces "}},
      {"name": "A", "stats": {"items": [{"name": "None"}]}},
      {"name": "A", "stats": {"items": [{"name": "=a, (b)", "motto": "=\n)"}]}},
      {"name": "A", "stats": {"items": [{"name": "axe", "versus": "1d12", "made for": "large", "keen": true}]}}
  ])json"_json) {
    const auto [written, readBack] = roundTrip(creature);
    EXPECT_EQ(readBack, written);
  }
}

std::string awkwardText() {
  const auto piece = rc::gen::element<std::string>(";", ",", "(", ")", "\\", ":", "=", " ", "-", "—", "/", " x5", " ×",
                                                   "2", "str", "str 4", "hidden", "none", "1d6", "é", "🐺", "\n",
                                                   "\u00A0", "\u200B", "\"", "{0}", "a");
  const std::string text = join(*rc::gen::resize(4, rc::gen::container<Strings>(piece)), "");
  return tidied(text).empty() ? "a" : text;
}

void maybeSet(Json& record, const char* key, const Json& value) {
  if (*rc::gen::element(true, false, false)) record[key] = value;
}

RC_GTEST_PROP(RoundTrip, GivesBackAnyCreature, ()) {
  for (int i = 0; i < 5; ++i) {
    Json stats = Json::object();
    maybeSet(stats, "thac0", *rc::gen::inRange(-100'000, 100'001));
    maybeSet(stats, "class", awkwardText());
    maybeSet(stats, "hidden", true);
    maybeSet(stats, "attacks", Json::array({-1, 6}));
    for (int items = *rc::gen::element(0, 1, 1, 2); items > 0; --items) {
      Json item{{"name", awkwardText()}};
      for (const char* key : {"plus", "hardness"}) maybeSet(item, key, *rc::gen::inRange(-3, 4));
      for (const char* key : {"damage", "versus"})
        maybeSet(item, key, *rc::gen::element<std::string>("d6", "3", "-3", "5-d4", "2d6kh*2"));
      for (const char* key : {"size", "made for"}) maybeSet(item, key, "large");
      for (const char* key : {"keen", "worn"}) maybeSet(item, key, true);
      maybeSet(item, "grants", "keen");
      maybeSet(item, "motto", awkwardText());
      stats["items"].push_back(item);
    }
    const Json creature{{"name", awkwardText()}, {"stats", stats}, {"notes", Strings{awkwardText(), awkwardText()}}};
    RC_LOG(rewritten(creature) + "\n");
    const auto both = roundTrip(creature);
    RC_ASSERT(both.first == both.second);
  }
}

}  // namespace
}  // namespace tussle::test
