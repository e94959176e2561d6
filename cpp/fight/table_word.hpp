#pragma once

#include <optional>

#include "fight/game.hpp"

// The table's actions that every game has. A game gives each its rule, and the prompts that are its own.
namespace tussle {

using TableRule = Hook<Outcome(Table&, const Roles&)>;

inline constexpr Prompt kAmount{.key = "amount",
                                .label = "Amount",
                                .question = "How much?",
                                .kind = PromptKind::Number,
                                .fallback = 1,
                                .min = 0,
                                .forTheTable = true};
inline constexpr Prompt kOn{
    .key = "on", .label = "Has it", .question = "Does {0} have it?", .fallback = 1, .forTheTable = true};
inline constexpr Prompt kRoundsLeft{.key = "rounds",
                                    .label = "Rounds left",
                                    .question = "How many rounds are left?",
                                    .kind = PromptKind::Number,
                                    .min = 0,
                                    .forTheTable = true};

constexpr Prompt conditionPrompt(Terms conditions) {
  return {.key = "condition",
          .label = "Condition",
          .question = "Which condition?",
          .kind = PromptKind::Choice,
          .terms = conditions,
          .fallback = 0,
          .forTheTable = true};
}

Action damageAction(TableRule rule, const Prompts& more);
Action healAction(TableRule rule);
Action setConditionAction(TableRule rule, const Prompt& condition);
Action setTimerAction(TableRule rule, const Prompt& condition);

/// ", and is at 5 of 12 HP", or nothing if its hit points were never stated.
Message hitPointsClause(const Combatant& creature, std::optional<int> maxHp, int wounds);

}  // namespace tussle
