#include "systems/exertion/actions/using.hpp"

#include <string>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "systems/exertion/actions/attack.hpp"
#include "systems/exertion/character/training.hpp"
#include "systems/exertion/costs.hpp"
#include "systems/exertion/rolls.hpp"

namespace tussle::exertion {
namespace {

constexpr Prompt kCost{.key = "cost",
                       .label = "Exertion",
                       .question = "How much exertion does {0} spend?",
                       .rule = "E-VAR-2",
                       .kind = PromptKind::Number,
                       .min = 0};
constexpr Prompt kAbility{.key = "ability",
                          .label = "Ability for the DC",
                          .question = "Does {0}'s DC come from Strength or from Dexterity?",
                          .rule = "E-USE-6",
                          .kind = PromptKind::Choice,
                          .terms = Terms(kAbilities).first(2)};

void endRivals(Table& table, Creature& user, const Maneuver& maneuver) {
  std::vector<Ongoing> kept;
  for (Ongoing& old : user.ongoing) {
    if (folded(old.name) == folded(maneuver.name)) {
      table.note({"restarted", "GE-8", {"{0} starts afresh.", old.name}});
    } else if (old.stance && maneuver.stance) {
      table.note({"stance-replaced", "E-STANCE-2", {"{0} leaves the stance {1}.", user, old.name}});
    } else if (old.concentration && maneuver.concentration) {
      table.note({"concentration-replaced", "GE-7", {"{0} stops concentrating on {1}.", user, old.name}});
    } else {
      kept.push_back(std::move(old));
    }
  }
  user.ongoing = std::move(kept);
}

void begin(Table& table, Creature& user, const Maneuver& maneuver) {
  const std::optional<int> rounds = maneuver.rounds();
  if (!maneuver.stance && !maneuver.concentration && !rounds) return;
  endRivals(table, user, maneuver);
  user.ongoing.push_back({maneuver.name, maneuver.stance, maneuver.concentration});
  if (rounds) user.ongoing.back().duration = Duration::from(user, *rounds);

  const Message lasting =
      rounds ? Message{"for {0|round|rounds}", Number{*rounds, {}}} : Message{"until it is dropped"};
  const char* words = maneuver.stance && maneuver.concentration ? "{0} holds the stance, and concentrates on it, {1}."
                      : maneuver.stance                         ? "{0} holds the stance {1}."
                      : maneuver.concentration                  ? "{0} concentrates on it {1}."
                                                                : "It lasts {1}.";
  table.note({"ongoing", maneuver.concentration ? "E-CONC-1" : "GE-16", {words, user, lasting}});
}

/// "Range: 5 feet. Target: one creature."
std::string particularsOf(const Maneuver& maneuver) {
  std::vector<std::string> sentences;
  const auto tell = [&](const char* label, const std::string& value) {
    if (!value.empty()) sentences.push_back(concat({label, value, value.ends_with('.') ? "" : "."}));
  };
  tell("Range: ", maneuver.range);
  tell("Target: ", maneuver.target);
  if (!maneuver.rounds()) tell("Duration: ", maneuver.duration);
  return join(sentences, " ");
}

Outcome saveEach(State& state, Table& table, const Roles& roles, const Use& use) {
  const Creature& user = state[roles.actor()];
  if (roles.targets.size() < 2) return forceSave(table, user, state.find(roles.target()), use);
  const Tally tally = table.each(state, roles.targets, [&](State& scene, Table& part, CreatureId target) {
    return forceSave(part, user, &scene[target], use);
  });
  const Message share{"{0} of {1}", Number{tally.successes, {}}, Number{static_cast<int>(roles.targets.size()), {}}};
  return outcomeOf({tally.successes > 0 ? Winner::Actor : Winner::Opponent}, {"Works on {0}", share},
                   {"several", "E-USE-5", {"{0}'s {1} works on {2} targets.", user, use.page.maneuver.name, share}});
}

Outcome useManeuver(const Page& page, State& state, Table& table, const Roles& roles) {
  const Maneuver& maneuver = page.maneuver;
  if (maneuver.casting == Casting::PartOfAttack) return attackWith(page, state, table, roles);
  Creature& user = state[roles.actor()];
  spendTime(state, table, user, maneuver.casting);
  const Use use = activate(state, table, user, page);
  takeEffect(table, user, use);
  if (maneuver.save) return saveEach(state, table, roles, use);
  return {{"used", termOf(maneuver.casting).rule, {"{0} uses {1}.", user, maneuver.name}}, "Used"};
}

void presupposeKnown(const Page& page, State& state, const Roles& roles) {
  Creature& user = state[roles.actor()];
  if (Training::of(state, user).isOpen(page)) user.known.push_back({page.maneuver.name});
}

}  // namespace

Prompt costPrompt(const Maneuver& maneuver) {
  Prompt prompt = kCost;
  prompt.fallback = prompt.min = maneuver.cost;
  prompt.max = maneuver.highestCost.value_or(prompt.max);
  return prompt;
}

Prompts usePrompts() { return {&kCost, &kAbility, &kSaveRoll}; }

std::optional<Reason> barToUsing(const State& state, const Creature& user, const Page& page) {
  const Maneuver& maneuver = page.maneuver;
  if (!user.knows(maneuver.name)) {
    return closedBecause(Training::of(state, user), user, page)
        .value_or(Reason{"E-LEARN-1", {"{0} does not know {1}.", user, maneuver.name}});
  }
  if (maneuver.casting == Casting::PartOfAttack && user.spent.attackManeuver)
    return Reason{"E-PART-6", {"{0} has used a maneuver as part of an attack this turn.", user}};
  const Ongoing* held = user.concentration();
  if (maneuver.concentration && held != nullptr && *state.rulings.secondConcentration == SecondConcentration::Refuse)
    return Reason{"E-CONC-2", {"{0} is concentrating on {1}, and must drop that first.", user, held->name}};
  return barToPaying(state, user, maneuver.cost);
}

Use activate(const State& state, Table& table, Creature& user, const Page& page) {
  const Maneuver& maneuver = page.maneuver;
  const std::optional<Reason> bar = barToUsing(state, user, page);
  if (bar && bar->rule != "GE-14") table.refuseIf(bar);
  Use use{page, maneuver.variable ? table.number(page.cost, {user.id, {}}) : maneuver.cost};
  spendExertion(state, table, user, use.cost);
  user.spent.attackManeuver = user.spent.attackManeuver || maneuver.casting == Casting::PartOfAttack;
  table.note({"exertion-spent",
              "E-USE-1",
              {"{0} spends {1} exertion, and has {2} left.", user, Number{use.cost, {}}, exertionOf(state, user)}});
  if (use.cost > maneuver.cost) table.cite("E-VAR-3");
  if (!maneuver.save) return use;

  const Ability ability = table.choose(kAbility, {user.id, {}}, Menu(kAbility.terms), user.betterAbility());
  table.consult(user.id, termOf(ability).id);
  use.dc = user.figure(user.saveDc(ability));
  return use;
}

void takeEffect(Table& table, Creature& user, const Use& use) {
  const Maneuver& maneuver = use.page.maneuver;
  const std::string text = tidied(concat({maneuver.text, " ", particularsOf(maneuver)}));
  if (maneuver.sample || !text.empty())
    table.note({"text", "GE-17", {maneuver.sample ? "{0}, a sample: {1}" : "{0}: {1}", maneuver.name, text}});
  begin(table, user, maneuver);
}

Outcome forceSave(Table& table, const Creature& user, const Creature* target, const Use& use) {
  const Maneuver& maneuver = use.page.maneuver;
  if (target == nullptr) {
    return {{"save-called",
             "E-USE-5",
             {"{0} uses {1}, which calls for a {2} against DC {3}.", user, maneuver.name, saveOf(*maneuver.save).label,
              use.dc}},
            "Used"};
  }
  const Verdict saved = rollSave(table, *target, {*maneuver.save, use.dc});
  return outcomeOf(
      {saved.won() ? Winner::Opponent : Winner::Actor}, saved.won() ? "The target saves" : "The save fails",
      {saved.won() ? "saved" : "save-failed",
       "E-USE-5",
       {saved.won() ? "{0} makes its {1} against {2}'s {3} ({4})." : "{0} fails its {1} against {2}'s {3} ({4}).",
        *target, saveOf(*maneuver.save).label, user, maneuver.name, saved.score}});
}

Action maneuverAction(const Page& page) {
  const Maneuver& maneuver = page.maneuver;
  const bool attacks = maneuver.casting == Casting::PartOfAttack;
  Action action{.id = page.id,
                .label = maneuver.name,
                .rule = termOf(maneuver.casting).rule,
                .help = maneuver.text.empty() ? page.caption : maneuver.text,
                .caption = page.caption,
                .intent = "{0} uses {2}{3}.",
                .targets = attacks         ? Cast::One
                           : maneuver.save ? Cast::Several
                                           : Cast::None,
                // A player alone with a character has nobody to aim at.
                .fewestTargets = 0,
                .immediate = true,
                .anyTime = maneuver.casting == Casting::Reaction || maneuver.casting == Casting::Free,
                .actorStats = {"class", "str", "dex"},
                .exampleActors = {page.example},
                .play = {useManeuver, page},
                .presuppose = {presupposeKnown, page}};
  if (maneuver.variable) action.options.push_back(&page.cost);
  if (maneuver.save) {
    action.options = action.options + Prompts{&kAbility, &kSaveRoll};
    action.targetStats = {termOf(*maneuver.save).id, saveOf(*maneuver.save).id};
  }
  if (attacks) {
    action.options = action.options + attackPrompts();
    action.targetStats.emplace_back("ac");
  }
  if (action.targets != Cast::None) action.exampleTargets = {"Bandit; ac 12; str 11; dex 12; con 12; wis 10; hp 11"};
  return action;
}

}  // namespace tussle::exertion
