#pragma once

#include <cstdint>

#include "base/fields.hpp"

namespace tussle {

/// SplitMix64. Its state is small enough to go into every change record, and a seed gives the same faces on every
/// platform, which the standard library's distributions do not promise.
class Generator {
 public:
  Generator() : Generator(0) {}
  explicit Generator(std::uint32_t seed);

  /// 1 to `sides`, each equally likely.
  int roll(int sides);

  void visitWith(Fields& fields);

 private:
  std::uint64_t next();

  std::uint64_t state_;
};

}  // namespace tussle
