// Several creatures in one step.
#include <cmath>

#include "kit/kit.hpp"

namespace tussle::test::kit {
namespace {

Move allAttack() { return {"attack", "Imp 1|Imp 2|Imp 3", "Ann"}; }

TEST(Group, EachMemberRollsItsOwnAttackAndTheirTurnsEndTogether) {
  for (const std::string game : kGames) {
    SCOPED_TRACE(game);
    const std::string armed = game == "niche-d20" ? "; items club (1d6)" : "";
    Brawl brawl(game, {"Imp 1" + armed, "Imp 2" + armed, "Ann; hp 30", "Imp 3" + armed, "Bob"});
    const bool isOpposed = game == "niche-d20" || game == "cursebearer";
    const Played played = brawl.act(allAttack(), isOpposed ? Dice{12, 9, 2, 3, 15, 12, 9, 1} : Dice{15, 2, 3, 15, 1});
    EXPECT_EQ(played.headline.text, "Imp 1, Imp 2 and Imp 3 attack Ann. 2 of 3 hit. Ann is at 27 of 30 HP.");
    EXPECT_EQ(brawl.active(), "Imp 1");
    brawl.reopen();
    for (const char* next : {"Ann", "Bob", "Imp 1", "Imp 2"}) {
      brawl.next();
      EXPECT_EQ(brawl.active(), next);
    }
  }
}

TEST(Group, TellsEachBlowBeforeWhatItDid) {
  Brawl brawl("adnd", {"Imp x3", "Ann; hp 4"});
  const Played played = brawl.act(allAttack(), {2, 15, 5});
  ASSERT_GT(played.notes.size(), 3U);
  EXPECT_EQ(played.notes[0].id, "missed");
  EXPECT_EQ(played.notes[1].id, "hit");
  EXPECT_EQ(played.notes.back().id, "holds-back");
}

TEST(Group, HasTheExactChanceOfAtLeastOneHit) {
  for (const char* game : kGames) {
    const Brawl brawl(game, {"Imp x3", "Ann; hp 1"});
    const double one = brawl.odds({"attack", "Imp 1", "Ann"}).success;
    EXPECT_NEAR(brawl.odds(allAttack()).success, 1 - std::pow(1 - one, 3), kExact) << game;
  }
  // GT-7: a block meets only the first of them.
  const Brawl guarded("adnd", {"Imp x3", "Ann; conditions blocking"});
  const double blocked = guarded.odds({"attack", "Imp 1", "Ann"}).success;
  EXPECT_LT(blocked, 0.55);
  EXPECT_NEAR(guarded.odds(allAttack()).success, 1 - ((1 - blocked) * 0.45 * 0.45), kExact);
}

TEST(Group, PassesOverWhoeverCannotAttackAndIsRefusedIfNoneCan) {
  Brawl brawl("adnd", {"Imp 1", "Imp 2; conditions restrained", "Imp 3", "Ann"});
  EXPECT_NEAR(brawl.odds(allAttack()).success, 1 - (0.45 * 0.45), kExact);
  EXPECT_EQ(brawl.act(allAttack(), {2, 3}).said("passed-over"),
            "Imp 2 is Restrained, and cannot attack or begin a maneuver.");
  EXPECT_EQ(brawl.odds(allAttack()).refusedBy(), "T-CORE-3");
  EXPECT_EQ(brawl.act(allAttack()).refusedBy(), "T-CORE-3");
  brawl.next();
  EXPECT_EQ(brawl.active(), "Imp 2");
  brawl.next();
  EXPECT_EQ(brawl.act(allAttack()).headline.text, "It is not Imp 1's turn.");
}

TEST(Group, StopsOnceItsTargetFallsAndTheRestKeepTheirTurns) {
  Brawl brawl("adnd", {"Imp x3", "Ann; hp 4"});
  EXPECT_EQ(brawl.act(allAttack(), {2, 15, 5}).said("holds-back"), "With Ann down, the rest hold back.");
  brawl.next();
  EXPECT_EQ(brawl.active(), "Imp 3");
  EXPECT_EQ(brawl["Imp 3"].meters.at("attacks"), 1);
}

TEST(Several, TakeDamageHealingAndAConditionOfAnyNameInOneStep) {
  for (const char* game : kGames) {
    SCOPED_TRACE(game);
    Brawl brawl = trio(game);
    brawl.act({"damage", "Bob|Cy", "", {{"amount", 7}}});
    brawl.act({"heal", "Ann|Cy", "", {{"amount", 2}}});
    brawl.act({"set-condition", "Ann|Cy", "", {{"condition", " On  fire"}, {"rounds", 3}}});
    EXPECT_EQ(std::vector({brawl["Ann"].wounds, brawl["Bob"].wounds, brawl["Cy"].wounds}), std::vector({0, 7, 5}));
    EXPECT_EQ(brawl["Cy"].rounds, (std::map<std::string, int>{{"on-fire", 3}}));
    EXPECT_EQ(brawl.act({"set-condition", "Cy", "", {{"condition", "on-fire"}, {"on", "no"}}}).headline.text,
              "Cy is no longer On fire.");
    EXPECT_FALSE(brawl["Cy"].is("on-fire"));
    brawl.undo();
    brawl.undo();
    EXPECT_FALSE(brawl["Ann"].is("on-fire"));
    EXPECT_TRUE(errorOf([&] {
                  brawl.act({"set-condition", "Cy", "", {{"condition", "?"}}});
                }).starts_with("options.condition |"));
  }
}

}  // namespace
}  // namespace tussle::test::kit
