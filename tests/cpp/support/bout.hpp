#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "fight/fight.hpp"
#include "support/json_printing.hpp"

namespace tussle::test {

/// One fight, called with JSON as a session would call it, but with its state and its file in reach. Bad input throws
/// an Error; whatever else is thrown is what a session would report as `internal`.
class Bout {
 public:
  Bout(const Game& game, const Json& creatures, std::uint32_t seed = 7, std::size_t sizeLimit = limits::kSavedBytes);
  explicit Bout(std::string_view saved, const std::vector<std::string>& since = {});

  Json operator()(std::string_view call, Json arguments = Json::object());
  Json answer(const Json& given) { return (*this)("answer", {{"answer", given}}); }
  Json view() { return (*this)("view"); }

  [[nodiscard]] std::string save() const { return fight_.ledger().save(); }
  /// All that undo must restore.
  [[nodiscard]] Json state() const;
  [[nodiscard]] const Fight& fight() const { return fight_; }
  [[nodiscard]] const World& world() const { return fight_.ledger().world(); }

  /// Oldest first.
  std::vector<std::string> records;

 private:
  Fight fight_;
};

}  // namespace tussle::test
