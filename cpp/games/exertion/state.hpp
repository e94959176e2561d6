#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/action.hpp"
#include "games/exertion/creature/creature.hpp"
#include "kit/state.hpp"

namespace tussle::exertion {

enum class HalfLevels : std::uint8_t { PerClass, Combined };
inline constexpr auto kHalfLevels =
    std::to_array<Term>({{"perClass", "Halve each, then add"}, {"combined", "Add, then halve"}});
constexpr Terms termsOf(HalfLevels /*tag*/) { return kHalfLevels; }

enum class ShortRest : std::uint8_t { RegainHalf, UpToHalf };
inline constexpr auto kShortRests =
    std::to_array<Term>({{"regainHalf", "Regains half the maximum"}, {"upToHalf", "Fills the pool up to half"}});
constexpr Terms termsOf(ShortRest /*tag*/) { return kShortRests; }

enum class SecondConcentration : std::uint8_t { Refuse, Replace };
inline constexpr auto kSecondConcentrations =
    std::to_array<Term>({{"refuse", "Is refused"}, {"replace", "Ends the first"}});
constexpr Terms termsOf(SecondConcentration /*tag*/) { return kSecondConcentrations; }

enum class GrappleRules : std::uint8_t { Contest, Save };
inline constexpr auto kGrappleRules =
    std::to_array<Term>({{"contest", "A contest, as in 2014"}, {"save", "A save, as in 2024"}});
constexpr Terms termsOf(GrappleRules /*tag*/) { return kGrappleRules; }

struct Rulings {
  static const Schema kSchema;
  Stat<HalfLevels> halfLevels{HalfLevels::PerClass};
  Stat<ShortRest> shortRest{ShortRest::RegainHalf};
  Stat<SecondConcentration> secondConcentration{SecondConcentration::Refuse};
  Stat<bool> samples{true};
  Stat<GrappleRules> grappleRules{GrappleRules::Contest};
};

struct State;

/// One creature's grapple on another, which takes one of its hands.
struct Hold {
  static constexpr std::string_view kNoun = "a grapple";
  CreatureId holder;
  CreatureId held;

  Ends ends() { return {.needed = {holder, held}}; }
  [[nodiscard]] bool stands(const State& state) const;
  void lapse(State& state, Table& table) const;
  [[nodiscard]] bool repeats(const Hold& other) const { return holder == other.holder && held == other.held; }
  void draw(const State& state, std::vector<Relation>& drawn) const;
  void fields(Fields& field);
};

struct State final : StateOf<State, Creature, Rulings> {
  /// What `status` derives, in its order.
  static const std::array<Term, 6> kDerived;

  std::vector<Hold> holds;

  void ties(auto list) { list("holds", holds); }

  [[nodiscard]] bool grapples(CreatureId holder, CreatureId held) const;

  [[nodiscard]] HitPoints hitPoints(CreatureId who) const override;
  [[nodiscard]] bool isOut(CreatureId who) const override;
  [[nodiscard]] EnumSet<Condition> conditionsOf(const Creature& creature) const override;
  [[nodiscard]] Status status(CreatureId who) const override;
  void keepAppearance(const World& whole, CreatureId who) override;
  [[nodiscard]] std::optional<Appraisal> appraise(CreatureId who) const override;
  [[nodiscard]] std::vector<Listing> catalogue(std::string_view shelf, CreatureId who) const override;
  [[nodiscard]] std::vector<const tussle::Action*> repertoire(CreatureId who) const override;

  void addUsualInitiative(CreatureId who, Modifiers& modifiers) const override;
  void elapse(Table& table, CreatureId point) override;
  std::optional<Outcome> beginTurn(Table& table, CreatureId who) override;
  void endTurn(Table& table, CreatureId who) override;
  void renameWhatLasts(std::string_view shelf, const std::string& from, const std::string& to) override;
  void settle(Table& table) override;
  [[nodiscard]] std::string flaw() const override;

  void payForEffect(Table& table, CreatureId user) override;
  Verdict save(Table& table, CreatureId who, const Peril& peril) const override;
  /// GE-16: it counts as its user's turn starts.
  [[nodiscard]] Duration durationOf(const Imposition& imposition, CreatureId victim) const override;

  Harm takeDamage(Table& table, Creature& victim, int amount) override;
  void heal(Table& table, Creature& patient, int amount) override;
  std::optional<Message> takeOff(Creature& creature, Condition condition) override;
  [[nodiscard]] std::string_view adjectiveFor(Condition condition) const override { return adjective(condition); }
};

using Action = ActionOf<State>;
using Exchange = ExchangeIn<State>;

}  // namespace tussle::exertion
