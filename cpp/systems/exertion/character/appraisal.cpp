#include "systems/exertion/character/appraisal.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "base/text.hpp"
#include "systems/exertion/character/training.hpp"

namespace tussle::exertion {
namespace {

std::string labelsOf(EnumSet<Martial> classes) {
  std::vector<std::string> labels;
  for (const Martial martial : classes.values()) labels.emplace_back(termOf(martial).label);
  return listed(labels, "and");
}

Reason levelWorking(const State& state, const Creature& creature, const Training& training) {
  if (!creature.classes) return {"GE-4", "It has no class."};
  const Classes& classes = *creature.classes;
  const int paladin = classes.levelIn(Martial::Paladin);
  const int ranger = classes.levelIn(Martial::Ranger);
  const bool combined = *state.rulings.halfLevels == HalfLevels::Combined && paladin > 0 && ranger > 0;
  std::vector<std::string> parts;
  if (combined) {
    parts.push_back(concat({"Paladin ", written(paladin), " and Ranger ", written(ranger), ", added and halved, give ",
                            written((paladin + ranger) / 2)}));
  }
  for (const ClassLevel& one : classes.all) {
    const bool half = one.martial && countsHalf(*one.martial);
    if (half && combined) continue;
    const std::string gives = !one.martial ? " gives no maneuvers"
                              : half       ? concat({", halved and rounded down, gives ", written(one.level / 2)})
                                           : " counts in full";
    parts.push_back(concat({one.label(), " ", written(one.level), gives}));
  }
  const std::vector<Martial> martials = training.classes.values();
  const RuleId rule = martials.empty()            ? "E-CLASS-11"
                      : paladin > 0 && ranger > 0 ? "GE-1"
                      : martials.size() > 1       ? (paladin + ranger > 0 ? "E-MULTI-6" : "E-MULTI-4")
                      : classes.all.size() > 1    ? "E-MULTI-1"
                                                  : termOf(martials.front()).rule;
  return {rule, {"{0}.", join(parts, ". ")}};
}

Reason chartWorking(const Creature& creature, const Training& training, int total, int bonus, RuleId rule) {
  if (training.maneuverLevel == 0) return {"GE-4", "Maneuver level 0 gives none."};
  return {rule,
          {bonus > 0 ? "The stand-in chart gives {0} at maneuver level {1}, and the Fighter's bonus {2} more."
                     : "The stand-in chart gives {0} at maneuver level {1}.",
           creature.figure(total - bonus), creature.figure(training.maneuverLevel), creature.figure(bonus)}};
}

Appraisal::Line categoriesLine(const State& state, const Training& training) {
  if (training.classes.has(Martial::Fighter))
    return {"Categories", "All", {"E-CAT-3", "A Fighter level opens every one."}};
  std::vector<std::string> open;
  for (const Category& category : Book::in(state).categories()) {
    if (training.isOpen(category)) open.push_back(category.name);
  }
  if (open.empty()) return {"Categories", "None", {"E-CAT-2", "No category lists any of its classes."}};
  return {"Categories",
          {"{0}", join(open, ", ")},
          {"GE-13", {"Each of these lists its class: {0}.", labelsOf(training.classes)}}};
}

Appraisal::Line dcLine(const Creature& creature) {
  const Ability ability = creature.betterAbility();
  const int other = creature.bonusTo(Scope::SaveDc);
  return {"Save DC",
          {"{0}", creature.figure(creature.saveDc(ability))},
          {"E-USE-5",
           {other != 0 ? "8, with proficiency {0+} at character level {1}, {2} {3+} and other modifiers {4+}."
                       : "8, with proficiency {0+} at character level {1} and {2} {3+}.",
            creature.figure(creature.proficiency()), creature.figure(creature.totalLevel()), ability,
            creature.figure(creature.modifier(ability)), creature.figure(other)}}};
}

std::vector<Reason> cautionsAbout(const State& state, const Creature& creature, const Training& training) {
  std::vector<Reason> cautions;
  const Classes classes = creature.classes.value_or(Classes{});
  for (const ClassLevel& one : classes.all) {
    if (one.familiar) continue;
    cautions.push_back(
        {"GE-4", {"{0}: the class {1} is not familiar, and gives no maneuvers.", creature, inQuotes(one.name)}});
  }
  for (const KnownManeuver& known : creature.known) {
    const Page* page = Book::in(state).find(known.name);
    if (page == nullptr) {
      cautions.push_back({"GE-17", {"{0} knows {1}, which is not in the library.", creature, inQuotes(known.name)}});
    } else if (const std::optional<Reason> closed = closedBecause(training, creature, *page)) {
      cautions.push_back(
          {closed->rule, {"{0} knows {1}, but could not learn it now. {2}", creature, known.name, closed->message}});
    }
  }
  if (static_cast<int>(creature.known.size()) > training.mostKnown && training.maneuverLevel > 0) {
    cautions.push_back({"E-LEARN-1",
                        {"{0} knows more than the {1|maneuver|maneuvers} that the stand-in chart allows.", creature,
                         creature.figure(training.mostKnown)}});
  }
  return cautions;
}

std::string summaryOf(const Maneuver& maneuver) {
  std::vector<std::string> facts{concat({"Degree ", written(maneuver.degree)})};
  if (!maneuver.category.empty()) facts.push_back(maneuver.category);
  facts.push_back(maneuver.costInWords());
  facts.emplace_back(termOf(maneuver.casting).label);
  if (maneuver.stance) facts.emplace_back("stance");
  if (maneuver.concentration) facts.emplace_back("concentration");
  if (maneuver.save) facts.emplace_back(saveOf(*maneuver.save).label);
  return join(facts, " · ");
}

std::vector<Listing> maneuversFor(const State& state, const Creature* learner) {
  const Training training = learner != nullptr ? Training::of(state, *learner) : Training{};
  std::vector<Listing> listings;
  for (const Page& page : Book::in(state).pages()) {
    Listing listing{page.maneuver.name, summaryOf(page.maneuver), page.id};
    if (learner != nullptr) {
      listing.learntBy = "learn";
      listing.known = learner->knows(listing.name);
      listing.bar = barToLearning(training, *learner, page);
    }
    if (listing.known || isOffered(state, page)) listings.push_back(std::move(listing));
  }
  return listings;
}

}  // namespace

Appraisal appraise(const State& state, CreatureId who) {
  const Creature& creature = state[who];
  const Training training = Training::of(state, creature);
  const auto figure = [&](int value) { return Message{"{0}", creature.figure(value)}; };
  const Message known{"{0} of {1}", creature.figure(static_cast<int>(creature.known.size())),
                      creature.figure(training.mostKnown)};
  return {{{"Maneuver level", figure(training.maneuverLevel), levelWorking(state, creature, training)},
           {"Exertion", figure(training.maxExertion),
            chartWorking(creature, training, training.maxExertion, training.fighterBonus, "E-POOL-1")},
           {"Maneuvers known", known,
            chartWorking(creature, training, training.mostKnown, training.fighterBonus, "E-LEARN-1")},
           {"Highest degree", figure(training.highestDegree),
            chartWorking(creature, training, training.highestDegree, 0, "E-LEARN-2")},
           categoriesLine(state, training),
           dcLine(creature)},
          cautionsAbout(state, creature, training)};
}

std::vector<Listing> catalogue(const State& state, std::string_view shelf, CreatureId who) {
  if (shelf == "maneuvers") return maneuversFor(state, state.find(who));
  std::vector<Listing> listings;
  if (shelf == "categories") {
    for (Category category : Book::in(state).categories()) {
      category.classes.add(Martial::Fighter);
      listings.push_back({category.name, labelsOf(category.classes)});
    }
    return listings;
  }
  for (const ChartRow& row : Book::in(state).chart()) {
    listings.push_back({row.name, concat({written(row.exertion), " exertion · ", written(row.known), " known · degree ",
                                          written(row.degree)})});
  }
  return listings;
}

std::vector<const Action*> repertoire(const State& state, CreatureId who) {
  std::vector<const Action*> actions;
  for (const KnownManeuver& known : state[who].known) {
    const Page* page = Book::in(state).find(known.name);
    if (page != nullptr && std::find(actions.begin(), actions.end(), page->action) == actions.end())
      actions.push_back(page->action);
  }
  return actions;
}

}  // namespace tussle::exertion
