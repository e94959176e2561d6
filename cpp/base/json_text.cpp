#include "base/json.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"

namespace tussle {
namespace {

/// A parsed value takes tens of bytes, however short its text. No saved fight has as many as one to four bytes.
constexpr std::size_t kMostValues = limits::kSavedBytes / 4;

}  // namespace

void checkNesting(std::string_view text, int outerLevels, const Place& place) {
  int depth = outerLevels;
  std::size_t values = 0;
  bool inString = false;
  for (std::size_t i = 0; i < text.size() && depth <= limits::kJsonDepth; ++i) {
    const char c = text[i];
    if (c == '"') {
      inString = !inString;
    } else if (inString) {
      i += c == '\\' ? 1 : 0;
    } else if (c == '[' || c == '{') {
      ++depth;
      ++values;
    } else if (c == ',') {
      ++values;
    } else if (c == ']' || c == '}') {
      --depth;
    }
  }
  if (values > kMostValues)
    fail(Fault::TooLarge, place, concat({"it holds more than ", grouped(kMostValues), " values."}));
  if (depth <= limits::kJsonDepth) return;
  fail(Fault::TooDeep, place,
       concat({"it nests more than ", grouped(limits::kJsonDepth - outerLevels), " levels deep."}));
}

Json parseJson(std::string_view text, const Place& place, int outerLevels) {
  checkNesting(text, outerLevels, place);
  try {
    return Json::parse(text);
  } catch (const Json::parse_error& error) {
    if (error.byte > text.size())
      fail(Fault::BadJson, place, "it is cut short or damaged. Get a new copy, and use all of it.");
    fail(Fault::BadJson, place,
         concat({"it is damaged near byte ", std::to_string(error.byte),
                 ", or is another kind of file. Get a new copy of the right one."}));
  } catch (const Json::out_of_range&) {
    fail(Fault::BadJson, place, "it holds a number too large to read.");
  }
}

std::string jsonText(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace); }

}  // namespace tussle
