#include "import/creatures.hpp"

#include "base/scanning.hpp"
#include "base/text.hpp"
#include "fight/roster.hpp"
#include "import/hit_points_left.hpp"
#include "import/pasted.hpp"
#include "import/records.hpp"
#include "statline/stat_line.hpp"
#include "statline/sticking.hpp"
#include "view/world_view.hpp"

namespace tussle {
namespace {

Json creatureFrom(const World& empty, const Sheet& sheet, std::vector<std::string>& warnings) {
  const std::unique_ptr<World> world = empty.clone();
  const std::vector<CreatureId> ids = enlist(*world, {sheet});
  addCautions(*world, ids, warnings);
  return describeCreature(*world, *world->combatant(ids.front()));
}

/// Makes a note of the stat that an error is about, if it is about one.
bool setAside(Intake& intake, std::size_t index, const Error& error) {
  Intake::Find& find = intake.finds[index];
  auto stat = find.sheet.stats.begin();
  while (stat != find.sheet.stats.end() && !error.place().isWithin(find.sheet.place.member(stat.key()))) ++stat;
  if (stat == find.sheet.stats.end()) return false;
  find.sheet.notes.push_back(asNote(stat.key(), *stat));
  find.sheet.stats.erase(stat);
  intake.remark({Remark::Kind::Skipped, find.line, concat({error.what(), " It is kept as a note."}),
                 Remark::Tone::Warning, static_cast<int>(index)});
  return true;
}

void keepStuckStats(const Json& before, Intake& intake) {
  for (std::size_t i = 0; i < intake.finds.size(); ++i) {
    Intake::Find& find = intake.finds[i];
    const Json stuck = stuckStats(before, find.sheet.stats, intake.stats());
    if (stuck.empty()) continue;
    find.sheet.stats.update(stuck);
    std::vector<std::string> kept;
    for (auto stat = stuck.begin(); stat != stuck.end(); ++stat)
      kept.push_back(inQuotes(*stat == true ? stat.key() : asNote(stat.key(), *stat)));
    intake.remark({Remark::Kind::Assumed, find.line,
                   concat({find.sheet.name, ": it keeps ", listed(kept, "and"), ", as nothing else is stated."}),
                   Remark::Tone::Quiet, static_cast<int>(i)});
  }
}

void assumeHitPoints(const PrintedForms& forms, Intake& intake) {
  for (std::size_t i = 0; i < intake.finds.size(); ++i) {
    Intake::Find& find = intake.finds[i];
    Json& stats = find.sheet.stats;
    const auto points = stats.contains("hp") ? std::nullopt : forms.usualHitPoints(printedText(valueAt(stats, "hd")));
    if (!points) continue;
    stats["hp"] = *points;
    // One remark does for all the copies.
    if (i > 0 && intake.finds[i - 1].line == find.line && intake.finds[i - 1].sheet.stats == stats) continue;
    intake.remark({Remark::Kind::Assumed, find.line,
                   concat({"No hit points are given, so it has ", written(*points), ", the average for its Hit Dice."}),
                   Remark::Tone::Quiet, static_cast<int>(i)});
  }
}

/// What was wrong with a creature.
struct Rejection {
  int line = 0;
  Fault fault = Fault::Internal;
  Place place;

  bool operator==(const Rejection&) const = default;
};

/// Nothing if it is skipped.
std::optional<Json> admit(const World& empty, Intake& intake, std::size_t index, Rejection& latest,
                          std::vector<std::string>& cautions) {
  const Intake::Find& find = intake.finds[index];
  while (true) {
    try {
      return creatureFrom(empty, find.sheet, cautions);
    } catch (const Error& error) {
      if (find.printed && setAside(intake, index, error)) continue;
      // The copies of one line are reported once.
      const Rejection rejection{find.line, error.fault(), error.place()};
      if (std::exchange(latest, rejection) != rejection) intake.reject(error, find.line);
      return std::nullopt;
    }
  }
}

Json replyTo(const World& empty, const Json& over, Intake& intake) {
  if (!over.is_null()) {
    std::vector<std::string> unsaid;
    const Reading before = readOneCreature(*empty.game, over, "over");
    keepStuckStats(creatureFrom(empty, before.sheets.front(), unsaid)["stats"], intake);
  }
  std::vector<Json> creatures;
  std::vector<std::string> cautions;
  Rejection latest;
  std::vector<std::optional<int>> indexes(intake.finds.size());
  for (std::size_t i = 0; i < intake.finds.size(); ++i) {
    std::optional<Json> creature = admit(empty, intake, i, latest, cautions);
    if (!creature) continue;
    indexes[i] = static_cast<int>(creatures.size());
    creatures.push_back(std::move(*creature));
  }
  intake.finish();

  std::multimap<int, Remark*> byLine;
  for (Remark& remark : intake.remarks) {
    const bool aboutOne = remark.creature.has_value();
    if (aboutOne) remark.creature = indexes[static_cast<std::size_t>(*remark.creature)];
    if (!aboutOne || remark.creature) byLine.emplace(remark.line, &remark);
  }
  std::vector<Remark> remarks;
  std::vector<std::string> warnings;
  for (const auto& [line, remark] : byLine) {
    if (remark->tone != Remark::Tone::Quiet) warnings.push_back(intake.warningOf(*remark));
    remarks.push_back(std::move(*remark));
  }
  for (std::string& caution : cautions) warnings.push_back(std::move(caution));
  Json answer = reply(Record{[&](Fields& field) {
    field("warnings", warnings);
    field("remarks", remarks);
  }});
  answer["creatures"] = std::move(creatures);
  return answer;
}

}  // namespace

void Paste::fields(Fields& field) {
  lineFields(field);
  field("marked", marked);
  field("insets", insets);
  field("tables", tables);
  field("isPublished", isPublished);
}

void Paste::lineFields(Fields& field) {
  field.required("text", text);
  field("skipBad", options.skipBad);
  field({.key = "most", .min = 1}, options.most);
  field("over", over);
  field("usualHp", usualHp);
}

Json importCreatures(const World& empty, const PrintedForms& forms, const Paste& paste) {
  Intake intake(empty.game->stats, paste.options);
  readPastedText(paste, forms, intake);
  settleHitPoints(intake);
  if (paste.usualHp && forms.usualHitPoints != nullptr) assumeHitPoints(forms, intake);
  return replyTo(empty, paste.over, intake);
}

Json importStatLine(const World& empty, const Paste& paste) {
  Intake intake(empty.game->stats, paste.options);
  intake.at(1, [&] { intake.add(readSheets(paste.text, intake.stats(), {"creature", ""})); });
  return replyTo(empty, paste.over, intake);
}

Json importCreature(const World& empty, const Json& creature) {
  Reading reading = readOneCreature(*empty.game, creature, "creature");
  return creatureFrom(empty, reading.sheets.front(), reading.warnings);
}

Json creatureCells(const World& empty, const Json& creature) {
  const Json checked = importCreature(empty, creature);
  const Schema& stats = empty.game->stats;
  std::string name = writeName(checked["name"].get<std::string>());
  if (labelsATotal(name) || folded(name) == "name" || isRule({name}) || isAmong(firstOf(name), "`~*"))
    name.insert(0, "\\");
  Json cells{{"name", name}};
  for (const FieldSchema& stat : stats) {
    const auto value = checked["stats"].find(stat.field.key);
    if (value == checked["stats"].end()) continue;
    const std::string text = writeValue(*value, stat);
    cells[std::string(stat.field.key)] = text.empty() ? "none" : text;
  }
  std::vector<std::string> notes;
  for (const Json& note : checked["notes"]) notes.push_back(writeNote(note.get<std::string>(), stats));
  cells["notes"] = join(notes, "; ");
  return cells;
}

}  // namespace tussle
