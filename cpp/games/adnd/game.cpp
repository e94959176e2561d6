#include "games/adnd/game.hpp"

#include "games/adnd/actions/actions.hpp"
#include "games/adnd/library.hpp"
#include "kit/counting.hpp"
#include "kit/table_word.hpp"

namespace tussle::adnd {
namespace {

constexpr auto kRulings = schemaOf<Rulings>(
    row<&Rulings::opposedAttack>({.key = "opposedAttack", .label = "What wins an opposed attack roll", .rule = "GT-2"}),
    row<&Rulings::grappleSize>({.key = "grappleSize", .label = "Whose grapple roll takes size", .rule = "GT-14"}),
    row<&Rulings::holdDamageInLock>(
        {.key = "holdDamageInLock", .label = "A hold's 1d2 goes on in a lock", .rule = "GT-15"}),
    row<&Rulings::lockEscape>({.key = "lockEscape", .label = "Escaping a lock leaves one", .rule = "GT-16"}),
    row<&Rulings::overbearOpportunity>(
        {.key = "overbearOpportunity", .label = "Attacks of opportunity on an overbear", .rule = "GT-25"}),
    row<&Rulings::tripModifiers>({.key = "tripModifiers", .label = "What a trip's modifiers go on", .rule = "GT-28"}),
    row<&Rulings::critical>({.key = "critical", .label = "A critical hit is", .rule = "GT-35"}),
    row<&Rulings::opportunityAttacks>(opportunityAttacksField("GT-41")));

constexpr std::array kActions{
    // On its turn
    &kContinueLock, &kAttack, &kDisarm, &kGrapple, &kLock, &kEscape, &kOverbear, &kTrip, &kGrab, &kTrap, &kCalledShot,
    &kKnockout, &kPulledPunch, &kShieldBash, &kSweep, &kBlock, &kBreakWeapon, &kStandUp, &kBothHands, &kTakeUp,
    // At any time
    &kSave<Action, Saving>, &kMorale, &kSpend<Action>, &kNote<Action>, &kRest<Action, Rest::Short>,
    &kRest<Action, Rest::Long>,
    // Reactions
    &kOpportunityAttack, &kReadyBlock, &kParry, &kDefensiveDisarm, &kRelease, &kReleaseItem,
    // The table's word
    &kDamage, &kHeal<Action>, &kSetCondition<Action>, &kSetTimer<Action>, &kSetHold, &kSetAttacks};

}  // namespace

constexpr Schema Rulings::kSchema = kRulings;

constexpr GameOf<State> kGame = gameOf<State, kActions, OwnLibrary>({
    .id = "adnd",
    .label = "AD&D 2e",
    .derived = State::kDerived,
    .bookkeeping = "spared|contesting|blocking|two-weapons|charged|shield-lowered",
    .sidesInitiativeDie = "1d10",  // T-GAME-28
    .sample = {"Aldric; class fighter 7; str 17; ac 4; hp 52; armor chain mail; shield medium; attacks 2; side party",
               "Goblin x2; hd 1-1; ac 6; size S; hp 5; weapon spear; side foe",
               "Wren; class thief 5; dex 17; ac 5; hp 19; armor leather; weapon sap; items dagger; side party",
               "Ogre; hd 4+1; ac 5; size L; hp 21; mv 9; weapon club; side foe"},
});

}  // namespace tussle::adnd
