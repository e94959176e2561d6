#include "library/known_entries.hpp"

#include <set>
#include <string>

#include "base/json.hpp"
#include "base/text.hpp"
#include "library/shelving.hpp"

namespace tussle {
namespace {

using Keys = std::set<std::string>;

/// Creatures learn a shelf's entries if they have a stat of its key.
bool isLearnt(const Game& game, const Shelf& shelf) {
  return anyOf(game.stats, [&](const FieldSchema& stat) { return stat.field.key == shelf.key; });
}

void addKnown(const Sight& sight, const World& world, const Shelf& shelf, Keys& known) {
  for (const Combatant* creature : world.combatants()) {
    if (!sight.sees(creature->id)) continue;
    for (const Json& entry : statsOf(world, *creature).value(std::string(shelf.key), Json::array()))
      known.insert(storedKey(shelf, entry["name"].get<std::string>()));
  }
}

/// With only these creatures among those who have it. Null if none of them does.
Json heldBy(const std::vector<std::string>& names, Json entry) {
  const std::string users = entry.value(std::string(kUsersKey), "");
  if (users.empty()) return entry.value(std::string(kHiddenKey), false) ? Json() : entry;
  std::vector<std::string> holders = names;
  std::erase_if(holders, [&](const std::string& name) { return !isAmongUsers(name, users); });
  entry[std::string(kUsersKey)] = join(holders, ", ");
  return holders.empty() ? Json() : entry;
}

}  // namespace

std::shared_ptr<const Library> libraryKnownTo(const Sight& sight, const World& world,
                                              const std::vector<CreatureId>& players) {
  if (!world.library || world.library->own->empty()) return world.library;
  const Game& game = *world.game;
  Keys learnt;
  Keys stock;
  for (const Shelf& shelf : game.shelves) {
    if (isLearnt(game, shelf)) addKnown(sight, world, shelf, learnt);
    // A change to what comes with the game is a house rule.
    for (const Json& entry : stockOf(shelf)) stock.insert(storedKey(shelf, entry["name"].get<std::string>()));
  }

  const Json& own = *world.library->own;
  const std::vector<std::string> names = namesOf(world, players);
  Json kept = Json::object();
  for (auto entry = own.begin(); entry != own.end(); ++entry) {
    const Shelf& shelf = findShelf(game, entry.key().substr(0, entry.key().find('/')));
    const bool referredTo = anyOf(game.shelves, [&](const Shelf& other) { return other.referredShelf == shelf.key; });
    const bool anyones = !referredTo && !isLearnt(game, shelf) && !players.empty();
    const bool known = learnt.contains(entry.key());
    if (!anyones && !known && !stock.contains(entry.key())) continue;
    Json held = known ? *entry : heldBy(names, *entry);
    if (held.is_null()) continue;
    kept[entry.key()] = std::move(held);
    const auto name = entry->find(shelf.referringTrait);
    if (name == entry->end()) continue;
    const std::string referred = storedKey(findShelf(game, shelf.referredShelf), name->get<std::string>());
    if (own.contains(referred)) kept[referred] = own[referred];
  }
  return kept == own ? world.library : shelve(game, std::move(kept), "library");
}

}  // namespace tussle
