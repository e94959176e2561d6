import assert from "node:assert/strict";
import { test } from "node:test";
import { tussle } from "./support/engine.js";
import { randomness } from "./support/twins.js";

const stateOf = ({ wounds, conditions }) => [
  wounds,
  ...conditions.filter(({ implied }) => !implied).map(({ id }) => id),
];

/** An offer names only one, even of a sweep's. */
function targetsOf(fight, maneuver, likeliest) {
  const { fewestTargets } = fight.describe(maneuver);
  if (fewestTargets < 2) return likeliest;
  const allowed = fight.targets({ maneuver }).filter(({ allowed }) => allowed);
  return allowed.slice(0, fewestTargets).map(({ target }) => target);
}

for (const { id: system, sample, conditions } of tussle.systems()) {
  test(`${system}: a step that changes a creature's hit points or conditions names it in the log`, () => {
    const bookkeeping = conditions.filter((one) => one.bookkeeping).map(({ id }) => id);
    const shown = (creature) =>
      stateOf(creature)
        .filter((id) => !bookkeeping.includes(id))
        .join();
    let changes = 0;
    for (let seed = 1; seed <= 4; seed++) {
      const { pick, below } = randomness(seed);
      const fight = tussle.fight({ system, creatures: sample, seed });
      for (let steps = 0; steps < 50; steps++) {
        const before = fight.view();
        const offers = fight.actions().filter(({ allowed, chance }) => allowed && chance !== undefined);
        const { maneuver, targetId } = (below(3) && offers.length && pick(offers)) || {};
        const target = maneuver && targetsOf(fight, maneuver, targetId);
        let step = maneuver ? fight.act({ maneuver, target }) : fight.nextTurn({ passFallen: true });
        while (step.status === "question") step = fight.answer(step.question.default);
        assert.equal(step.status, "done", step.reason);
        const { creatures, log, active } = fight.view();
        const { summary, notes, beginsTurn, turn } = log.at(-1);
        assert.equal(turn, active);
        const told = [beginsTurn ? "" : summary, ...notes].join(" ");
        for (const [place, creature] of creatures.entries()) {
          if (shown(creature) === shown(before.creatures[place])) continue;
          changes++;
          assert.ok(
            told.includes(creature.name),
            `${creature.name}: ${shown(before.creatures[place])} → ${shown(creature)}: ${told}`,
          );
        }
        if (!active) break;
      }
    }
    assert.ok(changes > 10);
  });
}

test("with passFallen a fallen foe's turn goes by within the step, and one that is Disabled still acts", () => {
  const creatures = ["Hild; side party", "Orc; hp 5; wounds 7; side foe", "Imp; hp 5; wounds 5; side foe"];
  const after = (system, options) => {
    const fight = tussle.fight({ system, creatures });
    fight.nextTurn(options);
    return fight.view();
  };
  assert.equal(after("niche-d20").active, "Orc");
  const { active, logLast, creatures: standing } = after("niche-d20", { passFallen: true });
  assert.deepEqual([active, logLast, ...standing.map(({ fallen }) => fallen)], ["Imp", 1, false, true, false]);
  const bled = after("adnd", { passFallen: true });
  assert.deepEqual([bled.active, bled.round, bled.creatures[1].hp], ["Hild", 2, -3]);
});

test("with only fallen foes left, passFallen takes one turn at a time", () => {
  const fight = tussle.fight({ system: "exertion", creatures: ["Orc x2; hp 5; wounds 5; side foe"] });
  fight.nextTurn({ passFallen: true });
  assert.equal(fight.view().active, "Orc 2");
});

test("a new round's initiative is still due when a fallen foe at its top has been passed over", () => {
  const creatures = ["Orc; hp 9; wounds 10; side foe", "Hild; side party"];
  const fight = tussle.fight({ system: "adnd", creatures });
  fight.rollInitiative({ by: "side", counts: { Orc: 1, Hild: 9 } });
  while (fight.view().round === 1) fight.nextTurn({ passFallen: true });
  const { active, initiative } = fight.view();
  assert.deepEqual([active, initiative.due], ["Hild", true]);
});
