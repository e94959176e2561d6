#include "fight/dispatch.hpp"

#include "base/text.hpp"
#include "fight/roster.hpp"
#include "fight/turns.hpp"
#include "library/known_entries.hpp"
#include "library/shelving.hpp"
#include "view/reporter.hpp"
#include "view/veiled_world.hpp"

namespace tussle {
namespace {

enum class RolledBy : std::uint8_t { Creature, Side };
constexpr auto kRolledBy = std::to_array<Term>({{"creature"}, {"side"}});
constexpr Terms termsOf(RolledBy /*tag*/) { return kRolledBy; }

void warn(Table& table, const std::vector<std::string>& warnings) {
  for (const std::string& warning : warnings) table.note({"warning", {}, {"{0}", Secret{warning, {kGameMaster}}}});
}

Outcome add(World& world, Table& table, const Json& creatures) {
  Reading reading = readSheets(creatures, world.game->stats, "creatures");
  if (reading.sheets.empty()) fail(Fault::MissingField, "creatures", "there is nobody to add.");
  const std::vector<CreatureId> ids = enlist(world, reading.sheets);
  addCautions(world, ids, reading.warnings);
  warn(table, reading.warnings);
  return {{"added", {}, {ids.size() == 1 ? "{0} joins the fight." : "{0} join the fight.", briefListOf(ids)}}};
}

Outcome edit(World& world, Table& table, CreatureId who, const Json& creature) {
  const Json before = statsOf(world, *world.combatant(who));
  const std::string oldName = world.combatant(who)->name;
  Reading reading = readOneCreature(*world.game, creature, "creature");
  // A stat line repeats the old notes, which have had their warnings.
  if (reading.sheets.front().notes == world.combatant(who)->notes) reading.warnings.clear();
  rewrite(world, who, reading.sheets.front());
  followRename(world, oldName, world.combatant(who)->name);
  addCautions(world, {who}, reading.warnings);
  warn(table, reading.warnings);

  const Json after = statsOf(world, *world.combatant(who));
  std::vector<std::string> changed;
  if (world.combatant(who)->name != oldName) changed.push_back(concat({"name (it was ", oldName, ")"}));
  for (const FieldSchema& stat : world.game->stats) {
    const std::string key(stat.field.key);
    if (before.value(key, Json()) != after.value(key, Json())) changed.emplace_back(stat.field.label);
  }
  if (changed.empty()) return {{"edited", {}, {"{0} is edited.", who}}};
  return {{"edited", {}, {"{0} is edited[: {1}].", who, Secret{listed(changed, "and"), {who}}}}};
}

/// Sets the world's way of rolling, as far as it is given.
Initiative readInitiative(World& world, const Json& initiative) {
  Clock& clock = world.clock;
  Initiative read;
  std::map<std::string, int> byName;
  std::optional<RolledBy> by;
  std::optional<bool> everyRound;
  Record members{[&](Fields& field) {
    field("by", by);
    if (by == RolledBy::Side && !clock.bySide) {
      clock.initiativeDie = Expression::of(1, 10);
      clock.first = First::Low;
    }
    field("counts", byName);
    field("again", read.again);
    field("die", clock.initiativeDie);
    field("first", clock.first);
    field("everyRound", everyRound);
  }};
  if (!initiative.is_null()) fromJson(initiative, members, "initiative");
  const bool changes = by && (by == RolledBy::Side) != clock.bySide;
  if (changes || (!read.again && world.isInitiativeDue())) read.again = true;
  clock.bySide = clock.bySide != changes;
  read.everyRound = everyRound.value_or(changes ? clock.bySide : clock.rolledIn.has_value());
  constexpr int kMostDice = 20;
  if (world.clock.initiativeDie.diceCount() > kMostDice) {
    fail(Fault::TooLarge, Place("initiative").member("die"),
         concat({"it may hold at most ", grouped(kMostDice), " dice."}));
  }
  for (const auto& [name, count] : byName)
    read.counts[findCreature(world, name, Place("initiative").member("counts")).value] = count;
  return read;
}

Outcome setRulings(World& world, const Json& rulings) {
  const Json before = rulingsOf(world);
  readRulings(world, rulings);
  std::vector<std::string> changes;
  for (const Setting& ruling : changedRulings(before, world))
    changes.push_back(concat({ruling.label, ": ", ruling.value}));
  if (changes.empty()) return {{"ruled", {}, "The rulings stay as they were."}};
  return {{"ruled", {}, {"New ruling. {0}.", Secret{join(changes, "; "), {}}}}};
}

Outcome editLibraryAndRulings(World& world, Table& table, Json edit) {
  if (edit.contains("rulings")) {
    table.note(setRulings(world, edit["rulings"]).headline);
    edit.erase("rulings");
  }
  return editLibrary(world, edit);
}

Outcome dispatch(const Command& command, World& world, Table& table) {
  Turns turns(world, table);
  const auto who = [&] { return findCreature(world, command.who, "who"); };
  switch (command.verb) {
    case Verb::Act: {
      const Attempt attempt = attemptOf(command, world);
      attempt.check();
      return attempt.play(world, table);
    }
    case Verb::NextTurn: return command.habits.passFallen ? turns.nextPastTheFallen() : turns.next();
    case Verb::Add: return add(world, table, command.content);
    case Verb::Edit: return edit(world, table, who(), command.content);
    case Verb::Remove: return turns.remove(who());
    case Verb::RollInitiative: return turns.rollInitiative(readInitiative(world, command.content));
    case Verb::Delay: return turns.delay(who());
    case Verb::SetTurn: return turns.jumpTo(who());
    case Verb::SetRulings: return setRulings(world, command.content);
    case Verb::EditLibrary: return editLibraryAndRulings(world, table, command.content);
  }
  return {};
}

/// An entry stands in the place of a built-in action only for a player who knows of it.
const Action& actionOf(const Command& command, const World& world) {
  const Action& action = findAction(world, command.maneuver);
  const auto& player = command.declaration.player;
  const auto isNamesake = [&](const Action* other) { return other->id == action.id; };
  const auto* builtIn = findIf(world.game->actions, isNamesake);
  if (!player || builtIn == nullptr || *builtIn == &action) return action;
  return anyOf(libraryKnownTo(sightOf(world, *player), world, *player)->actions, isNamesake) ? action : **builtIn;
}

}  // namespace

std::vector<CreatureId> findCreatures(const World& world, const Json& references, const Place& place) {
  if (references.is_null()) return {};
  if (!references.is_array()) return {findCreature(world, references, place)};
  if (references.size() > limits::kCreaturesInFight)
    fail(Fault::TooLarge, place, "it names more creatures than a fight holds.");
  std::vector<CreatureId> ids;
  for (const Json& reference : references) ids.push_back(findCreature(world, reference, place));
  return ids;
}

Roles findRoles(const World& world, const Json& actor, const Json& target) {
  Roles roles{findCreatures(world, actor, "actor"), findCreatures(world, target, "target")};
  if (roles.actors.empty() && !world.clock.active.empty()) roles.actors = {world.clock.active};
  return roles;
}

Attempt attemptOf(const Command& command, const World& world) {
  return {&actionOf(command, world), findRoles(world, command.actor, command.target), command.declaration};
}

bool setsDirectly(const Command& command, const World& world) {
  if (command.verb == Verb::Act) return findAction(world, command.maneuver).group == ActionGroup::Table;
  return EnumSet{Verb::Edit, Verb::SetTurn, Verb::SetRulings, Verb::EditLibrary}.has(command.verb);
}

Message intentOf(const Command& command, const World& world) {
  if (command.verb == Verb::Act) return attemptOf(command, world).intent();
  return command.verb == Verb::RollInitiative ? "Initiative is rolled." : "The turn passes.";
}

Outcome carryOut(const Command& command, World& world, Table& table) {
  Outcome outcome = dispatch(command, world, table);
  world.settle(table);
  if (std::optional<Outcome> turn = Turns(world, table).ensureSomeoneIsUp()) table.note(std::move(turn->headline));
  return outcome;
}

std::function<bool(CreatureId)> rollsByHand(const World& world, std::optional<Physical> physical) {
  return [&world, physical](CreatureId id) {
    if (!physical || *physical == Physical::Everyone) return physical.has_value();
    const Combatant* creature = world.combatant(id);
    const bool inParty = creature != nullptr && creature->side == Side::Party;
    return inParty == (*physical == Physical::Party);
  };
}

}  // namespace tussle
