#include "base/scanning.hpp"
#include "base/text.hpp"
#include "games/adnd/creature/as_printed.hpp"
#include "games/adnd/creature/creature.hpp"
#include "games/adnd/game.hpp"
#include "games/adnd/printed/arming.hpp"
#include "games/adnd/printed/attacks.hpp"
#include "games/adnd/printed/figures.hpp"
#include "games/adnd/printed/labels.hpp"
#include "import/block_names.hpp"
#include "import/figures.hpp"
#include "import/intake.hpp"
#include "import/typed_in_blocks.hpp"
#include "import/value_end.hpp"
#include "statline/fitting.hpp"

namespace tussle::adnd {
namespace {

using enum Remark::Kind;

/// As the AD&D wiki's infobox spells it.
constexpr auto kRecordPaths = std::to_array<RecordPath>({{"morale", "moral"}});

Json readPhrase(std::string_view words) {
  if (std::string classes = classIn(words); !classes.empty()) return Json::object({{"class", std::move(classes)}});
  const std::string weapon = weaponIn(words);
  return weapon.empty() ? Json::object() : Json::object({{"weapon", weapon}});
}

class BlockReader {
 public:
  BlockReader(const Block& block, Intake& intake)
      : block_(block), intake_(intake), sheet_(sheetOf(block, intake.stats())) {}

  void read() {
    for (const PrintedField& field : block_.fields) {
      field_ = &field;
      // What follows a semicolon has a label that is not in the list, or none.
      const std::size_t end = endOfValue(field.value);
      value_ = trimmed(std::string_view(field.value).substr(0, end));
      if (!readValue()) keep();
      for (const std::string_view piece : piecesOf(std::string_view(field.value).substr(end), ";")) readPiece(piece);
    }
    if (!sheet_.stats.contains("class") && isAmong(',', block_.name)) readClass(lastWord(block_.name));
    // "Odo (3rd-level cleric)"
    if (const std::string_view name = block_.name; !sheet_.stats.contains("class") && name.ends_with(')'))
      readClass(withoutTrailing(name.substr(name.rfind('(') + 1), ")"));
    if (sheet_.stats.contains("thac0") && sheet_.stats.contains("str"))
      say(Assumed, "its THAC0 is taken to be before Strength.", Remark::Tone::Quiet);
    settleAttacks();
    if (!unused_.empty()) {
      intake_.about(block_.name, Skipped, concat({"of its figures, only a note keeps ", listed(unused_, "and"), "."}),
                    0, Remark::Tone::Quiet);
    }
    addCreatures();
  }

 private:
  static std::size_t endOfValue(std::string_view value) {
    std::size_t end = 0;
    for (int depth = 0; end < value.size() && (depth > 0 || value[end] != ';'); ++end)
      depth = openBrackets(value.substr(end, 1), depth);
    return end;
  }

  [[nodiscard]] std::string printed() const { return tidied(concat({field_->label, " ", value_})); }
  void keep() {
    sheet_.notes.push_back(printed());
    if (field_->key == "note" && value_.find_first_of("0123456789") != kNowhere) unused_.push_back(inQuotes(printed()));
  }
  void say(Remark::Kind kind, std::string_view text, Remark::Tone tone = Remark::Tone::Warning) {
    intake_.about(block_.name, kind, text, field_->line, tone);
  }
  void sayUnread() { say(Skipped, concat({inQuotes(printed()), " is not understood, and is kept as a note."})); }
  void sayTaken(std::string_view figure) {
    say(Ambiguous, concat({inQuotes(printed()), " gives more than one value, and ", figure, " is taken."}));
  }

  /// Gives whether the stats now hold all that it says.
  bool readValue() {
    const std::string_view key = field_->key;
    // Among ability scores, "D" is not damage.
    if (key == "d" && sheet_.stats.contains("str") && isScore()) return readFigure("dex", takeScore);
    // Nor is "S" Strength among saves.
    if (field_->label == "S" && field_ != block_.fields.data() && (field_ - 1)->key == "saves" &&
        isAmong('B', (field_ - 1)->value)) {
      if (const auto needed = parseWhole(value_)) sheet_.stats["save spell"] = boundedStat(*needed);
      return false;
    }
    if (key == "d" || key == "damage") {
      if (damage_.empty()) damage_ = value_;
      return false;
    }
    if (key == "missiles") missiles_ = attacksIn(value_);
    if (sheet_.stats.contains(key) || (key == "hp" && hasOwnHitPoints_)) {
      say(Ambiguous, concat({inQuotes(printed()), " repeats a stat, and is kept as a note."}));
      return false;
    }
    if (key == "ac" && isAscending(block_)) return readAscending();
    if (key == "ac" || key == "thac0") return readFigure(key, takeDescending);
    if (key == "str" || key == "dex") return readFigure(key, takeScore);
    if (key == "size") return readFigure(key, takeSize) && !isAmong('(', value_);
    if (key == "attacks") return readAttacks();
    if (key == "hd") return readHitDice();
    if (key == "hp") return readHitPoints();
    if (key == "class") return readClassField();
    if (key == "morale") return readMorale();
    const std::vector<int> saves = key == "saves" ? savesIn(value_) : std::vector<int>();
    for (std::size_t i = 0; i < saves.size(); ++i) sheet_.stats[std::string(kSaveStats[i].id)] = saves[i];
    if (key == "saves" && saves.empty()) readNamedSaves();
    return key == "mv" && readMovement();
  }

  /// "Death 14, Wand 16"
  void readNamedSaves() {
    for (const std::string_view part : partsOf(value_, ",")) {
      const auto needed = parseWhole(lastWord(part));
      const auto save = findTerm(kSaves, part.substr(0, part.find_first_of(" /:")));
      if (needed && save) sheet_.stats[std::string(kSaveStats[*save].id)] = boundedStat(*needed);
    }
  }

  bool readScores(std::string_view text) {
    const Json scores = scoresIn(text);
    for (auto score = scores.begin(); score != scores.end(); ++score) sheet_.stats.emplace(score.key(), *score);
    return !scores.empty();
  }

  bool readMovement() {
    const std::string_view key = field_->key;
    std::string_view rest = value_;
    const std::optional<int> feet = takeDigits(rest);
    if (feet && isAscending(block_) && (takeText(rest, "'") || takeText(rest, "ft")) && !takeBrackets(rest)) {
      // 40 feet a round is a human's 12.
      sheet_.stats["mv"] = std::to_string(((3 * *feet) + 5) / 10);
    } else if (readFigure(key, takeMovement) && value_.find_first_not_of("0123456789\"") == kNowhere) {
      return true;
    }
    if (isAmong('\'', value_) && sheet_.stats.contains(key))
      say(Assumed, concat({inQuotes(printed()), " is in feet, and is taken as ", stat(key), "."}), Remark::Tone::Quiet);
    return false;
  }

  [[nodiscard]] std::string stat(std::string_view key) const {
    return sheet_.stats[std::string(key)].get<std::string>();
  }
  [[nodiscard]] bool isScore() const {
    std::string_view rest = value_;
    return takeDigits(rest) >= 3 && (rest.empty() || rest.front() == ',' || isCapital(firstOf(trimmed(rest))));
  }

  bool readFigure(std::string_view key, TakeFigure take) {
    std::string_view rest = value_;
    // "By HD (15 to 10)", "4 HD: 17 5 HD: 15"
    if (key == "thac0" && !startsWithNumber(rest)) rest.remove_prefix(rest.find('(') + 1);
    if (key == "thac0") rest.remove_prefix(rest.find(':') + 1);
    const std::string figure = take(rest);
    if (figure.empty()) {
      sayUnread();
      return false;
    }
    sheet_.stats[std::string(key)] = figure;
    return readRest(rest, key, figure);
  }

  /// What follows a figure may be another one, or only words.
  bool readRest(std::string_view rest, std::string_view key, std::string_view figure) {
    if (readScores(rest)) return false;
    if (takeText(rest, ",") && (readClass(trimmed(rest)) || isCapital(firstOf(trimmed(rest)))))
      return !classIn(trimmed(rest)).empty();
    rest = withoutLeading(rest);
    if (rest.empty()) return true;
    std::string_view next = withoutLeading(rest, " (/-");
    const bool another = takeText(next, "to ") || takeText(next, "or ") || rest.front() == '/' || rest.front() == '-' ||
                         isDigit(firstOf(next)) || (key == "ac" && rest.find_first_of("0123456789") != kNowhere);
    if (another) sayTaken(figure);
    return false;
  }

  /// "4+1", "6** (28hp)", "1 to 3 (4 / 9 / 13hp)", "5 to 12 (8hp per HD)", "1 hp", "1d6 hp"
  bool readHitDice() {
    if (readClass(value_)) return true;
    const std::string small = plain(value_);
    const std::size_t unit = std::min(small.find("hp"), small.find("hit p"));
    if (unit == kNowhere) return readFigure("hd", takeHitDice);
    const std::string_view whole = small;
    const std::size_t mark = whole.find_last_of("(,[", unit);
    std::string_view points = withoutLeading(whole.substr(mark + 1), " hp:");
    const std::string_view stated = points;
    const std::optional<int> first = takeAverage(points);
    const bool isRolled = isAmong('d', stated.substr(0, stated.size() - points.size()));
    bool isAll = isOneOf(withoutTrailing(trimmed(points), ")]"), "|hp|hit points|hit point");
    std::string_view dice = whole.substr(0, mark == kNowhere ? 0 : mark);
    const std::string figure = takeHitDice(dice);
    if (!figure.empty()) {
      sheet_.stats["hd"] = figure;
      isAll = readRest(dice, "hd", figure) && isAll;
    } else if (!first) {
      return readFigure("hd", takeHitDice);
    } else if (std::string_view after = whole.substr(whole.find('(') + 1);
               whole.ends_with("hd)") && startsWithNumber(after)) {
      // "72 hp (14 HD)"
      sheet_.stats["hd"] = takeHitDice(after);
    } else {
      if (*first < 8) sheet_.stats["hd"] = "1/2";
      if (!isAll) sayTaken(concat({std::to_string(*first), " hp"}));
    }
    if (!first || hasOwnHitPoints_) return false;
    if (isRolled) say(Assumed, concat({inQuotes(printed()), " is taken at its average."}), Remark::Tone::Quiet);
    std::string_view count = figure;
    hitPoints_ = {whole.find("per") == kNowhere ? *first : *first * std::min(takeDigits(count).value_or(1), 1'000)};
    return isAll && !isRolled;
  }

  bool readAscending() {
    std::string_view rest = value_;
    const std::optional<int> printedAs = takeDigits(rest);
    if (!printedAs) return readFigure("ac", takeDescending);
    sheet_.stats["ac"] = 20 - *printedAs;
    say(Assumed, concat({inQuotes(printed()), " is ascending, and is taken as ", written(20 - *printedAs), "."}));
    return false;
  }

  bool readAttacks() {
    attacks_ = attacksIn(value_);
    const std::string number = numberOfAttacks(value_);
    if (number.empty()) return false;
    sheet_.stats["attacks"] = number;
    const std::string_view rest = withoutLeading(value_, " [0123456789");
    if (rest.starts_with("or ") || rest.starts_with("to ") || rest.starts_with('-')) sayTaken(number);
    return value_ == number;
  }

  void settleAttacks() {
    addDamage(attacks_, damage_);
    const bool hasWeapon = sheet_.stats.contains("weapon");
    const bool isArmed = hasWeapon || sheet_.stats.contains("class") ||
                         (attacks_.size() == 1 && plain(damage_).find("weapon") != kNowhere);
    attacks_.insert(attacks_.end(), missiles_.begin(), missiles_.end());
    for (std::size_t i = attacks_.size() - missiles_.size(); i < attacks_.size(); ++i) attacks_[i].isAlternative = true;
    arm(sheet_.stats, attacks_, isArmed);
    const auto isNameless = [](const PrintedAttack& one) { return one.name.empty() && !one.damage.empty(); };
    const auto tell = [&](std::string_view text, Remark::Tone tone) {
      intake_.about(block_.name, Assumed, text, 0, tone);
    };
    if (!isArmed && anyOf(attacks_, isNameless))
      tell("its attack is taken for a natural weapon, which cannot be disarmed.", Remark::Tone::Quiet);
    if (sheet_.stats.contains("str") && !damage_.empty())
      tell("its damage is taken to be before Strength.", Remark::Tone::Quiet);
    if (!damage_.empty() && !sheet_.stats.contains("weapon") && !sheet_.stats.contains("natural weapons"))
      tell(concat({"its damage, ", inQuotes(damage_), ", has no dice, so it holds a long sword."}),
           plain(damage_).find("weapon") == kNowhere ? Remark::Tone::Warning : Remark::Tone::Quiet);
  }

  bool readClassField() {
    const std::vector<std::string_view> parts = partsOf(value_, ",");
    if (readClass(value_)) return true;
    if (parts.empty() || !readClass(parts.front())) sayUnread();
    return false;
  }

  /// "12", "Steady (11-12)"
  bool readMorale() {
    std::string_view rest = value_.substr(std::min(value_.find_first_of("0123456789"), value_.size()));
    const bool isBare = rest.size() == value_.size();
    const std::optional<int> rating = takeDigits(rest);
    if (!rating || *rating > 20) return false;
    const bool isOn2d6 = isBare && *rating <= 12 && isOfABasicGame(block_);
    sheet_.stats["morale"] = isOn2d6 ? moraleFrom2d6(*rating) : *rating;
    if (isOn2d6) {
      say(Assumed,
          concat({inQuotes(printed()), " is on 2d6, and is taken as ", written(moraleFrom2d6(*rating)), " on 2d10."}),
          Remark::Tone::Quiet);
    }
    return isBare && !isOn2d6 && rest.empty();
  }

  bool readHitPoints() {
    std::string_view rest = value_;
    const std::vector<int> all = takeHitPoints(rest);
    if (all.empty()) {
      sayUnread();
      return false;
    }
    hitPoints_ = all;
    hasOwnHitPoints_ = true;
    return readRest(rest, "hp", std::to_string(all.back()));
  }

  bool readClass(std::string_view text) {
    const std::string classes = classIn(text);
    if (!classes.empty()) sheet_.stats["class"] = classes;
    return !classes.empty();
  }

  void readPiece(std::string_view piece) {
    const bool hasScores = readScores(piece);
    const auto keyed = statIn(piece, intake_.stats());
    // It did not fit, and will be set aside with the reason.
    if (keyed && !keyed->field->field.sticks && !keyed->field->isList() &&
        !sheet_.stats.contains(keyed->field->field.key) && !keyed->value.empty()) {
      sheet_.stats[std::string(keyed->field->field.key)] = std::string(keyed->value);
    } else {
      sheet_.notes.push_back(tidied(piece));
      if (!hasScores && piece.find_first_of("0123456789") != kNowhere) unused_.push_back(inQuotes(tidied(piece)));
    }
  }

  void addCreatures() {
    const auto listed = static_cast<int>(hitPoints_.size());
    const int count = block_.count > 0 ? block_.count : std::max(1, listed);
    sheet_.name = count > 1 && block_.count == 0 ? singular(block_.name) : block_.name;
    sheet_.place = {"creature", sheet_.name};
    if (listed > 1 && listed != count) {
      intake_.about(block_.name, Ambiguous,
                    concat({"their number is ", grouped(count), ", but hit points are given for ", grouped(listed),
                            listed < count ? ". The rest take the last." : ". The first are taken."}));
    } else if (listed > 1 && block_.count == 0) {
      intake_.about(block_.name, Assumed, concat({"there are ", grouped(count), ", going by their hit points."}));
    }
    std::size_t next = 0;
    for (Sheet& copy : copiesOf(sheet_, count)) {
      if (listed > 0) copy.stats["hp"] = hitPoints_[std::min(next++, hitPoints_.size() - 1)];
      intake_.add(std::move(copy), true);
    }
  }

  const Block& block_;
  Intake& intake_;
  Sheet sheet_;
  std::vector<PrintedAttack> attacks_;
  std::vector<PrintedAttack> missiles_;
  std::string_view damage_;
  /// The fields with figures that no stat takes.
  std::vector<std::string> unused_;
  std::vector<int> hitPoints_;
  /// As against the average that comes with Hit Dice.
  bool hasOwnHitPoints_ = false;
  const PrintedField* field_ = nullptr;
  std::string_view value_;
};

void readBlock(const Block& block, Intake& intake) { BlockReader(block, intake).read(); }

}  // namespace

constexpr PrintedFormsOf<State> kPrintedForms{
    {.labels = kLabels,
     .runIn = true,
     .tells = "thac0|thaco|#at|no. appearing|no. encountered|% in lair",
     .hasDescendingAc = true,
     .readBlock = readBlock,
     .readPhrase = readPhrase,
     .arm = armAsTyped,
     .classAdvice = " Type one of this game's classes with its level, as in “fighter 5”.",
     .usualHitPoints = usualHitPoints,
     .recordPaths = kRecordPaths}};

}  // namespace tussle::adnd
