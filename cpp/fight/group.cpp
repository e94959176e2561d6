#include "fight/group.hpp"

#include <memory>

#include "fight/turns.hpp"
#include "play/perform.hpp"

namespace tussle {
namespace {

/// How far a group has come, in its odds.
struct Progress {
  bool played = false;
  bool contested = false;
  bool succeeded = false;
  /// One world, for all those that the same failure can leave.
  std::shared_ptr<const World> world;

  Progress operator+(const Progress& later) const { return later; }
  bool operator<(const Progress& other) const { return !succeeded && other.succeeded; }
};

class Group {
 public:
  explicit Group(const Attempt& attempt)
      : attempt_(attempt),
        roles_(attempt.roles),
        takesATurn_(attempt.action->group == ActionGroup::Action && !attempt.action->needsNoTurn()) {}

  Outcome play(World& world, Table& table) const {
    const bool wasStanding = !haveFallen(world);
    const int woundsBefore = hitPointsOfTarget(world).wounds;
    std::vector<CreatureId> members;
    Outcome whole{.success = false};
    int successes = 0;
    for (const CreatureId member : roles_.actors) {
      if (wasStanding && haveFallen(world)) {
        table.note({"holds-back", {}, {"With {0} down, the rest hold back.", briefListOf(roles_.targets)}});
        break;
      }
      if (std::optional<Reason> bar = barTo(world, member)) {
        table.note({"passed-over", bar->rule, std::move(bar->message)});
        continue;
      }
      table.noteAhead([&] {
        Outcome part = playPart(world, table, member);
        successes += part.success ? 1 : 0;
        whole.contested = whole.contested || part.contested;
        return std::move(part.headline);
      });
      members.push_back(member);
    }
    if (members.empty()) return refusal(world, table);
    whole.success = successes > 0;
    whole.headline = {"several", attempt_.action->rule, Attempt{attempt_.action, {members, roles_.targets}}.intent()};
    if (!whole.contested) return whole;
    whole.headline.message = {"{0} {1} of {2} {3}.{4}",        whole.headline.message,
                              Number::plain(successes),        Number::plain(static_cast<int>(members.size())),
                              attempt_.action->severally.verb, standingOfTarget(world, woundsBefore)};
    return whole;
  }

  /// Only failures come before the first success, so its chance is exact though odds go no further.
  Outcome weigh(World& world, Table& table) const {
    Progress whole;
    const World* now = &world;
    for (const CreatureId member : roles_.actors) {
      const Progress next = table.each(now, {member}, [&](const World* before, Table& part, CreatureId /*member*/) {
        std::shared_ptr<World> after = before->clone();
        if (barTo(*before, member)) return Tallied<Progress>{{.success = false}, {.world = after}};
        const Outcome outcome = playPart(*after, part, member);
        return Tallied<Progress>{outcome, {true, outcome.contested, outcome.success, after}};
      });
      whole = {whole.played || next.played, whole.contested || next.contested, next.succeeded, next.world};
      now = whole.world.get();
      if (whole.succeeded) break;
    }
    if (!whole.played) return refusal(world, table);
    const Message label{whole.succeeded ? "At least one {0}" : "None {0}", attempt_.action->severally.verb};
    return {.label = whole.contested ? label : "", .success = whole.succeeded, .contested = whole.contested};
  }

 private:
  Outcome playPart(World& world, Table& table, CreatureId member) const {
    const CreatureId leader = world.clock.active;
    if (takesATurn_ && member != leader && contains(roles_.actors, leader)) Turns(world, table).share(member);
    Outcome outcome = attempt_.action->play(world, table, {{member}, roles_.targets});
    world.clock.active = leader;
    world.settle(table);
    return outcome;
  }

  /// For a group of which nobody can do it: the first is refused as it would be alone.
  Outcome refusal(World& world, Table& table) const { return playPart(world, table, roles_.actor()); }

  /// What refuses it before its first die.
  [[nodiscard]] std::optional<Reason> barTo(const World& world, CreatureId member) const {
    if (!takesATurn_ || attempt_.declaration.override) return std::nullopt;
    const std::unique_ptr<World> copy = world.clone();
    Generator unused;
    Tape tape;
    try {
      Performance trial = perform([&](Table& table) { return playPart(*copy, table, member); }, attempt_.declaration,
                                  tape, {unused, {}, [](CreatureId /*who*/) { return true; }});
      auto* refused = std::get_if<Reason>(&trial.end);
      return refused != nullptr ? std::optional(std::move(*refused)) : std::nullopt;
    } catch (const Misfit&) {
      // An option need only fit the first member.
      return std::nullopt;
    }
  }

  [[nodiscard]] bool haveFallen(const World& world) const {
    return !roles_.targets.empty() &&
           allOf(roles_.targets, [&](CreatureId target) { return world.health(target) == Health::Down; });
  }

  /// Unknown unless there is just one.
  [[nodiscard]] HitPoints hitPointsOfTarget(const World& world) const {
    return roles_.targets.size() == 1 ? world.hitPoints(roles_.target()) : HitPoints{};
  }

  [[nodiscard]] Message standingOfTarget(const World& world, int woundsBefore) const {
    const HitPoints now = hitPointsOfTarget(world);
    if (!now.most || now.wounds == woundsBefore) return "";
    const CreatureId target = roles_.target();
    return {"[ {0} is at {1} of {2} HP.]", target, Number{*now.most - now.wounds, target}, Number{*now.most, target}};
  }

  const Attempt& attempt_;
  const Roles& roles_;
  bool takesATurn_;
};

}  // namespace

Outcome playAsGroup(const Attempt& attempt, World& world, Table& table) {
  const Group group(attempt);
  return table.playsAsides() ? group.play(world, table) : group.weigh(world, table);
}

}  // namespace tussle
