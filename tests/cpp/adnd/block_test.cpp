#include "adnd/adnd.hpp"

namespace tussle::test::adnd {
namespace {

Move offHand(Move move) {
  move.options["offHand"] = "yes";
  return move;
}

TEST(Block, T_BLOCK_1_ItTakesAWeaponAndUsesUpAnAttackOnEachSide) {
  EXPECT_EQ(refusal({"block", "Ann; weapon none", "Bob"}), "T-BLOCK-1");
  EXPECT_EQ(opening({"block", "Ann; weapon none", "Bob"}).refusedBy(), "T-BLOCK-1");
  Brawl brawl = fight({"Bob; attacks 2", "Ann"});
  EXPECT_TRUE(brawl.act({"parry", "Ann", "Bob"}, {18, 12}).success);
  EXPECT_EQ(brawl["Ann"].wounds, 0);
  EXPECT_EQ(brawl["Bob"].meters.at("attacks"), 1);
  EXPECT_EQ(brawl.act({"parry", "Ann", "Bob"}).refusedBy(), "T-CORE-3");
  EXPECT_EQ(brawl.act({"ready-block", "Ann"}).refusedBy(), "T-CORE-3");
}

TEST(Block, T_BLOCK_4_T_BLOCK_5_TheBlockerMustHitAcFour) {
  EXPECT_EQ(attempt({"block", "Ann", "Bob"}, {16, 10}).headline.text,
            "Ann blocks Bob's attack (Ann reaches AC 4; Bob reaches AC 10).");
  EXPECT_FALSE(attempt({"block", "Ann", "Bob"}, {15, 10, 1}).success);
}

TEST(Block, T_BLOCK_6_GT_3_TheBlockerMustAlsoBeatTheFoesRoll) {
  EXPECT_TRUE(attempt({"block", "Ann", "Bob"}, {18, 17}).success);
  EXPECT_FALSE(attempt({"block", "Ann", "Bob"}, {17, 17, 1}).success);
  EXPECT_FALSE(attempt({"block", "Ann", "Bob"}, {16, 17, 1}).success);
  EXPECT_NEAR(chances({"block", "Ann", "Bob"}).success, (15 + 16 + 17 + 18 + 19) / 400.0, kExact);
}

TEST(Block, GT_7_UnlessTheBlockerWinsTheSameRollHitsOrMissesItsAc) {
  const Move block{"block", "Ann; ac 5", "Bob"};
  EXPECT_TRUE(says(attempt(block, {2, 15, 6}), "Bob hits Ann for 6 damage"));
  EXPECT_TRUE(says(attempt(block, {2, 14}), "but Bob misses"));
  EXPECT_TRUE(says(attempt(block, {2, 20, 6, 6}), "for 12 damage"));
}

TEST(Block, T_BLOCK_2_T_BLOCK_3_DeclaredAheadItWorksWhoeverGoesFirst) {
  for (const Ids& order : {Ids{"Ann", "Bob"}, Ids{"Bob", "Ann"}}) {
    Brawl brawl = fight(order);
    EXPECT_EQ(brawl.act({"ready-block", "Ann"}).refusedBy(), "allowed");
    if (brawl.active() == "Ann") brawl.next();
    EXPECT_EQ(brawl.act({"attack", "Bob", "Ann"}, {15, 16}).headline.id, "blocked");
    EXPECT_EQ(brawl["Ann"].meters.at("attacks"), 0);
  }
}

TEST(Block, GT_7_AReadyBlockMeetsOneMeleeAttackAndNoMissile) {
  Brawl brawl = fight({"Bob; attacks 4", "Ann; attacks 2"});
  brawl.act({"ready-block", "Ann"});
  EXPECT_TRUE(brawl.act({"attack", "Bob", "Ann", {{"missile", "yes"}}}, {15, 1}).success);
  EXPECT_TRUE(brawl.act({"attack", "Bob", "Ann"}, {15, 1}, {{"blocks", {"no"}}}).success);
  EXPECT_TRUE(brawl.act({"attack", "Bob", "Ann"}, {17, 16, 1}).success);
  EXPECT_FALSE(brawl.act({"attack", "Bob", "Ann"}, {15, 1}).choice("blocks"));
}

TEST(Block, AnAttackThatMissesAFailedBlockIsNotCalledBlocked) {
  Brawl brawl = fight({"Bob", "Ann"});
  brawl.act({"ready-block", "Ann"});
  EXPECT_EQ(brawl.act({"attack", "Bob", "Ann"}, {9, 15}).headline.id, "missed");
}

TEST(Block, T_BLOCK_7_GT_7_AnUnusedBlockCanBeSpentOtherwiseUntilTheRoundEnds) {
  Brawl brawl = fight({"Ann", "Bob"});
  brawl.act({"block", "Ann", "Bob"});
  brawl.next();
  EXPECT_TRUE(brawl.act({"attack", "Ann", "Bob"}, {10, 1}).success);
  EXPECT_FALSE(brawl["Ann"].is("blocking"));
  brawl.undo();
  brawl.turnOf("Bob");
  EXPECT_FALSE(brawl["Ann"].is("blocking"));
  EXPECT_TRUE(says(brawl.act({"attack", "Ann", "Bob"}), "not Ann's turn"));
}

TEST(Block, T_BLOCK_8_T_BLOCK_9_T_BLOCK_11_AnOffHandDaggerGivesOneMoreParryAtTheTwoWeaponPenalties) {
  for (const auto& [dagger, bonus] : std::map<std::string, int>{{"parrying dagger", -3}, {"dagger", -4}}) {
    Brawl brawl = fight({"Ann; off hand " + dagger, "Bob; attacks 2"});
    brawl.act(offHand({"ready-block", "Ann"}));
    EXPECT_EQ(brawl.act({"attack", "Ann", "Bob"}, {1}).bonus(0), -2);
    brawl.next();
    const Played blocked = brawl.act({"attack", "Bob", "Ann"}, {10, 20});
    EXPECT_EQ(blocked.headline.id, "blocked");
    EXPECT_EQ(blocked.bonus(1), bonus);
    EXPECT_EQ(brawl.act(offHand({"parry", "Ann", "Bob"})).refusedBy(), "GT-8");
  }
  EXPECT_EQ(fight({"Ann"}).act(offHand({"ready-block", "Ann"})).refusedBy(), "T-BLOCK-8");
}

TEST(Block, T_BLOCK_12_T_GAME_21_SomeWeaponsHaveABonusToParryDisarmOrTrap) {
  const std::map<std::string, std::vector<int>> bonuses{{"main-gauche", {1, 1, 0}},
                                                        {"sai", {0, 1, 1}},
                                                        {"dagger", {0, 0, 0}},
                                                        {"dagger (parry 2, disarm 3, trap 4)", {2, 3, 4}}};
  for (const auto& [weapon, expected] : bonuses) {
    auto bonus = expected.begin();
    for (const char* maneuver : {"block", "disarm", "trap"})
      EXPECT_EQ(attempt({maneuver, "Ann; weapon " + weapon, "Bob"}, {1, 1}).bonus(0), *bonus++) << weapon << maneuver;
  }
}

TEST(OffHand, T_CORE_4_AWarriorMakesAManeuverWithItAndKeepsItsAttack) {
  Brawl brawl = fight({"Ann; class fighter 1", "Bob"});
  brawl.act(offHand({"grab", "Ann", "Bob"}), {1, 1});
  EXPECT_EQ(brawl["Ann"].meters.at("attacks"), 1);
  EXPECT_EQ(refusal(offHand({"grab", "Ann; class thief 9", "Bob"})), "T-CORE-4");
  EXPECT_EQ(refusal(offHand({"grab", "Ann; class thief 9 / fighter 1", "Bob"})), "allowed");
}

TEST(OffHand, T_CORE_5_T_CORE_6_AShieldOrATwoHandedWeaponBarsIt) {
  EXPECT_EQ(refusal(offHand({"grapple", "Ann; shield small", "Bob"})), "T-CORE-5");
  EXPECT_EQ(refusal(offHand({"grapple", "Ann; shield none", "Bob"})), "allowed");
  EXPECT_EQ(refusal(offHand({"grapple", "Ann; weapon quarterstaff", "Bob"})), "T-CORE-6");
}

TEST(OffHand, T_CORE_7_T_CORE_8_GT_8_ThePenaltiesAreTwoAndFourUnlessEasedOrStated) {
  const std::map<std::string, std::pair<int, int>> penalties{{"", {-2, -4}},
                                                             {"; traits two-weapon fighting", {0, -2}},
                                                             {"; main hand penalty -1; off hand penalty -3", {-1, -3}}};
  for (const auto& [stats, expected] : penalties) {
    Brawl brawl = fight({"Ann" + stats, "Bob"});
    EXPECT_EQ(brawl.act(offHand({"grab", "Ann", "Bob"}), {1, 1}).bonus(0), expected.second);
    EXPECT_EQ(brawl.act({"attack", "Ann", "Bob"}, {1}).bonus(0), expected.first);
    brawl.turnOf("Ann");
    EXPECT_EQ(brawl.act({"attack", "Ann", "Bob"}, {1}).bonus(0), 0);
  }
}

TEST(OffHand, GT_8_ItIsDeclaredBeforeTheRoundsFirstAttackAndActsOnce) {
  Brawl brawl = fight({"Ann; off hand dagger", "Bob"});
  brawl.act({"attack", "Ann", "Bob"}, {1});
  EXPECT_EQ(brawl.act(offHand({"disarm", "Ann", "Bob"})).refusedBy(), "GT-8");
  for (int round = 2; round <= 3; ++round) {
    brawl.turnOf("Ann");
    EXPECT_TRUE(says(brawl.act({"both-hands", "Ann"}), "at −2 and −4"));
    brawl.act({"attack", "Ann", "Bob"}, {1});
    EXPECT_EQ(brawl.act({"disarm", "Ann", "Bob"}, {1, 1}).bonus(0), -4);
    EXPECT_EQ(brawl.act(offHand({"ready-block", "Ann"})).refusedBy(), "T-BLOCK-8");
  }
}

}  // namespace
}  // namespace tussle::test::adnd
