#pragma once

#include <optional>
#include <string>

#include "base/schema.hpp"
#include "games/exertion/creature/terms.hpp"
#include "kit/consequence.hpp"

namespace tussle::exertion {

/// As the table enters it (GE-17).
struct Maneuver : Consequence {
  static const Schema kSchema;
  std::string name;
  int degree = 1;
  /// With none, it is open to everyone who has maneuvers.
  std::string category;
  /// The lowest, for a variable one.
  int cost = 0;
  bool variable = false;
  std::optional<int> highestCost;
  Casting casting = Casting::Action;
  std::optional<Ability> save;
  bool stance = false;
  bool concentration = false;
  std::string duration;
  std::string range;
  std::string target;
  std::string prerequisite;
  std::string text;
  Stat<bool> hidden{false};
  bool sample = false;

  /// Of a duration such as "3 rounds" or "1 minute".
  [[nodiscard]] std::optional<int> roundsOfDuration() const;
  /// Its name, with "(sample)" after it if it is one.
  [[nodiscard]] std::string title() const;
  /// "1 to 3 exertion"
  [[nodiscard]] std::string costInWords() const;
  void check(const Fields& field);
};

}  // namespace tussle::exertion
