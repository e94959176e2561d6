// The samples, and what a table writes for itself.
#include "exertion/campaign.hpp"

namespace tussle::test::exertion {
namespace {

Json entryFrom(const std::string& line) {
  return Client()("readEntry", {{"system", kSystem}, {"shelf", "maneuvers"}, {"entry", line}})["entry"];
}

/// Each as its id, with its rounds if it has any.
Ids conditionsOf(const Json& creature) {
  Ids all;
  for (const Json& condition : creature["conditions"])
    all.push_back(condition["id"].get<std::string>() +
                  (condition.contains("rounds") ? " " + condition["rounds"].dump() : ""));
  return all;
}

/// Those of a fighter who has just used a maneuver with these traits.
Ids afterUsing(const std::string& traits, const Json& target = {}) {
  Campaign campaign({maud("Trial"), "Ogre; wis save 30"}, shelved("maneuvers", {"Trial; cost 1; " + traits}));
  EXPECT_EQ(campaign.act("trial", Json::object(), target), "allowed");
  return conditionsOf(campaign.hero());
}

TEST(Samples, GE_17_AreLabelledAndCoverEveryCategoryCastingTimeDegreeAndProperty) {
  Campaign campaign({maud()});
  std::map<std::string, std::set<Json>> values;
  const Json listings = campaign.shelf("maneuvers");
  for (const Json& listing : listings) {
    const Json& entry = listing["entry"];
    EXPECT_EQ(entry["sample"], true);
    EXPECT_TRUE(entry.contains("text") && entry.contains("range")) << entry;
    EXPECT_TRUE(has(campaign.call("describe", {{"maneuver", listing["maneuver"]}})["help"].dump(), "A sample"));
    for (auto trait = entry.begin(); trait != entry.end(); ++trait) values[trait.key()].insert(*trait);
    values["casting"].insert(entry.value("casting", "action"));
    values["degree"].insert(entry.value("degree", 1));
  }
  EXPECT_EQ(listings.size(), 20U);
  std::set<Json> categories;
  for (const Json& listing : campaign.shelf("categories")) categories.insert(listing["entry"]["name"]);
  EXPECT_EQ(values["category"], categories);
  EXPECT_EQ(values["casting"], (std::set<Json>{"action", "bonus-action", "reaction", "free", "part-of-attack"}));
  EXPECT_EQ(values["degree"], (std::set<Json>{1, 2, 3, 4, 5}));
  for (const char* property : {"stance", "concentration", "variable"}) EXPECT_TRUE(values[property].contains(true));
}

TEST(Samples, CanBePutAwayButForThoseThatAreKnown) {
  Campaign campaign({maud("Eddy Step")}, shelved("maneuvers", {"Jab; cost 1"}));
  campaign.call("setRulings", {{"rulings", {{"samples", false}}}});
  Ids names;
  for (const Json& listing : campaign.shelf("maneuvers", "Maud"))
    names.push_back(listing["entry"]["name"].get<std::string>());
  EXPECT_EQ(names, (Ids{"Eddy Step", "Jab"}));
  campaign.act("learn");
  EXPECT_EQ(campaign.last["result"]["summary"],
            "Maud learns Jab, and knows 2 of the 6 that the stand-in chart allows.");
  EXPECT_EQ(campaign.act("eddy-step"), "allowed");
}

TEST(OwnManeuvers, E_GAME_4_GE_17_HaveEveryFieldAndTheirTextIsStatedForTheTable) {
  const Json library =
      shelved("maneuvers", {"Riddle; degree 2; category Mist and Shade; cost 3; casting bonus action; "
                            "save int; range 30 feet; target one foe; duration until dawn; text It frowns."});
  const Json riddle{
      {"system", kSystem}, {"maneuver", "riddle"}, {"actor", "Ann; class rogue 4; dex 16"}, {"library", library}};
  const Json result = Client()("resolve", {{"attempt", riddle}, {"seed", 1}});
  EXPECT_EQ(result["summary"], "Ann's Riddle calls for a DC 13 Intelligence save.");
  ASSERT_EQ(result["notes"].size(), 2U);
  EXPECT_EQ(result["notes"][0]["text"], "Ann spends 3 exertion on Riddle, and has 1 of 4 left.");
  EXPECT_EQ(result["notes"][1]["text"], "Riddle: It frowns. Range: 30 feet. Target: one foe. Duration: until dawn.");
  EXPECT_EQ(Campaign({"Ann"}, library).shelf("maneuvers").back()["summary"],
            "Degree 2 · Mist and Shade · 3 exertion · bonus action · Intelligence save");

  for (const auto& [actor, rule] :
       std::map<std::string, std::string>{{"rogue 3", "E-LEARN-2"}, {"monk 4", "E-CAT-2"}}) {
    Json closed = riddle;
    closed["actor"] = "Ann; class " + actor;
    EXPECT_EQ(Client()("odds", {{"attempt", closed}})["rule"], rule);
  }
}

TEST(OwnManeuvers, E_USE_8_OneCanHaveAllFourSpecialProperties) {
  Campaign campaign(
      {maud("All In", "attack bonus 30; attacks 2"), "Ogre"},
      shelved("maneuvers", {"All In; cost 1; variable; casting part of an attack; stance; concentration"}));
  EXPECT_EQ(campaign.shelf("maneuvers").back()["summary"],
            "Degree 1 · 1 or more exertion · part of an attack · stance · concentration");
  campaign.call(
      "act", {{"command", {{"maneuver", "all-in"}, {"target", "Ogre"}, {"options", {{"cost", 4}}}}}, {"dice", "ask"}});
  for (const int face : {10, 1}) campaign.call("answer", {{"answer", face}});
  EXPECT_EQ(conditionsOf(campaign.hero()), (Ids{"stance", "concentrating"}));
  EXPECT_EQ(campaign.hero()["stats"]["exertion spent"], 4);
  EXPECT_EQ(campaign.act("all-in", Json::object(), "Ogre"), "E-PART-6");
}

TEST(OwnManeuvers, E_GAME_8_ADurationIsCountedInRoundsOfSixSeconds) {
  for (const auto& [duration, rounds] : std::map<std::string, int>{{"3 rounds", 3},
                                                                   {"1 Minute", 10},
                                                                   {"up to 10 min.", 100},
                                                                   {"2 hours", 1'200},
                                                                   {"1 day", 14'400},
                                                                   {"until the start of your next turn", 1}})
    EXPECT_EQ(afterUsing("duration " + duration), Ids{"ongoing " + std::to_string(rounds)});
  for (const std::string duration : {"instantaneous", "1d4 rounds", "0 rounds", "after 2 rounds", "5"})
    EXPECT_EQ(afterUsing("duration " + duration), Ids{}) << duration;
  EXPECT_EQ(afterUsing("duration Concentration, up to 1 minute"), Ids{"concentrating 10"});
  EXPECT_EQ(afterUsing("duration Stance, 2 rounds"), Ids{"stance 2"});
}

TEST(OwnManeuvers, OnlyAStanceBeginsThoughItsTargetSaves) {
  EXPECT_EQ(afterUsing("save wis; stance", "Ogre"), Ids{"stance"});
  EXPECT_EQ(afterUsing("save wis; concentration", "Ogre"), Ids{});
}

TEST(OwnManeuvers, NeedACostThatIsNeverGuessed) {
  EXPECT_TRUE(has(failureOf([] { entryFrom("Jab; degree 1"); }), "missing-field"));
  EXPECT_TRUE(has(failureOf([] { entryFrom("Jab; cost 3; max cost 2"); }), "below the cost"));
  EXPECT_EQ(entryFrom("Jab; cost 2; max cost 2")["variable"], true);
  EXPECT_EQ(entryFrom("Jab; cost 0; degree 0")["cost"], 0);
}

TEST(OwnManeuvers, KeepWorkingUnderAwkwardNames) {
  Json maneuvers = Json::array();
  const Ids names{"Attack", "None", "Cut, Thrust (Heavy)"};
  for (const std::string& name : names) maneuvers.push_back({{"name", name}, {"cost", 1}, {"casting", "free"}});
  Campaign campaign({maud()}, {{"maneuvers", maneuvers}});
  for (const std::string& name : names) EXPECT_EQ(campaign.learn(name), "allowed");
  Campaign later({campaign.hero()["line"].get<std::string>()}, campaign.call("library"));
  EXPECT_EQ(later.hero()["cautions"], Json::array());
  for (const char* id : {"own-attack", "none", "cut-thrust-heavy"}) EXPECT_EQ(later.act(id), "allowed");
  EXPECT_EQ(later.hero()["stats"]["exertion spent"], 3);
}

TEST(Chart, GE_15_EveryCellCanBeChangedAndItIsStillCalledAStandIn) {
  Ids rows;
  for (int level = 1; level <= 20; ++level) {
    rows.push_back("Level " + std::to_string(level) + "; exertion " + std::to_string(100 + level) + "; known " +
                   std::to_string(50 + level) + "; degree " + std::to_string(6 + (level % 4)));
  }
  Campaign campaign({"Maud; class monk 1"});
  campaign.editLibrary("put", shelved("chart", rows));
  for (int level = 1; level <= 20; ++level) {
    const Json derived = campaign.hero()["derived"];
    EXPECT_EQ(derived["maxExertion"], 100 + level);
    EXPECT_EQ(derived["maneuversKnown"], 50 + level);
    EXPECT_EQ(derived["maxDegree"], 6 + (level % 4));
    campaign.act("level-up");
  }
  EXPECT_EQ(campaign.hero()["meters"][0]["source"], "stand-in chart");
  campaign.editLibrary("remove", shelved("chart", {"Level 20"}));
  EXPECT_EQ(campaign.hero()["derived"]["maxExertion"], 12);
  EXPECT_EQ(campaign.shelf("chart").back()["summary"], "12 exertion · 17 known · degree 5");
  EXPECT_TRUE(has(
      failureOf([&] { campaign.editLibrary("put", shelved("chart", {"Level 21; exertion 1; known 1; degree 1"})); }),
      "“Level 21” is not known"));
}

TEST(Categories, CanBeChangedAndAnUnknownOneIsAddedForFightersAlone) {
  Campaign campaign({"Maud; class monk 5"},
                    shelved("maneuvers", {"Jab; cost 1; category Back Alley", "Shove; cost 1"}));
  EXPECT_EQ(campaign.shelf("categories").back()["summary"], "Fighter");
  EXPECT_EQ(campaign.learn("Jab"), "E-CAT-2");
  EXPECT_EQ(campaign.learn("Shove"), "allowed");
  EXPECT_EQ(campaign.learn("Eddy Step"), "allowed");

  campaign.editLibrary("put", shelved("categories", {"back alley; classes monk", "Rapid Current; classes rogue"}));
  EXPECT_EQ(campaign.learn("Jab"), "allowed");
  EXPECT_EQ(campaign.learn("Millrace Footwork"), "E-CAT-2");
  // What was learnt stays usable, with a caution.
  EXPECT_EQ(campaign.hero()["cautions"].at(0)["rule"], "E-CAT-2");
  EXPECT_EQ(campaign.act("eddy-step"), "allowed");
}

TEST(Evenings, AKnownManeuverOutlivesItsEntry) {
  Campaign campaign({maud("Root")}, shelved("maneuvers", {"Root; cost 1; stance"}));
  campaign.act("root");
  campaign.editLibrary("remove", shelved("maneuvers", {"Root"}));
  EXPECT_EQ(campaign.hero()["cautions"].at(0)["rule"], "GE-17");
  for (const Json& offer : campaign.call("actions")) EXPECT_NE(offer["maneuver"], "root");
  EXPECT_EQ(campaign.act("drop"), "allowed");
}

TEST(Evenings, ARenameTakesAlongWhoKnowsItAndWhatNamesItInOneStep) {
  Campaign campaign({"Maud; class fighter 5; hp 40; wounds 3; maneuvers Jab, Eddy Step"},
                    shelved("maneuvers", {"Jab; cost 2; category Back Alley"}));
  const Json before = {campaign.hero(), campaign.call("library")};
  const Json renamed = {{{"shelf", "maneuvers"}, {"from", "jab"}, {"to", "Hook"}},
                        {{"shelf", "categories"}, {"from", "Back Alley"}, {"to", "Dockside"}},
                        {{"shelf", "maneuvers"}, {"from", "Long Gone"}, {"to", "Hook"}}};
  const Json edit = {{"renamed", renamed}, {"rulings", {{"shortRest", "upToHalf"}}}};
  const Json step = campaign.call("editLibrary", {{"edit", edit}});
  EXPECT_EQ(step["result"]["summary"], "Renamed in the library: jab to Hook and Back Alley to Dockside.");
  EXPECT_EQ(campaign.hero()["line"], "Maud; class fighter 5; hp 40; maneuvers Hook, Eddy Step; wounds 3");
  const Json library = campaign.call("library");
  ASSERT_EQ(library["maneuvers"].size(), 1);
  EXPECT_EQ(library["maneuvers"][0]["cost"], 2);
  EXPECT_EQ(library["maneuvers"][0]["category"], "Dockside");
  EXPECT_EQ(library["categories"].size(), 1);
  EXPECT_EQ(campaign.call("view")["rulings"]["shortRest"], "upToHalf");

  campaign.reopen();
  campaign.call("undo");
  EXPECT_EQ((Json{campaign.hero(), campaign.call("library")}), before);
  EXPECT_TRUE(campaign.call("view")["rulings"].empty());
}

TEST(Evenings, WhatLastsOfARenamedManeuverGoesOnUnderItsNewName) {
  Campaign campaign({maud("Root, Hex"), "Ogre"},
                    shelved("maneuvers", {"Root; cost 1; stance; casting free",
                                          "Hex; cost 1; concentration; condition prone; casting free"}));
  ASSERT_EQ(campaign.act("root"), "allowed");
  ASSERT_EQ(campaign.act("hex", Json::object(), "Ogre"), "allowed");
  campaign.editLibrary("renamed", {{{"shelf", "maneuvers"}, {"from", "Root"}, {"to", "Oak"}},
                                   {{"shelf", "maneuvers"}, {"from", "Hex"}, {"to", "Jinx"}}});
  const std::string conditions = campaign.hero()["conditions"].dump();
  EXPECT_TRUE(has(conditions, "Oak") && !has(conditions, "Root")) << conditions;
  const auto ogre = [&] { return conditionsOf(campaign.call("view")["creatures"][1]); };
  EXPECT_EQ(ogre(), Ids{"prone"});
  EXPECT_EQ(campaign.act("drop", {{"maneuver", "Jinx"}}), "allowed");
  EXPECT_EQ(ogre(), Ids{});
}

TEST(Evenings, OnlyKnownManeuversAreOfferedEachOnce) {
  Ids offered;
  for (const Json& offer : Campaign({maud("Hackles Up, Eddy Step, hackles up")}).call("actions")) {
    if (offer["group"] == "maneuver" && offer["relevant"] == true)
      offered.push_back(offer["maneuver"].get<std::string>());
  }
  EXPECT_EQ(offered, (Ids{"hackles-up", "eddy-step"}));
}

TEST(Evenings, AFileIsRefusedIfItsLastingManeuversBreakTheRules) {
  Campaign campaign({maud("Hub and Spoke"), "Ogre"});
  campaign.act("hub-and-spoke");
  const auto opening = [&](const auto& tamper) {
    Json file = Json::parse(campaign.call("save").template get<std::string>());
    Json flat = file["state"].flatten();
    for (auto member = flat.begin(); member != flat.end(); ++member) {
      const std::size_t start = member.key().find("/ongoing/");
      if (start == std::string::npos) continue;
      tamper(file["state"][Json::json_pointer(member.key().substr(0, start))]["ongoing"]);
      break;
    }
    return failureOf([&] { Client().start("open", {{"saved", file.dump()}}); });
  };
  EXPECT_EQ(opening([](Json& /*ongoing*/) {}), "no failure");
  EXPECT_TRUE(has(opening([](Json& ongoing) { ongoing[0]["duration"]["anchor"] = 2; }), "on another's turn"));
  for (const char* property : {"stance", "concentration"}) {
    EXPECT_TRUE(has(opening([&](Json& ongoing) { ongoing.push_back({{"name", "Second"}, {property, true}}); }),
                    "that it cannot have"));
  }
}

TEST(Evenings, EveryStepSurvivesSavingAndCanThenBeUndone) {
  Campaign campaign({"Maud; class paladin 5 / fighter 5; str 16; hp 80; con save -10"});
  std::vector<Json> states{campaign.hero()};
  const auto keep = [&](const std::string& verdict) {
    EXPECT_EQ(verdict, "allowed");
    states.push_back(campaign.hero());
    campaign.reopen();
    EXPECT_EQ(campaign.hero(), states.back());
  };
  campaign.editLibrary("put", shelved("maneuvers", {"Vigil; cost 4; concentration; duration 1 minute"}));
  keep("allowed");
  keep(campaign.learn("Vigil"));
  keep(campaign.act("vigil"));
  EXPECT_EQ(conditionsOf(campaign.hero()), Ids{"concentrating 10"});
  keep(campaign.act("damage", {{"amount", 22}}));
  EXPECT_EQ(conditionsOf(campaign.hero()), Ids{});
  keep(campaign.act("short-rest"));
  keep(campaign.act("level-up", {{"forget", "Vigil"}, {"learn", "Quench the Nerve"}}));
  EXPECT_EQ(campaign.hero()["line"],
            "Maud; class paladin 6 / fighter 5; hp 80; str 16; con save -10; maneuvers Quench the Nerve; wounds 22; "
            "exertion spent 1");
  for (states.pop_back(); !states.empty(); states.pop_back()) {
    EXPECT_EQ(campaign.call("undo"), true);
    EXPECT_EQ(campaign.hero(), states.back());
  }
}

TEST(Editors, AnAttackShowsTheStatsThatItIsRolledWith) {
  Client fight = Client().start("fight", {{"system", kSystem}, {"creatures", "Maud"}, {"seed", 7}});
  EXPECT_EQ(fight("describe", {{"maneuver", "attack"}})["actorStats"], Json::array({"attack bonus", "damage"}));
  EXPECT_EQ(fight("describe", {{"maneuver", "worry-the-wound"}})["targetStats"], Json::array({"ac"}));
}

}  // namespace
}  // namespace tussle::test::exertion
