// An edit made in an older copy of the rules loses no newer one, and one Undo takes back one tap.
import assert from "node:assert/strict";
import { test } from "node:test";
import { goldenCampaign } from "../api/support/campaigns.js";
import { downloaded, eventually, follow, listed, notice, openApp, reload } from "../browser/app.js";
import { assertShows, button, tap, visit } from "../browser/browser.js";
import { shown } from "../browser/campaigns.js";
import { lookUp } from "../browser/library.js";
import { action, chip } from "../browser/table.js";
import {
  editEntry,
  keepCharacter,
  openCampaign,
  openSheet,
  pick,
  savedFight,
  stored,
  typed,
  withCampaign,
} from "./home.js";

const NAME = "The Long Watch";
const NOTES = "The table's own notes";
const homeEntries = async (page) =>
  (await stored(page)).campaigns[0].library.maneuvers.map(({ name, cost, degree }) => [name, cost, degree]);

/** The fight Gatehouse is on the table, with the rules from before this edit of Iron Grip. */
async function behindTheCampaign(t, label, text) {
  const page = await withCampaign(t);
  await tap(page, "Start Gatehouse");
  await openCampaign(page, NAME);
  await tap(page, /^Library/);
  await editEntry(page, "Iron Grip", label, text);
  await follow(page, "A whole fight");
  return page;
}

async function namesInFight(page) {
  const fight = await savedFight(page);
  const known = fight.view().creatures.flatMap(({ stats }) => stats.maneuvers ?? []);
  return [...fight.library().maneuvers, ...known].map(({ name }) => name);
}

test("an older fight's edit of one trait keeps the campaign's of another, and is undone after a reload", async (t) => {
  const page = await behindTheCampaign(t, "Degree", "2");
  await tap(page, "Menu", "Library");
  await editEntry(page, "Iron Grip", "Exertion cost", "4");
  await eventually(() => homeEntries(page), [["Iron Grip", 4, 2]]);
  await reload(page);
  await tap(page, "Undo");
  await eventually(() => homeEntries(page), [["Iron Grip", 2, 2]]);
  await reload(page);
  await tap(page, "Redo");
  await eventually(() => homeEntries(page), [["Iron Grip", 4, 2]]);
});

test("one Undo takes back a rename in a fight, for its creatures and the campaign too", async (t) => {
  const page = await withCampaign(t);
  await tap(page, "Start Gatehouse", "Menu", "Library");
  await editEntry(page, "Iron Grip", "Name", "Steel Grip");
  await tap(page, "Close");
  assert.deepEqual(await namesInFight(page), ["Steel Grip", "Steel Grip"]);
  await tap(page, "Undo");
  assert.deepEqual(await namesInFight(page), ["Iron Grip", "Iron Grip"]);
  await eventually(() => homeEntries(page), [["Iron Grip", 2, 1]]);
  assert.match((await stored(page)).campaigns[0].creatures[0], /Iron Grip/);
});

test("a rename is one difference, and one Undo takes back the new rules, rulings and all", async (t) => {
  const page = await behindTheCampaign(t, "Name", "Steel Grip");
  await tap(page, "Show 1 difference");
  await assertShows(page.getByRole("list", { name: "Differences" }), /Iron Grip, now called Steel Grip/);
  await openCampaign(page, NAME);
  await tap(page, /^House rules/);
  await page.getByRole("combobox", { name: "A short rest" }).selectOption({ label: "Regains half the maximum" });
  await follow(page, "A whole fight");
  await tap(notice(page, "has other rules"), "Take the new ones");
  await button(page, action("Steel Grip")).waitFor();
  assert.equal((await savedFight(page)).view().rulings.shortRest, "regainHalf");
  await tap(page, "Undo");
  assert.deepEqual(await namesInFight(page), ["Iron Grip", "Iron Grip"]);
  assert.equal((await savedFight(page)).view().rulings.shortRest, "upToHalf");
  assert.deepEqual(await homeEntries(page), [["Steel Grip", 2, 1]]);
});

test("a character that knows a maneuver by its new name does not double it in an older fight", async (t) => {
  const page = await behindTheCampaign(t, "Name", "Steel Grip");
  await keepCharacter(page, "5e with exertion", "Vera; class fighter 5; maneuvers Steel Grip");
  await follow(page, "A whole fight");
  await tap(page, "Add creatures", "Vera party", "Close");
  assert.deepEqual(await namesInFight(page), ["Steel Grip", "Steel Grip", "Steel Grip"]);
});

test("notes that are open in one tab take in what another tab has written", async (t) => {
  const first = await withCampaign(t);
  await tap(first, "Start Gatehouse", "Menu", "House rules");
  const second = await openApp(first.url(), { profile: first.context() });
  await openCampaign(second, NAME);
  await tap(second, /^House rules/);
  await typed(second, NOTES).fill("Two.");
  const notes = async () => (await stored(first)).campaigns.map(({ notes }) => notes);
  await eventually(notes, ["Two."]);
  await typed(first, NOTES).click();
  await eventually(() => typed(first, NOTES).inputValue(), "Two.");
  await typed(first, NOTES).press("End");
  await typed(first, NOTES).pressSequentially(" And one.");
  await eventually(notes, ["Two. And one."]);
});

test("a name that was never published stays out of the players' file", async (t) => {
  const page = await withCampaign(t, goldenCampaign("exertion"));
  await tap(page, /^Library/);
  await editEntry(page, "Iron Grip", "Name", "Grip of the Lich");
  await editEntry(page, "Grip of the Lich", "Name", "Cold Grip");
  await tap(page, "Close", /^Publish/);
  for (const time of ["first", "second"]) {
    const { renamed } = JSON.parse(await downloaded(page, page, "Save the file"));
    assert.deepEqual(renamed, [{ shelf: "maneuvers", from: "Iron Grip", to: "Cold Grip" }], time);
  }
});

test("a fight of one's own that comes back unchanged is not added again", async (t) => {
  const page = await withCampaign(t);
  await tap(page, "Start Gatehouse");
  const saved = (await savedFight(page)).save();
  await follow(page, "More", "Receive");
  await pick(page, "Open a file", saved);
  await shown(page, "You have this fight already.");
  await follow(page, "More", "Fights");
  assert.deepEqual(await listed(page), ["Gatehouse"]);
});

test("a library that is open shows another tab's edit, which its own Undo leaves alone", async (t) => {
  const first = await withCampaign(t);
  await tap(first, /^Library/);
  await editEntry(first, "Iron Grip", "Exertion cost", "4");
  const second = await visit(first.url(), { profile: first.context() });
  await tap(second, /^Library/);
  await editEntry(second, "Iron Grip", "Name", "Iron Hold");
  await lookUp(first, "Iron Hold");
  await button(first, "Edit Iron Hold").waitFor();
  await tap(first, "Undo");
  await eventually(() => homeEntries(first), [["Iron Hold", 2, 1]]);
});

test("a swap that will be asked about is not shown as answered", async (t) => {
  const page = await withCampaign(t);
  await keepCharacter(page, "5e with exertion", "Vera; class fighter 5; maneuvers Iron Grip");
  await openSheet(page, "Vera");
  await tap(page, "Level up");
  assert.equal(await button(page, "No swap").getAttribute("aria-pressed"), "false");
  await tap(page, "No swap", "Confirm");
  await eventually(
    async () => (await stored(page)).characters.map((line) => /fighter \d/.exec(line)[0]),
    ["fighter 6"],
  );
});

test("a player's view offers neither the rules' differences nor a character's", async (t) => {
  const page = await behindTheCampaign(t, "Degree", "2");
  await keepCharacter(page, "5e with exertion", "Ogre; hp 7311");
  await follow(page, "A whole fight");
  await chip(page, "Ogre").click();
  await tap(page, "Keep in the roster", "Close");
  const shownNow = () => Promise.all(["has other rules", "7311"].map((text) => notice(page, text).count()));
  await eventually(shownNow, [1, 1]);
  await tap(page, "Menu", "See it as a player", "Maud");
  await button(page, "Leave Maud's view").waitFor();
  await eventually(shownNow, [0, 0]);
  await tap(page, "Leave Maud's view");
  await eventually(shownNow, [1, 1]);
});

test("an old name that others may still use is refused with the reason, and can be used anyway", async (t) => {
  const page = await behindTheCampaign(t, "Name", "Steel Grip");
  await tap(page, "Take the new ones", "Menu", "Library", "New maneuver");
  await typed(page, "Name").fill("Iron Grip");
  await typed(page, "Exertion cost").fill("3");
  await tap(page, "Add maneuver");
  await assertShows(page.locator("[part=table]"), /Iron Grip is the old name of Steel Grip\. Pages, and players/);
  await tap(page, "Call it Iron Grip anyway");
  await eventually(async () => (await homeEntries(page)).map(([name]) => name), ["Iron Grip", "Steel Grip"]);
});

test("an imported entry under its old name is that entry, on the campaign's page and in a fight", async (t) => {
  const page = await behindTheCampaign(t, "Name", "Steel Grip");
  const importAt = async (cost) => {
    await tap(page, "Import");
    await typed(page, "Or paste").fill(`Iron Grip; cost ${cost}`);
    await page.getByText("Iron Grip is now called Steel Grip.").waitFor();
    await tap(page, "Import");
    await eventually(() => homeEntries(page), [["Steel Grip", cost, 1]]);
  };
  await tap(page, "Take the new ones", "Menu", "Library");
  await importAt(4);
  await openCampaign(page, NAME);
  await tap(page, /^Library/);
  await importAt(5);
  await tap(page, "Import");
  await typed(page, "Or paste").fill("Iron Grip; cost 1\nSteel Grip; cost 2");
  await tap(page, "Import", "Import anyway");
  await eventually(async () => (await homeEntries(page)).length, 2);
});
