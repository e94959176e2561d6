#pragma once

#include <ostream>

#include "base/json.hpp"

// The engine builds nlohmann_json without streams, and a failing test needs to show its values.
namespace nlohmann {

inline std::ostream& operator<<(std::ostream& out, const json& value) { return out << tussle::jsonText(value); }

}  // namespace nlohmann
