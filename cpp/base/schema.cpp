#include "base/schema.hpp"

#include <utility>

#include "base/text.hpp"

namespace tussle {
namespace {

/// Visits every field, and one blank item of every list.
class Describer final : public Fields {
 public:
  Schema take() { return std::move(open_.front().schema.traits); }

  void group(std::string_view heading) override { open_.back().heading = heading; }
  void dice(std::string& /*notation*/) override { here().kind = FieldKind::Dice; }

 private:
  struct Level {
    FieldSchema schema;
    std::string_view heading;
    bool hasDefault = false;
    bool inList = false;
  };

  FieldSchema& here() { return open_.back().schema; }

  void found(FieldKind single, FieldKind list, int value) {
    const Level& level = open_.back();
    here().kind = level.inList ? list : single;
    if (level.hasDefault && !level.inList) here().fallback = value;
  }

  bool enter(const Field& field, Presence presence) override {
    open_.push_back({{.field = field, .group = open_.back().heading}, {}, presence != Presence::Absent});
    here().spellings = foldedSpellings(concat({field.key, "|", field.aliases}));
    return true;
  }
  void enterItem(std::size_t /*index*/) override { open_.back().inList = true; }
  void leave() override {
    if (std::exchange(open_.back().inList, false)) return;
    FieldSchema finished = std::move(here());
    open_.pop_back();
    here().traits.push_back(std::move(finished));
  }
  std::size_t openList(std::size_t /*size*/) override { return 1; }
  void openRecord() override { here().kind = FieldKind::Entries; }

  std::size_t choice(std::size_t index, Terms terms) override {
    found(FieldKind::Choice, FieldKind::Choices, static_cast<int>(index));
    here().terms = terms;
    return index;
  }
  void leaf(bool& value) override { found(FieldKind::Flag, FieldKind::Flag, value ? 1 : 0); }
  void leaf(int& value) override { found(FieldKind::Number, FieldKind::Numbers, value); }
  void leaf(double& /*value*/) override { here().kind = FieldKind::Number; }
  void leaf(std::string& /*value*/) override { here().kind = FieldKind::Text; }
  void leaf(Json& /*value*/) override { here().kind = FieldKind::Text; }

  std::vector<Level> open_{1};
};

}  // namespace

std::string FieldSchema::spoken(int value) const {
  if (kind == FieldKind::Flag) return value != 0 ? "yes" : "no";
  if (kind == FieldKind::Choice) return std::string(terms[static_cast<std::size_t>(value)].label);
  return written(value);
}

Schema describe(FieldList blank) {
  Describer describer;
  blank.visitWith(describer);
  return describer.take();
}

}  // namespace tussle
