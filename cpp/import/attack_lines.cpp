#include "import/attack_lines.hpp"

#include "base/lists.hpp"
#include "base/text.hpp"
#include "import/typed_fields.hpp"
#include "import/typed_pieces.hpp"
#include "statline/stat_line.hpp"

namespace tussle {

std::string takeAttackLines(const Page& page, const Passage& passage, std::size_t roomEnd, Block& block,
                            const Schema& stats, const PrintedForms& forms) {
  const auto& lines = page.lines();
  std::string attacks;
  for (std::size_t i = page.indexAt(passage.begin) + 1; i < lines.size() && lines[i].end < roomEnd; ++i) {
    const Page::Line& line = lines[i];
    const std::string_view text = page.textOf(line);
    const auto isOnIt = [&](const PrintedField& field) { return field.line == line.number; };
    const bool isAttack = attacksAfterLabel(text, stats, forms) && !anyOf(block.fields, isOnIt);
    if (!isAttack && line.begin > passage.end) break;
    if (!isAttack) continue;
    attacks += concat({", ", text});
    for (PrintedField& field : block.fields) {
      if (field.value.ends_with(concat({" ", text}))) field.value.resize(field.value.size() - text.size() - 1);
    }
  }
  return attacks;
}

void armFinds(std::string_view attacks, std::size_t first, const Block& block, const PrintedForms& forms,
              Intake& intake) {
  const Json own = intake.finds[first].sheet.stats;
  LooseLine armed = armedBy(attacks, own, intake.stats(), forms);
  Reading reading;
  readStatLine("Armed" + armed.text, intake.stats(), {"creature", block.name}, reading);
  const Sheet& arms = reading.sheets.front();
  for (auto stat = arms.stats.begin(); stat != arms.stats.end(); ++stat) {
    if (!own.contains(stat.key())) continue;
    armed.doubts.push_back(concat(
        {"its block gives its ", stat.key(), " already, so those of ", inQuotes(attacks.substr(2)), " are left out."}));
  }
  for (std::size_t i = first; i < intake.finds.size(); ++i) {
    Sheet& sheet = intake.finds[i].sheet;
    for (auto stat = arms.stats.begin(); stat != arms.stats.end(); ++stat) sheet.stats.emplace(stat.key(), *stat);
    sheet.notes.insert(sheet.notes.end(), arms.notes.begin(), arms.notes.end());
  }
  const auto remark = [&](Remark::Kind kind, Remark::Tone tone, const std::string& text) {
    intake.remark({kind, block.line, concat({block.name, ": ", text}), tone, static_cast<int>(first)});
  };
  for (const std::string& doubt : armed.doubts) remark(Remark::Kind::Ambiguous, Remark::Tone::Warning, doubt);
  for (const std::string& guess : armed.assumed) remark(Remark::Kind::Assumed, Remark::Tone::Quiet, guess);
}

}  // namespace tussle
