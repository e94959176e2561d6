#include "systems/registry.hpp"

#include <array>

#include "systems/adnd/game.hpp"
#include "systems/cursebearer/game.hpp"
#include "systems/exertion/game.hpp"
#include "systems/niche_d20/game.hpp"

namespace tussle {

std::span<const Game* const> allGames() {
  static const std::array kGames{
      &niche::game(),
      &adnd::game(),
      &cursebearer::game(),
      &exertion::game(),
  };
  return kGames;
}

}  // namespace tussle
