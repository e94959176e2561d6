#include "import/typed_classes.hpp"

#include "base/scanning.hpp"
#include "base/text.hpp"

namespace tussle {

bool isAClass(std::string_view word) {
  return isOneOf(word,
                 "fighter|cleric|thief|mage|wizard|paladin|ranger|druid|bard|illusionist|barbarian|priest|rogue|monk|"
                 "sorcerer|warlock|warrior|assassin");
}

std::optional<TypedClass> typedClassIn(std::string_view piece) {
  constexpr int kMostOtherWords = 3;
  TypedClass typed;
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

}  // namespace tussle
