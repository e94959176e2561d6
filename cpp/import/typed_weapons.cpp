#include "import/typed_weapons.hpp"

#include <algorithm>
#include <utility>

#include "base/lists.hpp"
#include "base/scanning.hpp"
#include "base/text.hpp"
#include "import/block_names.hpp"
#include "import/figures.hpp"

namespace tussle {

bool isCommonWeapon(std::string_view name) {
  const auto endsIt = [&](std::string_view end) { return name.ends_with(end); };
  return anyOf(piecesOf("sword axe hammer staff club spear longbow shortbow crossbow morningstar"), endsIt) ||
         name.ends_with("morning star") ||
         isOneOf(lastWord(name),
                 "bow|mace|dagger|knife|sling|dart|javelin|rapier|scimitar|sabre|saber|cutlass|katana|falchion|flail|"
                 "maul|halberd|glaive|pike|lance|trident|whip|sickle|scythe|hatchet|cudgel");
}

namespace {

/// Its dice may have no number: "sword d8".
std::size_t endOfWeaponName(std::string_view text) {
  const std::size_t end = std::min(text.find_first_of("(:+0123456789"), text.size());
  return isDigit(firstOf(text.substr(end))) && isOneOf(lastWord(text.substr(0, end)), "d") ? end - 1 : end;
}

}  // namespace

bool isBodyPart(std::string_view name) {
  const auto isListed = [](std::string_view word) {
    return isOneOf(singular(std::string(word)),
                   "bite|claw|slam|gore|talon|tentacle|hoof|hoove|sting|slap|tail|wing|pincer|butt|horn|stamp|tusk|arm|"
                   "rake|antler|fang|tooth|teeth|jaw|maw|beak|peck|mandible|stinger|fist|punch|kick|stomp|trample|"
                   "headbutt|paw|hug|squeeze|constrict|crush|touch|tongue|tendril|pseudopod|vine|spine|quill|"
                   "spit|breath|unarmed|natural");
  };
  // "tail spike", but not "claw hammer"
  return !isCommonWeapon(name) && anyOf(piecesOf(name), isListed);
}

std::optional<TypedWeapon> typedWeaponIn(std::string_view piece) {
  constexpr std::size_t kMostWordsInName = 3;
  constexpr int kHighestUsualPlus = 3;
  TypedWeapon weapon{piece};
  const std::string small = plain(piece);
  std::string_view rest = small;
  for (std::size_t space = 0; (space = rest.find(' ')) != kNowhere; rest.remove_prefix(space + 1)) {
    std::string_view word = rest.substr(0, space);
    if (countIn(word) > 0) {
      weapon.count = countIn(word);
    } else if (word.starts_with('+') && parseWhole(word) && isLetter(firstOf(rest.substr(space + 1)))) {
      weapon.plus = takeNumber(word).value_or(0);
    } else if (!isOneOf(word, "a|an|and|or|armed|with|has|wields|wielding|carries|carrying")) {
      break;
    }
  }
  const std::size_t end = endOfWeaponName(rest);
  weapon.name = trimmed(rest.substr(0, end));
  const std::vector<std::string_view> words = piecesOf(weapon.name);
  const auto isOfASentence = [](std::string_view word) { return isFiller(word) || isOneOf(word, "no|vs|vs."); };
  if (words.size() > kMostWordsInName || anyOf(words, isOfASentence)) return std::nullopt;
  const bool isDamage = isOneOf(weapon.name, "damage|dmg|attack|atk");
  if (isDamage || words.empty()) weapon.name = "weapon";
  // The singular of "axes" is not always "axe".
  for (const std::string& one : {singular(weapon.name), std::string(withoutTrailing(weapon.name, "s"))}) {
    if (isCommonWeapon(one)) weapon.name = one;
  }
  weapon.isCommon = isCommonWeapon(weapon.name);

  rest = withoutLeading(rest.substr(end), " :");
  const bool hasBrackets = rest.starts_with('(') && piece.ends_with(')') && isAmong('(', piece);
  if (rest.starts_with('+')) weapon.bonus = takeNumber(rest);
  const bool isToHit = takeText(rest, "to hit");
  rest = withoutLeading(rest, " (");
  // "goblins 2-8" is no weapon.
  if (weapon.isCommon || isBodyPart(weapon.name) || isDamage || isAmong('d', rest)) weapon.dice = takeDice(rest);
  if (weapon.bonus && *weapon.bonus <= kHighestUsualPlus && weapon.dice.empty() && !isToHit)
    weapon.plus = *std::exchange(weapon.bonus, std::nullopt);
  const auto isOfDamage = [](std::string_view word) {
    return isOneOf(word, "damage|dmg|slashing|piercing|bludgeoning");
  };
  if (allOf(piecesOf(rest, " )"), isOfDamage)) return weapon;
  if (!hasBrackets) return std::nullopt;
  weapon.details = piece.substr(piece.find('('));
  weapon.dice = diceIn(small);
  return weapon;
}

std::string_view idOfWeapon(Terms weapons, std::string_view name) {
  for (;; name.remove_prefix(name.find(' ') + 1)) {
    if (const auto index = findTerm(weapons, name)) return weapons[*index].id;
    if (!isAmong(' ', name)) return "";
  }
}

void Arming::add(std::string_view key, std::string_view value) {
  Json& stat = stats[std::string(key)];
  stat = stat.is_null() ? std::string(value) : concat({stat.get<std::string>(), ", ", value});
}

void Arming::keepForLackOfDice(const TypedWeapon& weapon) {
  notes.push_back(weapon.typed);
  askForDice(weapon, "it is only a note");
}

void Arming::askForDice(const TypedWeapon& weapon, std::string_view meanwhile) {
  doubts.push_back(concat({"the dice of its ", weapon.name, " are not known, so ", meanwhile,
                           ". Type them after it, as in “", weapon.name, " 1d8”."}));
}

void Arming::sayStowed(const TypedWeapon& weapon) {
  assumed.push_back(concat({"its ", weapon.name, " is not in hand, and can be drawn."}));
}

}  // namespace tussle
