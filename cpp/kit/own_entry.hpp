#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "game/library.hpp"
#include "kit/consequence.hpp"

namespace tussle {

/// The names of the creatures that have an entry, as one text. A list of names reads too.
struct Users {
  std::string names;

  [[nodiscard]] bool has_value() const { return !names.empty(); }  // NOLINT(readability-identifier-naming): for Fields.
  void visitWith(Fields& fields);
};

/// An effect or a maneuver of the table's own that needs no learning.
struct OwnEntry : Consequence {
  std::string name;
  std::string text;
  Users users;
  Stat<bool> hidden{false};

  // What its action points to, once its library is bound.
  std::string id;
  std::string caption;
  std::string example;

  /// Lists it on its shelf, with `facts` ahead of its consequence's. Gives `usual` with all that is this entry's own.
  ActionInfo bind(Library& library, const Game& game, std::string_view shelf, std::vector<std::string> facts,
                  ActionInfo usual);
  /// Refuses unless the creature has it.
  void requireHeldBy(Table& table, const Combatant& user) const;
  /// Notes whatever it leaves to the table.
  void stateText(Table& table, const Combatant& user, RuleId rule = {}) const;
};

inline constexpr auto kOwnNameRow = nameRow<&OwnEntry::name, tidyLibraryName>();
inline constexpr auto kOwnTextRow = row<&OwnEntry::text, tidyLibraryText>(
    {.key = "text", .label = "Text", .aliases = "description", .multiline = true});
inline constexpr auto kUsersRow =
    row<&OwnEntry::users>({.key = kUsersKey,
                           .label = "Who has it",
                           .help = "Names, with commas between. Other players do not see it.",
                           .assumed = "anyone"});
inline constexpr Field kHiddenField{
    .key = kHiddenKey, .label = "Hidden", .help = "Keeps it out of a published campaign."};
inline constexpr auto kHiddenRow = row<&OwnEntry::hidden>(kHiddenField);

}  // namespace tussle
