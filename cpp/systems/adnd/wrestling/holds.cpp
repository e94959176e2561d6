// The contests of wrestling: for a hold, for a lock, and to escape.
#include <algorithm>
#include <utility>
#include <vector>

#include "base/arithmetic.hpp"
#include "systems/adnd/actions/opportunity.hpp"
#include "systems/adnd/conditions.hpp"
#include "systems/adnd/costs.hpp"
#include "systems/adnd/harm.hpp"
#include "systems/adnd/maneuvers/maneuvers.hpp"
#include "systems/adnd/wrestling/grapple_roll.hpp"
#include "systems/adnd/wrestling/wrestling.hpp"

namespace tussle::adnd {
namespace {

constexpr Prompt kLock{.key = "lock",
                       .label = "Lock",
                       .question = "{0} has {1} locked. Which lock is it?",
                       .rule = "T-LOCK-8",
                       .asking = Asking::Always,
                       .kind = PromptKind::Choice,
                       .terms = kLocks,
                       .fallback = static_cast<int>(Lock::Press)};

Number squeeze(State& state, Table& table, CreatureId holder, Creature& held) {
  const int damage = boundedStat(table.roll({holder, "Damage of the hold", Expression::of(1, 2)}));
  hurt(state, table, held, damage);
  return held.figure(damage);
}

Means payForWrestling(const Exchange& exchange) {
  requireTurn(exchange.state, exchange.table, exchange.attacker);
  const Hand hand = spendEitherHand(exchange);
  return bareHands(exchange, hand);
}

Outcome grapple(const Exchange& exchange) {
  const auto& [state, table, attacker, defender] = exchange;
  const Means means = payForWrestling(exchange);
  table.require(state.holdBetween(attacker.id, defender.id) == nullptr, "T-LOCK-1",
                {"{0} and {1} are grappling already.", attacker, defender});
  if (defender.isArmed()) {
    if (auto stopped = provoke(exchange, "T-GRAP-1")) return std::move(*stopped);
  }
  const Verdict verdict = rollGrapple(exchange, means);
  if (!verdict.won())
    return outcomeOf(verdict, "No hold",
                     {"failed", "T-GRAP-16", {"{0} gets no hold on {1} ({2}).", attacker, defender, verdict.score}});

  establishHold(state, attacker.id, defender.id);
  const Number damage = squeeze(state, table, attacker.id, defender);
  table.cite("T-GRAP-15");
  return outcomeOf(verdict, "Gets a hold",
                   {"held",
                    "T-GRAP-14",
                    {"{0} gets a hold on {1}, for {2} damage ({3}).", attacker, defender, damage, verdict.score}});
}

Hold& requireHold(const Exchange& exchange, RuleId rule) {
  const auto& [state, table, holder, held] = exchange;
  table.require(state.isHolding(holder.id, held.id), rule, {"{0} has no hold on {1}.", holder, held});
  return establishHold(state, holder.id, held.id);
}

Outcome loseLock(const Exchange& exchange, const Verdict& verdict) {
  const auto& [state, table, holder, held] = exchange;
  Hold& hold = *state.holdBetween(holder.id, held.id);
  if (verdict.winner == Winner::Neither) {
    return outcomeOf(verdict, "Nothing changes",
                     {"failed",
                      "T-LOCK-3",
                      {hold.locked ? "{0} keeps its lock on {1}, but cannot change it ({2})."
                                   : "{0} keeps its hold on {1}, but gets no lock ({2}).",
                       holder, held, verdict.score}});
  }
  if (verdict.critical) {
    establishHold(state, held.id, holder.id).locked = true;
    table.note({"lock-to-pick", "GT-17", {"{0} picks a lock with its next attack, with no roll.", held}});
    return outcomeOf(
        verdict, "Reversed",
        {"reversed",
         "T-LOCK-6",
         {"{1} reverses the grapple with a critical hit, and has {0} locked ({2}).", holder, held, verdict.score}});
  }
  if (hold.locked) {
    hold.unlock();
    return outcomeOf(
        verdict, "Back to a hold",
        {"lock-broken", "T-LOCK-5", {"{1} slips {0}'s lock, and is merely held ({2}).", holder, held, verdict.score}});
  }
  state.endHold(holder.id, held.id);
  return outcomeOf(verdict, "It breaks free",
                   {"escaped", "T-LOCK-4", {"{1} breaks free of {0} ({2}).", holder, held, verdict.score}});
}

Outcome lock(const Exchange& exchange) {
  const auto& [state, table, holder, held] = exchange;
  const Hold before = requireHold(exchange, "T-LOCK-1");
  const Means means = payForWrestling(exchange);
  const int weight = weightOf(exchange);
  table.foresee(kLock, lockMenu(exchange, weight));

  const bool reversed = before.locked && !before.lock;
  const Verdict verdict = reversed ? hitOutright(table, {"GT-17", "no roll is needed after a reversal"})
                                   : rollGrapple(exchange, means, true);
  if (!verdict.won()) return loseLock(exchange, verdict);

  state.holdBetween(holder.id, held.id)->locked = true;
  const Lock chosen = table.choose(kLock, exchange.byAttacker(), lockMenu(exchange, weight), Lock::Press);
  LockEffect effect = applyLock(exchange, chosen, weight);
  effect.what.message = {"{0} ({1}).", effect.what.message, verdict.score};
  return outcomeOf(verdict, std::move(effect.label), std::move(effect.what));
}

Outcome continueLock(const Exchange& exchange) {
  const auto& [state, table, holder, held] = exchange;
  Hold& hold = requireHold(exchange, "GT-18");
  table.require(hold.locked && hold.lock, "GT-18", {"{0} has no lock on {1} to go on with.", holder, held});
  requireTurn(state, table, holder);
  spendAttack(state, table, holder);
  table.require(hold.repeatedIn < state.clock.round, "GT-18", {"{0} has repeated this lock once this round.", holder});
  if (hold.lock == Lock::Carry) table.refuseIf(barToMoving(state, holder));
  hold.locked = true;
  hold.repeatedIn = state.clock.round;
  LockEffect effect = applyLock(exchange, hold.lock.value_or(Lock::Press), weightOf(exchange));
  effect.what.message = {"{0}.", effect.what.message};
  return {std::move(effect.what), std::move(effect.label)};
}

Outcome escape(const Exchange& exchange) {
  const auto& [state, table, held, holder] = exchange;
  requireHold(exchange.reversed(), "T-HOLD-4");
  const Verdict verdict = rollGrapple(exchange, payForWrestling(exchange));
  table.cite("GT-16");
  if (!verdict.won())
    return outcomeOf(verdict, "Stays as it is",
                     {"failed", {}, {"{0} fails to escape from {1} ({2}).", held, holder, verdict.score}});

  Hold& hold = *state.holdBetween(holder.id, held.id);
  if (hold.locked && *state.rulings.lockEscape == LockEscape::Hold) {
    hold.unlock();
    return outcomeOf(
        verdict, "Back to a hold",
        {"lock-broken", "GT-16", {"{0} slips {1}'s lock, and is merely held ({2}).", held, holder, verdict.score}});
  }
  state.endHold(holder.id, held.id);
  return outcomeOf(verdict, "Breaks free",
                   {"escaped", "T-HOLD-4", {"{0} breaks free of {1} ({2}).", held, holder, verdict.score}});
}

bool liesOn(const State& state, CreatureId member, CreatureId defender) {
  const Pile* pile = state.pileOn(defender);
  return pile != nullptr && std::find(pile->members.begin(), pile->members.end(), member) != pile->members.end();
}

bool hasHoldOn(const State& state, CreatureId actor, CreatureId target) { return state.isHolding(actor, target); }
bool isHeldBy(const State& state, CreatureId actor, CreatureId target) { return state.isHolding(target, actor); }
bool isNotGrappling(const State& state, CreatureId actor, CreatureId target) {
  return state.holdBetween(actor, target) == nullptr;
}
bool hasLockOn(const State& state, CreatureId actor, CreatureId target) {
  return state.isHolding(actor, target) && state.holdBetween(actor, target)->lock;
}
bool restrains(const State& state, CreatureId actor, CreatureId target) {
  return state.isHolding(actor, target) || liesOn(state, actor, target);
}

Outcome release(const Exchange& exchange) {
  const auto& [state, table, holder, held] = exchange;
  table.require(restrains(state, holder.id, held.id), {}, {"{0} has no hold on {1}.", holder, held});
  state.endHold(holder.id, held.id);
  state.leavePile(holder.id, held.id);
  return {{"released", {}, {"{0} lets go of {1}.", holder, held}}};
}

void presupposeHold(State& state, const Roles& roles) {
  Hold& hold = establishHold(state, roles.actor(), roles.target());
  // A lock that was merely stated has been picked, so a new one takes a contest.
  if (hold.locked) hold.lock = Lock::Press;
}

void presupposeHeld(State& state, const Roles& roles) { establishHold(state, roles.target(), roles.actor()); }

Action wrestlingAction(Action action, const Prompts& own) {
  action.options = own + grappleRollPrompts();
  action.actorStats = action.targetStats = {"thac0", "hd", "str", "dex", "size", "armor"};
  action.exampleActors = {kAldric};
  action.exampleTargets = {"Orc; hd 1; ac 6; armor scale mail"};
  return action;
}

}  // namespace

Hold& establishHold(State& state, CreatureId holder, CreatureId held) {
  if (!state.isHolding(holder, held)) {
    state.endHold(holder, held);
    state.holds.push_back({holder, held, state.clock.round, state[held].conditions.has(Condition::Locked)});
    state[held].conditions.remove(Condition::Held);
    state[held].conditions.remove(Condition::Locked);
  }
  return *state.holdBetween(holder, held);
}

void squeezeHeld(State& state, Table& table, Creature& holder) {
  for (const Hold& hold : std::vector(state.holds)) {
    if (hold.holder != holder.id || hold.since >= state.clock.round) continue;
    table.cite("GT-15");
    if (hold.locked && !*state.rulings.holdDamageInLock) continue;
    const Number damage = squeeze(state, table, holder.id, state[hold.held]);
    table.note({"hold-damage", "T-HOLD-5", {"{0}'s hold deals {1} damage to {2}.", holder, damage, hold.held}});
  }
}

Action grappleAction() {
  return wrestlingAction({.id = "grapple",
                          .label = "Grapple",
                          .rule = "T-GRAP-2",
                          .help = "Wrestles for a hold, by opposed attack rolls against AC 10.",
                          .intent = "{0} tries to get a hold on {1}.",
                          .play = kBetween<grapple>,
                          .applies = isNotGrappling},
                         {});
}

Action lockAction() {
  return wrestlingAction({.id = "lock",
                          .label = "Lock",
                          .rule = "T-LOCK-1",
                          .help = "Turns a hold into a throw, takedown, slam, hammer, press, manipulation or carry.",
                          .intent = "{0} tries for a lock on {1}.",
                          .play = kBetween<lock>,
                          .presuppose = presupposeHold,
                          .applies = hasHoldOn},
                         Prompts{&kLock} + lockPrompts());
}

Action escapeAction() {
  return wrestlingAction({.id = "escape",
                          .label = "Escape",
                          .rule = "T-HOLD-4",
                          .help = "Breaks a hold, or turns a lock back into a hold.",
                          .intent = "{0} tries to escape from {1}.",
                          .play = kBetween<escape>,
                          .presuppose = presupposeHeld,
                          .applies = isHeldBy},
                         {});
}

Action continueLockAction() {
  return {.id = "continue-lock",
          .label = "Continue the lock",
          .group = ActionGroup::Action,
          .rule = "GT-18",
          .help = "Repeats the lock that it has, with no roll, once a round.",
          .intent = "{0} goes on with the lock on {1}.",
          .immediate = true,
          .options = lockPrompts(),
          .play = kBetween<continueLock>,
          .applies = hasLockOn};
}

Action releaseAction() {
  return {.id = "release",
          .label = "Let go",
          .group = ActionGroup::Reaction,
          .help = "Ends its hold or lock, or gets off a creature that it has overborne.",
          .intent = "{0} lets go of {1}.",
          .play = kBetween<release>,
          .applies = restrains};
}

}  // namespace tussle::adnd
