#pragma once

#include <optional>
#include <string>

#include "kit/ties.hpp"

namespace tussle {

/// A condition that an effect or the table has put on a creature, under any name. It ends as a tie does, but is kept
/// and saved within its creature.
struct Influence {
  /// The id of one of the game's conditions, or else as the table wrote it: "Blessed".
  std::string name;
  /// What it adds to attacks and maneuvers.
  int grants = 0;
  /// None for one that lasts until it is taken off.
  std::optional<Duration> duration;
  /// If it lasts only while a creature keeps something up: who, and what.
  CreatureId keeper;
  std::string keptBy;
  /// Its name as a slug. It is not saved.
  std::string id;

  [[nodiscard]] bool outlasts(const Influence& other) const;
  Ends ends();
  void fields(Fields& field);
};

}  // namespace tussle
