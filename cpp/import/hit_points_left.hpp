#pragma once

#include <string>
#include <string_view>

#include "import/intake.hpp"
#include "import/printed_forms.hpp"

// "hp 5/7". A sheet keeps such figures as text until all is read, since they may be one for each of its copies.
namespace tussle {

/// Whether it is all of the form "5/7", "5 of 7", "5 (max 7)" or "5/7/4".
bool areSeveralHitPoints(std::string_view value);
/// Leaves a block only one of them, for the game's reader. Gives them all, or "".
std::string takeSeveralHitPoints(Block& block);
/// Gives each copy its own figure if there are as many, or else takes two for what is left and the maximum.
void settleHitPoints(Intake& intake);

}  // namespace tussle
