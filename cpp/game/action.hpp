#pragma once

#include <array>
#include <cstdint>
#include <stdexcept>
#include <string_view>
#include <type_traits>
#include <vector>

#include "base/lists.hpp"
#include "game/world.hpp"
#include "play/table.hpp"

namespace tussle {

enum class Cast : std::uint8_t { None, One, Several };

inline constexpr auto kCasts = std::to_array<Term>({{"none"}, {"one"}, {"several"}});
constexpr Terms termsOf(Cast /*tag*/) { return kCasts; }

enum class ActionGroup : std::uint8_t { Maneuver, Action, Reaction, Table, Character };

inline constexpr auto kActionGroups =
    std::to_array<Term>({{"maneuver"}, {"action"}, {"reaction"}, {"table"}, {"character"}});
constexpr Terms termsOf(ActionGroup /*tag*/) { return kActionGroups; }

/// Whom an action can be aimed at. With the last two, its actor is among them.
enum class Reach : std::uint8_t {
  Others,
  Anyone,
  /// Anyone, but its actor's side is offered first.
  Friends,
};

/// The words for an action that several actors do each for itself, in one step. Its rule sees one at a time.
struct Severally {
  /// A message, whose `{0}` is the actors, and `{1}` a space and the targets if there are any. Null for other actions.
  const char* intent = nullptr;
  /// What those who succeed did: "hit".
  const char* verb = "";
};

/// Who does an action to whom: as many as its casts ask for, and all different but as its reach allows.
struct Roles {
  std::vector<CreatureId> actors;
  std::vector<CreatureId> targets;

  [[nodiscard]] CreatureId actor() const { return actors.front(); }
  [[nodiscard]] CreatureId target() const { return targets.empty() ? CreatureId{} : targets.front(); }
};

/// What is known of an action without playing it. bindings/types documents the members that programs see.
struct ActionInfo {
  std::string_view id;
  std::string_view label;
  ActionGroup group = ActionGroup::Maneuver;
  RuleId rule;
  std::string_view help;
  /// A few words to go under its label, such as its cost.
  std::string_view caption;
  /// A message, whose `{0}` is the actors, `{1}` the targets, `{2}` the label, and `{3}` " against " and the targets
  /// if there are any. `{4}` is that with " on ".
  const char* intent = "";
  Cast actors = Cast::One;
  Cast targets = Cast::One;
  Severally severally;
  Reach reach = Reach::Others;
  /// How many it takes to be legal, so that an offer can be weighed against that many. With 0, it can do without.
  int fewestTargets = 1;
  /// It is an attack, and so is never offered against an ally.
  bool isAttack = false;
  /// It merely goes on with something, so there is nothing to confirm.
  bool immediate = false;
  /// It can be done on another's turn, though it is not of the group of reactions.
  bool anyTime = false;
  /// It changes what a character is, so it is not left to a seat, though it is not of the table's group.
  bool rebuilds = false;
  /// It came after libraries were first stored, so an entry of its name stands in its place.
  bool yields = false;
  /// For an entry of a library: the names of the creatures that have it, if not all do.
  std::string_view users;
  /// Those of its own rule and of the parts that it plays, outside side events.
  Prompts options;

  ShortList<std::string_view, 8> actorStats;
  ShortList<std::string_view, 8> targetStats;
  /// Stat lines, for a card that names nobody.
  std::string_view exampleActor;
  std::string_view exampleTarget;

  [[nodiscard]] bool needsNoTurn() const { return anyTime || group == ActionGroup::Reaction; }
  [[nodiscard]] bool isGameMasters() const { return rebuilds || group == ActionGroup::Table; }
};

/// For a game's `attack`, which a group can make.
constexpr ActionInfo byAGroupToo(ActionInfo attack) {
  attack.actors = Cast::Several;
  attack.isAttack = true;
  attack.severally = {"{0} attack{1}.", "hit"};
  return attack;
}

/// An action of any game. It is only ever given a world of its own game.
class Action : public ActionInfo {
 public:
  virtual Outcome play(World& world, Table& table, const Roles& roles) const = 0;
  /// Sets the scene for a lone attempt: a grapple to escape from, say.
  virtual void presuppose(World& world, const Roles& roles) const = 0;
  /// Whether it is worth offering to this actor against this target.
  [[nodiscard]] virtual bool applies(const World& world, CreatureId actor, CreatureId target) const = 0;

 protected:
  constexpr explicit Action(const ActionInfo& info) : ActionInfo(info) {}
  ~Action() = default;
};

/// One creature doing something to another.
template <class State>
struct ExchangeIn {
  State& state;
  Table& table;
  typename State::CreatureType& attacker;
  typename State::CreatureType& defender;

  [[nodiscard]] Parties byAttacker() const { return {attacker.id, defender.id}; }
  [[nodiscard]] Parties byDefender() const { return {defender.id, attacker.id}; }
  [[nodiscard]] ExchangeIn reversed() const { return {state, table, defender, attacker}; }
};

/// A game's own action: `constexpr Action kTrip{{.id = "trip", …}, {.between = trip}}`. It takes only functions over
/// that game's state. A game's own `Exchange` starts with the members of the usual one.
template <class State, class Exchange = ExchangeIn<State>>
class ActionOf final : public Action {
 public:
  using StateType = State;

  /// It has one of the first two, unless it comes from `about`.
  struct Rules {
    Outcome (*play)(State&, Table&, const Roles&) = nullptr;
    Outcome (*between)(const Exchange&) = nullptr;
    void (*presuppose)(State&, const Roles&) = nullptr;
    /// Without it, the action always applies.
    bool (*applies)(const State&, CreatureId actor, CreatureId target) = nullptr;

    const void* subject = nullptr;
    Outcome (*playSubject)(const void*, State&, Table&, const Roles&) = nullptr;
    void (*presupposeSubject)(const void*, State&, const Roles&) = nullptr;
  };

  /// For rules that serve many subjects, such as the entries of a library, and take that first. `subject` must outlive
  /// the action.
  template <auto Play, auto Presuppose = nullptr, class Subject>
  static constexpr Rules about(const Subject& subject, Rules more = {}) {
    more.subject = &subject;
    more.playSubject = [](const void* erased, State& state, Table& table, const Roles& roles) {
      return Play(*static_cast<const Subject*>(erased), state, table, roles);
    };
    if constexpr (!std::is_null_pointer_v<decltype(Presuppose)>) {
      more.presupposeSubject = [](const void* erased, State& state, const Roles& roles) {
        Presuppose(*static_cast<const Subject*>(erased), state, roles);
      };
    }
    return more;
  }
  template <auto Play, auto Presuppose = nullptr, class Subject>
  static void about(const Subject&& temporary, Rules more = {}) = delete;

  constexpr ActionOf(const ActionInfo& info, const Rules& rules) : Action(info), rules_(rules) {
    if (!rules.play && !rules.between && !rules.playSubject) throw std::logic_error("an action needs a rule");
  }

  Outcome play(World& world, Table& table, const Roles& roles) const override {
    auto& state = static_cast<State&>(world);
    if (rules_.between != nullptr) return rules_.between({state, table, state[roles.actor()], state[roles.target()]});
    if (rules_.play != nullptr) return rules_.play(state, table, roles);
    return rules_.playSubject(rules_.subject, state, table, roles);
  }

  void presuppose(World& world, const Roles& roles) const override {
    auto& state = static_cast<State&>(world);
    if (rules_.presuppose != nullptr) rules_.presuppose(state, roles);
    if (rules_.presupposeSubject != nullptr) rules_.presupposeSubject(rules_.subject, state, roles);
  }

  [[nodiscard]] bool applies(const World& world, CreatureId actor, CreatureId target) const override {
    return rules_.applies == nullptr || rules_.applies(static_cast<const State&>(world), actor, target);
  }

 private:
  Rules rules_;
};

/// For `applies`: it is always possible, but seldom what is wanted.
template <class State>
bool seldom(const State& /*state*/, CreatureId /*actor*/, CreatureId /*target*/) {
  return false;
}

}  // namespace tussle
