// A creature has one damage, which is that of the first weapon that is typed.
#include "games/exertion/printed/arming.hpp"

#include <algorithm>
#include <array>

#include "base/arithmetic.hpp"
#include "base/scanning.hpp"
#include "base/text.hpp"
#include "import/records.hpp"

namespace tussle::exertion {
namespace {

/// 5e's, in one hand if they can be.
constexpr auto kUsualWeapons = std::to_array<Term>({
    {"1d4", "", "", "dagger|knife|club|cudgel|sickle|sling|dart|whip|light hammer"},
    {"1d6", "", "",
     "shortsword|scimitar|handaxe|hatchet|mace|staff|quarterstaff|spear|javelin|bow|shortbow|hand crossbow"},
    {"1d8", "", "",
     "sword|longsword|rapier|axe|battleaxe|morningstar|flail|hammer|warhammer|greatclub|longbow|crossbow"},
    {"1d10", "", "", "halberd|glaive|pike|heavy crossbow"},
    {"1d12", "", "", "greataxe"},
    {"2d6", "", "", "greatsword|two-handed sword|maul"},
});

int betterModifier(const Json& stats) {
  const auto score = [&](std::string_view key) {
    return boundedStat(parseWhole(printedText(valueAt(stats, key))).value_or(10));
  };
  return floorDiv(std::max(score("str"), score("dex")) - 10, 2);
}

}  // namespace

void armAsTyped(Arming& arming) {
  const TypedWeapon* used = nullptr;
  for (const TypedWeapon& weapon : arming.weapons) {
    const bool isNamed = weapon.name != "weapon";
    std::string damage = weapon.dice.empty() ? std::string(idOfWeapon(kUsualWeapons, weapon.name)) : weapon.dice;
    const bool isStated = arming.stated.contains("damage");
    if (used == nullptr && damage.empty() && !isStated) {
      arming.keepForLackOfDice(weapon);
      continue;
    }
    if (isNamed || used != nullptr || isStated) arming.notes.push_back(weapon.typed);
    if (used != nullptr || (isStated && !weapon.dice.empty())) {
      arming.doubts.push_back(concat({"Tussle keeps one weapon's damage for it, so ", inQuotes(weapon.typed),
                                      " is only a note. To attack with that, add an effect or edit its damage."}));
      continue;
    }
    used = &weapon;
    if (weapon.bonus) arming.add("attack bonus", std::to_string(*weapon.bonus));
    const bool hasBonus = weapon.bonus || arming.stated.contains("attack bonus");
    if (weapon.plus > 0 && !hasBonus)
      arming.add("modifiers", concat({weapon.name, " (+", std::to_string(weapon.plus), ")"}));
    if (isStated) continue;
    // Dice that come with a bonus of either kind are the whole damage.
    const bool isWhole = !weapon.dice.empty() && (!isNamed || hasBonus || damage.find_first_of("+-") != kNowhere);
    const int more = isWhole ? 0 : betterModifier(arming.stated) + weapon.plus;
    if (more != 0) damage += concat({more > 0 ? "+" : "", std::to_string(more)});
    if (damage != weapon.dice) arming.assumed.push_back(concat({"its ", weapon.name, " deals ", damage, "."}));
    arming.add("damage", damage);
  }
}

}  // namespace tussle::exertion
