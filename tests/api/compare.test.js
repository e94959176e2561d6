import assert from "node:assert/strict";
import { test } from "node:test";
import { assertClose, assertRejects, trip, tussle } from "./support/engine.js";
import { randomness } from "./support/twins.js";

const duel = { system: "adnd", actor: "Hild; str 17", target: "Orc; hd 1; ac 6" };
const shot = { ...duel, maneuvers: ["called-shot"] };
const valuesOf = (vary, request = shot) => tussle.compare({ ...request, vary }).axes[0].values;

function assertAllClose(cells, expected) {
  assert.equal(cells.length, expected.length);
  for (const [place, cell] of cells.entries()) assertClose(cell, expected[place]);
}

test("a called shot is 5% likelier for each point of THAC0", () => {
  const { axes, series } = tussle.compare({ ...shot, vary: ["actor thac0 16..12"] });
  assert.deepEqual([axes[0].label, axes[0].values], ["THAC0 of Hild", [16, 15, 14, 13, 12]]);
  // THAC0 16 against AC 6 needs 10, less 1 for Strength, plus 4.
  assertAllClose(series[0].success, [0.4, 0.45, 0.5, 0.55, 0.6]);
  assert.deepEqual([series[0].maneuver, series[0].label], ["called-shot", "Called shot"]);
});

test("two axes give success[i][j], and a varied stat takes the place of a stated one", () => {
  const { axes, series } = tussle.compare({ ...shot, vary: ["actor THAC0 16, 14", "target armor class 6, 5, 0"] });
  assertAllClose(series[0].success[0], [0.4, 0.35, 0.1]);
  assertAllClose(series[0].success[1], [0.5, 0.45, 0.2]);
  assert.equal(axes[1].present, 0);
});

test("values are ranges, steps and lists, of numbers, terms, flags and text", () => {
  for (const [vary, values] of [
    ["target ac −1..2", [-1, 0, 1, 2]],
    ["actor thac0 20..10 by 4, 1", [20, 16, 12, 1]],
    ["target ac -1 to -3, 3-1, 7–8, -5", [-1, -2, -3, 3, 2, 1, 7, 8, -5]],
    ["target size Large..small", ["large", "medium", "small"]],
    ["actor str 17..18, 18/76", [17, 18, "18/76"]],
    ["option penalty -4..-8", [-4, -6, -8]],
    ["ruling opposedAttack", ["lowerAc", "lowerDie"]],
    ["ruling hold damage in lock", [false, true]],
  ]) {
    assert.deepEqual(valuesOf(vary), values, vary);
  }
});

test("with no values, a stat runs through the game's usual ones, and an option through those on offer", () => {
  const { axes } = tussle.compare({ ...shot, actor: "Hild; class fighter 7", vary: "actor thac0" });
  assert.deepEqual([axes[0].range, axes[0].values[axes[0].present]], ["20..1", 14]);
  const disarm = { ...duel, maneuvers: "disarm", target: "Orc; weapon club; items wand" };
  const offered = tussle.odds({ ...duel, maneuver: "disarm", target: disarm.target }).choices;
  const ids = offered.find(({ option }) => option === "item").options.map(({ id }) => id);
  assert.ok(ids.includes("wand"));
  assert.deepEqual(valuesOf("option item", disarm), ids);
});

test("a refused cell is null, and its series says why", () => {
  const { maneuver, ...rest } = trip;
  const [{ success, refusal }] = tussle.compare({ ...rest, maneuvers: maneuver, vary: "target legs 0, 2" }).series;
  assert.equal(success[0], null);
  assertClose(success[1], 258 / 400);
  assert.equal(refusal.rule, "N-TRIP-7");
});

test("an option goes to the maneuvers that have it, and a value that one cannot take is null there", () => {
  const both = { ...duel, actor: "Hild; str 17; thac0 14", maneuvers: ["called-shot", "disarm"] };
  const [called, disarm] = tussle.compare({ ...both, vary: "option penalty -4, -5, -6" }).series;
  assertClose(called.success[2], 0.4);
  assert.equal(called.success[1], null);
  assert.match(called.refusal.reason, /multiple of 2/);
  assert.equal(new Set(disarm.success).size, 1);
  assertClose(tussle.compare({ ...both, options: { penalty: -8 }, vary: "target ac 6" }).series[0].success[0], 0.3);
});

test("it plays the table's own maneuvers", () => {
  const library = { maneuvers: ["Keen Shot; like called-shot; bonus 2"] };
  const { series } = tussle.compare({ ...duel, library, maneuvers: "Keen Shot", vary: "actor thac0 14" });
  assertClose(series[0].success[0], 0.6);
});

test("a span works out its own cells, and leaves the others null", () => {
  const request = { ...duel, maneuvers: ["disarm", "called-shot"], vary: ["actor thac0 9..7", "target ac 1, 2"] };
  const cellsOf = (span) => tussle.compare(request, span).series.flatMap(({ success }) => success.flat());
  assert.deepEqual(
    cellsOf({ from: 5, count: 3 }),
    cellsOf().map((cell, place) => (place >= 5 && place < 8 ? cell : null)),
  );
});

test("it takes 2,500 cells over all its maneuvers, and no more", () => {
  const vary = ["actor thac0 1..50", "target ac 1..50"];
  assert.equal(
    tussle
      .compare({ ...shot, vary })
      .series[0].success.flat()
      .filter(Boolean).length,
    2500,
  );
  for (const more of [
    { vary: ["actor thac0 1..51", vary[1]] },
    { vary, maneuvers: ["disarm", "trip"] },
    { vary: "actor thac0 -100000..100000" },
  ]) {
    assertRejects(() => tussle.compare({ ...shot, ...more }), { field: "vary", code: "too-large", message: /2,500/ });
  }
});

test("a mistake is an error that names it", () => {
  for (const [mistake, field, message] of [
    [{ vary: [] }, "vary", /one or two/],
    [{ vary: ["actor ac", "target ac", "actor dex"] }, "vary", /one or two/],
    [{ vary: ["actor ac", "actor armor class 1"] }, "vary", /twice/],
    [{ vary: "thac0 1..5" }, "vary", /actor, target, option or ruling/],
    [{ vary: "actor luck 1..5" }, "vary", /“luck” is not known/],
    [{ vary: "actor thac0 1..lots" }, "vary", /“lots” is not a whole number/],
    [{ vary: "actor thac0 1..5 by 0" }, "vary", /“by”/],
    [{ vary: "actor dex 20..30" }, "vary", /from 1 to 25/],
    [{ vary: "target size small, vast" }, "vary", /“vast” is not known/],
    [{ vary: "actor class" }, "vary", /list the values/],
    [{ vary: "option trick" }, "vary", /“trick” is not known/],
    [{ vary: "target ac", target: undefined }, "vary", /no target/],
    [{ vary: "actor str 17, mighty" }, "str", /mighty/],
    [{ vary: "option penalty -5" }, "penalty", /multiple of 2/],
    [{ options: { trick: "blinded" } }, "options", /not known/],
    [{ rulings: { opposedAttack: "coin" } }, "opposedAttack", /coin/],
    [{ maneuvers: [] }, "maneuvers", /at least one/],
    [{ maneuvers: ["disarm", "hug"] }, "maneuvers", /hug/],
  ]) {
    assertRejects(() => tussle.compare({ ...shot, vary: "actor thac0", ...mistake }), { field, message });
  }
});

/** The attempt of one cell, made without the engine's help. */
function withValue(attempt, { subject, key }, value) {
  if (subject === "option") return { ...attempt, options: { ...attempt.options, [key]: value } };
  if (subject === "ruling") return { ...attempt, rulings: { ...attempt.rulings, [key]: value } };
  const restated = ({ name, stats }) => ({ name, stats: { ...stats, [key]: value } });
  return { ...attempt, [subject]: attempt[subject].map(restated) };
}

for (const game of tussle.systems()) {
  test(`every cell of ${game.label} is the odds of the same attempt`, () => {
    const { pick } = randomness(23);
    const isSimple = ({ kind, range }) => range || ["number", "flag", "choice"].includes(kind);
    const creaturesIn = (lines) => lines.flatMap((line) => tussle.readCreatures(game.id, line).creatures);
    const seen = new Set();
    const tellingColumns = new Set();
    for (const { id, example, actorStats, targetStats } of game.maneuvers) {
      const sides = { system: game.id, actor: creaturesIn(example.actor), target: creaturesIn(example.target) };
      const attempt = { ...sides, maneuver: id };
      const stats = (role, keys) =>
        game.stats.filter((stat) => isSimple(stat) && keys.includes(stat.key)).map(({ key }) => `${role} ${key}`);
      const options = tussle.odds(attempt).choices.map(({ option }) => `option ${option}`);
      const rulings = game.rulings.filter(({ key }) => key !== "samples").map(({ key }) => `ruling ${key}`);
      const [actor, target] = [stats("actor", actorStats), sides.target.length ? stats("target", targetStats) : []];
      // Few rulings bear on any one maneuver, so each is tried.
      const pairs = [[actor], [actor, target], [target, options], ...rulings.map((ruling) => [options, [ruling]])];
      for (const vary of pairs) {
        const picked = vary.map(pick).filter(Boolean);
        if (!picked.length) continue;
        const { axes, series } = tussle.compare({ ...sides, maneuvers: [id], vary: picked });
        const [rows, columns] = axes;
        rows.values.forEach((value, i) => {
          const ofRow = withValue(attempt, rows, value);
          const attempts = columns?.values.map((other) => withValue(ofRow, columns, other)) ?? [ofRow];
          const expected = attempts.map(tussle.odds).map(({ allowed, success }) => (allowed ? success : null));
          assert.deepEqual([series[0].success[i]].flat(), expected, `${id}: ${picked} at ${value}`);
          for (const cell of expected) seen.add(cell);
          if (new Set(expected).size > 1) tellingColumns.add(columns.subject);
        });
      }
    }
    assert.ok(seen.size > 20 && seen.has(null));
    // Neither of Cursebearer's rulings bears on the chance of an example.
    const due = ["option", ...(game.id === "cursebearer" ? [] : ["ruling"]), "target"];
    assert.deepEqual([...tellingColumns].sort(), due);
  });
}

test("stakes give the chance, the likeliest gain, a provoked attack and the setbacks", () => {
  const { success, payoff, risks } = tussle.stakes(trip);
  assertClose(success, 258 / 400);
  assert.deepEqual([payoff, risks], ["Falls Prone", [{ label: "Provokes an attack" }]]);

  const exampleOf = (system, maneuver) => {
    const { example } = tussle.system(system).maneuvers.find(({ id }) => id === maneuver);
    return tussle.stakes({ system, maneuver, ...example });
  };
  const labels = exampleOf("niche-d20", "overrun").risks.map(({ label }) => label);
  assert.ok(labels.includes("Halts and falls") && !labels.includes("Halts"));
  assert.match(exampleOf("cursebearer", "blind").payoff, /\(Blind/);
  assert.equal(tussle.stakes({ ...trip, target: "Snake; legs 0" }).allowed, false);
});

test("with nothing worse to fear, the risk is the likeliest failure", () => {
  assert.deepEqual(tussle.stakes({ ...duel, maneuver: "called-shot" }).risks, [{ label: "The attack misses" }]);
});

test("stakes name the hold that a maneuver starts from", () => {
  assert.equal(tussle.stakes({ ...duel, maneuver: "grapple" }).needs, undefined);
  assert.match(tussle.stakes({ ...duel, maneuver: "escape" }).needs, /^Orc .* Hild$/);
  const lock = tussle.stakes({ ...duel, maneuver: "lock" });
  assert.match(lock.needs, /^Hild .* Orc$/);
  assert.ok(lock.risks.some(({ label, probability }) => label === "Reversed" && probability > 0));
});
