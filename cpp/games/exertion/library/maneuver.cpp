#include "games/exertion/library/maneuver.hpp"

#include "base/arithmetic.hpp"
#include "base/lists.hpp"
#include "base/scanning.hpp"
#include "base/text.hpp"
#include "kit/own_entry.hpp"
#include "kit/rows.hpp"

namespace tussle::exertion {
namespace {

constexpr int kHighestDegree = 9;
constexpr int kHighestCost = 1'000;
/// Between a duration and its properties.
constexpr std::string_view kMarks = ",;()/";

struct Unit {
  std::string_view spellings;
  int rounds;
};

/// A round is 6 seconds (E-GAME-8).
constexpr auto kUnits = std::to_array<Unit>({{"round|rounds|rd|rds|turn|turns", 1},
                                             {"minute|minutes|min|mins", 10},
                                             {"hour|hours|hr|hrs", 600},
                                             {"day|days", 14'400}});

constexpr auto kUsualDurations =
    std::to_array<Term>({{"instantaneous"}, {"1 round"}, {"3 rounds"}, {"1 minute"}, {"10 minutes"}, {"1 hour"}});

constexpr auto kManeuverTraits = schemaOf<Maneuver>(
    nameRow<&Maneuver::name, tidyLibraryName>(),
    row<&Maneuver::degree>({.key = "degree", .label = "Degree", .min = 0, .max = kHighestDegree, .rule = "E-LEARN-2"}),
    row<&Maneuver::category, tidyLibraryText>({.key = "category",
                                               .label = "Category",
                                               .help = "With none, everyone who has maneuvers can learn it.",
                                               .rule = "E-CAT-1",
                                               .aliases = "tradition"}),
    row<&Maneuver::cost>({.key = "cost",
                          .label = "Exertion cost",
                          .min = 0,
                          .max = kHighestCost,
                          .rule = "E-USE-1",
                          .aliases = "exertion|exertion cost|points",
                          .required = true}),
    row<&Maneuver::casting>(
        {.key = "casting", .label = "Casting time", .rule = "E-GAME-4", .aliases = "casting time|activation|time"}),
    row<&Maneuver::save>(
        {.key = "save", .label = "Target's save", .rule = "E-USE-5", .aliases = "saving throw", .assumed = "none"}),

    Heading{"Special properties"},
    row<&Maneuver::stance>({.key = "stance", .label = "Stance", .rule = "E-STANCE-2", .aliases = "is stance"}),
    row<&Maneuver::concentration>({.key = "concentration", .label = "Concentration", .rule = "E-CONC-1"}),
    row<&Maneuver::variable>({.key = "variable", .label = "Variable cost", .rule = "E-VAR-2"}),
    row<&Maneuver::highestCost>({.key = "maxCost",
                                 .label = "Highest cost",
                                 .min = 0,
                                 .max = kHighestCost,
                                 .help = "For a variable cost. With none, the pool is the limit.",
                                 .rule = "GE-14",
                                 .aliases = "highest cost"}),

    Heading{"Damage and conditions"}, kDamageRow, kHalfRow, kConditionRow<Condition>, kRoundsRow, kGrantsRow,
    kHealingRow,

    Heading{"For the table to apply"},
    row<&Maneuver::duration, tidyLibraryText>({.key = "duration",
                                               .label = "Duration",
                                               .help = "Rounds, minutes and hours are counted down.",
                                               .rule = "GE-16",
                                               .suggestions = kUsualDurations}),
    row<&Maneuver::range, tidyLibraryText>({.key = "range", .label = "Range"}),
    row<&Maneuver::target, tidyLibraryText>({.key = "target", .label = "Target", .aliases = "targets"}),
    row<&Maneuver::prerequisite, tidyLibraryText>({.key = "prerequisite", .label = "Prerequisite"}),
    row<&Maneuver::text, tidyLibraryText>(
        {.key = "text", .label = "Text", .aliases = "description|effect", .multiline = true}),
    row<&Maneuver::hidden>(kHiddenField),
    row<&Maneuver::sample>({.key = "sample",
                            .label = "A sample",
                            .help = "Made up for Tussle, and no part of the game.",
                            .rule = "GE-17"}));

}  // namespace

constexpr Schema Maneuver::kSchema = kManeuverTraits;

std::optional<int> Maneuver::roundsOfDuration() const {
  for (std::string_view words : piecesOf(duration, kMarks)) {
    while (takeText(words, "stance") || takeText(words, "concentration") || takeText(words, "up to"))
      words = withoutLeading(words, " :-");
    if (words.empty()) continue;
    if (isSpelt(words, "until the start of your next turn|until your next turn")) return 1;
    const int count = boundedStat(takeDigits(words).value_or(0));
    const Unit* unit = findIf(kUnits, [&](const Unit& one) { return isSpelt(words, one.spellings); });
    if (count == 0 || unit == nullptr) break;
    return boundedStat(std::int64_t{count} * unit->rounds);
  }
  return std::nullopt;
}

std::string Maneuver::title() const { return concat({name, sample ? " (sample)" : ""}); }

std::string Maneuver::costInWords() const {
  const std::string upper = highestCost ? concat({" to ", written(*highestCost)}) : " or more";
  return concat({written(cost), variable ? upper : "", " exertion"});
}

void Maneuver::check(const Fields& field) {
  // The page has these two properties "listed before the duration", and others put them after it.
  for (std::string_view words : piecesOf(duration, kMarks)) {
    stance = takeText(words, "stance") || stance;
    concentration = takeText(words, "concentration") || concentration;
    stance = takeText(words, "stance") || stance;
  }
  checkHalf(save.has_value(), field);
  variable = variable || highestCost.has_value();
  if (highestCost && *highestCost < cost)
    fail(Fault::BadValue, field.place().member("maxCost"), "it is below the cost.");
}

}  // namespace tussle::exertion
