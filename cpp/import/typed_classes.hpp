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
/// "half-orc barbarian lvl 6", "level 2 witch" or "human paladin"
std::optional<TypedClass> typedClassIn(std::string_view piece);

}  // namespace tussle
