#pragma once

#include <gtest/gtest.h>

#include "support/harness.hpp"

// An unstated creature is Medium, has +0 in every stat and holds a weapon (1d6). So its totals are its kept dice.
namespace tussle::test::cursebearer {

inline constexpr std::string_view kSystem = "cursebearer";
inline constexpr double kExact = 1e-12;

using Names = std::set<std::string>;
using Ids = std::vector<std::string>;
using Totals = std::vector<int>;

inline Played attempt(const Move& move, const Dice& dice = {}) { return resolve(kSystem, move, dice); }
inline Chances chances(const Move& move) { return odds(kSystem, move); }
inline CreatureSeen creature(std::string_view line) { return readCreature(kSystem, line); }
inline Brawl fight(const std::vector<std::string>& creatures = {"Ann", "Bob", "Cy"}, const Answers& rulings = {}) {
  return {kSystem, creatures, rulings};
}

/// The rule that refuses an attempt, or "allowed".
inline std::string refusal(const Move& move) { return chances(move).refusedBy(); }
inline std::string refusal(const Brawl& brawl, const Move& move) { return brawl.odds(move).refusedBy(); }

/// Plays a Maneuver whose Clash the table declares won.
inline Played win(Brawl& brawl, const Move& move) {
  Played played = brawl.act(move, {"won"});
  EXPECT_TRUE(played.success) << played.headline.text;
  return played;
}

/// Puts an effect on a creature by the table's word, at no cost.
inline Played give(Brawl& brawl, const std::string& maker, const std::string& target, const char* effect,
                   Answers options = {}) {
  options.emplace("effect", effect);
  Played played = brawl.act({"set-effect", maker, target, options});
  EXPECT_EQ(played.refusedBy(), "allowed");
  return played;
}

/// A fight in which Ann, whose Turn it is, has grappled Bob.
inline Brawl grappling(const std::vector<std::string>& creatures = {"Ann", "Bob", "Cy"}) {
  Brawl brawl = fight(creatures);
  give(brawl, "Ann", "Bob", "grapple");
  return brawl;
}

/// Plays an action whoever's Turn it is, and takes it back.
inline Played rehearse(Brawl& brawl, Move move, const Dice& dice, const Replies& replies = {}) {
  move.override = true;
  Played played = brawl.act(move, dice, replies);
  brawl.undo();
  return played;
}

inline Totals totalsOf(const Played& played) {
  Totals totals;
  for (const Report::Roll& roll : played.rolls) totals.push_back(roll.total);
  return totals;
}

/// The stat or other purpose of each roll.
inline Ids labelsOf(const Played& played) {
  Ids labels;
  for (const Report::Roll& roll : played.rolls) labels.push_back(roll.label);
  return labels;
}

/// The sides of each die that was asked for, in order.
inline Totals sidesOf(const Played& played) {
  Totals sides;
  for (const Question& question : played.asked) {
    if (question.kind == QuestionKind::Roll) sides.push_back(question.sides);
  }
  return sides;
}

/// For `EXPECT_TRUE`, so that a failure shows the text.
inline testing::AssertionResult has(const std::string& text, std::string_view part) {
  if (text.find(part) != std::string::npos) return testing::AssertionSuccess() << text;
  return testing::AssertionFailure() << "\"" << part << "\" is not in: " << text;
}

}  // namespace tussle::test::cursebearer
