// The ways out of an effect: recovering from it, Breaking it, and its maker letting go.
#include <algorithm>

#include "systems/cursebearer/actions/actions.hpp"
#include "systems/cursebearer/costs.hpp"
#include "systems/cursebearer/rolls/judging.hpp"
#include "systems/cursebearer/upkeep.hpp"
#include "systems/cursebearer/wording.hpp"

namespace tussle::cursebearer {
namespace {

constexpr Prompt kWhich{
    .key = "effect", .label = "Effect", .question = "Which effect is it?", .kind = PromptKind::Choice};
constexpr Prompt kFreeTry{.key = "freeTry",
                          .label = "Free try to Break",
                          .question = "{0}'s Turn is ending. Does it take its free try to Break what {1} keeps on it?",
                          .rule = "P-DEB-3",
                          .asking = Asking::Always,
                          .fallback = 1};

/// GP-5
Verdict rollToBreak(const State& state, Table& table, const Affliction& debility) {
  const Creature& maker = state[debility.maker];
  table.cite("GP-5");
  Test test{debility.target, debility.defense, maker.id, &kActorRoll, Subject::Breaking};
  if (debility.upkeep != Upkeep::Trap)
    return opposedTest(state, table, test, {maker.id, debility.prowess, debility.target, &kTargetRoll});
  test.against = {};
  table.cite("P-GAME-6");
  table.consult(maker.id, termOf(debility.prowess).id);
  return testAgainst(state, table, test, maker.figure(maker.passive(debility.prowess)));
}

Outcome tryToBreak(State& state, Table& table, int place) {
  const Affliction debility = state.at(place);
  const Verdict verdict = rollToBreak(state, table, debility);
  if (verdict.won()) state.end(place);
  return outcomeOf(verdict, verdict.won() ? "Breaks it" : "It holds",
                   {verdict.won() ? "broken" : "not-broken",
                    isBond(debility.effect) ? "GP-8" : "P-DEB-1",
                    {verdict.won() ? "{0} Breaks {1}'s {2} ({3})." : "{0} fails to Break {1}'s {2} ({3}).",
                     debility.target, debility.maker, titleOf(debility), scoreOf(verdict, debility.target)}});
}

/// A Grapple before the rest, since what it keeps up ends with it.
std::optional<int> pickDebility(const Exchange& keeping, const Parties& parties) {
  const State& state = keeping.state;
  std::vector<int> places = state.debilitiesFrom(keeping.attacker.id, keeping.defender.id);
  if (places.empty()) return std::nullopt;
  const auto bond =
      std::find_if(places.begin(), places.end(), [&](int place) { return isBond(state.at(place).effect); });
  return keeping.table.choose(kWhich, parties, menuOf(state, places), bond != places.end() ? *bond : places.front());
}

Outcome breakFree(const Exchange& exchange) {
  const auto& [state, table, victim, maker] = exchange;
  const std::optional<int> place = pickDebility(exchange.reversed(), exchange.byAttacker());
  table.require(place.has_value(), "P-DEB-2", {"{0} keeps no Debility, Grapple or Defy on {1}.", maker, victim});
  spendAction(state, table, victim);
  table.cite("P-DEB-2");
  return place ? tryToBreak(state, table, *place) : Outcome{{"nothing", {}, "There is nothing to Break."}};
}

void presupposeGrapple(State& state, const Roles& roles) {
  Affliction grapple{Effect::Grapple, Type::Debility, roles.actor(), roles.target(), roles.target(), Subject::Body};
  grapple.defense = state[roles.actor()].bestOf({Attribute::Reflex, Attribute::Vigor});
  state.afflictions.push_back(grapple);
}

bool isKeptBy(const State& state, CreatureId victim, CreatureId maker) {
  return !state.debilitiesFrom(maker, victim).empty();
}

bool keeps(const State& state, CreatureId maker, CreatureId victim) { return isKeptBy(state, victim, maker); }

Outcome release(const Exchange& exchange) {
  const auto& [state, table, maker, victim] = exchange;
  const std::optional<int> place = pickDebility(exchange, exchange.byAttacker());
  table.require(place.has_value(), "GP-6", {"{0} keeps no Debility, Grapple or Defy on {1}.", maker, victim});
  if (!place) return {{"nothing", {}, "There is nothing to let go of."}};
  const Affliction ended = state.at(*place);
  state.end(*place);
  return {{"released",
           isBond(ended.effect) ? "GP-8" : "GP-6",
           {"{0} ends its {1} on {2}.", maker, titleOf(ended), victim}}};
}

/// Its Hindrances by their places, then as negative numbers the conditions that the table has stated.
Menu hindrancesOf(const State& state, const Creature& creature) {
  Menu menu;
  for (const int place :
       state.where([&](const Affliction& one) { return one.target == creature.id && one.type == Type::Hindrance; })) {
    const Affliction& one = state.at(place);
    offer(menu, state, place);
    if (!one.heldBy) continue;
    menu.barIf(true, one.heldBy == Effect::Grapple ? "P-GRAP-8" : "P-DEFY-3",
               {"{0} cannot recover from {1} until the {2} is broken.", creature, titleOf(one), *one.heldBy});
  }
  for (const Condition condition : creature.conditions.values()) {
    if (effectBehind(condition)) menu.offer(-1 - static_cast<int>(condition), termOf(condition));
  }
  return menu;
}

Message recoveryFrom(const Affliction& one) {
  if (one.effect == Effect::Floor) return {"{0} spends an Action and stands up.", one.target};
  if (one.effect == Effect::Disarm) return {"{0} spends an Action and picks up its {1}.", one.target, one.object};
  return {"{0} spends an Action and recovers from {1}.", one.target, titleOf(one)};
}

Outcome recover(State& state, Table& table, const Roles& roles) {
  Creature& creature = state[roles.actor()];
  const Menu menu = hindrancesOf(state, creature);
  const std::vector<Menu::Item>& items = menu.items();
  table.require(!items.empty(), "P-HIND-2", {"{0} has no Hindrance to recover from.", creature});
  if (items.empty()) return {{"nothing", {}, "There is nothing to recover from."}};
  const auto open = std::find_if(items.begin(), items.end(), [](const Menu::Item& item) { return !item.bar; });
  const int picked = table.choose(kWhich, {creature.id, {}}, menu, (open != items.end() ? *open : items.front()).value);
  spendAction(state, table, creature);
  if (picked < 0) {
    const auto condition = static_cast<Condition>(-1 - picked);
    creature.conditions.remove(condition);
    return {{"recovered", "P-HIND-2", {"{0} spends an Action, and is no longer {1}.", creature, condition}}};
  }
  const Message recovery = recoveryFrom(state.at(picked));
  state.end(picked);
  return {{"recovered", "P-HIND-2", recovery}};
}

bool isHindered(const State& state, CreatureId actor, CreatureId /*target*/) {
  return !hindrancesOf(state, state[actor]).items().empty();
}

}  // namespace

void offerFreeTries(State& state, Table& table, CreatureId who) {
  std::vector<Affliction> debilities;
  for (const bool bonds : {true, false}) {
    for (const Affliction& one : state.afflictions) {
      if (one.target == who && one.type == Type::Debility && isBond(one.effect) == bonds) debilities.push_back(one);
    }
  }
  for (const Affliction& debility : debilities) {
    const std::vector<int> still = state.where([&](const Affliction& one) { return one.isSameEffectAs(debility); });
    if (still.empty()) continue;
    table.note({"free-try", "P-DEB-3", {"{0} has a free try to Break {1}.", who, titleOf(debility)}});
    if (!table.confirm(kFreeTry, {who, debility.maker})) continue;
    table.note(tryToBreak(state, table, still.front()).headline);
    settle(state, table);
  }
}

Action breakAction() {
  return {.id = "break",
          .label = "Break free",
          .rule = "P-DEB-2",
          .help = "Rolls the pair again, to Break a Grapple, a Defy or a Debility.",
          .intent = "{0} tries to Break free of {1}.",
          .immediate = true,
          .options = Prompts{&kWhich} + rollPrompts(),
          .actorStats = {"reflex", "vigor", "will"},
          .targetStats = {"strength"},
          .exampleActors = {"Bandit; reflex 2; vigor 1"},
          .exampleTargets = {"Sable; strength 3"},
          .play = kBetween<breakFree>,
          .presuppose = presupposeGrapple,
          .applies = isKeptBy};
}

Action recoverAction() {
  return {.id = "recover",
          .label = "Recover",
          .group = ActionGroup::Action,
          .rule = "P-HIND-2",
          .help = "Ends a Hindrance, with no Test: stands up, clears its eyes, picks the object up.",
          .intent = "{0} recovers.",
          .targets = Cast::None,
          .immediate = true,
          .options = {&kWhich},
          .play = recover,
          .applies = isHindered};
}

Action releaseAction() {
  return {.id = "release",
          .label = "Let go",
          .group = ActionGroup::Action,
          .rule = "GP-8",
          .help = "Ends its own Grapple, Defy or upkeep. It is free, at any time.",
          .intent = "{0} lets go of {1}.",
          .anyTime = true,
          .options = {&kWhich},
          .play = kBetween<release>,
          .applies = keeps};
}

}  // namespace tussle::cursebearer
