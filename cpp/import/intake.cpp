#include "import/intake.hpp"

#include "base/lists.hpp"
#include "base/text.hpp"

namespace tussle {
namespace {

constexpr std::size_t kMostRemarks = 2 * limits::kCreaturesInText;
/// Copies could otherwise make gigabytes of a short text.
constexpr std::size_t kMostBytes = 2 * limits::kTextBytes;
/// The place of an error that is about the whole paste, and so cannot be skipped.
constexpr const char* kWhole = "text";

[[noreturn]] void refuse(std::string_view before, std::size_t most, std::string_view after) {
  fail(Fault::TooLarge, kWhole, concat({before, grouped(static_cast<std::int64_t>(most)), after}));
}

[[noreturn]] void refuseCount() { refuse("there may be at most ", limits::kCreaturesInText, " creatures."); }

}  // namespace

void Remark::fields(Fields& field) {
  field("kind", kind);
  field("line", line);
  field("creature", creature);
  field("text", text);
  if (kind == Kind::Skipped && (harmless || tone == Tone::Quiet)) field.show("minor", true);
}

std::string Intake::placeOf(int line) const {
  const bool isRow = anyOf(rows_, [&](std::pair<int, int> rows) { return rows.first <= line && line <= rows.second; });
  return concat({isRow ? "Row " : "Line ", std::to_string(line)});
}

std::size_t Intake::mostParts() const { return (options_.skipBad ? 2 : 1) * limits::kCreaturesInText; }

void Intake::expect(std::size_t parts) const {
  if (!mayStop() && parts > mostParts()) refuseCount();
}

void Intake::reject(const Error& error, int line) {
  if (error.place().isWithin(kWhole)) throw error;
  if (options_.skipBad) {
    if (++rejected_ > limits::kCreaturesInText) refuse("more than ", limits::kCreaturesInText, " parts of it are bad.");
    remark({Remark::Kind::Skipped, line, error.what()});
    return;
  }
  Place place = error.place();
  // A lone stat line in a form needs no number.
  if (place.spoken.empty() || line > 1)
    place.spoken.insert(0, concat({placeOf(line), place.spoken.empty() ? "" : ", "}));
  fail(error.fault(), place, error.cause());
}

void Intake::add(Sheet sheet, bool printed) {
  if (options_.most == static_cast<int>(finds.size())) {
    stoppedAt_ = line_;
    return;
  }
  if (finds.size() == limits::kCreaturesInText) refuseCount();
  sheet.name = tidied(sheet.name);
  bytes_ += sheet.name.size() + jsonText(sheet.stats).size();
  for (const std::string& note : sheet.notes) bytes_ += note.size() + 1;
  if (bytes_ > kMostBytes) refuse("with every copy written out, it would pass ", kMostBytes, " bytes.");
  if (sheet.place.path.empty()) sheet.place = {"creature", sheet.name};
  finds.push_back({std::move(sheet), line_, printed});
}

void Intake::add(Reading reading) {
  for (std::string& warning : reading.warnings) {
    remark({Remark::Kind::Skipped, line_, std::move(warning), Remark::Tone::WarningWithoutPlace,
            static_cast<int>(finds.size()), /*harmless=*/true});
  }
  for (Sheet& sheet : reading.sheets) add(std::move(sheet));
}

void Intake::addCopies(const Sheet& sheet, std::int64_t count, bool printed) {
  for (Sheet& copy : copiesOf(sheet, count)) add(std::move(copy), printed);
}

void Intake::about(std::string_view name, Remark::Kind kind, std::string_view text, int line, Remark::Tone tone) {
  remark({kind, line > 0 ? line : line_, concat({name, ": ", text}), tone, static_cast<int>(finds.size())});
}

void Intake::remark(Remark remark) {
  if (remarks.size() < kMostRemarks) {
    remarks.push_back(std::move(remark));
  } else {
    ++unsaid_;
  }
}

void Intake::finish() {
  std::erase_if(remarks, [&](const Remark& one) { return one.creature >= static_cast<int>(finds.size()); });
  if (hasStopped()) {
    remarks.push_back({Remark::Kind::Skipped, stoppedAt_,
                       concat({"Reading stops here, after creature ", grouped(static_cast<int>(finds.size())), "."})});
  }
  if (unsaid_ == 0) return;
  remarks.push_back({Remark::Kind::Skipped, line_, concat({"There are ", grouped(unsaid_), " more remarks."}),
                     Remark::Tone::WarningWithoutPlace});
}

std::string Intake::warningOf(const Remark& remark) const {
  if (remark.tone == Remark::Tone::WarningWithoutPlace) return remark.text;
  if (remark.creature) return concat({placeOf(remark.line), ", ", remark.text});
  return concat({placeOf(remark.line), ": ", remark.text});
}

}  // namespace tussle
