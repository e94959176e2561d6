// The first weapon that is typed is in hand, and the others are spares among its items.
#include "games/adnd/printed/arming.hpp"

#include "base/scanning.hpp"
#include "base/text.hpp"
#include "games/adnd/creature/weapons.hpp"

namespace tussle::adnd {

void armAsTyped(Arming& arming) {
  for (const TypedWeapon& weapon : arming.weapons) {
    const bool isAnyAxe = weapon.name == "axe" && weapon.dice.empty();
    if (isAnyAxe) arming.assumed.emplace_back("its axe is taken for a battle axe.");
    if (!isAnyAxe && weapon.dice.empty() && !findTerm(kUsualNames, weapon.name)) {
      arming.keepForLackOfDice(weapon);
      continue;
    }
    if (weapon.name == "weapon" && arming.weapons.size() == 1 && !arming.stated.contains("class")) {
      arming.add("natural weapons", concat({"attack (", weapon.dice, ")"}));
      arming.assumed.emplace_back("its attack is taken for a natural weapon, which cannot be disarmed.");
      continue;
    }
    if (isAmong('+', weapon.dice) && arming.stated.contains("str"))
      arming.doubts.push_back(concat({inQuotes(weapon.typed), " is taken to be before Strength."}));
    if (weapon.bonus)
      (isBodyPart(weapon.name) ? arming.doubts : arming.assumed)
          .push_back(concat({"the bonus in ", inQuotes(weapon.typed), " is taken for magic."}));
    std::string_view key = isBodyPart(weapon.name) ? "natural weapons" : "weapon";
    if (key == "weapon" && (arming.stats.contains(key) || arming.stated.contains(key))) {
      key = "items";
      arming.sayStowed(weapon);
    }
    const int plus = weapon.bonus.value_or(weapon.plus);
    arming.add(key, concat({isAnyAxe ? "battle " : "", weapon.name, plus > 0 ? " +" + std::to_string(plus) : "", " ",
                            weapon.details.empty() ? concat({"(", weapon.dice, ")"}) : weapon.details}));
  }
}

}  // namespace tussle::adnd
