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
