#include "base/arithmetic.hpp"
#include "base/lists.hpp"
#include "base/scanning.hpp"
#include "base/text.hpp"
#include "games/exertion/creature/challenge.hpp"
#include "games/exertion/creature/terms.hpp"
#include "games/exertion/game.hpp"
#include "games/exertion/printed/arming.hpp"
#include "games/exertion/printed/attacks.hpp"
#include "games/exertion/printed/foreign.hpp"
#include "import/figures.hpp"
#include "import/intake.hpp"
#include "import/records.hpp"
#include "import/typed_classes.hpp"
#include "import/typed_in_blocks.hpp"
#include "kit/size.hpp"

namespace tussle::exertion {
namespace {

using enum Label::Role;
using enum Remark::Kind;

constexpr auto kLabels = std::to_array<Label>({
    {"ac", "ac|armor class|armour class", Core},
    {"hp", "hp|hit points", Core},
    {"size", "tiny|small|medium|large|huge|gargantuan", Heading},
    {"stated size", "size"},
    // A site's badge, under the name.
    {"other", "legacy", Opening},
    {"str", "str|strength"},
    {"dex", "dex|dexterity"},
    {"con", "con|constitution"},
    {"int", "int|intelligence"},
    {"wis", "wis|wisdom"},
    {"cha", "cha|charisma"},
    {"row", "score|mod|save"},
    {"saves", "saving throws|saves"},
    {"skills", "skills"},
    {"initiative", "initiative"},
    {"challenge", "challenge|cr|challenge rating"},
    {"other",
     "speed|senses|languages|proficiency|proficiency bonus|maneuver dc|gear|resistances|immunities|"
     "vulnerabilities|damage resistances|damage immunities|damage vulnerabilities|condition immunities"},
});

/// The 5e API, Open5e, 5e.tools, Improved Initiative, Foundry VTT and Obsidian's `statblock`.
constexpr auto kRecordPaths = std::to_array<RecordPath>({
    {"ac", "ac,armor class.ac,value,special"},
    {"hp", "hp,hit points.average,value,special|system,data.attributes.hp.max,baseMax,value"},
    {"stated size", "size.name|size|system,data.traits.size|meta|type"},
    {"str", "str,strength|abilities,ability scores.str,strength|system,data.abilities.str.value|stats.0"},
    {"dex", "dex,dexterity|abilities,ability scores.dex,dexterity|system,data.abilities.dex.value|stats.1"},
    {"con", "con,constitution|abilities,ability scores.con,constitution|system,data.abilities.con.value|stats.2"},
    {"int", "int,intelligence|abilities,ability scores.int,intelligence|system,data.abilities.int.value|stats.3"},
    {"wis", "wis,wisdom|abilities,ability scores.wis,wisdom|system,data.abilities.wis.value|stats.4"},
    {"cha", "cha,charisma|abilities,ability scores.cha,charisma|system,data.abilities.cha.value|stats.5"},
    {"saves", "saves,save,saving throws,proficiencies"},
    {"skills", "skills,skill,skillsaves,skill bonuses,proficiencies"},
    {"initiative", "initiative.initiative|initiative bonus,modifier"},
    {"extra initiative", "initiative modifier|system,data.attributes.init,initiative.bonus"},
    {"challenge", "cr.cr|challenge rating text|system,data.details.cr"},
    {"text", "actions,action"},
});

constexpr auto kFoundrySizes =
    std::to_array<Term>({{"small", "sm"}, {"medium", "med"}, {"large", "lg"}, {"gargantuan", "grg"}});

std::string_view classCalled(std::string_view word) {
  for (const Terms terms : {Terms(kMartials), Terms(kOtherClasses)}) {
    if (const auto index = findTerm(terms, word)) return terms[*index].id;
  }
  // An unfamiliar class still gives a level.
  return isAClass(word) ? word : "";
}

/// "5th-level fighter", "attack +6", "greatclub +6 (2d8+4)" or "1d6+2 slashing"
Json readPhrase(std::string_view words) {
  Json stats = Json::object();
  if (std::string classes = classLevelsIn(words, classCalled); !classes.empty()) stats["class"] = std::move(classes);
  std::string_view rest = words;
  takeText(rest, "dmg");
  if (std::string dice = takeDice(rest); !dice.empty() && rest.find_first_of("0123456789") == kNowhere)
    stats["damage"] = std::move(dice);

  const std::size_t sign = words.find(" +");
  rest = words.substr(std::min(sign, words.size()));
  const std::optional<int> bonus = takeNumber(rest);
  const std::string dice = takeText(rest, "(") ? diceIn(rest) : "";
  if (!stats.empty() || !bonus || (dice.empty() && (!rest.empty() || !isOneOf(words.substr(0, sign), "attack|atk"))))
    return stats;
  stats["attack bonus"] = *bonus;
  if (!dice.empty()) stats["damage"] = dice;
  return stats;
}

/// Of a save or a skill, or else "".
std::string_view abilityBehind(std::string_view key) {
  if (key.ends_with(" save")) return key.substr(0, key.find(' '));
  if (key == "athletics") return "str";
  return key == "acrobatics" ? "dex" : "";
}

class BlockReader {
 public:
  BlockReader(const Block& block, Intake& intake)
      : block_(block), intake_(intake), sheet_(sheetOf(block, intake.stats())) {}

  void read() {
    bool inSaves = false;
    for (const PrintedField& field : block_.fields) {
      const std::optional<std::size_t> ability = findTerm(kAbilities, field.key);
      inSaves = field.key == "saves" || (inSaves && ability);
      std::string_view value = field.value;
      if (ability && ((inSaves && named_[*ability]) || (inSaves && !isDigit(firstOf(value))) ||
                      (named_[*ability] && isAmong(firstOf(value), "+-")))) {
        if (const auto bonus = takeNumber(value)) set(kSaves[*ability].id, *bonus);
      } else if (ability || field.key == "row") {
        if (ability && !named_[*ability]) order_.push_back(*ability);
        if (ability) named_[*ability] = true;
        readAbilities(value, field.line);
      } else if (field.key == "ac" || field.key == "hp") {
        readFigure(field);
      } else if (field.key.ends_with("size")) {
        readSize(field);
      } else if (abilityBehind(field.key).empty() || startsWithNumber(value)) {
        readOther(field);
      }
    }
    settleAbilities();
    readProficiencies();
    readAttack();
    for (const std::string_view key : {"ac", "hp"}) {
      const bool isPrinted = anyOf(block_.fields, [&](const PrintedField& field) { return field.key == key; });
      if (!isPrinted && !sheet_.stats.contains(key))
        intake_.about(block_.name, Assumed, concat({"it gives no ", key, "."}));
    }
    intake_.addCopies(sheet_, block_.count > 0 ? block_.count : 1, true);
  }

 private:
  void set(std::string_view key, const Json& value) { sheet_.stats.emplace(key, value); }
  void doubt(const PrintedField& field, Remark::Kind kind, std::string_view what) {
    sheet_.notes.push_back(tidied(concat({field.label, " ", field.value})));
    intake_.about(block_.name, kind, concat({inQuotes(sheet_.notes.back()), what}), field.line);
  }

  /// "59 (7d10 + 21)", "12 (15 with mage armor)"
  void readFigure(const PrintedField& field) {
    if (sheet_.stats.contains(field.key)) return;
    std::string_view rest = field.value;
    std::optional<int> number = field.key == "hp" ? takeAverage(rest) : takeDigits(rest);
    if (number && isAmong('d', std::string_view(field.value).substr(0, field.value.size() - rest.size())))
      doubt(field, Assumed, " is taken at its average.");
    if (number && rest.starts_with(',') && isDigit(firstOf(rest.substr(1)))) {
      rest.remove_prefix(1);
      number = (*number * 1000) + takeDigits(rest).value_or(0);
    }
    if (!number || toLower(firstOf(rest)) == 'd') {
      doubt(field, Skipped, " is not understood, and is kept as a note.");
      return;
    }
    set(field.key, *number);
    if (field.key == "hp") takeBrackets(rest);
    // The plus of "+1 plate" is no second value.
    for (const std::string_view word : piecesOf(rest, " \t(,/-")) {
      if (!isDigit(word.front()) && word != "+") continue;
      doubt(field, Ambiguous, concat({" gives more than one value, and ", std::to_string(*number), " is taken."}));
      return;
    }
  }

  void readSize(const PrintedField& field) {
    const std::string words = field.key == "size" ? concat({field.label, " ", field.value}) : field.value;
    const std::vector<std::string_view> each = piecesOf(words, " ,;");
    if (each.empty() || sheet_.stats.contains("size")) return;
    const auto brief = findTerm(kFoundrySizes, each.front());
    const auto size = findTerm(kSizes, brief ? kFoundrySizes[*brief].id : each.front());
    if (!size) return;
    set("size", std::string(kSizes[*size].id));
    if (each.size() > 1 && (each[1] == "or" || findTerm(kSizes, each[1])))
      doubt(field, Ambiguous, concat({" gives more than one size, and ", kSizes[*size].label, " is taken."}));
  }

  void readOther(const PrintedField& field) {
    std::string_view value = field.value;
    if (field.key == "saves" || field.key == "skills") {
      for (const std::string_view item : partsOf(value, ",")) readBonus(item, field.key == "saves");
    } else if (field.key == "challenge") {
      const std::string_view rating = value.substr(0, value.find_first_of(" ();,"));
      if (Challenge::read(rating)) set("challenge", std::string(rating));
    } else if (const std::optional<int> bonus = field.key == "other" ? std::nullopt : takeNumber(value)) {
      if (field.key == "extra initiative") extraInitiative_ = *bonus;
      if (field.key != "extra initiative") set(field.key, *bonus);
    }
  }

  /// "Dex +4", "Skill: Athletics 6"
  void readBonus(std::string_view item, bool isSave) {
    std::size_t figure = std::min(item.find_first_of("0123456789"), item.size());
    if (figure > 0 && isAmong(item[figure - 1], "+-")) --figure;
    const std::string_view words = withoutTrailing(item.substr(0, figure), " :+");
    const std::string_view name = words.substr(words.find_last_of(" -") + 1);
    item.remove_prefix(figure);
    const std::optional<int> bonus = takeNumber(item);
    const auto ability = isSave ? findTerm(kAbilities, name) : std::nullopt;
    if (bonus && ability) set(kSaves[*ability].id, *bonus);
    if (bonus && !isSave && isOneOf(name, "athletics|acrobatics")) set(plain(name), *bonus);
  }

  /// A wiki's infobox may say only that it is proficient: "strsave=yes".
  void readProficiencies() {
    for (const PrintedField& field : block_.fields) {
      const std::string_view ability = abilityBehind(field.key);
      if (ability.empty() || startsWithNumber(field.value) || isOneOf(field.value, "no|n|false|-")) continue;
      if (!isOneOf(field.value, "yes|y|x|true")) {
        doubt(field, Skipped, " is not understood, and is kept as a note.");
        continue;
      }
      const int score = boundedStat(parseWhole(printedText(valueAt(sheet_.stats, ability))).value_or(10));
      const auto challenge = Challenge::read(printedText(valueAt(sheet_.stats, "challenge")));
      const int bonus = floorDiv(score - 10, 2) + challenge.value_or(Challenge()).proficiency();
      set(field.key, bonus);
      intake_.about(block_.name, Assumed,
                    concat({inQuotes(field.label), " is taken for proficiency, which makes it ", written(bonus), "."}));
    }
  }

  void readAttack() {
    const std::vector<PrintedAttack> all = attacksIn(block_.text);
    if (!all.empty()) readAttack(all.front(), all);
    const std::optional<int> attacks = multiattackIn(block_.text);
    if (attacks > 0) set("attacks", *attacks);
    if (attacks == 0) intake_.about(block_.name, Ambiguous, "its Multiattack gives no number, so it makes one attack.");
  }

  /// A creature has one bonus and one damage, however many attacks it makes.
  void readAttack(const PrintedAttack& main, const std::vector<PrintedAttack>& all) {
    set("attack bonus", main.bonus);
    if (!main.damage.empty()) set("damage", main.damage);
    if (!sheet_.stats.contains("damage"))
      intake_.about(block_.name, Assumed, "no damage is found for its attack, so it deals the default.");
    const auto differs = [&](const PrintedAttack& one) { return one.bonus != main.bonus || one.damage != main.damage; };
    std::vector<std::string> others;
    for (const PrintedAttack& one : all) {
      if (one.times == 0 || !differs(one)) continue;
      others.push_back(
          tidied(concat({one.name, one.bonus < 0 ? " " : " +", std::to_string(one.bonus), " ", one.damage})));
      sheet_.notes.push_back(concat({"Multiattack has ", std::to_string(one.times), " ", others.back()}));
    }
    const std::string kept = concat({"every attack is rolled as its ", main.name.empty() ? "first" : main.name});
    if (!others.empty()) {
      intake_.about(block_.name, Ambiguous,
                    concat({kept, ", though its Multiattack also has ", listed(others, "and"), "."}));
    } else if (anyOf(all, differs)) {
      intake_.about(block_.name, Skipped, concat({kept, ", and the others are left out."}), 0, Remark::Tone::Quiet);
    }
  }

  /// In a row, a column or a table, the scores come in the order of their labels, and only they have no sign.
  void readAbilities(std::string_view value, int line) {
    // The Homebrewery writes a minus as "--".
    const auto skipMarks = [](std::string_view text) {
      text = withoutLeading(text, " \t(),;/");
      return text.substr(text.starts_with("--") ? 1 : 0);
    };
    while (startsWithNumber(value = skipMarks(value))) {
      const bool isSigned = !isDigit(value.front());
      const int number = takeNumber(value).value_or(0);
      const bool isScore = !isSigned && number != 0;
      if (isScore && scores_.size() < order_.size()) {
        scores_.push_back({number});
      } else if (scores_.empty() || (isScore && scores_.back().size() != 2)) {
        return;
      } else {
        if (isScore)
          intake_.about(block_.name, Ambiguous,
                        concat({"a save of ", std::to_string(number), " has no sign, and is taken as a bonus."}), line);
        scores_.back().push_back(number);
      }
    }
  }

  void settleAbilities() {
    // A table may have a row of modifiers and then one of saves.
    const bool inRows = scores_.size() == kAbilities.size() && scores_.back().size() == 1 + (2 * kAbilities.size());
    for (std::size_t i = 0; i < scores_.size(); ++i) {
      const std::vector<int>& figures = scores_[i];
      set(kAbilities[order_[i]].id, figures[0]);
      if (kAbilities[order_[i]].id == "dex" && extraInitiative_ != 0)
        set("initiative", floorDiv(figures[0] - 10, 2) + extraInitiative_);
      if (!inRows && figures.size() != 3) continue;
      const int save = inRows ? scores_.back()[1 + kAbilities.size() + i] : figures[2];
      if (save != floorDiv(figures[0] - 10, 2)) set(kSaves[order_[i]].id, save);
    }
    if (scores_.size() < order_.size()) {
      intake_.about(block_.name, Ambiguous,
                    concat({"it names ", std::to_string(order_.size()), " abilities, but has scores for ",
                            std::to_string(scores_.size()), ". They are taken in order."}));
    } else if (scores_.empty()) {
      intake_.about(block_.name, Assumed, "it gives no ability scores, so they are 10.");
    }
  }

  const Block& block_;
  Intake& intake_;
  Sheet sheet_;
  /// Beyond the Dexterity modifier.
  int extraInitiative_ = 0;
  std::array<bool, kAbilities.size()> named_{};
  /// The abilities as their labels come.
  std::vector<std::size_t> order_;
  /// Each score, and the signed numbers after it.
  std::vector<std::vector<int>> scores_;
};

void readBlock(const Block& block, Intake& intake) { BlockReader(block, intake).read(); }

}  // namespace

constexpr PrintedFormsOf<State> kPrintedForms{
    {.labels = kLabels,
     .tells = "passive perception|weapon attack|attack roll",
     .readBlock = readBlock,
     .readPhrase = readPhrase,
     .arm = armAsTyped,
     .classAdvice = " Type one of this game's classes with its level, as in “fighter 5”.",
     .recordPaths = kRecordPaths,
     .completeRecord = completeFoundryActor,
     .readFoundryManeuver = readFoundryManeuver,
     .mendManeuver = mendManeuver}};

}  // namespace tussle::exertion
