#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "base/schema.hpp"
#include "import/page.hpp"
#include "import/typed_creatures.hpp"

// Stat lines among the other lines of a page.
namespace tussle {

/// Whether a field after the first has a key of the game, and does not read as part of a sentence.
bool hasStats(std::string_view line, const Schema& stats);
/// Whether it starts with a key in lower case, as stat lines are written and books are not.
bool startsWithTypedKey(std::string_view text, const Schema& stats);

/// As against the start of a sentence, or of a line of a block: "2 cultists", "Odo of the Marsh", "Guard 2".
bool isAName(std::string_view text);
/// A quick test for a line among prose. Within a paragraph, it takes a class after its name.
bool mayBeTyped(std::string_view line, bool startsParagraph, const Schema& stats);

struct TypedLine {
  /// Mostly one. The lines that follow go on with the last.
  std::vector<TypedCreature> creatures;
  /// The index of its last line.
  std::size_t last = 0;
};

/// The stat line that starts at a line, with those after it that cannot be creatures of their own.
TypedLine typedLineAt(const Page& page, std::size_t first, const Schema& stats, const PrintedForms& forms);

}  // namespace tussle
