#pragma once

#include <memory>
#include <span>
#include <string_view>
#include <type_traits>

#include "base/lists.hpp"
#include "game/action.hpp"
#include "game/library.hpp"
#include "game/shelf.hpp"
#include "game/world.hpp"

namespace tussle {

struct GameInfo {
  std::string_view id;
  std::string_view label;
  /// The figures that follow from a creature's stats.
  Terms derived;
  /// The ids, parted by bars, of the conditions that the rules keep for themselves, and that nobody sets by hand.
  std::string_view bookkeeping;
  /// If its custom is for each side to roll every round, lowest first: the die.
  std::string_view sidesInitiativeDie;
  /// Stat lines, for a fight to try it with.
  ShortList<std::string_view, 4> sample;
};

/// A game is a constant: nothing of it is built at start, and one that is not listed is not linked. What happens
/// between its actions is up to its `World`. Its goals and its printed forms are parts of their own.
struct Game : GameInfo {
  /// In the order in which they are offered.
  std::span<const Action* const> actions;
  /// Those that the table can set.
  Terms conditions;
  const Schema& stats;
  const Schema& rulings;
  /// With nobody in it, and no library.
  std::unique_ptr<World> (*blankWorld)(const Game&);
  std::span<const Shelf> shelves;
  /// With shelves: makes a blank one of the game's own `Library`.
  std::shared_ptr<Library> (*blankLibrary)() = nullptr;
};

/// Its type says whose it is, so that it cannot be given another game's parts.
template <class State>
struct GameOf : Game {};

template <const auto& Actions>
inline constexpr auto kAsAnyActions = upcast<Action>(Actions);

/// `Actions` is a constant array of pointers to the game's own actions.
template <class State, const auto& Actions, class OwnLibrary = void>
constexpr GameOf<State> gameOf(const GameInfo& info) {
  static_assert(std::is_same_v<typename std::remove_cvref_t<decltype(*Actions[0])>::StateType, State>);
  const auto blankWorld = [](const Game& game) -> std::unique_ptr<World> {
    auto world = std::make_unique<State>();
    world->game = &game;
    return world;
  };
  GameOf<State> game{{info, kAsAnyActions<Actions>, termsOf(typename State::ConditionType{}),
                      State::CreatureType::kSchema, decltype(State::rulings)::kSchema, blankWorld}};
  if constexpr (!std::is_void_v<OwnLibrary>) {
    static_assert(std::is_same_v<typename OwnLibrary::StateType, State>);
    game.shelves = OwnLibrary::kShelves;
    game.blankLibrary = []() -> std::shared_ptr<Library> { return std::make_shared<OwnLibrary>(); };
  }
  return game;
}

/// The game's own, but for any in whose place an entry of the library stands.
std::vector<const Action*> builtInActions(const World& world);
/// The game's own action of that id or name, or else the library's. An Error if there is none.
const Action& findAction(const World& world, std::string_view maneuver);
/// An Error if the game has no such shelf.
const Shelf& findShelf(const Game& game, std::string_view key, const Place& place = "shelf");

}  // namespace tussle
