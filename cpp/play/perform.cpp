#include "play/perform.hpp"

#include "base/arithmetic.hpp"
#include "base/text.hpp"

namespace tussle {
namespace {

/// Unwinds a rule that cannot go on.
struct Stop {
  decltype(Performance::end) end;
};

class LiveTable final : public Table {
 public:
  LiveTable(const Declaration& declaration, Tape& tape, const Players& players, Transcript& transcript)
      : Table(declaration), tape_(tape), players_(players), transcript_(transcript) {}

  int roll(const Amount& amount) override {
    return tell(cast({amount.who, amount.label, amount.modifiers}, amount.dice, {}).thrown.total);
  }

  Verdict settleContest(const Contest& contest) override {
    Verdict verdict{Winner::RollAgain};
    for (bool afterTie = false; verdict.winner == Winner::RollAgain; afterTie = true) {
      const Thrown actor = cast(contest.actor, contest.actor.who, afterTie);
      const Thrown opponent = actor.declared ? actor : cast(contest.opponent, contest.actor.who, afterTie);
      if (opponent.declared) {
        verdict = {*opponent.declared};
        transcript_.scores.push_back({{{}, "the table's word"}});
        transcript_.marks.add(Mark::Declared);
      } else {
        verdict = contest.judge(actor.thrown, opponent.thrown);
        transcript_.scores.push_back({contest.explain(actor.thrown, opponent.thrown), contest.owners()});
      }
      actorThrows_.push_back(actor);
      if (verdict.winner == Winner::RollAgain && contest.actor.taken && contest.opponent.taken)
        throw std::logic_error("a contest can never be decided");
    }
    verdict.score = {static_cast<int>(transcript_.scores.size()) - 1};
    transcript_.told.push_back({verdict});
    return verdict;
  }

  Throw recall(const Contest& contest, const Verdict& verdict) override {
    Thrown& actor = actorThrows_[static_cast<std::size_t>(verdict.score.contest)];
    // A contest that was declared left no die to recall.
    if (actor.declared) actor = cast(contest.actor, {});
    tell(actor.thrown.face);
    return actor.thrown;
  }

  [[nodiscard]] bool playsAsides() const override { return players_.playsAsides; }
  void note(Note note) override { transcript_.notes.push_back(std::move(note)); }
  void noteAhead(FunctionRef<Note()> part) override {
    const auto place = static_cast<std::ptrdiff_t>(transcript_.notes.size());
    Note headline = part();
    transcript_.notes.insert(transcript_.notes.begin() + place, std::move(headline));
  }
  void cite(RuleId rule) override { transcript_.cited.push_back(rule); }
  void consult(CreatureId who, std::string_view stat) override { transcript_.consulted.push_back({who, stat}); }

 private:
  struct Thrown {
    Throw thrown;
    std::optional<Winner> declared;
  };

  int tell(int value) { return transcript_.told.emplace_back(Told{{}, value}).value; }

  /// Names a question by what it is, whose it is, and how often that has come up.
  std::string keyFor(std::string_view what, CreatureId who) {
    const std::string stem = concat({scope(), what, "@", std::to_string(who.value)});
    return concat({stem, "#", std::to_string(++occurrences_[stem])});
  }

  static std::optional<int> faceOn(const WantedDie& die, const Answer& answer) {
    const std::optional<int> face = answer.kind() == Answer::Kind::Rolled ? answer.number() : answer.asNumber();
    return face && *face >= 1 && *face <= die.sides ? face : std::nullopt;
  }

  static bool declares(const Answer& answer, const WantedDie& die) {
    return !die.contender.empty() && answer.is("won|lost");
  }

  static bool fits(const Answer& answer, const WantedDie& die) {
    return faceOn(die, answer) || answer.kind() == Answer::Kind::Total || declares(answer, die) || answer.is("roll");
  }

  static int faceIn(const Answer& answer, const WantedDie& die, const Place& place) {
    if (const std::optional<int> face = faceOn(die, answer)) return *face;
    const std::string sides = std::to_string(die.sides);
    fail(Fault::BadFace, place,
         concat({inQuotes(answer.asText()), " is not a face of a d", sides, ", which shows 1 to ", sides, "."}));
  }

  Answer answerFor(const WantedDie& die) {
    const Tape::Entry* entry = tape_.find(die.key);
    if (entry != nullptr && !entry->fresh && !fits(entry->answer, die)) entry = nullptr;
    if (entry != nullptr && !entry->answer.is("roll")) return entry->answer;
    if (entry == nullptr) {
      if (facesUsed_ < players_.faces.size()) return faceIn(players_.faces[facesUsed_++], die, "dice");
      if (players_.rollsByHand && players_.rollsByHand(die.roll.who)) throw Stop{die};
    }
    const int face = players_.generator.roll(die.sides);
    tape_.keepRolled(die.key, face);
    return {face, Answer::Kind::Rolled};
  }

  /// Throws all the dice of one roll, unless the table calls its total or declares the `contender`'s contest.
  Thrown cast(Transcript::Roll roll, const Expression& dice, CreatureId contender, bool afterTie = false) {
    constexpr std::size_t kMostEarlier = 100;
    const int bonus = roll.rollsUnder ? 0 : roll.modifiers.total();
    WantedDie die{.roll = roll,
                  .constant = dice.constant,
                  .position = 0,
                  .count = dice.diceCount(),
                  .contender = contender,
                  .afterTie = afterTie};

    std::optional<int> called;
    std::optional<Winner> declared;
    const int sum = dice.evaluate(
        [&](int sides) {
          die.key = keyFor(concat({"d", std::to_string(sides)}), roll.who);
          die.sides = sides;
          // A die that is thrown again is one more than was counted.
          die.count = std::max(die.count, ++die.position);
          if (called || declared) return 1;
          const Answer answer = answerFor(die);
          if (answer.kind() == Answer::Kind::Total) called = answer.number();
          if (declares(answer, die)) declared = answer.is("won") ? Winner::Actor : Winner::Opponent;
          if (answer.kind() != Answer::Kind::Rolled) roll.source = RollSource::Entered;
          if (called || declared) return 1;
          const int face = faceIn(answer, die, "answer");
          if (die.earlier.size() < kMostEarlier) die.earlier.push_back({sides, face});
          return face;
        },
        roll.dice);
    if (declared) return {{}, declared};

    Throw thrown{sum, boundedTotal(sum + bonus)};
    if (called) {
      // A called total says nothing of the die, so it never counts as the highest or the lowest face.
      thrown = {std::max(dice.min() + 1, std::min(*called - bonus, dice.max() - 1)), *called};
      roll.dice.clear();
      roll.source = RollSource::Called;
      transcript_.marks.add(Mark::Called);
    }
    roll.total = thrown.total;
    transcript_.rolls.push_back(std::move(roll));
    return {thrown};
  }

  Thrown cast(const Roller& roller, CreatureId contender, bool afterTie = false) {
    Transcript::Roll roll{roller.who, roller.label, roller.modifiers, roller.detail, roller.rollsUnder};
    if (!roller.taken) return cast(std::move(roll), {{{roller.pool}}}, contender, afterTie);

    const Throw thrown{*roller.taken, *roller.taken + roller.bonus()};
    roll.dice = {{roller.pool.sides, thrown.face}};
    roll.total = thrown.total;
    roll.source = RollSource::Taken;
    if (!roller.label.empty()) transcript_.rolls.push_back(std::move(roll));
    return {thrown};
  }

  int decide(const Decision& decision, std::optional<int> given) override {
    Decided decided{keyFor(decision.prompt->key, decision.parties.decider), decision, decision.fallback,
                    !isOption(*decision.prompt)};
    std::optional<int> value = given;
    if (const Tape::Entry* entry = tape_.find(decided.key)) {
      const std::optional<int> answered = decision.read(entry->answer);
      if (!answered && entry->fresh) fail(Fault::BadValue, "answer", decision.whyNot(entry->answer));
      if (answered) value = answered;
    }
    if (!value && players_.stopsFor && players_.stopsFor(decision)) throw Stop{decided};
    decided.value = value.value_or(decision.fallback);
    return tell(transcript_.decisions.emplace_back(std::move(decided)).value);
  }

  void refuse(Reason reason) override {
    if (!declaration().override) throw Stop{std::move(reason)};
    transcript_.overridden.push_back(std::move(reason));
    transcript_.marks.add(Mark::Override);
  }

  Tape& tape_;
  const Players& players_;
  Transcript& transcript_;
  std::map<std::string, int> occurrences_;
  std::size_t facesUsed_ = 0;
  /// By `Score::contest`.
  std::vector<Thrown> actorThrows_;
};

}  // namespace

Performance perform(const Rule& rule, const Declaration& declaration, Tape& tape, const Players& players) {
  Performance performance;
  try {
    LiveTable table(declaration, tape, players, performance.transcript);
    performance.end = rule(table);
  } catch (Stop& stop) {
    performance.end = std::move(stop.end);
  }
  tape.trustAll();
  return performance;
}

void performUnattended(const std::function<void(Table&)>& preparation) {
  Generator generator;
  Tape tape;
  const Rule rule = [&](Table& table) {
    preparation(table);
    return Outcome{};
  };
  perform(rule, {.override = true}, tape, {generator});
}

}  // namespace tussle
