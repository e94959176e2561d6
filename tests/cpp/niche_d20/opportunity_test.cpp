#include "niche_d20/niche.hpp"

namespace tussle::test::niche {

TEST(Opportunity, N_ACT_6_EveryManeuverProvokesFromTheDefenderAlone) {
  for (const char* maneuver : {"dirty-trick", "disarm", "grapple", "reposition", "sunder", "trip", "overrun"}) {
    SCOPED_TRACE(maneuver);
    const Played played = fight({"Brann", "Orc", "Wolf"}).act({maneuver, "Brann", "Orc"}, fumble());
    ASSERT_TRUE(played.choice("opportunity"));
    EXPECT_EQ(played.choice("opportunity")->who, "Orc");
    EXPECT_FALSE(played.choice("bystander"));
  }
}

TEST(Opportunity, N_ACT_6_ALoneAttemptReportsItWithoutRolling) {
  EXPECT_EQ(attempt({"trip", "Brann", "Orc"}, fumble()).said("provokes"),
            "This gives Orc an attack of opportunity on Brann.");
}

TEST(Opportunity, N_ACT_7_AFeatOrAFeatureRemovesIt) {
  EXPECT_FALSE(duel({"trip", "Brann; feats maneuver training", "Orc"}, fumble()).choice("opportunity"));
  EXPECT_FALSE(duel({"trip", "Brann; features no provoking", "Orc"}, fumble()).choice("opportunity"));
}

TEST(Opportunity, N_GAME_20_ItIsOptionalAndDecliningCostsNothing) {
  Brawl brawl = fight({"Brann", "Orc"});
  const Played played = brawl.act({"trip", "Brann", "Orc"}, fumble());
  EXPECT_EQ(played.optionsOf("opportunity"), (Ids{"decline", "attack", "trip", "disarm", "sunder"}));
  EXPECT_EQ(defaultOf(played, "opportunity"), "decline");
  EXPECT_EQ(reactions(brawl, "Orc"), 1);
}

TEST(Opportunity, N_GAME_20_GN_13_ItComesFirstAtFullBonusAndItsDamageDoesNotHinderTheManeuver) {
  Brawl brawl = fight({"Brann; hp 30", "Orc; bab 6; focus 14; items axe (1d8)"});
  const Played played = brawl.act({"trip", "Brann", "Orc"}, {10, 10, 7, 10, 10}, {{"opportunity", {"attack"}}});
  EXPECT_EQ(played.said("opportunity-taken"), "Attack of opportunity: Orc hits Brann for 7 damage (16 against 10).");
  EXPECT_EQ(played.headline.text, "Brann trips Orc, who falls Prone (10 against 10).");
  EXPECT_EQ(brawl["Brann"].wounds, 7);
  EXPECT_EQ(reactions(brawl, "Orc"), 3 - 1);
}

TEST(Opportunity, N_GAME_20_ItIsAtFullBonusAfterATurnsAttacksToo) {
  Brawl brawl = fight({"Orc; bab 6", "Brann"});
  brawl.act({"attack", "Orc", "Brann"}, fumble());
  EXPECT_EQ(brawl.act({"opportunity-attack", "Orc", "Brann"}, fumble()).bonus(0), 6);
  EXPECT_EQ(points(brawl, "Orc"), 2);
  EXPECT_EQ(brawl.act({"opportunity-attack", "Orc", "Brann"}).refusedBy(), "N-GAME-11");
}

TEST(Opportunity, N_GAME_20_ItIsAMeleeAttack) {
  const char* archer = "Mira; items bow (1d8, ranged)";
  EXPECT_EQ(duel({"opportunity-attack", archer, "Orc", {{"weapon", "bow"}}}).refusedBy(), "N-GAME-20");
  EXPECT_EQ(duel({"attack", archer, "Orc", {{"weapon", "bow"}, {"madeAs", "opportunity"}}}).refusedBy(), "N-GAME-20");
  EXPECT_EQ(defaultOf(duel({"opportunity-attack", archer, "Orc"}, fumble()), "weapon"), "unarmed");
}

TEST(Opportunity, N_GAME_20_EachFoeGetsOneForAnEventAndAlliesNone) {
  Brawl brawl = fight({"Brann; conditions prone; side party", "Mira; side party", "Orc; focus 18", "Wolf; focus 18",
                       "Rat; conditions flat-footed"});
  const Played played = brawl.act({"stand-up", "Brann"}, {1, 20, 1, 20}, {{"bystander", {"Orc", "Wolf"}}});
  EXPECT_EQ(played.optionsOf("bystander"), (Ids{"decline", "Orc", "Wolf"}));
  EXPECT_EQ(reactions(brawl, "Orc"), 5 - 1);
  EXPECT_EQ(reactions(brawl, "Wolf"), 5 - 1);
}

TEST(Opportunity, N_GAME_20_AManeuverStopsIfItsMakerIsStruckDown) {
  Brawl brawl = fight({"Brann; hp 5", "Orc; items axe (1d8)"});
  const Played played = brawl.act({"grapple", "Brann", "Orc"}, {10, 10, 6}, {{"opportunity", {"attack"}}});
  EXPECT_FALSE(played.success);
  EXPECT_EQ(played.headline.text, "The attack of opportunity stops it: Brann is Unconscious, and cannot act.");
  EXPECT_EQ(brawl.relations(), Set{});
}

TEST(Opportunity, N_GAME_20_SoDoesAnyOtherActionThatProvokes) {
  for (const Move& move : {Move{"stand-up", "Brann"}, Move{"pick-up", "Brann"},
                           Move{"other-action", "Brann", "", {{"provokes", "yes"}}}}) {
    Brawl brawl = fight({"Brann; hp 5; conditions prone; items axe (1d8, dropped)", "Orc; items axe (1d8)"});
    EXPECT_EQ(brawl.act(move, {10, 10, 6}, {{"bystander", {"Orc"}}}).headline.id, "stopped") << move.maneuver;
    EXPECT_TRUE(brawl["Brann"].is("prone"));
    EXPECT_TRUE(mentions(brawl["Brann"].line, "dropped"));
  }
}

TEST(Opportunity, N_GAME_20_AnOverriddenBarDoesNotStopItButANewOneDoes) {
  const Move trip{"trip", "Brann; hp 5; conditions nauseated", "Orc; items axe (1d8)", {}, {}, true};
  EXPECT_TRUE(duel(trip, {10, 10, 1, 10, 10}, {{"opportunity", {"attack"}}}).success);
  EXPECT_EQ(duel(trip, {10, 10, 6}, {{"opportunity", {"attack"}}}).headline.id, "stopped");
}

TEST(Opportunity, N_GAME_20_AManeuverStopsIfItsWeaponIsLost) {
  const Move trip{"trip", "Brann; items hook (1d6, trip)", "Orc; feats maneuver training; items axe (1d20)"};
  const char* lost = "Brann has lost the hook, and cannot go on.";
  EXPECT_EQ(duel(trip, {10, 10}, {{"opportunity", {"disarm"}}}).headline.text, lost);
  EXPECT_EQ(duel(trip, {10, 10}, {{"opportunity", {"disarm"}}, {"keep", {"yes"}}}).headline.text, lost);
  EXPECT_EQ(duel(trip, {10, 10, 17}, {{"opportunity", {"sunder"}}}).headline.text, lost);
}

TEST(Opportunity, N_GAME_20_AnAttackerWhoIsTrippedGoesOn) {
  Brawl brawl = fight({"Brann", "Orc; features no provoking"});
  EXPECT_TRUE(brawl.act({"trip", "Brann", "Orc"}, {10, 10, 10, 10}, {{"opportunity", {"trip"}}}).success);
  EXPECT_TRUE(brawl["Brann"].is("prone"));
  EXPECT_TRUE(brawl["Orc"].is("prone"));
}

TEST(Opportunity, AnAttackerWhoCannotBeTrippedIsNotOfferedUpToIt) {
  EXPECT_EQ(duel({"grapple", "Eel; legs 0", "Orc"}, fumble()).optionsOf("opportunity"),
            (Ids{"decline", "attack", "disarm", "sunder"}));
}

TEST(Opportunity, GN_13_ItIsOfferedOnlyToADefenderWithAReactionToUse) {
  EXPECT_FALSE(duel({"trip", "Brann", "Orc; conditions flat-footed"}, fumble()).choice("opportunity"));
  EXPECT_TRUE(duel({"trip", "Brann", "Orc; conditions grappled"}, fumble()).choice("opportunity"));
  Brawl brawl = fight({"Brann", "Orc"});
  brawl.act({"other-reaction", "Orc"});
  EXPECT_FALSE(brawl.act({"trip", "Brann", "Orc"}, fumble()).choice("opportunity"));
}

TEST(Opportunity, GN_13_AManeuverMadeAsOneProvokesInTurn) {
  Brawl brawl = fight({"Brann", "Orc"});
  const Played played =
      brawl.act({"grapple", "Brann", "Orc"}, {1, 20, 1, 20, 10, 10}, {{"opportunity", {"trip", "attack"}}});
  EXPECT_EQ(played.rolls.at(0).who, "Brann");
  EXPECT_EQ(played.rolls.at(0).label, "Attack");
  EXPECT_EQ(played.rolls.at(2).label, "Trip");
  EXPECT_EQ(reactions(brawl, "Brann"), 0);
  EXPECT_TRUE(played.success);
}

TEST(Opportunity, AManeuverStopsIfItsDefenderDiesInTheExchange) {
  const Played played =
      duel({"grapple", "Brann; items axe (1d20)", "Orc; hp 1"}, {10, 10, 20}, {{"opportunity", {"trip", "attack"}}});
  EXPECT_EQ(played.headline.text, "Orc is dead before Brann can go on.");
}

TEST(Opportunity, AManeuverStopsIfTheItemThatItIsAimedAtIsLostInTheExchange) {
  for (const char* maneuver : {"disarm", "sunder"}) {
    const Played played =
        duel({maneuver, "Brann", "Orc; items axe (1d8)"}, {10, 10, 1, 20}, {{"opportunity", {"trip", "disarm"}}});
    EXPECT_EQ(played.headline.text, "Orc's axe is no longer there.");
  }
}

TEST(Opportunity, DamageToAnItemInTheExchangeAddsToTheSundersOwn) {
  const Played played = duel({"sunder", "Brann; items axe (1d8)", "Orc; items vase (hardness 0, hp 20)"},
                             {10, 10, 3, 1, 20, 10, 10, 4}, {{"opportunity", {"trip", "sunder"}}});
  EXPECT_TRUE(says(played, "13 of 20 HP"));
}

TEST(Opportunity, GN_12_GrappleChecksProvokeOnlyWithTheSwitchAndAnEscapeNever) {
  const Answers ruling{{"grappleChecksProvoke", "true"}};
  for (const std::string maneuver : {"maintain", "take-control", "escape"}) {
    EXPECT_EQ(attempt({maneuver, "Brann", "Orc"}, fumble()).said("provokes"), "") << maneuver;
    EXPECT_EQ(attempt({maneuver, "Brann", "Orc", {}, ruling}, fumble()).said("provokes"),
              maneuver == "escape" ? "" : "This gives Orc an attack of opportunity on Brann.");
    EXPECT_EQ(attempt({maneuver, "Brann; feats maneuver training", "Orc", {}, ruling}, fumble()).said("provokes"), "");
  }
}

TEST(Opportunity, GN_12_AControllerStruckDownOnItsCheckLetsGo) {
  Brawl brawl = holding({"Brann; hp 5", "Orc; items axe (1d8)"}, {{"grappleChecksProvoke", "true"}});
  EXPECT_EQ(brawl.act({"maintain", "Brann", "Orc"}, {15, 5, 6}, {{"opportunity", {"attack"}}}).headline.id, "stopped");
  EXPECT_EQ(brawl.relations(), Set{});
}

TEST(Opportunity, GN_12_AControllerDisarmedOnItsCheckGoesOnUnarmed) {
  Brawl brawl = holding({"Brann; agi 18; items net (grapple, ability agi)", "Orc; features no provoking"},
                        {{"grappleChecksProvoke", "true"}});
  EXPECT_EQ(brawl.act({"maintain", "Brann", "Orc"}, {15, 5, 1, 20}, {{"opportunity", {"disarm"}}}).bonus(2), 5);
}

TEST(Opportunity, GN_12_NoCheckIsMadeOnAGrappleThatTheExchangeHasEnded) {
  Brawl brawl = holding({"Brann; items axe (1d20)", "Orc; hp 1"}, {{"grappleChecksProvoke", "true"}});
  EXPECT_EQ(brawl.act({"maintain", "Brann", "Orc"}, {15, 5, 20}, {{"opportunity", {"trip", "attack"}}}).headline.text,
            "The grapple is over before Brann can roll.");
}

}  // namespace tussle::test::niche
