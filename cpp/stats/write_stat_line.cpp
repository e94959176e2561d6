#include <utility>
#include <vector>

#include "base/text.hpp"
#include "stats/keys.hpp"
#include "stats/punctuation.hpp"
#include "stats/stat_line.hpp"

namespace tussle {
namespace {

constexpr std::string_view kEntryMarks = ";,()";

std::string scalarText(const Json& value, const FieldSchema& field) {
  if (value.is_boolean()) return value.get<bool>() ? "yes" : "no";
  if (value.is_number()) return std::to_string(value.get<int>());
  return field.kind == FieldKind::Text ? escaped(value.get<std::string>(), kEntryMarks) : value.get<std::string>();
}

std::string entryText(const Json& entry, const Schema& traits) {
  std::vector<std::string> written;
  bool firstNumber = true;
  for (const FieldSchema& trait : traits) {
    const bool bareNumber = trait.kind == FieldKind::Number && std::exchange(firstNumber, false);
    const auto value = entry.find(trait.field.key);
    if (value == entry.end() || &trait == traits.data()) continue;
    if (trait.kind == FieldKind::Choices) {
      for (const Json& term : *value) written.push_back(scalarText(term, trait));
      continue;
    }
    const std::string text = scalarText(*value, trait);
    if (bareNumber) {
      written.push_back(concat({text.starts_with('-') ? "" : "+", text}));
    } else if (trait.kind == FieldKind::Choice ||
               (trait.kind == FieldKind::Dice && isDigit(text.front()) && !parseWhole(text))) {
      written.push_back(text);
    } else {
      written.push_back(*value == true ? std::string(trait.field.key) : concat({trait.field.key, " ", text}));
    }
  }
  std::string name = scalarText(entry[std::string(traits.front().field.key)], traits.front());
  // A lone "none" or "-" would read back as an empty list.
  if (written.empty() && !isSpelt(name, "none") && plain(name) != "-") return name;
  return concat({name, " (", join(written, ", "), ")"});
}

std::string statText(const Json& value, const FieldSchema& stat) {
  if (value == true) return std::string(stat.field.key);
  if (!stat.isList()) return concat({stat.field.key, " ", scalarText(value, stat)});
  std::vector<std::string> items;
  for (const Json& item : value) {
    items.push_back(stat.kind == FieldKind::Entries ? entryText(item, stat.traits) : scalarText(item, stat));
  }
  const std::string list = join(items, ", ");
  // A list that starts with a colon of its own would lose it to the key.
  return concat({stat.field.key, list.starts_with(':') || list.starts_with('=') ? ": " : " ", list});
}

}  // namespace

std::string writeStatLine(const Sheet& sheet, const Schema& schema) {
  std::string name = escaped(sheet.name, ";");
  if (const std::size_t times = findMultiplier(name); times != std::string::npos) name.insert(times, "\\");
  if (looksLikeAStat(name, schema)) name.insert(0, "\\");

  std::vector<std::string> fields{name};
  for (const FieldSchema& stat : schema) {
    const auto value = sheet.stats.find(stat.field.key);
    if (value != sheet.stats.end()) fields.push_back(statText(*value, stat));
  }
  for (const std::string& note : sheet.notes) {
    fields.push_back(concat({splitKey(note, schema) ? "\\" : "", escaped(note, ";")}));
  }
  return join(fields, "; ");
}

}  // namespace tussle
