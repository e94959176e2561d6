#include "fight/offers.hpp"

#include "base/text.hpp"
#include "view/narrator.hpp"

namespace tussle {
namespace {

struct Candidate {
  CreatureId id;
  bool sensible = false;
  bool isAlly = false;
  bool related = false;
};

/// First those who are not out and to whom it `applies`. Among them, those on their feet in a relation with the actor,
/// then the other side, and of that those on their feet. For what helps, it is the actor's side, and the fallen first.
std::vector<Candidate> ranked(const World& world, const Roles& roles, Reach reach,
                              FunctionRef<bool(CreatureId)> applies) {
  const Combatant& actor = *world.combatant(roles.actor());
  const std::vector<Relation> relations = world.relations();
  std::multimap<int, Candidate> byRank;
  for (const Combatant* other : world.combatants()) {
    if (reach == Reach::Others && contains(roles.actors, other->id)) continue;
    const bool sensible = !world.isOut(other->id) && applies(other->id);
    const bool related = anyOf(relations, [&](const Relation& one) { return one.joins(actor.id, other->id); });
    const bool hasFallen = world.health(other->id) == Health::Down;
    const bool isFriend = other->isAllyOf(actor) || other == &actor;
    const int rank = (sensible ? 0 : 8) + (reach == Reach::Friends ? (isFriend ? 0 : 2) + (hasFallen ? 0 : 1)
                                                                   : (related && !hasFallen ? 0 : 4) +
                                                                         (isFriend ? 2 : 0) + (hasFallen ? 1 : 0));
    byRank.emplace(rank, Candidate{other->id, sensible, isFriend, related});
  }
  std::vector<Candidate> candidates;
  for (const auto& [rank, candidate] : byRank) candidates.push_back(candidate);
  return candidates;
}

/// The likeliest first. Nobody is one too, where the action can do without a target.
std::vector<Candidate> candidatesFor(const World& world, const Action& action, const Roles& roles) {
  const auto applies = [&](CreatureId target) { return action.applies(world, roles.actor(), target); };
  if (action.targets == Cast::None) return {{{}, applies({})}};
  std::vector<Candidate> candidates = ranked(world, roles, action.reach, applies);
  const bool nobodyFits = candidates.empty() || !candidates.front().sensible;
  if (action.fewestTargets == 0 && nobodyFits) candidates.insert(candidates.begin(), {{}, applies({})});
  return candidates;
}

struct Weighed {
  Prospect prospect;
  /// The refusal is about this target, so another might do.
  bool targetAtFault = false;
};

/// The target, and the likeliest others if the action needs more.
std::vector<CreatureId> targetsWith(CreatureId target, const Action& action, const std::vector<Candidate>& candidates) {
  std::vector<CreatureId> targets(target.empty() ? 0 : 1, target);
  for (const Candidate& other : candidates) {
    if (static_cast<int>(targets.size()) >= action.fewestTargets) break;
    if (other.sensible && other.id != target) targets.push_back(other.id);
  }
  return targets;
}

Weighed weigh(const Vantage& from, Attempt& attempt, CreatureId target, const std::vector<Candidate>& candidates) {
  const World& world = from.world;
  attempt.roles.targets = targetsWith(target, *attempt.action, candidates);
  Weighed weighed{{.target = target.empty() ? "" : world.combatant(target)->name, .targetId = target}};
  try {
    const Survey found = survey(from, attempt);
    if (found.refusal) {
      weighed.prospect.refusal = Narrator(world, from.sight).say(*found.refusal);
      weighed.targetAtFault = contains(found.refusal->message.mentions(), target);
    } else if (found.contested && !found.tellsSecrets) {
      weighed.prospect.chance = found.success;
      // Among several targets, its own.
      for (const auto& [subject, success] : found.subjects) {
        if (subject == target) weighed.prospect.chance = success;
      }
    }
  } catch (const Misfit& misfit) {
    // An option that fits only some targets rules out the others.
    weighed.prospect.refusal = {concat({misfit.label(), ": ", misfit.cause()}), {}};
  } catch (const Error& error) {
    // Odds too many to count leave the action possible.
    if (error.fault() != Fault::TooLarge) throw;
  }
  return weighed;
}

/// An ally is attacked only by choice. But a maneuver may go on with a hold on one, or get out of it.
bool isSpared(const Candidate& candidate, const Action& action) {
  return candidate.isAlly && action.reach == Reach::Others &&
         (action.isAttack || (action.group == ActionGroup::Maneuver && !candidate.related));
}

Offer offerOf(const Vantage& from, const Action& action, CreatureId actor) {
  Attempt attempt{&action, {{actor}}};
  const std::vector<Candidate> candidates = candidatesFor(from.world, action, attempt.roles);
  if (candidates.empty()) return {&action, {Refusal{"There is nobody else in the fight.", {}}}, false};

  const auto sensible =
      std::count_if(candidates.begin(), candidates.end(), [](const Candidate& c) { return c.sensible; });
  std::optional<Weighed> best;
  for (const Candidate& candidate : candidates) {
    if (!candidate.sensible && sensible > 0) break;
    if (isSpared(candidate, action)) continue;
    Weighed next = weigh(from, attempt, candidate.id, candidates);
    const bool tryAnother = next.targetAtFault && candidate.sensible;
    if (!best || !next.prospect.refusal) best = std::move(next);
    if (!tryAnother) break;
  }
  // With only allies to aim at, it names nobody.
  if (!best) return {&action, {weigh(from, attempt, candidates.front().id, candidates).prospect.refusal}, sensible > 0};
  return {&action, std::move(best->prospect), sensible > 0, action.targets != Cast::None && sensible == 1};
}

/// The library's come after the game's own maneuvers.
std::vector<const Action*> actionsOf(const World& world, CreatureId actor) {
  const std::vector<const Action*> fromLibrary = world.repertoire(actor);
  std::vector<const Action*> actions = builtInActions(world);
  const auto isManeuver = [](const Action* action) { return action->group == ActionGroup::Maneuver; };
  actions.insert(std::find_if(actions.rbegin(), actions.rend(), isManeuver).base(), fromLibrary.begin(),
                 fromLibrary.end());
  return actions;
}

}  // namespace

void Prospect::fields(Fields& field) {
  permissionFields(field, refusal);
  field("target", target);
  if (!targetId.empty()) field("targetId", targetId);
  field("chance", chance);
}

void Offer::fields(Fields& field) {
  field.show("maneuver", action->id);
  field.show("label", action->label);
  field.show("group", action->group);
  prospect.fields(field);
  field("relevant", relevant);
  field("onlyTarget", onlyTarget);
  field.show("immediate", action->immediate);
  field.show("anyTime", action->needsNoTurn());
  field.show("caption", action->caption);
}

std::vector<Offer> offersFor(const Vantage& from, CreatureId actor, bool onlyAnyTime) {
  std::vector<Offer> offers;
  for (const Action* action : actionsOf(from.world, actor)) {
    if (action->isGameMasters() && !from.sight.isWhole()) continue;
    if (!onlyAnyTime || action->needsNoTurn()) offers.push_back(offerOf(from, *action, actor));
  }
  return offers;
}

std::vector<CreatureId> likelyTargets(const World& world, CreatureId actor) {
  std::vector<CreatureId> targets;
  for (const Candidate& candidate :
       ranked(world, {{actor}}, Reach::Others, [](CreatureId /*target*/) { return true; })) {
    if (candidate.sensible) targets.push_back(candidate.id);
  }
  return targets;
}

std::vector<Prospect> prospectsOf(const Vantage& from, Attempt attempt) {
  if (attempt.roles.actors.empty()) fail(Fault::MissingField, "actor", "nobody is up, so it must be named.");
  std::vector<Prospect> prospects;
  const std::vector<Candidate> candidates = candidatesFor(from.world, *attempt.action, attempt.roles);
  for (const Candidate& candidate : candidates) {
    if (candidate.id.empty()) continue;
    attempt.roles.targets = {candidate.id};
    attempt.check();
    prospects.push_back(weigh(from, attempt, candidate.id, candidates).prospect);
  }
  return prospects;
}

}  // namespace tussle
