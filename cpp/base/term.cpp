#include "base/term.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace tussle {

std::vector<std::string> foldedSpellings(std::string_view spellings) {
  std::vector<std::string> all;
  while (!spellings.empty()) {
    const std::string_view spelling = spellings.substr(0, spellings.find('|'));
    if (!spelling.empty()) all.push_back(folded(spelling));
    spellings.remove_prefix(std::min(spelling.size() + 1, spellings.size()));
  }
  return all;
}

bool isSpelt(std::string_view text, std::string_view spellings) {
  if (text.empty()) return false;
  const std::vector<std::string> known = foldedSpellings(spellings);
  return std::find(known.begin(), known.end(), folded(text)) != known.end();
}

std::optional<std::size_t> findTerm(Terms terms, std::string_view text) {
  // Saved fights and programs give exact ids, which need no folding.
  for (std::size_t i = 0; i < terms.size(); ++i) {
    if (terms[i].id == text) return i;
  }
  for (std::size_t i = 0; i < terms.size(); ++i) {
    if (isSpelt(text, concat({terms[i].id, "|", terms[i].label, "|", terms[i].aliases}))) return i;
  }
  return std::nullopt;
}

std::string notOneOf(std::string_view text, const std::vector<std::string>& known) {
  constexpr std::size_t kShown = 30;
  if (known.empty()) return concat({inQuotes(text), " is not known, and nothing is expected here."});
  std::vector<std::string> shown(known.begin(), known.begin() + static_cast<int>(std::min(known.size(), kShown)));
  if (known.size() > kShown) shown.emplace_back("others");
  return concat({inQuotes(text), " is not known. Use ", listed(shown, "or"), "."});
}

std::string notOneOf(std::string_view text, Terms known) {
  std::vector<std::string> ids;
  for (const Term& term : known) ids.emplace_back(term.id);
  return notOneOf(text, ids);
}

}  // namespace tussle
