#include "base/error.hpp"

#include <utility>

#include "base/text.hpp"

namespace tussle {

Place Place::member(std::string_view key) const {
  return {concat({path, path.empty() ? "" : ".", key}), concat({spoken, spoken.empty() ? "" : ", ", key})};
}

Place Place::item(std::size_t index) const {
  return {concat({path, ".", std::to_string(index)}), concat({spoken, " no. ", std::to_string(index + 1)})};
}

Error::Error(const char* code, const Place& place, std::string cause)
    : std::runtime_error(concat({place.spoken, place.spoken.empty() ? "" : ": ", cause})),
      code_(code),
      field_(place.path),
      cause_(std::move(cause)) {}

void fail(const char* code, const Place& place, std::string cause) { throw Error(code, place, std::move(cause)); }

}  // namespace tussle
