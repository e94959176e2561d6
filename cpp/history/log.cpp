#include "history/log.hpp"

namespace tussle {

void LogEntry::fields(Fields& field) {
  field.required("round", round);
  field.required("report", report);
  field.required("change", change);
  field("take", command);
  field("turn", turn);
}

LogLine LogLine::of(const LogEntry& entry) {
  const Report& report = entry.report;
  LogLine line{0, entry.round, report.headline.text, report.success, report.contested, report.marks};
  for (const Sentence& note : report.notes) {
    if (note.id != kRoundBegins && note.id != kTurnBegins) line.notes.push_back(note.text);
  }
  line.turn = entry.turn;
  line.beginsTurn = report.headline.id == kTurnBegins;
  return line;
}

void LogLine::fields(Fields& field) {
  field("number", number);
  field("round", round);
  field("summary", summary);
  field("success", success);
  field("contested", contested);
  field("marks", marks);
  field("notes", notes);
  field("turn", turn);
  field("beginsTurn", beginsTurn);
}

Log::Stored Log::admit(const LogEntry& entry) {
  Stored stored{LogLine::of(entry), jsonText(toJson(entry))};
  stored.text.shrink_to_fit();
  bytes_ += stored.text.size();
  return stored;
}

void Log::push(const LogEntry& entry) { stored_.push_back(admit(entry)); }

void Log::pushOldest(const LogEntry& entry) { stored_.push_front(admit(entry)); }

void Log::popNewest() {
  bytes_ -= stored_.back().text.size();
  stored_.pop_back();
}

void Log::popOldest() {
  bytes_ -= stored_.front().text.size();
  stored_.pop_front();
}

void Log::clear() {
  stored_.clear();
  bytes_ = 0;
}

LogEntry Log::at(std::size_t index) const {
  LogEntry entry;
  fromJson(parseJson(stored_[index].text, "log"), entry, "log");
  return entry;
}

std::string Log::json(std::size_t first) const {
  std::string list = "[";
  if (first == 0) list.reserve(bytes());
  for (std::size_t index = first; index < size(); ++index) {
    if (index > first) list += ',';
    list += stored_[index].text;
  }
  list += ']';
  return list;
}

std::size_t Log::excessOver(std::size_t room) const {
  std::size_t count = 0;
  for (std::size_t left = bytes(); left > room && count < size(); ++count) left -= stored_[count].text.size() + 1;
  return count;
}

}  // namespace tussle
