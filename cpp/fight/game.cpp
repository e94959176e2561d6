#include "fight/game.hpp"

#include <utility>

namespace tussle {

const Action& Game::action(std::string_view maneuver) const {
  std::vector<Term> known;
  for (const Action& candidate : actions) known.push_back({candidate.id, candidate.label});
  const std::optional<std::size_t> index = findTerm(known, maneuver);
  if (!index) fail("unknown-maneuver", "maneuver", notOneOf(maneuver, known));
  return actions[*index];
}

Game playedOn(std::shared_ptr<const World> emptyWorld, Game game) {
  const std::unique_ptr<World> scratch = emptyWorld->clone();
  const Combatant& blank = scratch->append();
  game.stats = describe(Record{[&](Fields& field) { scratch->stats(blank, field); }});
  game.rulings = describe(Record{[&](Fields& field) { scratch->rulings(field); }});
  game.emptyWorld = std::move(emptyWorld);
  return game;
}

Prompts operator+(Prompts first, const Prompts& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

}  // namespace tussle
