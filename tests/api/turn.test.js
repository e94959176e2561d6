import assert from "node:assert/strict";
import { test } from "node:test";
import { tussle } from "./support/engine.js";
import { creatureNamed, passTurn, perform, startFight } from "./support/fights.js";

const idsOf = (offers) => offers.map(({ maneuver }) => maneuver);

test("turn offers every action, first what goes on with a hold and last what is irrelevant", () => {
  const fight = startFight(["Brann", "Wolf", "Imp"]);
  perform(fight, { maneuver: "grapple", target: "Wolf" }, [18, 2]);
  passTurn(fight);
  const saved = fight.save();
  const { offers } = fight.turn();
  const rank = ({ relevant, immediate, onlyTarget, target }) =>
    !relevant ? 3 : immediate ? 0 : onlyTarget && target === "Brann" ? 1 : 2;
  assert.deepEqual(
    offers,
    fight.actions().toSorted((a, b) => rank(a) - rank(b)),
  );
  assert.notDeepEqual(idsOf(offers), idsOf(fight.actions()));
  assert.equal(fight.save(), saved);
});

test("an empty fight has nothing to offer", () => {
  assert.deepEqual(startFight([]).turn(), { offers: [], idle: false, passable: false, bystanders: [] });
});

test("a turn that has just begun is idle if its creature can do nothing, and others can", () => {
  const verdicts = (creatures) => {
    const fight = tussle.fight({ system: "adnd", creatures });
    passTurn(fight);
    const { idle, passable } = fight.turn();
    return { idle, passable };
  };
  const senseless = "Wolf; conditions unconscious";
  assert.deepEqual(verdicts(["Brann", senseless, "Imp"]), { idle: true, passable: true });
  assert.deepEqual(verdicts(["Brann", "Wolf", "Imp"]), { idle: false, passable: false });
  assert.deepEqual(verdicts(["Brann", senseless]), { idle: false, passable: false });
});

test("whoever holds an Opportunity is a bystander, with just what it can do now", () => {
  const fight = tussle.fight({ system: "cursebearer", creatures: ["Sable", "Bandit"] });
  assert.deepEqual(fight.turn().bystanders, []);
  perform(fight, { maneuver: "surprise", target: "Bandit" }, [19, 2]);
  passTurn(fight);
  const [{ id, offers }, ...others] = fight.turn().bystanders;
  assert.deepEqual([id, others], [creatureNamed(fight, "Sable").id, []]);
  assert.ok(offers.some(({ label }) => label === "Use the Opportunity"));
  assert.ok(offers.every(({ allowed, relevant, anyTime }) => allowed && relevant && anyTime));
});

for (const { id: system } of tussle.systems()) {
  test(`${system}: with every foe gone, no attack or maneuver is offered against an ally`, () => {
    const fight = tussle.fight({ system, creatures: ["Hal; side party", "Pip; side party", "Orc; side foe"] });
    const attack = () => fight.actions().find(({ maneuver }) => maneuver === "attack");
    assert.equal(attack().target, "Orc");
    fight.remove("Orc");
    const isHostile = ({ maneuver, group }) => group === "maneuver" || maneuver.endsWith("attack");
    const aimedAtPip = fight.actions().filter((offer) => offer.target === "Pip" && isHostile(offer));
    assert.deepEqual(idsOf(aimedAtPip), []);
    assert.deepEqual([attack().allowed, attack().target, attack().onlyTarget], [true, undefined, false]);
    assert.equal(fight.targets({ maneuver: "attack" })[0].target, "Pip");
  });
}

test("a maneuver that the foe rules out does not turn to an ally", () => {
  const fight = startFight(["Hal; side party", "Pip; side party", "Eel; side foe; legs 0"]);
  const { target, allowed } = fight.actions().find(({ maneuver }) => maneuver === "trip");
  assert.deepEqual([target, allowed], ["Eel", false]);
});

test("one whom an ally holds is offered an escape from it, and an attack on the foe", () => {
  const fight = startFight(["Hal; side party", "Pip; side party", "Orc; side foe"]);
  perform(fight, { maneuver: "grapple", target: "Pip" }, [18, 2]);
  passTurn(fight);
  const targetOf = (id) => fight.actions().find(({ maneuver }) => maneuver === id).target;
  assert.deepEqual([targetOf("escape"), targetOf("attack")], ["Hal", "Orc"]);
});
