#include <utility>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "statline/fitting.hpp"
#include "statline/keys.hpp"
#include "statline/punctuation.hpp"
#include "statline/stat_line.hpp"

namespace tussle {
namespace {

Json listIn(std::string_view text, const FieldSchema& field, const Place& place);

/// Text from a creature object, in the one form that a stat line gives back.
Json withTidyText(Json value) {
  if (value.is_string()) return tidied(value.get_ref<const std::string&>());
  if (!value.is_object()) return value;
  for (Json& trait : value) trait = withTidyText(std::move(trait));
  return value;
}

void set(Json& record, const FieldSchema& field, const Json& value, const Place& recordPlace) {
  const Place place = recordPlace.member(field.field.key);
  Json& slot = record[std::string(field.field.key)];
  if (!field.isList()) {
    Json given = field.kind == FieldKind::Flag && value == "" ? Json(true) : withTidyText(value);
    if (field.field.sticks && field.kind == FieldKind::Choice && given.is_string() &&
        isSpelt(given.get_ref<const std::string&>(), "none"))
      given = nullptr;
    if (!slot.is_null() && slot != given) fail(Fault::BadValue, place, "it is given twice, with different values.");
    slot = given;
    return;
  }
  if (slot.is_null()) slot = Json::array();
  if (value.is_array()) {
    for (const Json& item : value) set(record, field, item.is_array() ? Json(jsonText(item)) : item, recordPlace);
  } else if (value.is_string()) {
    for (Json& item : listIn(tidied(value.get_ref<const std::string&>()), field, place))
      slot.push_back(std::move(item));
  } else {
    slot.push_back(withTidyText(value));
  }
  if (slot.size() > limits::kListLength) {
    fail(Fault::TooLarge, place, concat({"it may list at most ", grouped(limits::kListLength), "."}));
  }
}

[[noreturn]] void rejectTrait(std::string_view text, const Schema& traits, const Place& place) {
  std::vector<std::string> keys;
  for (const FieldSchema& trait : traits) {
    if (&trait != traits.data()) keys.emplace_back(trait.field.key);
  }
  fail(Fault::BadValue, place, notOneOf(text, keys));
}

Json listIn(std::string_view text, const FieldSchema& field, const Place& place) {
  Json list = Json::array();
  if (meansNothing(text)) return list;
  // Attack bonuses are printed "+6/+1", and a pair of stats "Reflex / Vigor".
  const bool slashed =
      field.kind == FieldKind::Numbers ||
      (field.kind == FieldKind::Choices && text.find(',') == std::string_view::npos && !findTerm(field.terms, text));
  const char mark = slashed && text.find('/') != std::string_view::npos ? '/' : ',';
  for (const std::string_view item : splitAt(text, mark)) {
    list.push_back(field.kind == FieldKind::Entries ? readEntry(item, field.traits(), place) : Json(std::string(item)));
    if (list.size() > limits::kListLength) break;
  }
  return list;
}

}  // namespace

Json readEntry(std::string_view text, const Schema& traits, const Place& listPlace) {
  const std::size_t open = findMark(text, '(');
  Json entry = Json::object();
  const std::string name = unescaped(trimmed(text.substr(0, open)));
  entry[std::string(traits.front().field.key)] = name;
  if (open == std::string_view::npos) return entry;

  const Place place{listPlace.path, concat({listPlace.spoken, ", ", name})};
  if (!text.ends_with(')')) fail(Fault::BadValue, place, "it must end with a closing bracket. Is a comma missing?");
  for (const std::string_view trait : splitAt(text.substr(open + 1, text.size() - open - 2), ',')) {
    if (const FieldSchema* bare = bareTrait(trait, traits)) {
      set(entry, *bare, std::string(trait), place);
    } else if (const auto keyed = splitKey(trait, traits)) {
      set(entry, *keyed->field, unescaped(keyed->value), place);
    } else {
      rejectTrait(trait, traits, place);
    }
  }
  return entry;
}

void setStat(Sheet& sheet, const FieldSchema& stat, const Json& value) { set(sheet.stats, stat, value, sheet.place); }

std::string asNote(std::string_view key, const Json& value) {
  return concat({key, " ", value.is_string() ? value.get<std::string>() : jsonText(value)});
}

void keepAsNote(Sheet& sheet, std::string_view field, Reading& reading) {
  if (tidied(field).empty()) return;
  sheet.notes.push_back(tidied(field));
  reading.warnings.push_back(
      concat({sheet.name, ": ", inQuotes(sheet.notes.back()), " is kept as a note, and changes no roll."}));
}

void readStatLine(std::string_view line, const Schema& schema, const Place& place, Reading& reading) {
  if (characterCount(line) > limits::kStatLineLength) {
    fail(Fault::TooLarge, place,
         concat({"a stat line may be at most ", grouped(limits::kStatLineLength), " characters long."}));
  }
  const std::string tidy = tidied(line);
  std::string_view name = trimmed(std::string_view(tidy).substr(0, findMark(tidy, ';')));
  if (name.empty() || looksLikeAStat(name, schema)) {
    fail(Fault::MissingField, {place.member("name").path, place.spoken},
         "a stat line starts with the creature's name.");
  }
  const std::int64_t copies = takeMultiplier(name).value_or(1);
  Sheet sheet{tidied(unescaped(name))};
  sheet.place = {place.path, sheet.name};
  const std::vector<std::string_view> fields = splitAt(tidy, ';');
  for (std::size_t i = 1; i < fields.size(); ++i) {
    if (const auto keyed = statIn(fields[i], schema)) {
      setStat(sheet, *keyed->field, valueIn(*keyed));
    } else if (fields[i].starts_with('\\')) {
      sheet.notes.push_back(tidied(unescaped(fields[i])));
    } else {
      keepAsNote(sheet, unescaped(fields[i]), reading);
    }
  }

  for (Sheet& copy : copiesOf(sheet, copies)) reading.sheets.push_back(std::move(copy));
}

}  // namespace tussle
