#include "systems/exertion/character/classes.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace tussle::exertion {
namespace {

std::string_view withoutSubclass(std::string_view name) { return trimmed(name.substr(0, name.find('('))); }

/// At `/`, `,`, `+` or `&`, outside brackets.
std::vector<std::string_view> piecesOf(std::string_view text) {
  std::vector<std::string_view> pieces;
  std::size_t start = 0;
  int depth = 0;
  for (std::size_t i = 0; i <= text.size(); ++i) {
    if (i < text.size()) depth += text[i] == '(' ? 1 : text[i] == ')' ? -1 : 0;
    if (i < text.size() && (depth > 0 || std::string_view("/,+&").find(text[i]) == std::string_view::npos)) continue;
    if (const std::string_view piece = trimmed(text.substr(start, i - start)); !piece.empty()) pieces.push_back(piece);
    start = i + 1;
  }
  return pieces;
}

/// Takes the level out of "fighter 5", "fighter5", "level 5 fighter" or "5th-level fighter (champion)".
ClassLevel parseClass(std::string_view piece, const Place& place) {
  constexpr std::string_view kDigits = "0123456789";
  const std::size_t start = std::min(piece.find_first_of(kDigits), piece.size());
  const std::size_t end = std::min(piece.find_first_not_of(kDigits, start), piece.size());
  std::string_view before = trimmed(piece.substr(0, start));
  std::string_view after = piece.substr(end);
  for (const std::string_view word : {"level", "lvl"}) {
    if (before.ends_with(word)) before.remove_suffix(word.size());
  }
  for (const std::string_view word : {".0", "st", "nd", "rd", "th", "-level", " level"}) {
    if (after.starts_with(word)) after.remove_prefix(word.size());
  }
  const std::string name = tidied(concat({before, " ", after}));
  const std::optional<std::int64_t> level = parseWhole(piece.substr(start, end - start));
  const bool balanced = std::count(name.begin(), name.end(), '(') == std::count(name.begin(), name.end(), ')');
  if (!level || name.empty() || !isLetter(name.front()) || name.ends_with('-') || !balanced ||
      name.find_first_of(kDigits) != std::string::npos || name.ends_with("level") || name.ends_with("lvl")) {
    fail("bad-value", place, concat({inQuotes(piece), " is not a class and a level, as in “fighter 5”."}));
  }
  if (*level < 1 || *level > kHighestLevel)
    fail("out-of-range", place,
         concat({"the level in ", inQuotes(piece), " is not from 1 to ", grouped(kHighestLevel), "."}));
  return ClassLevel::named(name, static_cast<int>(*level));
}

}  // namespace

ClassLevel ClassLevel::named(std::string_view name, int level) {
  ClassLevel one{plain(name), level};
  if (const auto index = findTerm(kMartials, withoutSubclass(name))) one.martial = static_cast<Martial>(*index);
  one.familiar = one.martial || findTerm(kOtherClasses, withoutSubclass(name));
  return one;
}

std::string ClassLevel::label() const {
  if (martial) return std::string(termOf(*martial).label);
  std::string label(withoutSubclass(name));
  if (label.front() >= 'a' && label.front() <= 'z') label.front() = static_cast<char>(label.front() - 'a' + 'A');
  return label;
}

bool ClassLevel::isSameClassAs(const ClassLevel& other) const {
  return folded(withoutSubclass(name)) == folded(withoutSubclass(other.name));
}

int Classes::totalLevel() const {
  int total = 0;
  for (const ClassLevel& one : all) total += one.level;
  return total;
}

int Classes::levelIn(Martial martial) const {
  const auto found =
      std::find_if(all.begin(), all.end(), [&](const ClassLevel& one) { return one.martial == martial; });
  return found != all.end() ? found->level : 0;
}

void Classes::add(const ClassLevel& more) {
  const auto same =
      std::find_if(all.begin(), all.end(), [&](const ClassLevel& one) { return one.isSameClassAs(more); });
  if (same == all.end()) {
    all.push_back(more);
  } else {
    same->level += more.level;
  }
}

void Classes::visitWith(Fields& fields) {
  std::vector<std::string> pieces;
  for (const ClassLevel& one : all) pieces.push_back(concat({one.name, " ", std::to_string(one.level)}));
  std::string text = join(pieces, " / ");
  fields.visit(text);
  if (!fields.reading()) return;
  all.clear();
  text = plain(text);
  for (const std::string_view piece : piecesOf(text)) {
    add(parseClass(piece, fields.place()));
    if (totalLevel() > kHighestLevel)
      fail("out-of-range", fields.place(), concat({"the levels come to more than ", grouped(kHighestLevel), "."}));
  }
  if (all.empty()) fail("bad-value", fields.place(), "it needs a class and a level, as in “fighter 5”.");
}

}  // namespace tussle::exertion
