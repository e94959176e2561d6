#include "adnd/adnd.hpp"

namespace tussle::test::adnd {
namespace {

const std::string kWhip = "Ann; weapon whip";
const Answers kCharging{{"charge", "yes"}};

/// The scores of the tripper and the defender.
std::pair<int, int> scores(const std::string& bob, const Answers& options = {}, const Answers& rulings = {}) {
  const Played played = attempt({"trip", kWhip, bob, options, rulings}, {"won", 1, 1});
  return {scoreOf(played, 0), scoreOf(played, 1)};
}

TEST(Trip, T_TRIP_1_T_TRIP_2_ItTakesAWeaponWithARopeAChainOrAShaft) {
  EXPECT_EQ(refusal({"trip", "Ann", "Bob"}), "T-TRIP-1");
  EXPECT_EQ(refusal({"trip", "Ann; weapon hook (1d4)", "Bob"}), "T-TRIP-1");
  for (const std::string part : {"rope", "chain", "shaft"})
    EXPECT_EQ(refusal({"trip", "Ann; weapon hook (1d4, " + part + ")", "Bob"}), "allowed");
}

TEST(Trip, T_TRIP_3_T_TRIP_4_AnOrdinaryHitLeadsToACheckOfTheAttackersStrength) {
  const Move trip{"trip", kWhip + "; str 14; dex 18", "Bob; ac 5"};
  EXPECT_EQ(attempt(trip, {14}).headline.id, "missed");
  EXPECT_TRUE(attempt(trip, {15, 14, 10}).success);
  EXPECT_FALSE(attempt(trip, {15, 15, 11}).success);
  // Faces 1 to 10 beat the ten failures and the lower faces; 11 to 14 beat everything.
  const Chances chart = chances(trip);
  EXPECT_NEAR(chart.outcomes.at("The attack misses"), 0.7, kExact);
  EXPECT_NEAR(chart.outcomes.at("Falls prone"), 0.3 * (145 + 80) / 400, kExact);
  EXPECT_NEAR(chart.outcomes.at("The Strength check fails"), 0.3 * 175 / 400, kExact);
}

TEST(Trip, T_TRIP_5_T_MON_2_GT_6_TheDefenderUsesTheGreaterOfStrengthAndDexterityWhichIsAMonstersSpeed) {
  EXPECT_EQ(scores("Bob; str 15; dex 14").second, 15);
  EXPECT_EQ(scores("Bob; str 15; dex 16").second, 16);
  EXPECT_EQ(scores("Bob; str 5; mv 18").second, 10);
  EXPECT_EQ(scores("Bob; hd 1").second, 12);
  EXPECT_EQ(scores("Bob; hd 3; mv 18").second, 18);
  EXPECT_EQ(scores("Bob; hd 3; mv 6").second, 13);
  EXPECT_EQ(scores("Bob; hd 3; mv 18; dex 14").second, 14);
}

TEST(Trip, T_TRIP_6_GT_28_AWinTripsOrPullsAndDealsNoDamage) {
  Brawl brawl = fight({kWhip, "Bob"});
  brawl.act({"trip", "Ann", "Bob"}, {20, 5, 4});
  EXPECT_EQ(brawl["Bob"].line, "Bob; conditions prone");
  brawl.undo();
  EXPECT_TRUE(says(brawl.act({"trip", "Ann", "Bob", {{"mode", "pull"}}}, {20, 5, 4}), "pulls Bob to its side"));
  EXPECT_EQ(brawl["Bob"].line, "Bob");
}

TEST(Trip, T_TRIP_7_T_GAME_17_GT_28_TheModifiersAreMirroredOntoTheDefenderOrGoOnTheAttacker) {
  struct Case {
    std::string bob;
    Answers options;
    int onAttacker;
  };
  const std::vector<Case> cases{{"Bob; size T", {}, 8},
                                {"Bob; size L", {}, -4},
                                {"Bob; legs 3", {}, 0},
                                {"Bob; legs 4", {}, -2},
                                {"Bob; legs 8", {}, -2},
                                {"Bob", {{"unaware", "yes"}}, 3},
                                {"Bob", {{"stationary", "yes"}}, -6}};
  for (const auto& [bob, options, onAttacker] : cases) {
    EXPECT_EQ(scores(bob, options), std::pair(10, 10 - onAttacker)) << bob;
    EXPECT_EQ(scores(bob, options, {{"tripModifiers", "attacker"}}), std::pair(10 + onAttacker, 10)) << bob;
  }
  EXPECT_EQ(scores("Bob; dex 16; legs 4").second, 18);
}

TEST(ShieldBash, T_BASH_1_T_BASH_4_GT_8_ItIsTheOffHandOfTwoWeapons) {
  for (const auto& [traits, easing] : std::map<std::string, int>{{"", 0}, {"; traits two-weapon fighting", 2}}) {
    Brawl brawl = fight({"Ann; shield small" + traits, "Bob"});
    EXPECT_EQ(brawl.act({"shield-bash", "Ann", "Bob"}, {1}).bonus(0), easing - 4);
    EXPECT_EQ(brawl.act({"attack", "Ann", "Bob"}, {1}).bonus(0), easing - 2);
    EXPECT_EQ(brawl.act({"shield-bash", "Ann", "Bob"}).refusedBy(), "GT-8");
  }
  EXPECT_EQ(refusal({"shield-bash", "Ann; shield none", "Bob"}), "T-BASH-1");
  EXPECT_EQ(diceOf(attempt({"shield-bash", "Ann", "Bob"}, {14, 1, 1})), (Sides{20, 4, 8}));
}

TEST(ShieldBash, T_BASH_2_T_BASH_3_GT_29_TheShieldGivesNoAcUntilTheNextTurnExceptWithTheStyle) {
  for (const auto& [traits, ac] : std::map<std::string, int>{{"", 5}, {"; traits weapon and shield", 4}}) {
    Brawl brawl = fight({"Bob", "Ann; ac 4; dex 18; shield small" + traits});
    brawl.next();
    brawl.act({"shield-bash", "Ann", "Bob"}, {1});
    brawl.next();
    EXPECT_EQ(brawl["Ann"].derived.at("ac"), ac);
    brawl.next();
    EXPECT_EQ(brawl["Ann"].derived.at("ac"), 4);
  }
}

TEST(ShieldBash, T_BASH_5_T_BASH_6_T_BASH_7_T_BASH_8_T_BASH_9_GT_29_EachShieldHasItsSpeedDiceAndChargeBonus) {
  struct Row {
    std::string shield;
    std::string speed;
    int damage;
    int knockdown;
    int charge;
  };
  for (const Row& row : {Row{"small", "2", 3, 6, 0}, Row{"medium", "6", 4, 8, 1}, Row{"large", "8", 6, 10, 3}}) {
    const std::string ann = "Ann; str 16; shield " + row.shield;
    const Played bash = attempt({"shield-bash", ann, "Bob"}, {14, 2, 1});
    EXPECT_EQ(diceOf(bash), (Sides{20, row.damage, row.knockdown}));
    EXPECT_TRUE(has(bash.said("shield"), "speed " + row.speed));
    EXPECT_TRUE(says(bash, "for 3 damage"));
    EXPECT_EQ(bash.bonus(2), 0);
    const Played charge = attempt({"shield-bash", ann, "Bob", kCharging}, {12, 2, 1, 1, 1});
    EXPECT_EQ(charge.bonus(0), -4 + 2);
    EXPECT_EQ(charge.bonus(1), 1);
    EXPECT_EQ(charge.bonus(2), row.charge);
    EXPECT_EQ(scoreOf(charge, 3), 16);
  }
}

TEST(ShieldBash, T_GAME_19_GT_29_TheKnockdownDieMustReachTheSizesNumberAndTheSaveFail) {
  const std::map<std::string, int> numbers{{"T", 3}, {"S", 5}, {"M", 7}, {"L", 9}, {"H", 11}, {"G", 13}};
  for (const auto& [size, number] : numbers) {
    const Move blow{"attack", "Ann; weapon ram (1d2, knockdown 20)", "Bob; size " + size};
    EXPECT_NE(opening(blow, {10, 1, number - 1}).said("no-knockdown"), "") << size;
    EXPECT_NE(opening(blow, {10, 1, number, 20}).said("knockdown-save"), "") << size;
  }
  for (const int save : {13, 14}) {
    Brawl brawl = fight({"Ann; shield medium", "Bob; hd 1"});
    brawl.act({"shield-bash", "Ann", "Bob"}, {14, 1, 7, save});
    EXPECT_EQ(brawl["Bob"].is("prone"), save == 13);
  }
}

TEST(ShieldBash, T_BASH_10_GT_29_AChargeThatHitsAlsoEarnsAStrengthCheckAndTheChargerNeverFalls) {
  const Move charge{"shield-bash", "Ann", "Bob", kCharging};
  const auto falls = [&](const Dice& dice) {
    Brawl brawl = fight({"Ann; shield small", "Bob; size S"});
    brawl.act(charge, dice);
    EXPECT_FALSE(brawl["Ann"].is("prone"));
    return brawl["Bob"].is("prone");
  };
  EXPECT_FALSE(falls({11}));
  EXPECT_TRUE(falls({12, 1, 1, 5, 4}));
  EXPECT_FALSE(falls({12, 1, 1, 4, 5}));
  EXPECT_TRUE(falls({12, 1, 6, 20, 5, 4}));
  EXPECT_TRUE(falls({12, 1, 6, 1}));
}

TEST(ShieldBash, T_GAME_18_TheChargersStrengthTakesSizeLegsAndUnawareness) {
  const auto score = [](const std::string& bob, const char* unaware) {
    return scoreOf(attempt({"shield-bash", "Ann", bob, {{"charge", "yes"}, {"unaware", unaware}}}, {12, 1, 1, 1, 1}),
                   3);
  };
  EXPECT_EQ(score("Bob; size S", "no"), 14);
  EXPECT_EQ(score("Bob; size L", "no"), 6);
  EXPECT_EQ(score("Bob; legs 4", "no"), 8);
  EXPECT_EQ(score("Bob", "yes"), 13);
}

}  // namespace
}  // namespace tussle::test::adnd
