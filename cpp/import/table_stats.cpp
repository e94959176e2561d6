#include "import/table_stats.hpp"

#include <algorithm>
#include <vector>

#include "base/lists.hpp"
#include "base/scanning.hpp"
#include "base/text.hpp"
#include "statline/fitting.hpp"
#include "statline/punctuation.hpp"
#include "statline/stat_line.hpp"
#include "statline/sticking.hpp"

namespace tussle {

bool isRiskyWord(const KeyedValue& field) { return field.value.empty() && field.field->field.key != kHidden; }

bool hasOnlyTableStats(std::string_view fields, const Schema& stats) {
  const std::vector<std::string_view> each = splitAt(fields, ';');
  return !each.empty() && allOf(each, [&](std::string_view field) { return stickingStatIn(field, stats).has_value(); });
}

std::string takeTableStats(std::string_view cell, Sheet& sheet, const Schema& stats) {
  const std::vector<std::string_view> fields = splitAt(cell, ';');
  std::vector<std::string> left;
  for (const std::string_view field : fields) {
    const auto keyed = stickingStatIn(field, stats);
    // A spreadsheet has no version, and an older one has the newer keys among its notes.
    if (keyed && keyed->field->field.since == 1) {
      setStat(sheet, *keyed->field, valueIn(*keyed));
    } else {
      left.emplace_back(field);
    }
  }
  return left.size() == fields.size() ? std::string(cell) : join(left, "; ");
}

Json tableStatsOf(const Json& record, const Schema& stats) {
  Json found = Json::object();
  if (!record.is_object()) return found;
  for (auto member = record.begin(); member != record.end(); ++member) {
    const FieldSchema* stat = findField(stats, member.key());
    if (stat != nullptr && stat->field.sticks && !member->is_null()) found[std::string(stat->field.key)] = *member;
  }
  return found;
}

void giveTableStats(const Json& stats, std::size_t first, Intake& intake) {
  for (std::size_t i = first; i < intake.finds.size(); ++i) {
    for (auto stat = stats.begin(); stat != stats.end(); ++stat) {
      const FieldSchema& known = *findField(intake.stats(), stat.key());
      Sheet& sheet = intake.finds[i].sheet;
      if (fits(known, *stat)) {
        setStat(sheet, known, *stat);
        continue;
      }
      sheet.notes.push_back(tidied(asNote(stat.key(), *stat)));
      intake.remark(
          {Remark::Kind::Skipped, intake.finds[i].line,
           concat({sheet.name, ": ", inQuotes(sheet.notes.back()), " is not understood, and is kept as a note."}),
           Remark::Tone::WarningWithoutPlace, static_cast<int>(i)});
    }
  }
}

bool warnOfHidden(std::string_view name, std::string_view text, Intake& intake) {
  constexpr std::string_view kFieldEnds = ";.\t\n";
  for (std::size_t at = 0; at + kHidden.size() <= text.size(); ++at) {
    if (toLower(text[at]) != kHidden.front() || !isOneOf(text.substr(at, kHidden.size()), kHidden)) continue;
    const char before = lastOf(text.substr(0, at));
    if (isLetter(before) || before == '\\' || isLetter(firstOf(text.substr(at + kHidden.size())))) continue;
    const std::string_view words = text.substr(at, text.find_first_of(kFieldEnds, at) - at);
    intake.about(name, Remark::Kind::Ambiguous,
                 concat({inQuotes(withoutTrailing(words, " )]")), " does not hide it. Write “; hidden” for that."}));
    return true;
  }
  return false;
}

}  // namespace tussle
