#pragma once

#include "game/game.hpp"
#include "import/printed_forms.hpp"
#include "plan/goal.hpp"

namespace tussle::cursebearer {

struct State;

/// The Maneuvers of Cursebearer, by docs/rules/cursebearer.md.
extern const GameOf<State> kGame;
extern const GoalsOf<State> kGoals;
extern const PrintedFormsOf<State> kPrintedForms;

}  // namespace tussle::cursebearer
