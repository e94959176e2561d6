#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "base/limits.hpp"
#include "dice/generator.hpp"
#include "game/game.hpp"
#include "history/log.hpp"
#include "history/pieces.hpp"

namespace tussle {

/// A command that has stopped at a question.
struct Unfinished {
  Command command;
  /// It is a revision of the newest step, and will take that step's place.
  bool replaces = false;

  void fields(Fields& field);
};

enum class ChangeKind : std::uint8_t { Step, Ask, Cancel, Undo, Redo, Drop };

inline constexpr auto kChangeKinds = std::to_array<Term>({{"step"}, {"ask"}, {"cancel"}, {"undo"}, {"redo"}, {"drop"}});
constexpr Terms termsOf(ChangeKind /*tag*/) { return kChangeKinds; }

/// Everything that happens to a fight is one of these, whether it is being played or recovered from storage.
struct ChangeRecord {
  ChangeKind kind = ChangeKind::Cancel;
  /// Counts the fight's changes, so that one that is missing or repeated is noticed.
  int serial = 0;
  /// For a step: with the change that leads forward.
  LogEntry entry;
  bool replaces = false;
  Unfinished unfinished;
  Generator dice;

  void fields(Fields& field);
};

/// What a fight consists of, and all that is saved. It runs no rule: it only applies change records.
class Ledger {
 public:
  Ledger(const World& world, Generator dice, std::size_t sizeLimit = limits::kSavedBytes);
  /// With a log whose steps change nothing, and a generator that has never rolled.
  static Ledger forReading(const World& world, int firstNumber, Log done);

  /// All or nothing. Drops the oldest steps if the fight would outgrow its size limit.
  void apply(ChangeRecord record);
  /// Applies a repair made while opening. Opening the same file makes it again, so it takes no serial number.
  void amend(ChangeRecord record);

  /// To keep within `mostBytes`, it leaves out steps to redo, and then the oldest steps but never the newest.
  [[nodiscard]] std::string save(std::size_t mostBytes = std::numeric_limits<std::size_t>::max()) const;
  /// No fewer than the whole of `save` takes.
  [[nodiscard]] std::size_t bytes() const;
  /// The steps that a `Drop` would drop, as a file.
  [[nodiscard]] std::string oldestHistory() const;
  [[nodiscard]] bool nearlyFull() const;

  [[nodiscard]] const Game& game() const { return *game_; }
  [[nodiscard]] const World& world() const { return *world_; }
  [[nodiscard]] const StoredWorld& stored() const { return stored_; }
  [[nodiscard]] std::unique_ptr<World> worldBeforeNewestStep() const;
  [[nodiscard]] const Generator& dice() const { return dice_; }
  [[nodiscard]] int serial() const { return serial_; }
  [[nodiscard]] const Log& done() const { return done_; }
  [[nodiscard]] const Log& undone() const { return undone_; }
  /// The log's number for the oldest of `done`.
  [[nodiscard]] int firstNumber() const { return firstNumber_; }
  [[nodiscard]] const std::optional<Unfinished>& unfinished() const { return unfinished_; }

 private:
  friend class Opening;

  /// Applies a record that comes from storage, checking it as a saved fight is checked.
  void recover(std::string_view record, const Place& place);
  /// Takes the world across `entry`, which becomes the way back. With `replaces`, it starts before the newest step.
  void cross(LogEntry& entry, bool replaces);
  void ask(Unfinished unfinished);
  void adopt(StoredWorld stored);
  void dropOldest(std::size_t count);
  void checkRoomFor(std::size_t bytes) const;
  void trim();
  [[nodiscard]] std::size_t oldestHalf() const { return (done_.size() + 1) / 2; }

  const Game* game_;
  std::size_t sizeLimit_;
  StoredWorld stored_;
  std::size_t storedBytes_ = 0;
  std::unique_ptr<World> world_;
  Generator dice_;
  int serial_ = 0;
  int firstNumber_ = 1;
  Log done_;
  /// The next to be redone is the newest.
  Log undone_;
  std::optional<Unfinished> unfinished_;
  std::size_t unfinishedBytes_ = 0;
};

}  // namespace tussle
