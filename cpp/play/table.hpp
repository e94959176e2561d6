#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/function_ref.hpp"
#include "play/answer.hpp"
#include "play/contest.hpp"
#include "play/decision.hpp"
#include "play/message.hpp"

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

/// How one part of `Table::each` ended, and what it adds to the tally.
template <class Tally>
struct Tallied {
  Outcome outcome;
  Tally tally;
};

/// For the usual tally, of successes.
Tallied<int> counted(Outcome outcome);

/// What was said before the action began.
struct Declaration {
  /// By `Prompt::key`.
  Answers options;
  /// Go on where the rules refuse.
  bool override = false;
  /// No side event can stop it, as in an attempt outside any fight.
  bool uninterrupted = false;
  /// If a player said it: that player's creatures. The options then answer for no others.
  std::optional<std::vector<CreatureId>> player;
};

/// The people at play and their dice, as a rule meets them: all that it may do besides changing its state. A rule is
/// straight-line code that is run from the top as often as needed: `perform` runs it with dice and answers, and
/// `explore` runs it once for each way it can turn out. So it must depend on nothing but its state and what the table
/// tells it, and make one call to the table per statement.
class Table {
 public:
  /// Odds remember what was picked instead of calling it on every branch, so it must change nothing.
  using MenuMaker = FunctionRef<Menu()>;

  explicit Table(const Declaration& declaration) : declaration_(declaration) {}
  Table(const Table&) = delete;
  Table& operator=(const Table&) = delete;
  virtual ~Table() = default;

  virtual int roll(const Amount& amount) = 0;
  Verdict contest(const Contest& contest);
  Verdict check(Check check);
  /// The actor's throw in a contest that gave `verdict`. Odds pay for this with a branch for every face.
  virtual Throw recall(const Contest& contest, const Verdict& verdict) = 0;

  /// Adds this to the actor's roll in the action's first contest, or in the first against each of several. Null takes
  /// it back, which must be done while it still lives.
  void favourFirstRoll(const Modifier* bonus) { favour_ = bonus; }

  // Without a `fallback`, these take the prompt's own default.
  bool confirm(const Prompt& prompt, Parties parties);
  bool confirm(const Prompt& prompt, Parties parties, bool fallback);
  int number(const Prompt& prompt, Parties parties);
  int number(const Prompt& prompt, Parties parties, int fallback);
  /// Among all the prompt's terms.
  template <class Value>
  Value choose(const Prompt& prompt, Parties parties) {
    return static_cast<Value>(number(prompt, parties));
  }
  template <class Value>
  Value choose(const Prompt& prompt, Parties parties, Value fallback) {
    return static_cast<Value>(number(prompt, parties, static_cast<int>(fallback)));
  }

  /// Among what the situation offers. A menu of one item asks nothing, and an empty one gives nothing. A choice that
  /// follows a roll is a new one on every branch of the odds, so give it its `usual` value, which is then the default
  /// and must never be barred: odds take that without a menu.
  std::optional<int> pickIfAny(const Prompt& prompt, Parties parties, MenuMaker menu, std::optional<int> usual = {});
  /// From a menu that is never empty.
  template <class Value = int>
  Value pick(const Prompt& prompt, Parties parties, MenuMaker menu) {
    return static_cast<Value>(pickIfAny(prompt, parties, menu).value());
  }
  template <class Value>
  Value pick(const Prompt& prompt, Parties parties, MenuMaker menu, Value usual) {
    return static_cast<Value>(pickIfAny(prompt, parties, menu, static_cast<int>(usual)).value());
  }
  /// For a usual value that takes work to find, which odds then do once. It gives none where the default is barred.
  template <class Value>
  Value pick(const Prompt& prompt, Parties parties, MenuMaker menu, FunctionRef<std::optional<Value>()> usual) {
    const auto asNumber = [&] {
      const std::optional<Value> value = usual();
      return value ? std::optional(static_cast<int>(*value)) : std::nullopt;
    };
    return static_cast<Value>(pickFrom(prompt, parties, menu, asNumber).value());
  }

  /// The text of a prompt's option, if one was given, for a choice among too many values to list them all.
  [[nodiscard]] std::optional<std::string> declared(const Prompt& prompt) const;
  /// The same, tidied, or nothing. An Error if it is too long.
  [[nodiscard]] std::string text(const Prompt& prompt, std::size_t mostCharacters) const;
  /// For a choice that comes after the dice: refuses now if its option names a barred item. Without the
  /// option, or under an override, it makes no menu.
  void foresee(const Prompt& prompt, MenuMaker menu);

  /// Refuses the action unless `legal`, and only then makes a message of the rest. The table may override it, so the
  /// rule must be able to go on regardless.
  template <class... Arguments>
  void require(bool legal, RuleId rule, const char* words, const Arguments&... arguments) {
    if (!legal) refuse({rule, {words, arguments...}});
  }
  void refuseIf(std::optional<Reason> bar);

  /// Runs `part(state, table, subject)`, which gives a `Tallied`, for each subject, and adds up the tallies with `+`.
  /// The parts must not affect one another, nor what follows but through that sum: odds weigh each alone, on a copy of
  /// the state. They branch once for each sum that `<` tells apart, from the least.
  template <class State, class Part>
  auto each(State& state, const std::vector<CreatureId>& subjects, Part part) {
    using Tally = decltype(part(state, *this, CreatureId{}).tally);
    const auto play = [&, favour = favour_](CreatureId subject, bool onCopy) -> Tallied<AnyTally> {
      favour_ = favour;
      std::optional<State> copy;
      Tallied<Tally> ended = part(onCopy ? copy.emplace(state) : state, *this, subject);
      favour_ = favour;
      return {std::move(ended.outcome), std::make_shared<Tally>(std::move(ended.tally))};
    };
    const auto sum = [](const AnyTally& a, const AnyTally& b) -> AnyTally {
      return std::make_shared<Tally>(as<Tally>(a) + as<Tally>(b));
    };
    const auto less = [](const AnyTally& a, const AnyTally& b) { return as<Tally>(a) < as<Tally>(b); };
    return Tally(as<Tally>(tally({subjects, play, std::make_shared<Tally>(), sum, less})));
  }

  /// Plays a side event, such as an attack of opportunity. The action's options do not reach into it, and its dice
  /// are kept apart, so that changing it leaves the others as they fell.
  void aside(std::string_view name, CreatureId who, FunctionRef<void()> event);
  [[nodiscard]] bool isInAside() const { return depth_ > 0; }
  /// Plays what follows once the action is settled, and has no bearing on how it is counted. Odds leave it out.
  virtual void afterwards(FunctionRef<void()> event) { event(); }
  /// Nobody reads more of the action than whether it succeeds. A rule with many ways to go on may then stop once that
  /// is settled, if it can refuse nothing later.
  [[nodiscard]] virtual bool wantsOnlyChance() const { return false; }
  /// False in odds and in a lone attempt, where a side event is only reported.
  [[nodiscard]] virtual bool playsAsides() const = 0;
  /// Whether a side event that may stop the action counts: in a fight, and in the odds there.
  [[nodiscard]] bool heedsInterruptions() const { return !declaration_.uninterrupted; }

  virtual void note(Note note) = 0;
  /// Plays a part, and notes the headline that it gives ahead of that part's own notes, as a step's stands.
  virtual void noteAhead(FunctionRef<Note()> part) { note(part()); }
  /// Says that a rule had a say, where no modifier, prompt or note does.
  virtual void cite(RuleId /*rule*/) {}
  /// Says that a stat had a say, where no modifier does.
  virtual void consult(CreatureId /*who*/, std::string_view /*stat*/) {}

 protected:
  using AnyTally = std::shared_ptr<const void>;

  /// A call of `each`, without its types.
  struct Parts {
    const std::vector<CreatureId>& subjects;
    FunctionRef<Tallied<AnyTally>(CreatureId subject, bool onCopy)> play;
    AnyTally none;
    AnyTally (*sum)(const AnyTally&, const AnyTally&);
    bool (*less)(const AnyTally&, const AnyTally&);
  };

  [[nodiscard]] const Declaration& declaration() const { return declaration_; }
  /// The side events under way, as a path. Empty in the action proper.
  [[nodiscard]] const std::string& scope() const { return scope_; }
  /// Whether the prompt, as it comes up now, is one of the action's options.
  [[nodiscard]] bool isOption(const Prompt& prompt) const { return depth_ <= (prompt.opensAside ? 1 : 0); }

  virtual Verdict settleContest(const Contest& contest) = 0;
  /// `given` is the value of its option, if one was given.
  virtual int decide(const Decision& decision, std::optional<int> given) = 0;
  virtual void refuse(Reason reason) = 0;
  virtual AnyTally tally(const Parts& parts);
  /// Whether it has a use for the answers that are not picked.
  [[nodiscard]] virtual bool readsMenuOf(const Prompt& /*prompt*/) const { return true; }
  /// A table that has come this way before may give what `pick` gave then.
  virtual std::optional<int> remember(FunctionRef<std::optional<int>()> pick) { return pick(); }

 private:
  template <class Tally>
  static const Tally& as(const AnyTally& erased) {
    return *static_cast<const Tally*>(erased.get());
  }

  [[nodiscard]] const Answer* optionFor(const Prompt& prompt) const;
  std::optional<int> pickFrom(const Prompt& prompt, Parties parties, MenuMaker menu,
                              FunctionRef<std::optional<int>()> findUsual);
  void meet(const Prompt& prompt);
  /// Unless it `asks`, there is only one answer.
  int settle(const Decision& decision, bool asks);

  const Declaration& declaration_;
  std::string scope_;
  int depth_ = 0;
  const Modifier* favour_ = nullptr;
  /// Those with an option that have come up.
  std::vector<const Prompt*> met_;
};

using Rule = std::function<Outcome(Table&)>;

}  // namespace tussle
