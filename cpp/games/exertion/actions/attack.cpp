#include "games/exertion/actions/actions.hpp"
#include "games/exertion/actions/entry_menu.hpp"
#include "games/exertion/actions/strike.hpp"
#include "games/exertion/costs.hpp"

namespace tussle::exertion {
namespace {

constexpr Options kHitting{
    askChoice("maneuver", "Maneuver, on a hit", "{0} hits. Add a maneuver to this attack?", "E-PART-5")
        .asked(Asking::Always)};
constexpr Options kMissing{askChoice("maneuverOnMiss", "Maneuver, on a miss",
                                     "{0} misses. Add a maneuver to this attack all the same?", "GE-9")
                               .asked(Asking::Routine)};
constexpr const Prompt& kOnHit = kHitting["maneuver"];
constexpr const Prompt& kOnMiss = kMissing["maneuverOnMiss"];

bool namesOne(const Table& table, const Prompt& prompt) {
  const std::optional<std::string> name = table.declared(prompt);
  return name && !isSpelt(*name, "none|no maneuver");
}

const Entry* namedEntry(const Attack& attack, const Prompt& prompt) {
  return namesOne(attack.table, prompt) ? declaredEntry(attack.state, attack.table, prompt) : nullptr;
}

/// Those that it knows, and the one that an option names.
Menu attackManeuvers(const Attack& attack, const Entry* wanted) {
  const Book& book = Book::in(attack.state);
  std::vector<const Entry*> entries = book.knownBy(attack.attacker);
  if (wanted != nullptr && !contains(entries, wanted)) entries.push_back(wanted);

  Menu menu;
  menu.offer(kNone, "none", "No maneuver");
  for (const Entry* entry : entries) {
    const bool fits = entry->maneuver.casting == Casting::PartOfAttack;
    if (!fits && entry != wanted) continue;
    offerEntry(menu, book, *entry)
        .barIf(!fits, "E-PART-2", "{0} is not used as part of an attack.", named(entry->maneuver.name))
        .barIf(barToUsing(attack.state, attack.attacker, *entry));
  }
  return menu;
}

std::optional<Use> activateAfterRoll(const Attack& attack, const Prompt& prompt) {
  const Entry* wanted = namedEntry(attack, prompt);
  const bool declared = attack.table.declared(prompt).has_value();
  const auto ifAnyIsOpen = [&] {
    Menu menu = attackManeuvers(attack, wanted);
    if (declared || anyOf(menu.items(), [](const Menu::Item& item) { return item.value != kNone && !item.bar; }))
      return menu;
    return Menu();
  };
  const int place = attack.table.pickIfAny(prompt, {attack.attacker.id}, ifAnyIsOpen, kNone).value_or(kNone);
  if (place == kNone) return std::nullopt;
  return activate(attack.state, attack.table, attack.attacker,
                  Book::in(attack.state).entries()[static_cast<std::size_t>(place)]);
}

Outcome attackOnTurn(State& state, Table& table, const Roles& roles) {
  const Attack attack(state, table, roles);
  spendTime(state, table, attack.attacker, Casting::PartOfAttack);
  for (const Prompt* prompt : {&kOnHit, &kOnMiss}) {
    // Out here, so that a name that the library lacks is an error even under an override.
    const Entry* wanted = namedEntry(attack, *prompt);
    table.foresee(*prompt, [&] { return attackManeuvers(attack, wanted); });
  }
  const Verdict verdict = rollToHit(attack);
  return conclude(attack, verdict, activateAfterRoll(attack, verdict.won() ? kOnHit : kOnMiss));
}

template <Casting Cost>
Outcome attackOutsideTheAction(State& state, Table& table, const Roles& roles) {
  Attack attack(state, table, roles);
  attack.meleeOnly = Cost == Casting::Reaction;
  spendTime(state, table, attack.attacker, Cost);
  const bool carriesOne = namesOne(table, kOnHit);
  table.require(!carriesOne, "GE-10", "Only an attack of the Attack action can carry a maneuver.");
  if (Cost == Casting::Reaction) table.cite("E-GAME-11");
  const Verdict verdict = rollToHit(attack);
  return conclude(attack, verdict, carriesOne && verdict.won() ? activateAfterRoll(attack, kOnHit) : std::nullopt);
}

constexpr ActionInfo someAttack(ActionInfo info) {
  info.fewestTargets = 0;
  info.isAttack = true;
  info.options = kStriking + kHitting + info.options + kPaying + kForcingSave;
  info.actorStats = {"attack bonus", "damage"};
  info.targetStats = {"ac", "hp"};
  return info;
}

}  // namespace

constexpr Action kAttack{
    byAGroupToo(someAttack({.id = "attack",
                            .label = "Attack",
                            .group = ActionGroup::Action,
                            .rule = "E-GAME-9",
                            .help = "One attack of the Attack action. A maneuver can be added once it hits or misses.",
                            .intent = "{0} makes an attack{3}.",
                            .options = kMissing})),
    {.play = attackOnTurn}};

constexpr Action kBonusAttack{
    someAttack({.id = "bonus-attack",
                .label = "Bonus-action attack",
                .group = ActionGroup::Action,
                .rule = "GE-10",
                .help = "One attack that a feature allows as a bonus action. It can carry no maneuver.",
                .intent = "{0} makes a bonus-action attack{3}."}),
    {.play = attackOutsideTheAction<Casting::BonusAction>, .applies = seldom<State>}};

constexpr Action kOpportunityAttack{someAttack({.id = "opportunity-attack",
                                                .label = "Opportunity attack",
                                                .group = ActionGroup::Reaction,
                                                .rule = "E-GAME-11",
                                                .help = "One melee attack, for the reaction. It can carry no maneuver.",
                                                .intent = "{0} makes an opportunity attack{3}."}),
                                    {.play = attackOutsideTheAction<Casting::Reaction>}};

}  // namespace tussle::exertion
