// The calls of a seat. Any other is unknown to it.
#include "api/calls.hpp"
#include "api/descriptors.hpp"
#include "api/fight_view.hpp"
#include "api/step_requests.hpp"
#include "fight/dispatch.hpp"
#include "library/shelving.hpp"

namespace tussle::api {

Json grantSeat(const Fight& fight, Request& request) {
  Seat::Grant grant{.since = fight.ledger().serial()};
  grant.creatures = findCreatures(fight.ledger().world(), request.take("creatures"), "creatures");
  request.read([&](Fields& field) {
    field("showOdds", grant.showOdds);
    field("gameMaster", grant.gameMaster);
  });
  return reply(grant);
}

std::optional<Json> answerAtSeat(Fight& fight, const Json& granted, Request& request) {
  Seat::Grant grant;
  fromJson(granted, grant, "grant");
  Seat seat(fight, std::move(grant));
  const std::string& call = request.call();
  if (call == "view") return viewOf(fight, &seat, request);
  if (call == "entry") return entryOf(fight, &seat, request);
  if (call == "targets") return reply(seat.prospects(readAction(request)));
  if (call == "fightOdds") return reply(seat.odds(readAction(request)));
  if (call == "library") {
    request.readNothing();
    return ownEntries(seat.world());
  }
  if (call == "describe") {
    std::string maneuver;
    request.read([&](Fields& field) { field.required("maneuver", maneuver); });
    return describeAction(findAction(seat.world(), maneuver));
  }
  if (call == "actions") {
    const Json actor = request.take("actor");
    bool onlyAnyTime = false;
    request.read([&](Fields& field) { field("anyTime", onlyAnyTime); });
    return reply(seat.offers(actor, onlyAnyTime));
  }

  if (call == "undo") return reply(Step::refused("Only the game master can undo."));
  if (std::optional<Json> late = refuseIfLate(fight, request)) return late;
  if (call == "answer") {
    const Reply given = readReply(request);
    return reply(seat.answer(given.answer, given.override));
  }
  if (const auto verb = findTerm(kVerbs, call)) return reply(seat.run(readCommand(request, static_cast<Verb>(*verb))));
  return std::nullopt;
}

}  // namespace tussle::api
