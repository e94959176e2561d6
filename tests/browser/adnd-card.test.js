import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "tussle";
import {
  assertShows,
  assertUsable,
  button,
  countTaps,
  description,
  lastResult,
  openPage,
  openWidget,
  region,
  siteUrl,
  tap,
  unfold,
  visit,
  widget,
} from "./browser.js";

const system = "adnd";
const card = (page) => region(page, /card$/);
const field = (page, name) => page.getByRole("textbox", { name, exact: true });
const statLine = (page) => field(page, "Stat line").inputValue();

test("a page holds a card for every maneuver and every lock, each legal as it opens and rolled in one tap", async () => {
  const { maneuvers } = (await load()).systems().find(({ id }) => id === system);
  const locks = ["Throw", "Takedown", "Slam", "Hammer", "Press", "Manipulate", "Carry"];
  const sections = [
    ...maneuvers.map(({ id }) => ({ maneuver: id })),
    ...locks.map((lock) => ({ maneuver: "lock", options: `lock ${lock.toLowerCase()}` })),
  ];
  const page = await openPage(sections.map((section) => widget({ system, seed: 1, ...section })).join(""));
  for (const [place, { maneuver }] of sections.entries()) {
    const one = page.locator("tussle-widget").nth(place);
    assert.equal(await countTaps(page, () => tap(one, "Roll")), 1);
    assert.deepEqual((await lastResult(page)).marks, [], maneuver);
  }
  assert.equal(await page.evaluate(() => window.results.length), sections.length);
  for (const [place, lock] of locks.entries()) {
    const one = page.locator("tussle-widget").nth(maneuvers.length + place);
    await assertShows(card(one), new RegExp(`Lock: ${lock}`));
    await unfold(one, "Outcomes");
    assert.match(await one.locator("[part=chart]").textContent(), new RegExp(lock));
  }
});

test("attributes set a group and a ruling; the chart shows where the attempt fails", async () => {
  const page = await openWidget({
    system,
    maneuver: "overbear",
    actor: "Goblin x5; hd 1-1; size S",
    target: "Knight; str 16",
    rulings: "overbear opportunity perAttacker",
  });
  await unfold(page, "Outcomes");
  // A 5 hits. Strength 8 then beats 16 with 60 pairs of 400.
  for (const row of [/down\s+12%/, /attack misses\s+20%/, /Strength check fails\s+68%/]) {
    await assertShows(page.getByRole("list", { name: "Outcomes" }), row);
  }
  await assertShows(card(page), /on each attacker/);
});

test("a group is edited as one, and counted with a stepper", async () => {
  const page = await openWidget({ system, maneuver: "overbear", actor: "Goblin x5", target: "Knight" });
  await tap(page, "Edit Goblin ×5", "Decrease How many");
  await field(page, "Strength").fill("7");
  assert.equal(await statLine(page), "Goblin x4; str 7");
  // With +4, and −1 for Strength, a 7 hits. Strength 7 + 3 then beats 10 with 145 pairs of 400.
  await assertShows(card(page), /25\.4%/);
  const count = page.getByRole("spinbutton", { name: "How many" });
  await count.fill("0");
  assert.match(await description(count), /whole number/);
  assert.ok(await button(page, "Roll").isDisabled());
});

test("the picker keeps the creatures, and offers a way on where they do not fit", async () => {
  const page = await openWidget({ system, maneuver: "overbear", actor: "Ogre x2; size L", target: "Kobold; size S" });
  await tap(page, /change maneuver$/, /^Sweep/);
  await assertShows(card(page), /Ogre 1 sweeps[\s\S]*more than one target/);
  await tap(page, "Add a target", "Roll");
  await assertShows(card(page), /Kobold and Kobold 2/);
  await tap(page, /change maneuver$/, /^Knockout/, "Use the example", "Roll");
  assert.deepEqual((await lastResult(page)).marks, []);
  await tap(page, /change maneuver$/, /^Overbear/);
  assert.ok(await button(page, "Edit Ogre ×2").isVisible());
});

test("a weapon is picked or typed, Strength may be exceptional, and a blank field shows what stands in", async () => {
  const page = await openWidget({ system, maneuver: "disarm", actor: "Aldric; class fighter 7", target: "Orc" });
  await tap(page, "Edit Aldric");
  assert.equal(await page.getByRole("spinbutton", { name: "THAC0" }).getAttribute("placeholder"), "14");
  assert.equal(await field(page, "Weapon").getAttribute("placeholder"), "long sword");
  await page.getByRole("combobox", { name: "Weapon: usual values" }).selectOption("dagger");
  assert.match(await statLine(page), /weapon dagger/);
  await field(page, "Weapon").fill("maul (L, blunt, 2d4)");
  assert.match(await statLine(page), /weapon maul/);
  await field(page, "Strength").fill("18/101");
  assert.match(await description(field(page, "Strength")), /18\/101/);
  await field(page, "Strength").fill("18/76");
  assert.match(await statLine(page), /str 18\/76/);
});

test("a d100 is tapped in as two dice, in either order", async () => {
  const page = await openWidget({ system, maneuver: "knockout", actor: "Wren; weapon club", target: "Sentry; hp 18" });
  // T-KO-5: 5 damage gives a chance of 25%.
  await tap(page, "My dice", 18, 5, "20");
  await assertUsable(page);
  await tap(page, 5, 1, 2, 3);
  await assertShows(region(page, "Result"), /6\srounds/);
  await tap(page, "My dice", 18, 5, "0", "00");
  assert.deepEqual((await lastResult(page)).rolls.at(-1).dice, [{ sides: 100, face: 100, kept: true }]);
});

test("the site leads to each game's table and cards", async () => {
  const page = await visit(`${siteUrl}#system=${system}`);
  await region(page, "AD&D 2e fight").waitFor();
  await tap(page, "Next");
  await page.getByRole("link", { name: "One maneuver" }).click();
  await tap(card(page), "AD&D 2e: change game", "Niche D20");
  await assertShows(card(page), /Niche D20[\s\S]*\d%/i);
  await page.goto(`${siteUrl}#system=niche-d20`);
  await region(page, "Niche D20 fight").waitFor();
  for (const game of [/Niche D20/i, /AD&D 2e/i]) {
    await page.goBack();
    await card(page).getByText(game).waitFor();
  }
  await page.goBack();
  await region(page, "AD&D 2e fight").waitFor();
  assert.ok(await button(page, "Undo").isEnabled());
});

test("every view of a lock's card is usable at 200 px", async () => {
  const page = await openWidget({ system, maneuver: "lock", options: "lock throw" }, { width: 200 });
  await unfold(page, "Outcomes");
  for (const view of [[/change maneuver$/], ["Edit Orc"], ["Options"], ["My dice", 18, 2, 3, 3]]) {
    await tap(page, ...view);
    await assertUsable(page);
  }
  await assertShows(region(page, "Result"), /throws Orc 7\sft/);
});
