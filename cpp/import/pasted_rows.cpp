#include <algorithm>
#include <optional>
#include <utility>

#include "base/limits.hpp"
#include "base/scanning.hpp"
#include "base/text.hpp"
#include "import/figures.hpp"
#include "import/headings.hpp"
#include "import/pasted.hpp"
#include "import/table_stats.hpp"
#include "statline/fitting.hpp"
#include "statline/keys.hpp"
#include "statline/punctuation.hpp"
#include "statline/stat_line.hpp"

namespace tussle {
namespace {

using enum Remark::Kind;

struct Column : ColumnHead {
  /// Some of its cells do not fit its stat, which is a newer one. A "1" or an "x" in it is then no tick.
  bool hasNotes = false;
  bool reported = false;
};
using enum ColumnHead::Holds;

std::string textOf(std::string_view cell) { return tidied(withoutLigatures(cell)); }

Rows turned(const Rows& rows) {
  constexpr std::size_t kMostStats = 1'000;
  Rows columns(rows.front().size());
  for (const Row& row : rows) {
    if (isIdle(row, {})) continue;
    if (columns.front().size() == kMostStats)
      fail(Fault::TooLarge, "text", "a sideways table may have at most 1,000 rows.");
    for (std::size_t i = 0; i < columns.size(); ++i) columns[i].push_back(i < row.size() ? row[i] : "");
  }
  return columns;
}

/// "Fighter/Thief" and "4/5" give "Fighter 4 / Thief 5".
std::string withLevels(std::string_view classes, std::string_view levels) {
  const std::vector<std::string_view> each = piecesOf(levels, "/");
  std::vector<std::string> pairs;
  for (const std::string_view name : piecesOf(classes, "/")) {
    std::string_view level = each.empty() ? "" : each[std::min(pairs.size(), each.size() - 1)];
    const std::optional<int> number = takeDigits(level);
    pairs.push_back(number ? concat({name, " ", std::to_string(*number)}) : std::string(name));
  }
  return join(pairs, " / ");
}

class RowReader {
 public:
  RowReader(const Spreadsheet& sheet, Intake& intake)
      : isSideways_(isSideways(sheet, intake.stats())),
        turned_(isSideways_ ? turned(sheet.rows) : Rows()),
        rows_(isSideways_ ? turned_ : sheet.rows),
        headerRow_(sheet.firstRow),
        intake_(intake) {
    settleColumns(sheet.names);
  }

  void read() {
    for (std::size_t i = 1; i < rows_.size() && !intake_.hasStopped(); ++i) {
      if (isIdle(rows_[i], rows_.front())) continue;
      intake_.at(headerRow_ + (isSideways_ ? 0 : static_cast<int>(i)), [&] {
        if (isOverlong(rows_[i], rows_.front())) fail(Fault::BadValue, {"creature", ""}, kOverlong);
        readRow(rows_[i]);
      });
    }
  }

 private:
  void settleColumns(std::size_t names) {
    for (const std::string& cell : rows_.front()) columns_.push_back({headingOf(cell, intake_.stats())});
    for (std::size_t i = 0; i < columns_.size(); ++i) {
      Column& column = columns_[i];
      if (i == names && column.holds != Name && !column.title.empty())
        report(column, Assumed, "is taken for the names.", Remark::Tone::Quiet);
      if (i == names || column.holds == Name) column.holds = i == names ? Name : Unknown;
      column.hasNotes = column.holds == Stat && column.stat->field.since > 1 && hasNotes(i);
      if (column.holds != Count || !numbersRows(i)) continue;
      column.holds = Unknown;
      report(column, Ambiguous, "runs 1, 2, 3, so it is kept as notes and not taken for a count.");
    }
  }

  [[nodiscard]] bool hasNotes(std::size_t column) const {
    const FieldSchema& stat = *columns_[column].stat;
    for (std::size_t i = 1; i < rows_.size(); ++i) {
      if (column >= rows_[i].size() || isIdle(rows_[i], rows_.front())) continue;
      const std::string cell = textOf(rows_[i][column]);
      if (!cell.empty() && staysANote(stat, cellValue(stat, cell))) return true;
    }
    return false;
  }

  /// "#" and "No." head a count, but also the numbers of the rows.
  [[nodiscard]] bool numbersRows(std::size_t column) const {
    if (!isOneOf(folded(columns_[column].title), "|no|num|number")) return false;
    int expected = 0;
    for (std::size_t i = 1; i < rows_.size(); ++i) {
      if (isIdle(rows_[i], rows_.front())) continue;
      if (column >= rows_[i].size() || parseWhole(rows_[i][column]) != ++expected) return false;
    }
    return expected > 1;
  }

  void report(Column& column, Remark::Kind kind, std::string_view what, Remark::Tone tone = Remark::Tone::Warning) {
    if (std::exchange(column.reported, true)) return;
    const std::string name =
        column.title.empty() ? std::to_string(&column - columns_.data() + 1) : inQuotes(column.title);
    pending_.push_back(
        {kind, headerRow_, concat({"The column ", name, " ", what}), tone, std::nullopt, /*harmless=*/kind == Skipped});
  }

  void readRow(const Row& row) {
    const std::size_t width = std::min(row.size(), columns_.size());
    std::size_t length = 0;
    Sheet sheet;
    for (std::size_t i = 0; i < width; ++i) {
      length += characterCount(row[i]);
      if (columns_[i].holds == Name) sheet.name = textOf(row[i]);
    }
    if (length > limits::kStatLineLength)
      fail(Fault::TooLarge, {"creature", ""}, "a row may hold at most 10,000 characters.");
    if (isAmong(';', sheet.name)) sheet.name = takeTableStats(sheet.name, sheet, intake_.stats());
    if (sheet.name.empty()) fail(Fault::MissingField, {"creature.name", ""}, "a creature needs a name.");
    std::string_view name = sheet.name;
    std::int64_t copies = takeMultiplier(name).value_or(1);
    sheet.name = tidied(unescaped(name));
    sheet.place = {"creature", sheet.name};

    std::string freeText = sheet.name;
    for (std::size_t i = 0; i < width; ++i) {
      Column& column = columns_[i];
      const std::string cell = textOf(row[i]);
      if (cell.empty() || column.holds == Name || (plain(cell) == "-" && column.holds != Notes)) continue;
      if (column.holds == Level && !classWithoutLevel(row).empty()) continue;
      if (column.holds == Stat && !(column.hasNotes && staysANote(*column.stat, cell))) {
        const bool lacksLevel = column.stat->field.key == kClassKey && !classWithoutLevel(row).empty();
        readStat(
            sheet, column,
            lacksLevel ? withLevels(cell, cellIn(row, [](const Column& one) { return one.holds == Level; })) : cell);
      } else if (column.holds == Count) {
        const auto number = parseWhole(cell);
        if (!number)
          fail(Fault::BadValue, sheet.place.member("count"), concat({inQuotes(cell), " is not a whole number."}));
        copies = *number;
      } else {
        freeText += concat({";", readNotes(sheet, column, cell)});
      }
    }
    if (!sheet.stats.contains(kHidden)) warnOfHidden(sheet.name, freeText, intake_);
    // Where the rest is read on, one odd cell costs only itself.
    intake_.addCopies(sheet, copies, intake_.options().skipBad);
    for (Remark& remark : std::exchange(pending_, {})) intake_.remark(std::move(remark));
  }

  [[nodiscard]] std::string cellIn(const Row& row, bool (*isWanted)(const Column&)) const {
    const auto place =
        static_cast<std::size_t>(std::find_if(columns_.begin(), columns_.end(), isWanted) - columns_.begin());
    return place < std::min(row.size(), columns_.size()) ? textOf(row[place]) : "";
  }

  [[nodiscard]] std::string classWithoutLevel(const Row& row) const {
    const std::string cell =
        cellIn(row, [](const Column& one) { return one.holds == Stat && one.stat->field.key == kClassKey; });
    return hasLetter(cell) && cell.find_first_of("0123456789") == kNowhere ? cell : "";
  }

  /// Gives the text that it has kept.
  std::string readNotes(Sheet& sheet, Column& column, const std::string& cell) {
    std::string text = takeTableStats(cell, sheet, intake_.stats());
    if (column.holds == Notes) {
      for (const std::string_view note : splitAt(text, ';')) sheet.notes.push_back(unescaped(note));
    } else if (!text.empty()) {
      report(column, Skipped, "is kept as notes, and changes no roll.");
      sheet.notes.push_back(tidied(concat({column.title, " ", text})));
    }
    return text;
  }

  void readStat(Sheet& sheet, Column& column, const std::string& cell) {
    if (isOneOf(cell, "n/a")) return;
    // "14 (natural armor)", "30 ft."
    const std::string ascii = inAscii(cell);
    std::string_view rest = ascii;
    const std::optional<int> number = takeNumber(rest);
    const bool glossed = takeBrackets(rest, "(") || (column.stat->field.label.ends_with("feet") &&
                                                     (takeText(rest, "ft") || takeText(rest, "feet")));
    // Tussle's own export heads it "ac".
    if (column.title != "ac" && folded(column.title) == "ac" && column.stat->field.label.ends_with("bonus") &&
        number >= 10 && isDigit(cell.front()))
      report(column, Ambiguous, "is taken as the bonus to a roll. Take 10 from a printed AC.");
    if (column.stat->kind == FieldKind::Number && number && glossed && withoutLeading(rest, ". ").empty()) {
      report(column, Assumed, "is read without what follows its numbers.");
      setStat(sheet, *column.stat, *number);
    } else if (const std::string word = ascii.substr(0, ascii.find(' '));
               column.stat->kind == FieldKind::Choice && word.size() > 1 && !fits(*column.stat, cell) &&
               fits(*column.stat, word)) {
      // "Large giant"
      report(column, Assumed, "is read without what follows its first word.");
      setStat(sheet, *column.stat, word);
    } else if (column.stat->kind == FieldKind::Dice && number && glossed && !diceIn(ascii).empty()) {
      // "13 (2d8 + 4) slashing"
      setStat(sheet, *column.stat, diceIn(ascii));
    } else if (const Json value = cellValue(*column.stat, column.stat->isList() ? cell : unescaped(cell));
               !value.is_null()) {
      setStat(sheet, *column.stat, value);
    }
  }

  bool isSideways_;
  Rows turned_;
  const Rows& rows_;
  int headerRow_;
  Intake& intake_;
  std::vector<Column> columns_;
  /// About columns. They wait for a row that is read, since a row that fails takes its remarks with it.
  std::vector<Remark> pending_;
};

}  // namespace

void readPastedRows(const Spreadsheet& sheet, Intake& intake) {
  intake.countRows(sheet.firstRow, sheet.lastLine);
  if (!sheet.title.empty())
    intake.remark({Skipped, sheet.firstRow - 1, concat({inQuotes(sheet.title), " is left out."}), Remark::Tone::Quiet});
  RowReader(sheet, intake).read();
  for (const int row : sheet.totals) {
    intake.remark({Skipped, row, "It sums up the other rows, and is left out.", Remark::Tone::Warning, std::nullopt,
                   /*harmless=*/true});
  }
}

}  // namespace tussle
