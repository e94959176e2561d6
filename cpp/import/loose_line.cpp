#include "import/loose_line.hpp"

#include <algorithm>

#include "base/scanning.hpp"
#include "base/text.hpp"
#include "import/block_names.hpp"
#include "import/figures.hpp"
#include "import/typed_classes.hpp"
#include "import/typed_lines.hpp"
#include "import/typed_pieces.hpp"
#include "import/value_end.hpp"
#include "statline/fitting.hpp"
#include "statline/loose_names.hpp"
#include "statline/punctuation.hpp"

namespace tussle {
namespace {

/// How long the mark is that may end a name here, or 0.
std::size_t markAt(std::string_view text) {
  for (const std::string_view mark : {",", ":", "(", "|", " - ", " – ", " — ", "—", ". "}) {
    if (text.starts_with(mark)) return mark.size();
  }
  return 0;
}

/// Whether a line's stats start with this piece, though it has no key. `mark` stands before it.
bool endsTheName(std::string_view piece, char mark, const Schema& stats, const PrintedForms& forms) {
  const std::optional<TypedClass> typedClass = typedClassIn(piece);
  // "Orc (spear)" and "Orc (large)" are told from the other orcs by it.
  if (typedClass && (typedClass->hasLevel || mark != '(')) return true;
  if (attacksAfterLabel(piece, stats, forms)) return true;
  const std::vector<std::string_view> parts = partsOf(piece, kBetweenWeapons);
  const auto weapon = parts.empty() ? std::nullopt : weaponAmongStats(parts.front(), stats, forms);
  return (weapon && !weapon->dice.empty()) || (mark != '(' && (weapon || !sizeIn(piece, stats).empty()));
}

/// "level 5 fighter" or "5th-level fighter", which needs no mark before it.
bool startsWithALevel(std::string_view text) {
  const std::vector<std::string_view> words = piecesOf(text.substr(0, kLongestPiece), " -,");
  return words.size() > 2 && (isDigit(words[0].front()) || isDigit(words[1].front())) &&
         isOneOf(words[isDigit(words[0].front()) ? 1 : 0], "level|lvl");
}

}  // namespace

bool startsKeyless(std::string_view line, const Schema& stats, const PrintedForms& forms) {
  const std::vector<std::string_view> parts = partsOf(line.substr(0, kLongestPiece), concat({",|", kBetweenWeapons}));
  if (parts.empty() || startsWithACount(line)) return false;
  const std::string_view piece = parts.front();
  // "Fighter 2" and "Flying Sword" are names.
  if (isCapital(piece.front())) return startsWithALevel(piece) && isAClass(lastWord(piece));
  const std::optional<TypedClass> typedClass = typedClassIn(piece);
  const std::optional<TypedWeapon> weapon = weaponAmongStats(piece, stats, forms);
  return (typedClass && typedClass->hasLevel) || (weapon && (weapon->isCommon || isBodyPart(weapon->name)));
}

std::optional<LooseLine> looseLineIn(std::string_view line, const Schema& stats, const PrintedForms& forms) {
  constexpr std::size_t kNameAtMost = 100;
  constexpr std::size_t kLongestTyped = 2'000;
  if (line.size() > kLongestTyped || line.find_first_of(";\\") != kNowhere) return std::nullopt;
  if (attacksAfterLabel(line, stats, forms)) return std::nullopt;
  if (line.ends_with('.')) line.remove_suffix(1);
  const bool hasFigure = hasDigit(line);
  for (std::size_t at = 1; at < std::min(line.size(), kNameAtMost); ++at) {
    const std::size_t mark = markAt(line.substr(at));
    if (mark == 0 && (line[at] != ' ' || !hasFigure)) continue;
    std::string_view fields = line.substr(at + std::max<std::size_t>(mark, 1));
    const bool hasLevel = mark == 0 && startsWithALevel(fields) && isTitle(line.substr(0, at));
    // A name may end in a figure, as "Orc with Axe +1" does.
    const bool hasWith = mark == 0 && fields.starts_with("with ") && (!isDigit(line.back()) || isAmong(',', line));
    if (mark == 0 && !hasLevel && !hasWith && !isDigit(firstOf(fields)) && !splitKey(fields, stats)) continue;
    // "Mira (wizard 5), hp 18"
    std::string_view after;
    if (line[at] == '(') {
      after = line.substr(at);
      if (!takeBrackets(after)) continue;
      fields.remove_suffix(after.size() + 1);
    }
    const std::vector<std::string_view> first = piecesIn(fields.substr(0, kLongestPiece), stats);
    if (first.empty() || markAt(fields) > 0) continue;
    // Without a key or a figure, it may be the rest of a name: "Bear, Large".
    const auto keyed = statIn(first.front(), stats);
    const bool isStated = (keyed || hasDigit(first.front())) && !typedStatsIn(first.front(), stats, forms).empty();
    const bool startsStats = mark == 0 ? isKeyedFigure(first.front(), stats) || figureBeforeKey(first.front(), stats)
                                       : isStated || (keyed && startsWithNumber(keyed->value));
    const bool isKeyless = (mark > 0 || hasWith) && hasFigure && endsTheName(first.front(), line[at], stats, forms);
    // "Mirel, witch 2", but not "AC 15, touch 10".
    const bool isStray = line[at] == ',' && !hasDigit(withoutLeading(line.substr(0, at), "0123456789")) &&
                         isAName(line.substr(0, at)) && strayFigureIn(first.front(), stats) != StrayFigure::No;
    if (!hasLevel && !isKeyless && !isStray && !(startsStats && after.empty())) continue;
    std::vector<std::string_view> pieces = piecesIn(fields, stats);
    for (const std::string_view piece : piecesIn(withoutLeading(after, " :-"), stats)) pieces.push_back(piece);
    LooseLine loose = joinPieces(trimmed(line.substr(0, at)), pieces, stats, forms);
    // Books name a kind so: "Spider, Huge".
    if (line[at] == ',' && isCapital(first.front().front()) && !isAmong(' ', first.front()) &&
        !sizeIn(first.front(), stats).empty())
      loose.doubts.push_back(
          concat({inQuotes(first.front()), " is taken for its size, and not for part of its name."}));
    return loose;
  }
  return std::nullopt;
}

}  // namespace tussle
