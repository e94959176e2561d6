#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "import/printed_forms.hpp"
#include "import/typed_weapons.hpp"
#include "statline/keys.hpp"
#include "statline/sheet.hpp"

// What each piece of a loosely typed line is: a stat, a size, a weapon or a stray figure.
namespace tussle {

inline constexpr std::size_t kLongestPiece = 200;
inline constexpr int kUsualScore = 10;
inline constexpr std::string_view kBetweenWeapons = " and | & | or ";

bool isAScore(const FieldSchema& stat);
bool hasDigit(std::string_view text);

/// A key and a figure, as "str 16" and "hp 5/7" are. It needs no comma before it.
bool isKeyedFigure(std::string_view piece, const Schema& stats);
/// The same, the other way round: "7 HP", "+4 to hit", "4+1 HD".
std::optional<KeyedValue> figureBeforeKey(std::string_view piece, const Schema& stats);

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
/// Whether a name has any but a tag that tells it from its fellows, as "Goblin 2", "Goblin (2)" and "R2 D2" have.
bool hasStrayFigure(std::string_view name, const Schema& stats);
inline constexpr std::string_view kFiguresInName = "the figures in its name are not read as stats.";

}  // namespace tussle
