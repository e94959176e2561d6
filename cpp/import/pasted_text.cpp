#include <algorithm>
#include <cstdint>
#include <limits>
#include <span>
#include <utility>

#include "base/limits.hpp"
#include "base/lists.hpp"
#include "base/scanning.hpp"
#include "base/text.hpp"
#include "import/attack_lines.hpp"
#include "import/block_names.hpp"
#include "import/columns.hpp"
#include "import/field_owners.hpp"
#include "import/figures.hpp"
#include "import/headings.hpp"
#include "import/hit_points_left.hpp"
#include "import/layout.hpp"
#include "import/loose_line.hpp"
#include "import/page_kinds.hpp"
#include "import/pasted.hpp"
#include "import/section_titles.hpp"
#include "import/table_stats.hpp"
#include "import/typed_in_blocks.hpp"
#include "import/typed_lines.hpp"
#include "import/typed_pieces.hpp"
#include "statline/loose_names.hpp"
#include "statline/punctuation.hpp"
#include "statline/stat_line.hpp"

namespace tussle {
namespace {

using enum Remark::Kind;
using enum Remark::Tone;

/// Of what is printed of one creature.
constexpr std::size_t kLongestText = 20'000;

[[noreturn]] void refuseLength() {
  fail(Fault::TooLarge, "text",
       concat({"it may have at most ", grouped(Page::kMostLines), " lines that are not blank."}));
}

class TextReader {
 public:
  TextReader(const Unwrapped& paste, std::span<const Spreadsheet> listings, const PrintedForms& forms, Intake& intake)
      : page_(pageOf(paste, listings, forms, intake)),
        lines_(page_.lines()),
        insets_(paste.insets),
        listings_(listings),
        hasListings_(!listings.empty()),
        hasInsets_(hasListings_ || !paste.insets.empty()),
        isPublished_(paste.isPublished),
        forms_(forms),
        intake_(intake),
        layout_(layOutPage()),
        passages_(layout_.passages),
        owners_(page_, takeTableFields(), intake),
        sectionTitles_(page_, passages_) {
    if (!hasInsets_ && !isPublished_) refuseBareCells(paste.text, !passages_.empty(), intake.stats());
    hasBlock_ = hasBlock();
    isDocument_ = hasBlock_ || hasInsets_ || isPublished_ ||
                  (passages_.empty() && lines_.size() > 1 &&
                   (anyOf(lines_, [&](const Page::Line& line) { return isProse(line); }) ||
                    isAnUnknownBlock(page_, intake.stats(), forms)));
  }

  void read() {
    const bool isCut = lines_.size() > Page::kMostLines;
    if (isCut && !intake_.mayStop()) refuseLength();
    if (std::string why = hasInsets_ ? "" : whyForeign(page_, passages_, forms_, intake_); !why.empty()) {
      intake_.remark({Skipped, lines_.front().number, std::move(why), WarningWithoutPlace});
      return;
    }
    intake_.expect(passages_.size());
    for (std::size_t i = 0; i < passages_.size() && !intake_.hasStopped(); ++i) {
      const Passage& passage = passages_[i];
      if (passage.fields.empty()) {
        readLooseLines(passage.begin);
        // A bare name above may have taken it along already.
        if (next_ <= page_.indexAt(passage.begin)) readTypedLine();
      } else if (isVariant(i)) {
        intake_.remark({Skipped, passage.fields.front().line,
                        "These figures are in the page's description, and are not taken for a creature."});
      } else {
        readBlock(passage, roomEnd(i));
      }
      floor_ = passage.end;
    }
    readLooseLines(page_.text().size() + 1);
    readInsets(std::numeric_limits<int>::max());
    if (!intake_.hasStopped()) owners_.passOver(kNowhere);
    if (isCut && !intake_.hasStopped()) refuseLength();
    for (const Page::Span& stray : isDocument_ ? layout_.strays : std::vector<Page::Span>()) {
      intake_.remark({Skipped, page_.lineAt(stray.begin).number,
                      concat({inQuotes(onOneLine(page_.between(stray.begin, stray.end))),
                              " has too few figures for a creature, and is left out."})});
    }
    if (!intake_.finds.empty() || !passages_.empty() || !isDocument_ || hasInsets_ || !layout_.strays.empty()) return;
    intake_.remarks.clear();
    intake_.remark(
        {Skipped, lines_.front().number, "There is no stat line or stat block in this text.", WarningWithoutPlace});
  }

 private:
  [[nodiscard]] bool hasBlock() const { return anyOf(passages_, isBlock); }

  [[nodiscard]] PageLayout layOutPage() const {
    PageLayout layout = layOut(page_, intake_.stats(), forms_, intake_.mostParts());
    if (isPublished_) std::erase_if(layout.passages, [&](const Passage& one) { return isRunningText(page_, one); });
    return layout;
  }

  /// Those above a line, and the listings among them.
  void readInsets(int number) {
    for (; !insets_.empty() && insets_.front().line < number; insets_ = insets_.subspan(1)) {
      const Inset& inset = insets_.front();
      readListings(inset.line);
      if (inset.problem.empty()) {
        readInset(inset);
      } else {
        intake_.at(inset.line, [&] { fail(Fault::BadValue, {"creature", ""}, inset.problem); });
      }
    }
    readListings(number);
  }

  void readInset(const Inset& inset) {
    const std::size_t found = intake_.finds.size();
    readPastedValue(inset.value, inset.line, true, forms_, intake_);
    if (!inset.isNameGuessed || intake_.finds.size() == found) return;
    intake_.remark({Ambiguous, inset.line,
                    concat({intake_.finds[found].sheet.name, ": its infobox gives no name, so this one is a guess."}),
                    Warning, static_cast<int>(found)});
  }

  void readListings(int number) {
    for (; !listings_.empty() && listings_.front().firstRow < number; listings_ = listings_.subspan(1)) {
      if (!intake_.hasStopped()) readPastedRows(listings_.front(), intake_);
    }
  }

  /// The page is laid out again without them.
  std::vector<TableField> takeTableFields() {
    std::vector<TableField> fields;
    if (hasBlock()) fields = cutTableFields(page_, passages_, intake_.stats());
    if (!fields.empty()) layout_ = layOutPage();
    return fields;
  }

  [[nodiscard]] std::vector<Naming> namesOf(const Passage& block, std::size_t floor) const {
    const std::size_t columns = forms_.runIn || forms_.converted ? countColumns(block.fields, forms_) : 1;
    return columns > 1 ? namesOfColumns(page_, floor, block.begin, columns)
                       : std::vector{sectionTitles_.heed(nameBefore(page_, floor, block.begin), floor)};
  }

  /// Where the creature after a passage starts.
  [[nodiscard]] std::size_t roomEnd(std::size_t index) const {
    if (index + 1 == passages_.size()) return kNowhere;
    const Passage& next = passages_[index + 1];
    if (next.fields.empty()) return next.begin;
    const Naming naming = namesOf(next, passages_[index].end).front();
    return naming.name.empty() ? next.begin : naming.begin;
  }

  void readTypedLine() {
    owners_.dismiss(lines_[next_]);
    readInsets(lines_[next_].number);
    const TypedLine typed = typedLineAt(page_, next_, intake_.stats(), forms_);
    for (const TypedCreature& creature : typed.creatures)
      intake_.at(lines_[next_].number, [&] { readCreature(creature, typed.last); });
    typedUpTo_ = next_ = typed.last + 1;
  }

  void readCreature(const TypedCreature& typed, std::size_t lastLine) {
    Reading reading;
    readStatLine(typed.statLine, intake_.stats(), {"creature", ""}, reading);
    const Sheet& sheet = reading.sheets.front();
    for (const std::string& doubt : typed.doubts) intake_.about(sheet.name, Ambiguous, doubt);
    for (const std::string& guess : typed.assumed) intake_.about(sheet.name, Assumed, guess, 0, Quiet);
    if (lastLine > next_)
      intake_.about(sheet.name, Assumed,
                    concat({"its stat line goes on to line ", std::to_string(lines_[lastLine].number), "."}));
    // "Ogre (hidden); hp 20"
    const std::size_t mark = sheet.name.find_first_of("([,:");
    if (mark != kNowhere && !sheet.stats.contains(kHidden))
      warnOfHidden(sheet.name, std::string_view(sheet.name).substr(mark), intake_);
    intake_.add(std::move(reading));
  }

  [[nodiscard]] bool isProse(const Page::Line& line) const {
    if (line.source.starts_with('\\')) return false;
    const std::string_view text = page_.textOf(line);
    // "The door is locked."
    const bool isShortSentence =
        text.ends_with('.') && !isAmong(';', text) &&
        anyOf(piecesOf(text), [](std::string_view word) { return isOneOf(word, "is|are|has|have"); });
    return line.inSpreadsheet || isSentence(text) || isShortSentence ||
           (line.source.find("](") != kNowhere && !isAmong(';', line.source));
  }

  /// What a line among blocks may be that has none of their labels.
  enum class Typed : std::uint8_t { No, Perhaps, Surely };

  /// "3 goblins" and "Hal, fighter 3" are creatures. "Mace, +4 to hit" is more likely not.
  [[nodiscard]] Typed typedAmongBlocks(const Page::Line& line) const {
    const std::string_view text = page_.textOf(line);
    if (isPublished_ || !hasBlock_ || line.heading > 0 || line.inSpreadsheet || isSentence(text)) return Typed::No;
    const bool startsAfresh = line.afterBlank || &line == &lines_[typedUpTo_] || &line == &lines_.back();
    if (!mayBeTyped(text, startsAfresh, intake_.stats())) return Typed::No;
    const std::optional<LooseLine> loose = looseLineIn(text, intake_.stats(), forms_);
    const std::string_view name = loose ? loose->name : text;
    const bool isSure = (startsWithACount(name) && isPlural(name) && !line.listed) || (loose && loose->hasClass);
    if (isSure && startsAfresh && isAName(name) && !text.ends_with('.')) return Typed::Surely;
    return loose ? Typed::Perhaps : Typed::No;
  }

  /// In a plain list, a name alone is a creature. In a document, it is more likely a heading.
  [[nodiscard]] bool isCreature(const Page::Line& line) const {
    const std::string_view text = page_.textOf(line);
    if (isDocument_) {
      const bool followsStatLine = !line.afterBlank && typedUpTo_ > 0 && &line == &lines_[typedUpTo_];
      // A book counts its loot, too.
      const bool isCounted = findMultiplier(text) != kNowhere && !(isPublished_ && line.listed);
      return line.heading == 0 &&
             ((isTitle(text) && (followsStatLine || isCounted)) || typedAmongBlocks(line) == Typed::Surely);
    }
    return lines_.size() == 1 || isAmong(';', text) || (line.heading == 0 && !isProse(line) && !text.ends_with(':'));
  }

  /// Those that end before `limit`, and are part of no passage.
  void readLooseLines(std::size_t limit, bool isDescription = false) {
    while (next_ < lines_.size() && lines_[next_].end < limit && !intake_.hasStopped()) {
      if (isCreature(lines_[next_])) {
        readTypedLine();
        continue;
      }
      const Page::Line& first = lines_[next_++];
      const bool seemsTyped = typedAmongBlocks(first) == Typed::Perhaps;
      while (!seemsTyped && next_ < lines_.size() && lines_[next_].end < limit && !isCreature(lines_[next_]) &&
             typedAmongBlocks(lines_[next_]) == Typed::No)
        ++next_;
      const Page::Line& last = lines_[next_ - 1];
      const std::string_view text = page_.textOf(first);
      // A description is expected, but a lone name may have been meant as a creature.
      const bool mayBeMeant = !isDescription && !hasListings_ && &first == &last && first.heading == 0 &&
                              !first.inSpreadsheet && !text.ends_with('.') && isTitle(text.substr(0, text.find(';')));
      const std::string rest =
          &first == &last ? " is" : concat({" and what follows, to line ", std::to_string(last.number), ", is"});
      // An attack has no label, so its block has read it from these lines.
      const bool hasAttack =
          first.begin < attackEnd_ && !diceIn(page_.between(first.begin, std::min(last.end, attackEnd_))).empty();
      intake_.remark({Skipped, first.number,
                      concat({inQuotes(text), rest, hasAttack ? " left out, except for the attack." : " left out."}),
                      (mayBeMeant || seemsTyped) && !hasAttack ? Warning : Quiet});
    }
  }

  /// A page may sum up, in a list above its tables, the figures that they then give in full.
  [[nodiscard]] bool isVariant(std::size_t index) const {
    constexpr std::size_t kMostVariants = 10;
    const std::size_t first = page_.indexAt(passages_[index].begin);
    std::size_t spreadsheet = index;
    while (spreadsheet < std::min(passages_.size(), index + kMostVariants) &&
           page_.lineAt(passages_[spreadsheet].begin).listed)
      ++spreadsheet;
    if (spreadsheet == index || spreadsheet == passages_.size() ||
        !page_.lineAt(passages_[spreadsheet].begin).inSpreadsheet)
      return false;
    for (std::size_t i = page_.indexAt(passages_[spreadsheet].begin); i > first; --i) {
      if (lines_[i].heading == 1) return false;
    }
    return isAmong('*', lines_[first].source.substr(1));
  }

  void readBlock(const Passage& passage, std::size_t roomEnd) {
    const std::vector<Naming> names = namesOf(passage, floor_);
    const std::size_t columns = names.size();
    const Naming& first = names.front();
    const std::size_t begin = first.name.empty() ? passage.begin : first.begin;
    readLooseLines(begin);
    next_ = std::max(next_, page_.indexAt(first.name.empty() ? begin : first.end - 1) + 1);
    readLooseLines(passage.begin, true);
    next_ = std::max(next_, page_.indexAt(passage.end) + 1);
    owners_.moveTo({{begin, first.name.empty() ? begin : first.end}, {passage.begin, passage.end}, {floor_, roomEnd}});

    readInsets(page_.lineAt(begin).number);
    std::vector<std::vector<PrintedField>> fields = partIntoColumns(passage.fields, columns);
    for (std::size_t column = 0; column < columns; ++column) {
      const Naming& naming = names[column];
      Block block{naming.name.empty() ? "Creature" : naming.name, naming.count, page_.lineAt(begin).number,
                  std::move(fields[column]), passage.typed};
      if (columns == 1) block.text = page_.between(passage.begin, std::min(roomEnd, passage.begin + kLongestText));
      const std::string attacks =
          columns == 1 && !isPublished_ ? takeAttackLines(page_, passage, roomEnd, block, intake_.stats(), forms_) : "";
      const std::string hitPoints = takeSeveralHitPoints(block);
      if (forms_.runIn || passage.end <= page_.lineAt(passage.begin).end)
        takeTypedStats(block, intake_.stats(), forms_);
      intake_.at(block.line, [&] {
        takeTypedClass(block, naming.name, forms_, intake_);
        if (naming.name.empty()) intake_.about(block.name, Assumed, "no name stands before this block.");
        for (const std::string& doubt : naming.doubts) intake_.about(block.name, Ambiguous, doubt);
        if (passage.doubtfulLine > 0)
          intake_.about(block.name, Ambiguous, "this line is read as part of its block.", passage.doubtfulLine);
        for (std::size_t i = 0; i < block.fields.size(); ++i) {
          const PrintedField& field = block.fields[i];
          if (!field.key.empty()) continue;
          intake_.about(block.name, Ambiguous,
                        concat({inQuotes(field.label), " cannot be parted into its columns, and is kept as a note."}),
                        field.line,
                        startsWithNumber(field.value) || isOneOf(passage.fields[i].key, "size") ? Warning : Quiet);
        }
        const Json tableStats = owners_.statsOf(block.name, column, columns);
        const std::size_t found = intake_.finds.size();
        forms_.readBlock(block, intake_);
        giveTableStats(tableStats, found, intake_);
        for (std::size_t i = found; i < intake_.finds.size() && !hitPoints.empty(); ++i)
          intake_.finds[i].sheet.stats["hp"] = hitPoints;
        if (intake_.finds.size() == found) return;
        if (intake_.finds.back().sheet.stats.contains("attack bonus")) {
          attackEnd_ = passage.begin + block.text.size();
        } else if (!attacks.empty()) {
          passOver(attacks);
          armFinds(attacks, found, block, forms_, intake_);
        }
      });
    }
    remarkOnRest(passage.end, roomEnd);
  }

  /// They may stand below the block, where they would be read again.
  void passOver(std::string_view attacks) {
    while (next_ < lines_.size() && attacks.find(page_.textOf(lines_[next_])) != kNowhere &&
           attacksAfterLabel(page_.textOf(lines_[next_]), intake_.stats(), forms_))
      ++next_;
  }

  /// A stray full stop ends a block, and the figures after it would be lost in silence.
  void remarkOnRest(std::size_t end, std::size_t roomEnd) {
    const Page::Line& line = page_.lineAt(end);
    if (!forms_.runIn || roomEnd <= line.end) return;
    const std::string_view rest = withoutLeading(page_.between(end, line.end), ". ");
    if (!isAmong(';', rest) || !hasStats(rest, intake_.stats())) return;
    intake_.remark(
        {Skipped, line.number, concat({inQuotes(rest), " stands after the end of a block, and is left out."})});
  }

  Page page_;
  const std::deque<Page::Line>& lines_;
  /// Those that are still to be read.
  std::span<const Inset> insets_;
  std::span<const Spreadsheet> listings_;
  bool hasListings_;
  /// Or listings.
  bool hasInsets_;
  bool isPublished_;
  const PrintedForms& forms_;
  Intake& intake_;
  PageLayout layout_;
  const std::vector<Passage>& passages_;
  FieldOwners owners_;
  SectionTitles sectionTitles_;
  bool hasBlock_ = false;
  bool isDocument_ = false;
  /// The first line that is not accounted for.
  std::size_t next_ = 0;
  /// The line after the last stat line.
  std::size_t typedUpTo_ = 0;
  /// The end of the last passage.
  std::size_t floor_ = 0;
  /// Of the text in which the last block found an attack.
  std::size_t attackEnd_ = 0;
};

}  // namespace

void Inset::fields(Fields& field) {
  field({.key = "line", .min = 1}, line);
  field("value", value);
  field("problem", problem);
  field("isNameGuessed", isNameGuessed);
}

void readPastedText(const Unwrapped& paste, const PrintedForms& forms, Intake& intake) {
  if (paste.text.size() > limits::kTextBytes) {
    fail(Fault::TooLarge, "text", concat({"it may be at most ", grouped(limits::kTextBytes), " bytes long."}));
  }
  if (paste.insets.empty() && readPastedJson(paste.text, forms, intake)) return;
  const std::vector<Spreadsheet> listings = listingsIn(paste, forms, intake);
  TextReader(paste, listings, forms, intake).read();
}

}  // namespace tussle
