import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "tussle";
import {
  assertQuotes,
  assertShows,
  assertUsable,
  button,
  description,
  lastResult,
  openWidget,
  region,
  scriptUrl,
  tap,
  unfold,
} from "./browser.js";

/** MSB +7 against a save of +4: 258 of the 400 pairs of faces succeed. */
const trip = { system: "niche-d20", maneuver: "trip", actor: "Brann; bab 4; str 16", target: "Wolf; legs 4" };

const card = (page) => region(page, /card$/);
const number = (page, name) => page.getByRole("spinbutton", { name, exact: true });
const statLine = (page) => page.getByRole("textbox", { name: "Stat line" });

test("a card shows its chance from file://, and requests nothing but its script", async () => {
  const page = await openWidget(trip);
  await assertShows(card(page), /Brann tries to trip Wolf[\s\S]*64\.5%/);
  assert.equal(await page.getByRole("button", { name: /roll/i }).count(), 1);
  await tap(page, "Roll");
  assert.deepEqual(page.requests, [page.url(), scriptUrl]);
});

test("one tap rolls, shows the sentence, announces it and tells the page", async () => {
  const page = await openWidget({ ...trip, seed: 7 });
  await tap(page, "Roll");
  const { summary, rolls } = await lastResult(page);
  assert.ok((await region(page, "Result").innerText()).includes(summary));
  assert.ok((await page.getByRole("status").textContent()).includes(summary));
  assert.equal(rolls[0].total, rolls[0].dice[0].face + 7);
  assert.equal(rolls[1].total, rolls[1].dice[0].face + 4);
});

test("a seed repeats from page to page, but not from roll to roll", async () => {
  const totalsOfFourRolls = async () => {
    const page = await openWidget({ ...trip, seed: 7 });
    await tap(page, "Roll", "Roll", "Roll", "Roll");
    return page.evaluate(() => window.results.map(({ rolls }) => rolls[0].total));
  };
  const totals = await totalsOfFourRolls();
  assert.deepEqual(await totalsOfFourRolls(), totals);
  assert.ok(new Set(totals).size > 1);
});

test("physical dice are tapped in, and a slip can be taken back", async () => {
  const page = await openWidget(trip);
  await tap(page, "My dice", 3, "Back", 14, 9);
  await assertShows(region(page, "Result"), /Success · 1 degree/i);
  await unfold(page, "Dice, modifiers and rules");
  await assertShows(page.getByRole("table", { name: /Brann/ }), /\+4[\s\S]*\+3[\s\S]*Total\s+21/);
  await assertShows(page.getByRole("table", { name: /Wolf/ }), /\+4[\s\S]*Total\s+13/);
  await assertShows(region(page, "Result"), /Assumed for Wolf[\s\S]*The page\s+.*Prone/i);
  await assertQuotes(page, "N-TRIP-5");
});

test("a contest can be declared, or a total called", async () => {
  const page = await openWidget(trip);
  await tap(page, "My dice", "Brann loses");
  await assertShows(region(page, "Result"), /Failure[\s\S]*Declared/i);
  await tap(page, "My dice");
  await unfold(page, "Call the total");
  await number(page, "Total, with bonuses").fill("24");
  await tap(page, "OK", 10);
  await assertShows(region(page, "Result"), /Success · 2 degrees[\s\S]*Total called/i);
});

test("changing a chip plays the same dice again", async () => {
  const page = await openWidget({ ...trip, maneuver: "dirty-trick" });
  await tap(page, "My dice", 14, 9);
  const before = await lastResult(page);
  await unfold(region(page, "Result"), "Blinded");
  await tap(page, "Sickened");
  const after = await lastResult(page);
  assert.match(after.summary, /sickened/i);
  assert.deepEqual(after.rolls, before.rolls);
});

test("editing a creature changes the chance, by field or by stat line", async () => {
  const page = await openWidget(trip);
  await tap(page, "Edit Wolf");
  await number(page, "Agility").fill("14");
  assert.match(await statLine(page).inputValue(), /agi 14/);
  await statLine(page).fill("Wolf; physical 2; agi 14; legs 4");
  // A save of +8: Brann needs the higher face, which is 190 pairs.
  await assertShows(card(page), /47\.5%/);
  await number(page, "Agility").fill("");
  assert.doesNotMatch(await statLine(page).inputValue(), /agi/);
  await tap(page, "Decrease Agility", "Decrease Agility", "Decrease Agility");
  assert.equal(await number(page, "Agility").inputValue(), "7");
  await assertShows(card(page), /64\.5%/);
});

test("a mistyped stat stays as typed, with the reason beside it", async () => {
  const page = await openWidget(trip);
  await tap(page, "Edit Brann");
  await number(page, "Strength").fill("1b");
  assert.match(await description(number(page, "Strength")), /1b/);
  assert.equal(await number(page, "Strength").inputValue(), "1b");
  assert.ok(await button(page, "Roll").isDisabled());
  assert.doesNotMatch(await card(page).innerText(), /%/);
  await number(page, "Strength").fill("16");
  await assertShows(card(page), /64\.5%/);
});

test("an author's mistakes open the card on the field that holds them", async () => {
  const stat = await openWidget({ ...trip, actor: "Wisp; str —" });
  assert.match(await description(statLine(stat)), /str/i);
  const ruling = await openWidget({ ...trip, rulings: "degreeStep 0" });
  assert.match(await description(ruling.getByRole("spinbutton", { name: /degree/i })), /\b1\b/);
  const option = await openWidget({ ...trip, options: "banana yes" });
  await assertShows(option.getByRole("alert"), /banana/);
  await tap(option, "Remove “banana”");
  await assertShows(card(option), /64\.5%/);
});

test("attributes set options and house rules", async () => {
  const page = await openWidget({
    ...trip,
    maneuver: "dirty-trick",
    options: "Trick: sickened",
    rulings: "degree step 2",
  });
  await tap(page, "My dice", 14, 9);
  // 21 against 9 is six steps of 2.
  await assertShows(region(page, "Result"), /6 degrees[\s\S]*sickened/i);
  await unfold(page, "Dice, modifiers and rules");
  await assertShows(region(page, "Result"), /This table's house rule\s+Points of margin/i);
  await assertQuotes(page, "GN-1");
});

test("an option that an edit has made stale is dropped", async () => {
  const page = await openWidget({ ...trip, maneuver: "disarm", target: "Thief; items cloak (fastened)" });
  await tap(page, "Options");
  await page.getByRole("combobox", { name: /^Item/ }).selectOption("cloak");
  // Fastened, it takes 5 from MSB +7, against a save of +0: 243 pairs.
  await assertShows(card(page), /60\.8%/);
  await tap(page, "Edit Thief");
  await statLine(page).fill("Thief; aura dim");
  await assertShows(card(page), /77%[\s\S]*aura/);
  assert.ok(await button(page, "Roll").isEnabled());
});

test("a refusal gives its reason and rule, and can be overridden", async () => {
  const page = await openWidget({ ...trip, target: "Eel; legs 0" });
  assert.equal(await button(page, "Roll").count(), 0);
  await unfold(page, "The rule");
  await assertShows(card(page), /The page\s+A legless creature/i);
  await assertQuotes(page, "N-TRIP-7");
  await tap(page, "Do it anyway");
  await assertShows(region(page, "Result"), /Overridden/);
});

test("the picker gives each maneuver's chance, and keeps the creatures", async () => {
  const page = await openWidget(trip);
  await tap(page, "Trip, best moves: change maneuver");
  assert.ok(await button(page, "Trip 64.5%").isVisible());
  await tap(page, /^Grapple \d/);
  await assertShows(card(page), /Brann tries to grapple Wolf/);
});

test("a group is written with x or |, and can grow", async () => {
  const page = await openWidget({ ...trip, maneuver: "overrun", target: "Goblin x2 | Wolf; legs 4" });
  await tap(page, "Edit Goblin ×2 +1", "Add another");
  await unfold(page, "Outcomes");
  await assertShows(page.getByRole("list", { name: "Outcomes" }), /Against Goblin 2[\s\S]*Against Wolf 4/);
});

test("markup in a name stays text", async () => {
  const page = await openWidget({ ...trip, actor: "<img src=x><b>Brann</b>" });
  await tap(page, "Roll");
  await assertShows(region(page, "Result"), /<img src=x><b>Brann<\/b>/);
  assert.equal(await page.locator("img").count(), 0);
});

for (const screen of [
  { width: 200, colorScheme: "light" },
  { width: 360, colorScheme: "dark" },
]) {
  test(`every view of a card is usable at ${Object.values(screen).join(" px, ")}`, async () => {
    const page = await openWidget(trip, screen);
    await unfold(page, "Outcomes");
    for (const view of ["Trip, best moves: change maneuver", "Edit Wolf", "Options", "My dice"]) {
      await tap(page, view);
      await assertUsable(page);
    }
    await tap(page, 14, 9);
    await unfold(page, "Dice, modifiers and rules");
    await assertUsable(page);
  });
}

test("every chance in the list is for the creatures on the card, and picking one keeps them", async () => {
  const tussle = await load();
  const { example } = tussle.system("niche-d20").maneuvers.find(({ id }) => id === "trip");
  const actor = "Hild; bab 6; str 18";
  const { success } = tussle.odds({ system: "niche-d20", maneuver: "grapple", actor, target: example.target });
  const chance = `${Math.round(success * 1000) / 10}%`;
  const page = await openWidget({ system: "niche-d20", maneuver: "trip", actor });
  await tap(page, /change maneuver$/, `Grapple ${chance}`, "Edit Wolf");
  await assertShows(region(page, "Grapple card"), new RegExp(chance));
});

test("the best move of a long library comes first, wherever it stands", async () => {
  const maneuvers = [
    ...Array.from({ length: 600 }, (_, n) => `Jab ${n}; like trip; bonus -3`),
    "Zenith; like trip; bonus 15",
  ];
  const page = await openWidget({
    maneuver: "trip",
    actor: "Ann; bab 1",
    target: "Bo; bab 6",
    maneuvers: maneuvers.join("|"),
  });
  await tap(page, /change maneuver$/);
  await region(page, "Maneuvers").getByRole("listitem").first().filter({ hasText: "Zenith" }).waitFor();
  assert.equal(await page.getByRole("progressbar").count(), 0);
  assert.equal(await region(page, "Maneuvers").getByRole("listitem").count(), 24);
});

test("a house rule that is out of range is named by its label, outside its drawer too", async () => {
  const page = await openWidget({ system: "cursebearer", maneuver: "shove", rulings: "shoveSizeTolerance 3" });
  await tap(page, /^Options/);
  await page.getByText(/^Sizes larger that a Shove can move: “3”/).waitFor();
  assert.equal(await page.getByText("shoveSizeTolerance").count(), 0);
});
