// A hero who is typed with several weapons can fight with each.
import assert from "node:assert/strict";
import { test } from "node:test";
import { tussle } from "./support/engine.js";

for (const [system, draw, holdsDagger] of [
  ["adnd", "take-up", /weapon dagger/],
  ["niche-d20", "draw", /dagger \(1d4, held/],
]) {
  test(`${system}: the second weapon can be drawn`, () => {
    const [pip] = tussle.readCreatures(system, "Pip, 3rd level halfling thief, 14 hp, sling, dagger").creatures;
    const fight = tussle.fight({ system, creatures: [pip.line, "Orc"], seed: 7 });
    fight.act({ maneuver: draw, actor: "Pip" });
    assert.match(fight.view().creatures.find(({ name }) => name === "Pip").line, holdsDagger);
  });
}

test("what is left of its hit points is read from a table, but not from a strict line", () => {
  assert.equal(tussle.readCreatures("adnd", "Name\tHP\nHal\t5/7").creatures[0].line, "Hal; hp 7; wounds 2");
  assert.throws(() => tussle.readCreatures("adnd", "Hal; hp 5/7", { strict: true }), /not a whole number/);
});
