#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "import/labels.hpp"
#include "import/layout.hpp"

namespace tussle {

using Sightings = std::span<const Sighting>;

/// Labels that follow one another, and so may be a block. It does not matter where their lines break.
class LabelRun {
 public:
  LabelRun(const Page& page, const PrintedForms& forms) : page_(page), forms_(forms) {}

  [[nodiscard]] bool empty() const { return run_.empty(); }
  [[nodiscard]] const Sighting& last() const { return run_.back(); }
  [[nodiscard]] bool has(const Label* label) const;
  [[nodiscard]] bool hasCore() const;

  /// Takes the first of `ahead`. If that starts a new run, it gives the block that the old one was, if any.
  std::optional<Passage> add(Sightings ahead);
  /// Ends the run before `limit`, and gives the block that it was, if any.
  std::optional<Passage> close(std::size_t limit);
  /// The lone figures in brackets that were too few for a block, as in "3 giants (hp 44, 40, 38)".
  std::vector<Page::Span> strays;
  void doubt(int line) { doubtfulLine_ = line; }

 private:
  [[nodiscard]] bool isUnit(const Sighting& next, std::string_view gap) const;
  [[nodiscard]] bool isPartOfValue(Sightings ahead, std::string_view gap) const;
  [[nodiscard]] bool endsALongBlock(const Sighting& next, std::string_view gap) const;
  [[nodiscard]] bool startsAnew(const Sighting& next, std::string_view gap) const;
  [[nodiscard]] std::size_t endBefore(std::size_t limit);
  bool isBlock(const Passage& passage);

  const Page& page_;
  const PrintedForms& forms_;
  std::vector<Sighting> run_;
  int doubtfulLine_ = 0;
  bool afterFullBlock_ = false;
};

}  // namespace tussle
