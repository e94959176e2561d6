#include "kit/influence.hpp"

#include "base/text.hpp"

namespace tussle {

bool Influence::outlasts(const Influence& other) const {
  return other.duration && (!duration || duration->rounds > other.duration->rounds);
}

Ends Influence::ends() {
  Ends ends{.duration = duration ? &*duration : nullptr};
  if (!keeper.empty()) ends.needed.add(keeper);
  return ends;
}

void Influence::fields(Fields& field) {
  field.required("name", name);
  field({.key = "grants"}, grants);
  field("duration", duration);
  field("keeper", keeper);
  field("keptBy", keptBy);
  if (field.reading()) id = slug(name);
}

}  // namespace tussle
