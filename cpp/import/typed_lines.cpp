#include "import/typed_lines.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "base/scanning.hpp"
#include "base/text.hpp"
#include "import/figures.hpp"
#include "import/table_stats.hpp"
#include "statline/fitting.hpp"
#include "statline/keys.hpp"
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
  const bool fits = looksLikeAStat(head, stats) || findTerm(keyed->field->terms, keyed->value) ||
                    (!keyed->value.empty() && isAmong(':', head) && head == next) ||
                    (isSmall(head.front()) && (field.empty() || isDigit(lastOf(head))));
  return fits ? std::optional<std::string_view>("; ") : std::nullopt;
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
        (isFiller(word) && !isOneOf(word, "the")))
      return false;
    if (isSmall(word.front())) ++small;
  }
  return hasLetter(text) && words.size() <= kMostTypedWords && small <= kMostSmallWords;
}

TypedLine typedLineAt(const Page& page, std::size_t first, const Schema& stats, const PrintedForms& forms) {
  const auto& lines = page.lines();
  TypedLine typed{creaturesOnLine(page.typed(lines[first]), stats, forms), first};
  std::string& text = typed.creatures.back().statLine;
  bool named = isAmong(';', text);
  while (typed.last + 1 < lines.size() && text.size() <= limits::kStatLineLength) {
    const Page::Line& line = lines[typed.last + 1];
    if (line.afterBlank || line.heading > 0 || line.inSpreadsheet) break;
    const std::string next = page.typed(line);
    const std::string_view tail = std::string_view(text).substr(text.size() - std::min(text.size(), kLongestField));
    const std::string_view field = trimmed(tail.substr(tail.rfind(';') + 1));
    const auto joint = jointOf(field, named && !line.listed, next, stats);
    if (!joint) break;
    text += concat({*joint, next});
    ++typed.last;
    named = true;
  }
  return typed;
}

}  // namespace tussle
