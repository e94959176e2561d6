import assert from "node:assert/strict";
import { test } from "node:test";
import { assertClose, assertRejects, system, trip, tussle } from "./support/engine.js";
import { conditionsOf, creatureNamed, finish, passTurn, perform, startFight, takeDefaults } from "./support/fights.js";

const D20 = Array.from({ length: 20 }, (_, index) => index + 1);

test("N-CORE-5 N-GAME-2: MSB +7 beats a save of +4 with 258 of 400 pairs of dice", () => {
  const successesByDegrees = [0, 0, 0, 0, 0];
  for (const dice of D20.flatMap((attacker) => D20.map((defender) => [attacker, defender]))) {
    const { success, degrees } = tussle.resolve(trip, { dice });
    if (success) successesByDegrees[degrees]++;
  }
  assert.deepEqual(successesByDegrees, [87, 80, 55, 30, 6]);
  assertClose(tussle.odds(trip).success, 258 / 400);
});

test("N-CORE-6: the attacker wins a tie", () => {
  const evenly = { ...trip, actor: "Brann", target: "Wolf" };
  assert.equal(tussle.resolve(evenly, { dice: [10, 10] }).success, true);
  assert.equal(tussle.resolve(evenly, { dice: [10, 11] }).success, false);
});

test("N-TRIP-7: a legless creature cannot be tripped", () => {
  const { allowed, success, rule } = tussle.odds({ ...trip, target: "Eel; legs 0" });
  assert.deepEqual({ allowed, success, rule }, { allowed: false, success: 0, rule: "N-TRIP-7" });
});

test("N-GRAP-11: after an escape, neither side is grappled", () => {
  const fight = startFight();
  const both = () => [conditionsOf(fight, "Brann"), conditionsOf(fight, "Wolf")];
  perform(fight, { maneuver: "grapple", actor: "Brann", target: "Wolf" }, [15, 5]);
  assert.deepEqual(both(), [["grappled"], ["grappled"]]);
  passTurn(fight);
  perform(fight, { maneuver: "escape", actor: "Wolf", target: "Brann" }, [18, 5]);
  assert.deepEqual(both(), [[], []]);
});

test("N-DIRT-8: a dirty trick wears off after two rounds, and undo brings back its last round", () => {
  const fight = startFight();
  const roundsBlinded = () => creatureNamed(fight, "Wolf").conditions.find(({ id }) => id === "blinded")?.rounds;
  perform(fight, { maneuver: "dirty-trick", actor: "Brann", target: "Wolf" }, [10, 10]);
  const timer = [roundsBlinded()];
  for (let turn = 0; turn < 4; turn++) {
    passTurn(fight);
    timer.push(roundsBlinded());
  }
  assert.deepEqual(timer, [2, 2, 1, 1, undefined]);
  assert.deepEqual(conditionsOf(fight, "Wolf"), []);
  fight.undo();
  assert.equal(roundsBlinded(), 1);
});

test("N-MSB-1: a dash in a field that the game does not know is only a warning", () => {
  const { creatures, warnings } = tussle.readCreatures(system, "Wisp; size tiny; str 4; bab +1; aura —; senses —");
  assert.equal(creatures[0].derived.msb, -4);
  assert.deepEqual(creatures[0].notes, ["aura —", "senses —"]);
  assert.equal(warnings.length, 2);
});

test("a dash for Strength is an error that names str", () => {
  assertRejects(() => tussle.readCreatures(system, "Wisp; str —"), { field: "str" });
});

test("21 or 0 as the answer to a d20 is an error, and the question stays open", () => {
  const fight = startFight();
  const { question } = takeDefaults(fight, fight.act({ maneuver: "trip", target: "Wolf" }, { dice: "ask" }));
  for (const face of [21, 0]) {
    assertRejects(() => fight.answer(face), { field: "answer", message: /20/ });
    assert.deepEqual(fight.view().question, question);
  }
  assert.equal(finish(fight, fight.answer(20), [2]).success, true);
});
