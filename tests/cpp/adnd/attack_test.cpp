#include "adnd/adnd.hpp"

namespace tussle::test::adnd {
namespace {

/// What is added to Ann's attack roll on Bob.
int toHit(const std::string& ann, const std::string& bob, const Answers& options = {}) {
  return opening({"attack", ann, bob, options}, {1}).bonus(0);
}

TEST(Attack, T_CORE_1_T_GAME_1_ItHitsWhenTheAcReachedIsAtOrBelowTheTargets) {
  const Move attack{"attack", "Ann; thac0 14", "Bob; ac 2"};
  EXPECT_EQ(opening(attack, {15, 3}).headline.text, "Ann hits Bob for 3 damage (reaches AC −1, against AC 2).");
  EXPECT_TRUE(opening(attack, {12, 3}).success);
  EXPECT_EQ(opening(attack, {11}).headline.text, "Ann misses Bob (would hit AC 3 or worse, but needs AC 2).");
  EXPECT_NEAR(chances({"called-shot", "Ann; thac0 14", "Bob; ac 2"}).success, 0.25, kExact);
}

TEST(Attack, T_GAME_1_ANaturalTwentyAlwaysHitsAndANaturalOneNever) {
  EXPECT_NEAR(chances({"called-shot", "Ann", "Bob; ac -10"}).success, 0.05, kExact);
  EXPECT_NEAR(chances({"called-shot", "Ann; thac0 1", "Bob"}).success, 0.95, kExact);
  EXPECT_TRUE(says(attempt({"called-shot", "Ann; thac0 1", "Bob"}, {1}), "rolls a natural 1"));
}

TEST(Attack, T_GAME_4_GT_34_StrengthMagicAndOtherBonusesReachTheRollAndTheDamage) {
  const Played hit =
      opening({"attack", "Ann; str 18; weapon mace +2; modifiers bless (+1), rage (+3, damage)", "Bob", {{"bonus", 5}}},
              {10, 4});
  EXPECT_EQ(hit.bonus(0), 1 + 2 + 1 + 5);
  EXPECT_TRUE(says(hit, "for 12 damage"));
}

TEST(Attack, ARoundTakesNaturalWeaponsInTurnAndRepeatsTheFirst) {
  const auto damageDice = [](const std::string& stats, std::size_t attacks) {
    Brawl brawl = fight({"Ann; " + stats, "Bob"});
    Sides sides;
    while (sides.size() < attacks) sides.push_back(diceOf(brawl.act({"attack", "Ann", "Bob"}, {15, 1})).back());
    return sides;
  };
  const std::string claw = "claw (1d4)";
  EXPECT_EQ(damageDice("attacks 3; natural weapons " + claw + ", bite (1d8)", 3), (Sides{4, 4, 8}));
  EXPECT_EQ(damageDice("attacks 3; natural weapons bite (1d8), " + claw + ", " + claw, 3), (Sides{8, 4, 4}));
  EXPECT_EQ(damageDice("attacks 1; natural weapons " + claw + ", bite (1d8)", 1), (Sides{4}));
  EXPECT_EQ(damageDice("attacks 2; weapon mace (1d6); natural weapons " + claw + ", bite (1d8)", 2), (Sides{6, 6}));
}

TEST(Attack, T_GAME_4_AHitDealsAtLeastOne) {
  EXPECT_TRUE(says(opening({"attack", "Ann; str 1", "Bob"}, {19, 1}), "for 1 damage"));
  EXPECT_TRUE(
      says(opening({"attack", "Ann; weapon dagger (-3)", "Bob", {{"missile", "yes"}}}, {19, 1}), "for 1 damage"));
}

TEST(Attack, AFistDealsOneOrTwo) {
  EXPECT_EQ(diceOf(opening({"attack", "Ann; weapon none", "Bob"}, {10, 1})), (Sides{20, 2}));
}

TEST(Attack, T_GAME_5_GT_35_ANaturalTwentyRollsTheDiceTwiceAndAddsBonusesOnce) {
  EXPECT_TRUE(says(opening({"attack", "Ann; str 18", "Bob"}, {20, 3, 4}), "critical hit on Bob for 9 damage"));
  EXPECT_EQ(opening({"attack", "Ann; str 18", "Bob"}, {19, 3}).headline.id, "hit");
}

TEST(Attack, T_GAME_5_GT_35_ByCombatAndTacticsACriticalIsAnEighteenThatHitsByFive) {
  const auto against = [](const std::string& ac, const Dice& dice) {
    return opening({"attack", "Ann", "Bob; ac " + ac, {}, {{"critical", "combatAndTactics"}}}, dice).headline.id;
  };
  EXPECT_EQ(against("7", {18, 1, 1}), "critical-hit");
  EXPECT_EQ(against("6", {18, 1}), "hit");
  EXPECT_EQ(against("10", {17, 1}), "hit");
  EXPECT_EQ(against("4", {20, 1}), "hit");
}

TEST(Attack, T_CORE_3_GT_1_AManeuverUsesUpOneOfTheRoundsAttacks) {
  Brawl brawl = fight({"Ann", "Bob; attacks 2"});
  brawl.act({"disarm", "Ann", "Bob"}, {1, 1});
  EXPECT_EQ(brawl.act({"attack", "Ann", "Bob"}).refusedBy(), "T-CORE-3");
  EXPECT_TRUE(says(brawl.act({"attack", "Bob", "Ann"}), "not Bob's turn"));
  brawl.next();
  brawl.act({"grapple", "Bob", "Ann"}, {1, 1});
  brawl.act({"called-shot", "Bob", "Ann"}, {1});
  EXPECT_EQ(brawl.act({"attack", "Bob", "Ann"}).refusedBy(), "T-CORE-3");
  brawl.next();
  EXPECT_EQ(brawl["Bob"].meters.at("attacks"), 2);
}

TEST(Attack, T_GAME_7_GT_29_AChargeHitsBetterAndWorsensAcUntilTheNextTurn) {
  Brawl brawl = fight({"Ann; ac 5; dex 16", "Bob"});
  EXPECT_EQ(brawl.act({"attack", "Ann", "Bob", {{"charge", "yes"}}}, {1}).bonus(0), 2);
  brawl.next();
  EXPECT_TRUE(says(brawl.act({"attack", "Bob", "Ann"}, {2}), "needs AC 8"));
  brawl.next();
  EXPECT_EQ(brawl["Ann"].derived.at("ac"), 5);
}

TEST(Attack, T_GAME_8_AProneTargetIsEasierInMeleeAndHarderForMissiles) {
  EXPECT_EQ(toHit("Ann", "Bob; conditions prone"), 4);
  EXPECT_EQ(toHit("Ann; str 18/00", "Bob; conditions prone", {{"missile", "yes"}}), -2);
  EXPECT_EQ(toHit("Ann", "Bob; conditions prone, stunned", {{"missile", "yes"}}), 2);
}

TEST(Attack, T_GAME_8_AProneCreatureFightsAtMinusFourWithSmallWeaponsOnly) {
  EXPECT_EQ(toHit("Ann; weapon dagger; conditions prone", "Bob"), -4);
  EXPECT_EQ(opening({"attack", "Ann; conditions prone", "Bob", {{"weapon", "long sword"}}}).refusedBy(), "T-GAME-8");
  EXPECT_EQ(toHit("Ann; weapon spear; conditions prone", "Bob", {{"weapon", "spear"}, {"missile", "yes"}}), 0);
}

TEST(Attack, T_GAME_8_GettingUpCostsAnAttack) {
  Brawl brawl = fight({"Ann; attacks 2; conditions prone"});
  brawl.act({"stand-up", "Ann"});
  EXPECT_FALSE(brawl["Ann"].is("prone"));
  EXPECT_EQ(brawl["Ann"].meters.at("attacks"), 1);
  EXPECT_EQ(brawl.act({"stand-up", "Ann"}).refusedBy(), "T-GAME-8");
}

TEST(Attack, T_GAME_9_StunnedGivesFourWhichProneDoesNotAddToAndSurprisedGivesOne) {
  EXPECT_EQ(toHit("Ann", "Bob; conditions stunned"), 4);
  EXPECT_EQ(toHit("Ann", "Bob; conditions stunned, prone"), 4);
  EXPECT_EQ(toHit("Ann", "Bob; conditions surprised"), 1);
}

TEST(Attack, T_GAME_10_MeleeHitsTheSleepingAndHelplessWithNoRoll) {
  for (const std::string condition : {"sleeping", "helpless", "unconscious"}) {
    const std::string bob = "Bob; ac -10; conditions " + condition;
    EXPECT_TRUE(says(opening({"attack", "Ann", bob}, {5}), "for 5 damage (Bob is helpless)"));
    EXPECT_FALSE(opening({"attack", "Ann", bob, {{"missile", "yes"}}}, {19}).success);
  }
}

TEST(Attack, T_GAME_19_GT_29_AWeaponRollsAKnockdownDieOnlyIfOneIsStated) {
  const std::string ann = "Ann; size L; weapon mace (knockdown 10)";
  EXPECT_TRUE(says(opening({"attack", ann, "Bob"}, {19, 1, 7, 15}), "knocks it down"));
  EXPECT_EQ(diceOf(opening({"attack", ann, "Bob"}, {19, 1, 6})), (Sides{20, 6, 10}));
  EXPECT_EQ(diceOf(opening({"attack", "Ann; weapon mace", "Bob"}, {19, 1})), (Sides{20, 6}));
  EXPECT_TRUE(has(attempt({"pulled-punch", ann, "Bob"}, {19, 1, 7, 15}).said("knockdown-save"), "falls prone"));
  EXPECT_TRUE(has(attempt({"knockout", ann, "Bob"}, {19, 1, 100, 7, 15}).said("knockdown-save"), "falls prone"));
  EXPECT_TRUE(has(attempt({"sweep", ann, "Bob|Cy"}, {19, 1, 7, 15, 1}).said("knockdown-save"), "falls prone"));
}

TEST(CalledShot, T_CALL_3_T_CALL_4_GT_36_ItIsAtMinusFourUnlessTheTableSaysSixOrEight) {
  EXPECT_EQ(attempt({"called-shot", "Ann", "Bob"}, {13}).bonus(0), -4);
  for (const int penalty : {-6, -8})
    EXPECT_EQ(attempt({"called-shot", "Ann", "Bob", {{"penalty", penalty}}}, {1}).bonus(0), penalty);
  for (const int penalty : {-2, -5, -10})
    EXPECT_THROW(chances({"called-shot", "Ann", "Bob", {{"penalty", penalty}}}), Failure);
  EXPECT_TRUE(has(attempt({"called-shot", "Ann", "Bob"}, {14, 1}).said("called-effect"), "the table applies"));
}

TEST(CalledShot, T_CALL_2_GT_1_ItsWeaponSpeedRisesByOneAndReordersNothing) {
  Brawl brawl = fight({"Ann", "Bob"});
  EXPECT_EQ(brawl.act({"called-shot", "Ann", "Bob"}, {1}).said("speed"), "Weapon speed rises by 1, to 6.");
  EXPECT_EQ(brawl.active(), "Ann");
}

TEST(Opportunity, T_GAME_6_WarriorsAndMonstersHaveThreeARoundOthersOneAndAllGainOneEveryFiveLevels) {
  const std::map<std::string, int> counts{{"class fighter 4", 3}, {"class fighter 5", 4}, {"hd 9", 4},
                                          {"hd 10", 5},           {"class mage 4", 1},    {"class thief 5", 2},
                                          {"class cleric 10", 3}};
  for (const auto& [stats, count] : counts)
    EXPECT_EQ(fight({"Ann; " + stats})["Ann"].meters.at("opportunities"), count) << stats;
}

TEST(Opportunity, T_GAME_6_ItIsOneOrdinaryAttackThatComesBackEachRound) {
  Brawl brawl = fight({"Ann", "Bob; class mage 1"});
  EXPECT_TRUE(brawl.act({"opportunity-attack", "Bob", "Ann"}, {10, 3}).success);
  EXPECT_EQ(brawl["Ann"].wounds, 3);
  EXPECT_EQ(brawl["Bob"].meters.at("attacks"), 1);
  EXPECT_EQ(brawl.act({"opportunity-attack", "Bob", "Ann"}).refusedBy(), "T-GAME-6");
  EXPECT_FALSE(brawl.act({"grapple", "Ann", "Bob"}, {1, 1}).choice("opportunity"));
  brawl.turnOf("Ann");
  EXPECT_EQ(brawl["Bob"].meters.at("opportunities"), 1);
}

TEST(Opportunity, GT_34_ItIsOptionalComesFirstAndStopsOnlyAnAttackerWhoCannotAct) {
  const Move grapple{"grapple", "Ann; hp 5", "Bob"};
  const Replies taken{{"opportunity", {"attack"}}};
  EXPECT_EQ(opening(grapple, {1, 1}).choice("opportunity")->fallback.asText(), "decline");
  EXPECT_TRUE(opening(grapple, {10, 4, 15, 1, 1}, taken).success);
  const Played stopped = opening(grapple, {10, 5}, taken);
  EXPECT_EQ(stopped.headline.id, "stopped");
  EXPECT_FALSE(stopped.success);
  EXPECT_EQ(
      opening({"grapple", "Ann", "Bob; weapon mace (knockdown 8)"}, {10, 1, 8, 1, 1, 1}, taken).applied(4, "T-GAME-8"),
      -4);
}

TEST(Wounds, T_GAME_11_AtZeroACreatureIsUnconsciousAndBleedsToDeathAtMinusTen) {
  Brawl brawl = fight({"Ann", "Bob; hp 3"});
  brawl.act({"damage", "Bob", "", {{"amount", 2}}});
  EXPECT_FALSE(brawl["Bob"].is("unconscious"));
  EXPECT_TRUE(has(brawl.act({"damage", "Bob"}).said("falls"), "unconscious at 0 HP"));
  for (int round = 1; round <= 9; ++round) brawl.turnOf("Ann");
  EXPECT_EQ(brawl["Bob"].hp, -9);
  EXPECT_TRUE(brawl["Bob"].is("unconscious"));
  EXPECT_EQ(brawl.turnOf("Ann").said("dies"), "Bob is dead.");
  EXPECT_TRUE(brawl["Bob"].out);
  EXPECT_EQ(brawl.act({"attack", "Ann", "Bob"}).refusedBy(), "T-GAME-11");
}

TEST(Wounds, T_GAME_11_TendingOrHealingStopsTheLossUntilTheNextWound) {
  for (const Move& care :
       {Move{"set-condition", "Bob", "", {{"condition", "dying"}, {"on", "no"}}}, Move{"heal", "Bob"}}) {
    Brawl brawl = fight({"Ann", "Bob; hp 3; wounds 5"});
    brawl.act(care);
    const int wounds = brawl["Bob"].wounds;
    brawl.turnOf("Ann");
    EXPECT_EQ(brawl["Bob"].wounds, wounds);
    EXPECT_TRUE(brawl["Bob"].is("unconscious"));
    brawl.act({"damage", "Bob"});
    EXPECT_TRUE(brawl["Bob"].is("dying"));
    brawl.act({"heal", "Bob", "", {{"amount", 50}}});
    EXPECT_EQ(brawl["Bob"].hp, 3);
    EXPECT_TRUE(brawl["Bob"].conditions.empty());
  }
}

TEST(Senseless, GT_33_SuchACreatureCannotActAndFailsAnOpposedRollWithoutRolling) {
  for (const std::string condition : {"stunned", "unconscious", "sleeping"}) {
    const std::string bob = "Bob; thac0 1; conditions " + condition;
    EXPECT_EQ(refusal({"disarm", bob, "Ann"}), "GT-33");
    EXPECT_TRUE(says(attempt({"grapple", "Ann", bob}, {10, 1}), "Bob cannot resist"));
    EXPECT_FALSE(attempt({"grapple", "Ann", bob}, {2}).success);
  }
  EXPECT_TRUE(attempt({"overbear", "Ann", "Bob; str 25; conditions stunned"}, {10, 10}).success);
  EXPECT_FALSE(attempt({"overbear", "Ann", "Bob; conditions stunned"}, {10, 11}).success);
}

TEST(Senseless, GT_33_ADurationDropsAtTheEndOfEachRoundAfterItsFirst) {
  Brawl brawl = fight({"Ann", "Bob"});
  brawl.act({"set-timer", "Bob", "", {{"condition", "stunned"}, {"rounds", 2}}});
  for (const int left : {2, 1}) {
    brawl.turnOf("Ann");
    EXPECT_EQ(brawl["Bob"].rounds.at("stunned"), left);
  }
  EXPECT_TRUE(has(brawl.turnOf("Ann").said("wears-off"), "Bob is no longer"));
  EXPECT_FALSE(brawl["Bob"].is("stunned"));
}

TEST(Senseless, NobodyIsSaidToWakeWhileItsWoundsKeepItOut) {
  Brawl brawl = fight({"Ann", "Bob; hp 3; wounds 3"});
  brawl.act({"set-timer", "Bob", "", {{"condition", "unconscious"}, {"rounds", 1}}});
  brawl.turnOf("Ann");
  EXPECT_EQ(brawl.turnOf("Ann").said("wears-off"), "");
}

}  // namespace
}  // namespace tussle::test::adnd
