#pragma once

#include <string_view>

#include "import/intake.hpp"
#include "import/printed_forms.hpp"
#include "statline/sheet.hpp"

// Stats that are typed among the figures of a printed block.
namespace tussle {

/// Moves the stats that are typed after a field's own value, as in "AC 6, weapon short bow", to the block's `typed`.
void takeTypedStats(Block& block, const Schema& stats, const PrintedForms& forms);
/// Likewise a class and a level at the end of its `name`.
void takeTypedClass(Block& block, std::string_view name, const PrintedForms& forms, Intake& intake);
/// With its name and its typed stats, for the game to add the printed ones to.
Sheet sheetOf(const Block& block, const Schema& stats);

}  // namespace tussle
