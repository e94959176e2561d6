#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "import/printed_forms.hpp"
#include "statline/sheet.hpp"

// Stats as people type them who have never seen a stat line.
namespace tussle {

/// What a piece such as "Str 16" or "4th-level fighter" states, by the stats' keys. Empty unless it is beyond doubt.
Json typedStatsIn(std::string_view piece, const Schema& stats, const PrintedForms& forms);

/// Of "Large" or "Large beast", in small letters, or "".
std::string sizeIn(std::string_view piece, const Schema& stats);
/// Whether a line starts with a class or a weapon, and not with a name: "level 5 fighter" or "long sword, bow".
bool startsKeyless(std::string_view line, const Schema& stats, const PrintedForms& forms);
/// What follows the label of "Melee bite +7 (1d8)" or "Weapons: net". Nothing for "Attacks: 2" or "Attack Dog".
std::optional<std::string_view> attacksAfterLabel(std::string_view line, const Schema& stats,
                                                  const PrintedForms& forms);

/// A word or two and a number that are none of the game's stats. "Defense 15" is some game's, but "Guard 2" need not
/// be.
enum class StrayFigure : std::uint8_t { No, Perhaps, Surely };
StrayFigure strayFigureIn(std::string_view piece, const Schema& stats);

struct LooseLine {
  /// As a stat line.
  std::string text;
  std::string_view name;
  /// No key has a value that it cannot take, as many of a printed block would.
  bool isSound = true;
  /// It has a class, a size or a weapon with no key, and no figure that is left over.
  bool isEveryday = false;
  bool hasClass = false;
  /// One that sets no stat.
  bool hasStrayClass = false;
  std::vector<std::string> doubts;
  std::vector<std::string> assumed;
};

/// Of "Hal, BAB 6, Str 18", "Hal: BAB 6", "Hal (BAB 6)" or "Hal BAB 6". Nothing if no stat follows a name.
std::optional<LooseLine> looseLineIn(std::string_view line, const Schema& stats, const PrintedForms& forms);
/// The fields that lines of attacks add to a creature with the `stated` stats. It has no name.
LooseLine armedBy(std::string_view attacks, Json stated, const Schema& stats, const PrintedForms& forms);

/// Moves the stats that are typed after a field's own value, as in "AC 6, weapon short bow", to the block's `typed`.
void takeTypedStats(Block& block, const Schema& stats, const PrintedForms& forms);
/// With its name and its typed stats, for the game to add the printed ones to.
Sheet sheetOf(const Block& block, const Schema& stats);

}  // namespace tussle
