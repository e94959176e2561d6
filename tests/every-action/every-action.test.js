import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "tussle";
import { button, lastResult, openWidget, region, tap } from "../browser/browser.js";
import { action, chips, openFile } from "../browser/table.js";
import { findSituations } from "./situations.js";

const tussle = await load();

for (const system of tussle.systems()) {
  test(`every maneuver of ${system.label} opens as a legal card, and rolls`, async () => {
    const page = await openWidget({ system: system.id, maneuver: system.maneuvers[0].id, seed: 1 });
    for (const { id, label, caption, example } of oneOfEachShape(system.maneuvers)) {
      // Picked, it keeps the creatures that fit it. Named, it has its own example.
      await tap(page, /change maneuver$/, action(caption ? `${label} ${caption}` : label), "Roll");
      await page.locator("tussle-widget").evaluate((widget, maneuver) => Object.assign(widget, { maneuver }).id, id);
      await tap(page, "Roll");
      const attempt = { system: system.id, maneuver: id, ...example };
      assert.ok((await region(page, `${label} card`).innerText()).includes(tussle.odds(attempt).intent), id);
      assert.ok((await region(page, "Result").innerText()).includes((await lastResult(page)).summary), id);
    }
  });

  test(`every action of ${system.label} can be done at the table`, async () => {
    const situations = findSituations(tussle, system);
    const opening = tussle.fight({ system: system.id, creatures: system.sample, seed: 1 }).save();
    const page = await openWidget({ system: system.id });
    const known = offersIn(opening).map(({ maneuver }) => maneuver);
    const offered = (actions) => actions.filter(({ id }) => known.includes(id));
    // The character sheet has tests of its own, and so has what needs a text, a counter or a chip (whole-round.test.js).
    const testedApart = ["note", "spend", "save", "morale"];
    const playable = system.actions.filter(({ id, group }) => group !== "character" && !testedApart.includes(id));
    for (const descriptor of [...oneOfEachShape(offered(system.maneuvers)), ...playable]) {
      const saved = situations.get(descriptor.id) ?? opening;
      const { allowed } = offersIn(saved).find(({ maneuver }) => maneuver === descriptor.id);
      await openFile(page, saved);
      await region(page, "Menu").waitFor({ state: "hidden" });
      await page.evaluate(() => window.results.splice(0));

      await begin(page, system, descriptor);
      const result = await acceptDefaults(page);
      assert.equal(result.marks.includes("override"), !allowed, descriptor.id);
      assert.ok((await page.getByRole("status").textContent()).includes(result.summary), descriptor.id);
    }
  });
}

function offersIn(saved) {
  return tussle.open(saved).actions();
}

/** Maneuvers with a caption are written from data, and those with the same roles and options play alike. */
function oneOfEachShape(maneuvers) {
  const shapeOf = ({ id, caption, targets, options }) => (caption ? `${targets} ${options.map(({ key }) => key)}` : id);
  return [...new Map(maneuvers.map((maneuver) => [shapeOf(maneuver), maneuver])).values()];
}

async function begin(page, system, { id, label, group, targets, fewestTargets }) {
  if (group === "reaction" || group === "table") await chips(page).and(page.locator("[aria-current]")).click();
  if (id === "damage" || id === "heal") return tap(region(page, "Keypad"), 3, id === "damage" ? "Damage" : "Heal");
  if (id === "set-condition") return tap(region(page, "Conditions"), system.conditions[0].label);
  const scope = page.locator("[part=panel]").or(region(page, "Actions"));
  while (await button(scope, action(label)).isHidden()) {
    await scope.locator("details:not([open]) > summary").filter({ visible: true }).first().click();
  }
  await tap(scope, action(label));
  if (targets !== "several" || fewestTargets < 2) return;
  const picker = region(page, /^Targets/);
  do await picker.getByRole("button", { pressed: false }).first().click();
  while ((await picker.getByRole("button", { pressed: true }).count()) < fewestTargets);
}

/** Presses the main button of the panel, and of each question, until there is a result. */
async function acceptDefaults(page) {
  const result = await lastResult(page);
  if (result) return result;
  const suggested = page.locator("[part=question] [part~=primary-button]:visible");
  await button(page, /^(Roll|Confirm|Do it anyway)$/)
    .or(suggested)
    .click();
  return acceptDefaults(page);
}
