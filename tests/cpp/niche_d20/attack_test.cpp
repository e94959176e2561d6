#include "niche_d20/niche.hpp"

namespace tussle::test::niche {
namespace {

/// "missed", "hit" or "critical-hit"
std::string blow(const std::string& attacker, const std::string& defender, const Dice& dice) {
  return duel({"attack", attacker, defender}, dice).headline.id;
}

/// The damage of a plain hit, or of a critical one, whose one die shows `face`.
int damage(const std::string& attacker, int face, const Answers& options = {}) {
  return duel({"attack", attacker, "Orc; ac 5", options}, {19, 5, face}).rolls.at(2).total;
}
int criticalDamage(const std::string& attacker, int face) {
  return duel({"attack", attacker, "Orc"}, {20, 5, face}).rolls.at(2).total;
}

}  // namespace

TEST(Attack, N_GAME_14_ItAddsBabStrengthSizeAndOtherBonuses) {
  const char* brann = "Brann; bab 8; str 18; size small; items axe (+2, 1d8, to hit 1); modifiers bless (+3, attack)";
  EXPECT_EQ(toHit(brann), 8 + 4 + 1 + 2 + 1 + 3);
  EXPECT_EQ(toHit("Brann; modifiers rage (+2, msb)", "Orc", {{"bonus", 1}}), 1);
}

TEST(Attack, N_GAME_14_AnEqualOrHigherTotalHitsTheRolledArmorCheck) {
  EXPECT_EQ(blow("Brann", "Orc; ac 3", {13, 10, 1}), "hit");
  EXPECT_EQ(blow("Brann", "Orc; ac 3", {12, 10}), "missed");
  EXPECT_EQ(duel({"attack", "Brann", "Orc", {{"armorBonus", 2}}}, fumble()).bonus(1), 2);
}

TEST(Attack, N_GAME_14_AStatedAcIsTheFullBonusAndAnUnstatedOneIsAddedUp) {
  const std::string orc =
      "Orc; agi 14; size small; natural armor 3; items mail (+1, light armor, armor 4), targe (buckler, armor 1)";
  EXPECT_EQ(armorCheck(orc), 2 + 1 + 3 + 5 + 1);
  EXPECT_EQ(armorCheck(orc + "; ac 20"), 20);
  EXPECT_EQ(armorCheck("Orc; ac 20; modifiers ward (+2, ac)"), 22);
  EXPECT_EQ(armorCheck("Orc; items axe (+2, 1d8), targe (buckler, armor 1, fastened)"), 0);
}

TEST(Attack, N_GAME_15_NaturalsDecideAsForAManeuver) {
  EXPECT_EQ(blow("Brann", "Orc; ac 15", {20, 10, 1}), "hit");
  EXPECT_EQ(blow("Brann", "Orc; ac 15", {5, 1, 1}), "hit");
  EXPECT_EQ(blow("Brann; bab 15", "Orc", {10, 20}), "missed");
  EXPECT_EQ(blow("Brann; bab 15", "Orc", {1, 5}), "missed");
  EXPECT_EQ(blow("Brann", "Orc; ac 1", {20, 20}), "missed");
  EXPECT_EQ(blow("Brann", "Orc", {1, 1, 1}), "hit");
}

TEST(Attack, N_GAME_15_FourDegreesShortAlwaysMisses) {
  EXPECT_EQ(blow("Brann", "Orc; ac 29", {20, 10, 1}), "hit");
  EXPECT_EQ(blow("Brann", "Orc; ac 30", {20, 10}), "missed");
  EXPECT_EQ(blow("Brann", "Orc; ac 29", {10, 1}), "missed");
}

TEST(Attack, N_GAME_16_ADieInTheThreatRangeIsCriticalIfTheTotalReaches) {
  EXPECT_EQ(blow("Brann", "Orc; ac 10", {20, 10, 1}), "critical-hit");
  EXPECT_EQ(blow("Brann", "Orc; ac 11", {20, 10, 1}), "hit");
  EXPECT_EQ(blow("Brann; items axe (1d8)", "Orc", {19, 10, 1}), "hit");
  EXPECT_EQ(blow("Brann; items sword (1d8, threat 19)", "Orc", {19, 10, 1}), "critical-hit");
  EXPECT_EQ(blow("Brann; items sword (1d8, threat 19)", "Orc", {18, 10, 1}), "hit");
}

TEST(Attack, N_GAME_16_WinningByFourDegreesIsCritical) {
  EXPECT_EQ(blow("Brann; bab 19", "Orc", {10, 10, 1}), "hit");
  EXPECT_EQ(blow("Brann; bab 20", "Orc", {10, 10, 1}), "critical-hit");
}

TEST(Attack, N_GAME_16_AgainstANaturalTwentyItTakesBoth) {
  EXPECT_EQ(blow("Brann; bab 19", "Orc", {20, 20, 1}), "hit");
  EXPECT_EQ(blow("Brann; bab 20", "Orc", {20, 20, 1}), "critical-hit");
  EXPECT_EQ(blow("Brann; bab 30; items sword (1d8, threat 19)", "Orc", {19, 20}), "missed");
}

TEST(Attack, N_GAME_17_ACriticalMultipliesDiceAndEnhancementAlone) {
  EXPECT_EQ(criticalDamage("Brann; str 16; items axe (+1, 1d8); modifiers rage (+4, damage)", 5),
            (2 * (5 + 1)) + 3 + 4);
  EXPECT_EQ(criticalDamage("Brann; items axe (+1, 1d8+2, multiplier 3)", 5), 3 * (5 + 2 + 1));
  EXPECT_EQ(criticalDamage("Brann", 3), 2 * 3);
  const Move flaming{"attack", "Brann; items axe (1d8); modifiers fire (1d6, damage)", "Orc"};
  EXPECT_EQ(duel(flaming, {20, 5, 5, 3}).rolls.at(2).total, (2 * 5) + 3);
}

TEST(Damage, N_GAME_18_ItIsDiceStrengthAndOtherBonuses) {
  EXPECT_EQ(damage("Brann; str 16; items axe (+1, 1d8); modifiers rage (+2, damage), smite (+4, attack-damage)", 5),
            5 + 3 + 1 + 2 + 4);
  EXPECT_EQ(damage("Mira; str 8; agi 18; feats weapon finesse; items dagger (1d4, light)", 4), 4 - 1);
}

TEST(Damage, N_GAME_18_AStrengthBonusCountsHalfAgainInTwoHandsUnlessTheWeaponIsLight) {
  EXPECT_EQ(damage("Brann; str 16; items axe (1d8, two-handed)", 5), 5 + 4);
  EXPECT_EQ(damage("Brann; str 18; items axe (1d8, two hands)", 5), 5 + 6);
  EXPECT_EQ(damage("Brann; str 18; items dagger (1d8, light, two hands)", 5), 5 + 4);
  EXPECT_EQ(damage("Brann; str 6; items axe (1d8, two-handed)", 5), 5 - 2);
  EXPECT_EQ(damage("Brann; str 18; conditions grappled; items axe (1d8, two hands)", 5), 5 + 4);
}

TEST(Damage, N_GAME_18_LessThanOneBecomesOneNonlethal) {
  EXPECT_TRUE(says(duel({"attack", "Brann; str 6; items axe (1d8)", "Orc"}, {19, 5, 2}), "for 1 nonlethal damage"));
  EXPECT_TRUE(says(duel({"attack", "Brann; str 6; items axe (1d8)", "Orc"}, {19, 5, 3}), "for 1 damage"));
}

TEST(Damage, N_GAME_18_DrComesOffDownToNothing) {
  Brawl brawl = fight({"Brann; items axe (1d8)", "Orc; dr 5"});
  EXPECT_TRUE(says(brawl.act({"attack", "Brann", "Orc"}, {19, 5, 3}), "for no damage"));
  EXPECT_EQ(brawl.act({"attack", "Brann", "Orc"}, {19, 5, 7}).said("damage-reduced"), "Orc's DR stops 5 of it.");
  EXPECT_EQ(brawl["Orc"].wounds, 2);
}

TEST(Damage, N_GAME_19_AnUnarmedStrikeDealsNonlethalDiceBySize) {
  for (const auto& [stats, sides] : std::map<std::string, int>{{"size tiny", 3},
                                                               {"size small", 3},
                                                               {"size medium", 4},
                                                               {"size large", 6},
                                                               {"size huge", 6},
                                                               {"unarmed 1d10", 10}}) {
    const Played played = duel({"attack", "Brann; " + stats, "Orc"}, {15, 5, 2});
    EXPECT_EQ(played.asked.back().sides, sides) << stats;
    EXPECT_TRUE(says(played, "for 2 nonlethal damage"));
  }
  EXPECT_EQ(toHit("Brann"), 0);
}

TEST(Damage, N_GAME_19_AMeleeWeaponDealsNonlethalAtMinusFourUnlessMadeForIt) {
  const Played axe = duel({"attack", "Brann; items axe (1d8)", "Orc", {{"nonlethal", "yes"}}}, {15, 5, 2});
  EXPECT_EQ(axe.bonus(0), -4);
  EXPECT_TRUE(says(axe, "for 2 nonlethal damage"));
  const Played sap = duel({"attack", "Brann; items sap (1d6, nonlethal)", "Orc"}, {15, 5, 2});
  EXPECT_EQ(sap.bonus(0), 0);
  EXPECT_TRUE(says(sap, "for 2 nonlethal damage"));
  EXPECT_FALSE(duel({"attack", "Mira; items bow (1d8, ranged)", "Orc"}, fumble()).choice("nonlethal"));
}

TEST(Damage, AWeaponWithNoDiceIsSaidToRollAD6) {
  const Played played = duel({"attack", "Brann; items club (one-handed)", "Orc"}, {15, 5, 2});
  EXPECT_EQ(played.asked.back().sides, 6);
  EXPECT_NE(played.said("damage-assumed"), "");
}

TEST(Damage, N_GAME_46_PowerStanceTradesOneToHitForTwoOrThreeDamage) {
  const std::string brann = "Brann; bab 4; feats power stance; items axe (1d8";
  const Answers twice{{"powerStance", 2}};
  EXPECT_EQ(toHit(brann + ")", "Orc", twice), 4 - 2);
  EXPECT_EQ(toHit(brann + ")", "Orc", {{"powerStance", 1}}), 4 - 1);
  EXPECT_EQ(damage(brann + ")", 5, twice), 5 + 4);
  EXPECT_EQ(damage(brann + ", two-handed)", 5, twice), 5 + 6);
  EXPECT_EQ(damage("Brann; items axe (1d8)", 5, twice), 5);
}

TEST(Damage, N_GAME_46_PowerStanceIsTakenOnceAndAgainForEachFourOfBab) {
  const auto refusal = [](const char* brann, int times) {
    return chances({"sunder", brann, "Orc", {{"powerStance", times}}}).refusedBy();
  };
  EXPECT_EQ(refusal("Brann; bab 3; feats power stance", 1), "allowed");
  EXPECT_EQ(refusal("Brann; bab 3; feats power stance", 2), "N-GAME-46");
  EXPECT_EQ(refusal("Brann; bab 4; feats power stance", 2), "allowed");
  EXPECT_EQ(refusal("Brann; bab 4; feats power stance", 3), "N-GAME-46");
}

TEST(Broken, N_GAME_36_AWeaponLosesTwoToHitAndDamageAndItsCriticalRange) {
  const char* brann = "Brann; items sword (1d8, broken, threat 18, multiplier 4)";
  EXPECT_EQ(toHit(brann), -2);
  EXPECT_EQ(damage(brann, 5), 5 - 2);
  EXPECT_EQ(criticalDamage(brann, 5), (2 * 5) - 2);
}

TEST(Broken, N_GAME_36_ArmorOrAShieldGivesHalfItsBonus) {
  EXPECT_EQ(armorCheck("Orc; items mail (light armor, armor 5, broken)"), 2);
  EXPECT_EQ(armorCheck("Orc; ac 10; items shield (+1, heavy shield, armor 3, broken)"), 10 - 2);
}

TEST(AddedManeuver, N_AUTO_8_N_AUTO_9_N_AUTO_10_TheAttackCanBeCriticalAndTheManeuverRollsApart) {
  Brawl brawl = fight({"Brann; items axe (1d8)", "Orc"});
  const Played played = brawl.act({"attack", "Brann", "Orc", {{"addedManeuver", "trip"}}}, {20, 5, 4, 9, 10});
  EXPECT_TRUE(says(played, "critical hit on Orc for 8 damage"));
  EXPECT_EQ(played.said("failed"), "Brann fails to trip Orc (9 against 10).");
  EXPECT_FALSE(brawl["Orc"].is("prone"));
}

TEST(AddedManeuver, N_AUTO_9_ACriticalDoesNotMultiplyAnAddedSunder) {
  const Move attack{
      "attack", "Brann; items axe (1d8)", "Orc; items vase (hardness 0, hp 20)", {{"addedManeuver", "sunder"}}};
  EXPECT_TRUE(mentions(duel(attack, {20, 5, 4, 10, 10, 3}).said("item-damaged"), "17 of 20 HP"));
}

TEST(AddedManeuver, N_AUTO_10_EachManeuverCanFollowAHitAtNoFurtherCost) {
  const std::map<std::string, std::string> effects{{"dirty-trick", "tricked"},
                                                   {"disarm", "disarmed"},
                                                   {"grapple", "grappled"},
                                                   {"reposition", "repositioned"},
                                                   {"trip", "tripped"}};
  for (const auto& [maneuver, effect] : effects) {
    Brawl brawl = fight({"Brann", "Orc"});
    EXPECT_NE(brawl.act({"attack", "Brann", "Orc", {{"addedManeuver", maneuver}}}, {15, 5, 1, 10, 10}).said(effect),
              "");
    EXPECT_EQ(points(brawl, "Brann"), 2);
  }
}

TEST(AddedManeuver, NoneFollowsAMissOrAKill) {
  const Move attack{"attack", "Brann; items axe (1d20)", "Orc; hp 1", {{"addedManeuver", "trip"}}};
  EXPECT_EQ(duel(attack, fumble()).rolls.size(), 2U);
  EXPECT_EQ(duel(attack, {15, 5, 20}).rolls.size(), 3U);
}

TEST(AddedManeuver, AnImpossibleOneIsRefusedBeforeAnyDie) {
  EXPECT_EQ(duel({"attack", "Brann", "Eel; legs 0", {{"addedManeuver", "trip"}}}).refusedBy(), "N-TRIP-7");
  EXPECT_EQ(holding({"Brann", "Orc"}).act({"attack", "Brann", "Orc", {{"addedManeuver", "grapple"}}}).refusedBy(),
            "N-MULT-3");
}

TEST(Damage, TheLargestStatsStayWithinWhatCanBeSaved) {
  Brawl brawl = fight({"Titan; bab 100000; str 100000; items maul (+100000, 1d100*1000, two-handed, multiplier 10)",
                       "Orc; ac -100000; physical -100000; items claw (natural)"},
                      {{"degreeStep", 1}});
  EXPECT_TRUE(brawl.act({"attack", "Titan", "Orc"}, {20, 2, 100}).success);
  EXPECT_TRUE(brawl.act({"sunder", "Titan", "Orc"}, {20, 2, 100}).success);
  for (const Move& move : {Move{"dirty-trick", "Titan", "Orc"},
                           Move{"reposition", "Titan", "Orc", {{"mode", "shove"}, {"feetClear", 0}}}}) {
    setPoints(brawl, "Titan", 5);
    EXPECT_TRUE(brawl.act(move, {20, 2}).success);
  }
  EXPECT_EQ(brawl["Orc"].wounds, 100000);
}

TEST(Damage, DiceTooLargeToMultiplyAreRefused) {
  EXPECT_THROW(creature("Titan; items maul (1d1000*101)"), Failure);
  EXPECT_THROW(creature("Titan; items maul (1d1*900000000-900000000)"), Failure);
}

}  // namespace tussle::test::niche
