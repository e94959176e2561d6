import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { load, readShared } from "tussle";
import { downloaded } from "./app.js";
import { assertShows, assertUsable, button, openPage, openWidget, region, scriptUrl, tap, widget } from "./browser.js";
import { action, openFile, openTable, useRealDice } from "./table.js";

const tussle = await load();
const tables = (page) => page.locator("tussle-widget");
const [mill, cave] = [{ creatures: "Ann|Bo|Cy" }, { creatures: "Di|Ed" }];

/** As the page's author would: writes the page anew, or another beside it, and goes there. */
async function publish(page, attributes, name = "page.html") {
  const url = new URL(name, page.url());
  writeFileSync(
    url,
    `<!doctype html><html lang="en"><title>Test</title><script src="${scriptUrl}"></script>
    <main><h1>Test</h1>${attributes.map(widget).join("")}</main>`,
  );
  await page.goto(url.href);
}

/** Whose turn it is at each table, once all have loaded. */
async function turns(page) {
  await page
    .locator(".turn")
    .nth((await tables(page).count()) - 1)
    .waitFor();
  return (await page.locator(".turn b").allInnerTexts()).map((text) => text.replace(/'s turn/, ""));
}

test("a table comes back after a reload, in the middle of a question, and follows another tab", async () => {
  const page = await openTable({ creatures: "Brann; bab 4|Wolf" });
  assert.equal(await page.evaluate(() => localStorage.length), 0, "an untouched table stores nothing");
  await useRealDice(page);
  await tap(page, action("Trip"), "Roll", 15);
  await page.reload();
  await tap(page, 3);
  await assertShows(region(page, "Result"), /Brann trips Wolf.*19 against 3/);

  await tap(page, "Menu");
  assert.equal(await button(page, "Everyone").getAttribute("aria-pressed"), "true");

  const [other] = await Promise.all([page.waitForEvent("popup"), page.evaluate(() => void window.open(location.href))]);
  await tap(other, "Next");
  await page.getByText("Wolf's turn").waitFor();
});

test("a table that comes back into view takes up the steps that it never heard of", async () => {
  const page = await openWidget(mill);
  await tap(page, "Next");
  const fight = tussle.open(await page.evaluate(() => localStorage.getItem(localStorage.key(0))));
  fight.nextTurn();
  await page.evaluate((saved) => {
    localStorage.setItem(localStorage.key(0), saved);
    document.dispatchEvent(new Event("visibilitychange"));
  }, fight.save());
  assert.deepEqual(await turns(page), ["Cy"]);
});

test("tables keep apart, on one page and between pages, and keep='no' keeps nothing", async () => {
  const page = await openPage("");
  await publish(page, [mill, mill, cave, { ...cave, keep: "no", id: "demo" }]);
  for (const place of [0, 1, 1, 2, 3]) await tap(tables(page).nth(place), "Next");
  await publish(page, [mill], "other.html");
  assert.deepEqual(await turns(page), ["Ann"]);
  await publish(page, [{ creatures: "Flo" }, cave, mill, mill, { ...cave, keep: "no", id: "demo" }]);
  assert.deepEqual(await turns(page), ["Flo", "Ed", "Bo", "Cy", "Di"]);
  assert.equal(await page.getByRole("note").count(), 0);
});

test("when the author changes a table, the new one shows and the reader's fight is offered", async () => {
  const page = await openWidget(mill);
  await tap(page, "Next");
  await publish(page, [cave]);
  assert.deepEqual(await turns(page), ["Di"]);
  await assertUsable(page);
  await tap(page, "Next", "Resume it");
  await page.reload();
  assert.deepEqual(await turns(page), ["Bo"]);
  await tap(page, "Resume it");
  assert.deepEqual(await turns(page), ["Ed"], "the fight that was begun meanwhile is kept too");
  await tap(page, "Discard it");
  assert.deepEqual([await page.getByRole("note").count(), await page.evaluate(() => localStorage.length)], [0, 1]);
});

test("a stored fight that does not open is set aside, not written over", async () => {
  const page = await openWidget(mill);
  await tap(page, "Next");
  await page.evaluate(() => localStorage.setItem(localStorage.key(0), '{"format":"tussle-fight","version":9}'));
  await page.reload();
  await tap(page, "Next", "Resume it");
  await assertShows(page.getByRole("alert"), /newer Tussle/);
  await assertShows(page.getByRole("note"), /For the game master alone/);
  assert.match(await downloaded(page, page, "Save it"), /"version":9/);
});

test("a long fight is kept with its newest steps, and the table says so and offers all of it as a file", async () => {
  const fight = tussle.fight({ system: "niche-d20", creatures: [`Ann; ${"long story ".repeat(800)}`, "Bo"] });
  for (let i = 0; i < 131; i++) fight.nextTurn();
  const page = await openWidget(mill);
  await openFile(page, fight.save());
  await page.getByText("Bo's turn").waitFor();
  await tap(page, "Next");
  await assertShows(page.getByRole("note"), /only its newest steps/);
  await assertUsable(page);
  await tap(page, "Save it");
  assert.equal(JSON.parse(await downloaded(page, page, "Save to a file")).done.length, 132);
  await page.reload();
  assert.deepEqual(await turns(page), ["Ann"]);
  const stored = await page.evaluate(() => Object.values(localStorage)[0]);
  const { logFirst, logLast } = tussle.open(stored).view();
  assert.ok(stored.length > 950_000 && stored.length <= 1_000_000 && logFirst > 1);
  assert.equal(logLast, 132);
});

test("where storage is nearly full, the table says that it keeps only the newest steps, until there is room", async () => {
  const fight = tussle.fight({ system: "niche-d20", creatures: ["Ann", "Bo"] });
  for (let i = 0; i < 201; i++) fight.nextTurn();
  const page = await openWidget(mill);
  await page.evaluate((room) => {
    let filling = "";
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem("host", filling + "x".repeat(size));
        filling += "x".repeat(size);
      } catch {}
    }
    localStorage.setItem("host", filling.slice(room));
  }, fight.save().length * 0.75);
  await openFile(page, fight.save());
  await page.getByText("Bo's turn").waitFor();
  await assertShows(page.getByRole("note"), /only its newest steps/);
  await page.evaluate(() => localStorage.removeItem("host"));
  await tap(page, "Next");
  await page.getByRole("note").waitFor({ state: "detached" });
});

test("where storage is refused, play goes on with a warning", async () => {
  const inner = `<script src="${scriptUrl}"></script>${widget(mill)}`;
  const refuse = `Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError"); } })`;
  const page = await openPage(inner, { head: `<script>${refuse}</script>` });
  await tap(page, "Next", "Next");
  assert.deepEqual(await turns(page), ["Cy"]);
  await assertShows(page.getByRole("note"), /cannot keep the fight/);
  await assertUsable(page);
  await tap(page, "Save it");
  assert.equal(tussle.open(await downloaded(page, page, "Save to a file")).view().active, "Cy");
});

test("Open in the app carries the fight or the card as it stands, and only to a page", async () => {
  const app = "https://example.org/tussle/";
  const card = { system: "adnd", maneuver: "disarm", actor: "Al \\| Bert; thac0 14", options: "defensive", app };
  const page = await openPage(
    `<div class="tussle" data-creatures="Ann|Bo" data-app="${app}"></div>${widget(card)}
    ${widget({ ...card, app: " java\nscript:alert(1)" })}${widget({ ...card, app: "" })}`,
  );
  await tap(page, "Next", "Menu", "Save or export");
  const links = page.getByRole("link", { name: "Open in the app" });
  const shared = [];
  for (const link of await links.all()) {
    await link.focus();
    assert.ok((await link.getAttribute("href")).startsWith(`${app}#share=`));
    shared.push(readShared(await link.getAttribute("href")));
  }
  assert.equal(shared.length, 2);
  assert.equal(tussle.open(shared[0].saved).view().active, "Bo");
  const reopened = await openWidget(shared[1].attributes);
  await button(reopened, "Roll").waitFor();
  assert.equal(await reopened.locator(".forecast").innerText(), await page.locator(".forecast").first().innerText());
  await assertShows(reopened.locator(".forecast"), /Al \| Bert/);
});
