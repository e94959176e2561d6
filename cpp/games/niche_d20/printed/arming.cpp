// The first weapon that is typed is in hand, and the others are sheathed.
#include "games/niche_d20/printed/arming.hpp"

#include <array>
#include <utility>

#include "base/scanning.hpp"
#include "base/text.hpp"

namespace tussle::niche {
namespace {

/// Pathfinder's, for a Medium creature, since this game's rules list none.
constexpr auto kUsualWeapons = std::to_array<Term>({
    {"1d4, light", "", "", "dagger|knife"},
    {"1d6, light", "", "", "shortsword|handaxe|hatchet|sickle|light mace"},
    {"1d6", "", "", "club|cudgel|scimitar|cutlass|shortspear"},
    {"1d6, finesse", "", "", "rapier"},
    {"1d8", "", "", "sword|longsword|axe|battleaxe|mace|morningstar|flail|hammer|warhammer|trident"},
    {"1d10", "", "", "bastard sword"},
    {"1d6, two-handed", "", "", "staff|quarterstaff"},
    {"1d8, two-handed", "", "", "spear|longspear|lance"},
    {"1d10, two-handed", "", "", "halberd|glaive|greatclub|heavy flail"},
    {"1d12, two-handed", "", "", "greataxe"},
    {"2d4, two-handed", "", "", "falchion|scythe"},
    {"2d6, two-handed", "", "", "greatsword|two-handed sword"},
    {"1d4, ranged", "", "", "sling|dart|hand crossbow"},
    {"1d6, ranged", "", "", "javelin"},
    {"1d6, ranged, two-handed", "", "", "bow|shortbow"},
    {"1d8, ranged, two-handed", "", "", "longbow|crossbow"},
    {"1d10, ranged, two-handed", "", "", "heavy crossbow"},
});

}  // namespace

void armAsTyped(Arming& arming) {
  bool holdsOne = false;
  for (const TypedWeapon& weapon : arming.weapons) {
    const std::string_view usual = idOfWeapon(kUsualWeapons, weapon.name);
    const std::string_view usualDice = usual.substr(0, usual.find(','));
    if (weapon.dice.empty() && usual.empty() && weapon.details.empty()) {
      arming.keepForLackOfDice(weapon);
      continue;
    }
    if (weapon.dice.empty() && !usual.empty())
      arming.assumed.push_back(concat({"its ", weapon.name, " deals ", usualDice, ", as in Pathfinder."}));
    // Beside a bonus to hit, the damage is as books print it, with Strength in it.
    const bool hasStrengthInIt = weapon.bonus && arming.stated.contains("str");
    const std::string_view dice =
        std::string_view(weapon.dice).substr(0, hasStrengthInIt ? weapon.dice.find_first_of("+-") : kNowhere);
    if (dice != weapon.dice)
      arming.assumed.push_back(concat({"its ", weapon.name, " deals ", dice, ", and Tussle adds Strength."}));
    if (isAmong('+', dice))
      arming.doubts.push_back(concat({inQuotes(weapon.typed), " is taken to be before Strength."}));
    if (weapon.bonus) {
      arming.doubts.push_back(concat(
          {"the bonus to hit in ", inQuotes(weapon.typed), " is left out, since its “bab” and “str” give that."}));
    }
    std::string traits = weapon.plus > 0 ? concat({"+", std::to_string(weapon.plus), ", "}) : "";
    if (weapon.details.empty()) {
      traits += concat({dice.empty() ? usualDice : dice, usual.substr(usualDice.size())});
      if (isBodyPart(weapon.name)) {
        traits += ", natural";
      } else if (std::exchange(holdsOne, true)) {
        traits += ", fastened";
        arming.sayStowed(weapon);
      }
    } else {
      // Whoever gives details says where it is, too.
      traits += concat({weapon.dice.empty() ? usual : "", ",", withoutTrailing(weapon.details.substr(1), ")")});
      holdsOne = holdsOne || traits.find("natural") == kNowhere;
    }
    arming.add("items", concat({weapon.name, " (", traits, ")"}));
  }
}

}  // namespace tussle::niche
