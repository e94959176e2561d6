#include "play/table.hpp"

#include "base/text.hpp"

namespace tussle {

Outcome outcomeOf(const Verdict& verdict, Message label, Note headline) {
  return {std::move(headline), std::move(label), verdict.won(), verdict.degrees, true};
}

Tallied<int> counted(Outcome outcome) {
  const int successes = outcome.success ? 1 : 0;
  return {std::move(outcome), successes};
}

Verdict Table::contest(const Contest& contest) {
  const Modifier* favour = isInAside() ? nullptr : std::exchange(favour_, nullptr);
  if (favour == nullptr || contest.actor.taken) return settleContest(contest);
  Contest favoured = contest;
  favoured.actor.modifiers.add(*favour);
  return settleContest(favoured);
}

Verdict Table::check(Check check) {
  return contest({.actor = std::move(check.roller),
                  .opponent = {.taken = 0},
                  .judge = [&](Throw thrown, Throw /*nobody*/) { return check.judge(thrown); },
                  .explain = [&](Throw thrown, Throw /*nobody*/) { return check.explain(thrown); }});
}

bool Table::confirm(const Prompt& prompt, Parties parties) { return number(prompt, parties) != 0; }

bool Table::confirm(const Prompt& prompt, Parties parties, bool fallback) {
  return number(prompt, parties, fallback ? 1 : 0) != 0;
}

int Table::number(const Prompt& prompt, Parties parties) {
  return number(prompt, parties, prompt.fallback.value_or(0));
}

int Table::number(const Prompt& prompt, Parties parties, int fallback) {
  const int value = settle({&prompt, parties, std::clamp(fallback, prompt.min, prompt.max)}, prompt.terms.size() != 1);
  meet(prompt);
  return value;
}

std::optional<int> Table::pickIfAny(const Prompt& prompt, Parties parties, MenuMaker menu, std::optional<int> usual) {
  return pickFrom(prompt, parties, menu, [&] { return usual; });
}

std::optional<int> Table::pickFrom(const Prompt& prompt, Parties parties, MenuMaker menu,
                                   FunctionRef<std::optional<int>()> findUsual) {
  const std::optional<int> picked = remember([&]() -> std::optional<int> {
    const std::optional<int> usual = findUsual();
    if (usual && optionFor(prompt) == nullptr && !readsMenuOf(prompt)) return usual;
    Menu open = menu();
    if (open.items().empty()) return std::nullopt;
    const Decision decision{&prompt, parties, usual.value_or(open.fallbackFor(prompt)), std::move(open)};
    const int value = settle(decision, decision.ownMenu->items().size() > 1);
    refuseIf(decision.ownMenu->itemFor(value).bar);
    return value;
  });
  if (picked) meet(prompt);
  return picked;
}

std::optional<std::string> Table::declared(const Prompt& prompt) const {
  const Answer* option = optionFor(prompt);
  return option != nullptr ? std::optional(option->asText()) : std::nullopt;
}

std::string Table::text(const Prompt& prompt, std::size_t mostCharacters) const {
  std::string words = tidied(declared(prompt).value_or(""));
  if (characterCount(words) > mostCharacters)
    throw Misfit(prompt,
                 concat({"it may be at most ", grouped(static_cast<int>(mostCharacters)), " characters long."}));
  return words;
}

void Table::foresee(const Prompt& prompt, MenuMaker menu) {
  const Answer* option = optionFor(prompt);
  if (declaration_.override || option == nullptr) return;
  remember([&] {
    const Decision decision{.prompt = &prompt, .ownMenu = menu()};
    const std::optional<int> value = decision.read(*option);
    if (value) refuseIf(decision.ownMenu->itemFor(*value).bar);
    return value;
  });
}

void Table::refuseIf(std::optional<Reason> bar) {
  if (bar) refuse(std::move(*bar));
}

void Table::aside(std::string_view name, CreatureId who, FunctionRef<void()> event) {
  const std::size_t outer = scope_.size();
  scope_ += concat({name, "@", std::to_string(who.value), "/"});
  ++depth_;
  event();
  --depth_;
  scope_.resize(outer);
}

Table::AnyTally Table::tally(const Parts& parts) {
  AnyTally whole = parts.none;
  for (const CreatureId subject : parts.subjects) {
    noteAhead([&] {
      Tallied<AnyTally> ended = parts.play(subject, false);
      whole = parts.sum(whole, ended.tally);
      return std::move(ended.outcome.headline);
    });
  }
  return whole;
}

const Answer* Table::optionFor(const Prompt& prompt) const {
  if (declaration_.options.empty() || !isOption(prompt)) return nullptr;
  const auto option = declaration_.options.find(prompt.key);
  return option != declaration_.options.end() ? &option->second : nullptr;
}

void Table::meet(const Prompt& prompt) {
  if (optionFor(prompt) != nullptr && !contains(met_, &prompt)) met_.push_back(&prompt);
}

int Table::settle(const Decision& decision, bool asks) {
  const bool reaches = !declaration_.player || decision.mayBeDeclaredBy(*declaration_.player);
  const Answer* option = reaches ? optionFor(*decision.prompt) : nullptr;
  const std::optional<int> given = option != nullptr ? decision.read(*option) : std::nullopt;
  // An option was meant for the first time that its prompt comes up. Later it holds wherever it fits.
  if (option != nullptr && !given && !contains(met_, decision.prompt))
    throw Misfit(*decision.prompt, decision.whyNot(*option));
  return asks ? decide(decision, given) : decision.fallback;
}

}  // namespace tussle
