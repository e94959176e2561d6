import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { runInNewContext } from "node:vm";
import { TussleError } from "tussle";
import { assertClose, assertRejects, system, trip, tussle } from "./support/engine.js";
import { startFight } from "./support/fights.js";

const oddsWith = (changes) => tussle.odds({ ...trip, ...changes });
const cycle = {};
cycle.self = cycle;

describe("a mistake names its field", () => {
  const MISTAKES = [
    ["system", () => oddsWith({ system: "chess" }), /chess/],
    ["maneuver", () => oddsWith({ maneuver: "suplex" }), /suplex/],
    ["actor", () => oddsWith({ actor: undefined })],
    ["target", () => oddsWith({ target: undefined })],
    ["str", () => oddsWith({ actor: "Brann; str strong" }), /strong/],
    ["size", () => oddsWith({ target: "Wolf; size enormous" }), /enormous/],
    ["legs", () => oddsWith({ target: { name: "Wolf", stats: { legs: 2.5 } } }), /2\.5/],
    ["targte", () => oddsWith({ targte: "Wolf" })],
    ["wings", () => oddsWith({ options: { wings: 2 } })],
    ["degreeStep", () => oddsWith({ rulings: { degreeStep: 0 } })],
    ["dice", () => tussle.resolve(trip, { dice: [21, 9] }), /21/],
    ["dice", () => tussle.resolve(trip, { dice: [14, 0] }), /20/],
    ["dice", () => tussle.resolve(trip, { dice: [1.5] }), /1\.5/],
    ["sead", () => tussle.resolve(trip, { sead: 7 })],
    ["seed", () => tussle.roll("1d6", { seed: -1 })],
    ["seed", () => tussle.roll("1d6", { seed: 0.5 })],
    ["seed", () => tussle.resolve(trip, { seed: 2 ** 32 })],
    ["expression", () => tussle.roll()],
    ["text", () => tussle.readCreatures(system, 7)],
    ["system", () => tussle.fight()],
    ["saved", () => tussle.open("not JSON")],
    ["saved", () => tussle.open(startFight().save().slice(0, -9))],
    [
      "saved",
      () => tussle.open(JSON.stringify({ ...JSON.parse(startFight().save()), version: 99 })),
      /version 99.*newer/,
    ],
    ["records", () => tussle.open(startFight().save(), ["{"])],
  ];
  for (const [field, call, message] of MISTAKES) test(`${call}`, () => assertRejects(call, { field, message }));
});

describe("what JSON cannot hold is refused, never dropped", () => {
  const VALUES = {
    NaN: Number.NaN,
    Infinity: Number.POSITIVE_INFINITY,
    "a BigInt": 16n,
    "a function": () => 16,
    "a symbol": Symbol("16"),
    "a Map": new Map(),
    "a Date": new Date(0),
    "a hole in a list": new Array(2 ** 30),
    "a cycle": cycle,
  };
  for (const [kind, value] of Object.entries(VALUES)) {
    test(kind, () => {
      const code = "bad-value";
      assertRejects(() => oddsWith({ actor: { name: "Brann", stats: { str: value } } }), { field: "str", code });
      assertRejects(() => tussle.roll("1d6", { seed: value }), { field: "seed", code });
    });
  }
});

test("an argument that should be an object and is not is refused", () => {
  const fight = startFight();
  for (const value of ["trip", 7, true, [trip]]) {
    assertRejects(() => tussle.odds(value), { field: "attempt" });
    assertRejects(() => tussle.resolve(trip, value), { field: "options" });
    assertRejects(() => tussle.fight(value), { field: "setup" });
    assertRejects(() => fight.act(value), { field: "command" });
    assertRejects(() => fight.view(value), { field: "page" });
  }
  for (const absent of [undefined, null]) assertRejects(() => tussle.odds(absent), { field: "attempt" });
});

test("an option cannot turn a call into another, or aim it at another fight", () => {
  const fight = startFight();
  assertRejects(() => fight.nextTurn({ call: "close" }), { field: "call", code: "unknown-field" });
  assertRejects(() => fight.nextTurn({ fight: 1 }), { field: "fight", code: "unknown-field" });
  assert.equal(fight.view().active, "Brann");
});

test("undefined and null count as absent", () => {
  assertClose(oddsWith({ options: undefined, rulings: null }).success, 258 / 400);
  assert.equal(tussle.roll("1d1", null).total, 1);
  assert.equal(tussle.roll("1d1", { seed: null }).total, 1);
});

test("an object used twice, one from another realm and one without a prototype are all fine", () => {
  const stats = { str: 10 };
  assertClose(oddsWith({ actor: { name: "A", stats }, target: { name: "B", stats } }).success, 210 / 400);
  assertClose(tussle.odds(runInNewContext(`(${JSON.stringify(trip)})`)).success, 258 / 400);
  assertClose(tussle.odds(Object.assign(Object.create(null), trip)).success, 258 / 400);
});

test("a lone surrogate is replaced, and takes no neighbour with it", () => {
  assert.equal(tussle.readCreature(system, "A\ud83dB\udc3aC🐺; str 12").name, "A\ufffdB\ufffdC🐺");
  assertRejects(() => oddsWith({ "\ud83dx": 1 }), { field: "\ufffdx", code: "unknown-field" });
});

test("a mistake leaves a fight as it was", () => {
  const fight = startFight();
  const saved = fight.save();
  assertRejects(() => fight.act({ maneuver: "trip", target: "Nobody" }), { field: "target", message: /Nobody/ });
  assertRejects(() => fight.act({ maneuver: "suplex", target: "Wolf" }), { field: "maneuver" });
  assertRejects(() => fight.answer(14), { field: "answer" });
  assertRejects(() => fight.add(["Ogre", "Imp; str weak"]), { field: "str" });
  assertRejects(() => fight.remove("Nobody"), { field: "who" });
  assertRejects(() => fight.entry(99), { field: "number" });
  assertRejects(() => fight.onChange("listener"), { field: "listener" });
  assert.equal(fight.save(), saved);
});

test("thousands of errors wear nothing out", () => {
  for (let count = 0; count < 5000; count++) assert.throws(() => oddsWith({ actor: "Brann; str —" }), TussleError);
  assertClose(tussle.odds(trip).success, 258 / 400);
});
