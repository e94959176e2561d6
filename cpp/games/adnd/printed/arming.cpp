// The first weapon that is typed is in hand, and the others are spares among its items.
#include "games/adnd/printed/arming.hpp"

#include <algorithm>

#include "base/scanning.hpp"
#include "base/text.hpp"
#include "games/adnd/creature/weapons.hpp"
#include "import/block_names.hpp"

namespace tussle::adnd {

void armAsTyped(Arming& arming) {
  constexpr int kMostOfAKind = 12;
  int naturalAttacks = 0;
  bool isCounted = false;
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
    const bool isNatural = isBodyPart(weapon.name);
    if (weapon.bonus)
      (isNatural ? arming.doubts : arming.assumed)
          .push_back(concat({"the bonus in ", inQuotes(weapon.typed), " is taken for magic."}));
    std::string_view key = isNatural ? "natural weapons" : "weapon";
    if (key == "weapon" && (arming.stats.contains(key) || arming.stated.contains(key))) {
      key = "items";
      arming.sayStowed(weapon);
    }
    const int plus = weapon.bonus.value_or(weapon.plus);
    // A round takes its natural weapons in turn, so "2 claws" are listed twice.
    const int times = isNatural ? std::clamp(weapon.count, 1, kMostOfAKind) : 1;
    const std::string name = times > 1 ? singular(weapon.name) : weapon.name;
    for (int made = 0; made < times; ++made) {
      arming.add(key, concat({isAnyAxe ? "battle " : "", name, plus > 0 ? " +" + std::to_string(plus) : "", " ",
                              weapon.details.empty() ? concat({"(", weapon.dice, ")"}) : weapon.details}));
    }
    if (isNatural) naturalAttacks += times;
    isCounted = isCounted || times > 1;
  }
  if (isCounted && !arming.stated.contains("attacks")) arming.add("attacks", std::to_string(naturalAttacks));
}

}  // namespace tussle::adnd
