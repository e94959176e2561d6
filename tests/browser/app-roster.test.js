import assert from "node:assert/strict";
import { test } from "node:test";
import { damage, follow, hitPoints, listed, notice, openApp, openFight, reload, rename, serveSite } from "./app.js";
import { assertUsable, region, tap } from "./browser.js";
import { chip, chips } from "./table.js";

async function openAlone(page, name) {
  await follow(page, "More", "Roster");
  await tap(page, new RegExp(`^${name} `));
  await chip(page, name).waitFor();
}

async function addCreature(page, line) {
  await tap(page, "Add creatures");
  await page.getByLabel("Stat line").fill(line);
  await page
    .getByRole("button", { name: /^Add (?!creatures|a creature)/ })
    .last()
    .click();
}

test("a character carries its wounds from fight to fight, and an old fight never sets it back", async (t) => {
  const page = await openApp((await serveSite(t)).url);
  await rename(page, "Ford");
  await chip(page, "Brann").click();
  await tap(page, "Keep in the roster", "Close");
  await damage(page, "Brann", 5);

  await tap(page, "Menu", "Empty fight", "Add creatures");
  await tap(region(page, "From the roster"), "Brann");
  await tap(page, "Close");
  assert.equal(await hitPoints(page, "Brann"), 38 - 5);
  // The goblin takes the id that the undo frees, and must not be taken for Brann.
  await tap(page, "Undo");
  await addCreature(page, "Goblin; hp 4");
  await damage(page, "Goblin", 1);

  await openAlone(page, "Brann");
  assert.equal(await chips(page).count(), 1);
  await damage(page, "Brann", 2);
  await reload(page);
  assert.equal(await hitPoints(page, "Brann"), 38 - 5 - 2);

  await follow(page, "More", "Fights");
  assert.deepEqual(await listed(page), ["Niche D20 fight", "Ford"]);
  await openFight(page, "Ford");
  await damage(page, "Brann", 9);
  await assertUsable(page);
  await tap(notice(page, "Brann has changed"), "The roster’s");
  await notice(page, "Brann has changed").waitFor({ state: "hidden" });
  await damage(page, "Brann", 1);
  await openAlone(page, "Brann");
  assert.equal(await hitPoints(page, "Brann"), 38 - 5 - 2 - 1);
});
