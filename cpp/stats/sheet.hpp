#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/json.hpp"
#include "base/schema.hpp"

namespace tussle {

/// A creature as it was written down. Its stats have their proper keys; their values are still to be checked, by
/// reading them into the game's creature.
struct Sheet {
  std::string name;
  Json stats = Json::object();
  std::vector<std::string> notes;
  /// Where it came from, for errors.
  Place place;
};

struct Reading {
  std::vector<Sheet> sheets;
  std::vector<std::string> warnings;
};

/// Reads a stat line, a creature object, or a list of either.
Reading readSheets(const Json& input, const Schema& schema, const Place& place);
/// Reads a stat line from every line that is not blank.
Reading readSheetsFromText(std::string_view text, const Schema& schema);

}  // namespace tussle
