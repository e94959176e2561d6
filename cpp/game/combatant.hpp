#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/schema.hpp"
#include "play/message.hpp"

namespace tussle {

enum class Side : std::uint8_t { Party, Foe };

inline constexpr auto kSides =
    std::to_array<Term>({{"party", "Party", "", "pc|ally"}, {"foe", "Foe", "", "foes|enemy"}});
constexpr Terms termsOf(Side /*tag*/) { return kSides; }

/// As anyone can tell by looking.
enum class Health : std::uint8_t { Unhurt, Hurt, BadlyHurt, Down };

inline constexpr auto kHealths = std::to_array<Term>({{"unhurt"}, {"hurt"}, {"badly hurt"}, {"down"}});
constexpr Terms termsOf(Health /*tag*/) { return kHealths; }

/// A creature's place in the turn order.
struct Slot {
  std::optional<int> initiative;
  /// The last rounds in which its turn began and ended.
  int began = 0;
  int ended = 0;
  /// The round in which it took its turn along with another, so that it ends with that one's.
  std::optional<int> joined;

  void fields(Fields& field);
};

/// What every game's creature has. A game's own adds `kSchema`, for what a stat line can say, and
/// `void situation(Fields&)`, for what only a fight gives it.
struct Combatant {
  /// What `World::addUsualInitiative` adds, in words. A game that overrides that hides this.
  static constexpr std::string_view kUsualInitiative = "0";

  CreatureId id;
  std::string name;
  std::vector<std::string> notes;
  std::optional<Side> side;
  bool hidden = false;
  bool open = false;
  std::optional<int> initiativeBonus;
  Slot slot;
  /// In a world as players see it: its numbers are left out, and this is all that is known of its wounds.
  std::optional<Health> veiled;

  /// One of its numbers, or one that follows from them.
  [[nodiscard]] Number figure(int value) const { return {value, id}; }
  /// One that the whole table sees happen: the damage that it takes, how far it is pushed.
  [[nodiscard]] Number plainFigure(int value) const { return Number::plain(value, id); }
  [[nodiscard]] Telling telling() const { return {id}; }
  [[nodiscard]] Secret secret(std::string text = {}) const { return {std::move(text), {id}}; }
  /// Whether every player may see its numbers.
  [[nodiscard]] bool isShown() const { return !hidden && (open || side == Side::Party); }
  [[nodiscard]] bool isAllyOf(const Combatant& other) const { return side && side == other.side; }
};

/// The constant behind a creature's `kSchema`: the game's own rows, and those of every game.
template <class Creature, class... Rows>
constexpr auto creatureSchemaOf(const Rows&... rows) {
  return schemaOf<Creature>(
      rows..., Heading{"At the table"},
      row<&Combatant::side>({.key = "side",
                             .label = "Side",
                             .help = "The players see the party's numbers.",
                             .seenBy = SeenBy::Everyone,
                             .sticks = true}),
      row<&Combatant::initiativeBonus>(
          {.key = "initiative", .label = "Initiative bonus", .aliases = "init", .assumed = Creature::kUsualInitiative}),
      row<&Combatant::hidden>(
          {.key = "hidden",
           .label = "Hidden",
           .help = "Left out of a published campaign. In a fight, the players see its name but not its numbers.",
           .seenBy = SeenBy::Everyone,
           .sticks = true}),
      row<&Combatant::open>({.key = "open",
                             .label = "Open",
                             .help = "Shows the players its numbers and notes, though it is not of the party.",
                             .seenBy = SeenBy::Everyone,
                             .sticks = true,
                             .since = 2}));
}

}  // namespace tussle
