#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/clock.hpp"
#include "game/combatant.hpp"
#include "game/shelf.hpp"
#include "game/status.hpp"
#include "play/table.hpp"

namespace tussle {

class Action;
class Library;
struct Game;

/// A game's state, as seen by code that does not know the game. A game's own extends `StateOf` (kit/state.hpp), which
/// fills in all that is the same for every game.
class World {
 public:
  const Game* game = nullptr;
  Clock clock;
  /// Null in a game without shelves.
  std::shared_ptr<const Library> library;

  virtual ~World() = default;
  [[nodiscard]] virtual std::unique_ptr<World> clone() const = 0;
  /// From a world of the same game. Quicker than `clone`, since it reuses its memory.
  virtual void assign(const World& other) = 0;
  /// For a blank world. From then on, assigning `lender` to it, or copying it, costs nothing for the creatures that it
  /// was never asked for. `lender` must stay as it is while this world or a copy is in use.
  virtual void borrowCreatures(const World& lender) = 0;

  // Its creatures.

  /// In turn order.
  virtual std::vector<Combatant*> combatants() = 0;
  [[nodiscard]] std::vector<const Combatant*> combatants() const;
  [[nodiscard]] std::vector<CreatureId> order() const;
  /// Null if it is not there.
  virtual Combatant* combatant(CreatureId id) = 0;
  [[nodiscard]] const Combatant* combatant(CreatureId id) const { return const_cast<World*>(this)->combatant(id); }
  virtual Combatant& append() = 0;
  /// Of a creature of another world of the same game.
  virtual void appendCopy(const Combatant& creature) = 0;
  /// Puts every member back to its initial value.
  virtual void blank(Combatant& creature) = 0;
  /// Keeps just these creatures, in this order.
  virtual void arrange(const std::vector<CreatureId>& order) = 0;

  // Its lists of fields, which serve for reading too.

  [[nodiscard]] virtual FieldList statFields(const Combatant& creature) const = 0;
  [[nodiscard]] virtual FieldList rulingFields() const = 0;
  virtual void situationFields(const Combatant& creature, Fields& field) const = 0;
  virtual void tieFields(Fields& field) const = 0;

  // What happens between actions.

  /// For a creature that states no bonus of its own.
  virtual void addUsualInitiative(CreatureId /*who*/, Modifiers& /*modifiers*/) const {}
  [[nodiscard]] virtual RuleId ruleOfSideInitiative() const { return {}; }
  /// A point in the order is reached: a creature's slot, even a dead one's, or with nobody, the round's end.
  virtual void elapse(Table& table, CreatureId point) = 0;
  /// Gives the outcome of whatever it made the creature do.
  virtual std::optional<Outcome> beginTurn(Table& /*table*/, CreatureId /*who*/) { return std::nullopt; }
  virtual void endTurn(Table& /*table*/, CreatureId /*who*/) {}
  /// Cuts every tie to a creature that is about to leave. `successor` is the next point in the order.
  virtual void forget(Table& table, CreatureId gone, CreatureId successor) = 0;
  /// An entry of the library has a new name, which whatever still lasts of it takes too.
  virtual void renameWhatLasts(std::string_view /*shelf*/, const std::string& /*from*/, const std::string& /*to*/) {}
  /// Runs after every change, to end whatever can no longer stand.
  virtual void settle(Table& table) = 0;

  /// In a copy for players, this creature has just lost the stats that they may not see. Gives it back what they can
  /// tell by looking at it in the `whole` world, and takes out what else would give it away.
  virtual void keepAppearance(const World& whole, CreatureId who) = 0;

  // How things stand.

  /// Initiative is rolled every round, and this one has begun without.
  [[nodiscard]] bool isInitiativeDue() const;
  /// Whether the creature's turns are skipped.
  [[nodiscard]] virtual bool isOut(CreatureId who) const = 0;
  /// Whether it is out, or lies senseless of its wounds.
  [[nodiscard]] virtual bool isFallen(CreatureId who) const { return isOut(who) || health(who) == Health::Down; }
  [[nodiscard]] virtual HitPoints hitPoints(CreatureId who) const = 0;
  [[nodiscard]] Health health(CreatureId who) const { return combatant(who)->veiled.value_or(hitPoints(who).health()); }
  [[nodiscard]] virtual Status status(CreatureId who) const = 0;
  [[nodiscard]] virtual std::vector<Relation> relations() const = 0;
  [[nodiscard]] virtual std::optional<Appraisal> appraise(CreatureId /*who*/) const { return std::nullopt; }
  /// The library's actions that this creature has.
  [[nodiscard]] virtual std::vector<const Action*> repertoire(CreatureId who) const;
  /// The entries of a shelf, for a creature or for nobody.
  [[nodiscard]] virtual std::vector<Listing> catalogue(std::string_view shelf, CreatureId who) const;
  /// What is impossible about it, if anything. Every world that is stored or opened is put to this.
  [[nodiscard]] virtual std::string flaw() const = 0;

 protected:
  World() = default;
  World(const World&) = default;
  World& operator=(const World&) = default;
};

/// Puts its name, stats and notes back to their initial values, and keeps its place in the fight.
void clearSheet(World& world, Combatant& creature);
/// Those that were stated.
Json statsOf(const World& world, const Combatant& creature);
Json rulingsOf(const World& world);
/// `rulings` may be null.
void readRulings(World& world, const Json& rulings);
/// By id, or by name whatever its case. An Error if it is not there.
CreatureId findCreature(const World& world, const Json& reference, const Place& place);
std::vector<std::string> namesOf(const World& world, const std::vector<CreatureId>& ids);

}  // namespace tussle
