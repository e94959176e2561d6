#include "fight/attempt.hpp"

#include "base/text.hpp"
#include "fight/roster.hpp"
#include "fight/world_glossary.hpp"

namespace tussle {

void Attempt::Setup::fields(Fields& field) {
  field.required("system", system);
  field.required("maneuver", maneuver);
  field("actor", actor);
  field("target", target);
  field("options", declaration.options);
  field("rulings", rulings);
  field("override", declaration.override);
}

Attempt::Attempt(const Game& game, const Setup& setup)
    : game_(game), world_(game.emptyWorld->clone()), deed_{&game.action(setup.maneuver), {}, setup.declaration} {
  if (deed_.action->group != ActionGroup::Maneuver) {
    fail("unknown-maneuver", "maneuver", concat({inQuotes(setup.maneuver), " can be done only in a fight."}));
  }
  readRulings(*world_, setup.rulings);
  deed_.roles.actors = enlistRole(setup.actor, "actor");
  deed_.roles.targets = enlistRole(setup.target, "target");
  deed_.check();

  performUnattended([&](Table& table) { game_.settle(*world_, table); });
  const CreatureId actor = deed_.roles.actor();
  world_->clock().active = actor;
  world_->find(actor)->seat.began = world_->clock().round;
  performUnattended([&](Table& table) { game_.beginTurn(*world_, table, actor); });
  deed_.action->presuppose(*world_, deed_.roles);
}

std::vector<CreatureId> Attempt::enlistRole(const Json& creatures, const char* role) {
  const Reading reading = readSheets(creatures, game_.stats, role);
  warnings_.insert(warnings_.end(), reading.warnings.begin(), reading.warnings.end());
  return enlist(game_, *world_, reading.sheets);
}

Odds Attempt::odds() const {
  Odds odds = oddsOf(game_, *world_, deed_);
  odds.warnings = warnings_;
  return odds;
}

Step Attempt::play(Tape& tape, Generator& generator, std::span<const int> faces,
                   std::optional<Physical> physical) const {
  const std::unique_ptr<World> after = world_->clone();
  const Performance performance = perform([&](Table& table) { return deed_.play(game_, *after, table); },
                                          deed_.declaration, tape, {generator, faces, rollsByHand(*world_, physical)});
  return Step::of(performance, WorldGlossary(game_, *world_, *after), deed_.intent(*world_));
}

}  // namespace tussle
