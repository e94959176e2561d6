#pragma once

#include <gtest/gtest.h>

#include "support/harness.hpp"

namespace tussle::test::niche {

inline constexpr std::string_view kSystem = "niche-d20";

inline Played attempt(const Move& move, const Dice& dice = {}) { return resolve(kSystem, move, dice); }
inline Chances chances(const Move& move) { return odds(kSystem, move); }
inline CreatureSeen creature(std::string_view line) { return readCreature(kSystem, line); }
inline Brawl fight(const std::vector<std::string>& creatures, const Answers& rulings = {}) {
  return {kSystem, creatures, rulings};
}

}  // namespace tussle::test::niche
