#include "kit/scene.hpp"

#include "base/text.hpp"
#include "game/game.hpp"

namespace tussle {
namespace {

/// The table's word stands as it is given. An effect never shortens what is there, and since what is kept up may end at
/// any time, it lies beside any other of its name.
void lay(Body& victim, Influence influence, bool byTheTable) {
  if (byTheTable) victim.shakeOff(influence.name);
  if (const Influence* namesake = victim.influence(influence.name)) influence.name = namesake->name;
  const std::optional<Influence> earlier = takeFirst(victim.influences, [&](const Influence& one) {
    return one.name == influence.name && one.keeper == influence.keeper && one.keptBy == influence.keptBy;
  });
  if (earlier && earlier->keeper.empty() && earlier->outlasts(influence)) {
    influence.duration = earlier->duration;
    if (influence.grants == 0) influence.grants = earlier->grants;
  }
  if (victim.influences.size() >= limits::kListLength) {
    fail(Fault::TooLarge, "condition",
         concat({victim.name, " may have at most ", grouped(limits::kListLength), " conditions."}));
  }
  influence.id = slug(influence.name);
  victim.influences.push_back(std::move(influence));
}

}  // namespace

Duration Scene::durationOf(const Imposition& imposition, CreatureId victim) const {
  return Duration::from((*this)[clock.active.empty() ? victim : clock.active], imposition.rounds.value_or(1));
}

Message Scene::deal(Table& table, CreatureId victim, int damage) {
  const Harm harm = harmBody(table, (*this)[victim], damage);
  const Message left = harm.touchesHitPoints ? hitPointsClause(victim, hitPoints(victim)) : "";
  return {"{0} takes {1}{2}.", victim, harm.amount, left};
}

Message Scene::restore(Table& table, CreatureId patient, int hitPoints) {
  healBody(table, (*this)[patient], hitPoints);
  return {"{0} is healed[ for {1}]{2}.", patient, Number{hitPoints, patient},
          hitPointsClause(patient, this->hitPoints(patient))};
}

Message Scene::impose(const std::vector<CreatureId>& victims, const Imposition& imposition) {
  const std::optional<std::size_t> known = conditionCalled(imposition.name);
  const bool isDeath = known && known == conditionCalled("dead");
  const bool isPlain = isDeath || (!imposition.rounds && imposition.grants == 0 && imposition.keptBy.empty());
  for (const CreatureId victim : victims) {
    if (known && isPlain) {
      putOnBody((*this)[victim], *known);
      continue;
    }
    Influence influence{std::string(known ? game->conditions[*known].id : imposition.name), imposition.grants};
    if (imposition.rounds) influence.duration = durationOf(imposition, victim);
    if (!imposition.keptBy.empty()) influence.keeper = imposition.source;
    influence.keptBy = imposition.keptBy;
    lay((*this)[victim], std::move(influence), imposition.source.empty());
  }

  const CreatureId owner = imposition.source.empty() ? victims.front() : imposition.source;
  Owners owners = imposition.source.empty() ? victims : Owners{owner};
  const Secret told{{}, std::move(owners)};
  const Message lasting = imposition.rounds && !isDeath
                              ? Message{"[ for {0|round|rounds}{1}]", Number{*imposition.rounds, owner}, told}
                              : "";
  const Message granting = imposition.grants != 0 && !isDeath ? Message{"[, with {0+} on attacks and maneuvers{1}]",
                                                                        Number{imposition.grants, owner}, told}
                                                              : "";
  return {victims.size() == 1 ? "{0} is {1}{2}{3}." : "{0} are {1}{2}{3}.", briefListOf(victims),
          known ? adjectiveAt(*known) : imposition.name, lasting, granting};
}

Status Scene::ownStatus(CreatureId who) const {
  const Body& creature = (*this)[who];
  Status standing{hitPoints(who)};
  for (const Counter& counter : creature.counters) {
    standing.meters.push_back({.id = counter.id,
                               .label = counter.name,
                               .value = counter.left(),
                               .max = counter.most,
                               .spentBy = "spend",
                               .option = "counter"});
  }
  for (const Influence& one : creature.influences) {
    if (conditionCalled(one.name) || &creature.longestLike(one) != &one) continue;
    const int granted = creature.grantedLike(one);
    standing.conditions.push_back({.term = {one.id, one.name},
                                   .rounds = one.duration ? std::optional(one.duration->rounds) : std::nullopt,
                                   .detail = granted == 0 ? "" : concat({granted > 0 ? "+" : "", written(granted)})});
  }
  return standing;
}

void Scene::elapseInfluences(Table& table, CreatureId point) {
  for (Combatant* creature : combatants()) {
    auto& body = static_cast<Body&>(*creature);
    countDown(body.influences, point, clock);
    endInfluences(table, body, [](const Influence& one) { return isOver(one); });
  }
}

void Scene::endInfluences(Table& table, Body& creature, FunctionRef<bool(const Influence&)> ends) {
  while (const std::optional<Influence> ended = takeFirst(creature.influences, ends)) {
    const std::optional<std::size_t> known = conditionCalled(ended->name);
    if (known ? hasCondition(creature, *known) : creature.influence(ended->name) != nullptr) continue;
    const std::string_view name = known ? adjectiveAt(*known) : ended->name;
    table.note({"wears-off", {}, {"{0} is no longer {1}.", creature, name}});
  }
}

void Scene::keepInfluences(const Scene& whole, CreatureId who) {
  std::vector<Influence>& kept = (*this)[who].influences;
  kept.clear();
  for (const Influence& one : whole[who].influences) {
    if (!conditionCalled(one.name) && &whole[who].longestLike(one) == &one)
      kept.push_back({.name = one.name, .id = one.id});
  }
}

std::optional<std::size_t> Scene::conditionCalled(std::string_view name) const {
  return findTerm(game->conditions, name);
}

}  // namespace tussle
