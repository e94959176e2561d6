#include "systems/exertion/actions/attack.hpp"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "systems/exertion/actions/using.hpp"
#include "systems/exertion/costs.hpp"
#include "systems/exertion/harm.hpp"
#include "systems/exertion/rolls.hpp"

namespace tussle::exertion {
namespace {

constexpr Prompt kTargetAc{.key = "ac",
                           .label = "Target's AC",
                           .question = "What is the AC of {0}'s target?",
                           .rule = "E-GAME-9",
                           .asking = Asking::Routine,
                           .kind = PromptKind::Number,
                           .fallback = 10,
                           .forTheTable = true};
constexpr Prompt kOnHit{.key = "maneuver",
                        .label = "Maneuver, on a hit",
                        .question = "{0} hits. Does it use a maneuver as part of this attack?",
                        .rule = "E-PART-5",
                        .asking = Asking::Always,
                        .kind = PromptKind::Choice};
constexpr Prompt kOnMiss{.key = "maneuverOnMiss",
                         .label = "Maneuver, on a miss",
                         .question = "{0} misses. Does it use a maneuver as part of this attack all the same?",
                         .rule = "GE-9",
                         .asking = Asking::Routine,
                         .kind = PromptKind::Choice};

constexpr int kNone = -1;

struct Attack {
  State& state;
  Table& table;
  Creature& attacker;
  /// Null for a player alone with a character.
  Creature* target;

  Attack(State& scene, Table& at, const Roles& roles)
      : state(scene),
        table(at),
        attacker(scene[roles.actor()]),
        target(roles.targets.empty() ? nullptr : &scene[roles.target()]) {}

  [[nodiscard]] Message targetName() const {
    return target != nullptr ? Message{"{0}", *target} : Message{"its target"};
  }
};

Verdict rollToHit(const Attack& attack) {
  const Creature& attacker = attack.attacker;
  Table& table = attack.table;
  Roller roller{attacker.id, "Attack"};
  if (attacker.attackBonus) {
    roller.modifiers.add("Attack bonus", *attacker.attackBonus, "E-GAME-9");
  } else {
    const Ability ability = attacker.betterAbility();
    roller.modifiers.add("Proficiency", attacker.proficiency(), "E-GAME-6", "attack bonus");
    roller.modifiers.add({"{0}", ability}, attacker.modifier(ability), "E-GAME-5", termOf(ability).id);
  }
  attacker.addBonuses(roller.modifiers, Scope::Attack);
  roller.pool = d20For(table, kRoll, attacker.id);

  if (attack.target != nullptr) table.consult(attack.target->id, "ac");
  const Number ac = attack.target != nullptr ? attack.target->figure(attack.target->armorClass())
                                             : Number{table.number(kTargetAc, {attacker.id, {}}), {}};
  const auto judge = [&](Throw thrown) {
    const bool hits = thrown.face == 20 || (thrown.face != 1 && thrown.total >= ac.value);
    return Verdict{hits ? Winner::Actor : Winner::Opponent, 0, thrown.face == 20};
  };
  const auto explain = [&](Throw thrown) -> Reason {
    if (thrown.face == 1 || thrown.face == 20) return {"E-GAME-9", thrown.face == 1 ? "a natural 1" : "a natural 20"};
    return {"E-GAME-9", {"{0} against AC {1}", attacker.figure(thrown.total), ac}};
  };
  return table.check({std::move(roller), judge, explain});
}

int rollDamage(const Attack& attack, bool critical) {
  const Creature& attacker = attack.attacker;
  Amount amount{attacker.id, critical ? "Critical damage" : "Damage", attacker.damage.value_or(Expression::of(1, 8))};
  if (!attacker.damage) {
    const Ability ability = attacker.betterAbility();
    amount.modifiers.add({"{0}", ability}, attacker.modifier(ability), "E-GAME-5", "damage");
  }
  attacker.addBonuses(amount.modifiers, Scope::Damage);
  const std::vector<Expression::Part> once = amount.dice.parts;
  if (critical) amount.dice.parts.insert(amount.dice.parts.end(), once.begin(), once.end());
  return std::max(0, attack.table.roll(amount));
}

/// What follows the roll, once any maneuver has been paid for.
Outcome conclude(const Attack& attack, const Verdict& verdict, const std::optional<Use>& use) {
  const auto& [state, table, attacker, target] = attack;
  const Message with = use ? Message{" with {0}", use->page.maneuver.name} : Message{};
  if (!verdict.won()) {
    if (use) table.note({"wasted", "GE-9", "Exertion spent on a miss is not returned."});
    return outcomeOf(
        verdict, "Miss",
        {"missed", "E-GAME-9", {"{0} misses {1}{2} ({3}).", attacker, attack.targetName(), with, verdict.score}});
  }
  const int damage = rollDamage(attack, verdict.critical);
  if (target != nullptr) hurt(table, *target, damage);
  Message label = verdict.critical ? "Critical hit" : "Hit";
  if (use) {
    table.cite("E-PART-3");
    takeEffect(table, attacker, *use);
  }
  if (use && use->page.maneuver.save) {
    const Outcome save = forceSave(table, attacker, target, *use);
    table.note(save.headline);
    if (save.contested) label = {save.success ? "{0}, and the save fails" : "{0}, but the target saves", label};
  }
  const Message left =
      target != nullptr && target->maxHp ? Message{" {0} takes it{1}.", *target, hitPointsOf(*target)} : Message{};
  return outcomeOf(verdict, label,
                   {"hit",
                    "E-GAME-9",
                    {"{0} hits {1}{2} for {3} damage ({4}).{5}", attacker, attack.targetName(), with,
                     attacker.figure(damage), verdict.score, left}});
}

/// Those that it knows, or the one that an option names, by their places in the book.
Menu attackManeuvers(const Attack& attack, const Prompt& prompt) {
  const Book& book = Book::in(attack.state);
  std::vector<const Page*> pages;
  for (const KnownManeuver& known : attack.attacker.known) pages.push_back(book.find(known.name));
  pages.push_back(book.find(attack.table.declared(prompt).value_or("")));

  Menu menu;
  menu.offer(kNone, "none", "No maneuver");
  for (auto page = pages.begin(); page != pages.end(); ++page) {
    if (*page == nullptr || (*page)->maneuver.casting != Casting::PartOfAttack) continue;
    if (std::find(pages.begin(), page, *page) != page) continue;
    menu.offer(static_cast<int>(*page - book.pages().data()), (*page)->id, (*page)->maneuver.name)
        .barIf(barToUsing(attack.state, attack.attacker, **page));
  }
  return menu;
}

std::optional<Use> activateAfterRoll(const Attack& attack, const Prompt& prompt) {
  const Menu menu = attackManeuvers(attack, prompt);
  const auto isOpen = [](const Menu::Item& item) { return item.value != kNone && !item.bar; };
  if (std::none_of(menu.items().begin(), menu.items().end(), isOpen) && !attack.table.declared(prompt))
    return std::nullopt;
  const int place = attack.table.choose(prompt, {attack.attacker.id, {}}, menu, kNone);
  if (place == kNone) return std::nullopt;
  return activate(attack.state, attack.table, attack.attacker,
                  Book::in(attack.state).pages()[static_cast<std::size_t>(place)]);
}

Outcome attackOnTurn(State& state, Table& table, const Roles& roles) {
  const Attack attack(state, table, roles);
  spendTime(state, table, attack.attacker, Casting::PartOfAttack);
  for (const Prompt* prompt : {&kOnHit, &kOnMiss}) table.foresee(*prompt, attackManeuvers(attack, *prompt));
  const Verdict verdict = rollToHit(attack);
  return conclude(attack, verdict, activateAfterRoll(attack, verdict.won() ? kOnHit : kOnMiss));
}

template <Casting Cost>
Outcome attackOutsideTheAction(State& state, Table& table, const Roles& roles) {
  const Attack attack(state, table, roles);
  spendTime(state, table, attack.attacker, Cost);
  table.require(table.declared(kOnHit).value_or("none") == "none", "GE-10",
                "Only an attack of the Attack action can carry a maneuver.");
  if (Cost == Casting::Reaction) table.cite("E-GAME-11");
  const Verdict verdict = rollToHit(attack);
  return conclude(attack, verdict, std::nullopt);
}

Action someAttack(Action action) {
  action.fewestTargets = 0;
  action.options = attackPrompts() + Prompts{&kOnHit} + action.options;
  action.actorStats = {"attack bonus", "damage"};
  action.targetStats = {"ac", "hp"};
  return action;
}

}  // namespace

Outcome attackWith(const Page& page, State& state, Table& table, const Roles& roles) {
  const Attack attack(state, table, roles);
  const Use use = activate(state, table, attack.attacker, page);
  spendTime(state, table, attack.attacker, Casting::PartOfAttack);
  table.cite("E-PART-2");
  table.cite("E-PART-4");
  const Verdict verdict = rollToHit(attack);
  return conclude(attack, verdict, use);
}

Prompts attackPrompts() { return {&kRoll, &kTargetAc, &kConcentrationRoll}; }

Action attackAction() {
  return someAttack({.id = "attack",
                     .label = "Attack",
                     .group = ActionGroup::Action,
                     .rule = "E-GAME-9",
                     .help = "One attack of the Attack action. A maneuver can be added once it hits or misses.",
                     .intent = "{0} makes an attack{3}.",
                     .options = Prompts{&kOnMiss} + usePrompts(),
                     .play = attackOnTurn});
}

Action bonusAttackAction() {
  return someAttack({.id = "bonus-attack",
                     .label = "Bonus-action attack",
                     .group = ActionGroup::Action,
                     .rule = "GE-10",
                     .help = "One attack that a feature allows as a bonus action. It can carry no maneuver.",
                     .intent = "{0} makes a bonus-action attack{3}.",
                     .play = attackOutsideTheAction<Casting::BonusAction>,
                     .applies = seldom<State>});
}

Action opportunityAttackAction() {
  return someAttack({.id = "opportunity-attack",
                     .label = "Opportunity attack",
                     .group = ActionGroup::Reaction,
                     .rule = "E-GAME-11",
                     .help = "One melee attack, for the reaction. It can carry no maneuver.",
                     .intent = "{0} makes an opportunity attack{3}.",
                     .play = attackOutsideTheAction<Casting::Reaction>});
}

}  // namespace tussle::exertion
