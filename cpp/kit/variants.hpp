#pragma once

#include <array>
#include <deque>
#include <optional>
#include <string_view>
#include <vector>

#include "kit/effects.hpp"

// Maneuvers of the table's own that are rolled, paid for and provoke like a built-in one.
namespace tussle {

/// A built-in maneuver calls this as soon as it has succeeded, and ends with the outcome if there is one.
std::optional<Outcome> variantResult(Scene& scene, const Table& table, Parties parties, const Verdict& verdict);

template <class Exchange>
std::optional<Outcome> variantResult(const Exchange& exchange, const Verdict& verdict) {
  return variantResult(exchange.state, exchange.table, exchange.byAttacker(), verdict);
}

struct OwnVariant : OwnEntry {
  std::optional<int> bonus;
};

/// The terms of `Model` are the ids of the game's actions that one can be like.
template <class Model, class Condition>
struct VariantOf : OwnVariant {
  static const Schema kSchema;
  Model like{};
};

template <class Model, class Condition>
inline constexpr auto kVariantTraits = schemaOf<VariantOf<Model, Condition>>(
    kOwnNameRow,
    row<&VariantOf<Model, Condition>::like>(
        {.key = "like",
         .label = "Rolled like",
         .help = "It costs and provokes the same. If you give damage or a condition, that replaces the usual result: "
                 "for a trip that also hurts, give both Prone and the damage.",
         .required = true}),
    row<&OwnVariant::bonus>({.key = "bonus", .label = "Bonus to the first roll"}), kDamageRow, kConditionRow<Condition>,
    kRoundsRow, Heading{"More"}, kGrantsRow, kHealingRow, kUsersRow, kHiddenRow, kOwnTextRow);

template <class Model, class Condition>
const Schema VariantOf<Model, Condition>::kSchema = kVariantTraits<Model, Condition>;

class VariantAction final : public Action {
 public:
  /// The entry must outlive it.
  VariantAction(Library& library, const Game& game, OwnVariant& entry, std::string_view model);

  Outcome play(World& world, Table& table, const Roles& roles) const override;
  void presuppose(World& world, const Roles& roles) const override { model_.presuppose(world, roles); }
  [[nodiscard]] bool applies(const World& world, CreatureId actor, CreatureId target) const override {
    return model_.applies(world, actor, target);
  }

 private:
  const OwnVariant& entry_;
  const Action& model_;
};

/// The library of a game whose own maneuvers are such variants.
template <class State, class Model, class Saving>
class VariantsAndEffects final : public Library {
  using Entry = VariantOf<Model, typename Saving::Condition>;

 public:
  using StateType = State;
  static constexpr std::array<Shelf, 2> kShelves{
      Shelf{.key = "maneuvers",
            .label = "Maneuvers",
            .noun = "maneuver",
            .help = "Make one up from a maneuver of the game, with a bonus or a result of its own.",
            .entry = kEntryType<Entry>},
      kEffectsShelf<Saving>};

  void fields(Fields& field) override {
    field("maneuvers", entries_);
    effects_.fields(field);
  }
  void bind(const Game& game) override {
    for (Entry& entry : entries_) actions.push_back(&made_.emplace_back(*this, game, entry, termOf(entry.like).id));
    effects_.bind(*this, game);
  }

 private:
  std::vector<Entry> entries_;
  std::deque<VariantAction> made_;
  Effects<Saving> effects_;
};

}  // namespace tussle
