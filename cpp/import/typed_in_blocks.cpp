#include "import/typed_in_blocks.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "base/scanning.hpp"
#include "base/text.hpp"
#include "import/figures.hpp"
#include "import/typed_classes.hpp"
#include "import/typed_pieces.hpp"
#include "statline/fitting.hpp"
#include "statline/stat_line.hpp"

namespace tussle {
namespace {

/// Those after a figure, as in "hp 14, sling and dagger".
void takeTypedWeapons(Block& block, const Schema& stats, const PrintedForms& forms) {
  const std::vector<PrintedField> printed = block.fields;
  const auto isOfAttacks = [](const PrintedField& field) { return isOneOf(field.key, "attacks|missiles|damage|d"); };
  const bool hasDamage =
      anyOf(printed, [&](const PrintedField& field) { return isOfAttacks(field) && !diceIn(field.value).empty(); });
  std::vector<TypedWeapon> weapons;
  for (std::size_t i = 0; i < printed.size(); ++i) {
    const std::string_view whole = printed[i].value;
    // Attacks and damage name their own.
    if (whole.empty() || isOfAttacks(printed[i])) continue;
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
      if (!weapon) continue;
      const bool isItsAttack = !hasDamage && startsWithNumber(whole) && !weapon->dice.empty() &&
                               (weapon->isCommon || isBodyPart(weapon->name));
      if (!isItsAttack && !isListedWeapon(weapon->name, forms)) continue;
      weapons.push_back(*weapon);
      const auto begin = static_cast<std::size_t>(parts[k - 1].data() - whole.data()) + parts[k - 1].size();
      const auto end = static_cast<std::size_t>(parts[k].data() - whole.data()) + parts[k].size();
      if (weapon->count == 0) value.erase(begin - (whole.size() - value.size()), end - begin);
    }
  }
  Arming arming{weapons, block.typed};
  forms.arm(arming);
  block.typed.update(arming.stats);
}

}  // namespace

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

void takeTypedClass(Block& block, std::string_view name, const PrintedForms& forms, Intake& intake) {
  const std::optional<ClassInName> classed = classInName(name);
  // A game's reader looks for more after a comma or in brackets: "Elmo, human F4".
  const bool hasAside = name.find_first_of(",(") != kNowhere;
  if (!classed && !hasAside && hasStrayFigure(name, intake.stats()))
    intake.about(block.name, Remark::Kind::Ambiguous, kFiguresInName);
  if (!classed || block.typed.contains("class") || (hasAside && !classesByInitials(classed->typedClass).empty()))
    return;
  const Json stated = typedStatsIn(classed->typedClass, intake.stats(), forms);
  const bool isTaken = classed->isLikely && !stated.empty();
  if (isTaken) {
    block.name = classed->name;
    block.typed.update(stated);
  }
  intake.about(block.name, Remark::Kind::Ambiguous, classed->doubt(isTaken));
}

Sheet sheetOf(const Block& block, const Schema& stats) {
  Sheet sheet{.name = block.name, .place = {"creature", block.name}};
  for (auto stat = block.typed.begin(); stat != block.typed.end(); ++stat)
    setStat(sheet, *findField(stats, stat.key()), *stat);
  return sheet;
}

}  // namespace tussle
