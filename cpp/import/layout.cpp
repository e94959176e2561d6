#include "import/layout.hpp"

#include <algorithm>
#include <cstdint>

#include "base/lists.hpp"
#include "base/scanning.hpp"
#include "base/text.hpp"
#include "import/block_names.hpp"
#include "import/label_run.hpp"
#include "import/loose_line.hpp"
#include "import/table_stats.hpp"
#include "import/tells.hpp"
#include "import/typed_lines.hpp"
#include "import/typed_pieces.hpp"
#include "import/value_end.hpp"
#include "statline/fitting.hpp"
#include "statline/loose_names.hpp"
#include "statline/sticking.hpp"

namespace tussle {
namespace {

/// Goes down the page once, and gives each line to a stat line or its labels to a run.
class Layout {
 public:
  Layout(const Page& page, const Schema& stats, const PrintedForms& forms)
      : page_(page),
        stats_(stats),
        forms_(forms),
        sightings_(!forms.converted || hasTell(page.text(), forms.tells) ? findLabels(page.text(), forms.labels)
                                                                         : std::vector<Sighting>()),
        run_(page, forms),
        isTypedList_(allOf(
            sightings_, [&](const Sighting& one) { return one.weak || page.lineAt(one.begin).begin < one.begin; })) {}

  PageLayout read(std::size_t most) && {
    Sightings ahead = sightings_;
    const auto& lines = page_.lines();
    for (std::size_t i = 0; i < lines.size() && passages_.size() <= most; ++i) {
      const Page::Line& line = lines[i];
      while (!ahead.empty() && ahead.front().begin < line.begin) ahead = ahead.subspan(1);
      std::size_t count = 0;
      while (count < ahead.size() && ahead[count].begin < line.end) ++count;
      const Typing typing = typingOf(i, ahead, count);
      if (typing == Typing::Block) keep(run_.close(line.begin));
      if ((isStatLine(line, ahead.first(count)) || typing == Typing::Line ||
           (count == 0 && isNameOverStats(i, ahead))) &&
          !goesWithABlock(i, ahead.subspan(count))) {
        keep(run_.close(line.begin));
        i = typedLineAt(page_, i, stats_, forms_).last;
        passages_.push_back({line.begin, lines[i].end});
      } else if (isOneOf(page_.textOf(line), forms_.sections)) {
        continue;
      } else if (line.heading > 0 && (count == 0 || ahead.front().weak)) {
        keep(run_.close(line.begin));
      } else {
        // The figure in "## Imp (CR 1)" is not of the block above.
        if (line.heading > 0 && ahead.front().begin > line.begin) keep(run_.close(line.begin));
        const bool isAnothers = mayBeAnothers(i, ahead.first(count));
        // A long block may go on after it.
        if (isAnothers && forms_.sections.empty()) keep(run_.close(line.begin));
        if (isAnothers && !run_.empty()) run_.doubt(line.number);
        for (std::size_t k = 0; k < count && passages_.size() <= most; ++k) keep(run_.add(ahead.subspan(k)));
      }
    }
    keep(run_.close(page_.text().size()));
    return {std::move(passages_), std::move(run_.strays)};
  }

 private:
  /// Whether a line is a creature of its own, and how it is then read.
  enum class Typing : std::uint8_t { None, Line, Block };

  void keep(std::optional<Passage> block) {
    if (!block) return;
    while (takeStatsBefore(*block)) {
    }
    passages_.push_back(std::move(*block));
  }

  /// The piece before a block's first label, if it is a stat and a name still stands before it.
  bool takeStatsBefore(Passage& block) const {
    constexpr std::size_t kNearby = 200;
    const std::size_t floor =
        std::max(passages_.empty() ? 0 : passages_.back().end, block.begin - std::min(block.begin, kNearby));
    const std::string_view before = withoutTrailing(page_.between(floor, block.begin), " ,;-\n");
    std::size_t start = before.find_last_of(",;:(\n") + 1;
    if (const std::size_t dash = before.rfind(" - "); dash != kNowhere) start = std::max(start, dash + 2);
    const std::string_view piece = withoutLeading(before.substr(start));
    // "Ogre: Large, AC 5"
    const bool isSize =
        start > 0 && before[start - 1] == ':' && page_.markBefore(block.begin) == ',' && !sizeIn(piece, stats_).empty();
    if (!hasLetter(before.substr(0, start)) || (!isSize && piece.find_first_of("0123456789") == kNowhere)) return false;
    const Json stated = isSize ? Json::object({{"size", sizeIn(piece, stats_)}}) : typedStatsIn(piece, stats_, forms_);
    if (stated.empty() || block.typed.contains(stated.begin().key())) return false;
    block.typed.update(stated);
    block.begin = floor + before.size() - piece.size();
    return true;
  }

  /// Whether a sentence or a value runs into it or out of it.
  [[nodiscard]] bool isBroken(std::size_t index) const {
    const Page::Line& line = page_.lines()[index];
    if (isAmong(lastOf(page_.textOf(line)), ",(") || (!run_.empty() && isAmong(page_.markBefore(line.begin), ",;(")))
      return true;
    if (index + 1 == page_.lines().size()) return false;
    const Page::Line& next = page_.lines()[index + 1];
    const std::string_view text = page_.textOf(next);
    if (next.afterBlank || next.listed || isCapital(firstOf(withoutLeading(text, "0123456789 ")))) return false;
    const std::optional<LooseLine> loose = looseLineIn(text, stats_, forms_);
    return !loose || !isAName(loose->name) || !startsWithACount(text);
  }

  /// "Osric: cleric 3, AC 4". With more of a block's figures it is a block, in a game that prints them on one line.
  [[nodiscard]] Typing typingOf(std::size_t index, Sightings ahead, std::size_t count) const {
    const Page::Line& line = page_.lines()[index];
    const Sightings own = ahead.first(count);
    if (sightings_.empty() || line.heading > 0 || line.inSpreadsheet) return Typing::None;
    const bool isApart = standsApart(index, ahead, count);
    if (!isTypedList_ && !isApart) return Typing::None;
    std::string typed = page_.typed(line);
    // A long block would take in a stat line too.
    const bool isStrict = forms_.converted && isAmong(';', typed);
    if (isStrict) std::replace(typed.begin(), typed.end(), ';', ',');
    const std::optional<LooseLine> loose = looseLineIn(typed, stats_, forms_);
    if (!loose || isBroken(index)) return Typing::None;
    if (!own.empty() && !own.front().weak && own.front().begin < line.begin + loose->name.size()) return Typing::None;

    const auto hasRole = [](Label::Role role) {
      return [role](const Sighting& one) { return one.label->role == role; };
    };
    const bool isRunIn =
        forms_.runIn || forms_.converted || (!own.empty() && page_.markBefore(own.front().begin) == '(');
    const bool isPrinted = isRunIn ? std::count_if(own.begin(), own.end(), hasRole(Label::Role::Core)) > 1
                                   : anyOf(own, hasRole(Label::Role::Heading));
    const bool isTitled = isTitle(withoutLeading(loose->name, "0123456789x "));
    if (isTypedList_ && !isPrinted && !isStrict && loose->isSound && isTitled) return Typing::Line;

    const bool followsTyped = !passages_.empty() && passages_.back().end + 1 == line.begin;
    const bool startsAfresh = index == 0 || line.afterBlank || line.listed || followsTyped;
    if (!isApart || !isAName(loose->name) || !(isTitled || startsAfresh || startsWithACount(typed)))
      return Typing::None;
    if (forms_.converted) {
      const bool isPlain = loose->isSound || (startsAfresh && !isStrict);
      return isPlain && !hasTell(typed, forms_.tells) ? Typing::Line : Typing::None;
    }
    // A block's reader knows more labels and more ways to print a figure, but no class that the game lacks.
    const auto isAStat = [&](const Sighting& one) {
      return findField(stats_, one.label->key) != nullptr || (loose->hasClass && isOneOf(one.label->key, "note|other"));
    };
    const bool isEveryday = loose->isSound && loose->isEveryday && !isAmong('(', loose->name) &&
                            (loose->hasStrayClass || allOf(own, isAStat));
    const bool isAfterABlock = !forms_.runIn && !isTypedList_ && run_.hasCore();
    return isEveryday || (!isPrinted && loose->isSound) || isAfterABlock ? Typing::Line : Typing::Block;
  }

  /// Whether its labels are neither the rest of the block above, nor the start of one that goes on below.
  [[nodiscard]] bool standsApart(std::size_t index, Sightings ahead, std::size_t count) const {
    const Page::Line& line = page_.lines()[index];
    const Sightings own = ahead.first(count);
    const bool hasCore = anyOf(own, [](const Sighting& one) { return one.label->role == Label::Role::Core; });
    const bool repeats = anyOf(own, [&](const Sighting& one) { return !one.weak && run_.has(one.label); });
    const bool hasComma = !own.empty() && page_.markBefore(own.front().begin) == ',';
    if (!hasCore && !(repeats && hasComma)) return false;
    // Its lines are not broken, if each label has one.
    const bool isUnderRows =
        forms_.runIn && hasComma && !run_.empty() && page_.lineAt(run_.last().begin).begin == run_.last().begin;
    if (!run_.empty() && !run_.hasCore()) return false;
    if (own.front().begin == line.begin && !(own.front().weak && hasCore && (line.afterBlank || run_.empty())))
      return false;
    // "Web (AC 10, hp 5)." ends a sentence.
    if (!line.afterBlank && !line.listed && !run_.empty() &&
        (!(repeats || isUnderRows) || page_.textOf(line).ends_with('.')))
      return false;
    if (ahead.size() == count || ahead[count].begin != line.end + 1) return true;
    return hasCore && ahead[count].weak && page_.lines()[index + 1].afterBlank;
  }

  /// A block passes over figures that it has already, as those of a web among its actions. But this is no sentence.
  [[nodiscard]] bool mayBeAnothers(std::size_t index, Sightings own) const {
    const Page::Line& line = page_.lines()[index];
    const auto repeats = [&](const Sighting& one) {
      return one.label->role == Label::Role::Core && run_.has(one.label);
    };
    const bool isWhole = index + 1 == page_.lines().size() || (line.afterBlank && !isBroken(index));
    return !forms_.runIn && isWhole && !isSentence(page_.textOf(line)) && anyOf(own, repeats) &&
           own.front().begin > line.begin;
  }

  /// "Brann", over "ac 4" and other typed stats, one to a line.
  [[nodiscard]] bool isNameOverStats(std::size_t index, Sightings ahead) const {
    if (ahead.empty() || index + 1 == page_.lines().size()) return false;
    const Page::Line& line = page_.lines()[index];
    if (!run_.empty() && !(line.afterBlank && run_.has(ahead.front().label) && isAName(page_.textOf(line))))
      return false;
    const Page::Line& next = page_.lines()[index + 1];
    const bool hasOneLabel = ahead.front().begin == next.begin && (ahead.size() < 2 || ahead[1].begin > next.end);
    return hasOneLabel && line.heading == 0 && !line.inSpreadsheet && !next.afterBlank &&
           startsWithTypedKey(page_.textOf(next), stats_);
  }

  /// "hidden; side foe" anywhere, or "Ogre; hidden" over the labels of a block.
  [[nodiscard]] bool goesWithABlock(std::size_t index, Sightings ahead) const {
    const Page::Line& line = page_.lines()[index];
    const std::string_view text = page_.textOf(line);
    if (sightings_.empty() || line.source.starts_with('\\')) return false;
    if (hasOnlyTableStats(text, stats_)) return true;
    if (ahead.empty() || ahead.front().begin != line.end + 1) return false;
    const std::string_view next = page_.textOf(page_.lines()[index + 1]);
    const Sighting& label = ahead.front();
    const bool startsBlock = !label.weak || (label.label->role == Label::Role::Heading && !hasStats(next, stats_));
    return startsBlock && isAmong(';', text) && hasOnlyTableStats(text.substr(text.find(';')), stats_);
  }

  /// The table's own stats are typed into blocks too, so they tell only where there is no other field.
  [[nodiscard]] bool areTyped(std::string_view fields) const {
    while (isAmong(';', fields) && stickingStatIn(trimmed(fields.substr(0, fields.find(';'))), stats_))
      fields.remove_prefix(fields.find(';') + 1);
    return startsWithTypedKey(fields, stats_);
  }

  /// As Tussle writes one: a name that needs no backslash, and then a key in lower case.
  [[nodiscard]] bool isAsWritten(const Page::Line& line, std::string_view name) const {
    const std::string_view fields = withoutLeading(page_.textOf(line).substr(name.size() + 1));
    if (!isSmall(firstOf(fields)) || !statIn(fields.substr(0, fields.find(';')), stats_)) return false;
    // "Grell. AL LE; hp 21" starts a block, but no book has a backslash.
    const bool mayBePrinted =
        !areTyped(fields) && name.find_first_of(".(") != kNowhere && line.source.find("; \\") == kNowhere;
    return !mayBePrinted && !readsAsMoreThanAName(name, false, stats_);
  }

  /// A block has semicolons too, and so has each piece of one that a PDF has broken.
  bool isStatLine(const Page::Line& line, Sightings own) {
    const std::string_view text = page_.textOf(line);
    if (line.source.starts_with('\\')) return true;
    if (line.inSpreadsheet || line.heading > 0 || !isAmong(';', line.source) || !hasStats(text, stats_)) return false;
    const std::string_view name = text.substr(0, text.find(';'));
    if (run_.empty() && isAsWritten(line, name)) return true;
    // "Ogre (hidden; AC 5; HD 4)"
    const std::size_t opening = name.find_last_of("(:");
    if (opening != kNowhere && own.size() > 1 && stickingStatIn(trimmed(name.substr(opening + 1)), stats_))
      return false;
    const bool typed = areTyped(text.substr(name.size() + 1));
    // The lines of a long block have semicolons and stats, and any words before them.
    if (!forms_.sections.empty() && !sightings_.empty() && !typed) return false;
    const bool mayGoOn = !run_.empty() && !line.afterBlank && !line.listed &&
                         line.begin < run_.last().value + kLongestValue &&
                         !valueEnd(page_, run_.last().value, line.begin).firm;

    // "Languages Giant; hidden", or the end of a broken line.
    const bool startsAsABlock = isSmall(text.front()) || (!own.empty() && own.front().begin == line.begin);
    if (mayGoOn && startsAsABlock && hasOnlyTableStats(text.substr(name.size()), stats_)) {
      if (own.empty() || own.front().weak) run_.doubt(line.number);
      return false;
    }

    const auto labelsInName = std::count_if(own.begin(), own.end(), [&](const Sighting& one) {
      // "Grell. AL LE", but not "Mr. Al"
      const bool startsFields =
          isAmong(page_.markBefore(one.begin), hasSmall(page_.between(one.begin, one.end)) ? ":(" : ":(.");
      const bool isJustAWord = one.weak && !mayGoOn && !startsFields;
      return one.begin < line.begin + name.size() && !isJustAWord;
    });
    if (labelsInName > 0) {
      // "Guard (AC 5); hd 1"
      const bool isGloss =
          labelsInName == 1 && own.front().begin > line.begin && !isAmong(':', name) && openBrackets(name) == 0;
      return typed && (own.front().weak || isGloss);
    }
    if (!mayGoOn) return true;

    const std::string_view soFar = withoutTrailing(page_.between(run_.last().value, line.begin));
    if (soFar.empty() || soFar.ends_with(',') || openBrackets(soFar) > 0 || !isLetter(text.front())) return false;
    if (typed || own.empty() || run_.has(own.front().label)) return true;
    // "Evil; SZ L" goes on with a block, and "Brann; STR 16" does not, but they look alike.
    if (isCapital(text.front())) run_.doubt(line.number);
    return false;
  }

  const Page& page_;
  const Schema& stats_;
  const PrintedForms& forms_;
  const std::vector<Sighting> sightings_;
  LabelRun run_;
  /// Every line starts with a name or a word, and none with a label.
  bool isTypedList_;
  std::vector<Passage> passages_;
};

}  // namespace

PageLayout layOut(const Page& page, const Schema& stats, const PrintedForms& forms, std::size_t most) {
  return Layout(page, stats, forms).read(most);
}

}  // namespace tussle
