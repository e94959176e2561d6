#pragma once

#include <vector>

#include "dice/expression.hpp"
#include "dice/pool.hpp"

namespace tussle {

struct Chance {
  int value = 0;
  double probability = 0;
};

/// Every total that can come up, from the lowest, with its exact chance.
using Distribution = std::vector<Chance>;

Distribution distributionOf(const Pool& pool);
/// An Error if it has too many values or would take too long, raised before that work is done.
Distribution distributionOf(const Expression& expression);

double meanOf(const Distribution& distribution);

}  // namespace tussle
