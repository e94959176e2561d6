#include "games/cursebearer/rolls/clash.hpp"

namespace tussle::cursebearer {

Clash meet(const Exchange& exchange, Clash clash, const Attributes& defenses, bool isMainTarget) {
  const auto& [state, table, attacker, defender] = exchange;
  table.require(!defender.hasFallen(), "P-GAME-17", "{0} has fallen.", defender);
  clash.defense = table.pick<Attribute>(kPairing["defense"], exchange.byDefender(),
                                        [&] { return exchange.defender.menuOf(defenses); });
  if (isMainTarget) clash.defendersGoal = table.choose<ClashGoal>(kCountering["targetGoal"], exchange.byDefender());
  return clash;
}

Verdict roll(const Exchange& exchange, const Clash& clash) {
  const auto& [state, table, attacker, defender] = exchange;
  table.cite("P-GAME-9");
  table.cite("P-GAME-10");
  return opposedTest(state, table, {attacker.id, clash.prowess, defender.id, &kActorRoll, clash.activity, true, true},
                     {defender.id, clash.defense, attacker.id, &kTargetRoll, std::nullopt, true});
}

Outcome defenderWins(const Exchange& exchange, const Clash& clash, const Verdict& verdict) {
  const auto& [state, table, attacker, defender] = exchange;
  if (clash.defendersGoal) {
    table.note({"defenders-goal",
                "GP-16",
                {"{0} gets its own goal instead: {1}. Tussle leaves that for you to roll and apply.", defender,
                 *clash.defendersGoal}});
  } else {
    table.cite("P-GAME-11");
  }
  return outcomeOf(verdict, withDegrees("Resisted", verdict, defender.id),
                   {"resisted",
                    "P-GAME-9",
                    {"{0} wins the Clash, and {1}'s {2} fails ({3}).", defender, attacker, clash.name,
                     scoreOf(verdict, defender.id)}});
}

}  // namespace tussle::cursebearer
