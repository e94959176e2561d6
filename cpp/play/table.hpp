#pragma once

#include <functional>
#include <string_view>
#include <utility>
#include <vector>

#include "play/answer.hpp"
#include "play/contest.hpp"
#include "play/message.hpp"
#include "play/prompt.hpp"

namespace tussle {

/// How an action ended.
struct Outcome {
  Note headline;
  /// A few words for a chart of odds. Outcomes that read the same are counted together.
  Message label;
  bool success = true;
  int degrees = 0;
  /// Whether it could have failed.
  bool contested = false;
  /// With several targets, those against whom it worked.
  std::vector<CreatureId> beaten;
};

Outcome outcomeOf(const Verdict& verdict, Message label, Note headline);

/// What came of several independent parts.
struct Tally {
  int successes = 0;
  /// Whether any succeeded by a degree or more, which a part can use to tell of an aftermath.
  bool anyDegrees = false;
};

/// What was said before the action began.
struct Declaration {
  /// By `Prompt::key`.
  Answers options;
  /// Go on where the rules refuse.
  bool override = false;
};

/// All that a rule may do besides changing its state. A rule is straight-line code that is run from the top as often
/// as needed: `perform` runs it with dice and answers, and `explore` runs it once for each way it can turn out. So it
/// must depend on nothing but its state and what the table tells it, and make one call to the table per statement.
class Table {
 public:
  explicit Table(const Declaration& declaration) : declaration_(declaration) {}
  Table(const Table&) = delete;
  Table& operator=(const Table&) = delete;
  virtual ~Table() = default;

  virtual int roll(const Amount& amount) = 0;
  virtual Verdict contest(const Contest& contest) = 0;
  Verdict check(Check check);
  /// The actor's throw in a contest that gave `verdict`. Odds pay for this with a branch for every face.
  virtual Throw recall(const Contest& contest, const Verdict& verdict) = 0;

  bool confirm(const Prompt& prompt, Parties parties);
  bool confirm(const Prompt& prompt, Parties parties, bool fallback);
  int number(const Prompt& prompt, Parties parties);
  int number(const Prompt& prompt, Parties parties, int fallback);
  /// Among all the prompt's terms.
  template <class Enum>
  Enum choose(const Prompt& prompt, Parties parties) {
    return static_cast<Enum>(number(prompt, parties));
  }
  /// A menu of one item asks nothing.
  template <class Value>
  Value choose(const Prompt& prompt, Parties parties, Menu menu, Value fallback) {
    return static_cast<Value>(settle({&prompt, parties, std::move(menu), static_cast<int>(fallback)}));
  }

  /// The text of a prompt's option, if one was given, for a choice among too many values to list them all.
  [[nodiscard]] std::optional<std::string> declared(const Prompt& prompt) const;
  /// For a choice that comes after the dice: refuses now if its option names a barred item.
  void foresee(const Prompt& prompt, Menu menu);

  /// Refuses the action unless `legal`. The table may override it, so the rule must be able to go on regardless.
  void require(bool legal, RuleId rule, Message reason);
  void refuseIf(std::optional<Reason> bar);

  /// Runs `part(state, table, subject)` for each subject and tallies them. The parts must not affect one
  /// another, nor what follows but through that tally: odds weigh each alone, on a copy of the state.
  template <class State, class Part>
  Tally each(State& state, const std::vector<CreatureId>& subjects, Part part) {
    return tallyParts(subjects, [&](Table& table, CreatureId subject, bool onCopy) {
      if (!onCopy) return part(state, table, subject);
      State copy = state;
      return part(copy, table, subject);
    });
  }

  /// Plays a side event, such as an attack of opportunity. The action's options do not reach into it, and its dice
  /// are kept apart, so that changing it leaves the others as they fell.
  void aside(std::string_view name, CreatureId who, const std::function<void()>& event);
  /// False in odds and in a lone attempt, where a side event is only reported.
  [[nodiscard]] virtual bool playsAsides() const = 0;

  virtual void note(Note note) = 0;
  /// Says that a rule had a say, where no modifier, prompt or note does.
  virtual void cite(RuleId /*rule*/) {}
  /// Says that a stat had a say, where no modifier does.
  virtual void consult(CreatureId /*who*/, std::string_view /*stat*/) {}

 protected:
  using Part = std::function<Outcome(Table&, CreatureId subject, bool onCopy)>;

  [[nodiscard]] const Declaration& declaration() const { return declaration_; }
  /// The side events under way, as a path. Empty in the action proper.
  [[nodiscard]] const std::string& scope() const { return scope_; }

  /// `given` is the value of its option, if one was given.
  virtual int decide(const Decision& decision, std::optional<int> given) = 0;
  virtual void refuse(Reason reason) = 0;
  virtual Tally tallyParts(const std::vector<CreatureId>& subjects, const Part& part) = 0;

 private:
  int settle(const Decision& decision);
  std::optional<int> declaredValue(const Decision& decision);

  const Declaration& declaration_;
  std::string scope_;
  std::vector<const Prompt*> met_;
};

using Rule = std::function<Outcome(Table&)>;

}  // namespace tussle
