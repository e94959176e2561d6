#pragma once

#include <gtest/gtest.h>

#include "support/harness.hpp"

namespace tussle::test::exertion {

inline constexpr std::string_view kSystem = "exertion";
inline constexpr double kExact = 1e-12;

using Ids = std::vector<std::string>;
using Conditions = std::set<std::string>;

/// A Fighter 5 with 6 exertion, DC 14, +6 to hit for 1d8+3, and +2 to keep her concentration.
inline std::string maud(const std::string& maneuvers = "", const std::string& more = "") {
  return "Maud; class fighter 5; str 16; dex 12; con 14; " +
         (maneuvers.empty() ? "" : "maneuvers " + maneuvers + "; ") + more;
}

inline Played attempt(const Move& move, const Dice& dice = {}) { return resolve(kSystem, move, dice); }
inline Chances chances(const Move& move) { return odds(kSystem, move); }
inline std::string refusal(const Move& move) { return chances(move).refusedBy(); }
inline Brawl fight(const std::vector<std::string>& creatures, const Answers& rulings = {}) {
  return {kSystem, creatures, rulings};
}

/// An action of Maud's that has no target.
inline Move solo(const std::string& maneuver, const Answers& options = {}) { return {maneuver, "Maud", "", options}; }
/// One against the creature named Ogre.
inline Move atOgre(const std::string& maneuver, const Answers& options = {}) {
  return {maneuver, "Maud", "Ogre", options};
}
inline Move overriding(Move move) {
  move.override = true;
  return move;
}

inline int exertionOf(const Brawl& brawl) { return brawl["Maud"].meters.at("exertion"); }

/// For `EXPECT_TRUE`, so that a failure shows the text.
inline testing::AssertionResult has(const std::string& text, std::string_view part) {
  if (text.find(part) != std::string::npos) return testing::AssertionSuccess() << text;
  return testing::AssertionFailure() << "\"" << part << "\" is not in: " << text;
}

/// The error that a call ends in, as "code: message".
template <class Call>
std::string failureOf(Call call) {
  try {
    call();
  } catch (const Failure& failure) {
    return failure.code + ": " + failure.what();
  }
  return "no failure";
}

}  // namespace tussle::test::exertion
