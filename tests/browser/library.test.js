import assert from "node:assert/strict";
import { test } from "node:test";
import { assertShows, assertUsable, button, countTaps, description, hasFocus, region, tap, unfold } from "./browser.js";
import { field, figures, lookUp, maud, names, openLibrary, panel, row, rows } from "./library.js";
import { action, openTable } from "./table.js";

test("a maneuver is made up in a few taps, and stands in the picker with its odds", async () => {
  const page = await openTable({ system: "cursebearer", creatures: "Ash | Ghoul" });
  const taps = await countTaps(page, async () => {
    await tap(page, "New maneuver");
    await page.keyboard.type("Sand in the eyes");
    assert.equal(await page.getByRole("alert").count(), 0, "What is not filled in yet is no error.");
    await tap(page, "Awareness", "Reflex");
    await field(page, "Effect").selectOption("Blind");
    await tap(page, "Hindrance", "Add maneuver");
  });
  assert.equal(taps, 5);
  // Equal stats, and ties are rolled again.
  await assertShows(button(page, action("Sand in the eyes")), /50%/);
  await tap(page, "Undo");
  assert.equal(await button(page, action("Sand in the eyes")).count(), 0);
});

test("the editor puts each fault at its field, and a Debility needs upkeep", async () => {
  const page = await openTable({ system: "cursebearer", creatures: "Ash | Ghoul" });
  await tap(page, "New maneuver", "Add maneuver");
  assert.match(await description(field(page, "Name")), /missing/);
  await field(page, "Name").fill("Bear trap");
  await tap(page, "Intellect", "Add maneuver");
  assert.ok(await hasFocus(region(page, "Against")));
  await tap(page, "Reflex");
  await field(page, "Effect").selectOption("No movement");
  await tap(page, "Debility", "Add maneuver");
  assert.match(await description(region(page, "Upkeep")), /^A Debility needs upkeep/);
  await assertUsable(page);
  await tap(page, "A trap", "Add maneuver", "Menu", "Library");
  await assertShows(row(page, "Bear trap"), /Intellect against Reflex · No movement · Debility/);
});

test("entries are added, renamed, removed and put back, and Undo keeps the library open", async () => {
  const page = await openLibrary();
  await assertShows(row(page, "Eddy Step"), /Sample/);
  await tap(page, "New maneuver");
  await field(page, "Name").fill("Low Sweep");
  await field(page, "Category").fill("Reed Bed");
  await field(page, "Exertion cost").fill("two");
  assert.match(await description(field(page, "Exertion cost")), /“two”/);
  await field(page, "Exertion cost").fill("2");
  await field(page, "Text").fill("<b>Down</b> it goes.\nAnd stays.");
  await assertUsable(page);
  await tap(page, "Add maneuver");
  await lookUp(page, "Low Sweep");
  await assertShows(row(page, "Low Sweep"), /Reed Bed · 2 exertion[\s\S]*<b>Down<\/b> it goes\.\nAnd stays\./);
  await assertUsable(page);

  await tap(page, "Close", "Learn maneuvers");
  await field(page, "Search").fill("low sweep");
  await tap(page, "Learn Low Sweep", "Library");
  await lookUp(page, "Low Sweep");
  await tap(page, "Edit Low Sweep");
  await field(page, "Name").fill("eddy step");
  assert.match(await description(field(page, "Name")), /The library has another Eddy Step/);
  await field(page, "Name").fill("Lower Sweep");
  await tap(page, "Save", "Categories");
  await unfold(page, "Reed Bed");
  await assertShows(row(page, "Reed Bed", "Categories"), /In use by 1/);
  await tap(page, "Edit Reed Bed");
  await field(page, "Name").fill("Rushes");
  await tap(page, "Monk", "Save");
  await assertShows(row(page, "Rushes", "Categories"), /Fighter and Monk/);
  assert.ok(!(await names(page, "Categories")).includes("Reed Bed"));
  await tap(page, "Maneuvers");
  assert.deepEqual(await names(page), ["Lower Sweep"]);
  await assertShows(row(page, "Lower Sweep"), /Rushes/);

  await lookUp(page, "Lower Sweep");
  await tap(page, "Remove Lower Sweep");
  assert.equal(await rows(page).count(), 0);
  await tap(page, "Undo");
  assert.deepEqual(await names(page), ["Lower Sweep"]);

  await lookUp(page, "Hackles Up");
  await tap(page, "Edit Hackles Up", "Increase Exertion cost", "Save");
  await assertShows(row(page, "Hackles Up"), /Sample, changed[\s\S]*2 exertion/);
  await lookUp(page, "Hackles Up");
  await tap(page, "Put back Hackles Up");
  await assertShows(row(page, "Hackles Up"), /Sample\s+Degree 1 · Tooth and Claw · 1 exertion/);

  await tap(page, "Close");
  assert.ok(await button(page, /^Lower Sweep/).isVisible(), "Who knew it by its old name knows it by the new.");
  await tap(page, "Menu", "Empty fight", "Menu", "Library");
  await field(page, "Search").fill("rushes");
  assert.deepEqual(await names(page), ["Lower Sweep"], "The table's next fight keeps its library.");
});

test("every cell of the stand-in chart can be changed, and the sheet and the creature editor follow", async () => {
  const page = await openLibrary();
  await tap(page, "Stand-in chart");
  assert.equal(await page.getByRole("table", { name: "Stand-in chart" }).getByRole("textbox").count(), 60);
  await field(page, "Level 5: Exertion").fill("-3");
  assert.match(await description(field(page, "Level 5: Exertion")), /0/);
  assert.ok(await button(page, "Save").isDisabled());
  await assertUsable(page);
  await field(page, "Level 5: Exertion").fill("9");
  await field(page, "Level 5: Highest degree").fill("4");
  await field(page, "Level 6: Maneuvers known").fill("1");
  await tap(page, "Save", "Close");
  assert.deepEqual(await figures(page, "Exertion", "Highest degree"), ["9", "4"]);
  await tap(page, "Add creatures");
  await field(page, "Stat line").fill(maud);
  assert.match(await description(field(page, "Stat line")), /Exertion \(stand-in chart\)\s9/);

  await tap(page, "Menu", "Library", "Stand-in chart", "Put it all back as it came");
  await assertShows(panel(page), /Back as it came: Level 5 and Level 6/);
  await tap(page, "Close");
  assert.deepEqual(await figures(page, "Exertion", "Highest degree"), ["6", "2"]);
});
