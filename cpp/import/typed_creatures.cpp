#include "import/typed_creatures.hpp"

#include <optional>
#include <utility>

#include "base/lists.hpp"
#include "base/scanning.hpp"
#include "base/text.hpp"
#include "import/block_names.hpp"
#include "import/figures.hpp"
#include "import/loose_line.hpp"
#include "import/typed_classes.hpp"
#include "import/typed_pieces.hpp"
#include "statline/loose_names.hpp"
#include "statline/punctuation.hpp"

namespace tussle {
namespace {

std::string withCount(std::string name, int count) {
  if (isSmall(firstOf(name))) name[0] = static_cast<char>(name[0] - 'a' + 'A');
  return concat({count == 1 ? name : singular(name), " x", std::to_string(count)});
}

/// "4 Goblins" and "4x Goblin". Before any other name, a large number is more likely part of it: "10 Foot Cube".
std::string withLeadingCountMoved(std::string_view name, std::vector<std::string>& doubts) {
  constexpr int kMostWithoutPlural = 9;
  std::string_view rest = name;
  const int count = takeDigits(rest).value_or(1);
  const bool isTimes = takeText(rest, "x ") || takeText(rest, "× ");
  const std::string kind(trimmed(rest));
  if (count == 1 || isTimes || isPlural(kind)) return withCount(kind, count);
  const bool isCount = count <= kMostWithoutPlural;
  doubts.emplace_back(isCount ? "the number before its name is taken for a count."
                              : "its number is taken for part of its name. Write “x” after the number for a count.");
  return isCount ? withCount(kind, count) : std::string(name);
}

/// "Goblins (4)" or "Goblin (x4)", but not "Goblin (2)", which may be the second.
std::optional<std::string> withBracketedCountMoved(std::string_view name) {
  const std::size_t open = name.rfind(" (");
  if (open == kNowhere || !name.ends_with(')')) return std::nullopt;
  std::string_view inside = name.substr(open + 2);
  const bool isTimes = takeText(inside, "x") || takeText(inside, "×");
  const std::optional<int> count = takeDigits(inside);
  const std::string kind(name.substr(0, open));
  return count && inside == ")" && (isTimes || isPlural(kind)) ? std::optional(withCount(kind, *count)) : std::nullopt;
}

/// "three wolves", "a dozen rats", "1d6 orcs"
bool hasUnreadCount(std::string_view name) {
  takeText(name, "a ");
  const std::string_view first = name.substr(0, name.find(' '));
  return (countIn(withoutLeading(first, "x")) > 0 || !diceIn(first).empty()) && isPlural(name) &&
         findMultiplier(name) == kNowhere;
}

/// "Hal, mace" has no figure to tell it from a name such as "Bear, Black".
bool mayHoldStats(std::string_view name, const Schema& stats, const PrintedForms& forms) {
  if (!isAmong(',', name) || !sizeIn(lastWord(name), stats).empty()) return false;
  const std::string withFigure = concat({name, ", hp 1"});
  const std::optional<LooseLine> loose = looseLineIn(withFigure, stats, forms);
  return loose && loose->isEveryday;
}

TypedCreature creatureIn(std::string_view text, const Schema& stats, const PrintedForms& forms) {
  const bool isLoose = text.find_first_of(";\\") == kNowhere;
  std::optional<LooseLine> loose = looseLineIn(text, stats, forms);
  const auto classed = isLoose ? classInName(loose ? loose->name : text) : std::nullopt;
  const bool hasClass = loose && classed && classed->isLikely;
  const std::string parted =
      hasClass ? concat({classed->name, ",", text.substr(text.find(classed->name) + classed->name.size())}) : "";
  if (hasClass) loose = looseLineIn(parted, stats, forms);
  TypedCreature typed{std::string(text)};
  if (loose) typed = {loose->text, loose->doubts, loose->assumed};
  if (classed) typed.doubts.push_back(classed->doubt(hasClass));
  const std::size_t end = std::min(findMark(typed.statLine, ';'), typed.statLine.size());
  std::string name(trimmed(std::string_view(typed.statLine).substr(0, end)));

  if (isLoose ? !classed && hasStrayFigure(name, stats)
              : name.find_first_of("0123456789") != kNowhere && looseLineIn(name, stats, forms))
    typed.doubts.emplace_back(kFiguresInName);
  if (isLoose && !loose && typed.doubts.empty() && mayHoldStats(name, stats, forms))
    typed.doubts.emplace_back(
        "all of this is taken for its name. To have it read as stats, add a figure, as in “hp 9”.");
  if (attacksAfterLabel(text, stats, forms))
    typed.doubts = {"this seems to be an attack, but no creature stands above it."};
  // "Two orcs, hp 5"
  const std::size_t space = name.find(' ');
  if (const int count = loose && isLetter(firstOf(name)) && isPlural(name) ? countIn(name.substr(0, space)) : 0;
      count > 0 && space != kNowhere)
    name.replace(0, space, std::to_string(count));
  if (startsWithACount(name) && findMultiplier(name) == kNowhere) {
    name = withLeadingCountMoved(name, typed.doubts);
  } else if (isLoose) {
    name = withBracketedCountMoved(name).value_or(name);
    if (hasUnreadCount(name))
      typed.doubts.emplace_back("it is taken for one creature. For several, start with their number, as in “3 orcs”.");
  }
  typed.statLine.replace(0, end, name);
  return typed;
}

bool hasArticle(std::string_view item) { return item.starts_with("a ") || item.starts_with("an "); }

/// Its items, if each says how many there are, or has its own stats in brackets.
std::vector<std::string_view> listIn(std::string_view line, const Schema& stats, const PrintedForms& forms) {
  const auto isCounted = [&](std::string_view item) {
    const bool hasStats = item.ends_with(')') && looseLineIn(item, stats, forms);
    const bool hasCount = startsWithACount(item) || findMultiplier(item) != kNowhere || withBracketedCountMoved(item);
    return (hasStats || hasCount) && typedStatsIn(item, stats, forms).empty();
  };
  if (line.find_first_of(";\\") != kNowhere || line.find_first_of("0123456789") == kNowhere) return {};
  const std::vector<std::string_view> items = partsOf(withoutTrailing(line, "."), ", and |,| and ");
  const bool isList =
      items.size() > 1 && allOf(items, [&](std::string_view item) { return isCounted(item) || hasArticle(item); });
  return isList ? items : std::vector<std::string_view>();
}

}  // namespace

std::vector<TypedCreature> creaturesOnLine(std::string_view line, const Schema& stats, const PrintedForms& forms) {
  std::vector<TypedCreature> creatures;
  for (const std::string_view item : listIn(line, stats, forms))
    creatures.push_back(
        creatureIn(hasArticle(item) ? concat({"1", item.substr(item.find(' '))}) : std::string(item), stats, forms));
  if (creatures.empty()) creatures.push_back(creatureIn(line, stats, forms));
  return creatures;
}

}  // namespace tussle
