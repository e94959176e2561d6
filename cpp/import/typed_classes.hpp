#pragma once

#include <optional>
#include <string>
#include <string_view>

// A class and a level as people type them, whether or not the game has either.
namespace tussle {

struct TypedClass {
  /// Only its classes and their levels: "barbarian 6".
  std::string gist;
  bool hasLevel = false;
  /// Such as a race.
  bool saysMore = false;
};

bool isAClass(std::string_view word);
/// "F3/T4" as "fighter 3 / thief 4", or "".
std::string classesByInitials(std::string_view text);
/// "half-orc barbarian lvl 6", "level 2 witch" or "human paladin"
std::optional<TypedClass> typedClassIn(std::string_view piece);

/// A name that ends in what may be a class and a level, or else a number: "Ilse mage 5", "Goblin Mage 1".
struct ClassInName {
  std::string_view name;
  std::string_view typedClass;
  bool isLikely = false;

  [[nodiscard]] std::string doubt(bool isTaken) const;
};

std::optional<ClassInName> classInName(std::string_view name);

}  // namespace tussle
