#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "base/arithmetic.hpp"
#include "game/combatant.hpp"
#include "game/status.hpp"
#include "kit/counter.hpp"
#include "kit/influence.hpp"
#include "play/modifiers.hpp"

namespace tussle {

/// The part of a `Fighter` that is the same whatever its game's conditions.
struct Body : Combatant {
  std::optional<int> maxHp;
  std::optional<int> wounds;
  std::vector<Counter> counters;
  /// Several have one name, spelt alike, only if they are kept up by different things. They count as one condition.
  std::vector<Influence> influences;

  /// Unknown if they were never stated.
  [[nodiscard]] std::optional<int> hp() const { return HitPoints{maxHp, wounds.value_or(0)}.left(); }
  [[nodiscard]] bool isDown() const { return hp().value_or(1) <= 0; }

  /// Heals, if `amount` is negative. With a `limit`, wounds beyond it never count.
  void wound(std::int64_t amount, std::optional<int> limit = std::nullopt) {
    const std::int64_t most = limit.value_or(limits::kStat);
    setCount(wounds, std::min(std::min<std::int64_t>(wounds.value_or(0), most) + amount, most));
  }

  /// The one of that name that lasts longest. Null if it has none.
  [[nodiscard]] const Influence* influence(std::string_view called) const;
  /// Of those that have this one's name, the one that lasts longest, and the latest that grants anything.
  [[nodiscard]] const Influence& longestLike(const Influence& one) const;
  [[nodiscard]] int grantedLike(const Influence& one) const;
  void shakeOff(std::string_view called);
  /// What its influences add to an attack or a maneuver.
  [[nodiscard]] std::vector<Modifier> grants() const;
  void addGrants(Modifiers& modifiers) const;
};

/// A creature with hit points and conditions. A game's own extends it, and lists these members among its stats.
template <class Condition>
struct Fighter : Body {
  using ConditionType = Condition;

  /// Those that are simply so. Its state adds those that follow from anything else.
  EnumSet<Condition> conditions;

  /// Those, and the ones that its influences give.
  [[nodiscard]] EnumSet<Condition> ownConditions() const {
    EnumSet<Condition> all = conditions;
    const Terms terms = termsOf(Condition{});
    for (const Influence& one : influences) {
      const Term* term = findIf(terms, [&](const Term& known) { return known.id == one.name; });
      if (term != nullptr) all.add(static_cast<Condition>(term - terms.data()));
    }
    return all;
  }
};

/// For a game that has the actions of kit/counting.hpp.
inline constexpr auto kCountersRow =
    row<&Body::counters, checkCounters>({.key = "counters",
                                         .label = "Counters",
                                         .help = "Whatever is spent one at a time: uses of a feature, spells, arrows.",
                                         .since = 2});

/// ", and is at 5 of 12 HP", or nothing if its hit points were never stated.
inline Message hitPointsClause(CreatureId creature, const HitPoints& hitPoints) {
  const std::optional<int> left = hitPoints.left();
  if (!left) return "";
  return {"[, and is at {0} of {1} HP]", Number{*left, creature}, Number{*hitPoints.most, creature}};
}

}  // namespace tussle
