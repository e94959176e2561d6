#include "support/harness.hpp"

namespace tussle::test {
namespace {

int sumOf(const Report& report, int roll, std::optional<std::string_view> rule, bool applied) {
  if (roll >= static_cast<int>(report.rolls.size()))
    throw std::logic_error("there is no such roll: " + report.headline.text);
  int sum = 0;
  for (const Report::Modifier& modifier : report.modifiers) {
    if (modifier.roll == roll && modifier.applied == applied && (!rule || modifier.rule == *rule))
      sum += modifier.value;
  }
  return sum;
}

}  // namespace

std::string optionName(const Question& question) {
  const std::size_t start = question.key.rfind('/') + 1;
  return question.key.substr(start, question.key.rfind('@') - start);
}

int Played::bonus(int roll) const { return sumOf(*this, roll, std::nullopt, true); }
int Played::applied(int roll, std::string_view rule) const { return sumOf(*this, roll, rule, true); }
int Played::ignored(int roll, std::string_view rule) const { return sumOf(*this, roll, rule, false); }

std::string Played::said(std::string_view id) const {
  if (headline.id == id) return headline.text;
  for (const Sentence& note : notes) {
    if (note.id == id) return note.text;
  }
  return {};
}

std::optional<Question> Played::choice(std::string_view name) const {
  for (const std::vector<Question>* questions : {&choices, &asked}) {
    for (const Question& question : *questions) {
      if (optionName(question) == name) return question;
    }
  }
  return std::nullopt;
}

std::vector<std::string> Played::optionsOf(std::string_view name) const {
  std::vector<std::string> ids;
  for (const Question::Option& option : choice(name).value_or(Question{}).options) ids.push_back(option.id);
  return ids;
}

}  // namespace tussle::test
