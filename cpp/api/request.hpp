#pragma once

#include <string>
#include <string_view>

#include "base/json.hpp"
#include "dice/generator.hpp"

namespace tussle::api {

/// One call's JSON. Each handler says which arguments it takes, and any other is an error.
class Request {
 public:
  explicit Request(std::string_view text);

  [[nodiscard]] const std::string& call() const { return call_; }
  /// Takes an argument out, so that `read` need not list it.
  Json take(const char* key);
  Generator takeSeed();

  template <class List>
  void read(List list) const {
    fromJson(arguments_, Record{list}, {});
  }
  void readNothing() const;

 private:
  Json arguments_;
  std::string call_;
};

/// What programs are given.
inline Json reply(FieldList value) { return toJson(value, Blanks::Keep); }

}  // namespace tussle::api
