// The evening of docs/an-evening.md, played as that page tells it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { examples } from "../api/support/manual.js";
import { admit, askToJoin, goLive, says, seat, serveLive } from "../app/live.js";
import { hitPoints, rename } from "../browser/app.js";
import { button, region, tap, visit } from "../browser/browser.js";
import { action, target, turnOf } from "../browser/table.js";
import { APP, newPhone, photograph } from "./studio.js";

const [PARTY, FOES] = examples
  .filter(({ path, kind }) => path === "docs/an-evening.md" && kind === "creatures")
  .map(({ content }) => content.trim());
const INITIATIVE = { Hild: 9, Wren: 7, Ogre: 8, Bede: 4, "Goblin 1": 3, "Goblin 2": 3, "Goblin 3": 3, "Goblin 4": 3 };

const topOf = (height) => ({ clip: { x: 0, y: 0, width: 360, height } });

test("an evening", async (t) => {
  const site = await serveLive(t);
  const profile = await newPhone(site, 1);
  const master = await visit(APP, { profile });
  await prepare(master);
  const ana = await gather(master, await newPhone(site, 99));
  await play(master, ana);

  await master.close();
  await carryOn(await visit(APP, { profile }), ana);
});

async function paste(master, text) {
  await tap(master, "Add creatures");
  await master.getByLabel("Stat line").fill(text);
}

async function prepare(master) {
  await tap(master, "AD&D 2e", /^Start my own fight/);
  await paste(master, PARTY);
  await tap(master, "Party", "Add 3 creatures");
  await paste(master, FOES);
  await button(master, "Add 5 creatures").waitFor();
  await photograph(master, "pasting");
  await tap(master, "Add 5 creatures");
  await rename(master, "The ford");
}

async function gather(master, profile) {
  const invitation = await goLive(master);
  await photograph(master, "go-live");
  const ana = await askToJoin(invitation, "Ana", { profile });
  await region(master, "Ana asks to join").waitFor();
  await photograph(master, "letting-in", topOf(360));
  await admit(master, ana, "Ana", "Hild");
  await tap(master, "Close");
  return ana;
}

async function play(master, ana) {
  await tap(master, "Menu", "Initiative", "Each creature", "Highest");
  for (const [name, count] of Object.entries(INITIATIVE))
    await master.getByLabel(name, { exact: true }).fill(`${count}`);
  await tap(master, "Set the order");

  await says(ana, "Your turn: Hild");
  await tap(seat(ana), action("Attack"));
  await target(seat(ana), "Ogre").click();
  await says(ana, /^Hild hits Ogre/);
  await tap(seat(ana), "Next");

  await turnOf(master, "Ogre");
  await tap(master, action("Grapple"));
  await target(master, "Bede").click();
  await photograph(master, "maneuver");
  await tap(master, "Roll");
  await photograph(master, "result");

  await tap(master, "Next", action("Attack"));
  await target(master, "Goblin 2").click();
  await tap(master, "Next", "Next", "Every Goblin attacks");
  await target(master, "Hild").click();
  await tap(master, "Next");
  await says(ana, "Your turn: Hild");
  await photograph(ana, "player");
}

async function carryOn(master, ana) {
  await button(master, "Carry on live").waitFor();
  await photograph(master, "next-week", topOf(430));
  const wounded = await hitPoints(master, "Hild");
  await tap(master, "Carry on live");
  await button(master, "Live: Ana").waitFor();

  await tap(master, "Menu", "Empty fight");
  await paste(master, "4 Wolves");
  await tap(master, "Add 4 creatures", "Bring them here");
  await says(ana, "Wolf ×4");
  assert.equal(await hitPoints(master, "Hild"), wounded);
}
