#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "base/json.hpp"
#include "game/game.hpp"
#include "game/library.hpp"

// Entries in and out of a library. Programs give and get the table's own as `{ shelf: [entry, …] }`. They are stored
// one by one, under `shelf/name`, so that an undo step holds only those that it changed.
namespace tussle {

/// Checks an entry, given as an object or written as a stat line is, and gives its one proper form.
Json readShelfEntry(const Shelf& shelf, const Json& input, const Place& place);
/// A checked entry with its `false` flags and empty lists, as programs read it.
Json inFull(const Shelf& shelf, const Json& entry);
/// The line that reads back as this checked entry, but for its paragraph breaks.
std::string entryLine(const Shelf& shelf, const Json& entry);
std::string storedKey(const Shelf& shelf, std::string_view name);

/// The shelf's built-in entries, checked. They are read when they are first wanted.
const Json& stockOf(const Shelf& shelf);
/// The library of a game with shelves, from its stored entries. An Error unless they are sound.
std::shared_ptr<const Library> shelve(const Game& game, Json own, const Place& place);
/// An Error unless each of these stored entries is sound or null.
void checkStoredEntries(const Game& game, const Json& entries, const Place& place);

/// With nobody in it, and only the built-in entries in its library.
std::unique_ptr<World> stockedWorld(const Game& game);

/// The table's own entries, as programs see them.
Json ownEntries(const World& world);
/// Puts the table's own entries in a world that has none. `entries` may be null.
void readLibrary(World& world, const Json& entries);
/// Whatever a creature had under its old name, it has under the new one too.
void followRename(World& world, std::string_view before, std::string_view after);
/// Carries out `{ renamed, replace, remove, put }`, in that order.
Outcome editLibrary(World& world, const Json& edit);

/// A shelf's entries, for a list on a screen. With a creature, each says whether that one knows it or may learn it.
Json catalogueOf(const World& world, const Shelf& shelf, CreatureId who);

}  // namespace tussle
