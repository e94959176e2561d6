// The roster, the order of turns and durations.
#include "core/toy_fight.hpp"

namespace tussle::test {
namespace {

TEST(Roster, NumbersARepeatedName) {
  ToyFight fight({"Orc", "orc", "Imp x2", "Orc"});
  fight("add", {{"creatures", "Imp x2"}});
  EXPECT_EQ(fight.order(), "Orc, orc 2, Imp 1, Imp 2, Orc 3, Imp 3, Imp 4");
  fight("edit", {{"who", "Imp 4"}, {"creature", "Orc"}});
  EXPECT_TRUE(fight.order().ends_with("Imp 3, Orc 4"));
}

TEST(Roster, AddsAtTheEndOfThisRoundAndWarnsOfWhatItDidNotUnderstand) {
  ToyFight fight({"Ada"});
  const Json result = fight("add", {{"creatures", {"Bo; smells", "Cy"}}})["result"];
  EXPECT_EQ(result["summary"], "Bo and Cy join the fight.");
  EXPECT_EQ(result["notes"][0]["id"], "warning");
  EXPECT_EQ(fight.next(), "Bo in 1");
}

TEST(Roster, AddsAllOrNone) {
  ToyFight fight;
  const std::string before = fight.save();
  EXPECT_ERROR(fight("add", {{"creatures", {"Di", "Ed; might x"}}}), "bad-value | creatures.1.might");
  EXPECT_ERROR(fight("add", {{"creatures", "Imp x198"}}), "at most 200 creatures");
  EXPECT_ERROR(fight("add", {{"creatures", Json::array()}}), "nobody to add");
  EXPECT_EQ(fight.save(), before);
}

TEST(Roster, CanStartEmptyAndBeEmptied) {
  ToyFight fight(Strings{});
  EXPECT_EQ(fight.next(), "Nobody in 1");
  EXPECT_EQ(fight("actions"), Json::array());
  fight("add", {{"creatures", "Ada"}});
  EXPECT_TRUE(fight.canAct("Ada"));
  fight.on("remove", "Ada");
  EXPECT_FALSE(fight.view().contains("active"));
}

TEST(Roster, EditsNameAndStatsButKeepsHoldsAndWhatWasSpent) {
  ToyFight fight({"Ada; lucky", "Bo"});
  fight.grab("Bo");
  const Json result = fight("edit", {{"who", "ada"}, {"creature", "Ava; might 2"}})["result"];
  EXPECT_EQ(result["summary"], "Ava is edited: name (it was Ada), Might and Lucky.");
  EXPECT_EQ(fight.creature("Ava")["line"], "Ava; might 2");
  EXPECT_EQ(fight.view()["relations"][0]["from"], "Ava");
  EXPECT_EQ(fight.up(), "Ava in 1");
  EXPECT_FALSE(fight.canAct("Ava"));
}

TEST(Roster, WarnsOfWhatAnEditDidNotUnderstandButNotOfOldNotes) {
  ToyFight fight;
  const auto notesOf = [&](const char* line) {
    return fight("edit", {{"who", "Bo"}, {"creature", line}})["result"]["notes"];
  };
  EXPECT_EQ(notesOf("Bo; mihgt 3")[0]["text"], "Bo: “mihgt 3” is kept as a note, and changes no roll.");
  EXPECT_EQ(notesOf("Bo; lucky; mihgt 3"), Json::array());
}

TEST(Roster, TakesBackACreatureFromAView) {
  ToyFight fight({"Ada; hp 9; wounds 2; side party; tall"});
  const Json before = fight.creature("Ada");
  fight("edit", {{"who", before["id"]}, {"creature", before}});
  EXPECT_EQ(fight.creature("Ada"), before);
}

TEST(Roster, NeverGivesAnIdTwiceAndNamesAnUnknownCreature) {
  ToyFight fight;
  fight.on("remove", "Cy");
  fight("add", {{"creatures", "Di"}});
  EXPECT_EQ(fight.creature("Di")["id"], 4);
  EXPECT_ERROR(fight.on("remove", "Cy"), "unknown-creature | who | who: “Cy” is not known. Use Ada, Bo or Di.");
}

TEST(Roster, LeavesNoHoldOrTimerOnOneWhoIsRemovedOrKilled) {
  for (const bool killed : {false, true}) {
    ToyFight fight;
    fight.daze("Cy", 3);
    fight.next();
    fight.grab("Cy");
    killed ? fight.damage("Cy", 10) : fight.on("remove", "Cy");
    EXPECT_EQ(fight.state()["relations"], Json::object());
  }
}

TEST(HitPoints, FallWithDamageAndRiseWithHealingOnAnyonesTurn) {
  ToyFight fight({"Ada", "Bo; hp 30"});
  fight.damage("Bo", 23);
  EXPECT_EQ(fight.creature("Bo")["hp"], 7);
  fight.heal("Bo", 3);
  EXPECT_EQ(fight.creature("Bo")["wounds"], 20);
  EXPECT_EQ(fight.creature("Bo")["maxHp"], 30);
}

TEST(Turns, GoInTheOrderListedAndCountRounds) {
  ToyFight fight;
  EXPECT_EQ(fight.up(), "Ada in 1");
  EXPECT_EQ(fight.next(2), "Cy in 1");
  const Json result = fight("nextTurn")["result"];
  EXPECT_EQ(result["summary"], "It is Ada's turn.");
  EXPECT_EQ(result["notes"][0]["text"], "Round 2 begins.");
}

TEST(Turns, SkipTheDeadUntilTheyAreHealed) {
  ToyFight fight({"Ada; wounds 10", "Bo", "Cy"});
  EXPECT_EQ(fight.up(), "Bo in 1");
  EXPECT_EQ(fight.next(2), "Bo in 2");
  fight.heal("Ada", 1);
  EXPECT_EQ(fight.next(2), "Ada in 3");
}

TEST(Turns, StopWhenAllAreDeadAndGoOnWhenOneIsHealed) {
  ToyFight fight({"Ada", "Bo; wounds 10"});
  fight.damage("Ada", 10);
  EXPECT_EQ(fight.next(3), "Nobody in 1");
  fight.heal("Bo", 5);
  EXPECT_EQ(fight.up(), "Bo in 1");
}

TEST(Turns, PassOnWhenTheActiveCreatureIsRemoved) {
  ToyFight fight;
  fight.next();
  EXPECT_EQ(fight.on("remove", "Bo")["result"]["summary"], "Bo leaves the fight.");
  EXPECT_EQ(fight.up(), "Cy in 1");
  fight.on("remove", "Cy");
  EXPECT_EQ(fight.up(), "Ada in 2");
  EXPECT_TRUE(fight.canAct("Ada"));
}

TEST(Initiative, IsTypedInAndKeepsTheOrderOfTies) {
  ToyFight fight;
  fight.rollInitiative({{"counts", {{"Ada", -2}, {"Bo", 12}, {"cy", 12}}}});
  EXPECT_EQ(fight.order(), "Bo, Cy, Ada");
  EXPECT_EQ(fight.up(), "Bo in 1");
  EXPECT_FALSE(fight.canAct("Ada"));
  EXPECT_EQ(fight.next(2), "Ada in 1");
  EXPECT_TRUE(fight.canAct("Ada"));
}

TEST(Initiative, IsRolledWithItsBonusForWhoeverHasNoCount) {
  ToyFight fight({"Ada; init 3", "Bo", "Cy"});
  // Seed 7 starts with 2 and 15.
  fight.rollInitiative({{"counts", {{"Bo", 9}}}});
  EXPECT_EQ(fight.order(), "Cy, Bo, Ada");
  EXPECT_EQ(fight.creature("Ada")["initiative"], 5);
}

TEST(Initiative, RemembersAnotherDieAndThatLowGoesFirst) {
  ToyFight fight({"Ada", "Bo"});
  fight.rollInitiative({{"die", "d10"}, {"first", "low"}});
  EXPECT_EQ(fight("rollInitiative", {{"dice", "ask"}})["question"]["sides"], 10);
  fight.answer(9);
  fight.answer(2);
  EXPECT_EQ(fight.order(), "Bo, Ada");
  EXPECT_EQ(fight.view()["initiative"], R"({"die": "1d10", "first": "low"})"_json);
}

TEST(Initiative, AsksNoDieOfTheDeadWhoseSkippedTurnDoesNotBeginTheFight) {
  ToyFight fight({"Ada; wounds 10", "Bo", "Cy"});
  EXPECT_EQ(fight("rollInitiative", {{"dice", "ask"}})["question"]["who"], "Bo");
  fight.answer(3);
  fight.answer(18);
  EXPECT_EQ(fight.up(), "Cy in 1");
  EXPECT_FALSE(fight.canAct("Bo"));
}

TEST(Initiative, GivesNobodyASecondTurnInMidRound) {
  ToyFight fight;
  fight.next();
  fight.act("punch", "Ada", {"lost"});
  fight.rollInitiative({{"counts", {{"Ada", 20}, {"Bo", 1}, {"Cy", 10}}}});
  EXPECT_EQ(fight.up(), "Cy in 1");
  EXPECT_EQ(fight.next(), "Bo in 1");
  EXPECT_FALSE(fight.canAct("Bo"));
  EXPECT_EQ(fight.next(), "Ada in 2");
}

TEST(Initiative, LeavesThoseWhoHaveACountAloneUnlessToldOtherwise) {
  ToyFight fight({"Ada", "Bo"});
  fight.rollInitiative({{"counts", {{"Ada", 30}, {"Bo", -5}}}});
  fight("add", {{"creatures", "Cy"}});
  fight("rollInitiative", {{"dice", "ask"}});
  EXPECT_EQ(fight.answer(10)["status"], "done");
  EXPECT_EQ(fight.order(), "Ada, Cy, Bo");
  fight.rollInitiative({{"counts", {{"Cy", 40}}}});
  EXPECT_EQ(fight.view()["creatures"][1]["initiative"], 30);
  fight.rollInitiative({{"counts", {{"Cy", 40}}}, {"again", true}});
  EXPECT_LE(fight.view()["creatures"][1]["initiative"], 20);
}

TEST(Initiative, NamesWhatIsWrongWithIt) {
  ToyFight fight;
  EXPECT_ERROR(fight.rollInitiative({{"counts", {{"Di", 1}}}}), "unknown-creature | initiative.counts");
  EXPECT_ERROR(fight.rollInitiative({{"die", "21d6"}}), "too-large | initiative.die");
  EXPECT_ERROR(fight.rollInitiative({{"first", "tallest"}}), "bad-value | initiative.first");
}

TEST(Delay, PutsTheTurnOffAndKeepsTheNewPlace) {
  ToyFight fight;
  EXPECT_EQ(fight.on("delay", "Bo")["result"]["summary"], "Ada waits until after Bo.");
  EXPECT_EQ(fight.up(), "Bo in 1");
  EXPECT_EQ(fight.next(), "Ada in 1");
  EXPECT_TRUE(fight.canAct("Ada"));
  EXPECT_EQ(fight.next(2), "Bo in 2");
  EXPECT_ERROR(fight.on("delay", "Bo"), "must wait for another");
}

TEST(Delay, GivesNoSecondAction) {
  ToyFight fight;
  fight.act("punch", "Bo", {"lost"});
  fight.on("delay", "Bo");
  EXPECT_EQ(fight.next(), "Ada in 1");
  EXPECT_FALSE(fight.canAct("Ada"));
}

TEST(Delay, WaitsForTheNextRoundIfTheOtherHasActed) {
  ToyFight fight;
  fight.next(2);
  fight.on("delay", "Ada");
  EXPECT_EQ(fight.order(), "Ada, Cy, Bo");
  EXPECT_EQ(fight.up(), "Ada in 2");
}

TEST(SetTurn, JumpsForwardOrBackWithinTheRound) {
  ToyFight fight;
  fight.on("setTurn", "Cy");
  EXPECT_EQ(fight.up(), "Cy in 1");
  fight.on("setTurn", "Bo");
  EXPECT_TRUE(fight.canAct("Bo"));
  EXPECT_EQ(fight.next(), "Cy in 1");
}

TEST(SetTurn, EndsATurnThatWasPutOff) {
  ToyFight fight;
  fight.on("delay", "Bo");
  fight.on("setTurn", "Cy");
  EXPECT_FALSE(fight.canAct("Ada"));
}

TEST(SetTurn, IsRefusedForTheDead) {
  EXPECT_EQ(ToyFight({"Ada", "Bo; wounds 10"}).on("setTurn", "Bo")["reason"], "Bo is out of the fight.");
}

TEST(Duration, CountsAsItsAnchorsTurnStarts) {
  ToyFight fight;
  fight.daze("Bo", 2);
  fight.next(2);
  EXPECT_EQ(fight.roundsDazed("Bo"), 2);
  fight.next();
  EXPECT_EQ(fight.roundsDazed("Bo"), 1);
  fight.next(2);
  EXPECT_EQ(fight("nextTurn")["result"]["notes"][1]["text"], "Bo is no longer Dazed.");
  fight("undo");
  EXPECT_EQ(fight.roundsDazed("Bo"), 1);
}

TEST(Duration, GoesOnWhenItsAnchorIsDead) {
  ToyFight fight;
  fight.daze("Bo", 1);
  fight.damage("Ada", 10);
  EXPECT_EQ(fight.next(3), "Bo in 2");
  EXPECT_EQ(fight.roundsDazed("Bo"), 0);
}

TEST(Duration, KeepsItsPointWhenItsAnchorIsRemoved) {
  ToyFight fight;
  fight.next();
  fight.daze("Ada", 2);
  fight.on("remove", "Bo");
  EXPECT_EQ(fight.next(), "Ada in 2");
  EXPECT_EQ(fight.roundsDazed("Ada"), 2);
  fight.next();
  EXPECT_EQ(fight.roundsDazed("Ada"), 1);
}

TEST(Duration, CountsAtTheRoundsEndWhenTheLastInOrderIsRemoved) {
  ToyFight fight;
  fight.next(2);
  fight.daze("Ada", 2);
  fight.on("remove", "Cy");
  EXPECT_EQ(fight.next(), "Bo in 2");
  EXPECT_EQ(fight.roundsDazed("Ada"), 2);
  fight.next();
  EXPECT_EQ(fight.roundsDazed("Ada"), 1);
}

TEST(Duration, MissesNoRoundWhenItsAnchorLeavesAheadOfOneWhoWaits) {
  ToyFight fight;
  fight.next(2);
  fight.daze("Bo", 3);
  fight.next();
  fight.on("delay", "Cy");
  fight.on("remove", "Cy");
  EXPECT_EQ(fight.next(2), "Bo in 3");
  EXPECT_EQ(fight.roundsDazed("Bo"), 2);
}

TEST(Duration, CountsOnceARoundHoweverTheOrderChanges) {
  ToyFight fight;
  fight.daze("Bo", 3);
  fight.next(3);
  fight.on("delay", "Bo");
  fight.next();
  fight.on("setTurn", "Bo");
  fight.rollInitiative({{"counts", {{"Ada", 1}, {"Bo", 3}, {"Cy", 2}}}});
  EXPECT_EQ(fight.next(2), "Ada in 2");
  EXPECT_EQ(fight.roundsDazed("Bo"), 2);
}

TEST(Duration, CountsWhenItsPointIsJumpedOver) {
  ToyFight fight;
  fight.next();
  fight.daze("Cy", 2);
  fight.next(2);
  fight.on("setTurn", "Cy");
  EXPECT_EQ(fight.roundsDazed("Cy"), 1);
}

}  // namespace
}  // namespace tussle::test
