#include "import/reading.hpp"
#include "import/samples.hpp"

namespace tussle::test {
namespace {

Pasted table(std::string_view system, const std::vector<Strings>& rows, Json options = Json::object(), int line = 1) {
  options["tables"] = Json::array({{{"line", line}, {"separator", "\t"}, {"rows", rows}}});
  return paste(system, "", options);
}

TEST(PastedLines, HaveACreatureEachAndNameTheLineOfAnError) {
  expectClean("niche-d20", "A\r\n\r\n B x2 \rC\n", {"A", "B 1", "B 2", "C"});
  EXPECT_ERROR(paste("niche-d20", "A\r\n\r\nB; str x"), "creature.str | Line 3, B, str: “x”");
  EXPECT_ERROR(paste("niche-d20", "str 4; size small"), "creature.name | Line 1: a stat line starts with");
  EXPECT_ERROR(paste("adnd", concat({kModuleBlock, "\nWisp; str —"})), "creature.str | Line 2, Wisp, str");
  EXPECT_EQ(paste("niche-d20", "A\nWisp; aura —").warnings(),
            Strings{"Wisp: “aura —” is kept as a note, and changes no roll."});
}

TEST(PastedLines, MayBeAList) {
  for (const char* text : {"Foes:\n- Wolf; str 13\n- Eel", "1. Wolf; str 13\n2) Eel", "•\tWolf; str 13\n• Eel",
                           "Foes:\n\t- Wolf; str 13\n\t- Eel"})
    expectClean("niche-d20", text, {"Wolf; str 13", "Eel"});
}

TEST(PastedLines, AreJoinedWhereAPartCannotStandAlone) {
  for (const char* text : {"Wolf; str\n13; feats improved\ntrip", "Wolf;\nstr 13;\nfeats improved trip",
                           "Wolf\nStrength: 13\nFeats: improved trip"}) {
    const Pasted pasted = paste("niche-d20", text);
    EXPECT_EQ(pasted.creatures(), Strings{"Wolf; str 13; feats improved-trip"}) << text;
    EXPECT_EQ(pasted.remarks(), Strings{"assumed 1 0"});
  }
  const Strings apart{"Orc; hd 1", "\\Armor: Animated; ac 2", "size queen; ac 3",
                      "2; hd 1",   "(Boss) Imp; hd 2",        "goblin"};
  expectClean("adnd", join(apart, "\n"), apart);
}

TEST(PastedLines, MixWithBlocks) {
  const Pasted pasted =
      paste("adnd", "Orc: AC 6; HD 1; XP 15\nBrann; str 16\nTreasure Hunter: AC 7; HD 2\nRat x2\n\nGoblin");
  EXPECT_EQ(pasted.creatures(),
            (Strings{"Orc; ac 6; hd 1", "Brann; str 16", "Treasure Hunter; ac 7; hd 2", "Rat 1", "Rat 2"}));
  EXPECT_EQ(pasted.warnings(), Strings{"Line 6: “Goblin” is left out."});
}

TEST(PastedLines, ReadBackWhateverTheirNames) {
  for (const char* system : {"adnd", "exertion"}) {
    Strings names{"- Item",    "1. First",  "# Heading", "Orc: AC 5",  "Orc (AC 5, HP 2)",
                  "Large Rat", "**Bold**",  "---",       "[\"Boss\"]", "Boss:",
                  "Al",        "Orcs (2)",  "Treasure",  "Size Queen", "The one that got away from us all.",
                  "4 Goblins", "Hal, hp 6", "Hal AC 6",  "<b>Ford</b>"};
    Strings lines;
    for (const std::string& name : names) {
      for (const Json& stats : {Json::object(), Json{{"ac", 5}, {"hp", 3}}}) {
        const Json creature =
            Client()("readCreature", {{"system", system}, {"creature", {{"name", name}, {"stats", stats}}}});
        lines.push_back(creature["line"].get<std::string>());
        expectClean(system, lines.back(), {lines.back()});
      }
    }
    expectClean(system, join(lines, "\n"), lines);
  }
}

TEST(PastedLines, KeepANameThatIsALabelOfABlock) {
  for (const char* line : {"S 8; ac 5; hp 3", "Saves9; ac 5; hp 3", "Big SAVES 8; hp 3"}) {
    for (const char* system : {"adnd", "exertion"}) expectClean(system, line, {line});
  }
}

TEST(PastedJson, HoldsCreatureObjects) {
  expectClean("niche-d20", R"([{"name": "Wolf", "stats": {"str": 13}}, {"Name": "Eel", "legs": 0}, "Rat; agi 15"])",
              {"Wolf; str 13", "Eel; legs 0", "Rat; agi 15"});
  EXPECT_ERROR(paste("niche-d20", "[{\"name\": \"A\"},\n{\"name\": \"B\", \"str\": \"x\"}]"), "Line 2, B, str");
  EXPECT_EQ(paste("niche-d20", "[Boss] Wolf; str 13").reply["creatures"][0]["name"], "[Boss] Wolf");
}

TEST(APreview, SkipsWhatIsBadAndStopsWhenItHasEnough) {
  const Pasted pasted = paste("niche-d20", "Wisp x2; str —; aura\nRat x0\nEel; slimy", {{"skipBad", true}});
  EXPECT_EQ(pasted.creatures(), Strings{"Eel"});
  EXPECT_EQ(pasted.remarks(), (Strings{"skipped 1 -", "skipped 2 -", "skipped 3 0"}));
  EXPECT_EQ(pasted.warnings().at(0), "Line 1: Wisp, str: “—” is not a whole number.");

  const Pasted few = paste("niche-d20", "A x2\nB; odd\nC; str x", {{"most", 2}});
  EXPECT_EQ(few.creatures(), (Strings{"A 1", "A 2"}));
  EXPECT_EQ(few.warnings(), Strings{"Line 2: Reading stops here, after creature 2."});
}

TEST(APaste, HasLimitsThatCannotBeSkipped) {
  const Json skipBad{{"skipBad", true}};
  EXPECT_ERROR(paste("adnd", std::string(5'000'001, ' '), skipBad), "too-large | text");
  EXPECT_ERROR(paste("adnd", join(Strings(51, "A x200"), "\n"), skipBad), "at most 10,000 creatures");
  EXPECT_ERROR(paste("adnd", join(Strings(6, "A x200; " + std::string(9'000, 'q')), "\n"), skipBad),
               "10,000,000 bytes");
  EXPECT_ERROR(paste("adnd", "A\n" + std::string(100'001, 'a'), skipBad), "too-large | text | Line 2");
  EXPECT_ERROR(paste("niche-d20", join(Strings(250'001, "#"), "\n"), skipBad), "at most 250,000 lines");
  EXPECT_ERROR(paste("adnd", "Rats (201): AC 7; HD 1"), "1 to 200");
}

TEST(ATable, FindsItsHeaderAndItsColumnsByTheirUsualNames) {
  const Pasted pasted =
      table("niche-d20", {{"Dex", "NAME", "Strength", "Qty", "Hit Points", "Lair", "Speed (ft)", "Notes"},
                          {"14.0", "Wolf", "13 (+1)", "2", "9", "den", "50"},
                          {"", " "},
                          {"—", "Eel", "n/a", "", "", "pool", "", "slimy; cold"}});
  EXPECT_EQ(pasted.creatures(),
            (Strings{"Wolf 1; str 13; agi 14; hp 9; speed 50", "Wolf 2; str 13; agi 14; hp 9; speed 50", "Eel"}));
  EXPECT_EQ(pasted.notes(2), (Strings{"Lair pool", "slimy", "cold"}));
  EXPECT_EQ(pasted.warnings(), (Strings{"Row 1: The column “Strength” is read without what follows its numbers.",
                                        "Row 1: The column “Lair” is kept as notes, and changes no roll."}));
  EXPECT_EQ(
      table("adnd", {{"", "Armor Class", "HD", "Move", "Size"}, {"Ogre", "5 [14]", "4.0", "9”", "L (9')"}}).creatures(),
      Strings{"Ogre; ac 5; hd 4; size large; mv 9"});
}

TEST(ATable, DoesNotTakeRowNumbersForCounts) {
  const Pasted pasted = table("adnd", {{"#", "Name"}, {"1", "Orc"}, {"2", "Imp"}});
  EXPECT_EQ(pasted.creatures(), (Strings{"Orc", "Imp"}));
  EXPECT_EQ(pasted.remarks(), Strings{"ambiguous 1 -"});
}

TEST(ATable, NamesTheRowOfAnError) {
  const std::vector<Strings> rows{{"name", "ac"}, {"Orc", "x"}, {"", "5"}, {"Rat", "7", "extra"}, {"Imp", "2"}};
  EXPECT_ERROR(table("adnd", {rows[0], rows[1]}, Json::object(), 4), "creature.ac | Row 5, Orc, ac: “x”");
  EXPECT_EQ(table("adnd", rows, {{"skipBad", true}}).remarks(), (Strings{"skipped 2 0", "skipped 3 -", "skipped 4 -"}));
  EXPECT_ERROR(paste("adnd", "Orc\t5\t4"), "no-header | text");
}

}  // namespace
}  // namespace tussle::test
