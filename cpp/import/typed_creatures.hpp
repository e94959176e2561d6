#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/schema.hpp"
#include "import/printed_forms.hpp"

namespace tussle {

struct TypedCreature {
  std::string statLine;
  /// Why it may not be what was meant.
  std::vector<std::string> doubts;
  std::vector<std::string> assumed;
};

/// Whom one typed line names, and how many of each: "4 Goblins; ac 6", "Goblins (4)", "3 orcs and an ogre". Never
/// empty.
std::vector<TypedCreature> creaturesOnLine(std::string_view line, const Schema& stats, const PrintedForms& forms);

}  // namespace tussle
