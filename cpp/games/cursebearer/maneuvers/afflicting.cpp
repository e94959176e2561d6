#include "games/cursebearer/maneuvers/afflicting.hpp"

#include "games/cursebearer/wording.hpp"

namespace tussle::cursebearer {
namespace {

/// One that would not merely take the place of an effect that is there already. It heeds none of the target's
/// numbers, which a default would give away.
Subject usualSubject(const Exchange& exchange, Effect effect, const Subjects& subjects) {
  const State& state = exchange.state;
  const Creature& target = exchange.defender;
  const auto isOpen = [&](Subject subject) {
    const Affliction* there = state.biting(target.id, effect, subject);
    return there == nullptr || (effect == Effect::Grapple && there->maker == exchange.attacker.id);
  };
  const Subject* open = findIf(subjects, isOpen);
  return open != nullptr ? *open : *subjects.begin();
}

Subject pickSubject(const Exchange& exchange, const Recipe& recipe, Effect effect) {
  return exchange.table.pick<Subject>(specifierOf(effect), exchange.byAttacker(), [&] {
    const Subjects subjects = subjectsOf(effect);
    Menu menu;
    for (const Subject subject : subjects) menu.offer(subject);
    menu.byDefault(recipe.subject.value_or(usualSubject(exchange, effect, subjects)));
    return menu;
  });
}

std::string pickObject(const Exchange& exchange) {
  Table& table = exchange.table;
  const Creature& target = exchange.defender;
  const std::vector<Item> items = target.items();
  table.require(!items.empty(), "P-DISA-2", "{0} holds nothing that it could drop.", target);
  if (items.empty()) return "weapon";
  table.consult(target.id, "holding");
  const auto picked = table.pick<std::size_t>(kSpecifying["object"], exchange.byAttacker(), [&] {
    Menu menu;
    for (std::size_t i = 0; i < items.size(); ++i) {
      const bool dropped = exchange.state.hasDropped(target.id, items[i]);
      menu.offerNamed(i, items[i].name)
          .barIf(dropped, "P-DISA-2", "{0} has dropped its {1} already.", target, named(items[i].name));
    }
    return withOpenDefault(std::move(menu));
  });
  return items[picked].name;
}

Upkeep pickUpkeep(const Exchange& exchange, Upkeep stated) {
  const CreatureId actor = exchange.attacker.id;
  const CreatureId target = exchange.defender.id;
  const bool grappling = exchange.state.areGrappling(actor, target);
  const Upkeep usual = stated == Upkeep::None && grappling ? Upkeep::Grapple : stated;
  const auto upkeeps = [&] {
    Menu menu;
    menu.offer(Upkeep::None).barIf(true, "GP-6", "A Debility needs upkeep: a trap, Focus Magic or a Grapple.");
    menu.offer(Upkeep::Trap).offer(Upkeep::FocusMagic).offer(Upkeep::Grapple);
    menu.barIf(!grappling, "P-DEB-4", "{0} is not in a Grapple with {1}, so no Grapple can maintain it.", actor,
               target);
    menu.byDefault(usual);
    return menu;
  };
  const auto upkeep = exchange.table.pick<Upkeep>(kTyping["upkeep"], exchange.byAttacker(), upkeeps, [&] {
    return grappling || (usual != Upkeep::None && usual != Upkeep::Grapple) ? std::optional(usual) : std::nullopt;
  });
  // Overridden, it stands by the table's word, rather than ending at once.
  return upkeep == Upkeep::Grapple && !grappling ? Upkeep::None : upkeep;
}

/// GP-7
std::optional<Effect> bondHolding(const Exchange& exchange, Nature usual) {
  const auto& [state, table, actor, target] = exchange;
  const bool grappling = state.areGrappling(actor.id, target.id);
  const bool defying = state.defierOf(target.id) == actor.id;
  if (!grappling && !defying) return std::nullopt;
  const Nature nature = table.choose(kTyping["nature"], exchange.byAttacker(), usual);
  if (nature == Nature::Physical && grappling) return Effect::Grapple;
  return nature == Nature::Mental && defying ? std::optional(Effect::Defy) : std::nullopt;
}

Note howItEnds(const State& state, const Affliction& one) {
  if (one.type == Type::Opportunity) {
    const bool byRound = *state.rulings.opportunityExpiry == OpportunityExpiry::EndOfRound;
    return {"opportunity",
            "GP-4",
            {"Until {0}, {1} can spend a Response on one Action against {2}, or hand the Opportunity over.",
             byRound ? "the Round ends" : "its next Turn starts", one.holder, one.target}};
  }
  if (one.heldBy) {
    return {"held-hindrance",
            one.heldBy == Effect::Grapple ? "P-GRAP-8" : "P-DEFY-3",
            {"This Hindrance lasts until the {0} is broken.", *one.heldBy}};
  }
  if (one.type == Type::Hindrance) return {"hindrance", "P-HIND-1", {"{0} can recover with an Action.", one.target}};
  return {
      "debility",
      isBond(one.effect) ? "GP-8" : "P-DEB-1",
      {"{0} can try to Break the {1} with an Action, and once for free as its Turn ends.", one.target, kindOf(one)}};
}

}  // namespace

Affliction declareAffliction(const Exchange& exchange, const Recipe& recipe, Effect effect, Attribute prowess,
                             Attribute defense) {
  const auto& [state, table, actor, target] = exchange;
  Affliction one{effect, Type::Debility, target.id, actor.id, actor.id};
  one.prowess = prowess;
  one.defense = defense;
  if (takesType(effect)) {
    one.type = table.choose(kTyping["type"], exchange.byAttacker(), recipe.type.value_or(usualTypeOf(effect)));
    table.cite("P-TYPE-1");
  }
  if (one.type == Type::Debility && !isBond(effect)) one.upkeep = pickUpkeep(exchange, recipe.upkeep);
  if (one.type == Type::Opportunity) one.expiry = Duration::from(actor, 1);
  if (one.type == Type::Hindrance) {
    const Nature usual = defense == Attribute::Will ? Nature::Mental : Nature::Physical;
    one.heldBy = bondHolding(exchange, recipe.nature.value_or(usual));
  }
  if (effect == Effect::Disarm) one.object = pickObject(exchange);
  if (effect == Effect::Other) one.object = recipe.name;
  if (!subjectsOf(effect).empty()) one.subject = pickSubject(exchange, recipe, effect);
  return one;
}

void afflict(State& state, Table& table, Affliction affliction) {
  const Note meaning = meaningOf(affliction);
  const Note ending = howItEnds(state, affliction);
  table.note(affliction.type == Type::Opportunity ? ending : meaning);
  table.note(affliction.type == Type::Opportunity ? meaning : ending);
  if (affliction.upkeep != Upkeep::None) {
    table.note({"upkeep",
                "P-DEB-5",
                {"{0} maintains it. That costs {1} no Action, and the table says how it limits {1}'s options.",
                 affliction.upkeep, affliction.maker}});
  }

  for (const int place : state.where([&](const Affliction& old) { return old.repeats(affliction); })) {
    const Affliction& old = state.at(place);
    if (old.inUse) continue;
    table.note(
        {"replaced",
         old.effect == Effect::Defy ? "GP-14" : "P-CORE-3",
         {"This replaces the earlier {0} on {1}, since the same effect never stacks.", kindOf(old), old.target}});
  }
  std::erase_if(state.afflictions, [&](const Affliction& old) { return old.repeats(affliction); });
  state.afflictions.push_back(std::move(affliction));
}

}  // namespace tussle::cursebearer
