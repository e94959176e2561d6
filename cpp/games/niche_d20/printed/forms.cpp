// Blocks of Pathfinder's first edition and of 3.5, put in this game's terms.
#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "base/arithmetic.hpp"
#include "base/lists.hpp"
#include "base/scanning.hpp"
#include "base/text.hpp"
#include "games/niche_d20/creature/creature.hpp"
#include "games/niche_d20/creature/terms.hpp"
#include "games/niche_d20/game.hpp"
#include "games/niche_d20/printed/arming.hpp"
#include "import/block_names.hpp"
#include "import/figures.hpp"
#include "import/intake.hpp"
#include "import/typed_in_blocks.hpp"
#include "import/typed_pieces.hpp"

namespace tussle::niche {
namespace {

using enum Label::Role;
using enum Remark::Kind;

constexpr auto kLabels = std::to_array<Label>({
    {"ac", "ac|armor class", Core},
    {"hp", "hp|hit points", Core},
    {"hd", "hd|hit dice", Core},
    {"other", "cr", Opening},
    {"other", "xp", Opening},
    {"other", "source", Opening},
    {"size", "size/type", Opening},
    {"size", "fine|diminutive|tiny|small|medium|large|huge|gargantuan|colossal", Heading},
    {"initiative", "init|initiative", Number},
    {"speed", "speed|spd", Number},
    {"bab", "base atk|base attack|base attack/grapple|bab", Number},
    {"dr", "dr", Number},
    {"melee", "melee|attack|atk"},
    {"ranged", "ranged"},
    {"saves", "saves"},
    {"abilities", "abilities"},
    {"feats", "feats"},
    {"skills", "skills"},
    {"other",
     "senses|full attack|full atk|space|space/reach|special attacks|special qualities|defensive "
     "abilities|spell-like "
     "abilities|special abilities|languages|sq|gear|environment|organization|treasure|challenge rating|alignment"},
});

/// Obsidian's `statblock`.
constexpr auto kRecordPaths =
    std::to_array<RecordPath>({{"size", "size"}, {"initiative", "ini"}, {"abilities", "pf1e stats,stats"}});

/// The figures after these words, which stand close together and in this order. A dash is none. A home-made block
/// may give only some.
template <std::size_t Count>
std::array<std::optional<int>, Count> runIn(std::string_view text, const std::array<std::string_view, Count>& names) {
  constexpr std::size_t kNearby = 24;
  for (std::size_t start = 0; (start = text.find(names.front(), start)) != kNowhere; ++start) {
    std::array<std::optional<int>, Count> figures;
    std::string_view rest = text.substr(start);
    std::size_t found = 0;
    for (; found < Count && rest.substr(0, kNearby).find(names[found]) != kNowhere; ++found) {
      rest = withoutLeading(rest.substr(rest.find(names[found]) + names[found].size()), " :");
      figures[found] = takeNumber(rest);
      takeBrackets(rest);
    }
    if (found == Count) return figures;
  }
  std::array<std::optional<int>, Count> some;
  const std::vector<std::string_view> words = piecesOf(text, " \t\n,;:.");
  for (std::size_t i = 0; i + 1 < words.size(); ++i) {
    const auto number = parseWhole(words[i + 1]);
    // "Str +4" is no score.
    if (!number || (names.front() == "Str" && !isDigit(words[i + 1].front()))) continue;
    for (std::size_t k = 0; k < Count; ++k) {
      if (plain(words[i]) == plain(names[k])) some[k] = boundedStat(*number);
    }
  }
  return some;
}

/// An adventure's "+8 melee (2d8+7, greatclub)" gives "greatclub +8 melee (2d8+7, greatclub)".
std::string withNameFirst(std::string_view attack) {
  const std::string_view words = withoutLeading(attack, " +-/0123456789");
  const std::size_t comma = attack.rfind(',');
  if (!isOneOf(words.substr(0, words.find(' ')), "melee|ranged") || comma == kNowhere) return std::string(attack);
  const std::string_view name = withoutLeading(attack.substr(comma + 1), " +0123456789");
  return concat({name.substr(0, name.find(')')), " ", trimmed(attack)});
}

/// A value runs on to the next label, and so takes in lines that have none, such as those of its spells.
std::string_view withoutNextLines(std::string_view attacks) {
  for (std::size_t at = 0; (at = attacks.find(") ", at + 1)) != kNowhere;) {
    if (isCapital(firstOf(attacks.substr(at + 2)))) return attacks.substr(0, at + 1);
  }
  return attacks;
}

class BlockReader {
 public:
  BlockReader(const Block& block, Intake& intake)
      : block_(block), intake_(intake), sheet_(sheetOf(block, intake.stats())) {}

  void read() {
    for (const std::string_view key : {"initiative", "speed", "bab", "dr"}) {
      if (std::string_view value = valueOf(key); const auto number = takeNumber(value)) set(key, *number);
    }
    readSize();
    readHitPoints();
    readArmorClass();
    readAbilities();
    readSaves();
    readFeatsAndSkills();
    readAttacks("melee");
    readAttacks("ranged");
    if (!sheet_.stats.contains("bab")) intake_.about(block_.name, Assumed, "it gives no base attack, so that is 0.");
    intake_.about(
        block_.name, Assumed,
        "it is converted: Dexterity is Agility, Constitution is Endurance, Wisdom is Focus, the Armor Check is "
        "AC less 10, and Physical is the better of base Fortitude and Reflex. Its other figures are left out.");
    intake_.addCopies(sheet_, block_.count > 0 ? block_.count : 1, true);
  }

 private:
  void set(std::string_view key, const Json& value) { sheet_.stats.emplace(key, value); }
  [[nodiscard]] const PrintedField* fieldOf(std::string_view key) const {
    return findIf(block_.fields, [&](const PrintedField& field) { return field.key == key; });
  }
  [[nodiscard]] std::string_view valueOf(std::string_view key) const {
    return fieldOf(key) != nullptr ? std::string_view(fieldOf(key)->value) : "";
  }
  /// Where it has no label, it is somewhere in the block.
  [[nodiscard]] std::string_view textOf(std::string_view key) const {
    return fieldOf(key) != nullptr ? valueOf(key) : block_.text;
  }
  [[nodiscard]] int figure(std::string_view key, int usual) const {
    const auto stat = sheet_.stats.find(key);
    if (stat == sheet_.stats.end()) return usual;
    // One that stood among the block's fields as it would in a stat line is still text.
    return boundedStat(parseWhole(stat->is_string() ? stat->get<std::string>() : jsonText(*stat)).value_or(usual));
  }
  [[nodiscard]] int modifier(std::string_view ability) const { return floorDiv(figure(ability, 10) - 10, 2); }

  [[nodiscard]] std::optional<std::size_t> printedSize() const {
    const auto sizeIn = [](std::string_view words) {
      const std::string_view word = words.substr(0, words.find_first_of(" -"));
      return word.size() > 1 ? findTerm(kSizes, word) : std::nullopt;
    };
    const PrintedField* field = fieldOf("size");
    // An adventure's block on one line: "CR 3; Large giant; HD 4d8"
    if (field == nullptr)
      return sizeIn(withoutLeading(std::string_view(block_.text).substr(block_.text.find(';') + 1)));
    // The first column's size is the label itself.
    const auto own = sizeIn(field->value);
    return own ? own : findTerm(kSizes, field->label);
  }

  void readSize() {
    const auto size = printedSize();
    if (!size) return;
    size_ = static_cast<Size>(*size);
    set("size", std::string(kSizes[*size].id));
  }

  /// "34 (4d8+16)", or as Hit Dice, "4d8+19 plus 4d12+16 (79 hp)".
  void readHitPoints() {
    const std::string_view dice = fieldOf("hd") != nullptr ? valueOf("hd") : valueOf("hp");
    std::string_view points = fieldOf("hp") != nullptr ? valueOf("hp") : dice.substr(dice.find('(') + 1);
    std::optional<int> number = takeDigits(points);
    if (number && points.starts_with(',') && isDigit(firstOf(points.substr(1))))
      number = (*number * 1000) + takeDigits(points = points.substr(1)).value_or(0);
    if (number && firstOf(points) == 'd') {
      points = dice;
      number = takeAverage(points);
      intake_.about(block_.name, Assumed, "its hit points are the average of its dice.");
    }
    if (number) set("hp", *number);
    int count = 0;
    for (std::string_view word : piecesOf(dice.substr(0, dice.find(')')), " +(;")) {
      const int many = takeDigits(word).value_or(0);
      if (word.size() > 1 && word.front() == 'd' && isDigit(word[1])) count += many;
    }
    if (count > 0) set("hd", count);
  }

  /// "16 (-1 size, +5 natural), touch 8", "16, touch 8, flat-footed 16 (natural +5)"
  void readArmorClass() {
    std::string_view rest = valueOf("ac");
    const std::optional<int> armorClass = takeNumber(rest);
    if (!armorClass) return;
    set("ac", *armorClass - 10);
    for (std::string_view part : piecesOf(rest.substr(0, rest.find(')')), ",(;")) {
      if (part.find("natural") == kNowhere) continue;
      takeText(part, "natural");
      if (const auto bonus = takeNumber(part)) set("natural armor", *bonus);
    }
  }

  void readAbilities() {
    constexpr std::array<std::string_view, 6> kKeys{"str", "agi", "endurance", "", "focus", ""};
    auto scores = runIn<6>(textOf("abilities"), {"Str", "Dex", "Con", "Int", "Wis", "Cha"});
    const std::vector<std::string_view> bare = partsOf(valueOf("abilities"), ",");
    for (std::size_t i = 0; i < scores.size(); ++i) {
      const auto number = bare.size() == scores.size() ? parseWhole(bare[i]) : std::nullopt;
      if (number) scores[i] = boundedStat(*number);
      if (scores[i] && !kKeys[i].empty()) set(kKeys[i], *scores[i]);
    }
    if (!anyOf(kKeys, [&](std::string_view key) { return sheet_.stats.contains(key); }))
      intake_.about(block_.name, Assumed, "it gives no ability scores, so they are 10.");
  }

  void readSaves() {
    const auto saves = runIn<3>(textOf("saves"), {"Fort", "Ref", "Will"});
    if (saves[0] && saves[1]) set("physical", std::max(*saves[0] - modifier("endurance"), *saves[1] - modifier("agi")));
  }

  void readFeatsAndSkills() {
    Json feats = Json::array();
    for (const std::string_view name : partsOf(valueOf("feats"), ",")) {
      // A bonus feat is marked with a B.
      const auto feat = findTerm(kFeats, withoutTrailing(name.substr(0, name.find('(')), " B"));
      if (feat) feats.push_back(std::string(kFeats[*feat].id));
    }
    hasFinesse_ = contains(feats, Json("weapon-finesse"));
    if (!feats.empty()) set("feats", feats);
    for (std::string_view skill : partsOf(valueOf("skills"), ",|;")) {
      for (const std::string_view key : {"acrobatics", "escape artist"}) {
        if (const auto bonus = takeText(skill, key) ? takeNumber(skill) : std::nullopt) set(key, *bonus);
      }
    }
  }

  /// "+1 greatclub +7/+2 (2d8+7), 2 claws +5 (1d4+2) or …"
  void readAttacks(std::string_view key) {
    for (const std::string_view choice : partsOf(withoutNextLines(valueOf(key)), " or ")) {
      // What it uses in place of the attacks so far is not in hand.
      bool mayHold = items_.empty();
      for (const std::string_view attack : partsOf(choice, ",| and ")) {
        Json item = weaponOf(attack, key == "ranged" || attack.find(" ranged") != kNowhere);
        if (item.is_null()) {
          if (hasLetter(attack) && (items_.empty() || attack.find_first_of("+(") != kNowhere))
            keep(attack, " has no dice of damage with a bonus to hit, and is kept as a note.");
        } else if (anyOf(items_, [&](const Json& other) { return other["name"] == item["name"]; })) {
          keep(attack, " is a second use of one weapon, and is kept as a note.");
        } else {
          if (!item.contains("carried") && !std::exchange(mayHold, false)) item["carried"] = "fastened";
          items_.push_back(std::move(item));
        }
      }
    }
    if (!items_.empty() && !block_.typed.contains("items")) sheet_.stats["items"] = items_;
  }

  void keep(std::string_view attack, std::string_view why) {
    sheet_.notes.emplace_back(attack);
    intake_.about(block_.name, Remark::Kind::Skipped, concat({"its attack ", inQuotes(attack), why}));
  }

  /// It keeps whatever the printed figures have beyond what this game adds by itself. Null if it is no attack.
  [[nodiscard]] Json weaponOf(std::string_view attack, bool isRanged) const {
    const std::string named = withNameFirst(attack);
    attack = withoutLeading(named, " +0123456789");
    takeText(attack, "mwk ");
    const std::size_t sign = std::min(attack.find(" +"), attack.find(" -"));
    if (sign == kNowhere || !isAmong('(', attack.substr(sign))) return nullptr;
    const std::string name = plain(trimmed(attack.substr(0, sign)));
    std::string_view rest = attack.substr(sign);
    const std::optional<int> bonus = takeNumber(rest);
    rest.remove_prefix(rest.find('(') + 1);
    const std::string printed = takeDice(rest);
    if (!bonus || printed.empty() || name.empty()) return nullptr;

    const std::string_view dice = std::string_view(printed).substr(0, printed.find_first_of("+-"));
    const int extra = static_cast<int>(parseWhole(printed.substr(dice.size())).value_or(0)) - modifier("str");
    const bool isNatural = isBodyPart(name);
    const int ability =
        isRanged || (isNatural && hasFinesse_) ? std::max(modifier("str"), modifier("agi")) : modifier("str");
    Json item = Json::object({{"name", name}, {"damage", concat({dice, "+", std::to_string(extra)})}});
    if (const int toHit = *bonus - figure("bab", 0) - ability + sizeModifier(size_); toHit != 0) item["to hit"] = toHit;
    if (isNatural) item["carried"] = "natural";
    if (isRanged) item["features"] = Json::array({"ranged"});
    return item;
  }

  const Block& block_;
  Intake& intake_;
  Sheet sheet_;
  Json items_ = Json::array();
  Size size_ = Size::Medium;
  bool hasFinesse_ = false;
};

void readBlock(const Block& block, Intake& intake) { BlockReader(block, intake).read(); }

}  // namespace

constexpr PrintedFormsOf<State> kPrintedForms{{.labels = kLabels,
                                               .sections = "defense|defenses|offense|tactics|statistics",
                                               .tells = "flat-footed|base atk|attack/grapple",
                                               .converted = true,
                                               .readBlock = readBlock,
                                               .arm = armAsTyped,
                                               .classAdvice = " Its attacks go by its base attack, as in “bab 5”.",
                                               .recordPaths = kRecordPaths}};

}  // namespace tussle::niche
