// A long fight goes into the engine in slices, and must come out as a short one does.
import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "../../dist/package/index.js";
import { layTraps } from "./support/traps.js";

const traps = layTraps();
const tussle = await load();

/** Its names hold all that a careless cut would trip on. */
function longFight(steps = 900) {
  const names = ['"done":[{', "a\\", "]},🐺".repeat(8)];
  const fight = tussle.fight({ system: "adnd", creatures: names.map((name) => ({ name })), seed: 1 });
  for (let step = 0; step < steps; step++) fight.nextTurn();
  for (let step = 0; step < 20; step++) fight.undo();
  return fight;
}

const fight = longFight();
const saved = fight.save();
const padded = (text) => text + " ".repeat(200_000);
const faultOf = (open) =>
  Promise.resolve()
    .then(open)
    .then(assert.fail, ({ code, field }) => ({ code, field }));

test("it opens whole, at once or gradually, however it is laid out", async () => {
  assert.ok(saved.length > 250_000, "It must pass one slice.");
  const { done, undone, ...rest } = JSON.parse(saved);
  const layouts = [saved, JSON.stringify({ undone, done, ...rest }, null, 2), `\uFEFF${saved}\r\n`];
  for (const text of layouts) {
    assert.equal(tussle.open(text).save(), saved);
    assert.equal((await tussle.openGradually(text)).save(), saved);
  }
});

test("wherever a slice ends, in an escape or a character, nothing changes", () => {
  const short = longFight(30).save();
  const start = short.indexOf("a\\\\");
  for (let cut = start - 20; cut < start + 80; cut++) {
    assert.equal(tussle.open(" ".repeat(250_000 - cut) + short).save(), short);
  }
});

test("its records follow, and its journal goes on from what was opened", async () => {
  const played = tussle.open(saved);
  for (let step = 0; step < 50; step++) played.nextTurn();
  const { snapshot, records } = played.journal();
  assert.equal(records.length, 50);
  const copy = await tussle.openGradually(snapshot, { records });
  for (const each of [played, copy]) each.nextTurn();
  assert.equal(copy.save(), played.save());
  assert.deepEqual(copy.journal(), played.journal());
  assert.deepEqual(await faultOf(() => tussle.openGradually(snapshot, { records: records.toSpliced(7, 1) })), {
    code: "damaged",
    field: "records.7",
  });
});

test("a damaged one is refused as a short one is", async () => {
  const short = longFight(30).save();
  const faults = {
    "bad-json": [short.slice(0, -200), short.replace('"done":[', '"done":[,'), short.replace(/\]\}$/, "}}")],
    damaged: [
      short.replace('"done":[', '"done":[1,'),
      short.replace('"undone":[', '"undone":[{},'),
      short.replace('"undone":', '"redone":'),
    ],
    "too-deep": [short.replace('"undone":[', `"undone":[${"[".repeat(63)}${"]".repeat(63)},`)],
    "not-a-fight": [short.replace("tussle-fight", "other")],
  };
  for (const [code, texts] of Object.entries(faults)) {
    for (const text of texts) {
      assert.deepEqual(await faultOf(() => tussle.open(text)), { code, field: "saved" });
      assert.deepEqual(await faultOf(() => tussle.openGradually(padded(text))), { code, field: "saved" });
    }
  }
});

/** Makes each slice seem to take so long that a pause follows it. */
function hurry(t) {
  let now = 0;
  t.mock.method(performance, "now", () => (now += 1000));
}

test("progress only rises, and other calls are answered in its pauses", async (t) => {
  hurry(t);
  const shares = [];
  const onProgress = (share) => shares.push(share) && fight.view();
  assert.equal((await tussle.openGradually(saved, { onProgress })).save(), saved);
  assert.ok(shares.length > 10 && shares[0] < 0.1 && shares.at(-1) === 1);
  assert.deepEqual(
    shares,
    shares.toSorted((a, b) => a - b),
  );
});

test("it stops at the pause after it is called off", async (t) => {
  hurry(t);
  const calling = new AbortController();
  let pauses = 0;
  const onProgress = () => ++pauses === 5 && calling.abort();
  await assert.rejects(tussle.openGradually(saved, { onProgress, signal: calling.signal }), { name: "AbortError" });
  assert.equal(pauses, 5);
});

test("a crash in a pause ends it, and it touches no fight of the new engine", async (t) => {
  hurry(t);
  const others = [];
  const onProgress = () => {
    traps.atCall(1);
    assert.throws(() => tussle.games(), { code: "internal" });
    while (others.length < 200) others.push(tussle.fight({ system: "adnd", creatures: ["Orc"] }));
  };
  await assert.rejects(tussle.openGradually(saved, { onProgress }), { code: "internal" });
  for (const other of others) assert.equal(other.view().creatures.length, 1);
});

test("saved within a size, it gives up steps to redo first, then its oldest, and keeps all else", () => {
  const bytesOf = (text) => Buffer.byteLength(text);
  const whole = JSON.parse(saved);
  const slack = fight.savedSize() - bytesOf(saved);
  assert.ok(slack >= 0 && slack < 1000, `${slack}`);
  assert.equal(fight.saveWithin(fight.savedSize()), saved);
  assert.equal(fight.saveWithin(2 ** 40), saved);

  const longestStep = Math.max(...whole.done.map((entry) => bytesOf(JSON.stringify(entry)))) + ",".length;
  for (const room of [bytesOf(saved) - 1, bytesOf(saved) - 3000, 100_000, 5000]) {
    const text = fight.saveWithin(room);
    assert.ok(bytesOf(text) <= room && bytesOf(text) > room - slack - longestStep - 10, `${room}`);
    const { done, undone } = JSON.parse(text);
    const dropped = whole.done.length - done.length;
    assert.deepEqual(JSON.parse(text), {
      ...whole,
      firstNumber: whole.firstNumber + dropped,
      done: whole.done.slice(dropped),
      undone: dropped ? [] : whole.undone.slice(whole.undone.length - undone.length),
    });
    assert.equal(tussle.open(text).save(), text);
  }
  assert.deepEqual(JSON.parse(fight.saveWithin(0)).done, whole.done.slice(-1));
  for (const bad of [-1, 1.5, "9", undefined]) assert.throws(() => fight.saveWithin(bad), { field: "bytes" });
});
