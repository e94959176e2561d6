#include "import/typed_pieces.hpp"

#include <algorithm>
#include <utility>

#include "base/scanning.hpp"
#include "base/text.hpp"
#include "import/block_names.hpp"
#include "import/figures.hpp"
#include "import/hit_points_left.hpp"
#include "import/typed_classes.hpp"
#include "import/typed_lines.hpp"
#include "import/value_end.hpp"
#include "statline/fitting.hpp"
#include "statline/loose_names.hpp"
#include "statline/punctuation.hpp"
#include "statline/stat_line.hpp"

namespace tussle {
namespace {

bool fitsAsTyped(const FieldSchema& stat, const Json& value) {
  return fits(stat, value) ||
         (stat.field.key == "hp" && value.is_string() && areSeveralHitPoints(value.get<std::string>()));
}

/// Whether one stat ends and the next begins, with only a space between.
bool arePartedStats(std::string_view before, std::string_view after, const Schema& stats) {
  // "Con 12" may be a stat that this game lacks.
  if (isCapital(after.front()) && hasDigit(after) && isKeyedFigure(before, stats)) return true;
  const auto next = splitKey(after, stats);
  return next && startsWithNumber(next->value) && openBrackets(before) == 0 &&
         ((isDigit(before.back()) && splitKey(before, stats)) || typedClassIn(before) ||
          figureBeforeKey(before, stats));
}

}  // namespace

bool isAScore(const FieldSchema& stat) { return stat.fallback() == kUsualScore && stat.field.min == 0; }

bool hasDigit(std::string_view text) { return std::any_of(text.begin(), text.end(), isDigit); }

bool isKeyedFigure(std::string_view piece, const Schema& stats) {
  const auto keyed = splitKey(piece, stats);
  return looksLikeAStat(piece, stats) ||
         (keyed && keyed->field->field.key == "hp" && areSeveralHitPoints(keyed->value));
}

std::optional<KeyedValue> figureBeforeKey(std::string_view piece, const Schema& stats) {
  const std::string_view key = withoutLeading(piece, "0123456789+-/ ");
  const std::string_view figure = trimmed(piece.substr(0, piece.size() - key.size()));
  const FieldSchema* stat =
      hasDigit(figure) && isLetter(firstOf(key)) && !hasDigit(key) ? findField(stats, key) : nullptr;
  const bool takesFigures =
      stat != nullptr && (stat->kind == FieldKind::Number || isOneOf(stat->field.key, "hd|str|attacks"));
  return takesFigures && fitsAsTyped(*stat, std::string(figure)) ? std::optional(KeyedValue{stat, figure})
                                                                 : std::nullopt;
}

std::vector<std::string_view> piecesIn(std::string_view fields, const Schema& stats) {
  std::vector<std::string_view> pieces;
  for (const std::string_view barred : piecesOf(fields, "|")) {
    for (std::string_view part : partsOf(barred, ",| - | – | — ")) {
      for (std::size_t at = 1; at + 1 < part.size() && at < kLongestPiece; ++at) {
        if (part[at] != ' ' || !arePartedStats(part.substr(0, at), part.substr(at + 1), stats)) continue;
        pieces.push_back(part.substr(0, at));
        part.remove_prefix(at + 1);
        at = 0;
      }
      pieces.push_back(part.ends_with(" each") ? part.substr(0, part.rfind(' ')) : part);
    }
  }
  return pieces;
}

Json typedStatsIn(std::string_view piece, const Schema& stats, const PrintedForms& forms) {
  Json stated = Json::object();
  if (piece.size() > kLongestPiece) return stated;
  if (forms.readPhrase != nullptr) stated = forms.readPhrase(inAscii(piece));
  const auto typedClass = stated.empty() && forms.readPhrase != nullptr ? typedClassIn(piece) : std::nullopt;
  if (typedClass && typedClass->hasLevel && !statIn(piece, stats)) stated = forms.readPhrase(typedClass->gist);
  const auto keyed =
      isLetter(firstOf(piece)) || piece.starts_with('#') ? statIn(piece, stats) : figureBeforeKey(piece, stats);
  if (!stated.empty() || !keyed) return stated;
  Json value = valueIn(*keyed);
  // "12 (+1)", "15 (leather)"
  if (keyed->field->kind == FieldKind::Number && keyed->value.ends_with(')') && !areSeveralHitPoints(keyed->value))
    value = std::string(trimmed(keyed->value.substr(0, keyed->value.find('('))));
  if (keyed->field->kind == FieldKind::Number && isOneOf(lastWord(keyed->value), "ft|ft.|feet"))
    value = std::string(keyed->value.substr(0, keyed->value.find(' ')));
  // "Str -1" is a modifier, though no score.
  const bool isModifier = isAScore(*keyed->field) && parseWhole(keyed->value).value_or(0) < 0;
  if (!isModifier && !fitsAsTyped(*keyed->field, value)) return stated;
  // Any words fit these, so "Gear Golem" and "at dawn" need more to go by.
  const bool takesAnything = keyed->field->kind == FieldKind::Text || keyed->field->kind == FieldKind::Entries;
  const bool isKey = (isSmall(piece.front()) && !isFiller(piece.substr(0, piece.find(' ')))) || isAmong(':', piece);
  if (!takesAnything || isKey || startsWithNumber(keyed->value))
    stated[std::string(keyed->field->field.key)] = std::move(value);
  return stated;
}

std::string sizeIn(std::string_view piece, const Schema& stats) {
  const std::string_view word = piece.substr(0, piece.find(' '));
  const bool isAll =
      isOneOf(trimmed(piece.substr(word.size())), "humanoid|beast|animal|undead|giant|monster") || word == piece;
  const FieldSchema* size = isAll && word.size() > 1 ? findField(stats, "size") : nullptr;
  return size != nullptr && findTerm(size->terms, word) ? plain(word) : "";
}

bool isListedWeapon(std::string_view name, const PrintedForms& forms) {
  return forms.readPhrase != nullptr && forms.readPhrase(name).contains("weapon");
}

std::optional<TypedWeapon> weaponAmongStats(std::string_view piece, const Schema& stats, const PrintedForms& forms) {
  if (forms.arm == nullptr || piece.size() > kLongestPiece || statIn(piece, stats)) return std::nullopt;
  std::optional<TypedWeapon> weapon = typedWeaponIn(piece);
  if (!weapon) return weapon;
  weapon->isCommon = weapon->isCommon || isListedWeapon(weapon->name, forms);
  const FieldSchema* items = findField(stats, "items");
  const bool hasGoodDetails = weapon->details.empty() || (items != nullptr && fits(*items, std::string(piece)));
  return hasGoodDetails && (weapon->isCommon || !weapon->dice.empty()) ? weapon : std::nullopt;
}

std::optional<std::string_view> attacksAfterLabel(std::string_view line, const Schema& stats,
                                                  const PrintedForms& forms) {
  std::string_view rest = line;
  bool hasColon = false;
  for (std::string_view word; !hasColon && isOneOf(word = rest.substr(0, rest.find_first_of(" :")),
                                           "melee|ranged|attack|attacks|weapon|weapons");) {
    hasColon = withoutLeading(rest.substr(word.size()), " ").starts_with(':');
    rest = withoutLeading(rest.substr(word.size()), " :");
  }
  if (rest.size() == line.size() || line.size() > kLongestPiece || isAmong(';', line)) return std::nullopt;
  const std::vector<std::string_view> parts = partsOf(rest, concat({",|", kBetweenWeapons}));
  if (parts.empty()) return hasColon ? std::optional(rest) : std::nullopt;
  const std::string_view first = parts.front();
  // "Attacks: 2" and "attack +5" are stats.
  const auto keyed = statIn(line.substr(0, line.find(',')), stats);
  if (keyed && !hasLetter(first) && fits(*keyed->field, valueIn(*keyed))) return std::nullopt;
  // "Attack Dog (bite 1d6)"
  const std::optional<TypedWeapon> weapon = weaponAmongStats(first, stats, forms);
  const bool isWeapon = (weapon && (weapon->isCommon || weapon->details.empty())) ||
                        (!isCapital(first.front()) && !diceIn(first).empty());
  return isWeapon || (hasColon && hasLetter(first)) ? std::optional(rest) : std::nullopt;
}

bool hasStrayFigure(std::string_view name, const Schema& stats) {
  constexpr std::string_view kAnyGamesKeys = "cr|ac|hp|hd";
  const std::vector<std::string_view> words = piecesOf(name, " ()");
  bool isPastMark = false;
  for (std::size_t i = 1; i < words.size(); ++i) {
    const std::string_view word = words[i];
    isPastMark = isPastMark || isAmong(words[i - 1].back(), ",:-");
    if (!hasDigit(word)) continue;
    const bool isTag = i + 1 == words.size() || !isDigit(word.front());
    const bool isFigure = word.find_first_of("+/*") != kNowhere || (!isCapital(word.front()) && !diceIn(word).empty());
    const auto keyed = splitKey(word, stats);
    const bool isKeyed = (keyed && parseWhole(keyed->value)) || isOneOf(words[i - 1], kAnyGamesKeys) ||
                         isOneOf(withoutLeading(word, "0123456789"), kAnyGamesKeys);
    if (isPastMark || !isTag || isFigure || isKeyed) return true;
  }
  return false;
}

StrayFigure strayFigureIn(std::string_view piece, const Schema& stats) {
  if (piece.size() > kLongestPiece) return StrayFigure::No;
  std::vector<std::string_view> words = piecesOf(piece, " :");
  if (!words.empty() && isOneOf(words.back(), "ft|ft.|feet")) words.pop_back();
  if (words.size() < 2 || words.size() > 3 || !parseWhole(words.back()) || !isLetter(piece.front()) ||
      isFiller(words.front()) || hasDigit(words[words.size() - 2]) || statIn(piece, stats))
    return StrayFigure::No;
  const bool isSure = (words.size() == 2 && !isDigit(words.back().front())) ||
                      isOneOf(words.front(), "ac|armor|armour|defense|defence|speed|move|morale|initiative|hd|cr|xp");
  return isSure ? StrayFigure::Surely : StrayFigure::Perhaps;
}

}  // namespace tussle
