// Maneuvers of the table's own that are like a built-in one, and the results that those of every game can carry.
#include "kit/kit.hpp"
#include "support/client.hpp"

namespace tussle::test::kit {
namespace {

struct Model {
  std::string id;
  std::string actor;
  std::string target;
};

/// Each that is a maneuver, with the creatures of its card.
std::vector<Model> modelsOf(const char* game) {
  const Json system = Client()("systems", {{"system", game}});
  const Json& likes = system["shelves"][0]["fields"][1]["options"];
  std::vector<Model> models;
  for (const Json& maneuver : system["maneuvers"]) {
    if (!anyOf(likes, [&](const Json& like) { return like["id"] == maneuver["id"]; })) continue;
    models.push_back({maneuver["id"].get<std::string>(), maneuver["example"]["actor"][0].get<std::string>(),
                      maneuver["example"]["target"][0].get<std::string>()});
  }
  EXPECT_EQ(models.size() + 1, likes.size()) << "all but the attack";
  return models;
}

TEST(Like, HasItsModelsChanceAndItsOwnResultInsteadOfThat) {
  for (const char* game : {"niche-d20", "adnd"}) {
    for (const auto& [id, actor, target] : modelsOf(game)) {
      SCOPED_TRACE(id);
      const Shelves library = maneuvers({"Mine; like " + id + "; condition Marked", "Same; like " + id});
      const Chances model = odds(game, {id, actor, target});
      const Chances mine = odds(game, {"mine", actor, target}, library);
      ASSERT_GT(model.success, 0);
      EXPECT_NEAR(mine.success, model.success, kExact);
      EXPECT_EQ(odds(game, {"same", actor, target}, library).outcomes, model.outcomes);
      if (id == "sweep" || id == "overrun") continue;
      EXPECT_NEAR(mine.outcomes.at("Works"), model.success, kExact);
    }
  }
}

TEST(Like, AddsItsBonusToTheFirstRollOnly) {
  const Shelves library = maneuvers({"Shield Rush; like overbear; bonus 2; condition prone; damage 1d4"});
  Brawl brawl("adnd", {"Ann", "Bob; hp 9"}, {}, library);
  // Bob's attack of opportunity misses, and a 7 reaches AC 10 with +1 for one attacker and the bonus.
  const Played rushed = brawl.act({"shield-rush", "Ann", "Bob"}, {2, 7, 10, 15, 3});
  EXPECT_EQ(std::vector({rushed.bonus(0), rushed.bonus(1), rushed.rolls.at(2).under.value()}), std::vector({0, 3, 10}));
  EXPECT_EQ(rushed.headline.text,
            "Ann's Shield Rush works on Bob (Ann rolls 10, within 10; Bob rolls 15, over 10). "
            "Bob takes 3 damage, and is at 6 of 9 HP. Bob is Prone.");
  EXPECT_EQ(brawl["Bob"].conditions, std::set<std::string>{"prone"});
  EXPECT_TRUE(brawl.relations().empty());
  EXPECT_EQ(brawl["Ann"].meters.at("attacks"), 0);
}

TEST(Like, LeavesTheModelsResultOutAndAnAttackOfOpportunityAlone) {
  Brawl brawl("niche-d20", {"Ann", "Bob; feats maneuver training"}, {},
              maneuvers({"Kick; like trip; bonus 3; condition sickened; rounds 2"}));
  const Played kicked = brawl.act({"kick", "Ann", "Bob"}, {15, 5, 15, 5}, {{"opportunity", {"trip"}}});
  EXPECT_EQ(kicked.bonus(0), 1);
  EXPECT_TRUE(brawl["Ann"].is("prone"));
  EXPECT_EQ(kicked.bonus(2), 3);
  EXPECT_EQ(brawl["Bob"].conditions, std::set<std::string>{"sickened"});
  EXPECT_EQ(brawl["Ann"].meters.at("action-points"), 2);
}

TEST(Like, ASweepRollsItsDamageOnceForAllThatItHits) {
  Brawl brawl("adnd", {"Ogre; size L", "Imp x3; size S"}, {}, maneuvers({"Tail; like sweep; bonus 4; damage 1d6"}));
  brawl.act({"tail", "Ogre", "Imp 1|Imp 2|Imp 3"}, {10, 9, 10, 5});
  EXPECT_EQ(std::vector({brawl["Imp 1"].wounds, brawl["Imp 2"].wounds, brawl["Imp 3"].wounds}), std::vector({5, 0, 5}));
}

TEST(Like, AnAttackIsAModelTooAndOneIsNeeded) {
  Brawl brawl = trio("adnd", maneuvers({"Smite; like attack; bonus -2; damage 3d6"}));
  EXPECT_NEAR(brawl.odds({"smite", "Ann", "Bob"}).success, 0.45, kExact);
  brawl.act({"smite", "Ann", "Bob"}, {12, 1, 2, 3});
  EXPECT_EQ(brawl["Bob"].wounds, 6);
  EXPECT_TRUE(errorOf([] { trio("adnd", maneuvers({"Smite; bonus 2"})); }).starts_with("library.maneuvers.0.like |"));
}

TEST(OwnResults, OfACursebearerManeuverGoWithItsEffectOrStandAlone) {
  const std::string pair = "; prowess strength; defense vigor; damage 1d4; condition Winded; rounds 1";
  Brawl brawl = trio("cursebearer", maneuvers({"Gut Punch" + pair, "Low Blow; effect daze" + pair}));
  brawl.act({"gut-punch", "Ann", "Bob|Cy"}, {15, 5, 5, 15, 3});
  EXPECT_EQ(brawl["Bob"].conditions, std::set<std::string>{"winded"});
  EXPECT_EQ(std::pair(brawl["Bob"].wounds, brawl["Cy"].wounds), std::pair(3, 0));
  brawl.act({"low-blow", "Ann", "Cy"}, {15, 5, 2});
  EXPECT_EQ(brawl["Cy"].conditions, (std::set<std::string>{"dazed", "winded"}));
}

Brawl drill(const std::string& fields) {
  return {"exertion",
          {"Ann; class fighter 5; maneuvers Feat", "Bob; hp 30", "Cy; hp 30"},
          {},
          maneuvers({"Feat; cost 1; " + fields})};
}

TEST(OwnResults, GE_17_OfAnExertionManeuverFollowItsSaveOrItsHit) {
  Brawl burst = drill("save dex; damage 1d6; half; condition prone");
  burst.act({"feat", "Ann", "Bob|Cy"}, {2, 19, 5});
  EXPECT_EQ(std::pair(burst["Bob"].wounds, burst["Cy"].wounds), std::pair(5, 2));
  EXPECT_EQ(std::pair(burst["Bob"].is("prone"), burst["Cy"].is("prone")), std::pair(true, false));

  Brawl rider = drill("casting part of an attack; damage 1d4");
  rider.act({"feat", "Ann", "Bob"}, {15, 6, 3});
  EXPECT_EQ(rider["Bob"].wounds, 9);
}

TEST(OwnResults, E_CONC_6_AConditionLastsItsManeuversDurationAndEndsWithTheConcentration) {
  Brawl brawl = drill("save wis; condition frightened; concentration; duration 1 minute");
  brawl.act({"feat", "Ann", "Bob"}, {2});
  EXPECT_EQ(brawl["Bob"].rounds.at("frightened"), 10);
  brawl.reopen();
  EXPECT_EQ(brawl.act({"damage", "Ann", "", {{"amount", 4}}}, {2}).said("wears-off"), "Bob is no longer frightened.");
  EXPECT_FALSE(brawl["Bob"].is("frightened"));
}

/// Bob gets the condition twice, in the order given: from Ann's Dread, which lasts 10 rounds while she concentrates,
/// and from her Boo of 1 round or her Doom of 20.
Brawl twiceOver(const std::string& condition, const std::vector<std::string>& used) {
  const std::string gives = "; condition " + condition;
  Brawl brawl("exertion", {"Ann; hp 30; class fighter 5; maneuvers Dread", "Bob", "Cy"}, {},
              {{"maneuvers", {"Dread; cost 1; grants -1; concentration; duration 1 minute" + gives}},
               {"effects", {"Boo; free; grants -2; rounds 1" + gives, "Doom; free; rounds 20" + gives}}});
  for (const std::string& one : used) brawl.act({one, "Ann", "Bob"});
  brawl.reopen();
  return brawl;
}

Played breakConcentration(Brawl& brawl) { return brawl.act({"damage", "Ann", "", {{"amount", 4}}}, {2}); }

TEST(OwnResults, E_CONC_1_AShorterConditionDoesNotCutShortOneThatIsKeptUp) {
  for (const std::string condition : {"frightened", "hexed"}) {
    for (Brawl brawl : {twiceOver(condition, {"dread", "boo"}), twiceOver(condition, {"boo", "dread"})}) {
      EXPECT_EQ(brawl["Bob"].rounds.at(condition), 10);
      EXPECT_EQ(brawl.turnOf("Ann").said("wears-off"), "");
      EXPECT_TRUE(brawl["Bob"].is(condition));
      EXPECT_EQ(breakConcentration(brawl).said("wears-off"), "Bob is no longer " + condition + ".");
    }
  }
}

TEST(OwnResults, E_CONC_6_TheEndOfConcentrationLeavesTheSameConditionFromElsewhere) {
  for (const std::string condition : {"frightened", "hexed"}) {
    for (const auto& [other, rounds] : {std::pair("boo", 1), std::pair("doom", 20)}) {
      for (Brawl brawl : {twiceOver(condition, {"dread", other}), twiceOver(condition, {other, "dread"})}) {
        EXPECT_EQ(breakConcentration(brawl).said("wears-off"), "");
        EXPECT_EQ(brawl["Bob"].rounds, (std::map<std::string, int>{{condition, rounds}}));
      }
    }
  }
}

TEST(OwnResults, AConditionFromTwoSourcesGrantsOnceAndIsTakenOffAsOne) {
  Brawl brawl = twiceOver("hexed", {"dread", "boo"});
  const auto granted = [&] {
    brawl.turnOf("Bob");
    return brawl.act({"attack", "Bob", "Cy"}, {1}).bonus(0) - 2;
  };
  EXPECT_EQ(granted(), -2);
  EXPECT_EQ(granted(), -1);
  brawl.act({"doom", "Ann", "Bob"});
  brawl.act({"set-condition", "Bob", "", {{"condition", "hexed"}, {"on", "no"}}});
  EXPECT_TRUE(brawl["Bob"].conditions.empty());
}

}  // namespace
}  // namespace tussle::test::kit
