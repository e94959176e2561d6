#include "fight/offers.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "base/text.hpp"
#include "fight/world_glossary.hpp"

namespace tussle {
namespace {

struct Candidate {
  CreatureId id;
  bool sensible = false;
};

/// Those to whom the action applies, and among them those in a relation with the actor, then the other side.
std::vector<Candidate> candidatesFor(const Game& game, const World& world, const Action& action, const Roles& roles) {
  const Combatant& actor = *world.find(roles.actor());
  const auto applies = [&](CreatureId target) { return !action.applies || action.applies(world, actor.id, target); };
  if (action.targets == Cast::None) return {{{}, applies({})}};

  const std::vector<Relation> relations = game.relations(world);
  std::multimap<int, Candidate> ranked;
  for (const Combatant* other : world.creatures()) {
    if (std::find(roles.actors.begin(), roles.actors.end(), other->id) != roles.actors.end()) continue;
    const bool sensible = !game.isOut(world, other->id) && applies(other->id);
    const bool related = std::any_of(relations.begin(), relations.end(), [&](const Relation& relation) {
      return (relation.from == actor.id && relation.to == other->id) ||
             (relation.to == actor.id && relation.from == other->id);
    });
    const int rank = (sensible ? 0 : 4) + (related ? 0 : 2) + (other->isAllyOf(actor) ? 1 : 0);
    ranked.emplace(rank, Candidate{other->id, sensible});
  }
  std::vector<Candidate> candidates;
  for (const auto& [rank, candidate] : ranked) candidates.push_back(candidate);
  return candidates;
}

bool mentions(const Message& message, CreatureId creature) {
  return std::any_of(message.arguments().begin(), message.arguments().end(), [&](const Message::Argument& argument) {
    if (const auto* inner = std::get_if<std::shared_ptr<const Message>>(&argument)) return mentions(**inner, creature);
    return std::holds_alternative<CreatureId>(argument) && std::get<CreatureId>(argument) == creature;
  });
}

/// The option that an error is about, if any.
const Prompt* optionAtFault(const Action& action, const Error& error) {
  for (const Prompt* prompt : action.options) {
    if (error.field() == concat({"options.", prompt->key})) return prompt;
  }
  return nullptr;
}

struct Weighed {
  Prospect prospect;
  /// The refusal is about this target, so another might do.
  bool targetAtFault = false;
};

Weighed weigh(const Game& game, const World& world, Deed& deed, CreatureId target) {
  const WorldGlossary glossary(world);
  deed.roles.targets.assign(target.empty() ? 0 : 1, target);
  Weighed weighed{{.target = target.empty() ? "" : glossary.nameOf(target)}};
  try {
    const Survey found = survey(game, world, deed);
    if (found.refusal) {
      weighed.prospect.refusal = Narrator(glossary).say(*found.refusal);
      weighed.targetAtFault = mentions(found.refusal->message, target);
    } else if (found.contested) {
      weighed.prospect.chance = found.success;
    }
  } catch (const Error& error) {
    // An option that fits only some targets rules out the others. Odds too many to count leave the action possible.
    if (const Prompt* option = optionAtFault(*deed.action, error)) {
      weighed.prospect.refusal = {concat({option->label, ": ", error.cause()}), {}};
    } else if (std::string_view(error.code()) != "too-large") {
      throw;
    }
  }
  return weighed;
}

Offer offerOf(const Game& game, const World& world, const Action& action, CreatureId actor) {
  Deed deed{&action, {{actor}}};
  const std::vector<Candidate> candidates = candidatesFor(game, world, action, deed.roles);
  if (candidates.empty()) return {&action, {Refusal{"There is nobody else in the fight.", {}}}, false};

  const auto sensible = static_cast<std::size_t>(
      std::count_if(candidates.begin(), candidates.end(), [](const Candidate& c) { return c.sensible; }));
  Weighed best = weigh(game, world, deed, candidates.front().id);
  bool tryAnother = best.targetAtFault;
  for (std::size_t i = 1; i < sensible && tryAnother; ++i) {
    Weighed other = weigh(game, world, deed, candidates[i].id);
    tryAnother = other.targetAtFault;
    if (!other.prospect.refusal) best = std::move(other);
  }
  return {&action, std::move(best.prospect), sensible > 0, action.targets != Cast::None && sensible == 1};
}

}  // namespace

void Prospect::fields(Fields& field) {
  permissionFields(field, refusal);
  field("target", target);
  field("chance", chance);
}

void Offer::fields(Fields& field) {
  field.show("maneuver", action->id);
  field.show("label", action->label);
  field.show("group", action->group);
  prospect.fields(field);
  field("relevant", relevant);
  field("onlyTarget", onlyTarget);
}

std::vector<Offer> offersFor(const Game& game, const World& world, CreatureId actor) {
  std::vector<Offer> offers;
  for (const Action& action : game.actions) offers.push_back(offerOf(game, world, action, actor));
  return offers;
}

std::vector<Prospect> prospectsOf(const Game& game, const World& world, Deed deed) {
  if (deed.roles.actors.empty()) fail("missing-field", "actor", "nobody is up, so it must be named.");
  std::vector<Prospect> prospects;
  for (const Candidate& candidate : candidatesFor(game, world, *deed.action, deed.roles)) {
    if (candidate.id.empty()) continue;
    deed.roles.targets = {candidate.id};
    deed.check();
    prospects.push_back(weigh(game, world, deed, candidate.id).prospect);
  }
  return prospects;
}

}  // namespace tussle
