#pragma once

#include "systems/exertion/library/book.hpp"

namespace tussle::exertion {

/// One attack of the Attack action, with this maneuver activated ahead of the roll.
Outcome attackWith(const Page& page, State& state, Table& table, const Roles& roles);
/// Those of any attack, besides the prompts of its maneuver.
Prompts attackPrompts();

Action attackAction();
Action bonusAttackAction();
Action opportunityAttackAction();

}  // namespace tussle::exertion
