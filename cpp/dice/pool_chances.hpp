#pragma once

#include <vector>

#include "dice/pool.hpp"

namespace tussle {

/// The chance of each total of the pool, from the lowest (all ones) up.
std::vector<double> chancesOf(const Pool& pool);

/// About how many multiply-adds `chancesOf` takes.
double workFor(const Pool& pool);

}  // namespace tussle
