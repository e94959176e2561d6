#pragma once

namespace tussle {
struct Game;
}

namespace tussle::toy {

/// A tavern brawl: a small whole game, which uses every primitive of the Table. toy.md has its rules.
const Game& game();

}  // namespace tussle::toy
