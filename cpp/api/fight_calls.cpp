// The calls on one fight.
#include <string>
#include <utility>

#include "api/calls.hpp"
#include "api/descriptors.hpp"
#include "api/fight_view.hpp"
#include "api/step_requests.hpp"
#include "fight/agenda.hpp"
#include "fight/dispatch.hpp"
#include "fight/offers.hpp"
#include "fight/players_copy.hpp"
#include "library/shelving.hpp"
#include "plan/plan.hpp"

namespace tussle::api {
namespace {

Json view(Fight& fight, Request& request) { return viewOf(fight, nullptr, request); }

Json entry(Fight& fight, Request& request) { return entryOf(fight, nullptr, request); }

CreatureId actorOrActive(const World& world, const Json& named) {
  return named.is_null() ? world.clock.active : findCreature(world, named, "actor");
}

Json actions(Fight& fight, Request& request) {
  const Json named = request.take("actor");
  bool onlyAnyTime = false;
  request.read([&](Fields& field) { field("anyTime", onlyAnyTime); });
  const World& world = fight.ledger().world();
  const CreatureId actor = actorOrActive(world, named);
  return actor.empty() ? Json::array() : reply(offersFor(world, actor, onlyAnyTime));
}

Json describe(Fight& fight, Request& request) {
  std::string maneuver;
  request.read([&](Fields& field) { field.required("maneuver", maneuver); });
  return describeAction(findAction(fight.ledger().world(), maneuver));
}

Json shelf(Fight& fight, Request& request) {
  std::string key;
  Json who;
  request.read([&](Fields& field) {
    field.required("shelf", key);
    field("who", who);
  });
  const World& world = fight.ledger().world();
  return catalogueOf(world, findShelf(*world.game, key),
                     who.is_null() ? CreatureId{} : findCreature(world, who, "who"));
}

Attempt readAttempt(const Fight& fight, Request& request) {
  return attemptOf(readAction(request), fight.ledger().world());
}

Json targets(Fight& fight, Request& request) {
  return reply(prospectsOf(fight.ledger().world(), readAttempt(fight, request)));
}

Json odds(Fight& fight, Request& request) {
  const Attempt attempt = readAttempt(fight, request);
  attempt.check();
  return reply(oddsOf(fight.ledger().world(), attempt));
}

Json run(Fight& fight, Request& request, Verb verb) {
  if (std::optional<Json> late = refuseIfLate(fight, request)) return std::move(*late);
  return reply(fight.run(readCommand(request, verb)));
}

Json openGoals(const World& world, Goals goals, Request& request) {
  const Json named = request.take("actor");
  request.readNothing();
  return describeOpenGoals(world, goals, actorOrActive(world, named));
}

Json plan(const Fight& fight, Goals goals, Request& request) {
  Wish wish;
  request.takeObject("plan", wish, "a goal and a target");
  request.readNothing();
  return describePlan(fight.ledger().world(),
                      planInFight(fight, findGoal(fight.ledger().game(), goals, wish.goal), wish));
}

Json answer(Fight& fight, Request& request) {
  if (std::optional<Json> late = refuseIfLate(fight, request)) return std::move(*late);
  const Reply given = readReply(request);
  return reply(fight.answer(given.answer, given.override));
}

Json revise(Fight& fight, Request& request) {
  const std::string key = request.takeText("key");
  const Reply given = readReply(request);
  return reply(fight.revise(key, given.answer, given.override));
}

struct Call {
  std::string_view name;
  Json (*answer)(Fight&, Request&);
};

constexpr auto kCalls = std::to_array<Call>({{"view", view},
                                             {"entry", entry},
                                             {"actions", actions},
                                             {"describe", describe},
                                             {"fightShelf", shelf},
                                             {"targets", targets},
                                             {"fightOdds", odds},
                                             {"answer", answer},
                                             {"revise", revise}});

struct BareCall {
  std::string_view name;
  Json (*answer)(Fight&);
};

constexpr auto kBareCalls = std::to_array<BareCall>({
    {"turn", [](Fight& fight) { return reply(agendaOf(fight.ledger())); }},
    {"back", [](Fight& fight) { return reply(fight.back()); }},
    {"cancel", [](Fight& fight) { return Json(fight.cancel()); }},
    {"undo", [](Fight& fight) { return Json(fight.undo()); }},
    {"redo", [](Fight& fight) { return Json(fight.redo()); }},
    {"library", [](Fight& fight) { return ownEntries(fight.ledger().world()); }},
    {"playersCopy", [](Fight& fight) { return Json(playersCopy(fight.ledger())); }},
    {"save", [](Fight& fight) { return Json(fight.ledger().save()); }},
    {"savedSize", [](Fight& fight) { return Json(fight.ledger().bytes()); }},
    {"oldestHistory", [](Fight& fight) { return Json(fight.ledger().oldestHistory()); }},
    {"dropOldestHistory", [](Fight& fight) { return Json(fight.dropOldestHistory()); }},
});

}  // namespace

std::optional<Json> answerInFight(Fight& fight, Goals goals, Request& request) {
  if (const Json granted = request.take("grant"); !granted.is_null()) return answerAtSeat(fight, granted, request);
  if (request.call() == "seat") return grantSeat(fight, request);
  if (request.call() == "goals") return openGoals(fight.ledger().world(), goals, request);
  if (request.call() == "fightPlan") return plan(fight, goals, request);
  for (const Call& call : kCalls) {
    if (call.name == request.call()) return call.answer(fight, request);
  }
  for (const BareCall& call : kBareCalls) {
    if (call.name != request.call()) continue;
    request.readNothing();
    return call.answer(fight);
  }
  if (const auto verb = findTerm(kVerbs, request.call())) return run(fight, request, static_cast<Verb>(*verb));
  return std::nullopt;
}

}  // namespace tussle::api
