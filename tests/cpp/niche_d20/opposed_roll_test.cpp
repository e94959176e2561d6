#include "niche_d20/niche.hpp"

namespace tussle::test::niche {

TEST(OpposedRoll, N_CORE_1_ThereAreSixManeuvers) {
  for (const char* maneuver : {"dirty-trick", "disarm", "grapple", "reposition", "sunder", "trip"})
    EXPECT_NEAR(chances({maneuver, "Brann", "Orc"}).success, 210 / 400.0, 1e-12) << maneuver;
  EXPECT_THROW(chances({"feint", "Brann", "Orc"}), Failure);
}

TEST(OpposedRoll, N_CORE_3_N_CORE_4_AD20AndMsbMeetARolledSave) {
  const Played played = attempt({"trip", "Brann; bab 4; str 16", "Orc; physical 2"}, {14, 9});
  EXPECT_EQ(played.asked.at(0).sides, 20);
  EXPECT_EQ(played.rolls.at(0).who, "Brann");
  EXPECT_EQ(played.rolls.at(0).total, 21);
  EXPECT_EQ(played.asked.at(1).sides, 20);
  EXPECT_EQ(played.rolls.at(1).who, "Orc");
  EXPECT_EQ(played.rolls.at(1).total, 11);
  EXPECT_EQ(played.headline.text, "Brann trips Orc, who falls Prone (21 against 11).");
}

TEST(OpposedRoll, N_CORE_5_AHigherTotalSucceeds) {
  EXPECT_TRUE(attempt({"trip", "Brann; bab 2", "Orc"}, {9, 10}).success);
}

TEST(OpposedRoll, N_CORE_6_TheAttackerWinsATie) {
  EXPECT_TRUE(attempt({"trip", "Brann", "Orc"}, {10, 10}).success);
  EXPECT_TRUE(attempt({"grapple", "Brann; bab 2", "Orc"}, {8, 10}).success);
}

TEST(OpposedRoll, N_CORE_7_ALowerTotalFails) {
  const Played played = attempt({"trip", "Brann", "Orc; physical 2"}, {11, 10});
  EXPECT_FALSE(played.success);
  EXPECT_EQ(played.headline.text, "Brann fails to trip Orc (11 against 12).");
}

TEST(OpposedRoll, N_CORE_8_N_GAME_2_GN_1_EachFullFivePointsIsADegreeEitherWay) {
  for (const auto& [margin, degrees] : std::map<int, int>{{1, 0}, {4, 0}, {5, 1}, {9, 1}, {10, 2}, {14, 2}, {15, 3}}) {
    EXPECT_EQ(attempt({"trip", "Brann", "Orc"}, {2 + margin, 2}).degrees, degrees) << margin;
    EXPECT_EQ(attempt({"trip", "Brann", "Orc"}, {2, 2 + margin}).degrees, degrees) << margin;
  }
}

TEST(OpposedRoll, GN_1_TheSwitchReplacesTheFive) {
  const Move trip{"trip", "Brann", "Orc", {}, {{"degreeStep", 3}}};
  EXPECT_EQ(attempt(trip, {7, 2}).degrees, 1);
  EXPECT_EQ(attempt(trip, {8, 2}).degrees, 2);
  EXPECT_EQ(attempt(trip, {2, 8}).degrees, 2);
  EXPECT_EQ(attempt(trip, {2, 8}).houseRules.size(), 1U);
  EXPECT_EQ(attempt({"escape", "Orc", "Brann", {}, {{"degreeStep", 1}}}, {12, 2}).degrees, 5);
  EXPECT_EQ(attempt({"grapple", "Brann", "Orc; conditions helpless", {}, {{"degreeStep", 1}}}, {8}).degrees, 7);
  EXPECT_THROW(chances({"trip", "Brann", "Orc", {}, {{"degreeStep", 0}}}), Failure);
}

TEST(OpposedRoll, SevenAgainstFourSucceedsOn258PairsOf400) {
  const Move trick{"dirty-trick", "Brann; bab 4; str 16", "Orc; physical 4"};
  const Chances odds = chances(trick);
  EXPECT_NEAR(odds.success, 258 / 400.0, 1e-12);
  // A trick lasts two rounds and one more for each degree, so its outcomes tell the degrees apart.
  int rounds = 2;
  for (const int pairs : {87, 80, 55, 30, 6})
    EXPECT_NEAR(odds.outcomes.at("Blinded, " + std::to_string(rounds++) + " rounds"), pairs / 400.0, 1e-12);
}

TEST(Naturals, N_AUTO_1_TheAttackersTwentySucceedsWhateverTheTotals) {
  EXPECT_TRUE(says(attempt({"trip", "Brann", "Orc; physical 50"}, {20, 19}),
                   "falls Prone (20 against 69, with Brann's natural 20)"));
  EXPECT_FALSE(attempt({"trip", "Brann", "Orc; physical 50"}, {19, 18}).success);
}

TEST(Naturals, N_AUTO_2_TheDefendersOneSucceedsWhateverTheTotals) {
  EXPECT_TRUE(
      says(attempt({"trip", "Brann", "Orc; physical 50"}, {2, 1}), "falls Prone (2 against 51, with Orc's natural 1)"));
  EXPECT_FALSE(attempt({"trip", "Brann", "Orc; physical 50"}, {3, 2}).success);
}

TEST(Naturals, N_AUTO_3_TheDefendersTwentyFailsWhateverTheTotals) {
  EXPECT_EQ(attempt({"trip", "Brann; bab 50", "Orc"}, {19, 20}).headline.text,
            "Brann fails to trip Orc (69 against 20, with Orc's natural 20).");
  EXPECT_TRUE(attempt({"trip", "Brann; bab 50", "Orc"}, {18, 19}).success);
}

TEST(Naturals, N_AUTO_4_TheAttackersOneFailsWhateverTheTotals) {
  EXPECT_EQ(attempt({"trip", "Brann; bab 50", "Orc"}, {1, 2}).headline.text,
            "Brann fails to trip Orc (51 against 2, with Brann's natural 1).");
  EXPECT_TRUE(attempt({"trip", "Brann; bab 50", "Orc"}, {2, 3}).success);
}

TEST(Naturals, N_AUTO_5_TwoTwentiesCompareTotals) {
  EXPECT_TRUE(attempt({"trip", "Brann", "Orc"}, {20, 20}).success);
  EXPECT_FALSE(attempt({"trip", "Brann", "Orc; physical 1"}, {20, 20}).success);
}

TEST(Naturals, N_AUTO_6_TwoOnesCompareTotals) {
  EXPECT_TRUE(attempt({"trip", "Brann", "Orc"}, {1, 1}).success);
  EXPECT_FALSE(attempt({"trip", "Brann", "Orc; physical 1"}, {1, 1}).success);
}

TEST(Naturals, N_AUTO_11_N_AUTO_12_GN_2_ATwentyAndAOneDoNotCancelOut) {
  EXPECT_TRUE(attempt({"trip", "Brann", "Orc; physical 50"}, {20, 1}).success);
  EXPECT_FALSE(attempt({"trip", "Brann; bab 50", "Orc"}, {1, 20}).success);
}

TEST(Naturals, GN_3_DegreesFollowTheRealMarginOrAreNone) {
  EXPECT_EQ(attempt({"trip", "Brann", "Orc"}, {20, 10}).degrees, 2);
  EXPECT_EQ(attempt({"trip", "Brann", "Orc; physical 50"}, {20, 10}).degrees, 0);
  EXPECT_EQ(attempt({"trip", "Brann", "Orc"}, {1, 11}).degrees, 2);
  EXPECT_EQ(attempt({"trip", "Brann; bab 50", "Orc"}, {1, 11}).degrees, 0);
}

TEST(Saves, N_ACT_8_GN_4_AHelplessDefenderLosesEvenToANaturalOne) {
  for (const std::string condition : {"helpless", "unconscious", "paralyzed", "tied up"}) {
    const Move grapple{"grapple", "Brann", "Orc; physical 50; conditions " + condition};
    EXPECT_TRUE(attempt(grapple, {1}).success) << condition;
    EXPECT_EQ(attempt(grapple, {1}).degrees, 0) << condition;
    EXPECT_EQ(chances(grapple).success, 1) << condition;
  }
}

TEST(Saves, N_ACT_8_GN_4_AHelplessDefendersOneAndSaveCountTheDegrees) {
  const Move grapple{"grapple", "Brann", "Orc; physical 3; conditions helpless"};
  EXPECT_EQ(attempt(grapple, {13}).degrees, 1);
  EXPECT_EQ(attempt(grapple, {14}).degrees, 2);
}

TEST(Saves, GN_4_AHelplessDefenderUsesNoSkill) {
  EXPECT_EQ(attempt({"trip", "Brann", "Orc; acrobatics 30; conditions unconscious"}, {10}).bonus(1), -5);
}

TEST(Saves, N_GAME_4_GN_4_ASaveGivenUpFailsWithNoRollAndNoDegrees) {
  const Played played = attempt({"trip", "Brann; bab 30", "Orc; physical 50", {{"willing", "yes"}}});
  EXPECT_TRUE(played.success);
  EXPECT_EQ(played.degrees, 0);
}

TEST(Saves, N_ACT_9_GN_43_StunnedCostsFourAndNoMore) {
  EXPECT_EQ(saveIn({"grapple", "Brann", "Orc; conditions stunned"}), -4);
  EXPECT_EQ(saveIn({"trip", "Brann", "Orc; agi 14; conditions stunned"}), 2 - 4);
}

TEST(Saves, N_GAME_3_ASaveAddsItsBaseTheAbilityAndOtherBonuses) {
  const char* orc = "Orc; physical 3; str 14; agi 18; modifiers cloak (+1, saves)";
  EXPECT_EQ(saveIn({"grapple", "Brann", orc}), 3 + 2 + 1);
  EXPECT_EQ(saveIn({"trip", "Brann", orc}), 3 + 4 + 1);
  EXPECT_EQ(saveIn({"trip", "Brann", orc, {{"saveBonus", -2}}}), 3 + 4 + 1 - 2);
  EXPECT_EQ(creature(orc).derived.at("physicalStr"), 3 + 2 + 1);
  EXPECT_EQ(creature(orc).derived.at("physicalAgi"), 3 + 4 + 1);
}

TEST(Saves, N_GAME_3_GN_5_PlainPhysicalDefaultsToTheHigherSaveAfterConditions) {
  const auto rolled = [](const char* orc) { return attempt({"disarm", "Brann", orc}, fumble()).rolls.at(1).label; };
  EXPECT_EQ(rolled("Orc; str 14; agi 16"), "Physical(Agi)");
  EXPECT_EQ(rolled("Orc; str 14; agi 14"), "Physical(Str)");
  EXPECT_EQ(rolled("Orc; str 14; agi 16; conditions entangled"), "Physical(Str)");
}

TEST(Saves, GN_5_PickingAgilityMakesItAnAgilitySave) {
  const Move disarm{"disarm", "Brann", "Orc; str 18; agi 12; conditions prone", {{"resistWith", "physical-agi"}}};
  EXPECT_EQ(saveIn(disarm), 1 - 4);
}

TEST(Skills, N_GAME_5_GN_36_ASkillIsItsBonusWithAnyChangeToAgility) {
  EXPECT_EQ(saveIn({"trip", "Brann", "Orc; agi 18; physical 1; acrobatics 12"}), 12 - 6);
  EXPECT_EQ(saveIn({"trip", "Brann", "Orc; acrobatics 12; conditions entangled"}), 12 - 6 - 2);
  EXPECT_EQ(saveIn({"maintain", "Brann", "Orc; escape artist 9; conditions fatigued"}), 9 - 2 - 1);
}

TEST(Skills, GN_36_TheDefaultIsTheHigherBonusAndTheSaveIfLevel) {
  EXPECT_EQ(defaultOf(attempt({"trip", "Brann", "Orc; acrobatics 7"}, fumble()), "resistWith"), "acrobatics");
  EXPECT_EQ(defaultOf(attempt({"trip", "Brann", "Orc; acrobatics 6"}, fumble()), "resistWith"), "physical-agi");
  EXPECT_EQ(defaultOf(attempt({"trip", "Brann", "Orc; physical -9"}, fumble()), "resistWith"), "not asked");
}

TEST(Skills, GN_36_ModifiersToSavesReachASkillOnlyWithTheSwitch) {
  const std::map<std::string, int> changes{{"size large", 1},          {"legs 4", 4},
                                           {"conditions stunned", -4}, {"conditions prone", -4},
                                           {"feats improved trip", 1}, {"feats maneuver training", 2}};
  for (const auto& [stat, change] : changes) {
    Move trip{"trip", "Brann", "Orc; acrobatics 6; " + stat, {{"resistWith", "acrobatics"}}};
    EXPECT_EQ(saveIn(trip), 0) << stat;
    trip.rulings = {{"skillTakesSaveModifiers", "true"}};
    EXPECT_EQ(saveIn(trip), change) << stat;
  }
}

TEST(Skills, GN_7_NaturalsReachASkillCheck) {
  const Answers tumbles{{"resistWith", "acrobatics"}};
  EXPECT_FALSE(attempt({"trip", "Brann; bab 50", "Orc; acrobatics 0", tumbles}, {19, 20}).success);
  EXPECT_TRUE(attempt({"trip", "Brann", "Orc; acrobatics 50", tumbles}, {2, 1}).success);
}

}  // namespace tussle::test::niche
