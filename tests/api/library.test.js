import assert from "node:assert/strict";
import { test } from "node:test";
import { tussle } from "./support/engine.js";

const system = "exertion";
const many = Array.from({ length: 500 }, (_, i) => ({ name: `Cut ${i}`, cost: 1, text: "Words. ".repeat(40) }));
const start = (library) =>
  tussle.fight({ system, creatures: ["Maud; class fighter 5; maneuvers Cut 7"], library, seed: 1 });
const names = (fight) => fight.library().maneuvers.map(({ name }) => name);

test("an edit is one undo step, and survives saving and recovery", () => {
  const fight = start({ maneuvers: ["Old; cost 1"] });
  const snapshot = fight.save();
  const records = [];
  fight.onChange((record) => records.push(record));
  const stamp = fight.view().libraryStamp;

  const { result } = fight.editLibrary({
    remove: { maneuvers: ["old"] },
    put: { maneuvers: ["New; cost 2; category Heron"] },
  });
  assert.equal(result.summary, "Added to the library: New and Heron. Removed from the library: Old.");
  assert.notEqual(fight.view().libraryStamp, stamp);
  for (const copy of [tussle.open(fight.save()), tussle.open(snapshot, records), fight]) {
    assert.deepEqual([names(copy), copy.describe("new").label], [["New"], "New"]);
    copy.undo();
    assert.deepEqual([names(copy), copy.library().categories, copy.view().libraryStamp], [["Old"], [], stamp]);
    copy.redo();
    assert.deepEqual(names(copy), ["New"]);
  }
});

test("a step's record holds only the entries that it changed, however long the library is", () => {
  const fight = start({ maneuvers: many });
  const records = [];
  fight.onChange((record) => records.push(JSON.parse(record).entry.change.library));
  fight.act({ maneuver: "Cut 7" });
  fight.editLibrary({ put: { maneuvers: [{ name: "Cut 9", cost: 3 }] } });
  assert.deepEqual(records, [
    undefined,
    { "maneuvers/cut9": { name: "Cut 9", cost: 3, degree: 1, casting: "action" } },
  ]);
  assert.deepEqual(
    fight
      .actions()
      .filter(({ label }) => label.startsWith("Cut"))
      .map(({ maneuver }) => maneuver),
    ["cut-7"],
  );
});

test("an own entry stands in for a built-in one, until it is removed or put back as it came", () => {
  const fight = start();
  const row = () => fight.shelf("chart").find(({ entry }) => entry.name === "Level 5");
  const original = row().entry;
  for (const edit of [{ remove: { chart: ["Level 5"] } }, { put: { chart: [original] } }, { replace: true }]) {
    fight.editLibrary({ put: { chart: [{ ...original, exertion: 11 }] } });
    assert.deepEqual([row().source, fight.view().creatures[0].derived.maxExertion], ["changed", 11]);
    fight.editLibrary(edit);
    assert.deepEqual([row().source, fight.view().creatures[0].derived.maxExertion], ["built-in", 6]);
  }
});

test("a bad edit names its cause and changes nothing", () => {
  const fight = start();
  const before = fight.save();
  const cases = [
    [{ put: { maneuvers: ["Fine; cost 1", "Bad; cost -1"] } }, /Bad, cost/],
    [{ put: { maneuvers: [{ name: "Bad", cost: 1, colour: "red" }] } }, /“colour” is not known/],
    [{ put: { maneuvers: ["?!; cost 1"] } }, /a letter or a digit/],
    [{ put: { maneuvers: [{ name: "Long", cost: 1, text: "x".repeat(8001) }] } }, /8,000 characters/],
    [{ put: { chart: ["Level 21; exertion 1; known 1; degree 1"] } }, /“Level 21” is not known/],
    [{ put: { spells: ["Zap"] } }, /“spells” is not known/],
    [{ remove: { maneuvers: ["Nothing"] } }, /“Nothing” is no maneuver/],
  ];
  for (const [edit, cause] of cases) assert.throws(() => fight.editLibrary(edit), cause);
  assert.equal(fight.save(), before);
});

test("a saved fight whose library is damaged is refused", () => {
  const saved = JSON.parse(start({ maneuvers: ["Old; cost 1"] }).save());
  const damages = [
    { "maneuvers/old": null },
    { "maneuvers/new": { name: "Old", cost: 1 } },
    { "maneuvers/old": { name: "Old" } },
    { "x/y": {} },
    [],
  ];
  for (const library of damages) {
    assert.throws(() => tussle.open(JSON.stringify({ ...saved, state: { ...saved.state, library } })), {
      code: "damaged",
    });
  }
});

test("an entry's line reads back as the same entry", () => {
  for (const name of ["Razor’s Kiss; again", "Jab x2", "cost 3", "{0} \\ (x)"]) {
    const { entry, line } = tussle.readEntry(system, "maneuvers", { name, cost: 1, text: "One; two, (three)." });
    assert.equal(entry.name, name);
    assert.deepEqual(tussle.readEntry(system, "maneuvers", line).entry, entry);
  }
});

test("a maneuver named as one of the game's actions gets an id of its own", () => {
  const library = { maneuvers: ["Attack; cost 1", "Own attack; cost 1"] };
  const ids = tussle
    .shelf(system, "maneuvers", { library })
    .filter(({ source }) => source === "own")
    .map(({ maneuver }) => maneuver);
  assert.deepEqual(ids, ["own-attack", "own-own-attack"]);
});
