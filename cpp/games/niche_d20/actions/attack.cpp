#include "games/niche_d20/actions/actions.hpp"
#include "games/niche_d20/costs.hpp"
#include "games/niche_d20/maneuvers/maneuvers.hpp"
#include "games/niche_d20/rolls/damage.hpp"
#include "games/niche_d20/rolls/offense.hpp"
#include "games/niche_d20/rolls/opposed.hpp"
#include "kit/rolls.hpp"

namespace tussle::niche {
namespace {

constexpr Options kSubduing{
    askFlag("nonlethal", "Nonlethal", "Does {0} make the damage nonlethal?", "N-GAME-19").byDefault(false)};
constexpr Options kStriking{
    askSituational("armorBonus", "Situational bonus to the Armor Check", "What else does {0} add to its Armor Check?"),
    askChoice("addedManeuver", "A hit adds a maneuver", "Does an ability of {0}'s add a maneuver to this hit?",
              "N-AUTO-10")
        .asked(Asking::Minor)};

/// All but how it is paid for.
constexpr Prompts kAttacking = kArming + kAiming + kSubduing + kStatingBab + kStriking;

/// Being short by this many degrees always misses, and winning by them is a critical hit.
constexpr int kDecisiveDegrees = 4;

Verdict judgeAttack(Throw attack, Throw armor, int degreeStep, int threat) {
  const int margin = attack.total - armor.total;
  if (-margin / degreeStep >= kDecisiveDegrees) return {Winner::Opponent, -margin / degreeStep};
  Verdict verdict = judgeOpposed(attack, armor, degreeStep);
  const bool decisive = verdict.degrees >= kDecisiveDegrees;
  const bool threatens = attack.face >= threat && margin >= 0;
  verdict.critical = verdict.won() && (armor.face == 20 ? attack.face == 20 && decisive : threatens || decisive);
  return verdict;
}

Contest attackContest(const Exchange& exchange, const Means& means, bool nonlethal) {
  const auto& [state, table, attacker, defender, timing] = exchange;
  const Item* weapon = means.weaponOf(attacker);
  const bool ranged = weapon != nullptr && weapon->has(Quality::Ranged);
  const Standing defending = exchange.defending();

  Modifiers bonus = attackBonus(exchange.attacking(), means);
  if (nonlethal && !isNonlethal(weapon)) bonus.add("Nonlethal damage", -4, "N-GAME-19");
  if (defending.is(Condition::Blinded)) bonus.add({"{0} is Blinded", defender}, 2, "N-GAME-27");
  if (defending.is(Condition::Helpless) && !ranged) bonus.add({"{0} is Helpless", defender}, 4, "N-GAME-34");
  spendAid(exchange, bonus);

  Contest contest{{attacker.id, "Attack", std::move(bonus)},
                  {defender.id, "Armor Check", armorCheckBonus(defending, ranged)}};
  contest.opponent.modifiers.add("Situational", table.number(kStriking["armorBonus"], exchange.byDefender()), {});
  const int threat = weapon == nullptr || weapon->isBroken() ? 20 : *weapon->threat;
  table.cite("GN-1");
  contest.judge = [threat, step = *state.rulings.degreeStep](Throw roll, Throw armor) {
    return judgeAttack(roll, armor, step, threat);
  };
  contest.explain = [parties = exchange.byAttacker()](Throw roll, Throw armor) {
    Reason reason = explainOpposed(parties.decider, roll, parties.other, armor);
    reason.rule = isNatural(roll) || isNatural(armor) ? "N-GAME-15" : "N-GAME-14";
    return reason;
  };
  return contest;
}

bool missesBlindly(const Exchange& exchange) {
  if (!exchange.attacking().is(Condition::Blinded)) return false;
  return !rollAtLeast(exchange.table, {exchange.attacker.id, "Miss chance", {}, {1, 100}}, Number::plain(51),
                      "N-GAME-27", "")
              .won();
}

std::optional<Maneuver> chooseAddedManeuver(const Exchange& exchange) {
  constexpr int kNone = -1;
  const auto menu = [&] {
    Menu maneuvers;
    maneuvers.offer(kNone, "none", "None");
    for (std::size_t i = 0; i < kManeuvers.size(); ++i) {
      const auto maneuver = static_cast<Maneuver>(i);
      maneuvers.offer(maneuver);
      if (maneuver == Maneuver::Grapple) maneuvers.barIf(barToGrappling(exchange));
      if (maneuver == Maneuver::Trip) maneuvers.barIf(barToTripping(exchange.defending()));
    }
    return maneuvers;
  };
  const int chosen = exchange.table.pick(kStriking["addedManeuver"], exchange.byAttacker(), menu, kNone);
  return chosen == kNone ? std::nullopt : std::optional(static_cast<Maneuver>(chosen));
}

/// It has its own roll, and gains nothing from a critical hit (N-AUTO-9, N-AUTO-10).
void addManeuver(const Exchange& exchange, Maneuver maneuver) {
  const auto& [state, table, attacker, defender, timing] = exchange;
  if (state.isOut(defender.id)) return;
  if (!table.playsAsides()) {
    table.note({"added-maneuver", "N-AUTO-10", {"The hit adds a {0}, with a roll of its own.", maneuver}});
    return;
  }
  constexpr std::array kRules{dirtyTrick, disarm, grapple, reposition, sunder, trip};
  const Exchange added{state, table, attacker, defender, Timing::Granted};
  table.aside("added", attacker.id,
              [&] { added.table.note(kRules[static_cast<std::size_t>(maneuver)](added).headline); });
}

Outcome attackOfOpportunity(const Exchange& exchange) {
  return attack({exchange.state, exchange.table, exchange.attacker, exchange.defender, Timing::Opportunity});
}

}  // namespace

Outcome attack(const Exchange& exchange) {
  const auto& [state, table, attacker, defender, timing] = exchange;
  const Means means = declareAttack(exchange, std::nullopt);
  const bool nonlethal = chooseNonlethal(exchange, kSubduing["nonlethal"], means.weaponOf(attacker));
  const std::optional<Maneuver> added = chooseAddedManeuver(exchange);

  const Verdict verdict = table.contest(attackContest(exchange, means, nonlethal));
  if (!verdict.won())
    return outcomeOf(verdict, "Misses",
                     {"missed", "N-GAME-14", {"{0} misses {1} ({2}).", attacker, defender, verdict.score}});
  if (missesBlindly(exchange)) {
    return outcomeOf({}, "Misses",
                     {"missed",
                      "N-GAME-27",
                      {"{0} would hit {1} ({2}), but is Blinded and misses.", attacker, defender, verdict.score}});
  }
  if (auto varied = variantResult(exchange, verdict)) return std::move(*varied);

  const Blow rolled = rollDamage(exchange, means, verdict.critical ? Hit::Critical : Hit::Ordinary, nonlethal);
  const Blow blow = reduced(table, defender, rolled);
  hurt(state, table, defender, blow);
  if (added) addManeuver(exchange, *added);
  return outcomeOf(
      verdict, verdict.critical ? "Critical hit" : "Hits",
      {verdict.critical ? "critical-hit" : "hit",
       verdict.critical ? "N-GAME-16" : "N-GAME-14",
       {verdict.critical ? "{0} lands a critical hit on {1} for {2} ({3})." : "{0} hits {1} for {2} ({3}).", attacker,
        defender, amountOf(blow, defender), verdict.score}});
}

constexpr Action kAttack{
    byAGroupToo({.id = "attack",
                 .label = "Attack",
                 .group = ActionGroup::Action,
                 .rule = "N-GAME-9",
                 .help = "A Focused Attack for 3 AP, and each further attack for 1. It can be made as a Charge.",
                 .intent = "{0} attacks {1}.",
                 .options = kTimingAnAttack + kAttacking,
                 .actorStats = {"bab", "str", "size", "items"},
                 .targetStats = {"ac", "hp", "dr"}}),
    {.between = attack}};

/// For any other event that provokes: the table sees it and the defender reacts.
constexpr Action kOpportunityAttack{{.id = "opportunity-attack",
                                     .label = "Attack of opportunity",
                                     .group = ActionGroup::Reaction,
                                     .rule = "N-GAME-20",
                                     .help = "One melee attack at full bonus, for a Reaction.",
                                     .intent = "{0} makes an attack of opportunity on {1}.",
                                     .isAttack = true,
                                     .options = kAttacking,
                                     .actorStats = {"bab", "str", "size", "items"},
                                     .targetStats = {"ac", "hp", "dr"}},
                                    {.between = attackOfOpportunity}};

}  // namespace tussle::niche
