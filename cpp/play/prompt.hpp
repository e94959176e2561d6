#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "base/limits.hpp"
#include "base/term.hpp"
#include "play/answer.hpp"
#include "play/message.hpp"

namespace tussle {

enum class PromptKind : std::uint8_t { Flag, Choice, Number };

/// When a resolution stops for a prompt that nobody has answered in advance.
enum class Asking : std::uint8_t {
  /// Never, and it is rarely changed.
  Minor,
  /// Never: it is part of declaring the action.
  Declared,
  /// Unless the caller takes the defaults of routine questions, as the screen does.
  Routine,
  /// It is a real decision.
  Always,
};

/// Something that a rule leaves to a person. An action's options are its prompts, answered in advance.
struct Prompt {
  std::string_view key;
  std::string_view label;
  /// A message, whose `{0}` is who decides and whose `{1}` is the other party.
  const char* question = "";
  RuleId rule;
  Asking asking = Asking::Declared;
  PromptKind kind = PromptKind::Flag;
  /// All the values of a choice, unless the situation supplies them.
  Terms terms;
  /// The default, unless the situation supplies it: a number, 0 or 1 for a flag, or an index into `terms`.
  std::optional<int> fallback;
  int min = -limits::kStat;
  int max = limits::kStat;
  int step = 1;
  /// It is about the map or the scene, so the table answers rather than `{0}`.
  bool forTheTable = false;
};

/// Whom a prompt is about.
struct Parties {
  CreatureId decider;
  CreatureId other;
};

/// The values open to a choice, here and now.
class Menu {
 public:
  struct Item {
    int value = 0;
    std::string id;
    std::string label;
    std::string_view aliases;
    /// Why picking it is refused.
    std::optional<Reason> bar;
  };

  Menu() = default;
  explicit Menu(Terms terms);

  /// An id that is already on the menu is numbered: `claw`, `claw-2`.
  Menu& offer(int value, std::string_view id, std::string_view label);
  Menu& offer(int value, const Term& term);
  template <class Enum>
    requires std::is_enum_v<Enum>
  Menu& offer(Enum value) {
    return offer(static_cast<int>(value), termOf(value));
  }
  /// Bars the item last offered, unless it is barred already.
  Menu& barIf(bool barred, RuleId rule, Message reason);
  Menu& barIf(std::optional<Reason> bar);

  [[nodiscard]] const std::vector<Item>& items() const { return items_; }
  [[nodiscard]] const Item& itemFor(int value) const;

 private:
  std::vector<Item> items_;
};

/// A prompt as it comes up in play.
struct Decision {
  const Prompt* prompt = nullptr;
  Parties parties;
  /// Empty for a number.
  Menu menu;
  int fallback = 0;

  /// The value that `answer` picks, if it picks one.
  [[nodiscard]] std::optional<int> read(const Answer& answer) const;
  [[noreturn]] void reject(const Answer& answer, const Place& place) const;
};

/// What can be known of a prompt outside any situation. Its menu is empty if only a situation can fill it.
Decision inTheAbstract(const Prompt& prompt);

}  // namespace tussle
