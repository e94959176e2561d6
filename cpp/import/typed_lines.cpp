#include "import/typed_lines.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "base/scanning.hpp"
#include "base/text.hpp"
#include "import/figures.hpp"
#include "import/loose_line.hpp"
#include "import/table_stats.hpp"
#include "import/typed_classes.hpp"
#include "import/typed_fields.hpp"
#include "import/typed_pieces.hpp"
#include "statline/fitting.hpp"
#include "statline/keys.hpp"
#include "statline/loose_names.hpp"
#include "statline/punctuation.hpp"
#include "statline/sticking.hpp"

namespace tussle {
namespace {

constexpr std::size_t kLongestField = 200;

bool isChoice(const FieldSchema& stat) { return stat.kind == FieldKind::Choice || stat.kind == FieldKind::Choices; }

/// Whether a field stops short of a value that `next` could finish.
bool isCutShort(std::string_view field, std::string_view next, const Schema& stats) {
  if (std::count(field.begin(), field.end(), '(') > std::count(field.begin(), field.end(), ')'))
    return next.find(')') < next.find('(') || !isCapital(firstOf(next));
  if (next.starts_with('(')) return next.ends_with(')') || next.find("),") != kNowhere;
  if (parseWhole(next)) return !isDigit(lastOf(field));
  const std::string whole = concat({field, " ", next});
  const auto joined = statIn(whole, stats);
  if (!joined || joined->field->kind == FieldKind::Flag) return false;
  if (joined->value.size() < next.size()) return true;
  if (isChoice(*joined->field)) {
    const std::size_t comma = field.rfind(',');
    const std::string_view item = comma == kNowhere ? joined->value : std::string_view(whole).substr(comma + 1);
    return findTerm(joined->field->terms, item.substr(0, item.find(','))).has_value();
  }
  const bool dangles = joined->value.size() == next.size() || isAmong(lastOf(field), ",/+");
  return (dangles && !isCapital(firstOf(next))) || isAmong(firstOf(next), "+/");
}

/// What joins `next` to a stat line whose last field is `field`, if it is part of it.
std::optional<std::string_view> jointOf(std::string_view field, bool named, std::string_view next,
                                        const Schema& stats) {
  const std::string_view head = trimmed(next.substr(0, findMark(next, ';')));
  if (head.empty()) return "";
  if (head.starts_with('\\')) return std::nullopt;
  if (named && !field.empty() && isCutShort(field, head, stats)) return " ";
  if (const auto own = stickingStatIn(head, stats)) {
    return isRiskyWord(*own) && !isSmall(head.front()) ? std::nullopt : std::optional<std::string_view>("; ");
  }
  const auto keyed = statIn(head, stats);
  if (!keyed) return std::nullopt;
  const bool fits = isKeyedFigure(head, stats) || findTerm(keyed->field->terms, keyed->value) ||
                    (!keyed->value.empty() && isAmong(':', head) && head == next) ||
                    (isSmall(head.front()) && (field.empty() || isDigit(lastOf(head))));
  return fits ? std::optional<std::string_view>("; ") : std::nullopt;
}

/// How far a creature's lines go.
struct Reach {
  std::size_t line = 0;
  std::size_t length = 0;
  bool isLoose = false;
};

/// Takes along the lines below that are everyday typing too, as "level 5 fighter" or "hp 41, long sword" is.
std::string withLooseLines(const Page& page, std::size_t& last, const Schema& stats, const PrintedForms& forms) {
  constexpr std::size_t kMostLooseLines = 20;
  const auto& lines = page.lines();
  std::string own = page.typed(lines[last]);
  std::string text = own;
  const bool isNameAlone = !looseLineIn(own, stats, forms);
  // "Large Beast" or "Guard 2" is the next creature, unless stats that this one lacks come after it.
  Reach sure{last, text.size(), false};
  std::optional<Reach> beforeDoubt;
  std::vector<const FieldSchema*> seen;
  for (std::size_t i = last + 1; i < std::min(lines.size(), last + kMostLooseLines) && !isAmong(';', own); ++i) {
    const Page::Line& line = lines[i];
    if (line.afterBlank || line.heading > 0 || line.inSpreadsheet || (line.listed && lines[last].listed)) break;
    const std::string next = page.typed(line);
    const std::string_view head = std::string_view(next).substr(0, next.find(','));
    const StrayFigure stray = isNameAlone && head == next ? strayFigureIn(next, stats) : StrayFigure::No;
    const auto keyed = statIn(head, stats);
    const bool isKeyless =
        startsKeyless(next, stats, forms) || attacksAfterLabel(next, stats, forms) || stray == StrayFigure::Surely;
    // "Size Large", "Speed 30 ft"
    const bool isWorded = keyed && (keyed->field->field.key == "size" || keyed->field->kind == FieldKind::Number) &&
                          !isKeyedFigure(head, stats) && !typedStatsIn(head, stats, forms).empty();
    const bool isSure = isKeyless || isWorded || isKeyedFigure(head, stats);
    const bool mayBeStat = stray != StrayFigure::No && !seen.empty() && !isDigit(lastOf(own));
    if (!isSure && !mayBeStat && (!isNameAlone || sizeIn(next, stats).empty())) break;
    if (keyed && beforeDoubt && contains(seen, keyed->field)) {
      sure = *beforeDoubt;
      break;
    }
    if (keyed) seen.push_back(keyed->field);
    if (!isSure && (!beforeDoubt || stray != StrayFigure::No)) beforeDoubt = sure;
    text += concat({text.ends_with(',') ? " " : ", ", next});
    if (isSure) sure = {i, text.size(), sure.isLoose || isKeyless || isWorded || head != next || beforeDoubt};
  }
  text.resize(sure.length);
  if (!sure.isLoose || !looseLineIn(text, stats, forms)) return own;
  last = sure.line;
  return text;
}

/// With the lines of attacks that stand below it.
void arm(TypedCreature& creature, std::string_view attacks, const Schema& stats, const PrintedForms& forms) {
  Json stated = Json::object();
  for (const std::string_view field : splitAt(creature.statLine, ';')) stated.update(typedStatsIn(field, stats, forms));
  const LooseLine armed = armedBy(attacks, std::move(stated), stats, forms);
  creature.statLine += armed.text;
  creature.doubts.insert(creature.doubts.end(), armed.doubts.begin(), armed.doubts.end());
  creature.assumed.insert(creature.assumed.end(), armed.assumed.begin(), armed.assumed.end());
}

}  // namespace

bool hasStats(std::string_view line, const Schema& stats) {
  constexpr std::size_t kFieldsTried = 6;
  const std::vector<std::string_view> name = piecesOf(line.substr(0, std::min(line.find(';'), kLongestField)));
  const auto inSentence = [](std::string_view word) {
    return isSmall(word.front()) && isFiller(word) && !isOneOf(word, "of|the");
  };
  const bool named = !isSmall(firstOf(line)) && !line.ends_with('.') && !anyOf(name, inSentence);
  for (std::size_t tried = 0; tried < kFieldsTried && isAmong(';', line); ++tried) {
    line.remove_prefix(line.find(';') + 1);
    const auto keyed = statIn(trimmed(line.substr(0, line.find(';'))), stats);
    if (!keyed || isFiller(keyed->value.substr(0, keyed->value.find(' ')))) continue;
    const std::size_t words = piecesOf(keyed->value).size();
    if (words <= 3 && startsWithNumber(keyed->value)) return true;
    if (named ? words <= 3 || keyed->field->isList() : findTerm(keyed->field->terms, keyed->value).has_value())
      return true;
  }
  return false;
}

bool startsWithTypedKey(std::string_view text, const Schema& stats) {
  text = withoutLeading(text);
  const auto keyed = isSmall(firstOf(text)) ? statIn(text.substr(0, text.find(';')), stats) : std::nullopt;
  // Books print this one in lower case too.
  return keyed && keyed->field->field.key != "hp";
}

bool isAName(std::string_view text) {
  constexpr std::size_t kMostTypedWords = 6;
  constexpr std::size_t kMostSmallWords = 2;
  const std::vector<std::string_view> words = piecesOf(text, " ,");
  std::size_t small = 0;
  for (const std::string_view& word : words) {
    const bool isFirst = &word == words.data();
    if (countIn(withoutTrailing(withoutLeading(word, "(x"), ")")) > 0 && (isFirst || &word == &words.back())) continue;
    if (!isFirst && isOneOf(word, "of|the")) continue;
    if (!isLetter(firstOf(withoutLeading(word, "(\""))) || isAmong(word.back(), ":;") ||
        (isFiller(word) && !isOneOf(word, "the") && words.size() > 1))
      return false;
    if (isSmall(word.front())) ++small;
  }
  return hasLetter(text) && words.size() <= kMostTypedWords && small <= kMostSmallWords;
}

bool mayBeTyped(std::string_view line, bool startsParagraph, const Schema& stats) {
  constexpr std::size_t kLongestTypedName = 40;
  if (startsParagraph && startsWithACount(line)) return line.size() < kLongestField;
  const std::size_t mark = line.find_first_of(",:(.");
  if (mark > kLongestTypedName || line[mark] == '.' || line.find_first_of("0123456789") == kNowhere) return false;
  std::string_view piece = withoutLeading(line.substr(mark + 1, kLongestField));
  piece = piece.substr(0, piece.find_first_of(",)"));
  // A bonus or dice would be an attack's.
  const bool isFigure = isDigit(firstOf(piece)) && diceIn(piece).empty();
  return typedClassIn(piece) || (startsParagraph && (isFigure || splitKey(piece, stats)));
}

TypedLine typedLineAt(const Page& page, std::size_t first, const Schema& stats, const PrintedForms& forms) {
  const auto& lines = page.lines();
  TypedLine typed{.last = first};
  typed.creatures = creaturesOnLine(withLooseLines(page, typed.last, stats, forms), stats, forms);
  std::string& text = typed.creatures.back().statLine;
  bool named = isAmong(';', text);
  std::string attacks;
  while (typed.last + 1 < lines.size() && text.size() + attacks.size() <= limits::kStatLineLength) {
    const Page::Line& line = lines[typed.last + 1];
    if (line.heading > 0 || line.inSpreadsheet) break;
    const std::string next = page.typed(line);
    const bool isAttack = attacksAfterLabel(next, stats, forms).has_value();
    if (line.afterBlank && !isAttack) break;
    const std::string_view tail = std::string_view(text).substr(text.size() - std::min(text.size(), kLongestField));
    const std::string_view field = trimmed(tail.substr(tail.rfind(';') + 1));
    const auto joint = jointOf(field, named && !line.listed, next, stats);
    // A stat line may be broken before its weapons, or in their key.
    const auto keyed = joint ? statIn(next, stats) : std::nullopt;
    const bool isWeaponStat = keyed && keyed->field == findField(stats, "weapon");
    if (isAttack && joint != " " && !isWeaponStat) {
      attacks += concat({", ", next});
    } else if (joint) {
      text += concat({*joint, next});
    } else {
      break;
    }
    ++typed.last;
    named = true;
  }
  if (!attacks.empty()) arm(typed.creatures.back(), attacks, stats, forms);
  return typed;
}

}  // namespace tussle
