#include "base/fields.hpp"

#include <nlohmann/json.hpp>

namespace tussle {

Field Fields::bare(const char* key, bool required) {
  return {.key = key, .min = -limits::kTotal, .max = limits::kTotal, .required = required};
}

Fields::Presence Fields::presenceOf(const Json& json) { return json.is_null() ? Presence::Absent : Presence::Set; }

}  // namespace tussle
