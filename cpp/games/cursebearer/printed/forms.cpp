// This game prints no blocks and lists no weapons, so a typed weapon needs its dice.
#include "base/text.hpp"
#include "games/cursebearer/game.hpp"
#include "import/typed_weapons.hpp"

namespace tussle::cursebearer {
namespace {

void armAsTyped(Arming& arming) {
  for (const TypedWeapon& weapon : arming.weapons) {
    if (weapon.dice.empty()) arming.askForDice(weapon, "it deals 1d6");
    if (weapon.bonus || weapon.plus > 0)
      arming.doubts.push_back(concat({"the bonus in ", inQuotes(weapon.typed), " is left out. Make it a modifier."}));
    if (isBodyPart(weapon.name) && weapon.details.empty()) {
      if (arming.stats.contains("unarmed") || arming.stated.contains("unarmed")) {
        arming.notes.push_back(weapon.typed);
        arming.doubts.push_back(concat({"it has one unarmed damage, so ", inQuotes(weapon.typed), " is only a note."}));
      } else {
        arming.add("unarmed", weapon.dice);
      }
      continue;
    }
    const std::string_view dice = weapon.details.empty() ? std::string_view(weapon.dice) : "";
    arming.add("holding", concat({weapon.name, " (", weapon.dice.empty() ? "1d6" : dice, ",",
                                  weapon.details.empty() ? ")" : weapon.details.substr(1)}));
  }
}

}  // namespace

constexpr PrintedFormsOf<State> kPrintedForms{{.arm = armAsTyped}};

}  // namespace tussle::cursebearer
