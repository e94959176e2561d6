#pragma once

#include "fight/game.hpp"

namespace tussle {

/// One creature doing something to another.
template <class State>
struct ExchangeIn {
  using Creature = typename decltype(State::creatures)::value_type;

  State& state;
  Table& table;
  Creature& attacker;
  Creature& defender;

  [[nodiscard]] Parties byAttacker() const { return {attacker.id, defender.id}; }
  [[nodiscard]] Parties byDefender() const { return {defender.id, attacker.id}; }
  [[nodiscard]] ExchangeIn reversed() const { return {state, table, defender, attacker}; }
};

/// Makes an action's `play` of a rule about two creatures.
template <class State, Outcome (*Play)(const ExchangeIn<State>&)>
Outcome playBetween(State& state, Table& table, const Roles& roles) {
  return Play({state, table, state[roles.actor()], state[roles.target()]});
}

}  // namespace tussle
