#include "import/hit_points_left.hpp"

#include <algorithm>
#include <optional>
#include <vector>

#include "base/scanning.hpp"
#include "base/text.hpp"
#include "import/block_names.hpp"
#include "import/records.hpp"
#include "statline/keys.hpp"

namespace tussle {
namespace {

/// None, unless there are two or more.
std::vector<int> takeFigures(std::string_view& text) {
  std::vector<int> figures;
  std::string_view rest = text;
  while (const std::optional<int> figure = figures.empty() ? takeNumber(rest) : takeDigits(rest)) {
    figures.push_back(*figure);
    if (figures.size() > 1) text = withoutLeading(rest, ")");
    if (takeText(rest, "/")) continue;
    rest = withoutLeading(rest, " (");
    if (!takeText(rest, "of") && !takeText(rest, "out of") && !takeText(rest, "max")) break;
  }
  if (figures.size() == 1) figures.clear();
  return figures;
}

}  // namespace

bool areSeveralHitPoints(std::string_view value) {
  const std::string ascii = inAscii(value);
  value = ascii;
  return !takeFigures(value).empty() && value.empty();
}

std::string takeSeveralHitPoints(Block& block) {
  for (PrintedField& field : block.fields) {
    std::string_view rest = field.value;
    const std::vector<int> figures = field.key == "hp" ? takeFigures(rest) : std::vector<int>();
    // The last figure goes on, in "900/1,500" and "5/2d6".
    if (figures.empty() || (isAmong(firstOf(rest), ",d") && isDigit(firstOf(rest.substr(1))))) continue;
    std::string typed = field.value.substr(0, field.value.size() - rest.size());
    field.value.replace(0, typed.size(), std::to_string(figures[1]));
    return typed;
  }
  return "";
}

void settleHitPoints(Intake& intake) {
  auto& finds = intake.finds;
  for (std::size_t first = 0, end = 1; first < finds.size(); first = end++) {
    const Sheet& sheet = finds[first].sheet;
    const std::string typed = inAscii(printedText(sheet.stats.value("hp", Json())));
    std::string_view rest = typed;
    const std::vector<int> figures = takeFigures(rest);
    if (figures.empty() || !rest.empty()) continue;
    while (end < finds.size() && finds[end].line == finds[first].line && finds[end].sheet.stats == sheet.stats) ++end;
    const bool isOneEach = figures.size() == end - first && isAmong('/', typed);
    const char* wounds = findField(intake.stats(), "wounds") != nullptr ? "wounds" : "damage taken";
    const int most = std::max(figures[0], figures[1]);
    const int left = std::min(figures[0], figures[1]);
    const bool isWounded = !isOneEach && figures.size() == 2 && !sheet.stats.contains(wounds);
    for (std::size_t i = first; i < end; ++i) {
      Json& stats = finds[i].sheet.stats;
      stats["hp"] = isOneEach ? figures[i - first] : most;
      if (isWounded && left < most) stats[wounds] = most - left;
    }
    const bool isPlain = isOneEach ? figures.size() > 2 : isWounded && left == figures[0] && !isPlural(sheet.name);
    const std::string reading =
        isOneEach
            ? "one figure for each"
            : concat({written(most), " hit points", isWounded ? concat({", with ", written(left), " left"}) : ""});
    intake.remark({isPlain ? Remark::Kind::Assumed : Remark::Kind::Ambiguous, finds[first].line,
                   concat({sheet.name, ": “hp ", typed, "” is taken as ", reading, "."}),
                   isPlain ? Remark::Tone::Quiet : Remark::Tone::Warning, static_cast<int>(first)});
  }
}

}  // namespace tussle
