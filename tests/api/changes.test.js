import assert from "node:assert/strict";
import { test } from "node:test";
import { sum, tussle } from "./support/engine.js";
import { passTurn, perform, startFight } from "./support/fights.js";

const grapple = { maneuver: "grapple", target: "Wolf" };

function recordsOf(fight) {
  const records = [];
  fight.onChange((record) => records.push(record));
  return records;
}

function assertRecoverable(fight, { snapshot, records } = fight.journal()) {
  const recovered = tussle.open(snapshot, records);
  assert.equal(recovered.save(), fight.save());
  recovered.close();
}

test("the journal recovers a fight after every kind of change, an open question included", () => {
  const fight = startFight();
  const changes = [
    () => fight.act(grapple, { dice: "ask" }),
    () => fight.answer("decline"),
    () => fight.back(),
    () => fight.cancel(),
    () => perform(fight, grapple, [15, 5]),
    () => passTurn(fight),
    () => fight.undo(),
    () => fight.redo(),
    () => fight.add("Ogre"),
    () => fight.rollInitiative(),
    () => fight.dropOldestHistory(),
  ];
  assertRecoverable(fight);
  for (const change of changes) {
    const before = fight.save();
    change();
    assert.notEqual(fight.save(), before, `${change} changed nothing`);
    assertRecoverable(fight);
  }
});

test("a journal once read does not change with the fight, nor the fight's with it", () => {
  const fight = startFight();
  const early = fight.journal();
  passTurn(fight);
  assert.deepEqual(early.records, []);
  fight.journal().records.pop();
  assert.equal(fight.journal().records.length, 1);
});

test("the journal takes a new snapshot only when its records outgrow the last", () => {
  const fight = startFight([`Sage; motto ${"x".repeat(5000)}`]);
  const written = recordsOf(fight);
  const snapshots = new Set();
  for (let step = 0; step < 300; step++) {
    fight.edit("Sage", `Sage; motto ${String(step % 10).repeat(5000)}`);
    const { snapshot, records } = fight.journal();
    snapshots.add(snapshot);
    assert.ok(records.join("").length <= Math.max(snapshot.length, 256_000));
  }
  assertRecoverable(fight);
  assert.ok(snapshots.size > 2, "the fight never grew enough to tell");
  const bytesOf = (texts) => sum([...texts].map(({ length }) => length));
  assert.ok(bytesOf(snapshots) < 3 * bytesOf(written), "snapshots cost far more than the changes");
});

test("a save and the records heard since are the fight", () => {
  const fight = startFight();
  const snapshot = fight.save();
  const records = recordsOf(fight);
  perform(fight, grapple, [15, 5]);
  passTurn(fight);
  assertRecoverable(fight, { snapshot, records });
});

test("looking, a refusal and an error are not changes", () => {
  const fight = startFight();
  const records = recordsOf(fight);
  fight.view();
  fight.actions();
  assert.equal(fight.undo(), false);
  assert.equal(fight.act({ maneuver: "grapple", actor: "Wolf", target: "Brann" }).status, "refused");
  assert.throws(() => fight.remove("Nobody"));
  assert.deepEqual(records, []);
});

test("a listener hears its own fight only, until it is stopped", (t) => {
  const fight = startFight();
  const listener = t.mock.fn();
  const stop = fight.onChange(listener);
  passTurn(fight);
  passTurn(startFight());
  stop();
  passTurn(fight);
  assert.equal(listener.mock.callCount(), 1);
});

test("a listener that throws is reported, and breaks neither the call nor the other listeners", (t) => {
  const logged = t.mock.method(console, "error", () => {});
  const fault = new Error("storage is full");
  const fight = startFight();
  fight.onChange(() => {
    throw fault;
  });
  const records = recordsOf(fight);
  assert.equal(fight.nextTurn().status, "done");
  assert.equal(records.length, 1);
  assert.ok(logged.mock.calls[0].arguments.includes(fault));
});

test("records arrive in order even when a listener changes the fight", () => {
  const fight = startFight();
  const stop = fight.onChange(() => {
    stop();
    fight.add("Ogre");
  });
  const records = recordsOf(fight);
  passTurn(fight);
  assert.equal(records.length, 2);
  assert.deepEqual(records, fight.journal().records);
});
