#include "import/loose_line.hpp"

#include <algorithm>
#include <utility>

#include "base/lists.hpp"
#include "base/scanning.hpp"
#include "base/text.hpp"
#include "import/block_names.hpp"
#include "import/figures.hpp"
#include "import/typed_classes.hpp"
#include "import/typed_lines.hpp"
#include "import/typed_weapons.hpp"
#include "import/value_end.hpp"
#include "statline/fitting.hpp"
#include "statline/loose_names.hpp"
#include "statline/punctuation.hpp"
#include "statline/stat_line.hpp"

namespace tussle {
namespace {

constexpr std::size_t kLongestPiece = 200;

constexpr int kUsualScore = 10;

bool isAScore(const FieldSchema& stat) { return stat.fallback() == kUsualScore && stat.field.min == 0; }

bool hasDigit(std::string_view text) { return std::any_of(text.begin(), text.end(), isDigit); }

/// "BAB 6 Str 18" is two, and "escape artist 7" one.
std::vector<std::string_view> piecesIn(std::string_view fields, const Schema& stats) {
  std::vector<std::string_view> pieces;
  for (const std::string_view barred : piecesOf(fields, "|")) {
    for (std::string_view part : partsOf(barred, ",| - | – | — ")) {
      for (std::size_t at = 1; at + 1 < part.size() && at < kLongestPiece; ++at) {
        if (part[at] != ' ') continue;
        const std::string_view before = part.substr(0, at);
        const auto next = splitKey(part.substr(at + 1), stats);
        if (!next || !startsWithNumber(next->value) || openBrackets(before) > 0) continue;
        if (!(isDigit(before.back()) && splitKey(before, stats)) && !typedClassIn(before)) continue;
        pieces.push_back(part.substr(0, at));
        part.remove_prefix(at + 1);
        at = 0;
      }
      pieces.push_back(part.ends_with(" each") ? part.substr(0, part.rfind(' ')) : part);
    }
  }
  return pieces;
}

/// How long the mark is that may end a name here, or 0.
std::size_t markAt(std::string_view text) {
  for (const std::string_view mark : {",", ":", "(", "|", " - ", " – ", " — ", "—", ". "}) {
    if (text.starts_with(mark)) return mark.size();
  }
  return 0;
}

/// Those who type from a book may give a figure in the book's terms.
Json asMeant(std::string_view piece, const FieldSchema& stat, const Json& value, const PrintedForms& forms,
             std::vector<std::string>& doubts) {
  const std::string text = value.is_string() ? inAscii(value.get<std::string>()) : jsonText(value);
  const std::optional<std::int64_t> number = parseWhole(text);
  if (forms.hasDescendingAc && stat.field.key == "ac" && number > kUsualScore) {
    const std::int64_t descending = (std::int64_t{2} * kUsualScore) - *number;
    doubts.push_back(concat({inQuotes(piece), " is ascending, and is taken as ", written(descending), "."}));
    return descending;
  }
  if (!number || stat.kind != FieldKind::Number) return value;
  const std::string typed = inQuotes(concat({stat.field.key, " ", text}));
  if (isAScore(stat) && isAmong(firstOf(text), "+-")) {
    const std::int64_t score = std::max<std::int64_t>(0, kUsualScore + (2 * *number));
    doubts.push_back(concat({typed, " is taken for a modifier, and so for a score of ", written(score), "."}));
    return score;
  }
  const bool isPrintedAc = forms.converted && stat.field.key == "ac" && number >= kUsualScore && !isAmong('+', piece) &&
                           plain(piece).find("check") == kNowhere;
  if (!isPrintedAc) return value;
  doubts.push_back(concat({typed, " is taken for a printed AC, and so for an Armor Check of +",
                           written(*number - kUsualScore), ". For a bonus, write a plus."}));
  return *number - kUsualScore;
}

/// Whether the game has figures for a weapon of this name.
bool isListedWeapon(std::string_view name, const PrintedForms& forms) {
  return forms.readPhrase != nullptr && forms.readPhrase(name).contains("weapon");
}

/// Of a piece with no key, if its name or its dice show that it is one.
std::optional<TypedWeapon> weaponAmongStats(std::string_view piece, const Schema& stats, const PrintedForms& forms) {
  if (forms.arm == nullptr || piece.size() > kLongestPiece || statIn(piece, stats)) return std::nullopt;
  std::optional<TypedWeapon> weapon = typedWeaponIn(piece);
  if (!weapon) return weapon;
  weapon->isCommon = weapon->isCommon || isListedWeapon(weapon->name, forms);
  const FieldSchema* items = findField(stats, "items");
  const bool hasGoodDetails = weapon->details.empty() || (items != nullptr && fits(*items, std::string(piece)));
  return hasGoodDetails && (weapon->isCommon || !weapon->dice.empty()) ? weapon : std::nullopt;
}

constexpr std::string_view kBetweenWeapons = " and | & | or ";

/// Writes a line's pieces as the fields of a stat line.
class Joiner {
 public:
  Joiner(std::string_view name, const Schema& stats, const PrintedForms& forms, Json stated = Json::object())
      : stats_(stats),
        forms_(forms),
        weaponStat_(findField(stats, "weapon")),
        line_{"", name},
        stated_(std::move(stated)) {}

  LooseLine join(const std::vector<std::string_view>& pieces) && {
    line_.hasStrayClass = !pieces.empty() && strayFigureIn(pieces.front(), stats_) == StrayFigure::Perhaps;
    for (std::string_view piece : pieces) {
      if (const auto attacks = attacksAfterLabel(piece, stats_, forms_)) {
        isAmongAttacks_ = true;
        list_ = nullptr;
        const auto keyed = statIn(piece, stats_);
        if (attacks->empty()) continue;
        if (!keyed || keyed->field != weaponStat_) piece = *attacks;
      }
      if (!takeWeapons(piece)) take(piece);
    }
    Arming arming{weapons_, stated_};
    if (!weapons_.empty()) forms_.arm(arming);
    for (const TypedWeapon& weapon : weapons_) {
      if (weapon.isCounted && weaponStat_ != nullptr && !contains(arming.notes, weapon.typed))
        arming.notes.push_back(weapon.typed);
    }
    // Its weapons come before its other items.
    const std::string rest = std::exchange(line_.text, std::string(line_.name));
    for (auto stat = arming.stats.begin(); stat != arming.stats.end(); ++stat) write(asNote(stat.key(), *stat));
    line_.text += rest;
    for (const std::string_view note : arming.notes) keep(note);
    for (std::string& doubt : arming.doubts) line_.doubts.push_back(std::move(doubt));
    line_.assumed = std::move(arming.assumed);
    line_.isEveryday = (line_.hasClass || line_.hasStrayClass || hasSize_ || !weapons_.empty()) && !hasFigureLeft_;
    return std::move(line_);
  }

 private:
  void write(std::string_view field) { line_.text += concat({"; ", field}); }
  void keep(std::string_view note) { write(concat({"\\", note})); }

  /// "sling and dagger", "weapons: axe & shield"
  bool takeWeapons(std::string_view piece) {
    const auto keyed = statIn(piece, stats_);
    const bool hasKey = keyed && keyed->field == weaponStat_;
    if (keyed && !hasKey) return false;
    if (hasKey) piece = keyed->value;
    // "Vital Strike (1d8)" after "modifiers" is one more of those.
    const bool mayBeEntry = !hasKey && list_ != nullptr && list_ != weaponStat_ && list_->kind == FieldKind::Entries;
    const auto weaponOf = [&](std::string_view part) {
      const std::optional<TypedWeapon> weapon = weaponAmongStats(part, stats_, forms_);
      return weapon && mayBeEntry && (!weapon->isCommon || list_->field.key == "items") ? std::nullopt : weapon;
    };
    const std::vector<std::string_view> parts = partsOf(piece, kBetweenWeapons);
    if (!anyOf(parts, [&](std::string_view part) { return weaponOf(part).has_value(); })) return false;
    if (hasKey || list_ != weaponStat_) list_ = hasKey && weaponStat_->isList() ? weaponStat_ : nullptr;
    for (const std::string_view part : parts) {
      const std::optional<TypedWeapon> weapon = weaponOf(part);
      if (!weapon) {
        take(part);
      } else if (weapon->name == "weapon" && !weapon->bonus && !weapons_.empty() && weapons_.back().dice.empty()) {
        // "spear, 1d6"
        weapons_.back().dice = weapon->dice;
      } else {
        weapons_.push_back(*weapon);
      }
    }
    return true;
  }

  void take(std::string_view piece) {
    // "weapon finesse" after "feats" is a feat.
    const bool isItem = list_ != nullptr && findTerm(list_->terms, piece);
    const auto keyed = isItem ? std::nullopt : statIn(piece, stats_);
    Json stated = isItem ? Json::object() : typedStatsIn(piece, stats_, forms_);
    if (std::string size = sizeIn(piece, stats_); !size.empty()) {
      if (size.size() < piece.size()) keep(piece);
      stated["size"] = std::move(size);
      hasSize_ = true;
    }
    for (auto stat = stated.begin(); stat != stated.end(); ++stat) {
      const FieldSchema* field = findField(stats_, stat.key());
      const Json value = stated_[stat.key()] = asMeant(piece, *field, *stat, forms_, line_.doubts);
      write(value == true ? stat.key() : asNote(stat.key(), value));
      list_ = field->isList() && keyed ? field : nullptr;
    }
    const auto typedClass = keyed || (list_ != nullptr && !hasDigit(piece)) ? std::nullopt : typedClassIn(piece);
    line_.hasClass = line_.hasClass || typedClass || stated.contains("class");
    if (typedClass && (stated.empty() || typedClass->saysMore)) keep(piece);
    isAmongAttacks_ = isAmongAttacks_ && stated.empty() && !keyed;
    if (!stated.empty()) return;
    const StrayFigure stray = strayFigureIn(piece, stats_);
    if (keyed || (stray == StrayFigure::Surely && isCapital(piece.front()))) list_ = nullptr;
    if (typedClass) {
      line_.hasStrayClass = true;
      line_.doubts.push_back(concat({inQuotes(piece), " sets no stat, and is kept as a note.", forms_.classAdvice}));
    } else if (list_ == nullptr && (stray != StrayFigure::No || isAmongAttacks_)) {
      keep(piece);
      line_.doubts.push_back(concat({inQuotes(piece), " sets no stat, and is kept as a note.",
                                     stray == StrayFigure::No ? " Type an attack as in “bite 1d6”." : ""}));
    } else if (keyed && keyed->value.empty() && keyed->field->kind == FieldKind::Choice) {
      // The shield of "sword and shield".
      keep(piece);
      line_.doubts.push_back(concat({inQuotes(piece), " is kept as a note. Type which, as in “", piece, " ",
                                     keyed->field->terms.front().id, "”."}));
    } else {
      line_.isSound = line_.isSound && !keyed;
      hasFigureLeft_ = hasFigureLeft_ || (hasDigit(piece) && !hasLetter(piece));
      write(list_ != nullptr ? concat({list_->field.key, " ", piece}) : piece);
    }
  }

  const Schema& stats_;
  const PrintedForms& forms_;
  const FieldSchema* weaponStat_;
  LooseLine line_;
  Json stated_;
  std::vector<TypedWeapon> weapons_;
  /// The stat that a piece with no key goes on with.
  const FieldSchema* list_ = nullptr;
  bool hasSize_ = false;
  bool isAmongAttacks_ = false;
  bool hasFigureLeft_ = false;
};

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

/// Those after a figure, as in "hp 14, sling and dagger".
void takeTypedWeapons(Block& block, const Schema& stats, const PrintedForms& forms) {
  const std::vector<PrintedField> printed = block.fields;
  std::vector<TypedWeapon> weapons;
  for (std::size_t i = 0; i < printed.size(); ++i) {
    const std::string_view whole = printed[i].value;
    // Attacks and damage name their own.
    if (whole.empty() || isOneOf(printed[i].key, "attacks|missiles|damage|d")) continue;
    std::vector<std::string_view> parts = partsOf(whole, concat({",|;|", kBetweenWeapons}));
    const std::size_t space = parts.empty() ? kNowhere : parts.front().find(' ');
    if (space != kNowhere && !startsWithNumber(whole)) continue;
    // One on the line below has no comma before it.
    if (space != kNowhere) {
      const std::string_view first = parts.front();
      parts.front() = first.substr(space + 1);
      parts.insert(parts.begin(), first.substr(0, space));
    }
    std::string& value = block.fields[i].value;
    for (std::size_t k = 1; k < parts.size(); ++k) {
      const std::optional<TypedWeapon> weapon = weaponAmongStats(parts[k], stats, forms);
      if (!weapon || !isListedWeapon(weapon->name, forms)) continue;
      weapons.push_back(*weapon);
      const auto begin = static_cast<std::size_t>(parts[k - 1].data() - whole.data()) + parts[k - 1].size();
      const auto end = static_cast<std::size_t>(parts[k].data() - whole.data()) + parts[k].size();
      if (!weapon->isCounted) value.erase(begin - (whole.size() - value.size()), end - begin);
    }
  }
  Arming arming{weapons, block.typed};
  forms.arm(arming);
  block.typed.update(arming.stats);
}

}  // namespace

std::string sizeIn(std::string_view piece, const Schema& stats) {
  const std::string_view word = piece.substr(0, piece.find(' '));
  const bool isAll =
      isOneOf(trimmed(piece.substr(word.size())), "humanoid|beast|animal|undead|giant|monster") || word == piece;
  const FieldSchema* size = isAll && word.size() > 1 ? findField(stats, "size") : nullptr;
  return size != nullptr && findTerm(size->terms, word) ? plain(word) : "";
}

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

LooseLine armedBy(std::string_view attacks, Json stated, const Schema& stats, const PrintedForms& forms) {
  return Joiner("", stats, forms, std::move(stated)).join(piecesIn(withoutTrailing(attacks, ". "), stats));
}

Json typedStatsIn(std::string_view piece, const Schema& stats, const PrintedForms& forms) {
  Json stated = Json::object();
  if (piece.size() > kLongestPiece) return stated;
  if (forms.readPhrase != nullptr) stated = forms.readPhrase(inAscii(piece));
  const auto typedClass = stated.empty() && forms.readPhrase != nullptr ? typedClassIn(piece) : std::nullopt;
  if (typedClass && typedClass->hasLevel && !statIn(piece, stats)) stated = forms.readPhrase(typedClass->gist);
  // "7 HP", "+4 to hit"
  std::string_view rest = piece;
  const std::optional<int> figure = stated.empty() ? takeNumber(rest) : std::nullopt;
  const FieldSchema* after = figure && hasLetter(rest) && !hasDigit(rest) ? findField(stats, rest) : nullptr;
  if (after != nullptr && after->kind == FieldKind::Number && fits(*after, *figure))
    stated[std::string(after->field.key)] = *figure;
  const auto keyed = stated.empty() ? statIn(piece, stats) : std::nullopt;
  if (!keyed) return stated;
  Json value = valueIn(*keyed);
  // "12 (+1)", "15 (leather)"
  if (keyed->field->kind == FieldKind::Number && keyed->value.ends_with(')'))
    value = std::string(trimmed(keyed->value.substr(0, keyed->value.find('('))));
  if (keyed->field->kind == FieldKind::Number && isOneOf(lastWord(keyed->value), "ft|ft.|feet"))
    value = std::string(keyed->value.substr(0, keyed->value.find(' ')));
  // "Str -1" is a modifier, though no score.
  const bool isModifier = isAScore(*keyed->field) && parseWhole(keyed->value).value_or(0) < 0;
  if (!isModifier && !fits(*keyed->field, value)) return stated;
  // Any words fit these, so "Gear Golem" and "at dawn" need more to go by.
  const bool takesAnything = keyed->field->kind == FieldKind::Text || keyed->field->kind == FieldKind::Entries;
  const bool isKey = (isSmall(piece.front()) && !isFiller(piece.substr(0, piece.find(' ')))) || isAmong(':', piece);
  if (!takesAnything || isKey || startsWithNumber(keyed->value))
    stated[std::string(keyed->field->field.key)] = std::move(value);
  return stated;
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
    if (mark == 0 && !hasLevel && !hasWith && !splitKey(fields, stats)) continue;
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
    const bool startsStats =
        mark == 0 ? looksLikeAStat(first.front(), stats) : isStated || (keyed && startsWithNumber(keyed->value));
    const bool isKeyless = (mark > 0 || hasWith) && hasFigure && endsTheName(first.front(), line[at], stats, forms);
    // "Mirel, witch 2", but not "AC 15, touch 10".
    const bool isStray = line[at] == ',' && !hasDigit(line.substr(0, at)) && isAName(line.substr(0, at)) &&
                         strayFigureIn(first.front(), stats) != StrayFigure::No;
    if (!hasLevel && !isKeyless && !isStray && !(startsStats && after.empty())) continue;
    std::vector<std::string_view> pieces = piecesIn(fields, stats);
    for (const std::string_view piece : piecesIn(withoutLeading(after, " :-"), stats)) pieces.push_back(piece);
    LooseLine loose = Joiner(trimmed(line.substr(0, at)), stats, forms).join(pieces);
    // Books name a kind so: "Spider, Huge".
    if (line[at] == ',' && isCapital(first.front().front()) && !isAmong(' ', first.front()) &&
        !sizeIn(first.front(), stats).empty())
      loose.doubts.push_back(
          concat({inQuotes(first.front()), " is taken for its size, and not for part of its name."}));
    return loose;
  }
  return std::nullopt;
}

void takeTypedStats(Block& block, const Schema& stats, const PrintedForms& forms) {
  // "C 12" after a comma is more likely Constitution than a cleric.
  constexpr int kFewestLetters = 3;
  if (forms.runIn && forms.arm != nullptr) takeTypedWeapons(block, stats, forms);
  for (PrintedField& field : block.fields) {
    const std::string whole = field.value;
    const std::vector<std::string_view> parts = partsOf(whole, ",|;");
    for (std::size_t i = parts.size(); i-- > 1;) {
      const Json stated = typedStatsIn(parts[i], stats, forms);
      if (stated.empty() || block.typed.contains(stated.begin().key())) continue;
      const std::size_t begin =
          withoutTrailing(whole.substr(0, static_cast<std::size_t>(parts[i].data() - whole.data()))).size() - 1;
      const FieldSchema& stat = *findField(stats, stated.begin().key());
      const bool isPlain =
          whole[begin] == ';' || std::count_if(parts[i].begin(), parts[i].end(), isLetter) >= kFewestLetters;
      // Those that stick have been taken out already, wherever they were beyond doubt.
      if (!isPlain || stat.field.sticks || stat.isList()) continue;
      block.typed.update(stated);
      field.value.erase(begin, static_cast<std::size_t>(parts[i].data() - whole.data()) + parts[i].size() - begin);
    }
  }
}

Sheet sheetOf(const Block& block, const Schema& stats) {
  Sheet sheet{.name = block.name, .place = {"creature", block.name}};
  for (auto stat = block.typed.begin(); stat != block.typed.end(); ++stat)
    setStat(sheet, *findField(stats, stat.key()), *stat);
  return sheet;
}

}  // namespace tussle
