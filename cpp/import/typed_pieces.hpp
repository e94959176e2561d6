#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "import/printed_forms.hpp"
#include "import/typed_weapons.hpp"
#include "statline/sheet.hpp"

// What each piece of a loosely typed line is: a stat, a size, a weapon or a stray figure.
namespace tussle {

inline constexpr std::size_t kLongestPiece = 200;
inline constexpr int kUsualScore = 10;
inline constexpr std::string_view kBetweenWeapons = " and | & | or ";

bool isAScore(const FieldSchema& stat);
bool hasDigit(std::string_view text);

/// "BAB 6 Str 18" is two, and "escape artist 7" one.
std::vector<std::string_view> piecesIn(std::string_view fields, const Schema& stats);

/// What a piece such as "Str 16" or "4th-level fighter" states, by the stats' keys. Empty unless it is beyond doubt.
Json typedStatsIn(std::string_view piece, const Schema& stats, const PrintedForms& forms);

/// Of "Large" or "Large beast", in small letters, or "".
std::string sizeIn(std::string_view piece, const Schema& stats);

/// Whether the game has figures for a weapon of this name.
bool isListedWeapon(std::string_view name, const PrintedForms& forms);
/// Of a piece with no key, if its name or its dice show that it is one.
std::optional<TypedWeapon> weaponAmongStats(std::string_view piece, const Schema& stats, const PrintedForms& forms);
/// What follows the label of "Melee bite +7 (1d8)" or "Weapons: net". Nothing for "Attacks: 2" or "Attack Dog".
std::optional<std::string_view> attacksAfterLabel(std::string_view line, const Schema& stats,
                                                  const PrintedForms& forms);

/// A word or two and a number that are none of the game's stats. "Defense 15" is some game's, but "Guard 2" need not
/// be.
enum class StrayFigure : std::uint8_t { No, Perhaps, Surely };
StrayFigure strayFigureIn(std::string_view piece, const Schema& stats);

}  // namespace tussle
