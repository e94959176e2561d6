#pragma once

#include <optional>
#include <string_view>

#include "import/typed_fields.hpp"

// Stats as people type them who have never seen a stat line: where the name ends and they begin.
namespace tussle {

/// Of "Hal, BAB 6, Str 18", "Hal: BAB 6", "Hal (BAB 6)" or "Hal BAB 6". Nothing if no stat follows a name.
std::optional<LooseLine> looseLineIn(std::string_view line, const Schema& stats, const PrintedForms& forms);
/// Whether a line starts with a class or a weapon, and not with a name: "level 5 fighter" or "long sword, bow".
bool startsKeyless(std::string_view line, const Schema& stats, const PrintedForms& forms);

}  // namespace tussle
