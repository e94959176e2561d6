#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <cstdint>
#include <string>
#include <vector>

#include "api/dice_numbers.hpp"
#include "api/session.hpp"
#include "base/error.hpp"

namespace {

// Each instance of the module is one session.
tussle::api::Session& session() {
  static tussle::api::Session only;
  return only;
}

std::string call(const std::string& request) { return session().call(request); }
void feed(int opening, const std::string& piece) { session().feed(opening, piece); }
std::string save(int fight, std::uint32_t mostBytes) { return session().save(fight, mostBytes); }

/// A view that holds until the next call, or else the text that `call` would give for the error.
template <class Work>
emscripten::val numbersOrError(Work work) {
  static std::vector<double> numbers;
  try {
    numbers = work();
    return emscripten::val(emscripten::typed_memory_view(numbers.size(), numbers.data()));
  } catch (const tussle::Error& error) {
    return emscripten::val(tussle::api::errorResponse(error));
  }
}

emscripten::val distribution(const std::string& expression) {
  return numbersOrError([&] { return tussle::api::distributionNumbers(expression); });
}

emscripten::val roll(const std::string& expression, std::uint32_t seed) {
  return numbersOrError([&] { return tussle::api::rollNumbers(expression, seed); });
}

}  // namespace

EMSCRIPTEN_BINDINGS(tussle) {
  emscripten::function("call", &call);
  emscripten::function("feed", &feed);
  emscripten::function("save", &save);
  emscripten::function("distribution", &distribution);
  emscripten::function("roll", &roll);
}
