#include "systems/cursebearer/wording.hpp"

#include <array>

#include "base/text.hpp"

namespace tussle::cursebearer {
namespace {

/// In both messages `{0}` is the maker, `{1}` the target and `{2}` the subject.
struct Wording {
  Term condition;
  const char* deed;
  const char* meaning;
};

constexpr auto kWordings = std::to_array<Wording>({
    {{"exposed", "Exposed", "P-EFF-1"},
     "{0} gains the upper hand over {1}",
     "{0} has Advantage on Prowess Tests against {1}."},
    {{"disadvantaged", "Disadvantaged", "P-EFF-2"}, "{0} hampers {1}", "{1} has Disadvantage on {2}."},
    {kConditions[static_cast<std::size_t>(Condition::Immobile)], "{0} stops {1} in its tracks", "{1} cannot move."},
    {{"locked", "Locked", "P-EFF-3"}, "{0} locks {1}'s {2}", "{1}'s {2} cannot be used to attack."},
    {kConditions[static_cast<std::size_t>(Condition::GiftsBarred)], "{0} bars {1}'s Gifts",
     "{1} cannot use the Gifts that the table says are barred."},
    {kConditions[static_cast<std::size_t>(Condition::Blinded)], "{0} blinds {1}",
     "{1} has Disadvantage on Tests that need sight, and cannot use Gifts that rely on sight."},
    {kConditions[static_cast<std::size_t>(Condition::Dazed)], "{0} dazes {1}", "{1} cannot use Responses."},
    {{"disarmed", "Disarmed", "P-DISA-2"}, "{0} makes {1} drop its {2}", "{1} is without its {2}."},
    {{"gap-found", "Gap found", "P-FIND-2"}, "{0} finds the gap in {1}'s {2}", "{1}'s {2} is bypassed."},
    {kConditions[static_cast<std::size_t>(Condition::Floored)], "{0} floors {1}",
     "{1} is on the ground, and cannot move."},
    {{"surprised", "Surprised", "P-SURP-2"},
     "{0} surprises {1}",
     "An Action of {0}'s against {1} is a Surprise Action, made with Advantage."},
    {{"afflicted", "Afflicted", "P-CORE-2"}, "{0}'s {2} works on {1}", "The table applies what {2} does to {1}."},
    {{"grappled", "Grappled", "P-GRAP-1"},
     "{0} grapples {1} by the {2}",
     "{0} and {1} are in a Grapple, and Clash at Close Quarters."},
    {{"defied", "Defied", "P-DEFY-2"},
     "{0} defies {1}",
     "{1} has Disadvantage on Prowess Tests against everyone but {0}."},
});

const Wording& wordingOf(Effect effect) { return kWordings.at(static_cast<std::size_t>(effect)); }

std::string_view subjectText(const Affliction& affliction) {
  return affliction.subject ? termOf(*affliction.subject).label : std::string_view(affliction.object);
}

}  // namespace

const Term& conditionOf(Effect effect) { return wordingOf(effect).condition; }

std::string titleOf(const Affliction& affliction) {
  if (affliction.effect == Effect::Other) return affliction.object;
  const std::string_view effect = affliction.effect == Effect::AttackBarred ? "Lock" : termOf(affliction.effect).label;
  const std::string_view subject = affliction.subject == Subject::Body ? "" : subjectText(affliction);
  return subject.empty() ? std::string(effect) : concat({effect, " (", subject, ")"});
}

Message deedOf(const Affliction& affliction) {
  const char* deed = affliction.subject == Subject::Body ? "{0} grapples {1}" : wordingOf(affliction.effect).deed;
  return {deed, affliction.maker, affliction.target, subjectText(affliction)};
}

Note meaningOf(const Affliction& affliction) {
  const bool barsAll = affliction.effect == Effect::AttackBarred && affliction.subject == Subject::Attacks;
  return {"effect",
          conditionOf(affliction.effect).rule,
          {barsAll ? "{1} cannot attack." : wordingOf(affliction.effect).meaning, affliction.holder, affliction.target,
           subjectText(affliction)}};
}

void offer(Menu& menu, const State& state, int place) {
  const std::string title = titleOf(state.at(place));
  menu.offer(place, slug(title), title);
}

Menu menuOf(const State& state, const std::vector<int>& places) {
  Menu menu;
  for (const int place : places) offer(menu, state, place);
  return menu;
}

}  // namespace tussle::cursebearer
