#include "kit/fighter.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace tussle {

const Influence* Body::influence(std::string_view called) const {
  if (influences.empty()) return nullptr;
  const std::string wanted = folded(called);
  const Influence* found = findIf(influences, [&](const Influence& one) { return folded(one.name) == wanted; });
  return found != nullptr ? &longestLike(*found) : nullptr;
}

const Influence& Body::longestLike(const Influence& one) const {
  return *std::min_element(influences.begin(), influences.end(), [&](const Influence& a, const Influence& b) {
    return a.name == one.name && (b.name != one.name || a.outlasts(b));
  });
}

int Body::grantedLike(const Influence& one) const {
  int latest = 0;
  for (const Influence& other : influences) {
    if (other.grants != 0 && other.name == one.name) latest = other.grants;
  }
  return latest;
}

void Body::shakeOff(std::string_view called) {
  while (const Influence* one = influence(called)) influences.erase(influences.begin() + (one - influences.data()));
}

std::vector<Modifier> Body::grants() const {
  std::vector<Modifier> all;
  for (const Influence& one : influences) {
    const int granted = grantedLike(one);
    if (granted != 0 && &longestLike(one) == &one) all.push_back({{"{0}", named(one.name)}, granted});
  }
  return all;
}

void Body::addGrants(Modifiers& modifiers) const {
  for (Modifier& granted : grants()) modifiers.add(std::move(granted));
}

}  // namespace tussle
