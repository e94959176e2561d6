#include "api/descriptors.hpp"

#include "library/shelving.hpp"
#include "play/prompt_field.hpp"
#include "view/world_view.hpp"

namespace tussle::api {
namespace {

Json describeFields(const Schema& schema);

Json describeField(const FieldSchema& schema, std::optional<int> fallback) {
  return toJson(Record{[&](Fields& field) {
                  field.show("key", schema.field.key);
                  field.show("label", schema.field.label);
                  field.show("kind", schema.kind);
                  field.show("group", schema.group);
                  field.show("help", schema.field.help);
                  field.show("rule", schema.field.rule);
                  if (schema.field.required) field.show("required", true);
                  if (schema.field.multiline) field.show("multiline", true);
                  if (schema.field.sticks) field.show("sticks", true);
                  field.show("assumed", schema.field.assumed);
                  field.show("range", schema.field.range);
                  field.show("default", schema.valueOf(fallback));
                  if (schema.kind == FieldKind::Number || schema.kind == FieldKind::Numbers) {
                    field.show("min", schema.field.min);
                    field.show("max", schema.field.max);
                  }
                  if (!schema.terms.empty()) field.show("options", describeTerms(schema.terms));
                  if (!schema.field.suggestions.empty())
                    field.show("suggestions", describeTerms(schema.field.suggestions));
                  if (!schema.traits().empty()) field.show("fields", describeFields(schema.traits()));
                }},
                Blanks::Keep);
}

Json describeFields(const Schema& schema) {
  Json list = Json::array();
  for (const FieldSchema& field : schema) list.push_back(describeField(field, field.fallback()));
  return list;
}

Json describeOptions(const Prompts& prompts) {
  Json list = Json::array();
  for (const Prompt* prompt : prompts) list.push_back(describeField(asField(*prompt), prompt->fallback));
  return list;
}

template <class Views>
std::vector<std::string> strings(const Views& views) {
  return {views.begin(), views.end()};
}

std::vector<std::string> linesOf(std::string_view example) {
  return std::vector(example.empty() ? 0 : 1, std::string(example));
}

Json describeShelf(const Shelf& shelf) {
  return toJson(Record{[&](Fields& field) {
                  field.show("key", shelf.key);
                  field.show("label", shelf.label);
                  field.show("noun", shelf.noun);
                  field.show("help", shelf.help);
                  field.show("rule", shelf.rule);
                  field.show("fields", describeFields(shelf.traits()));
                  field.show("builtInLabel", shelf.builtInLabel);
                  field.show("fixed", shelf.fixed);
                  if (shelf.referringTrait.empty()) return;
                  field.show("refers", Record{[&](Fields& member) {
                               member.show("trait", shelf.referringTrait);
                               member.show("shelf", shelf.referredShelf);
                             }});
                }},
                Blanks::Keep);
}

Json describeGoal(const Goal& goal) {
  return toJson(Record{[&](Fields& field) {
                  termFields(field, goal.term);
                  field.show("help", goal.help);
                  field.show("actors", goal.actors);
                  field.show("actions", describeTerms(goal.searched));
                  field.show("maneuvers", strings(goal.maneuvers));
                }},
                Blanks::Keep);
}

Json describeConditions(const Game& game) {
  Json conditions = describeTerms(game.conditions);
  for (std::size_t i = 0; i < game.conditions.size(); ++i) {
    if (isSpelt(game.conditions[i].id, game.bookkeeping)) conditions[i]["bookkeeping"] = true;
  }
  return conditions;
}

}  // namespace

Json describeAction(const Action& action) {
  return toJson(Record{[&](Fields& field) {
                  termFields(field, {action.id, action.label, action.rule});
                  field.show("group", action.group);
                  field.show("help", action.help);
                  field.show("caption", action.caption);
                  field.show("actors", action.actors);
                  field.show("targets", action.targets);
                  if (action.severally.intent != nullptr) field.show("severally", true);
                  if (action.reach != Reach::Others) field.show("anyTarget", true);
                  field.show("fewestTargets", action.targets == Cast::None ? 0 : action.fewestTargets);
                  field.show("options", describeOptions(action.options));
                  field.show("actorStats", strings(action.actorStats));
                  field.show("targetStats", strings(action.targetStats));
                  field.show("example", Record{[&](Fields& example) {
                               example.show("actor", linesOf(action.exampleActor));
                               example.show("target", linesOf(action.exampleTarget));
                             }});
                }},
                Blanks::Keep);
}

std::vector<Json> describeManeuvers(const World& world) {
  std::vector<Json> maneuvers;
  for (const Action* action : builtInActions(world)) {
    if (action->group == ActionGroup::Maneuver) maneuvers.push_back(describeAction(*action));
  }
  if (!world.library) return maneuvers;
  for (const Action* action : world.library->actions) maneuvers.push_back(describeAction(*action));
  return maneuvers;
}

Json describeGame(const GameParts& parts) {
  const Game& game = parts.game();
  std::vector<Json> others;
  for (const Action* action : game.actions) {
    if (action->group != ActionGroup::Maneuver) others.push_back(describeAction(*action));
  }
  std::vector<Json> goals;
  for (const Goal* goal : parts.goals()) goals.push_back(describeGoal(*goal));
  std::vector<Json> shelves;
  for (const Shelf& shelf : game.shelves) shelves.push_back(describeShelf(shelf));
  return toJson(Record{[&](Fields& field) {
                  termFields(field, {game.id, game.label});
                  field.show("stats", describeFields(game.stats));
                  field.show("derived", describeTerms(game.derived));
                  field.show("conditions", describeConditions(game));
                  field.show("maneuvers", describeManeuvers(*stockedWorld(game)));
                  field("actions", others);
                  field.show("rulings", describeFields(game.rulings));
                  field("shelves", shelves);
                  field("goals", goals);
                  if (!game.sidesInitiativeDie.empty()) field.show("sidesInitiativeDie", game.sidesInitiativeDie);
                  field.show("sample", strings(game.sample));
                }},
                Blanks::Keep);
}

}  // namespace tussle::api
