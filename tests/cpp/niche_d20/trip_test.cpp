#include "niche_d20/niche.hpp"

namespace tussle::test::niche {

TEST(Trip, N_TRIP_5_SuccessLeavesTheDefenderProne) {
  Brawl brawl = fight({"Brann", "Orc"});
  EXPECT_TRUE(brawl.act({"trip", "Brann", "Orc"}, {12, 11}).success);
  EXPECT_TRUE(brawl["Orc"].is("prone"));
}

TEST(Trip, N_TRIP_7_ALeglessCreatureIsImmune) {
  EXPECT_EQ(attempt({"trip", "Brann", "Eel; legs 0"}).refusedBy(), "N-TRIP-7");
  EXPECT_EQ(chances({"trip", "Brann", "Eel; legs 0"}).success, 0);
}

TEST(Trip, N_TRIP_9_EachLegBeyondTheSecondAddsTwo) {
  EXPECT_EQ(attempt({"trip", "Brann", "Wolf; legs 4"}, {10, 10}).bonus(1), 4);
  EXPECT_EQ(attempt({"trip", "Brann", "Stool; legs 3"}, {10, 10}).bonus(1), 2);
}

}  // namespace tussle::test::niche
