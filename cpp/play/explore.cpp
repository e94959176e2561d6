#include "play/explore.hpp"

#include "base/arithmetic.hpp"
#include "base/text.hpp"
#include "dice/distribution.hpp"
#include "play/branches.hpp"

namespace tussle {
namespace {

struct Fork {
  std::vector<Branch> branches;
  /// For a fork of `each`.
  std::vector<SubjectChance> subjects;
  /// For that too: its branches' values are places in this.
  std::vector<std::shared_ptr<const void>> tallies;
  /// For a choice from a menu, which has one branch.
  std::optional<int> picked;
  /// For a contest, or for `each`, where they are those of its first part.
  std::vector<Figures> figures;
  std::size_t taken = 0;
};

/// Keeps the figures of the likeliest run that succeeds, or while none does, of the likeliest.
class LikeliestWay {
 public:
  explicit LikeliestWay(std::vector<Figures>& figures) : figures_(figures) {}

  void consider(const std::vector<Fork>& trail, bool success, double probability) {
    if (std::pair(success, probability) <= best_) return;
    best_ = {success, probability};
    figures_.clear();
    for (const Fork& fork : trail) figures_.insert(figures_.end(), fork.figures.begin(), fork.figures.end());
  }

 private:
  std::vector<Figures>& figures_;
  std::pair<bool, double> best_;
};

Fork forkOver(const Distribution& sums) {
  Fork fork;
  for (const auto& [value, probability] : sums) {
    if (probability > 0) fork.branches.push_back({{}, value, probability});
  }
  return fork;
}

void addChance(std::vector<SubjectChance>& chances, CreatureId subject, double success) {
  auto entry =
      std::find_if(chances.begin(), chances.end(), [&](const SubjectChance& c) { return c.subject == subject; });
  if (entry == chances.end()) entry = chances.insert(entry, {subject});
  entry->success += success;
}

/// Turns the trail on like an odometer. False once every branch has been taken.
bool advance(std::vector<Fork>& trail) {
  while (!trail.empty() && ++trail.back().taken == trail.back().branches.size()) trail.pop_back();
  return !trail.empty();
}

void checkRunCount(int runs) {
  if (runs <= limits::kBranches) return;
  fail(Fault::TooLarge, "maneuver",
       concat({"it can turn out in more than ", grouped(limits::kBranches), " ways, too many to count."}));
}

/// How far one run has come along a trail.
struct Walk {
  std::vector<Fork>* trail;
  /// It is the whole rule's first run, and no die has been rolled, so a note holds for every run.
  bool opening = false;
  std::size_t depth = 0;
  double probability = 1;
};

/// Follows the trail of forks from the last run, and takes the first branch of any fork beyond it.
class ExploringTable final : public Table {
 public:
  ExploringTable(const Declaration& declaration, std::vector<Fork>& trail, Survey& survey, const Sight& sight,
                 bool detailed)
      : Table(declaration), walk_{&trail, trail.empty()}, survey_(survey), sight_(sight), detailed_(detailed) {}

  [[nodiscard]] double probability() const { return walk_.probability; }

  int roll(const Amount& amount) override {
    const int sum = follow([&] { return forkOver(distributionOf(amount.dice)); }).value;
    return boundedTotal(sum + amount.modifiers.total());
  }

  Verdict settleContest(const Contest& contest) override {
    const auto weigh = [&] {
      if (!sight_.isWhole() && isOutOfSight(contest)) survey_.tellsSecrets = true;
      Fork fork{verdictsOf(contest, Degrees::Count)};
      if (detailed_ && sight_.isWhole() && !isInAside()) fork.figures = figuresOf(contest);
      return fork;
    };
    return follow(weigh).verdict;
  }

  Throw recall(const Contest& contest, const Verdict& verdict) override {
    const int face = follow([&] { return Fork{facesBehind(contest, verdict, Degrees::Count)}; }).value;
    return {face, face + contest.actor.bonus()};
  }

  [[nodiscard]] bool playsAsides() const override { return false; }
  [[nodiscard]] bool wantsOnlyChance() const override { return !detailed_ && !isInAside(); }
  void afterwards(FunctionRef<void()> /*event*/) override {}

  void note(Note note) override {
    if (detailed_ && walk_.opening) survey_.notes.push_back(std::move(note));
  }

 private:
  [[nodiscard]] bool isOutOfSight(const Contest& contest) const {
    // A figure to beat is only in the explanation, which a natural 1 or 20 may do without.
    constexpr Throw kPlain{2, 2};
    return !sight_.sees(contest.owners()) || !sight_.sees(contest.explain(kPlain, kPlain).message.owners());
  }

  const Fork& reach(FunctionRef<Fork()> build) {
    std::vector<Fork>& trail = *walk_.trail;
    if (walk_.depth == trail.size()) trail.push_back(build());
    return trail[walk_.depth++];
  }

  const Branch& follow(FunctionRef<Fork()> build) {
    const Fork& fork = reach(build);
    walk_.opening = false;
    walk_.probability *= fork.branches[fork.taken].probability;
    return fork.branches[fork.taken];
  }

  std::optional<int> remember(FunctionRef<std::optional<int>()> pick) override {
    return reach([&] { return Fork{.branches = {{}}, .picked = pick()}; }).picked;
  }

  void gather(const Decision& decision, int value) {
    Decided* known =
        findIf(survey_.decisions, [&](const Decided& one) { return one.decision.prompt == decision.prompt; });
    // A default such as "the whole way" differs from branch to branch; the highest serves for them all.
    if (known != nullptr && (decision.prompt->kind != PromptKind::Number || value <= known->value)) return;
    // GCC 12 miscompiles the assignment of a braced list to a conditional.
    if (known == nullptr) known = &survey_.decisions.emplace_back();
    *known = Decided{std::string(decision.prompt->key), decision, value};
  }

  [[nodiscard]] bool readsMenuOf(const Prompt& prompt) const override {
    return detailed_ && !anyOf(survey_.decisions, [&](const Decided& one) { return one.decision.prompt == &prompt; });
  }

  int decide(const Decision& decision, std::optional<int> given) override {
    const int value = given.value_or(decision.fallback);
    if (detailed_ && isOption(*decision.prompt)) gather(decision, value);
    return value;
  }

  void refuse(Reason reason) override {
    if (declaration().override || survey_.refusal) return;
    if (sight_.isWhole() || sight_.sees(reason.message.owners())) survey_.refusal = std::move(reason);
  }

  /// Tallies with their chances, from the least.
  using Spread = std::vector<std::pair<AnyTally, double>>;

  static void spreadTo(Spread& spread, const AnyTally& tally, double chance, const Parts& parts) {
    auto place =
        std::find_if(spread.begin(), spread.end(), [&](const auto& one) { return !parts.less(one.first, tally); });
    if (place == spread.end() || parts.less(tally, place->first)) place = spread.insert(place, {tally, 0});
    place->second += chance;
  }

  /// On a trail of its own, but on this table, so that the options hold for the part just as they do in play.
  Spread weighAlone(const Parts& parts, SubjectChance& subject, std::vector<Figures>& figures) {
    const Walk outer = walk_;
    LikeliestWay likeliest(figures);
    std::vector<Fork> trail;
    Spread spread;
    for (int runs = 1; runs == 1 || advance(trail); ++runs) {
      checkRunCount(runs);
      walk_ = {&trail};
      const Tallied<AnyTally> ended = parts.play(subject.subject, true);
      spreadTo(spread, ended.tally, walk_.probability, parts);
      likeliest.consider(trail, ended.outcome.success, walk_.probability);
      subject.success += ended.outcome.success ? walk_.probability : 0;
    }
    walk_ = outer;
    return spread;
  }

  Fork weighApart(const Parts& parts) {
    Spread whole{{parts.none, 1}};
    Fork fork;
    for (const CreatureId subject : parts.subjects) {
      std::vector<Figures> figures;
      const Spread alone = weighAlone(parts, fork.subjects.emplace_back(SubjectChance{subject}), figures);
      if (fork.figures.empty()) fork.figures = std::move(figures);
      for (const auto& [before, chance] : std::exchange(whole, {})) {
        for (const auto& [added, its] : alone) spreadTo(whole, parts.sum(before, added), chance * its, parts);
      }
    }
    for (const auto& [sum, chance] : whole) {
      if (chance == 0) continue;
      fork.branches.push_back({{}, static_cast<int>(fork.tallies.size()), chance});
      fork.tallies.push_back(sum);
    }
    return fork;
  }

  AnyTally tally(const Parts& parts) override {
    const auto place = static_cast<std::size_t>(follow([&] { return weighApart(parts); }).value);
    return (*walk_.trail)[walk_.depth - 1].tallies[place];
  }

  Walk walk_;
  Survey& survey_;
  const Sight& sight_;
  bool detailed_;
};

}  // namespace

Survey explore(const Rule& rule, const Declaration& declaration, const BranchVisitor& visit, const Sight& sight) {
  Survey survey;
  std::vector<Fork> trail;
  LikeliestWay likeliest(survey.figures);
  double whole = 0;
  for (int runs = 1;; ++runs) {
    checkRunCount(runs);
    ExploringTable table(declaration, trail, survey, sight, visit != nullptr);
    const Outcome outcome = rule(table);
    const double probability = table.probability();
    whole += probability;
    survey.success += outcome.success ? probability : 0;
    survey.contested = survey.contested || outcome.contested;
    for (const CreatureId subject : outcome.beaten) addChance(survey.subjects, subject, probability);
    for (const Fork& fork : trail) {
      for (const auto& [subject, success] : fork.subjects) addChance(survey.subjects, subject, probability * success);
    }
    likeliest.consider(trail, outcome.success, probability);
    if (visit) visit(outcome, probability);
    if ((survey.refusal && !visit) || !advance(trail)) break;
  }
  // Takes out the rounding, so that a certainty is exactly 1.
  survey.success /= whole;
  return survey;
}

}  // namespace tussle
