#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>

namespace tussle {
class Error;
class GameParts;
}  // namespace tussle

namespace tussle::api {

/// The engine's door: a JSON request in, a JSON response out. It holds the open fights.
///   {"call": "roll", "expression": "2d6", "seed": 7}
///   {"value": …, "record": …}   or   {"error": {"code": …, "field": …, "message": …, "reason": …}}
/// `record` is there whenever a fight changed.
class Session {
 public:
  /// With every game of games/registry.hpp.
  Session();
  explicit Session(std::span<const GameParts> games);
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;
  ~Session();

  /// Never throws.
  std::string call(const std::string& request);

  // A saved fight passes these bare, since escaping megabytes of JSON inside JSON costs more than reading them.
  /// Adds to the text of what `beginOpening` began. `readOn`, `recover` and `finishOpening` make a fight of it.
  void feed(int opening, std::string_view piece);
  /// As `Ledger::save`. Empty if there is no such fight.
  [[nodiscard]] std::string save(int fight, std::size_t mostBytes) const;

 private:
  class Desk;
  std::unique_ptr<Desk> desk_;
};

class LoneDesk;

/// A session that knows only the calls of a card, so that its build leaves out fights, plans and the importers.
class CardSession {
 public:
  /// With every game of games/registry.hpp, which such a build cuts down to one.
  CardSession();
  CardSession(const CardSession&) = delete;
  CardSession& operator=(const CardSession&) = delete;
  ~CardSession();

  std::string call(const std::string& request);

 private:
  std::unique_ptr<LoneDesk> desk_;
};

std::string errorResponse(const Error& error);

}  // namespace tussle::api
