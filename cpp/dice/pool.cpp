#include "dice/pool.hpp"

#include <algorithm>

namespace tussle {

void Die::fields(Fields& field) {
  field("sides", sides);
  field("face", face);
  field.required("kept", kept);
}

int settle(const Pool& pool, const std::vector<int>& faces, std::vector<Die>& dice) {
  std::vector<int> best = faces;
  std::sort(best.begin(), best.end());
  if (pool.keep == Keep::Highest) std::reverse(best.begin(), best.end());
  best.resize(static_cast<std::size_t>(pool.kept));

  int sum = 0;
  for (const int face : faces) {
    const auto match = std::find(best.begin(), best.end(), face);
    const bool kept = match != best.end();
    if (kept) {
      best.erase(match);
      sum += face;
    }
    dice.push_back({pool.sides, face, kept});
  }
  return sum;
}

}  // namespace tussle
