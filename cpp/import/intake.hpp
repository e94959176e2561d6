#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "import/tells.hpp"
#include "statline/sheet.hpp"

namespace tussle {

struct Remark {
  enum class Kind : std::uint8_t { Assumed, Skipped, Ambiguous };
  /// What a clean block would give too is quiet, and is no warning.
  enum class Tone : std::uint8_t { Quiet, Warning, WarningWithoutPlace };

  Kind kind = Kind::Assumed;
  int line = 0;
  std::string text;
  Tone tone = Tone::Warning;
  /// An index into the sheets, and in the end into the creatures.
  std::optional<int> creature;
  /// Though it is a warning, no creature or stat was lost: the text was a note, or a row of totals.
  bool harmless = false;

  void fields(Fields& field);
};

inline constexpr auto kRemarkKinds = std::to_array<Term>({{"assumed"}, {"skipped"}, {"ambiguous"}});
constexpr Terms termsOf(Remark::Kind /*tag*/) { return kRemarkKinds; }

/// Gathers the sheets of a paste or a spreadsheet, and what there is to say about them, within the limits.
class Intake {
 public:
  struct Find {
    Sheet sheet;
    int line = 0;
    /// Its writer knew nothing of Tussle, so a value that the game refuses becomes a note, not an error.
    bool printed = false;
  };

  struct Options {
    /// A part that cannot be read becomes a remark, and not an error.
    bool skipBad = false;
    /// Reading stops after this many creatures.
    std::optional<int> most;
    std::vector<OtherGame> otherGames;
  };

  Intake(const Schema& stats, Options options) : stats_(stats), options_(std::move(options)) {}

  [[nodiscard]] bool mayStop() const { return options_.most.has_value(); }
  /// With more lines, blocks or rows than this, either the good ones or the bad ones pass their limit.
  [[nodiscard]] std::size_t mostParts() const;
  /// Refuses at once if so many parts cannot all be taken.
  void expect(std::size_t parts) const;
  [[nodiscard]] bool hasStopped() const { return stoppedAt_ > 0; }
  [[nodiscard]] const Schema& stats() const { return stats_; }
  [[nodiscard]] const Options& options() const { return options_; }

  /// These lines are called rows.
  void countRows(int first, int last) { rows_.emplace_back(first, last); }
  /// Runs `read` on what starts at a line. If it fails, the error names the line, or with `skipBad` becomes a remark.
  template <class Read>
  void at(int line, Read read) {
    if (hasStopped()) return;
    line_ = line;
    const std::size_t said = remarks.size();
    try {
      read();
    } catch (const Error& error) {
      remarks.resize(said);
      reject(error, line);
    }
  }
  void reject(const Error& error, int line);

  void add(Sheet sheet, bool printed = false);
  /// Adds what a stat line or a creature object gave.
  void add(Reading reading);
  void addCopies(const Sheet& sheet, std::int64_t count, bool printed = false);

  /// About the creature that is added next. With a `line` of 0, it is the one that `at` was given.
  void about(std::string_view name, Remark::Kind kind, std::string_view text, int line = 0,
             Remark::Tone tone = Remark::Tone::Warning);
  void remark(Remark remark);
  /// Says where it stopped and how many remarks were left out, if either.
  void finish();
  [[nodiscard]] std::string warningOf(const Remark& remark) const;

  std::vector<Find> finds;
  std::vector<Remark> remarks;

 private:
  [[nodiscard]] std::string placeOf(int line) const;

  const Schema& stats_;
  Options options_;
  std::vector<std::pair<int, int>> rows_;
  int stoppedAt_ = 0;
  int line_ = 1;
  std::size_t bytes_ = 0;
  int unsaid_ = 0;
  std::size_t rejected_ = 0;
};

}  // namespace tussle
