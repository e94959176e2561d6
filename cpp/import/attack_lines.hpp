#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "import/intake.hpp"
#include "import/layout.hpp"
#include "import/page.hpp"
#include "import/printed_forms.hpp"

// Lines such as "Melee bite +7 (1d8)" in a home-made block, where the game has no such label.
namespace tussle {

/// Takes those in the passage, or right below it and before `roomEnd`, out of the block. Each comes after a comma.
std::string takeAttackLines(const Page& page, const Passage& passage, std::size_t roomEnd, Block& block,
                            const Schema& stats, const PrintedForms& forms);

/// Gives their weapons to the block's creatures, which are the finds from `first` on.
void armFinds(std::string_view attacks, std::size_t first, const Block& block, const PrintedForms& forms,
              Intake& intake);

}  // namespace tussle
