#include "import/typed_classes.hpp"

#include <array>
#include <vector>

#include "base/lists.hpp"
#include "base/scanning.hpp"
#include "base/term.hpp"
#include "base/text.hpp"

namespace tussle {
namespace {

constexpr auto kInitials = std::to_array<Term>({{"fighter", "f", "", "ftr"},
                                                {"cleric", "c", "", "cl|clr"},
                                                {"thief", "t", "", "th|thf"},
                                                {"mage", "m", "", "mu"},
                                                {"wizard", "wiz"},
                                                {"rogue", "rog"},
                                                {"paladin", "pal"},
                                                {"ranger", "rgr"}});

}  // namespace

std::string classesByInitials(std::string_view text) {
  std::vector<std::string> classes;
  for (const std::string_view word : piecesOf(text, "/")) {
    const std::string_view initials = withoutTrailing(word, "0123456789");
    const auto known = initials != word && allOf(initials, isLetter) ? findTerm(kInitials, initials) : std::nullopt;
    if (!known) return "";
    classes.push_back(concat({kInitials[*known].id, " ", word.substr(initials.size())}));
  }
  return join(classes, " / ");
}

bool isAClass(std::string_view word) {
  return isOneOf(
      word,
      "fighter|cleric|thief|mage|wizard|paladin|ranger|druid|bard|illusionist|barbarian|priest|rogue|monk|"
      "sorcerer|warlock|warrior|assassin|witch|shaman|necromancer|alchemist|artificer|oracle|magus|inquisitor|"
      "summoner|cavalier|gunslinger|swashbuckler|psion");
}

std::optional<TypedClass> typedClassIn(std::string_view piece) {
  constexpr int kMostOtherWords = 3;
  TypedClass typed{classesByInitials(piece)};
  typed.hasLevel = !typed.gist.empty();
  if (typed.hasLevel) return typed;
  bool saysLevel = false;
  bool hasClass = false;
  int otherWords = 0;
  for (const std::string_view word : piecesOf(piece, " /-:.")) {
    std::string_view rest = word;
    // "lvl3" and "L3" have no space.
    const std::string_view letters = withoutTrailing(word, "0123456789");
    const bool isLevel = isOneOf(letters, "level|lvl|lv") || (isOneOf(letters, "l") && letters != word);
    if (isLevel) rest.remove_prefix(letters.size());
    saysLevel = saysLevel || isLevel;
    if (const std::optional<int> level = takeDigits(rest)) {
      if (!rest.empty() && !isOneOf(rest, "st|nd|rd|th")) return std::nullopt;
      typed.hasLevel = true;
      typed.gist += concat({std::to_string(*level), " "});
    } else if (isAClass(word) || isOneOf(word, "user")) {
      hasClass = true;
      typed.gist += concat({isAClass(word) ? word : "mage", " "});
    } else if (!isLevel && !isOneOf(word, "magic|class")) {
      // "fighter bonus 2" and "on level 3" are something else.
      if (!isLetter(word.front()) || isFiller(word) || (hasClass && !saysLevel)) return std::nullopt;
      ++otherWords;
    }
  }
  typed.saysMore = otherWords > 0;
  if (otherWords > kMostOtherWords || !(hasClass || (saysLevel && typed.hasLevel))) return std::nullopt;
  return typed;
}

std::optional<ClassInName> classInName(std::string_view name) {
  constexpr std::size_t kLongestTried = 100;
  if (!isDigit(lastOf(name)) || name.size() > kLongestTried) return std::nullopt;
  for (std::size_t at = 0; (at = name.find(' ', at + 1)) != kNowhere;) {
    const std::string_view rest = name.substr(at + 1);
    const std::optional<TypedClass> typed = typedClassIn(rest);
    if (!typed || !typed->hasLevel || typed->saysMore) continue;
    const bool isKind = isOneOf(lastWord(name.substr(0, at)),
                                "orc|goblin|hobgoblin|kobold|gnoll|bugbear|ogre|troll|giant|skeleton|zombie|bandit|"
                                "cultist|human|elf|drow|dwarf|gnome|halfling");
    return ClassInName{name.substr(0, at), rest, isSmall(rest.front()) && !isKind};
  }
  return std::nullopt;
}

std::string ClassInName::doubt(bool isTaken) const {
  return concat({inQuotes(typedClass), isTaken
                                           ? " is taken for a class and level, and not for part of its name."
                                           : " is taken for part of its name. For a class, put a comma before it."});
}

}  // namespace tussle
