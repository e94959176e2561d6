#pragma once

#include <span>

#include "fight/game.hpp"

namespace tussle {

std::span<const Game* const> allGames();

}  // namespace tussle
