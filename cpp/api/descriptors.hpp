#pragma once

#include "base/fields.hpp"
#include "fight/game.hpp"

namespace tussle::api {

/// The `SystemDescriptor` of bindings/types/systems.ts.
Json describeGame(const Game& game);

void termFields(Fields& field, const Term& term);

}  // namespace tussle::api
