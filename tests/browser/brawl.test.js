import assert from "node:assert/strict";
import { test } from "node:test";
import { assertShows, assertUsable, region, tap } from "./browser.js";
import { action, chip, holds, openTable, target, useRealDice } from "./table.js";

test("three creatures brawl at 360 px: grapple, pin, a second grappler, a drag, an escape and an undo", async () => {
  const creatures = "Brann; bab 4; str 16; side party | Orc; bab 2; str 14; side foe | Ogre; bab 5; str 20; side foe";
  const page = await openTable({ creatures }, { width: 360 });
  const result = region(page, "Result");
  await useRealDice(page);

  // Round 1. Brann's +7 against the orc's +2.
  await tap(page, action("Grapple"));
  await target(page, "Orc").click();
  await tap(page, "Roll", 15, 5);
  await assertShows(result, /Brann grapples Orc.*22 against 7/);
  assert.deepEqual(await holds(page), ["Brann holds Orc"]);
  await assertShows(chip(page, "Orc"), /Grappled/);

  // Round 2. Maintaining adds 5.
  await tap(page, "Next", "Next", "Next", "Maintain", 10, 10, "Pin");
  await assertShows(result, /Brann pins Orc.*22 against 12/);
  await assertShows(chip(page, "Orc"), /Pinned/);
  await assertShows(chip(page, "Brann"), /Flat-Footed/);

  // The ogre's +10 against Brann's +3.
  await tap(page, "Next", "Next", action("Grapple"));
  await target(page, "Brann").click();
  await tap(page, "Roll", 12, 8);
  await assertShows(result, /Ogre grapples Brann.*22 against 11/);
  assert.deepEqual((await holds(page)).sort(), ["Brann pins Orc", "Ogre holds Brann"]);

  // Round 3. Held himself, Brann cannot move; the ogre can, and the orc comes too.
  await tap(page, "Next", "Maintain", 14, 6);
  await assertShows(region(page, /What next/), /Move\s+Brann cannot move/);
  await tap(page, "Nothing more", "Next", "Next", "Maintain", 10, 10, "Move");
  await assertShows(result, /Ogre moves with Brann up to 20 ft[\s\S]*Brann drags Orc along/);
  await assertUsable(page);

  // Round 4. The orc's natural 20 gets it out of the pin, and leaves the other grapple alone.
  await tap(page, "Next", "Maintain", 14, 6, "Nothing more", "Next", action("Escape"), "Roll", 20, 15);
  await assertShows(result, /Orc escapes from Brann/);
  assert.deepEqual(await holds(page), ["Ogre holds Brann"]);
  assert.doesNotMatch(await chip(page, "Orc").innerText(), /Pinned|Grappled/);
  await assertShows(chip(page, "Orc"), /Prone/);
  await assertShows(chip(page, "Brann"), /Grappled/);

  await tap(page, "Undo");
  assert.deepEqual((await holds(page)).sort(), ["Brann pins Orc", "Ogre holds Brann"]);
  await assertShows(chip(page, "Orc"), /Pinned/);
});
