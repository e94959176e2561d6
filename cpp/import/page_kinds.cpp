#include "import/page_kinds.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "base/scanning.hpp"
#include "import/block_names.hpp"
#include "import/headings.hpp"
#include "import/loose_line.hpp"
#include "import/typed_lines.hpp"
#include "import/typed_pieces.hpp"
#include "statline/fitting.hpp"

namespace tussle {
namespace {

/// As a block needs: along its top, or down its side.
bool hasTwoCoreFigures(const Spreadsheet& sheet, const PrintedForms& forms, const Schema& stats) {
  const auto isHeaded = [&](const Label& label) {
    const auto heads = [&](const std::string& cell) {
      const FieldSchema* stat = headingOf(cell, stats).stat;
      return stat != nullptr && stat->field.key == label.key;
    };
    const auto headsRow = [&](const Row& row) { return !row.empty() && heads(row.front()); };
    return label.role == Label::Role::Core && (anyOf(sheet.rows.front(), heads) || anyOf(sheet.rows, headsRow));
  };
  return std::count_if(forms.labels.begin(), forms.labels.end(), isHeaded) >= 2;
}

}  // namespace

std::vector<Spreadsheet> listingsIn(const Unwrapped& paste, const PrintedForms& forms, const Intake& intake) {
  std::vector<Spreadsheet> sheets = spreadsheetsIn(paste.tables, namesOfCreatures(intake.stats()));
  // A book's index gives its creatures' challenge, and a spell's table Hit Dice.
  if (paste.isPublished && !forms.labels.empty() && !forms.converted)
    std::erase_if(sheets, [&](const Spreadsheet& sheet) { return !hasTwoCoreFigures(sheet, forms, intake.stats()); });
  const auto isDoubtful = [&](const Spreadsheet& sheet) { return !hasMainStat(sheet, intake.stats()); };
  if (!anyOf(sheets, isDoubtful)) return sheets;
  const Page rest = pageOf(paste, sheets, forms, intake);
  if (!paste.insets.empty() || !layOut(rest, intake.stats(), forms, intake.mostParts()).passages.empty())
    std::erase_if(sheets, isDoubtful);
  return sheets;
}

Page pageOf(const Unwrapped& paste, std::span<const Spreadsheet> listings, const PrintedForms& forms,
            const Intake& intake) {
  std::vector<Page::Lines> leftOut;
  leftOut.reserve(listings.size());
  for (const Spreadsheet& sheet : listings) leftOut.push_back({sheet.firstRow, sheet.lastLine});
  if (forms.readBlock != nullptr && anyOf(paste.marked, [](const Marked& line) { return line.isHtml; })) {
    Page page(paste.text, paste.marked, Page::Tags::AreHtml, leftOut);
    if (anyOf(layOut(page, intake.stats(), forms, intake.mostParts()).passages, isBlock)) return page;
  }
  return {paste.text, paste.marked, Page::Tags::AreText, leftOut};
}

std::string whyForeign(const Page& page, const std::vector<Passage>& passages, const PrintedForms& forms,
                       const Intake& intake) {
  const auto isTyped = [&](const Passage& one) {
    const Page::Line& line = page.lineAt(one.begin);
    const std::string_view text = page.textOf(line);
    // A line of another game's block may pass for a stat line, but does not have a key in lower case.
    return !isBlock(one) && (page.lines().size() == 1 || line.source.starts_with('\\') ||
                             startsWithTypedKey(text.substr(text.find(';') + 1), intake.stats()));
  };
  return anyOf(passages, isTyped) ? "" : whyNotOwn(page.text(), forms, intake.options().otherGames);
}

bool isRunningText(const Page& page, const Passage& passage) {
  const Page::Line& line = page.lineAt(passage.begin);
  const std::string_view text = page.textOf(line);
  if (isBlock(passage) || line.source.starts_with('\\')) return false;
  const std::size_t mark = text.find_first_of(";,:(");
  return line.listed || mark == kNowhere || text[mark] != ';' || text.ends_with('.') || !isTitle(text.substr(0, mark));
}

bool isAnUnknownBlock(const Page& page, const Schema& stats, const PrintedForms& forms) {
  constexpr std::size_t kFewestLines = 3;
  constexpr std::size_t kLinesTried = 100;
  std::size_t unknown = 0;
  for (std::size_t i = 0; i < std::min(page.lines().size(), kLinesTried); ++i) {
    const Page::Line& line = page.lines()[i];
    const std::string_view text = page.textOf(line);
    const std::string_view middle = withoutTrailing(withoutLeading(text, "0123456789"), "0123456789)");
    const bool hasFigures =
        middle.find_first_of("0123456789+") != kNowhere || (middle.ends_with(": ") && middle != text);
    if (!hasFigures || isAmong(';', text) || line.source.starts_with('\\') || statIn(text, stats)) continue;
    if (!looseLineIn(text, stats, forms) && !attacksAfterLabel(text, stats, forms)) ++unknown;
  }
  return unknown >= kFewestLines;
}

}  // namespace tussle
