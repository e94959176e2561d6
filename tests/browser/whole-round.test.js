// Four characters against an ogre and six goblins, without leaving the screen.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertShows,
  assertUsable,
  button,
  countTaps,
  lastResult,
  openWidget,
  region,
  tap,
  unfold,
} from "./browser.js";
import { field } from "./library.js";
import { action, chip, openTable, target, turnOf, useRealDice } from "./table.js";

const CREATURES = [
  "Hild; class fighter 7; str 17; ac 2; hp 160; side party; counters Second Wind (1, short rest)",
  "Wren; class thief 5; dex 17; ac 5; hp 119; weapon short bow; counters Arrows (20); side party",
  "Bede; class cleric 5; ac 4; hp 130; weapon mace; side party",
  "Ysolde; class mage 5; hp 114; weapon dagger; side party",
  "Ogre; hd 4+1; ac 5; size L; hp 221; weapon club; side foe",
  "Goblin x6; hd 1-1; ac 6; size S; hp 45; weapon spear; morale 10; side foe",
];
const PHONE = { width: 360 };

const openFight = (more = {}) => openTable({ system: "adnd", creatures: CREATURES.join("|"), ...more }, PHONE);
const summary = async (page) => (await lastResult(page)).summary;

async function aimAt(page, ...names) {
  for (const name of names) await target(page, name).click();
}

async function makeUp(page, name, fields) {
  await tap(page, "Spell or effect");
  await page.keyboard.type(name);
  for (const [label, text] of Object.entries(fields)) await field(page, label).fill(text);
}

test("three rounds: a fighter, an archer, blessing and healing, a web, a group's attack and a morale check", async () => {
  const page = await openFight();
  await useRealDice(page);
  await tap(page, "Set initiative", "Set the order", 2, 7);
  assert.equal(await summary(page), "The party has the initiative.");

  await tap(page, action("Attack"), "Roll", 15, 4, "Next");
  await tap(page, action("Attack"), "Medium", "Roll", 15, 3, /Arrows 20\/20/, "Next");
  await makeUp(page, "Bless", {
    Condition: "Blessed",
    "Rounds that it lasts": "6",
    "Adds to attacks and maneuvers": "1",
  });
  await assertUsable(page);
  await tap(page, "Add effect", "The party", "Confirm");
  await assertShows(chip(page, "Wren"), /Blessed: \+1 \(6 rounds\)/);
  await tap(page, "Next");
  await makeUp(page, "Web", { Condition: "restrained", "Rounds that it lasts": "10" });
  await tap(page, "Spell", "Add effect");
  await aimAt(page, "Goblin 4", "Goblin 5", "Goblin 6");
  await assertUsable(page);
  await tap(page, "Roll", 3, 18, 7);
  assert.match(await summary(page), /works on 3 of 3 targets\. Goblin 4, Goblin 5 and Goblin 6 are Restrained/);
  await tap(page, "Next", action("Attack"), "Roll", 19, 6, "Next");
  await tap(page, action("Attack"), "Every Goblin", "Roll", 18, 5, 2, 3);
  assert.equal(
    await summary(page),
    "Goblin 1, Goblin 2 and Goblin 3 attack Hild. 1 of 3 hit. Hild is at 149 of 160 HP.",
  );
  await assertUsable(page);
  await tap(page, "Next", "Note what it did");
  await page.keyboard.type("tears at the web\n");
  assert.equal(await summary(page), "Goblin 4: tears at the web");
  await tap(page, "Next", "Next", "Next");

  await tap(page, "Roll initiative for round 2", 4, 4, 1, 9);
  await tap(page, action("Attack"), "Roll", 1, action("Attack"), "Roll", 1);
  assert.deepEqual(
    (await lastResult(page)).modifiers.map(({ label, reason = label }) => reason),
    ["Strength", "Blessed"],
  );
  await tap(page, "Next", "Next");
  await makeUp(page, "Cure", { Healing: "1d8" });
  await tap(page, "Add effect");
  await aimAt(page, "Hild");
  await tap(page, "Confirm", 8);
  await assertShows(chip(page, "Hild"), /157\/160/);
  await chip(page, "Goblin 1").click();
  await assertUsable(page);
  await tap(page, "Morale of every Goblin", 6, 5);
  await assertShows(chip(page, "Goblin 3"), /Fleeing/);
  await tap(page, ...Array(9).fill("Next"));

  await tap(page, "Roll initiative for round 3", 9, 2);
  await turnOf(page, "Ogre");
  await tap(page, ...Array(9).fill("Next"));
  await turnOf(page, "Bede");
  await button(page, action("Cure")).waitFor();
  assert.equal(await button(page, action("Web")).count(), 0, "it is Ysolde's");
});

test("the taps of design: a kept effect on three, a whole group, morale and a counter", async () => {
  const page = await openFight({ effects: "Sleep; save spell; condition sleeping" });
  const sleep = async () => {
    await tap(page, action("Sleep"));
    await aimAt(page, "Ogre", "Wren", "Bede");
    await tap(page, "Roll");
  };
  assert.equal(await countTaps(page, sleep), 5);
  assert.equal(await countTaps(page, () => tap(page, /Second Wind 1\/1/)), 1);
  await chip(page, "Goblin 1").click();
  await tap(page, "Give the turn");
  assert.equal(await countTaps(page, () => tap(page, action("Attack"), "Every Goblin", "Roll", "Next")), 4);
  await turnOf(page, "Hild");
  await chip(page, "Ogre").click();
  await tap(page, "Morale check");
  assert.equal((await lastResult(page)).rolls[0].label, "Morale");
  await chip(page, "Hild").click();
  await tap(page, "Short rest");
  await button(page, /Second Wind 1\/1/).waitFor();
});

test("several creatures take damage, a condition of any name and a save at once", async () => {
  const page = await openFight();
  const pickGoblins = async () => {
    await chip(page, "Goblin 1").click();
    await unfold(page, "Several at once");
    await tap(page, "Every Goblin");
  };
  await pickGoblins();
  await unfold(page, "Another condition");
  await field(page, "Name").fill("On fire");
  await field(page, "Rounds").fill("2");
  await tap(page, "Put it on");
  await assertShows(chip(page, "Goblin 6"), /On fire \(2 rounds\)/);
  await assertUsable(page);
  await tap(region(page, "Conditions"), "On fire");
  await tap(page, 7, "Damage");
  assert.doesNotMatch(await chip(page, "Goblin 6").innerText(), /On fire/);
  await assertShows(chip(page, "Goblin 6"), /38\/45/);
  await pickGoblins();
  await tap(page, "Roll a save", "Breath", "Roll");
  assert.deepEqual(
    (await lastResult(page)).rolls.map(({ label }) => label),
    Array(6).fill("Save vs. breath"),
  );
});

test("a maneuver is made up like a built-in one, and an effect has a card", async () => {
  const page = await openFight();
  await tap(page, "New maneuver");
  await page.keyboard.type("Shield Rush");
  await field(page, "Rolled like").selectOption("Overbear");
  await field(page, "Condition").fill("prone");
  await assertUsable(page);
  await tap(page, "Add maneuver");
  await useRealDice(page);
  await tap(page, action("Shield Rush"), "Roll", 19, 5, 20);
  assert.match(await summary(page), /Hild's Shield Rush works on Ogre .* Ogre is Prone\./);

  const card = await openWidget({
    system: "adnd",
    maneuver: "fireball",
    effects: "Fireball; save spell; damage 6d6; half",
  });
  // An orc of 1 HD saves on a 17.
  await assertShows(card.locator("[part=card]"), /80%/);
  await tap(card, "Roll");
  assert.match(await summary(card), /Orc takes \d+ damage/);
});
