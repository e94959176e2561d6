#include "games/registry.hpp"

#include "games/adnd/game.hpp"
#include "games/cursebearer/game.hpp"
#include "games/exertion/game.hpp"
#include "games/niche_d20/game.hpp"

namespace tussle {

Games allGames() {
  static constexpr auto kGames = std::to_array<GameParts>({
      {niche::kGame, niche::kGoals, niche::kPrintedForms},
      {adnd::kGame, adnd::kGoals, adnd::kPrintedForms},
      {cursebearer::kGame, cursebearer::kGoals, cursebearer::kPrintedForms},
      {exertion::kGame, exertion::kGoals, exertion::kPrintedForms},
  });
#ifdef TUSSLE_CARD_GAME
  // The engine of a one-game script: that game of the list, without its printed forms.
  static constexpr std::array kOnly{kGames[TUSSLE_CARD_GAME].withoutForms()};
  return kOnly;
#else
  return kGames;
#endif
}

const GameParts& findGame(Games games, std::string_view id) {
  std::vector<Term> known;
  for (const GameParts& parts : games) known.push_back({parts.game().id, parts.game().label});
  const std::optional<std::size_t> index = findTerm(known, id);
  if (!index) fail(Fault::UnknownSystem, "system", notOneOf(id, known));
  return games[*index];
}

}  // namespace tussle
