#pragma once

#include <cstddef>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "history/command.hpp"
#include "view/report.hpp"

namespace tussle {

// The ids of the sentences that say no more than this.
inline constexpr std::string_view kTurnBegins = "turn";
inline constexpr std::string_view kRoundBegins = "round";

/// One finished step.
struct LogEntry {
  int round = 1;
  Report report;
  /// The pieces that take the world across this step: back if it is done, forward if it is undone.
  Json change;
  /// Kept only so that a person can revise one of its choices. Nothing else ever runs it again.
  std::optional<Command> command;
  /// The name of whoever is up after it. An entry of version 1 lacks it.
  std::string turn;

  void fields(Fields& field);
};

struct LogLine {
  int number = 0;
  int round = 0;
  std::string summary;
  bool success = false;
  bool contested = false;
  EnumSet<Mark> marks;
  std::vector<std::string> notes;
  std::string turn;
  /// Its summary says only whose turn it is.
  bool beginsTurn = false;

  /// Without its number.
  static LogLine of(const LogEntry& entry);
  void fields(Fields& field);
};

/// Entries, oldest first, each held as the JSON text that a saved fight gives it: that is compact, its size is known,
/// and no step has to touch the others.
class Log {
 public:
  void push(const LogEntry& entry);
  void pushOldest(const LogEntry& entry);
  void popNewest();
  void popOldest();
  void clear();

  [[nodiscard]] LogEntry at(std::size_t index) const;
  [[nodiscard]] LogEntry newest() const { return at(size() - 1); }
  /// Without its number.
  [[nodiscard]] const LogLine& lineAt(std::size_t index) const { return stored_[index].line; }
  [[nodiscard]] std::size_t size() const { return stored_.size(); }
  [[nodiscard]] bool empty() const { return stored_.empty(); }

  /// Of `json(0)`.
  [[nodiscard]] std::size_t bytes() const { return bytes_ + stored_.size() + 2; }
  /// Without the entries before `first`.
  [[nodiscard]] std::string json(std::size_t first) const;
  /// How many of the oldest must be left out for the rest to take no more than `room` bytes.
  [[nodiscard]] std::size_t excessOver(std::size_t room) const;

 private:
  struct Stored {
    LogLine line;
    std::string text;
  };

  Stored admit(const LogEntry& entry);

  std::deque<Stored> stored_;
  std::size_t bytes_ = 0;
};

}  // namespace tussle
