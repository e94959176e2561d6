#include <vector>

#include "base/json.hpp"
#include "base/noise.hpp"

namespace tussle {
namespace {

class Writer final : public Fields {
 public:
  Writer(Json& root, Blanks blanks) : open_{&root}, blanks_(blanks) {}

 private:
  Json& here() { return *open_.back(); }

  bool enter(const Field& field, Presence presence) override {
    const bool kept = presence == Presence::Set || (presence == Presence::Blank && blanks_ == Blanks::Keep);
    if (kept || field.required) open_.push_back(&here()[std::string(field.key)]);
    return kept || field.required;
  }
  void enterItem(std::size_t /*index*/) override { open_.push_back(&here().emplace_back()); }
  void leave() override { open_.pop_back(); }
  std::size_t openList(std::size_t size) override {
    here() = Json::array();
    return size;
  }
  void openRecord() override { here() = Json::object(); }

  std::size_t choice(std::size_t index, Terms terms) override {
    here() = std::string(terms[index].id);
    return index;
  }
  void leaf(bool& value) override { here() = value; }
  void leaf(int& value) override { here() = value; }
  void leaf(double& value) override { here() = withoutNoise(value); }
  void leaf(std::string& value) override { here() = value; }
  void leaf(Json& value) override { here() = value; }

  std::vector<Json*> open_;
  Blanks blanks_;
};

}  // namespace

Json toJson(FieldList value, Blanks blanks) {
  Json json;
  Writer writer(json, blanks);
  value.visitWith(writer);
  return json;
}

}  // namespace tussle
