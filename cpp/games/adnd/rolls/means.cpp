#include "games/adnd/rolls/means.hpp"

#include "games/adnd/conditions.hpp"

namespace tussle::adnd {

namespace {

/// The hand's weapon, which alone can be barred, then natural weapons, then the bare hand.
std::vector<Means> candidatesOf(const Creature& creature, Hand hand) {
  std::vector<Means> all;
  if (const Gear* weapon = creature.weaponIn(hand)) all.push_back({*weapon, false, hand});
  if (hand == Hand::Main) {
    for (const Gear& natural : creature.naturalWeapons) all.push_back({natural, true});
  }
  all.push_back({.hand = hand});
  return all;
}

/// The one that ties up the weapon in that hand, or null.
const Dispute* disputeOver(const State& state, CreatureId wielder, Hand hand) {
  return findIf(state.disputes, [&](const Dispute& dispute) {
    return (dispute.owner == wielder && dispute.item.hand == hand) ||
           (dispute.taker == wielder && dispute.trappedWith == hand);
  });
}

/// What keeps it from fighting with anything of that size.
std::optional<Condition> crampedBy(const State& state, const Creature& creature, WeaponSize size, bool missile) {
  if (size == WeaponSize::Small) return std::nullopt;
  const Conditions conditions = state.conditionsOf(creature);
  if (conditions.has(Condition::Held)) return Condition::Held;
  return conditions.has(Condition::Prone) && !missile ? std::optional(Condition::Prone) : std::nullopt;
}

std::optional<Reason> barToWeapon(const State& state, const Creature& creature, Hand hand, bool missile) {
  const Gear* weapon = creature.weaponIn(hand);
  if (weapon == nullptr) return std::nullopt;
  if (weapon->onlyShoots() && !missile) return barToMelee(creature, *weapon);
  const Dispute* dispute = disputeOver(state, creature.id, hand);
  if (dispute == nullptr) return barToSize(state, creature, weapon->profile().size, missile);
  if (dispute->taker == creature.id)
    return Reason{"GT-32", {"{0}'s {1} is tied up in the trap.", creature, named(weapon->name)}};
  return Reason{dispute->trappedWith ? "T-TRAP-3" : "T-GRAB-8",
                {"{0} has hold of {1}'s {2}.", dispute->taker, creature, named(weapon->name)}};
}

/// None if all that suits is the barred one. That is then the default, since its bar is the reason worth giving.
std::optional<std::size_t> usualWeapon(const std::vector<Means>& candidates, bool barred, bool (*suits)(const Means&)) {
  const std::size_t firstOpen = barred ? 1 : 0;
  if (suits == nullptr) return firstOpen;
  for (std::size_t i = firstOpen; i < candidates.size(); ++i) {
    if (suits(candidates[i])) return i;
  }
  return suits(candidates.front()) ? std::nullopt : std::optional(firstOpen);
}

/// A round's attacks take the natural weapons in turn. The first serves for as many as there are beyond the others.
std::size_t naturalWeaponDue(const Creature& creature) {
  const int listed = static_cast<int>(creature.naturalWeapons.size());
  const int repeats = std::max(0, (creature.attacks().halves / 2) - listed);
  return static_cast<std::size_t>(std::max(0, creature.attacksSpent - repeats) % listed);
}

enum class Use : std::uint8_t { Maneuver, Blow, Missile };

Means pickWeapon(const Exchange& exchange, Hand hand, bool (*suits)(const Means&), Use use) {
  const bool missile = use == Use::Missile;
  std::vector<Means> candidates = candidatesOf(exchange.attacker, hand);
  const auto weapons = [&] {
    Menu menu;
    for (std::size_t i = 0; i < candidates.size(); ++i) {
      menu.offerNamed(i, candidates[i].weapon ? candidates[i].weapon->name : "Unarmed");
      if (i == 0) menu.barIf(barToWeapon(exchange.state, exchange.attacker, hand, missile));
    }
    return menu;
  };
  const auto chosen = exchange.table.pick<std::size_t>(kWielding["weapon"], exchange.byAttacker(), weapons, [&] {
    auto usual = usualWeapon(candidates, isWeaponBarred(exchange.state, exchange.attacker, hand, missile), suits);
    if (use == Use::Blow && usual && candidates[*usual].natural) *usual += naturalWeaponDue(exchange.attacker);
    return usual;
  });
  Means means = std::move(candidates[chosen]);
  if (means.weapon && !means.natural && hand == Hand::Main) exchange.table.consult(exchange.attacker.id, "weapon");
  means.situational = bareHands(exchange, hand).situational;
  return means;
}

}  // namespace

int Means::share(int adjustment) const {
  if (!missile) return adjustment;
  const Flight flight = weapon && !natural ? weapon->flight() : Flight::None;
  if (flight == Flight::Thrown || flight == Flight::Dart) return adjustment;
  return flight == Flight::Bow ? std::min(0, adjustment) : 0;
}

bool isAWeapon(const Means& means) { return means.weapon.has_value(); }

std::optional<Reason> barToSize(const State& state, const Creature& creature, WeaponSize size, bool missile) {
  const std::optional<Condition> cause = crampedBy(state, creature, size, missile);
  if (!cause) return std::nullopt;
  return Reason{cause == Condition::Held ? "T-HOLD-2" : "T-GAME-8",
                {"{0} is {1}, and can use only a small weapon.", creature, termOf(*cause).id}};
}

bool isWeaponBarred(const State& state, const Creature& creature, Hand hand, bool missile) {
  const Gear* weapon = creature.weaponIn(hand);
  return weapon != nullptr && ((weapon->onlyShoots() && !missile) || disputeOver(state, creature.id, hand) != nullptr ||
                               crampedBy(state, creature, weapon->profile().size, missile));
}

Means readyMeans(const State& state, const Creature& creature) {
  return std::move(candidatesOf(creature, Hand::Main)[isWeaponBarred(state, creature, Hand::Main) ? 1 : 0]);
}

Means bareHands(const Exchange& exchange, Hand hand) {
  exchange.table.refuseIf(barToAttacking(exchange.state, exchange.attacker));
  return struggle(exchange, hand);
}

Means struggle(const Exchange& exchange, Hand hand) {
  exchange.table.refuseIf(barToBeingAttacked(exchange.state, exchange.defender));
  return {.hand = hand, .situational = exchange.table.number(kSituation["bonus"], exchange.byAttacker())};
}

Means chooseWeapon(const Exchange& exchange, Hand hand, bool (*suits)(const Means&)) {
  return pickWeapon(exchange, hand, suits, Use::Maneuver);
}

Means declareAttack(const Exchange& exchange, bool (*suits)(const Means&)) {
  requireTurn(exchange.state, exchange.table, exchange.attacker);
  const Hand hand = spendEitherHand(exchange);
  return chooseWeapon(exchange, hand, suits);
}

Means declareBlowOrShot(const Exchange& exchange) {
  const auto& [state, table, attacker, defender] = exchange;
  requireTurn(state, table, attacker);
  table.refuseIf(barToActing(state, attacker));
  const Hand hand = chooseHand(exchange);
  const Gear* held = attacker.weaponIn(hand);
  const bool hasLauncher = held != nullptr && held->onlyShoots();
  const bool goesOnThrowing = hand == Hand::Main && attacker.shootingWith() != nullptr;
  const bool thrown = !hasLauncher && table.confirm(kShooting["missile"], exchange.byAttacker(),
                                                    goesOnThrowing || table.declared(kShooting["range"]));

  Means means = pickWeapon(exchange, hand, nullptr, hasLauncher || thrown ? Use::Missile : Use::Blow);
  const bool isHeldWeapon = means.weapon && !means.natural;
  means.missile = thrown || (hasLauncher && isHeldWeapon);
  if (means.missile) means.range = table.choose<Range>(kShooting["range"], exchange.byAttacker());
  if (means.missile && isHeldWeapon && hand == Hand::Main && means.weapon->flight() != Flight::None) {
    spendShot(table, attacker, *means.weapon);
  } else {
    spendHand(exchange, hand);
  }
  return means;
}

}  // namespace tussle::adnd
