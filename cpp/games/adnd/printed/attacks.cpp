#include "games/adnd/printed/attacks.hpp"

#include "base/lists.hpp"
#include "base/scanning.hpp"
#include "base/text.hpp"
#include "games/adnd/creature/weapons.hpp"
#include "import/block_names.hpp"
#include "import/figures.hpp"
#include "import/typed_weapons.hpp"

namespace tussle::adnd {
namespace {

constexpr std::string_view kJoints = ",|/| and |;";
constexpr std::size_t kMostAttacks = 12;

bool isUsualWeapon(std::string_view name) {
  const auto index = findTerm(kUsualNames, name);
  return index && *index < kUsualWeapons.size();
}

/// The first words that stand outside its figures and brackets.
std::string nameIn(std::string_view text) {
  constexpr std::size_t kMostWords = 3;
  std::vector<std::string> words;
  for (const std::string_view word : piecesOf(text.substr(0, text.find_first_of("(+")), " []")) {
    const bool isAWord = allOf(word, [](char c) { return isLetter(c) || c == '-'; }) && hasLetter(word);
    if (isAWord && !isOneOf(word, "x|by|each|ea|hp") && !isFiller(word)) words.push_back(plain(word));
  }
  return words.size() > kMostWords ? "" : join(words, " ");
}

/// "1d6 + poison", or a bare "1".
std::string damageIn(std::string_view text) {
  std::string dice = diceIn(text);
  if (!dice.empty()) return dice;
  const std::optional<int> points = takeDigits(text);
  return points && !isAmong(firstOf(text), "%'\"") ? std::to_string(*points) : "";
}

template <class Visit>
void eachPart(std::string_view text, Visit visit) {
  bool isAlternative = false;
  for (const std::string_view choice : partsOf(text, " or ")) {
    for (const std::string_view part : partsOf(choice, kJoints)) visit(withoutLeading(part, " ["), isAlternative);
    isAlternative = true;
  }
}

}  // namespace

std::vector<PrintedAttack> attacksIn(std::string_view text) {
  std::vector<PrintedAttack> attacks;
  eachPart(text, [&](std::string_view part, bool isAlternative) {
    std::string_view rest = part;
    const bool startsWithDice = !takeDice(rest).empty();
    PrintedAttack attack{startsWithDice ? 0 : takeDigits(rest).value_or(0), nameIn(rest), "", isAlternative};
    if (attack.count > 1) attack.name = singular(attack.name);
    attack.damage = isAmong('(', rest) && !startsWithDice ? damageIn(rest.substr(rest.find('(') + 1)) : diceIn(rest);
    if (attacks.size() < kMostAttacks) attacks.push_back(std::move(attack));
  });
  return attacks;
}

void addDamage(std::vector<PrintedAttack>& attacks, std::string_view damage) {
  if (anyOf(attacks, [](const PrintedAttack& one) { return !one.damage.empty(); })) return;
  std::vector<PrintedAttack> dealt;
  eachPart(damage, [&](std::string_view part, bool isAlternative) {
    const bool isByWeapon = plain(part.substr(0, part.find('('))).find("weapon") != kNowhere;
    PrintedAttack one{1, nameIn(part), isByWeapon ? diceIn(part) : damageIn(part), isAlternative};
    // "1d6 (spear)", "by weapon (short bow)"
    const std::string aside = isAmong('(', part) ? nameIn(withoutTrailing(part.substr(part.find('(') + 1), ")")) : "";
    if (isUsualWeapon(aside)) one.name = aside;
    if ((!one.damage.empty() || isUsualWeapon(one.name)) && dealt.size() < kMostAttacks)
      dealt.push_back(std::move(one));
  });
  // It gives a figure for each kind of attack, or for each single one.
  std::vector<std::string> kinds;
  std::vector<std::string> singles;
  for (const PrintedAttack& attack : attacks) {
    kinds.push_back(attack.name);
    singles.insert(singles.end(), std::clamp<std::size_t>(static_cast<std::size_t>(attack.count), 1, kMostAttacks),
                   attack.name);
  }
  const std::vector<std::string>& names = kinds.size() == dealt.size() ? kinds : singles;
  for (std::size_t i = 0; i < dealt.size() && names.size() == dealt.size(); ++i) {
    if (!names[i].empty() && !isUsualWeapon(dealt[i].name)) dealt[i].name = names[i];
    if (&names == &kinds) dealt[i].count = attacks[i].count;
  }
  if (!dealt.empty()) attacks = std::move(dealt);
}

std::string numberOfAttacks(std::string_view text) {
  std::string_view rest = withoutLeading(text, " [");
  const std::optional<int> first = takeDigits(rest);
  if (!first) return "";
  if (rest.starts_with("/2") && !isDigit(firstOf(rest.substr(2))))
    return *first >= 2 ? concat({std::to_string(*first), "/2"}) : "1";
  int sum = 0;
  for (const PrintedAttack& attack : attacksIn(text))
    sum += attack.isAlternative || attack.name.empty() ? 0 : attack.count;
  return std::to_string(std::max(sum, *first));
}

void arm(Json& stats, const std::vector<PrintedAttack>& attacks, bool isArmed) {
  Json natural = Json::array();
  Json spare = Json::array();
  int nameless = 0;
  bool hasAlternative = false;
  for (const PrintedAttack& attack : attacks) {
    const bool isUsual = isUsualWeapon(attack.name) || (!attack.damage.empty() && isCommonWeapon(attack.name));
    if (attack.damage.empty() && !isUsual) continue;
    const bool isHeld = isUsual || attack.name == "weapon" || (isArmed && attack.name.empty());
    Json gear = Json::object({{"name", isHeld && attack.name.empty() ? "weapon" : attack.name}});
    if (!attack.damage.empty()) gear["damage"] = attack.damage;
    // An alternative to its claws is a spare, since a weapon in hand is what a creature attacks with.
    if (isHeld && !stats.contains("weapon") && (natural.empty() || !attack.isAlternative)) {
      stats["weapon"] =
          concat({gear["name"].get<std::string>(), attack.damage.empty() ? "" : concat({" (", attack.damage, ")"})});
    } else if (isUsual) {
      spare.push_back(std::move(gear));
    } else if (!isHeld) {
      const auto isSame = [&](const Json& other) {
        return attack.name.empty() ? other["damage"] == gear["damage"] : other["name"] == gear["name"];
      };
      const auto same = std::find_if(natural.begin(), natural.end(), isSame);
      if (same != natural.end() && attack.isAlternative) continue;
      if (same != natural.end()) {
        gear["name"] = (*same)["name"];
      } else if (attack.name.empty()) {
        gear["name"] = ++nameless == 1 ? "attack" : concat({"attack ", std::to_string(nameless)});
      }
      hasAlternative = hasAlternative || attack.isAlternative;
      const int count = attack.isAlternative ? 1 : std::max(1, attack.count);
      for (int made = 0; made < count && (made == 0 || natural.size() < kMostAttacks); ++made) natural.push_back(gear);
    }
  }
  // A round takes them in turn, and repeats the first by itself, unless it would then reach an alternative.
  while (!hasAlternative && natural.size() > 1 && natural[0] == natural[1]) natural.erase(0);
  if (!natural.empty()) stats.emplace("natural weapons", std::move(natural));
  if (!spare.empty()) stats.emplace("items", std::move(spare));
}

std::string weaponIn(std::string_view words) {
  const std::string_view name = trimmed(words.substr(0, words.find_first_of("+(0123456789")));
  if (!isUsualWeapon(name)) return "";
  std::string_view rest = trimmed(words).substr(name.size());
  const std::string plus = takeText(rest, "+") ? concat({" +", std::to_string(takeDigits(rest).value_or(0))}) : "";
  rest = withoutLeading(rest, " (");
  const std::string dice = takeDice(rest);
  if (!withoutLeading(rest, " )").empty()) return "";
  return concat({plain(name), plus, dice.empty() ? "" : concat({" (", dice, ")"})});
}

}  // namespace tussle::adnd
