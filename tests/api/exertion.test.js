import assert from "node:assert/strict";
import { test } from "node:test";
import { assertClose, tussle } from "./support/engine.js";
import { conditionsOf, creatureNamed, perform } from "./support/fights.js";

const system = "exertion";

test("a character's figures follow from its classes, the rulings and the table's chart", () => {
  const figures = (classes, setting) => {
    const [{ derived }] = tussle.readCreatures(system, `Maud; class ${classes}; str 16`, setting).creatures;
    return [derived.maneuverLevel, derived.maxExertion, derived.saveDc];
  };
  assert.deepEqual(figures("paladin 5 / fighter 5"), [7, 6, 15]);
  assert.deepEqual(figures("paladin 3 / ranger 3", { rulings: { halfLevels: "combined" } }), [3, 4, 14]);
  assert.deepEqual(figures("monk 1", { library: { chart: ["Level 1; exertion 9; known 3; degree 1"] } }), [1, 9, 13]);
});

test("a concentration save takes no target, and its DC is 10 or half the damage", () => {
  const after = (damage) => ({ system, maneuver: "concentration", actor: "Maud; con 14", options: { damage } });
  assert.deepEqual(tussle.resolve(after(0)).rolls, []);
  for (const [damage, chance] of [
    [0, 1],
    [21, 0.65],
    [23, 0.6],
    [70, 0],
  ]) {
    assertClose(tussle.odds(after(damage)).success, chance);
  }
  assert.equal(tussle.resolve(after(23), { dice: [9] }).success, true);
  assert.equal(tussle.resolve(after(23), { dice: [8] }).success, false);
});

test("an attempt plays a maneuver of the table's own, or says why it is closed", () => {
  const library = { maneuvers: ["Leg Hook; degree 2; cost 2; save dex"] };
  const hook = (actor) => tussle.odds({ system, library, maneuver: "leg-hook", actor, target: "Ogre; dex 8" });
  assertClose(hook("Maud; class monk 5; dex 16").success, 0.7);
  const { allowed, rule, success } = hook("Maud; class monk 3");
  assert.deepEqual({ allowed, rule, success }, { allowed: false, rule: "E-LEARN-2", success: 0 });
});

test("a character alone learns, concentrates, is hurt, rests and levels up, over two evenings", () => {
  const exertionIn = (fight) => creatureNamed(fight, "Maud").meters.find(({ id }) => id === "exertion").value;
  const first = tussle.fight({ system, creatures: ["Maud; class paladin 5 / fighter 5; hp 80; spent 3"], seed: 7 });
  perform(first, { maneuver: "learn", options: { maneuver: "Call the Cadence" } });
  perform(first, { maneuver: "call-the-cadence" });
  assert.deepEqual(conditionsOf(first, "Maud"), ["concentrating"]);

  const saved = first.save();
  assert.equal(first.act({ maneuver: "spend-exertion", options: { amount: 2 } }).rule, "GE-14");
  assert.equal(first.save(), saved);

  const second = tussle.open(saved);
  perform(second, { maneuver: "damage", options: { amount: 22 } }, [10]);
  assert.deepEqual(conditionsOf(second, "Maud"), []);
  perform(second, { maneuver: "short-rest" });
  assert.equal(exertionIn(second), 4);
  perform(second, { maneuver: "level-up", options: { forget: "Call the Cadence", learn: "Quench the Nerve" } });
  assert.equal(
    creatureNamed(second, "Maud").line,
    "Maud; class paladin 6 / fighter 5; hp 80; maneuvers Quench the Nerve; wounds 22; exertion spent 2",
  );
});
