// Each primitive of the Table as the toy game uses it, with dice and as odds. The odds are counted over 36 pairs.
#include <gtest/gtest.h>

#include "core/failures.hpp"
#include "support/harness.hpp"

namespace tussle::test {
namespace {

using Strings = std::vector<std::string>;

const std::string kAda = "Ada; might 1";

Played play(const Move& move, const Dice& dice) { return resolve("toy", move, dice); }
Chances weigh(const Move& move) { return odds("toy", move); }
Answer total(int called) { return {called, Answer::Kind::Total}; }

TEST(Contest, AsksForTheActorsDieFirstAndQuotesTheScore) {
  const Played played = play({"shove", kAda, "Bo"}, {5, 2});
  EXPECT_EQ(played.headline.text, "Ada floors Bo (6 against 2).");
  EXPECT_TRUE(played.success && played.contested);
  EXPECT_EQ(played.degrees, 1);
  EXPECT_EQ(played.asked.at(0).prompt, "Ada rolls a d6: Shove.");
  EXPECT_EQ(played.asked.at(0).bonus, 1);
  EXPECT_EQ(played.asked.at(1).who, "Bo");
  EXPECT_EQ(played.asked.at(1).contender, "Ada");
  EXPECT_EQ(played.rolls.at(0).source, RollSource::Entered);
  EXPECT_TRUE(played.marks.empty());
}

TEST(Contest, CountsTheDegreesOfAFailureToo) {
  const Played played = play({"shove", kAda, "Bo"}, {1, 6});
  EXPECT_FALSE(played.success);
  EXPECT_EQ(played.degrees, 1);
}

TEST(Contest, IsWonByAsManyPairsAsCountingGives) {
  const Chances chances = weigh({"shove", kAda, "Bo"});
  EXPECT_NEAR(chances.success, 21.0 / 36, 1e-12);
  EXPECT_NEAR(chances.outcomes.at("Floored"), 21.0 / 36, 1e-12);
  EXPECT_NEAR(chances.outcomes.at("Fails"), 15.0 / 36, 1e-12);
  EXPECT_EQ(weigh({"shove", "Ada; might 6", "Bo"}).success, 1);
  EXPECT_EQ(weigh({"shove", "Ada; might -5", "Bo"}).success, 0);
}

TEST(Contest, TakesAWholePoolAtATimeAndKeepsItsBest) {
  const Played played = play({"shove", "Ada; lucky", "Bo"}, {2, 4, 3});
  EXPECT_EQ(played.headline.text, "Ada floors Bo (4 against 3).");
  EXPECT_EQ(played.asked.at(1).prompt, "Ada rolls a d6 (2 of 2): Shove.");
  EXPECT_FALSE(played.rolls.at(0).dice.at(0).kept);
}

TEST(Contest, WeighsAPool) {
  // Both of two dice stay at or below a third in 1 + 4 + 9 + 16 + 25 + 36 ways.
  EXPECT_NEAR(weigh({"shove", "Ada; lucky", "Bo"}).success, (216.0 - 91) / 216, 1e-12);
  EXPECT_NEAR(weigh({"shove", "Ada", "Bo; lucky"}).success, 55.0 / 216, 1e-12);
}

TEST(Contest, RollsATieAgainAndLeavesItOutOfTheOdds) {
  const Move move{"shove", kAda, "Bo", {}, {{"rerollTies", "yes"}}};
  const Played played = play(move, {2, 3, 4, 5, 1, 1});
  EXPECT_EQ(played.headline.text, "Ada floors Bo (2 against 1).");
  EXPECT_EQ(played.rolls.size(), 6U);
  EXPECT_EQ(played.houseRules.at(0).key, "rerollTies");
  EXPECT_NEAR(weigh(move).success, 21.0 / 31, 1e-12);
  EXPECT_TRUE(play(move, {6, 1}).houseRules.empty());
}

TEST(Contest, RollsNoDieThatARuleHasFixed) {
  const Move move{"shove", "Ada", "Bo; conditions dazed"};
  EXPECT_EQ(play(move, {2}).rolls.at(1).source, RollSource::Taken);
  EXPECT_NEAR(weigh(move).success, 5.0 / 6, 1e-12);
}

TEST(Contest, CanBeDeclaredAtEitherSidesDie) {
  const Played won = play({"shove", "Ada; might -50", "Bo"}, {"won"});
  EXPECT_EQ(won.headline.text, "Ada floors Bo (the table's word).");
  EXPECT_TRUE(won.marks.has(Mark::Declared));
  EXPECT_TRUE(won.rolls.empty());
  EXPECT_FALSE(play({"shove", "Ada; might 50", "Bo"}, {6, "Lost"}).success);
  EXPECT_TRUE(play({"shove", "Ada", "Bo"}, {1, "won"}).success);
}

TEST(Contest, TakesACalledTotalWithItsBonusesForAWholePool) {
  const Played played = play({"shove", "Ada; might 3; lucky", "Bo"}, {total(12), 6});
  EXPECT_EQ(played.headline.text, "Ada floors Bo (12 against 6).");
  EXPECT_EQ(played.rolls.at(0).source, RollSource::Called);
  EXPECT_TRUE(played.rolls.at(0).dice.empty());
  EXPECT_TRUE(played.marks.has(Mark::Called));
}

TEST(Recall, GivesTheActorsFace) {
  EXPECT_EQ(play({"punch", kAda, "Bo"}, {4, 2}).headline.text, "Ada punches Bo for 4 (5 against 2).");
}

TEST(Recall, WeighsEachFaceByThePairsThatItWins) {
  const Chances chances = weigh({"punch", kAda, "Bo"});
  EXPECT_NEAR(chances.outcomes.at("1 wound"), 1.0 / 36, 1e-12);
  for (int face = 2; face <= 6; ++face)
    EXPECT_NEAR(chances.outcomes.at(std::to_string(face) + " wounds"), face / 36.0, 1e-12);
}

TEST(Recall, GivesTheLastFaceAfterATie) {
  EXPECT_TRUE(holds(play({"punch", "Ada", "Bo", {}, {{"rerollTies", "yes"}}}, {6, 6, 3, 1}).headline.text, "for 3"));
}

TEST(Recall, AsksForADieThatADeclaredContestNeverRolled) {
  const Played played = play({"punch", kAda, "Bo"}, {"won", 3});
  EXPECT_EQ(played.headline.text, "Ada punches Bo for 3 (the table's word).");
  EXPECT_EQ(played.asked.at(1).contender, "");
}

TEST(Recall, NeverTakesACalledTotalForTheHighestOrLowestFace) {
  EXPECT_TRUE(holds(play({"punch", kAda, "Bo"}, {total(7), 1}).headline.text, "for 5"));
  EXPECT_TRUE(holds(play({"punch", kAda, "Bo"}, {total(2), 1}).headline.text, "for 2"));
}

TEST(Roll, GivesItsSumAndCannotBeDeclared) {
  const Move move{"shove", kAda, "Bo", {{"followUp", "daze"}}};
  EXPECT_EQ(play(move, {6, 1, 1}).headline.text, "Ada dazes Bo for 1 round (7 against 1).");
  EXPECT_EQ(play(move, {6, 1, 3}).headline.text, "Ada dazes Bo for 3 rounds (7 against 1).");
  EXPECT_ERROR(play(move, {6, 1, "won"}), "“won” is not a face of a d3");
  EXPECT_NEAR(weigh(move).outcomes.at("Dazed"), 21.0 / 36, 1e-12);
}

TEST(Check, RollsOneSideOnly) {
  const Played played = play({"sweep", kAda, "Bo"}, {4});
  EXPECT_TRUE(played.success);
  EXPECT_EQ(played.rolls.size(), 1U);
  EXPECT_FALSE(play({"sweep", kAda, "Bo"}, {3}).success);
  EXPECT_TRUE(play({"sweep", kAda, "Bo"}, {"won"}).success);
  EXPECT_EQ(weigh({"sweep", kAda, "Bo"}).success, 0.5);
}

TEST(Each, PlaysEverySubjectAndNotesWhatCameOfIt) {
  const Played played = play({"sweep", "Ada", "Bo|Cy|Di"}, {5, 4, 6});
  EXPECT_EQ(played.headline.text, "Ada sweeps, and 2 foes fall.");
  ASSERT_EQ(played.notes.size(), 3U);
  EXPECT_EQ(played.notes[1].text, "Cy stays up.");
}

TEST(Each, GivesTheChanceOfEveryCountAndOfEveryTarget) {
  const Chances chances = weigh({"sweep", "Ada", "Bo x3"});
  EXPECT_NEAR(chances.success, 19.0 / 27, 1e-12);
  const std::map<std::string, int> ways{{"0 down", 8}, {"1 down", 12}, {"2 down", 6}, {"3 down", 1}};
  for (const auto& [label, count] : ways) EXPECT_NEAR(chances.outcomes.at(label), count / 27.0, 1e-12);
  EXPECT_NEAR(chances.perTarget.at("Bo 2"), 1.0 / 3, 1e-12);
}

TEST(Each, KeepsTheTailOfFortyTargets) {
  EXPECT_NEAR(weigh({"sweep", kAda, "Bo x40"}).outcomes.at("40 down") * 1'099'511'627'776.0, 1, 1e-10);
}

TEST(Prompts, TakeTheirDefaultsInALoneAttemptAndAreListed) {
  const Played played = play({"shove", kAda, "Bo"}, {6, 1});
  EXPECT_EQ(played.optionsOf("followUp"), (Strings{"floor", "daze", "push"}));
  EXPECT_EQ(played.choice("followUp")->value->asText(), "floor");
  EXPECT_EQ(played.choice("followUp")->prompt, "What does Ada do to Bo?");
}

TEST(Prompts, AreAnsweredInAdvanceByIdOrLabel) {
  const Move move{"shove", kAda, "Bo", {{"followUp", "Push It"}, {"feet", "15"}}};
  EXPECT_EQ(play(move, {6, 1}).headline.text, "Ada pushes Bo 15 feet (7 against 1).");
  EXPECT_NEAR(weigh(move).outcomes.at("Pushed"), 21.0 / 36, 1e-12);
  EXPECT_NEAR(weigh({"punch", kAda, "Bo", {{"pulled", "true"}}}).outcomes.at("1 wound"), 21.0 / 36, 1e-12);
}

TEST(Prompts, ListAMinorOneOnlyOnceItIsChanged) {
  EXPECT_TRUE(play({"punch", kAda, "Bo"}, {6, 1}).choices.empty());
  EXPECT_TRUE(play({"punch", kAda, "Bo", {{"pulled", "yes"}}}, {6, 1}).choices.at(0).minor);
}

TEST(Prompts, RejectABadOptionEvenIfTheDiceNeverReachIt) {
  const auto with = [](const char* key, const Answer& value) { play({"shove", kAda, "Bo", {{key, value}}}, {1, 6}); };
  EXPECT_ERROR(with("followUp", "hug"),
               "bad-value | options.followUp | followUp: “hug” is not known. Use floor, daze or push.");
  EXPECT_ERROR(with("feet", 7), "“7” is not a multiple of 5 from 0 to 30.");
  EXPECT_ERROR(with("feet", 35), "bad-value | options.feet");
  EXPECT_ERROR(with("pulled", "yes"), "unknown-field | options.pulled");
}

TEST(Prompts, RefuseABarredItemUnlessOverridden) {
  Move move{"shove", kAda, "Bo; conditions dazed"};
  const Played played = play(move, {6});
  EXPECT_EQ(played.optionsOf("followUp"), (Strings{"floor", "push"}));
  EXPECT_EQ(played.choice("followUp")->barred.at(0).reason, "Bo is already Dazed.");

  move.options = {{"followUp", "daze"}};
  EXPECT_EQ(play(move, {6}).refusedBy(), "T-8");
  EXPECT_EQ(weigh(move).refusedBy(), "T-8");
  move.override = true;
  EXPECT_EQ(play(move, {6, 2}).overridden.at(0).rule, "T-8");
}

TEST(Require, RefusesBeforeAnyDieAndGivesNoChance) {
  const Move move{"shove", kAda, "Bo; conditions prone"};
  EXPECT_EQ(play(move, {}).refusal->reason, "Bo is already on the floor.");
  const Chances chances = weigh(move);
  EXPECT_EQ(chances.refusedBy(), "T-7");
  EXPECT_EQ(chances.success, 0);
  EXPECT_EQ(chances.outcomes.at("Not allowed"), 1);
}

TEST(Require, GoesOnAtTheTablesWordAndMarksIt) {
  const Move move{"shove", kAda, "Bo; conditions prone", {}, {}, true};
  const Played played = play(move, {6, 1});
  EXPECT_TRUE(played.marks.has(Mark::Override));
  EXPECT_EQ(played.overridden.at(0).reason, "Bo is already on the floor.");
  EXPECT_NEAR(weigh(move).success, 21.0 / 36, 1e-12);
  EXPECT_TRUE(play({"shove", kAda, "Bo", {}, {}, true}, {6, 1}).marks.empty());
}

TEST(Aside, IsOnlyReportedInALoneAttempt) {
  EXPECT_EQ(play({"grab", kAda, "Bo"}, {6, 1}).said("opening"), "Bo may punch first.");
  EXPECT_NEAR(weigh({"grab", kAda, "Bo"}).success, 21.0 / 36, 1e-12);
}

TEST(Aside, IsPlayedInAFightUnderKeysOfItsOwn) {
  Brawl brawl("toy", {kAda, "Bo"});
  const Played played = brawl.act({"grab", "Ada", "Bo"}, {5, 1, 6, 2}, {{"counter", {"yes"}}});
  EXPECT_EQ(played.said("hit"), "Bo punches Ada for 5 (5 against 2).");
  EXPECT_EQ(played.headline.text, "Ada grabs Bo (7 against 2).");
  EXPECT_EQ(played.choice("counter")->option, "");
  EXPECT_EQ(played.asked.at(2).key, "counter@2/d6@1#1");
  EXPECT_EQ(played.asked.at(3).key, "d6@1#1");
}

TEST(Modifiers, StayListedWhenTheyLoseAtStacking) {
  const Move move{"shove", "Ada; might 1; charms ring, horn (+3), bell (+3), hex (-1), curse (-2)", "Bo"};
  const Played played = play(move, {1, 1});
  EXPECT_EQ(played.rolls.at(0).total, 3);
  EXPECT_EQ(played.applied(0, "T-3"), 3 - 2);
  EXPECT_EQ(played.ignored(0, "T-3"), 1 + 3 - 1);
  EXPECT_EQ(played.modifiers.at(1).why, "only the highest charm bonus counts");
  EXPECT_EQ(played.modifiers.at(4).why, "only the worst charm penalty counts");
  EXPECT_NEAR(weigh(move).success, 26.0 / 36, 1e-12);
}

TEST(Report, SaysWhichStatsWereAssumedAndWhichRulesHadASay) {
  const Played played = play({"shove", kAda, "Bo"}, {6, 1});
  ASSERT_EQ(played.assumed.size(), 1U);
  EXPECT_EQ(concat({played.assumed[0].who, " ", played.assumed[0].label, " ", played.assumed[0].value}), "Bo Might 0");
  EXPECT_EQ(played.rules, (Strings{"T-7", "T-4", "T-2"}));
  EXPECT_TRUE(play({"shove", kAda, "Bo; might 0"}, {6, 1}).assumed.empty());
}

TEST(Report, NamesTheOwnerOfEachNumber) {
  const Played played = play({"shove", kAda, "{0}; might -3"}, {6, 1});
  EXPECT_EQ(played.headline.text, "Ada floors {0} (7 against −2).");
  const std::vector<Sentence::Part>& parts = *played.headline.parts;
  ASSERT_EQ(parts.size(), 5U);
  EXPECT_EQ(parts[1].owner->value, 1);
  EXPECT_FALSE(parts[2].owner);
  EXPECT_EQ(parts[3].text, "−2");
  EXPECT_EQ(parts[3].owner->value, 2);
}

TEST(Attempt, ChecksItsManeuverAndItsRoles) {
  EXPECT_ERROR(weigh({"hug", kAda, "Bo"}), "unknown-maneuver | maneuver | maneuver: “hug” is not known. Use shove,");
  EXPECT_ERROR(weigh({"damage", kAda, ""}), "only in a fight");
  EXPECT_ERROR(weigh({"shove", kAda, ""}), "missing-field | target");
  EXPECT_ERROR(weigh({"shove", "Ada x2", "Bo"}), "bad-value | actor | actor: Shove takes only one.");
  EXPECT_ERROR(weigh({"shove", kAda, "Bo", {}, {{"ties", "yes"}}}), "unknown-field | rulings.ties");
  EXPECT_ERROR(odds("chess", {"shove", kAda, "Bo"}), "unknown-system | system");
}

}  // namespace
}  // namespace tussle::test
