// The page's sample Maneuvers and common effects: what each rolls, and how it bites.
#include "cursebearer/cursebearer.hpp"
#include "games/cursebearer/maneuvers/samples.hpp"

namespace tussle::test::cursebearer {
namespace {

/// "Strength against Reflex or Vigor", from what a Maneuver rolls and lets each side pick.
std::string pairOf(const char* maneuver) {
  const Played played = attempt({maneuver, "Ann", "Bob"}, {5, 9});
  const auto side = [&](const char* option, std::size_t roll) {
    std::string words;
    for (const Question::Option& stat : played.choice(option).value_or(Question{}).options)
      words += (words.empty() ? "" : " or ") + stat.label;
    return words.empty() ? played.rolls.at(roll).label : words;
  };
  return side("prowess", 0) + " against " + side("defense", 1);
}

TEST(Pairs, EachSamplesCaptionNamesItsPair) {
  const auto either = [](const auto& side) {
    std::string words;
    for (const auto attribute : side) words.append(words.empty() ? "" : " or ").append(termOf(attribute).label);
    return words;
  };
  for (const auto& sample : tussle::cursebearer::kSamples)
    EXPECT_EQ(sample.pair.caption, either(sample.pair.prowesses) + " against " + either(sample.pair.defenses));
}

TEST(Pairs, P_BLIND_1_P_DAZE_1_P_DISA_1_P_FIND_1_EachRollsThePagesPair) {
  EXPECT_EQ(pairOf("blind"), "Awareness against Reflex");
  EXPECT_EQ(pairOf("daze"), "Strength against Reflex or Vigor");
  EXPECT_EQ(pairOf("disarm"), "Strength or Awareness against Reflex or Vigor");
  EXPECT_EQ(pairOf("find-the-gap"), "Awareness against Will");
}

TEST(Pairs, P_SHOVE_1_P_SURP_1_P_LURE_1_GP_8_SoDoTheRest) {
  EXPECT_EQ(pairOf("shove"), "Strength against Reflex or Vigor");
  EXPECT_EQ(pairOf("surprise"), "Intellect against Reflex");
  EXPECT_EQ(pairOf("lure"), "Presence against Will");
  EXPECT_EQ(pairOf("grapple"), "Strength against Reflex or Vigor");
  EXPECT_EQ(pairOf("defy"), "Presence against Will");
  EXPECT_EQ(pairOf("arm-lock"), "Strength against Reflex or Vigor");
}

TEST(Pairs, GP_2_EachSidePicksAndByDefaultTakesItsBetterOrElseTheFirst) {
  EXPECT_EQ(labelsOf(attempt({"disarm", "Ann", "Bob"}, {5, 9})), (Ids{"Strength", "Reflex"}));
  Move disarm{"disarm", "Ann; strength 1; awareness 2", "Bob; reflex 1; vigor 3"};
  EXPECT_EQ(totalsOf(attempt(disarm, {5, 9})), (Totals{7, 12}));
  disarm.options = {{"prowess", "strength"}, {"defense", "reflex"}};
  const Played picked = attempt(disarm, {5, 9});
  EXPECT_EQ(totalsOf(picked), (Totals{6, 10}));
  EXPECT_EQ(picked.choice("prowess")->who, "Ann");
  EXPECT_EQ(picked.choice("defense")->who, "Bob");
  EXPECT_THROW(chances({"daze", "Ann", "Bob", {{"defense", "will"}}}), Failure);
}

TEST(Blind, P_BLIND_2_GiftsThatRelyOnSightAreBarred) {
  Brawl brawl = fight();
  win(brawl, {"blind", "Ann", "Bob"});
  EXPECT_EQ(refusal(brawl, {"gift", "Ann", ""}), "allowed");
  brawl.next();
  EXPECT_EQ(refusal(brawl, {"gift", "Bob", ""}), "P-BLIND-2");
  EXPECT_EQ(refusal(brawl, {"gift", "Bob", "", {{"sight", "no"}}}), "allowed");
}

TEST(Blind, P_BLIND_3_GP_17_ProwessAndReflexInAClashNeedSightAndTheRestDoNot) {
  Brawl brawl = fight();
  win(brawl, {"blind", "Ann", "Bob"});
  const Played groping = rehearse(brawl, {"lure", "Bob", "Ann"}, {15, 4, 9});
  EXPECT_EQ(totalsOf(groping), (Totals{4, 9}));
  EXPECT_EQ(groping.said("disadvantage"), "Bob has Disadvantage on Presence: it is Blinded.");
  EXPECT_EQ(totalsOf(rehearse(brawl, {"daze", "Cy", "Bob"}, {9, 15, 4})), (Totals{9, 4}));
  EXPECT_EQ(totalsOf(rehearse(brawl, {"daze", "Cy", "Bob", {{"defense", "vigor"}}}, {9, 15})), (Totals{9, 15}));
  EXPECT_EQ(totalsOf(rehearse(brawl, {"lure", "Cy", "Bob"}, {9, 15})), (Totals{9, 15}));
  EXPECT_EQ(totalsOf(rehearse(brawl, {"test", "Bob", ""}, {15})), Totals{15});
  give(brawl, "Ann", "Bob", "grapple");
  EXPECT_EQ(totalsOf(rehearse(brawl, {"break", "Bob", "Ann"}, {15, 9})), (Totals{15, 9}));
}

TEST(Blind, GP_17_TheTableMaySayOtherwiseForAnyTest) {
  Brawl brawl = fight({"Ann", "Bob; conditions blinded"});
  EXPECT_EQ(totalsOf(rehearse(brawl, {"lure", "Bob", "Ann", {{"sight", "no"}}}, {15, 9})), (Totals{15, 9}));
  EXPECT_EQ(totalsOf(rehearse(brawl, {"test", "Bob", "", {{"sight", "yes"}}}, {15, 4})), Totals{4});
  EXPECT_EQ(totalsOf(rehearse(brawl, {"lure", "Ann", "Bob", {{"targetSight", "yes"}}}, {9, 15, 4})), (Totals{9, 4}));
}

TEST(Daze, P_DAZE_2_ResponsesAreBarredButNotActions) {
  Brawl brawl = fight();
  EXPECT_EQ(refusal(brawl, {"respond", "Bob", ""}), "allowed");
  win(brawl, {"daze", "Ann", "Bob"});
  EXPECT_EQ(refusal(brawl, {"respond", "Bob", ""}), "P-DAZE-2");
  EXPECT_EQ(refusal(brawl, {"gift", "Bob", ""}), "P-DAZE-2");
  brawl.next();
  EXPECT_EQ(refusal(brawl, {"attack", "Bob", "Ann"}), "allowed");
}

TEST(Disarm, P_DISA_2_GP_12_OneObjectOfTheActorsChoosingIsDropped) {
  Brawl brawl = fight({"Ann", "Bob; holding sword (1d8), axe (1d10), torch"});
  const Played played = win(brawl, {"disarm", "Ann", "Bob", {{"object", "axe"}}});
  EXPECT_TRUE(has(played.headline.text, "Ann makes Bob drop its axe"));
  EXPECT_EQ(played.choice("object")->who, "Ann");
  EXPECT_EQ(refusal(brawl, {"disarm", "Ann", "Bob", {{"object", "axe"}}}), "P-DISA-2");
  EXPECT_TRUE(has(rehearse(brawl, {"disarm", "Ann", "Bob"}, {"won"}).headline.text, "drop its sword"));
  brawl.next();
  EXPECT_EQ(refusal(brawl, {"attack", "Bob", "Ann", {{"weapon", "axe"}}}), "P-DISA-2");
  EXPECT_EQ(refusal(brawl, {"attack", "Bob", "Ann", {{"weapon", "sword"}}}), "allowed");
}

TEST(Disarm, P_DISA_2_OfTwoDaggersOnlyOneIsDropped) {
  Brawl brawl = fight({"Ann", "Bob; holding dagger (1d4), Dagger (1d6), dagger 2 (1d8)"});
  win(brawl, {"disarm", "Ann", "Bob"});
  EXPECT_EQ(sidesOf(rehearse(brawl, {"attack", "Bob", "Ann"}, {9, 5, 1})), (Totals{20, 20, 6}));
  win(brawl, {"disarm", "Ann", "Bob"});
  EXPECT_EQ(sidesOf(rehearse(brawl, {"attack", "Bob", "Ann"}, {9, 5, 1})), (Totals{20, 20, 8}));
}

TEST(Disarm, P_DISA_2_WhatHasBeenDroppedCannotBeDroppedAgain) {
  Brawl brawl = fight({"Ann", "Bob; holding axe (1d8)"});
  win(brawl, {"disarm", "Ann", "Bob"});
  EXPECT_EQ(refusal(brawl, {"disarm", "Ann", "Bob"}), "P-DISA-2");
}

TEST(Disarm, P_DISA_2_ACreatureWithClawsAloneHasNothingToDrop) {
  EXPECT_EQ(refusal({"disarm", "Ann", "Wolf; unarmed 1d8"}), "P-DISA-2");
  EXPECT_TRUE(
      attempt({.maneuver = "disarm", .actor = "Ann", .target = "Wolf; unarmed 1d8", .override = true}, {9, 5}).success);
  EXPECT_EQ(refusal({"disarm", "Ann", "Bob"}), "allowed");
}

TEST(Disarm, GP_7_RecoveringPicksTheObjectUp) {
  Brawl brawl = fight({"Ann", "Bob; holding sword (1d8)"});
  win(brawl, {"disarm", "Ann", "Bob"});
  brawl.next();
  EXPECT_EQ(sidesOf(rehearse(brawl, {"attack", "Bob", "Ann"}, {9, 5, 1})), (Totals{20, 20, 4}));
  EXPECT_EQ(brawl.act({"recover", "Bob", ""}).headline.text, "Bob spends an Action and picks up its sword.");
  EXPECT_EQ(sidesOf(brawl.act({"attack", "Bob", "Ann"}, {9, 5, 1})), (Totals{20, 20, 8}));
}

TEST(FindTheGap, P_FIND_2_GP_12_ExactlyTheResistanceThatTheActorPicksIsBypassed) {
  const auto damageAfter = [](const Answers& gap, const char* kind) {
    Brawl brawl = fight({"Ann", "Bob; armor 2; mental 3"});
    win(brawl, {"find-the-gap", "Ann", "Bob", gap});
    brawl.act({"use-opportunity", "Ann", "Bob", {{"attack", kind}}}, {9, 5, 6});
    return brawl["Bob"].wounds;
  };
  EXPECT_EQ(damageAfter({{"resistance", "armor"}}, "weapon"), 6);
  EXPECT_EQ(damageAfter({{"resistance", "armor"}}, "mind"), 3);
  EXPECT_EQ(damageAfter({{"resistance", "mental"}}, "weapon"), 4);
  EXPECT_EQ(damageAfter({{"resistance", "mental"}}, "mind"), 6);
  // By default it is Armor, though the other is higher.
  EXPECT_EQ(damageAfter({}, "weapon"), 6);
}

TEST(FindTheGap, GP_12_AnOpportunityServesOneActionAndAHindranceEveryOne) {
  for (const auto& [type, damage] : std::map<std::string, int>{{"opportunity", 6 + 4 + 4}, {"hindrance", 6 + 6 + 6}}) {
    Brawl brawl = fight({"Ann", "Cy", "Bob; armor 2"});
    win(brawl, {"find-the-gap", "Ann", "Bob", {{"type", type}}});
    brawl.act({"attack", "Ann", "Bob"}, {9, 5, 6});
    brawl.next();
    brawl.act({"attack", "Cy", "Bob"}, {9, 5, 6});
    brawl.act({"attack", "Cy", "Bob"}, {9, 5, 6});
    EXPECT_EQ(brawl["Bob"].wounds, damage) << type;
  }
}

TEST(Shove, P_SHOVE_2_GP_10_TheTargetMayBeNoLargerUnlessTheSwitchAllowsOneRank) {
  EXPECT_EQ(refusal({"shove", "Ann", "Bob; size tiny"}), "allowed");
  EXPECT_EQ(refusal({"shove", "Ann", "Bob"}), "allowed");
  EXPECT_EQ(refusal({"shove", "Ann", "Bob; size large"}), "P-SHOVE-2");
  EXPECT_EQ(refusal({"shove", "Ann; size large", "Bob; size large"}), "allowed");
  EXPECT_EQ(refusal({"shove", "Ann", "Bob; size large", {}, {{"shoveSizeTolerance", 1}}}), "allowed");
  EXPECT_EQ(refusal({"shove", "Ann", "Bob; size huge", {}, {{"shoveSizeTolerance", 1}}}), "P-SHOVE-2");
}

TEST(Shove, P_SHOVE_3_GP_10_TheActorPicksTheResultAndTheTableTheDistance) {
  const auto told = [](const Answers& options) {
    return attempt({"shove", "Ann", "Bob", options}, {9, 5}).headline.text;
  };
  EXPECT_EQ(told({}), "Ann floors Bob (9 against 5).");
  EXPECT_EQ(told({{"result", "back"}}), "Ann drives Bob back to Reach range (9 against 5).");
  EXPECT_EQ(told({{"result", "over"}, {"distance", "near"}}),
            "Ann sends Bob over an obstacle, to Near range (9 against 5).");
}

TEST(Shove, P_SHOVE_4_GP_10_OnlyFlooringStopsMovement) {
  for (const std::string result : {"floored", "back", "over"}) {
    Brawl brawl = fight();
    win(brawl, {"shove", "Ann", "Bob", {{"result", result}}});
    brawl.next();
    EXPECT_EQ(refusal(brawl, {"move", "Bob", ""}), result == "floored" ? "P-SHOVE-4" : "allowed");
    EXPECT_EQ(brawl["Bob"].conditions, result == "floored" ? Names{"floored"} : Names{});
  }
}

TEST(Shove, P_SHOVE_5_P_GAME_18_AFallDealsItsBandsDiceAndReflexHalvesThem) {
  struct Height {
    const char* band;
    int dice;
    int difficulty;
  };
  for (const Height height :
       {Height{"reach", 1, 10}, {"close", 2, 15}, {"near", 4, 20}, {"far", 8, 25}, {"distant", 16, 30}}) {
    for (const bool passes : {true, false}) {
      Brawl brawl = fight({"Ann", "Bob; reflex " + std::to_string(height.difficulty - 10)});
      Dice dice{"won", passes ? 10 : 9};
      dice.insert(dice.end(), static_cast<std::size_t>(height.dice), Answer(6));
      const Played played = brawl.act({"shove", "Ann", "Bob", {{"result", "over"}}}, dice, {{"fall", {height.band}}});
      EXPECT_EQ(sidesOf(played).back(), 6);
      EXPECT_EQ(brawl["Bob"].wounds, height.dice * (passes ? 3 : 6)) << height.band;
    }
  }
}

TEST(Shove, P_GAME_7_HalfOfAnOddFallRoundsUp) {
  EXPECT_EQ(attempt({"shove", "Ann", "Bob", {{"fall", "reach"}}}, {9, 5, 12, 5}).said("fall"),
            "Bob falls from Reach height, and its Reflex halves the damage to 3 (12 against Difficulty 10).");
}

TEST(Shove, GP_10_NobodyFallsByDefaultOrFromAnOpportunity) {
  EXPECT_EQ(attempt({"shove", "Ann", "Bob"}, {9, 5}).choice("fall")->fallback.asText(), "none");
  EXPECT_EQ(attempt({"shove", "Ann", "Bob", {{"type", "opportunity"}, {"fall", "far"}}}, {9, 5}).said("fall"), "");
}

TEST(Surprise, P_SURP_2_GP_12_AsAHindranceEveryActionAimedAtTheTargetIsASurpriseAction) {
  Brawl brawl = fight();
  win(brawl, {"surprise", "Ann", "Bob", {{"type", "hindrance"}}});
  for (const char* actor : {"Ann", "Cy"}) {
    const Played played = rehearse(brawl, {"lure", actor, "Bob"}, {4, 15, 9});
    EXPECT_EQ(totalsOf(played), (Totals{15, 9}));
    EXPECT_TRUE(has(played.said("advantage"), "this is a Surprise Action"));
  }
  EXPECT_EQ(totalsOf(rehearse(brawl, {"lure", "Ann", "Cy"}, {4, 9})), (Totals{4, 9}));
  EXPECT_EQ(totalsOf(rehearse(brawl, {"lure", "Bob", "Ann"}, {4, 9})), (Totals{4, 9}));
  EXPECT_EQ(totalsOf(rehearse(brawl, {"test", "Ann", "Bob"}, {4, 15})), Totals{15});
  EXPECT_EQ(totalsOf(rehearse(brawl, {"test", "Ann", "Bob", {{"free", "yes"}}}, {4})), Totals{4});
}

TEST(Lure, P_LURE_2_GP_1_TheTargetDoesWhatTheActorPicksAndNothingStays) {
  Brawl brawl = fight();
  EXPECT_EQ(brawl.act({"lure", "Ann", "Bob"}, {9, 5}).headline.text,
            "Ann lures Bob to step into a hidden trap (9 against 5).");
  EXPECT_TRUE(has(win(brawl, {"lure", "Ann", "Bob", {{"lure", "terrain"}}}).headline.text, "strike the terrain"));
  EXPECT_EQ(brawl["Bob"].conditions, Names{});
}

TEST(Lure, P_LURE_3_GP_12_AnObviousDangerRefusesIt) {
  EXPECT_EQ(refusal({"lure", "Ann", "Bob", {{"obvious", "yes"}}}), "P-LURE-3");
  const Played played = attempt({"lure", "Ann", "Bob"}, {9, 5});
  EXPECT_EQ(played.choice("obvious")->fallback.asText(), "no");
  EXPECT_TRUE(has(played.said("lured"), "Bob heeds only obvious dangers"));
}

TEST(Effects, P_EFF_1_GP_17_AdvantageIsTheActorsOnProwessTestsAgainstThatTarget) {
  Brawl brawl = fight();
  give(brawl, "Ann", "Bob", "advantage", {{"type", "hindrance"}});
  EXPECT_EQ(totalsOf(rehearse(brawl, {"lure", "Ann", "Bob"}, {4, 15, 9})), (Totals{15, 9}));
  EXPECT_EQ(totalsOf(rehearse(brawl, {"lure", "Ann", "Cy"}, {4, 9})), (Totals{4, 9}));
  EXPECT_EQ(totalsOf(rehearse(brawl, {"lure", "Cy", "Bob"}, {4, 9})), (Totals{4, 9}));
  EXPECT_EQ(totalsOf(rehearse(brawl, {"lure", "Bob", "Ann"}, {4, 9})), (Totals{4, 9}));
}

TEST(Effects, P_EFF_2_GP_11_DisadvantageIsOnEveryTestOfTheNamedStat) {
  Brawl brawl = fight();
  give(brawl, "Ann", "Bob", "disadvantage", {{"on", "will"}});
  for (int time = 0; time < 2; ++time)
    EXPECT_EQ(totalsOf(brawl.act({"lure", "Ann", "Bob"}, {9, 15, 4})), (Totals{9, 4}));
  EXPECT_EQ(totalsOf(rehearse(brawl, {"test", "Bob", "", {{"stat", "will"}}}, {15, 4})), Totals{4});
  EXPECT_EQ(totalsOf(rehearse(brawl, {"blind", "Ann", "Bob"}, {9, 15})), (Totals{9, 15}));
  EXPECT_EQ(totalsOf(rehearse(brawl, {"lure", "Bob", "Ann"}, {15, 9})), (Totals{15, 9}));
}

TEST(Effects, P_EFF_2_GP_11_OrOnEveryTestOfTheNamedAction) {
  const std::map<std::string, Move> actions{{"attacks", {"attack", "Bob", "Ann"}},
                                            {"maneuvers", {"daze", "Bob", "Ann"}},
                                            {"breaking", {"break", "Bob", "Ann"}},
                                            {"moving", {"move", "Bob", ""}}};
  for (const auto& hampered : actions) {
    Brawl brawl = grappling();
    give(brawl, "Cy", "Bob", "disadvantage", {{"on", hampered.first}});
    for (const auto& [name, move] : actions)
      EXPECT_EQ(totalsOf(rehearse(brawl, move, name == hampered.first ? Dice{15, 4, 9} : Dice{4, 9})), (Totals{4, 9}));
  }
}

TEST(Effects, P_EFF_3_MovementAttacksOrGiftsCanBeBarred) {
  const std::map<std::string, Move> barred{{"immobile", {"move", "Ann", ""}},
                                           {"attack-barred", {"attack", "Ann", "Bob"}},
                                           {"gifts-barred", {"gift", "Ann", ""}}};
  for (const auto& effect : barred) {
    Brawl brawl = fight();
    give(brawl, "Bob", "Ann", effect.first.c_str(), {{"limb", "attacks"}});
    for (const auto& [name, move] : barred)
      EXPECT_EQ(refusal(brawl, move), name == effect.first ? "P-EFF-3" : "allowed") << effect.first << " " << name;
    EXPECT_EQ(refusal(brawl, {"gift", "Ann", "", {{"barred", "no"}}}), "allowed");
  }
}

}  // namespace
}  // namespace tussle::test::cursebearer
