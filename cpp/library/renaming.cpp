#include "library/renaming.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "library/shelving.hpp"

namespace tussle {
namespace {

bool isCalled(const Json& entry, std::string_view trait, const std::string& name) {
  return folded(entry.value(std::string(trait), "")) == folded(name);
}

}  // namespace

void Rename::fields(Fields& field) {
  field.required("shelf", shelf);
  field.required("from", from);
  field.required("to", to);
}

bool renameEntry(const Game& game, Json& own, const Rename& rename) {
  const Shelf& shelf = findShelf(game, rename.shelf, "renamed");
  const std::string oldKey = storedKey(shelf, rename.from);
  if (!own.contains(oldKey)) return false;
  Json renamed = own[oldKey];
  renamed["name"] = rename.to;
  own.erase(oldKey);
  own.emplace(storedKey(shelf, rename.to), readShelfEntry(shelf, renamed, "renamed"));
  for (const Shelf& other : game.shelves) {
    if (other.referredShelf != shelf.key) continue;
    for (Json& entry : own) {
      if (isCalled(entry, other.referringTrait, rename.from)) entry[std::string(other.referringTrait)] = rename.to;
    }
  }
  return true;
}

void renameWhatIsKnown(World& world, const std::vector<Rename>& renames) {
  if (renames.empty()) return;
  for (Combatant* creature : world.combatants()) {
    Json stats = statsOf(world, *creature);
    bool follows = false;
    for (const Rename& rename : renames) {
      // A creature lists what it has learnt in a stat with the shelf's key.
      if (!stats.contains(rename.shelf)) continue;
      Json& list = stats[rename.shelf];
      const auto placeOf = [&](const std::string& name) {
        return std::find_if(list.begin(), list.end(), [&](const Json& known) { return isCalled(known, "name", name); });
      };
      const auto old = placeOf(rename.from);
      if (old == list.end()) continue;
      if (const auto twin = placeOf(rename.to); twin != list.end() && twin != old) {
        list.erase(old);
      } else {
        (*old)["name"] = rename.to;
      }
      follows = true;
    }
    if (follows) fromJson(stats, world.statFields(*creature), "renamed");
  }
}

}  // namespace tussle
