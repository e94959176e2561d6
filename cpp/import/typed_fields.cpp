#include "import/typed_fields.hpp"

#include <algorithm>
#include <utility>

#include "base/lists.hpp"
#include "base/scanning.hpp"
#include "base/text.hpp"
#include "import/figures.hpp"
#include "import/typed_classes.hpp"
#include "import/typed_lines.hpp"
#include "import/typed_pieces.hpp"
#include "statline/fitting.hpp"
#include "statline/punctuation.hpp"
#include "statline/stat_line.hpp"

namespace tussle {
namespace {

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
      if (weapon.count > 0 && weaponStat_ != nullptr && !contains(arming.notes, weapon.typed))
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
        // "spear, 1d6". With dice after it, "spear +3" is a bonus to hit, though +1 is likelier magic.
        TypedWeapon& last = weapons_.back();
        last.dice = weapon->dice;
        if (!last.bonus && last.plus > 1 && isDigit(last.typed.back())) last.bonus = std::exchange(last.plus, 0);
      } else {
        weapons_.push_back(*weapon);
        const bool isKnown = weapon->isCommon || isBodyPart(weapon->name) || weapon->name == "weapon";
        if (!isKnown && !hasKey && list_ == nullptr && weapon->details.empty())
          line_.doubts.push_back(concat({inQuotes(part), " is not known, and is taken for a weapon in hand."}));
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
      // "AC 5 (3)", but not "hp 9 (2d8)"
      const std::string_view aside = piece.substr(piece.find('(') + 1);
      if (keyed && field->kind == FieldKind::Number && isDigit(firstOf(aside)) && diceIn(aside).empty())
        line_.doubts.push_back(concat({inQuotes(piece), " gives more than one value, and the first is taken."}));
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

}  // namespace

LooseLine joinPieces(std::string_view name, const std::vector<std::string_view>& pieces, const Schema& stats,
                     const PrintedForms& forms) {
  return Joiner(name, stats, forms).join(pieces);
}

LooseLine armedBy(std::string_view attacks, Json stated, const Schema& stats, const PrintedForms& forms) {
  return Joiner("", stats, forms, std::move(stated)).join(piecesIn(withoutTrailing(attacks, ". "), stats));
}

}  // namespace tussle
