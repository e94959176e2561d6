#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "base/schema.hpp"
#include "game/action.hpp"

// What attacks of opportunity have in common, in the games that have them.
namespace tussle {

enum class OpportunityAttacks : std::uint8_t { Taken, Declined };
inline constexpr auto kOpportunityAttacks = std::to_array<Term>({{"taken", "Taken"}, {"declined", "Declined"}});
constexpr Terms termsOf(OpportunityAttacks /*tag*/) { return kOpportunityAttacks; }

constexpr Field opportunityAttacksField(RuleId rule) {
  return {.key = "opportunityAttacks", .label = "Attacks of opportunity, unless somebody says otherwise", .rule = rule};
}

/// One state, for all those that are alike in what bears on the action that was interrupted.
template <class State>
struct Aftermath {
  std::vector<int> likeness;
  std::shared_ptr<const State> state;

  Aftermath operator+(const Aftermath& later) const { return later; }
  bool operator<(const Aftermath& other) const { return likeness < other.likeness; }
};

/// Plays `attack(state, table)`, and notes its headline. Odds would branch for every sum of its damage, so they go on
/// once for each way that it can leave the two: by their conditions, the ties, and what `gear(creature)` gives.
template <class State, class Attack, class Gear>
void interrupt(State& state, Table& table, Parties parties, Attack attack, Gear gear) {
  if (table.playsAsides()) {
    table.noteAhead([&] { return attack(state, table).headline; });
    return;
  }
  const auto after = table.each(state, {parties.other}, [&](State& scene, Table& part, CreatureId /*provoker*/) {
    Tallied<Aftermath<State>> ended{attack(scene, part)};
    std::vector<int>& likeness = ended.tally.likeness;
    likeness.push_back(static_cast<int>(scene.relations().size()));
    for (const CreatureId who : {parties.decider, parties.other}) {
      likeness.push_back(-1 - gear(scene[who]));
      for (const auto condition : scene.conditionsOf(scene[who]).values())
        likeness.push_back(static_cast<int>(condition));
    }
    ended.tally.state = std::make_shared<const State>(scene);
    return ended;
  });
  state.assign(*after.state);
}

}  // namespace tussle
