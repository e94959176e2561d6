// Each action is played twice on the same dice, with and without one house rule. If the two differ, the result names it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { tussle } from "./support/engine.js";

const ROLLS = [{ seed: 1 }, { seed: 2 }, { seed: 3 }, { seed: 4, dice: [19, 3] }, { seed: 5, dice: [20, 20] }];

const on = (maneuver, options) => ({ maneuver, target: "B", options });
const back = (maneuver) => ({ maneuver, target: "A" });
const alone = (maneuver) => ({ maneuver });

/** For what no maneuver's example reaches: the creatures, and then the commands or turns that do. */
const situations = {
  degreeStep: [["A; bab 9", "B"], on("attack")],
  grappleWeaponToHit: [["A; items flail (+2, 1d8, grapple)", "B"], on("grapple")],
  skillTakesSaveModifiers: [["A", "B; acrobatics 9; legs 4"], on("trip", { resistWith: "acrobatics" })],
  escapeTie: [["A", "B; physical 5"], on("set-grapple", { hold: "holds" }), "next", { ...back("escape"), faces: 10 }],
  shoveHazardSave: [["A; bab 20", "B"], on("reposition", { mode: "shove", hazard: true })],
  opportunityAttacks: [["A", "B; items dagger"], on("grapple")],
  grappleSize: [["A; size large", "B"], on("set-hold", { hold: "holds" }), on("lock")],
  holdDamageInLock: [["A", "B; hp 30"], on("set-hold", { hold: "locks", lock: "press" }), "next", "next"],
  lockEscape: [["A", "B; thac0 1"], on("set-hold", { hold: "locks", lock: "press" }), "next", back("escape")],
  tripModifiers: [["A; thac0 1; weapon halberd", "B"], on("trip", { stationary: true })],
  secondConcentration: [
    ["A; class fighter 9; maneuvers Gauge the Breeze, Hub and Spoke"],
    alone("gauge-the-breeze"),
    "next",
    alone("hub-and-spoke"),
  ],
  shoveSizeTolerance: [["A", "B; size large"], on("shove")],
  opportunityExpiry: [["A; awareness 30; intellect 30", "B"], on("find-the-gap"), "next", "next"],
  shortRest: [["A; class fighter 5"], alone("spend-exertion"), alone("short-rest")],
  halfLevels: [["A; class paladin 5 / ranger 5"], alone("spend-exertion"), alone("long-rest")],
};

/** These only take actions away, so there is no result to name them. */
const FORBIDDING = ["pinnedOnlyStruggles", "samples"];

function otherValue({ kind, default: usual, options, max }) {
  if (kind === "flag") return !usual;
  return kind === "choice" ? options.find(({ id }) => id !== usual).id : Math.min(max, usual + 2);
}

function whatHappened({ summary, degrees, notes, rolls }) {
  return JSON.stringify([summary, degrees, notes.map(({ text }) => text), rolls.map(({ total }) => total)]);
}

/** What was done, its result by the book, and its result by the house rule. */
function* pairs(system, key, rulings) {
  for (const roll of ROLLS) {
    for (const { id, example } of system.maneuvers) {
      const attempt = { system: system.id, maneuver: id, actor: example.actor };
      if (example.target.length) attempt.target = example.target;
      const resolve = (each) => unlessFaceMisfits(() => tussle.resolve({ ...attempt, rulings: each }, roll));
      yield [id, resolve({}), resolve(rulings)];
    }
    if (!situations[key]) continue;
    const [creatures, ...moves] = situations[key];
    const { seed } = roll;
    const fights = [{}, rulings].map((each) => tussle.fight({ system: system.id, creatures, rulings: each, seed }));
    for (const move of moves) {
      const steps = fights.map((fight) => play(fight, move));
      yield [move.maneuver ?? move, ...steps.map(({ result }) => result)];
    }
  }
}

/** With `faces`, every die shows that number, which can make a tie. */
function play(fight, move) {
  const routine = { routine: "default" };
  if (move === "next") return fight.nextTurn(routine);
  const { faces, ...command } = move;
  let step = fight.act(command, { ...routine, ...(faces && { dice: "ask" }) });
  while (step.status === "question") step = fight.answer(step.question.kind === "roll" ? faces : step.question.default);
  return step;
}

/** Not every maneuver starts with two d20. */
function unlessFaceMisfits(resolve) {
  try {
    return resolve();
  } catch (error) {
    if (!error.field?.startsWith("dice")) throw error;
  }
}

for (const system of tussle.systems()) {
  test(`${system.id}: a result that a house rule changed names it`, () => {
    const unnamed = new Set();
    const idle = new Set(system.rulings.map(({ key }) => key).filter((key) => !FORBIDDING.includes(key)));
    for (const ruling of system.rulings) {
      for (const [what, usual, ours] of pairs(system, ruling.key, { [ruling.key]: otherValue(ruling) })) {
        assert.deepEqual(usual?.houseRules ?? [], []);
        if (!ours?.allowed || (usual && whatHappened(usual) === whatHappened(ours))) continue;
        idle.delete(ruling.key);
        if (!ours.houseRules.some(({ key }) => key === ruling.key)) unnamed.add(`${ruling.key} in ${what}`);
      }
    }
    assert.deepEqual({ idle: [...idle], unnamed: [...unnamed] }, { idle: [], unnamed: [] });
  });
}
