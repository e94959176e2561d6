#include "fight/attempt.hpp"

#include "base/text.hpp"
#include "fight/roster.hpp"
#include "fight/shelving.hpp"
#include "fight/world_glossary.hpp"

namespace tussle {

void Attempt::Setup::fields(Fields& field) {
  field.required("system", system);
  field.required("maneuver", maneuver);
  field("actor", actor);
  field("target", target);
  field("options", declaration.options);
  field("rulings", rulings);
  field("library", library);
  field("override", declaration.override);
}

Attempt::Attempt(const Game& game, const Setup& setup)
    : game_(game), world_(game.emptyWorld->clone()), deed_{.declaration = setup.declaration} {
  readLibrary(game, *world_, setup.library);
  deed_.action = &findAction(game, *world_, setup.maneuver);
  if (deed_.action->group != ActionGroup::Maneuver) {
    fail("unknown-maneuver", "maneuver", concat({inQuotes(setup.maneuver), " can be done only in a fight."}));
  }
  readRulings(*world_, setup.rulings);
  deed_.roles.actors = enlistRole(setup.actor, "actor");
  deed_.roles.targets = enlistRole(setup.target, "target");
  // A page may give all its cards one target, whatever their maneuver.
  if (deed_.action->targets == Cast::None && !deed_.roles.targets.empty()) {
    warnings_.push_back(concat({deed_.action->label, " takes no target."}));
    deed_.roles.targets.clear();
  }
  deed_.check();

  performUnattended([&](Table& table) { game_.settle(*world_, table); });
  const CreatureId actor = deed_.roles.actor();
  world_->clock().active = actor;
  world_->find(actor)->seat.began = world_->clock().round;
  performUnattended([&](Table& table) { game_.beginTurn(*world_, table, actor); });
  deed_.action->presuppose(*world_, deed_.roles);
}

std::vector<CreatureId> Attempt::enlistRole(const Json& creatures, const char* role) {
  Reading reading = readSheets(creatures, game_.stats, role);
  std::vector<CreatureId> ids = enlist(game_, *world_, reading.sheets);
  addCautions(game_, *world_, ids, reading.warnings);
  warnings_.insert(warnings_.end(), reading.warnings.begin(), reading.warnings.end());
  return ids;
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
