#include "games/exertion/rolls.hpp"

#include "games/exertion/state.hpp"
#include "kit/rolls.hpp"

namespace tussle::exertion {

void Edges::add(Edge edge, RuleId rule, const Message& cause) {
  const bool helps = edge == Edge::Advantage;
  (helps ? advantage_ : disadvantage_) = true;
  table_.note({helps ? "advantage" : "disadvantage",
               rule,
               {helps ? "{0} has advantage: {1}." : "{0} has disadvantage: {1}.", roller_, cause}});
}

void Edges::add(Edge edge, RuleId rule, const Creature& creature, std::initializer_list<Condition> conditions) {
  for (const Condition condition : conditions) {
    if (!creature.suffers(condition)) continue;
    add(edge, rule, {creature.id == roller_ ? "it is {1}" : "{0} is {1}", creature, adjective(condition)});
  }
}

Pool Edges::d20(const Prompt& prompt) {
  const Edge either = advantage_ ? Edge::Advantage : disadvantage_ ? Edge::Disadvantage : Edge::Normal;
  const Edge chosen = table_.choose(prompt, {roller_}, advantage_ && disadvantage_ ? Edge::Both : either);
  if (chosen == Edge::Normal || chosen == Edge::Both) return {};
  return {2, 20, 1, chosen == Edge::Advantage ? Keep::Highest : Keep::Lowest};
}

int saveBonus(const Creature& creature, Ability ability) {
  return creature.statedSaves[static_cast<std::size_t>(ability)].value_or(creature.modifier(ability));
}

Verdict rollSave(Table& table, const Creature& creature, const Save& save) {
  using enum Condition;
  for (const Condition condition : {Paralyzed, Petrified, Stunned, Unconscious}) {
    if (save.ability > Ability::Dexterity || !creature.suffers(condition)) continue;
    Verdict failed = withoutRoll(table, {"E-GAME-24", {"it is {0}", adjective(condition)}});
    failed.winner = Winner::Opponent;
    return failed;
  }
  Roller roller{creature.id, saveOf(save.ability).label};
  if (const std::optional<int> stated = creature.statedSaves[static_cast<std::size_t>(save.ability)]) {
    roller.modifiers.add("Save bonus", *stated, "E-GAME-7");
  } else {
    roller.modifiers.add({"{0}", save.ability}, creature.modifier(save.ability), "E-GAME-5", termOf(save.ability).id);
    table.consult(creature.id, saveOf(save.ability).id);
  }
  creature.addBonuses(roller.modifiers, Scope::Saves);
  if (save.forConcentration) creature.addBonuses(roller.modifiers, Scope::Concentration);
  Edges edges(table, creature.id);
  if (save.ability == Ability::Dexterity) edges.add(Edge::Disadvantage, "E-GAME-24", creature, {Restrained});
  roller.pool = edges.d20(save.edge);
  roller.detail = {save.forConcentration ? "DC {0}, to keep concentrating" : "DC {0}", save.dc};
  return rollAtLeast(table, std::move(roller), save.dc, "E-GAME-7", "{0} against DC {1}");
}

Verdict State::save(Table& table, CreatureId who, const Peril& peril) const {
  const Creature* user = find(peril.source);
  const int usual = user != nullptr ? user->saveDc(user->betterAbility()) : Saving::kUsualDifficulty;
  if (!peril.difficulty) table.cite("E-USE-5");
  return rollSave(table, (*this)[who],
                  {static_cast<Ability>(peril.save), peril.difficultyOr(usual), kSaving["saveRoll"]});
}

}  // namespace tussle::exertion
