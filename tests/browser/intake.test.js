import assert from "node:assert/strict";
import { test } from "node:test";
import { assertShows, assertUsable, button, openWidget, region, tap, unfold } from "./browser.js";
import { chip, chips, openTable } from "./table.js";

const box = (page) => page.getByRole("textbox", { name: "Stat line" });
const preview = (page) => region(page, "What was read");
const names = async (page) => (await chips(page).allInnerTexts()).map((text) => text.split("\n")[0]);

async function paste(page, text) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await box(page).press("ControlOrMeta+v");
}

async function openAdding() {
  const page = await openTable({ system: "adnd", creatures: "Aldric; thac0 14" });
  await tap(page, "Add creatures");
  return page;
}

test("pasted cells and dropped files are shown first, then picked from, and added in one step", async () => {
  const page = await openAdding();
  const cells = "Foes\nName\tArmor Class\tHD\nOgre\t5\t4+1\nImp\tgood\t1\nRat\t7\t1/2\nTotal\t12\t";
  await paste(page, cells);
  await assertShows(
    preview(page),
    /Ogre foe\s+ac 5 · hd 4\+1 · hp 19\s+Assumed: 1\s+Imp foe\s+hd 1 · hp 4\s+Assumed: 1\W+Skipped: 1\s+Rat[\s\S]*Line 1: “Foes”[\s\S]*Line 6/,
  );
  await tap(page, /^Imp /);

  const dataTransfer = await page.evaluateHandle(() => {
    const dragged = new DataTransfer();
    dragged.items.add(new File(["Marsh Ogres (2): AC 5; MV 9; HD 4+1; hp 21, 17; THAC0 17"], "marsh.txt"));
    dragged.items.add(new File(["name,ac\nElf,5"], "elves.csv"));
    dragged.items.add(new File(["PK\x03\x04\0\0"], "book.txt"));
    return dragged;
  });
  await box(page).dispatchEvent("drop", { dataTransfer });
  await button(page, "Add 4 creatures").waitFor();
  await assertShows(preview(page), /elves\.csv\s+CSV needs the Tussle app[\s\S]*book\.txt\s+Skipped: it is not text/);
  assert.equal(await box(page).inputValue(), cells);
  assert.deepEqual(await names(page), ["Aldric"]);
  await assertUsable(page);

  await tap(page, /^Rat /, "Party", "Add 3 creatures");
  assert.deepEqual(await names(page), ["Aldric", "Ogre", "Marsh Ogre 1", "Marsh Ogre 2"]);
  await chips(page).last().click();
  await tap(page, "Edit");
  assert.match(await box(page).inputValue(), /hp 17.*side party/);
  await tap(page, "Undo");
  assert.deepEqual(await names(page), ["Aldric"]);
});

test("a long paste stays out of the box, and too many creatures are refused before they are added", async () => {
  const page = await openAdding();
  await paste(page, Array.from({ length: 20_000 }, (_, i) => `Orc${i}; hd 1`).join("\n"));
  await page.getByText("A fight holds 200 creatures. That is 801 too many.").waitFor();
  assert.ok(await button(page, "Add 1000 creatures").isDisabled());
  assert.equal(await box(page).inputValue(), "");
  await assertShows(preview(page), /line 1001: Reading stops here/);

  await tap(page, "Tick none");
  await page.getByRole("searchbox").fill("orc249");
  await tap(page, /^Orc249/);
  await box(page).fill("Elf; hd 2");
  await tap(page, "Add 2 creatures");
  assert.deepEqual(await names(page), ["Aldric", "Elf", "Orc249"]);
});

test("a list that outgrows the box moves out of it whole, and is read once", async () => {
  const page = await openAdding();
  const rows = (kind) => Array.from({ length: 12 }, (_, i) => `${kind}${i}; ${"x".repeat(1000)}\n`).join("");
  await box(page).fill(rows("Orc"));
  await button(page, "Add 12 creatures").waitFor();
  await paste(page, rows("Elf"));
  await button(page, "Add 24 creatures").waitFor();
  assert.equal(await box(page).inputValue(), "");
});

test("a block pasted into a card's editor takes its creature's place, and a field is pasted as usual", async () => {
  const page = await openWidget({ system: "adnd", maneuver: "disarm", actor: "Aldric", target: "Orc; hd 1" });
  await tap(page, "Edit Orc");
  await box(page).press("End");
  await paste(page, "; ac 6");
  assert.equal(await box(page).inputValue(), "Orc; hd 1; ac 6");
  await paste(page, "Eel\nARMOR CLASS: 7\nHIT DICE: 2\n\nCrab\nARMOR CLASS: 3\nHIT DICE: 4");
  assert.match(await box(page).inputValue(), /^Eel; ac 7; hd 2\b/);
  await assertUsable(page);
  await tap(page, "Crab");
  assert.match(await box(page).inputValue(), /^Crab; ac 3; hd 4\b/);
  await button(page, "Edit Crab").waitFor();
});

test("a paste or an edit keeps `hidden` and `side` unless it states them, and the form can clear them", async () => {
  const page = await openTable({ system: "adnd", creatures: "Aldric | Troll; hidden; side foe" });
  const edit = async (change) => {
    await chip(page, "Troll").click();
    await tap(page, "Edit");
    const before = await box(page).inputValue();
    await change?.();
    await tap(page, "Save");
    if (await button(page, "Close").isVisible()) await tap(page, "Close");
    return before;
  };
  await edit(() => paste(page, "Troll: AC 4; HD 6+6"));
  assert.equal(await edit(() => box(page).fill("Troll; ac 3")), "Troll; ac 4; hd 6+6; hp 33; side foe; hidden");
  assert.equal(await edit(() => paste(page, "Troll: AC 2; HD 7; hidden no; open")), "Troll; ac 3; side foe; hidden");
  const clear = async () => {
    await unfold(page, "At the table");
    await tap(page, "Open");
    await page.getByLabel("Side", { exact: true }).selectOption("");
  };
  assert.equal(await edit(clear), "Troll; ac 2; hd 7; hp 31; side foe; open");
  assert.equal(await edit(), "Troll; ac 2; hd 7; hp 31");
});

test("a guessed name, count and side are corrected in place", async () => {
  const page = await openAdding();
  await box(page).fill("Two ghouls crouch here (AC 6, HD 2, hp 9 each).\n\nImp: AC 2; HD 2");
  await assertShows(preview(page), /guessed from a sentence/);
  await tap(page, "Correct Ghoul");
  await preview(page).getByRole("textbox", { name: "Name" }).fill("Ghast");
  await preview(page).getByLabel("How many", { exact: true }).fill("3");
  await tap(region(page, "Its side"), "Party");
  await assertShows(preview(page), /Ghast 3 party\s+ac 6 · hd 2 · hp 9\s+Imp foe/);
  await assertUsable(page);
  await tap(page, "Add 4 creatures");
  assert.deepEqual(await names(page), ["Aldric", "Ghast 1", "Ghast 2", "Ghast 3", "Imp"]);
});

test("a name alone says how it plays, and a table's attribute is read as typed", async () => {
  const page = await openTable({ system: "adnd", creatures: "2 Orcs; ac 6|Hal, hp 20" });
  assert.deepEqual(await names(page), ["Orc 1", "Orc 2", "Hal"]);
  await tap(page, "Add creatures");
  await box(page).fill("Dragon");
  await page.getByText("With no stats, Dragon plays as an ordinary person.").waitFor();
});

test("a new creature with Hit Dice alone gets their average, and is told so", async () => {
  const page = await openAdding();
  await box(page).fill("Ogre; hd 4+1");
  await page.getByText("No hit points are given, so it has 19, the average for its Hit Dice.").waitFor();
  await tap(page, "Add Ogre");
  await assertShows(chip(page, "Ogre"), /19\/19/);
});

test("only what is lost counts as skipped", async () => {
  const page = await openAdding();
  await box(page).fill("Ogre; hp 19; Dmg 1d10\nRat; hp 1\nThey lurk in the cellar, and come out at night.");
  await assertShows(preview(page), /For the record: 1[\s\S]*For the record: 1/);
  assert.doesNotMatch(await preview(page).textContent(), /Skipped|not understood/);
  await box(page).fill("Ogre; hp 19\nRat; hp many");
  await assertShows(preview(page), /Skipped: 1/);
});
