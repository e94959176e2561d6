// The ledger as a file. docs/saved-fights.md gives the format.
#include "history/saved_fight.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "base/text.hpp"
#include "history/pieces.hpp"
#include "view/veiled_report.hpp"

namespace tussle {
namespace {

constexpr std::string_view kFormat = "tussle-fight";
constexpr int kVersion = 1;
constexpr std::size_t kEverything = std::numeric_limits<std::size_t>::max();

Place savedPlace() { return {"saved", "The saved fight"}; }

void checkFormat(const Json& file, const Place& place) {
  if (!file.is_object() || !file.contains("format") || file["format"] != kFormat) {
    fail(Fault::NotAFight, place, concat({"it is not a Tussle fight, whose format would be ", inQuotes(kFormat), "."}));
  }
  if (file.contains("version") && file["version"].is_number() && file["version"] > kVersion) {
    fail(Fault::NewerVersion, place,
         concat({"it has version ", jsonText(file["version"]), ", from a newer Tussle. This one reads up to version ",
                 grouped(kVersion), "."}));
  }
}

/// Whatever is wrong inside a file comes to the same thing for its owner.
template <class Read>
auto orDamaged(const Place& place, Read read) {
  try {
    return read();
  } catch (const Error& error) {
    fail(Fault::Damaged, place, concat({"it is damaged. ", error.what()}));
  }
}

struct Header {
  std::string format{kFormat};
  int version = kVersion;
  std::string system;
  Generator dice;
  int serial = 0;
  int firstNumber = 1;
  Json state;
  std::optional<Unfinished> unfinished;

  void fields(Fields& field) {
    field.required("format", format);
    field({.key = "version", .min = 1, .max = kVersion, .required = true}, version);
    field.required("system", system);
    field.required("dice", dice);
    field({.key = "serial", .min = 0, .max = limits::kTotal, .required = true}, serial);
    field({.key = "firstNumber", .min = 1, .max = limits::kTotal, .required = true}, firstNumber);
    field.required("state", state);
    field("unfinished", unfinished);
  }
};

}  // namespace

std::string Ledger::save(std::size_t mostBytes) const {
  const auto roomBeside = [&](std::size_t taken) { return mostBytes - std::min(mostBytes, taken); };
  const std::size_t excess = done_.excessOver(roomBeside(bytes() - done_.bytes() - undone_.bytes()));
  const std::size_t dropped = done_.empty() ? 0 : std::min(excess, done_.size() - 1);
  const std::size_t forgone = undone_.excessOver(roomBeside(bytes() - undone_.bytes()));
  Header header{.system = std::string(game_->id),
                .dice = dice_,
                .serial = serial_,
                .firstNumber = firstNumber_ + static_cast<int>(dropped),
                .state = stored_.json(),
                .unfinished = unfinished_};
  std::string text = jsonText(toJson(header));
  text.pop_back();
  return concat({text, R"(,"done":)", done_.json(dropped), R"(,"undone":)", undone_.json(forgone), "}"});
}

std::size_t Opening::readOn(GameFinder findGame, std::size_t bytes) {
  if (!ledger_) readHead(findGame);
  Ledger& ledger = ledger_.value();
  for (std::size_t read = 0; read < bytes && bytesLeft_ > 0;) {
    read += outline_.done.empty() ? readEntry(outline_.undone, "undone", ledger.undone_)
                                  : readEntry(outline_.done, "done", ledger.done_);
  }
  if (bytesLeft_ == 0 && unfinished_) {
    orDamaged(savedPlace(), [&] { ledger.ask(std::move(*unfinished_)); });
    unfinished_.reset();
  }
  return bytesLeft_;
}

void Opening::recover(GameFinder findGame, std::string_view record) {
  readOn(findGame, kEverything);
  ledger_.value().recover(record, Place("records").item(recovered_++));
}

Ledger Opening::finish(GameFinder findGame) && {
  readOn(findGame, kEverything);
  return std::move(ledger_.value());
}

void Opening::readHead(GameFinder findGame) {
  const Place place = savedPlace();
  if (outline_.text().size() > limits::kSavedBytes) {
    fail(Fault::TooLarge, place, concat({"it may be at most ", grouped(limits::kSavedBytes), " bytes long."}));
  }
  Json file = parsePart(outline_.head(), 0);
  checkFormat(file, place);
  Header header;
  orDamaged(place, [&] {
    for (const char* list : {"done", "undone"}) {
      if (!file[list].is_array() || !file[list].empty()) fail(Fault::BadValue, list, "it must be a list.");
      file.erase(list);
    }
    fromJson(file, header, {});
  });
  const Game& game = findGame(header.system);
  orDamaged(place, [&] {
    Ledger& ledger = ledger_.emplace(
        *assemble(game, StoredWorld::read(game, std::move(header.state), "state"), "state"), header.dice);
    checkHeadroom(ledger.world().clock, "state");
    checkHeadroom(header.serial, "serial");
    checkHeadroom(header.firstNumber, "firstNumber");
    ledger.serial_ = header.serial;
    ledger.firstNumber_ = header.firstNumber;
  });
  unfinished_ = std::move(header.unfinished);
  for (const auto* list : {&outline_.done, &outline_.undone}) {
    for (const Outline::Span& entry : *list) bytesLeft_ += entry.size + 1;
  }
}

std::size_t Opening::readEntry(std::vector<Outline::Span>& unread, const char* list, Log& entries) {
  constexpr int kLevelsAbove = 2;
  const Outline::Span span = unread.back();
  unread.pop_back();
  const Json stored = parsePart(outline_.text(span), kLevelsAbove);
  orDamaged(savedPlace(), [&] {
    const Place place = Place(list).item(unread.size());
    if (entries.empty()) check_.emplace(ledger_.value().world());
    // One without a change is refused below.
    if (stored.contains("change")) check_.value().cross(stored["change"], place.member("change"));
    LogEntry entry;
    fromJson(stored, entry, place);
    entries.pushOldest(entry);
  });
  bytesLeft_ -= span.size + 1;
  return span.size + 1;
}

Json Opening::parsePart(std::string_view part, int outerLevels) const {
  try {
    return parseJson(part, savedPlace(), outerLevels);
  } catch (const Error&) {
    // The whole has the same fault, and can say where in the file it is.
    parseJson(outline_.text(), savedPlace());
    throw;
  }
}

void Ledger::recover(std::string_view record, const Place& place) {
  orDamaged(place, [&] {
    ChangeRecord change;
    fromJson(parseJson(record, {}), change, {});
    if (change.serial != serial_ + 1) {
      fail(Fault::BadValue, {},
           concat({"It is change ", grouped(change.serial), ", where ", grouped(serial_ + 1), " is due."}));
    }
    if (change.kind == ChangeKind::Step) checkChange(*game_, change.entry.change, "change");
    apply(std::move(change));
    checkHeadroom(world().clock, "change");
  });
}

std::string Ledger::oldestHistory() const {
  std::vector<std::string> entries;
  for (std::size_t i = 0; i < oldestHalf(); ++i) {
    LogEntry entry = done_.at(i);
    int number = firstNumber_ + static_cast<int>(i);
    entries.push_back(jsonText(toJson(Record{[&](Fields& field) {
      field("number", number);
      field("round", entry.round);
      field.show("report", shownTo({}, entry.report));
    }})));
  }
  return concat({R"({"format":"tussle-history","version":1,"system":")", game_->id, R"(","entries":[)",
                 join(entries, ","), "]}"});
}

}  // namespace tussle
