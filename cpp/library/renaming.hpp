#pragma once

#include <string>
#include <vector>

#include "base/json.hpp"
#include "game/game.hpp"

// Other entries, and the creatures that have learnt one, know an entry by its name, so they follow when that changes.
namespace tussle {

struct Rename {
  std::string shelf;
  std::string from;
  std::string to;

  void fields(Fields& field);
};

/// Changes the table's stored entries. One that takes another's name gives way to that one. False if `from` is not
/// there.
bool renameEntry(const Game& game, Json& own, const Rename& rename);
void renameWhatIsKnown(World& world, const std::vector<Rename>& renames);

}  // namespace tussle
