#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/schema.hpp"
#include "fight/world.hpp"
#include "play/table.hpp"

// All that a game tells the rest of the engine. bindings/types documents the members that programs see.
namespace tussle {

enum class Cast : std::uint8_t { None, One, Several };

inline constexpr auto kCasts = std::to_array<Term>({{"none"}, {"one"}, {"several"}});
constexpr Terms termsOf(Cast /*tag*/) { return kCasts; }

enum class ActionGroup : std::uint8_t { Maneuver, Action, Reaction, Table };

inline constexpr auto kActionGroups = std::to_array<Term>({{"maneuver"}, {"action"}, {"reaction"}, {"table"}});
constexpr Terms termsOf(ActionGroup /*tag*/) { return kActionGroups; }

/// Who does an action to whom. They are all different creatures, as many as its casts ask for.
struct Roles {
  std::vector<CreatureId> actors;
  std::vector<CreatureId> targets;

  [[nodiscard]] CreatureId actor() const { return actors.front(); }
  [[nodiscard]] CreatureId target() const { return targets.empty() ? CreatureId{} : targets.front(); }
};

using Prompts = std::vector<const Prompt*>;

struct Action {
  std::string_view id;
  std::string_view label;
  ActionGroup group = ActionGroup::Maneuver;
  RuleId rule;
  std::string_view help;
  /// A message, whose `{0}` is the actors and whose `{1}` is the targets.
  const char* intent = "";
  Cast actors = Cast::One;
  Cast targets = Cast::One;
  /// How many it takes to be legal, so that an offer can be weighed against that many.
  int fewestTargets = 1;
  /// It merely goes on with something, so there is nothing to confirm.
  bool immediate = false;
  /// Every prompt that it can raise outside a side event.
  Prompts options;
  std::vector<std::string_view> actorStats;
  std::vector<std::string_view> targetStats;
  std::vector<std::string_view> exampleActors;
  std::vector<std::string_view> exampleTargets;

  Hook<Outcome(Table&, const Roles&)> play;
  /// Sets the scene for a lone attempt: a grapple to escape from, say.
  Hook<void(const Roles&)> presuppose;
  /// Whether it is worth offering to this actor against this target. Without the hook, it always is.
  Query<bool(CreatureId actor, CreatureId target)> applies;
};

struct ConditionStatus {
  Term term;
  std::optional<int> rounds;
  bool implied = false;
};

struct Meter {
  std::string_view id;
  std::string_view label;
  int value = 0;
  std::optional<int> max;
  bool prominent = false;
};

/// How a creature stands, for its chip.
struct Status {
  std::optional<int> maxHp;
  int wounds = 0;
  std::vector<Meter> meters;
  std::vector<ConditionStatus> conditions;
  /// In the order of `Game::derived`.
  std::vector<int> derived;
};

struct Relation {
  std::string_view id;
  CreatureId from;
  CreatureId to;
  std::string_view label;
  bool firm = false;
};

struct Game {
  std::string_view id;
  std::string_view label;
  Terms derived;
  /// Those that the table can set.
  Terms conditions;
  std::vector<std::string_view> sample;
  std::vector<Action> actions;

  /// A point in the order is reached: a creature's seat, even a dead one's, or with nobody, the round's end.
  Hook<void(Table&, CreatureId point)> elapse;
  /// Gives the outcome of whatever it made the creature do.
  Hook<std::optional<Outcome>(Table&, CreatureId)> beginTurn;
  Hook<void(Table&, CreatureId)> endTurn;
  /// Cuts every tie to a creature that is about to leave. `successor` is the next point in the order.
  Hook<void(Table&, CreatureId gone, CreatureId successor)> forget;
  /// Runs after every change, to end whatever can no longer stand.
  Hook<void(Table&)> settle;

  /// Whether the creature's turns are skipped.
  Query<bool(CreatureId)> isOut;
  Query<Status(CreatureId)> status;
  Query<std::vector<Relation>()> relations;
  /// What is impossible about the state, if anything. Every state that is stored or opened is put to it.
  Query<std::string_view()> flaw;

  // `playedOn` fills these.
  std::shared_ptr<const World> emptyWorld;
  Schema stats;
  Schema rulings;

  [[nodiscard]] const Action& action(std::string_view maneuver) const;
};

Game playedOn(std::shared_ptr<const World> emptyWorld, Game game);

template <class State>
Game playedOn(Game game) {
  return playedOn(std::make_shared<WorldOf<State>>(), std::move(game));
}

/// Joins lists of prompts that several actions share.
Prompts operator+(Prompts first, const Prompts& second);

}  // namespace tussle
