#pragma once

#include "base/fields.hpp"

namespace tussle {

/// Stays with a creature through renaming and reordering, and is never reused within a fight. The default is nobody.
struct CreatureId {
  int value = 0;

  [[nodiscard]] bool empty() const { return value == 0; }
  bool operator==(const CreatureId&) const = default;
  void visitWith(Fields& fields) { fields.visit(value); }
};

}  // namespace tussle
