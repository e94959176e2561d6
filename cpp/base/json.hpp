#pragma once

#include <cstdint>
#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

#include "base/error.hpp"
#include "base/fields.hpp"

namespace tussle {

/// Whether `false` and empty lists are written. What is stored leaves them out; what programs read has them.
enum class Blanks : std::uint8_t { Omit, Keep };

Json toJson(FieldList value, Blanks blanks = Blanks::Omit);

/// What programs are given.
inline Json reply(FieldList value) { return toJson(value, Blanks::Keep); }

/// Fills `value`, leaving alone what `json` lacks. A number, a flag or a term may be typed text, and one item may
/// stand for a list. An unknown key or a bad value is an Error at its place below `place`.
void fromJson(const Json& json, FieldList value, const Place& place);

/// An Error if `text`, put inside this many more levels, would nest too deep to be read.
void checkNesting(std::string_view text, int outerLevels, const Place& place);
/// Checks the nesting first, since copying a deep value would overflow the stack.
Json parseJson(std::string_view text, const Place& place, int outerLevels = 0);
std::string jsonText(const Json& json);

}  // namespace tussle
