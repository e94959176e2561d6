#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/fields.hpp"

namespace tussle {

enum class FieldKind : std::uint8_t { Number, Flag, Text, Dice, Choice, Choices, Numbers, Entries };

inline constexpr auto kFieldKinds =
    std::to_array<Term>({{"number"}, {"flag"}, {"text"}, {"dice"}, {"choice"}, {"choices"}, {"numbers"}, {"entries"}});
constexpr Terms termsOf(FieldKind /*tag*/) { return kFieldKinds; }

/// A field, with what its type and its initial value tell.
struct FieldSchema {
  Field field;
  FieldKind kind = FieldKind::Text;
  std::string_view group;
  /// Its key and aliases, folded.
  std::vector<std::string> spellings;
  /// A number, 0 or 1 for a flag, or an index into `terms`.
  std::optional<int> fallback;
  Terms terms;
  /// Of each of the entries.
  std::vector<FieldSchema> traits;

  [[nodiscard]] bool isList() const {
    return kind == FieldKind::Choices || kind == FieldKind::Numbers || kind == FieldKind::Entries;
  }
  /// A value of this field, as `fallback` holds it, in words.
  [[nodiscard]] std::string spoken(int value) const;
};

using Schema = std::vector<FieldSchema>;

/// Describes a record whose members all have their initial values. It is left fit for nothing else.
Schema describe(FieldList blank);

}  // namespace tussle
