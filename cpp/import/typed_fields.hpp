#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "import/printed_forms.hpp"
#include "statline/sheet.hpp"

// The pieces of a loosely typed line, written as the fields of a stat line.
namespace tussle {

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

LooseLine joinPieces(std::string_view name, const std::vector<std::string_view>& pieces, const Schema& stats,
                     const PrintedForms& forms);
/// The fields that lines of attacks add to a creature with the `stated` stats. It has no name.
LooseLine armedBy(std::string_view attacks, Json stated, const Schema& stats, const PrintedForms& forms);

}  // namespace tussle
