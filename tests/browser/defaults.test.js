// What a fight does unless the table says otherwise.
import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "tussle";
import { assertShows, assertUsable, button, lastResult, region, tap } from "./browser.js";
import { action, chip, holds, openTable, useRealDice } from "./table.js";

const tussle = await load();
const percent = (chance) => `${(100 * chance).toFixed(1)}%`;

test("GN-48: a maneuver's panel shows the attack of opportunity, counts it, and one tap declines it", async () => {
  const [actor, target] = ["Brann; ac 1; hp 1", "Orc; items club (1d6+1)"];
  const alone = tussle.odds({ system: "niche-d20", maneuver: "trip", actor, target }).success;
  const page = await openTable({ creatures: `${actor}|${target}`, rulings: "" });
  await tap(page, action("Trip"));
  const opportunity = region(page, "Orc's attack of opportunity");
  // Against +1, the orc needs the higher die: 190 of 400.
  await button(opportunity, "Attack 47.5% to hit").waitFor();
  await assertShows(page.locator("[part=panel]"), new RegExp(percent(alone * 0.525)));
  await assertUsable(page);
  await tap(opportunity, "Decline");
  await assertShows(page.locator("[part=panel]"), new RegExp(percent(alone)));
  await tap(page, "Roll");
  assert.deepEqual(
    (await lastResult(page)).rolls.map(({ who }) => who),
    ["Brann", "Orc"],
  );
});

test("a latecomer's initiative leaves the others' alone, until all are rolled again", async () => {
  const page = await openTable({ creatures: "Ann|Bo" });
  const rolledFor = async () => (await lastResult(page)).rolls.map(({ who }) => who).sort();
  await tap(page, "Menu", "Initiative", "Set the order", "Add creatures");
  await page.getByLabel("Stat line").fill("Cy");
  await tap(page, "Add Cy", "Menu", "Initiative", "Set the order");
  assert.deepEqual(await rolledFor(), ["Cy"]);
  await tap(page, "Menu", "Initiative", "Roll again for all who are blank");
  assert.deepEqual(await rolledFor(), ["Ann", "Bo", "Cy"]);
});

test("in exertion a grapple is drawn as a hold, and a prone target gives advantage", async () => {
  const page = await openTable({ system: "exertion", creatures: "Maud; class fighter 11; attack bonus 0|Ogre" });
  await useRealDice(page);
  await tap(page, action("Grapple"), "Roll", 20, 1, action("Shove"), "Roll", 20, 1);
  assert.deepEqual(await holds(page), ["Maud grapples Ogre"]);
  await assertShows(chip(page, "Ogre"), /Grappled[\s\S]*Prone/);
  await tap(page, "Attack 79.8%");
  await page.getByText("Maud has advantage: Ogre is prone.").waitFor();
  await assertUsable(page);
});

test("T-GAME-28: AD&D's initiative starts as a d10 for each side, lowest first, and no other game's does", async () => {
  const creatures = "Ann; side party|Imp; side foe";
  for (const [system, die, pressed] of [
    ["adnd", "1d10", ["Each side", "Lowest", "Again every round"]],
    ["exertion", "1d20", ["Each creature", "Highest"]],
  ]) {
    const page = await openTable({ system, creatures, rulings: "" });
    await tap(page, "Set initiative");
    assert.equal(await page.getByRole("textbox", { name: "Die" }).inputValue(), die);
    const labels = await page.getByRole("button", { pressed: true }).allInnerTexts();
    assert.deepEqual(
      labels.map((label) => label.trim()),
      pressed,
    );
  }
});

test("once the last foe has fallen, the table says so and leads with no attack", async () => {
  const page = await openTable({ creatures: "Ann; side party|Bo; side party|Imp; hp 1; side foe" });
  const lead = page.locator("[aria-keyshortcuts=A]");
  await lead.waitFor();
  await chip(page, "Imp").click();
  await tap(page, 9, "Damage");
  await page.getByText("Nobody is left standing against the party.").waitFor();
  assert.equal(await lead.count(), 0);
  await tap(page, "Undo");
  await lead.waitFor();
});

test("the view `table` is the same table as no view", async () => {
  await chip(await openTable({ view: "table", creatures: "Ann|Bo" }), "Ann").waitFor();
});
