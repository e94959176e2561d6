#pragma once

#include <memory>

#include "base/json.hpp"
#include "fight/game.hpp"

// A world is stored as named pieces: "clock", "order", "rulings", "relations" and one "creature/7" for each creature.
// A change is the pieces that differ, with null for one that is gone, so its size does not grow with the fight.
namespace tussle {

Json piecesOf(const World& world);
/// An Error unless the pieces make a possible world.
std::unique_ptr<World> assemble(const Game& game, const Json& pieces, const Place& place);

Json changeBetween(const Json& before, const Json& after);
/// Applies the change, and turns it into the change that takes it back.
void exchange(Json& pieces, Json& change);
/// An Error unless each piece is sound on its own.
void checkChange(const Game& game, const Json& change, const Place& place);

}  // namespace tussle
