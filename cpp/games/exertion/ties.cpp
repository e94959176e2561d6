// How grapples, and maneuvers that go on after their use, come to an end.

#include "base/text.hpp"
#include "games/exertion/state.hpp"

namespace tussle::exertion {

bool Ongoing::stands(const Creature& user) const { return !(stance || concentration) || !user.incapacity(); }

void Ongoing::lapse(const Creature& user, Table& table) const {
  table.note({"ends", "GE-16", {"{1} is {2}, so {0} ends.", named(name), user, adjective(*user.incapacity())}});
}

void Ongoing::wearOff(const Creature& user, Table& table) const {
  table.note({"wears-off", "GE-16", {"{0}'s {1} runs out.", user, named(name)}});
}

bool Hold::stands(const State& state) const { return !state[holder].incapacity() && !state.isOut(held); }

void Hold::lapse(State& /*state*/, Table& table) const {
  table.note({"grapple-ends", "E-GAME-20", {"{0}'s grapple on {1} ends.", holder, held}});
}

void Hold::draw(const State& /*state*/, std::vector<Relation>& drawn) const {
  drawn.push_back({"grapple", holder, held, "grapples"});
}

void Hold::fields(Fields& field) {
  field.required("holder", holder);
  field.required("held", held);
}

bool State::grapples(CreatureId holder, CreatureId held) const {
  return anyOf(holds, [&](const Hold& hold) { return hold.repeats({holder, held}); });
}

void State::renameWhatLasts(std::string_view shelf, const std::string& from, const std::string& to) {
  if (shelf != "maneuvers") return;
  const auto follow = [&](std::string& name) {
    if (folded(name) == folded(from)) name = to;
  };
  for (Creature& creature : creatures) {
    for (Ongoing& one : creature.ongoing) follow(one.name);
    for (Influence& one : creature.influences) follow(one.keptBy);
  }
}

void State::settle(Table& table) {
  for (Creature& user : creatures) dropLapsed(user, table, user.ongoing);
  const auto isDropped = [&](const Influence& one) {
    return !one.keeper.empty() &&
           !anyOf((*this)[one.keeper].ongoing, [&](const Ongoing& kept) { return kept.name == one.keptBy; });
  };
  for (Creature& victim : creatures) endInfluences(table, victim, isDropped);
  StateOf::settle(table);
}

std::string State::flaw() const {
  for (const Creature& creature : creatures) {
    int stances = 0;
    int concentrations = 0;
    for (const Ongoing& one : creature.ongoing) {
      if (one.duration && one.duration->anchor != creature.id) return "a maneuver counts down on another's turn.";
      stances += one.stance ? 1 : 0;
      concentrations += one.concentration ? 1 : 0;
    }
    if (std::max(stances, concentrations) > (creature.incapacity() ? 0 : 1))
      return "a creature has a stance or concentration that it cannot have.";
  }
  return StateOf::flaw();
}

}  // namespace tussle::exertion
