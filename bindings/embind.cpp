#include <emscripten/bind.h>

#include <string>

#include "api/session.hpp"

namespace {

// Each instance of the module is one session.
std::string call(const std::string& request) {
  static tussle::api::Session session;
  return session.call(request);
}

}  // namespace

EMSCRIPTEN_BINDINGS(tussle) { emscripten::function("call", &call); }
