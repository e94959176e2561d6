#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace tussle {

/// Where in the input something stands, for a program (`target.legs`) and for a person ("Wolf, legs").
struct Place {
  std::string path;
  std::string spoken;

  Place() = default;
  Place(const char* name) : path(name), spoken(name) {}  // Implicit: most places are one word.
  Place(std::string dotted, std::string words) : path(std::move(dotted)), spoken(std::move(words)) {}

  [[nodiscard]] Place member(std::string_view key) const;
  [[nodiscard]] Place item(std::size_t index) const;
};

/// Bad input. It reaches JavaScript as a TussleError.
class Error : public std::runtime_error {
 public:
  Error(const char* code, const Place& place, std::string cause);

  [[nodiscard]] const char* code() const { return code_; }
  [[nodiscard]] const std::string& field() const { return field_; }
  /// The message without its place.
  [[nodiscard]] const std::string& cause() const { return cause_; }

 private:
  const char* code_;
  std::string field_;
  std::string cause_;
};

[[noreturn]] void fail(const char* code, const Place& place, std::string cause);

}  // namespace tussle
