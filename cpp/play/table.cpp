#include "play/table.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace tussle {

Outcome outcomeOf(const Verdict& verdict, Message label, Note headline) {
  return {std::move(headline), std::move(label), verdict.won(), verdict.degrees, true};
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
  Decision decision = inTheAbstract(prompt);
  decision.parties = parties;
  decision.fallback = std::clamp(fallback, prompt.min, prompt.max);
  return settle(decision);
}

std::optional<std::string> Table::declared(const Prompt& prompt) const {
  const auto option = declaration_.options.find(std::string(prompt.key));
  if (!scope_.empty() || option == declaration_.options.end()) return std::nullopt;
  return option->second.asText();
}

void Table::foresee(const Prompt& prompt, Menu menu) {
  const auto option = declaration_.options.find(std::string(prompt.key));
  if (declaration_.override || !scope_.empty() || option == declaration_.options.end()) return;
  const Decision decision{&prompt, {}, std::move(menu)};
  if (const std::optional<int> value = decision.read(option->second)) refuseIf(decision.menu.itemFor(*value).bar);
}

void Table::require(bool legal, RuleId rule, Message reason) {
  if (!legal) refuse({rule, std::move(reason)});
}

void Table::refuseIf(std::optional<Reason> bar) {
  if (bar) refuse(std::move(*bar));
}

void Table::aside(std::string_view name, CreatureId who, const std::function<void()>& event) {
  const std::size_t outer = scope_.size();
  scope_ += concat({name, "@", std::to_string(who.value), "/"});
  event();
  scope_.resize(outer);
}

int Table::settle(const Decision& decision) {
  const std::optional<int> given = declaredValue(decision);
  if (decision.prompt->kind == PromptKind::Number) return decide(decision, given);

  const int value = decision.menu.items().size() == 1 ? decision.fallback : decide(decision, given);
  refuseIf(decision.menu.itemFor(value).bar);
  return value;
}

std::optional<int> Table::declaredValue(const Decision& decision) {
  const std::string key(decision.prompt->key);
  const auto option = declaration_.options.find(key);
  if (!scope_.empty() || option == declaration_.options.end()) return std::nullopt;

  // An option was meant for the first time that its prompt comes up. Later it holds wherever it fits.
  const bool first = std::find(met_.begin(), met_.end(), decision.prompt) == met_.end();
  if (first) met_.push_back(decision.prompt);
  const std::optional<int> value = decision.read(option->second);
  if (!value && first) decision.reject(option->second, {concat({"options.", key}), key});
  return value;
}

}  // namespace tussle
