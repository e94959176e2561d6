#include "games/adnd/actions/opportunity.hpp"

#include "games/adnd/actions/actions.hpp"
#include "games/adnd/actions/attack.hpp"
#include "games/adnd/conditions.hpp"

namespace tussle::adnd {
namespace {

Outcome attackOfOpportunity(const Exchange& exchange) {
  const auto& [state, table, attacker, defender] = exchange;
  table.refuseIf(barToActing(state, attacker));
  table.refuseIf(barToMelee(attacker));
  table.require(attacker.opportunitiesLeft() > 0, "T-GAME-6", "{0} has no attack of opportunity left this round.",
                attacker);
  if (attacker.opportunitiesLeft() > 0) ++attacker.opportunitiesSpent;
  const Means means = chooseWeapon(exchange, Hand::Main);
  const Strike struck = strike(exchange, means, "Attack of opportunity");
  return struck.verdict.won() ? landHit(exchange, means, struck.verdict) : missed(exchange, struck);
}

Outcome react(State& state, Table& table, Parties parties) {
  const Outcome outcome = attackOfOpportunity({state, table, state[parties.decider], state[parties.other]});
  return {{"opportunity-taken", "T-GAME-6", {"Attack of opportunity: {0}", outcome.headline.message}}};
}

}  // namespace

bool hasOpportunity(const State& state, const Creature& creature) {
  return creature.opportunitiesLeft() > 0 && canAct(state, creature) && !barToAttacking(state, creature) &&
         !barToMelee(creature);
}

bool takesOpportunities(const State& state, Table& table) {
  table.cite("GT-41");
  return *state.rulings.opportunityAttacks == OpportunityAttacks::Taken;
}

void takeOpportunity(State& state, Table& table, Parties parties) {
  table.aside("opportunity", parties.other, [&] {
    interrupt(
        state, table, parties, [&](State& scene, Table& part) { return react(scene, part, parties); },
        [](const Creature& creature) { return creature.isArmed() ? 1 : 0; });
  });
}

std::optional<Outcome> provoke(const Exchange& exchange, RuleId rule) {
  const auto& [state, table, attacker, defender] = exchange;
  if (!hasOpportunity(state, defender) || state.isDead(attacker.id)) return std::nullopt;
  table.cite(rule);
  if (!table.playsAsides())
    table.note({"provokes", rule, {"This gives {0} an attack of opportunity on {1}.", defender, attacker}});
  if (!table.heedsInterruptions()) return std::nullopt;
  // A bar that stood before has been overridden.
  const bool barredBefore = !canAct(state, attacker);
  Response response = takesOpportunities(state, table) ? Response::Attack : Response::Decline;
  table.aside("provoked", attacker.id,
              [&] { response = exchange.table.choose(kProvoking["opportunity"], exchange.byDefender(), response); });
  if (response == Response::Attack) takeOpportunity(state, table, exchange.byDefender());

  const std::optional<Reason> bar = barredBefore ? std::nullopt : barToActing(state, attacker);
  if (!bar) return std::nullopt;
  return outcomeOf({}, "Stopped", {"stopped", "GT-34", {"The attack of opportunity stops it: {0}", bar->message}});
}

constexpr Action kOpportunityAttack{{.id = "opportunity-attack",
                                     .label = "Attack of opportunity",
                                     .group = ActionGroup::Reaction,
                                     .rule = "T-GAME-6",
                                     .help = "One ordinary melee attack, outside its usual ones.",
                                     .intent = "{0} makes an attack of opportunity on {1}.",
                                     .isAttack = true,
                                     .options = kWielding + kSituation + kHitting,
                                     .actorStats = {"thac0", "str", "weapon"},
                                     .targetStats = {"ac", "hp"}},
                                    {.between = attackOfOpportunity}};

}  // namespace tussle::adnd
