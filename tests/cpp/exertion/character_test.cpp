// What class levels give, and how they are written.
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <array>

#include "base/text.hpp"
#include "exertion/campaign.hpp"

namespace tussle::test::exertion {
namespace {

using Row = std::array<int, 21>;
// By maneuver level, from 0.
constexpr Row kExertion{0, 4, 4, 4, 4, 6, 6, 6, 6, 8, 8, 8, 8, 10, 10, 10, 10, 12, 12, 12, 12};
constexpr Row kKnown{0, 3, 4, 4, 5, 6, 7, 7, 8, 9, 10, 10, 11, 12, 13, 13, 14, 15, 16, 16, 17};
constexpr Row kDegree{0, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 5};

/// Maneuver level, exertion, maneuvers known and highest degree.
using Figures = std::array<int, 4>;

Figures chartAt(int level) {
  const auto row = static_cast<std::size_t>(level);
  return {level, kExertion.at(row), kKnown.at(row), kDegree.at(row)};
}

Json ann(const std::string& classes, const char* halfLevels = "perClass") {
  return character("Ann; class " + classes, {{"rulings", {{"halfLevels", halfLevels}}}});
}

int derived(const Json& creature, const char* key) { return creature["derived"][key].get<int>(); }

Figures figuresOf(const Json& creature) {
  return {derived(creature, "maneuverLevel"), derived(creature, "maxExertion"), derived(creature, "maneuversKnown"),
          derived(creature, "maxDegree")};
}
Figures figures(const std::string& classes) { return figuresOf(ann(classes)); }

/// "value | text | rule"
std::string working(const Json& creature, std::string_view label) {
  for (const Json& line : creature["working"]) {
    if (line["label"] != label) continue;
    return line["value"].get<std::string>() + " | " + line["text"].get<std::string>() + " | " +
           line["rule"].get<std::string>();
  }
  return "no such line";
}

Ids cautionsOf(const Json& creature) {
  Ids all;
  for (const Json& caution : creature.value("cautions", Json::array()))
    all.push_back(caution["rule"].get<std::string>() + " " + caution["reason"].get<std::string>());
  return all;
}

TEST(Classes, E_CLASS_2_E_CLASS_3_E_CLASS_4_E_CLASS_5_E_CLASS_6_E_CLASS_9_E_CLASS_10_SevenCountInFull) {
  for (const auto& [name, rule] : std::map<std::string, std::string>{{"Barbarian", "2"},
                                                                     {"Blood Hunter", "3"},
                                                                     {"Fighter", "4"},
                                                                     {"Gunslinger", "5"},
                                                                     {"Monk", "6"},
                                                                     {"Rogue", "9"},
                                                                     {"Unkindled", "10"}}) {
    EXPECT_EQ(figures(name + " 9"), (Figures{9, 8, 9, 3})) << name;
    EXPECT_EQ(working(ann(name + " 9"), "Maneuver level"),
              concat({"9 | ", name, " 9 counts in full. | E-CLASS-", rule}));
  }
}

TEST(Classes, E_CLASS_7_E_CLASS_8_E_HALF_1_E_HALF_2_E_HALF_3_GE_2_PaladinsAndRangersReadEveryRowAtHalfRoundedDown) {
  for (const std::string name : {"paladin", "ranger"}) {
    EXPECT_EQ(figures(name + " 9"), (Figures{4, 4, 5, 2})) << name;
    EXPECT_EQ(figures(name + " 10"), (Figures{5, 6, 6, 2})) << name;
    EXPECT_EQ(figures(name + " 20"), (Figures{10, 8, 10, 3})) << name;
  }
  EXPECT_EQ(figures("ranger 8 / monk 3"), (Figures{7, 6, 7, 2}));
}

TEST(Classes, E_CLASS_11_AnyOtherGivesNoManeuvers) {
  EXPECT_EQ(figures("sorcerer 20"), (Figures{0, 0, 0, 0}));
  EXPECT_EQ(working(ann("sorcerer 20"), "Maneuver level"), "0 | Sorcerer 20 gives no maneuvers. | E-CLASS-11");
  EXPECT_EQ(cautionsOf(ann("sorcerer 20")), Ids{});
  EXPECT_EQ(refusal({"eddy-step", "Ann; class sorcerer 20"}), "E-CLASS-11");
}

TEST(Classes, GE_4_ManeuverLevelZeroGivesNothingButASaveDc) {
  const Json novice = ann("paladin 1; str 16");
  EXPECT_EQ(figuresOf(novice), (Figures{0, 0, 0, 0}));
  EXPECT_EQ(derived(novice, "saveDc"), 13);
  EXPECT_EQ(working(novice, "Exertion"), "0 | Maneuver level 0 gives none. | GE-4");
  EXPECT_EQ(refusal({"trade-places", "Ann; class paladin 1"}), "GE-4");
  EXPECT_EQ(refusal({"trade-places", "Ann; class paladin 2"}), "allowed");

  EXPECT_EQ(figuresOf(character("Ann")), (Figures{0, 0, 0, 0}));
  EXPECT_EQ(derived(character("Ann"), "saveDc"), 10);
  EXPECT_FALSE(fight({"Ann"})["Ann"].meters.contains("exertion"));
  EXPECT_EQ(figures("mystic 4 / monk 1"), chartAt(1));
  EXPECT_EQ(cautionsOf(ann("mystic 4 / monk 1")),
            Ids{"GE-4 Ann's class “mystic” is not familiar, and gives no maneuvers."});
}

TEST(Chart, E_GAME_1_E_POOL_1_E_LEARN_1_E_LEARN_2_EveryCellIsReadByLevel) {
  for (int level = 1; level <= 20; ++level) EXPECT_EQ(figures("monk " + std::to_string(level)), chartAt(level));
}

TEST(Chart, E_GAME_3_GE_15_TheFightersBonusGoesByFighterLevelsAndIsOffByDefault) {
  for (int level = 1; level <= 20; ++level) {
    const int bonus = level >= 17 ? 5 : level >= 13 ? 4 : level >= 5 ? 3 : 2;
    Figures raised = chartAt(level);
    raised[1] += bonus;
    raised[2] += bonus;
    EXPECT_EQ(figures("fighter " + std::to_string(level) + "; fighter bonus"), raised);
  }
  EXPECT_EQ(figures("fighter 5"), chartAt(5));
  EXPECT_EQ(figures("monk 5; fighter bonus"), chartAt(5));
  const Json dabbler = ann("monk 4 / fighter 1; fighter bonus");
  EXPECT_EQ(working(dabbler, "Exertion"),
            "8 | The stand-in chart gives 6 at maneuver level 5, and the Fighter's bonus adds 2. | E-POOL-1");
}

TEST(Multiclass, E_EX_1_E_MULTI_1_E_MULTI_2_E_MULTI_3_LevelsWithoutManeuversAreIgnored) {
  EXPECT_EQ(figures("sorcerer 5 / monk 5"), (Figures{5, 6, 6, 2}));
  EXPECT_EQ(working(ann("sorcerer 5 / monk 5"), "Maneuver level"),
            "5 | Sorcerer 5 gives no maneuvers. Monk 5 counts in full. | E-MULTI-1");
}

TEST(Multiclass, E_EX_2_E_MULTI_4_E_MULTI_5_GE_3_OneSummedLevelGivesAllThreeFigures) {
  EXPECT_EQ(figures("monk 5 / fighter 4"), (Figures{9, 8, 9, 3}));
  EXPECT_TRUE(has(working(ann("monk 5 / fighter 4"), "Maneuver level"), "| E-MULTI-4"));
}

TEST(Multiclass, E_EX_3_E_MULTI_6_OnlyTheHalfCastersLevelsAreHalved) {
  EXPECT_EQ(figures("paladin 5 / fighter 5"), (Figures{7, 6, 7, 2}));
}

TEST(Multiclass, GE_1_PaladinAndRangerAreHalvedApartUnlessCombined) {
  EXPECT_EQ(derived(character("Ann; class paladin 3 / ranger 3"), "maneuverLevel"), 2);
  EXPECT_EQ(working(ann("paladin 3 / ranger 3 / monk 1", "combined"), "Maneuver level"),
            "4 | Paladin 3 and Ranger 3, added and then halved, give 3. Monk 1 counts in full. | GE-1");
  EXPECT_EQ(working(ann("paladin 3", "combined"), "Maneuver level"),
            "1 | Paladin 3, halved and rounded down, gives 1. | E-CLASS-7");
}

RC_GTEST_PROP(Multiclass, AnyMixReadsTheChartAtItsSumAndReadsBackFromItsLine, ()) {
  const Ids names{"paladin", "ranger", "barbarian", "blood hunter", "fighter", "gunslinger",
                  "monk",    "rogue",  "unkindled", "wizard",       "bard",    "mystic"};
  const auto upTo = [](int most) { return *rc::gen::resize(100, rc::gen::inRange(0, most + 1)); };
  std::array<int, 12> levels{};
  std::string text;
  int total = 0;
  for (int left = 1 + upTo(19); left > 0;) {
    const auto which = static_cast<std::size_t>(upTo(11));
    const int level = 1 + upTo(left - 1);
    text += (text.empty() ? "" : " / ") + names[which] + " " + std::to_string(level);
    levels.at(which) += level;
    total += level;
    left -= level;
  }
  int whole = 0;
  for (std::size_t i = 2; i <= 8; ++i) whole += levels.at(i);

  const Json creature = ann(text);
  RC_ASSERT(figuresOf(creature) == chartAt(whole + (levels[0] / 2) + (levels[1] / 2)));
  RC_ASSERT(figuresOf(ann(text, "combined")) == chartAt(whole + ((levels[0] + levels[1]) / 2)));
  RC_ASSERT(derived(creature, "saveDc") == 9 + ((total + 3) / 4));
  RC_ASSERT(character(creature["line"].get<std::string>()).dump() == creature.dump());
}

TEST(SaveDc, E_GAME_6_ProficiencyCountsEveryLevelInFull) {
  for (const auto& [level, bonus] :
       std::map<int, int>{{1, 2}, {4, 2}, {5, 3}, {8, 3}, {9, 4}, {12, 4}, {13, 5}, {16, 5}, {17, 6}, {20, 6}})
    EXPECT_EQ(derived(ann("rogue " + std::to_string(level)), "proficiency"), bonus) << level;
  EXPECT_EQ(derived(ann("paladin 5 / wizard 4"), "proficiency"), 4);
}

TEST(SaveDc, E_GAME_5_E_USE_5_IsEightWithProficiencyAndAModifierThatRoundsDown) {
  for (const auto& [score, modifier] :
       std::map<int, int>{{1, -5}, {8, -1}, {9, -1}, {10, 0}, {11, 0}, {17, 3}, {20, 5}})
    EXPECT_EQ(derived(ann("monk 5; dex 1; str " + std::to_string(score)), "saveDc"), 8 + 3 + modifier) << score;
  EXPECT_EQ(working(ann("monk 5; dex 18; modifiers belt (+1, dc), sword (+2)"), "Save DC"),
            "16 | Base 8, proficiency +3 at character level 5, Dexterity +4, other modifiers +1. | E-USE-5");
}

TEST(Working, ExplainsEachFigureOfAPaladinFighter) {
  const Json hero = ann("paladin 5 / fighter 5; str 16; maneuvers Eddy Step");
  EXPECT_EQ(working(hero, "Maneuver level"),
            "7 | Paladin 5, halved and rounded down, gives 2. Fighter 5 counts in full. | E-MULTI-6");
  EXPECT_EQ(working(hero, "Exertion"), "6 | The stand-in chart gives 6 at maneuver level 7. | E-POOL-1");
  EXPECT_EQ(working(hero, "Maneuvers known"), "1 of 7 | The stand-in chart gives 7 at maneuver level 7. | E-LEARN-1");
  EXPECT_EQ(working(hero, "Highest degree"), "2 | The stand-in chart gives 2 at maneuver level 7. | E-LEARN-2");
  EXPECT_EQ(working(hero, "Categories"), "All | One Fighter level opens every category. | E-CAT-3");
  EXPECT_EQ(working(hero, "Save DC"), "15 | Base 8, proficiency +4 at character level 10, Strength +3. | E-USE-5");
  EXPECT_EQ(working(ann("paladin 2 / barbarian 1"), "Categories"),
            "Adamant Mountain, Sanguine Knot, Tempered Iron, Tooth and Claw | These are the categories that list "
            "Barbarian or Paladin. | GE-13");
  EXPECT_TRUE(has(working(ann("bard 2"), "Categories"), "None |"));
}

TEST(Working, CautionsAboutKnownManeuversThatAreMissingClosedOrTooMany) {
  EXPECT_EQ(cautionsOf(ann("rogue 1; maneuvers eddy step, Snuff the Lamp, Gauge the Breeze")), Ids{});
  EXPECT_EQ(cautionsOf(ann("rogue 1; maneuvers Eddy Step, Moon Kick, Hem of the Cloak, Trade Places")),
            (Ids{"GE-17 Ann knows “Moon Kick”, which is not in the library.",
                 "E-LEARN-2 Ann knows Hem of the Cloak, but could not learn it now. Hem of the Cloak is degree 2, and "
                 "the stand-in chart allows Ann degree 1 at most.",
                 "E-CAT-2 Ann knows Trade Places, but could not learn it now. Trade Places belongs to Sanguine Knot, "
                 "which is open only to Fighters and Paladins.",
                 "E-LEARN-1 Ann knows more maneuvers than the stand-in chart allows, which is 3."}));
}

TEST(ClassText, ReadsAsPeopleTypeIt) {
  for (const char* text :
       {"Paladin 5/Fighter 4", "PALADIN5, fighter4", "paladin 5 fighter 4", "Paladin 5 and Fighter 4",
        "Paladin 5 + Fighter 4", "paladin 5 | fighter 4", "Paladin/Fighter 5/4", "5 paladin 4 fighter",
        "5th-level paladin & 4th level fighter", "Level 5 Paladin / Lv. 4 Fighter", "paladin lvl 5, fighter L4",
        "Paladin: 5, Fighter – 4", "Paladin (5) Fighter (level 4)", "paladin\u00a05.0 / fighter-4",
        "5 levels of paladin, 4 levels in fighter", "paladin 2 / fighter 4 / paladin 3"}) {
    EXPECT_EQ(ann(text)["stats"]["class"], "paladin 5 / fighter 4") << text;
  }
}

TEST(ClassText, FindsTheClassBesideASubclassOrInAnAbbreviationAndKeepsTheWords) {
  for (const auto& [text, kept] :
       std::map<std::string, std::string>{{"Fighter (Battle Master) 6", "fighter (battle master) 6"},
                                          {"Rogue 6 (Thief)", "rogue (thief) 6"},
                                          {"Battle Master Fighter 6", "battle master fighter 6"},
                                          {"Order of the Lycan Blood Hunter 6", "order of the lycan blood hunter 6"},
                                          {"Bloodhunter 6", "bloodhunter 6"},
                                          {"Ftr 3 / Champion Fighter 3", "ftr 6"}}) {
    const Json creature = ann(text);
    EXPECT_EQ(creature["stats"]["class"], kept);
    EXPECT_EQ(figuresOf(creature), chartAt(6)) << text;
    EXPECT_EQ(character(creature["line"].get<std::string>()), creature);
  }
  for (const char* doubtful : {"anti-paladin 6", "monkey 6", "monk rogue 6", "6 thief"})
    EXPECT_EQ(cautionsOf(ann(doubtful)).size(), 1U) << doubtful;
}

TEST(ClassText, NamesWhatIsWrongWithAnyOther) {
  for (const char* text : {"fighter", "5", "fighter / rogue 5", "fighter 2.5", "fighter -3", "(champion) 5", "?"}) {
    const std::string failure = failureOf([&] { ann(text); });
    EXPECT_TRUE(has(failure, "bad-value") && has(failure, "does not give each class with its level")) << failure;
  }
  for (const char* text : {"fighter 0", "fighter 21", "fighter 99999999999999999999", "monk 11 / wizard 10"})
    EXPECT_TRUE(has(failureOf([&] { ann(text); }), "out-of-range"));
}

}  // namespace
}  // namespace tussle::test::exertion
