#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/json.hpp"
#include "base/term.hpp"

// Weapons as people type them, with no key. The game says which stats they become.
namespace tussle {

struct TypedWeapon {
  std::string_view typed;
  /// In small letters. Dice alone are a "weapon".
  std::string name;
  std::string dice;
  /// Its brackets, if they hold more than dice: "(1d8, trip)".
  std::string_view details;
  /// For magic.
  int plus = 0;
  /// The whole bonus to hit.
  std::optional<int> bonus;
  /// Its name alone shows that it is a weapon.
  bool isCommon = false;
  /// Of "2 daggers". 0 if it does not say.
  int count = 0;
};

/// The parts of "a mace", "+1 longsword", "bite 1d6" or "axe +5 (1d12+3)". Any short name will do.
std::optional<TypedWeapon> typedWeaponIn(std::string_view piece);
/// Both take a name in small letters.
bool isCommonWeapon(std::string_view name);
bool isBodyPart(std::string_view name);
/// The id of the term that is its name or the end of it, as "sword" is of "rusty sword", or "".
std::string_view idOfWeapon(Terms weapons, std::string_view name);

/// What a game makes of a creature's weapons.
struct Arming {
  std::span<const TypedWeapon> weapons;
  /// The creature's other stats.
  const Json& stated;
  /// As a stat line gives them.
  Json stats = Json::object();
  std::vector<std::string_view> notes;
  std::vector<std::string> doubts;
  std::vector<std::string> assumed;

  /// After any that the stat has.
  void add(std::string_view key, std::string_view value);
  void keepForLackOfDice(const TypedWeapon& weapon);
  void askForDice(const TypedWeapon& weapon, std::string_view meanwhile);
  void sayStowed(const TypedWeapon& weapon);
};

}  // namespace tussle
