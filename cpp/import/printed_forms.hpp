#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/json.hpp"

// How a game's books and sites print a creature or a maneuver. The game lists its labels and says what their values
// mean; finding the blocks, their names and their columns is the same for all. docs/import.md describes the forms.
namespace tussle {

class Intake;
struct Arming;

struct Label {
  enum class Role : std::uint8_t {
    /// One of the figures by which a block is known. It is followed by a number.
    Core,
    Number,
    Words,
    /// Words that only ever stand at the top of a block.
    Opening,
    /// The same, where the label is its own value, as "Large" in "Large giant".
    Heading,
  };

  std::string_view key;
  /// In lower case, separated by `|`. A space stands for any spaces and full stops, or none.
  std::string_view spellings;
  Role role = Role::Words;
};

struct PrintedField {
  std::string_view key;
  std::string label;
  /// On one line, with ASCII dashes and quotes.
  std::string value;
  int line = 0;
  /// Where its label starts on the page.
  std::size_t begin = 0;
};

/// One kind of creature, as it is printed.
struct Block {
  std::string name;
  /// 0 if it does not say.
  int count = 0;
  int line = 0;
  std::vector<PrintedField> fields;
  /// The stats that were typed in among its fields, as a stat line would give them.
  Json typed = Json::object();
  /// All that is printed of it, for what has no label, such as an attack.
  std::string text;
};

/// Where other programs' records keep what a label stands for.
struct RecordPath {
  /// A label's, or one that only the game's reader knows. "text" is the block's text.
  std::string_view key;
  /// Separated by `|`, of which the first that leads to anything counts. A step is a member's name, several with commas
  /// between, or a place in a list. A name goes into every item of a list.
  std::string_view paths;
};

struct PrintedForms {
  /// A block has the first of these only once.
  std::span<const Label> labels;
  /// Its blocks also stand in running text, and side by side in columns.
  bool runIn = false;
  /// The headings that part one long block, in lower case and separated by `|`.
  std::string_view sections;
  /// The labels that only this game's books print, likewise.
  std::string_view tells;
  /// Its blocks are another game's, whose labels mean something else in a stat line. A text needs a tell to hold one.
  bool converted = false;
  /// A lower AC is better, so one above 10 is in another game's terms.
  bool hasDescendingAc = false;
  void (*readBlock)(const Block&, Intake&) = nullptr;
  /// The stats in words that have no key, such as "4th-level fighter". None if they are not all understood.
  Json (*readPhrase)(std::string_view) = nullptr;
  /// Gives a creature the weapons that are typed with no key.
  void (*arm)(Arming&) = nullptr;
  /// What to type in place of a class that sets no stat.
  std::string_view classAdvice;
  /// The average for these Hit Dice, as a stat line gives them.
  std::optional<int> (*usualHitPoints)(std::string_view hitDice) = nullptr;
  /// A member that is named as a label is needs none.
  std::span<const RecordPath> recordPaths;
  /// Adds what a record leaves to be worked out.
  void (*completeRecord)(const Json& record, Block&) = nullptr;
  /// Puts a maneuver from a Foundry VTT item in its shelf's own terms. An Error if it cannot.
  Json (*readFoundryManeuver)(const Json& item, const Place& place) = nullptr;
  /// Mends the ways in which people write an imported maneuver's traits.
  Json (*mendManeuver)(Json maneuver) = nullptr;
};

/// Its type says whose they are, so that they cannot be given to another game.
template <class State>
struct PrintedFormsOf : PrintedForms {};

}  // namespace tussle
