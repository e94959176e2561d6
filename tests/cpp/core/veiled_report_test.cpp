// What a viewer is shown of a stored report, as docs/saved-fights.md says under "Who may see what".
#include "view/veiled_report.hpp"

#include <gtest/gtest.h>

#include "core/toy_fight.hpp"
#include "play/perform.hpp"
#include "view/reporter.hpp"

namespace tussle::test {
namespace {

constexpr CreatureId kFriend{1};
constexpr CreatureId kFoe{2};

Sight friendOnly() { return Sight({kFriend}); }
Sight bothOfThem() { return Sight({kFriend, kFoe}); }

/// As 0.1 stored it: its numbers have owners, and nothing has `needs`.
Sentence earlySentence(std::vector<Sentence::Part> parts, std::string id = "said") {
  Sentence sentence{std::move(id)};
  for (const Sentence::Part& part : parts) sentence.text += part.text;
  sentence.parts = std::move(parts);
  return sentence;
}

std::string earlyHeadline(const Sight& sight, std::vector<Sentence::Part> parts) {
  return shownTo(sight, Report{.headline = earlySentence(std::move(parts))}).headline.text;
}

TEST(EarlyReport, ShowsANumberByItsOwner) {
  const std::vector<Sentence::Part> parts{{"Ada has "}, {"3", kFriend}, {" and Bo has "}, {"4", kFoe}, {"."}};
  EXPECT_EQ(earlyHeadline(friendOnly(), parts), "Ada has 3 and Bo has ?.");
  EXPECT_EQ(earlyHeadline(bothOfThem(), parts), "Ada has 3 and Bo has 4.");
}

TEST(EarlyReport, LosesItsWorkingAndNothingAroundIt) {
  const std::vector<Sentence::Part> parts{{"Ada hits (rolls "}, {"7", kFriend}, {" (twice)), and Bo falls."}};
  EXPECT_EQ(earlyHeadline(bothOfThem(), parts), "Ada hits, and Bo falls.");
  EXPECT_EQ(earlyHeadline(Sight({kFriend, kFoe, kSomeone}), parts), "Ada hits (rolls 7 (twice)), and Bo falls.");
}

TEST(EarlyReport, KeepsABracketThatHoldsNoNumber) {
  EXPECT_EQ(earlyHeadline(friendOnly(), {{"Ada (the Bold) hits Bo(b) ("}, {"7", kFriend}, {")."}}),
            "Ada (the Bold) hits Bo(b).");
}

TEST(EarlyReport, AStrayBracketInANameShowsNoWorking) {
  EXPECT_EQ(earlyHeadline(friendOnly(), {{"Ada :( hits ("}, {"7", kFriend}, {")."}}), "Ada :( hits.");
  EXPECT_EQ(earlyHeadline(friendOnly(), {{"Ada hits (Bo :) rolls "}, {"7", kFriend}, {")."}}),
            "Ada hits (Bo :) rolls ?).");
}

TEST(EarlyReport, LosesItsFreeTextAndAfterAContestItsNotesWithFigures) {
  const auto notesShown = [](bool contested) {
    const Report report{.contested = contested,
                        .notes = {earlySentence({{"Ada gains "}, {"2", kFriend}}, "own"),
                                  earlySentence({{"Bo gains "}, {"2", kFoe}}, "foes"),
                                  {"text", "", "Only 41 live."},
                                  {"warning", "", "Bo has no legs."},
                                  {"plain", "", "Bo falls."}}};
    Strings ids;
    for (const Sentence& note : shownTo(friendOnly(), report).notes) ids.push_back(note.id);
    return ids;
  };
  EXPECT_EQ(notesShown(false), (Strings{"own", "plain"}));
  EXPECT_EQ(notesShown(true), Strings{"plain"});
}

/// A roll that wins by two degrees, in a step that names nobody but the roller.
Report reportOfRoll(const Roller& roller) {
  const Rule rule = [&](Table& table) {
    const auto judge = [](Throw /*thrown*/) { return Verdict{Winner::Actor, 2}; };
    return outcomeOf(table.check({roller, judge, [](Throw /*thrown*/) { return Reason{}; }}), {}, {});
  };
  Tape tape;
  Generator generator{7};
  std::vector<int> faces;
  const Performance performance = perform(rule, {}, tape,
                                          {generator, faces, [](CreatureId /*who*/) { return false; },
                                           [](const Decision& /*asked*/) { return false; }, true});
  const ToyFight fight;
  return reportOn(std::get<Outcome>(performance.end), performance.transcript, fight.world(), fight.world());
}

TEST(Cast, HasWhoeverLendsANumberToARollSoThatItsDegreesDoNotGiveThatAway) {
  Roller aided{kFriend, "Attack"};
  aided.modifiers.add({"Aid of {0}", Number{3, kFoe}}, 3, {});
  const Roller measured{.who = kFriend, .label = "Attack", .detail = {"against {0}", Number{3, kFoe}}};
  for (const Roller& roller : {aided, measured}) {
    const Report report = reportOfRoll(roller);
    EXPECT_EQ(report.cast, (Owners{kFriend, kFoe}));
    EXPECT_EQ(shownTo(friendOnly(), report).degrees, 0);
    EXPECT_EQ(shownTo(bothOfThem(), report).degrees, 2);
  }
  EXPECT_EQ(shownTo(friendOnly(), reportOfRoll({kFriend, "Attack"})).degrees, 2);
}

TEST(Needs, OfARollNameOnlyOthersThanItsOwner) {
  Roller roller{kFriend, "Attack"};
  roller.modifiers.add({"Level {0}", Number{1, kFriend}}, 1, {});
  roller.modifiers.add({"Aid of {0}", Number{3, kFoe}}, 3, {});
  EXPECT_EQ(reportOfRoll(roller).rolls.at(0).needs, Owners{kFoe});
}

}  // namespace
}  // namespace tussle::test
