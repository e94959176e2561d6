// What the app's tests share: a static host for dist/site, and ways to look into a profile's storage.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";
import { readFolder } from "../../scripts/support/files.js";
import { siteDir } from "../../scripts/support/paths.js";
import { button, tap, visit } from "./browser.js";
import { action, chip, target } from "./table.js";

const PATH = "/some/folder/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** Serves `site.files` on loopback until the test ends. Like most hosts, it lets the browser cache them. */
export async function serveSite(t, files = readFolder(siteDir)) {
  const held = new Map();
  const server = createServer(async (request, response) => {
    const path = request.url.split("?")[0];
    const name = path.slice(PATH.length) || "index.html";
    await held.get(name);
    const contents = path.startsWith(PATH) && site.files.get(name);
    const headers = { "content-type": TYPES[extname(name)] ?? "application/json", "cache-control": "max-age=600" };
    if (contents) response.writeHead(200, headers).end(contents);
    else response.writeHead(404).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => server.close().closeAllConnections();
  /** Keeps a file from being answered, until the function that it gives is called. */
  const hold = (name) => {
    let release;
    held.set(name, new Promise((resolve) => (release = resolve)));
    return release;
  };
  const site = { files, stop, hold, url: `http://127.0.0.1:${server.address().port}${PATH}` };
  t.after(stop);
  return site;
}

export function table(page) {
  return page.locator("[part=table]");
}

/** A tab that has come to its table: on a first visit, that of the first game's sample. */
export async function openApp(url, options) {
  const page = await visit(url, options);
  await table(page).or(page.locator(".welcome")).waitFor();
  if (!(await table(page).count())) await page.evaluate(() => location.replace("#table"));
  await table(page).waitFor();
  return page;
}

export async function reload(page) {
  await page.reload();
  await table(page).waitFor();
}

/** Follows links of the header and of the tabs. */
export async function follow(page, ...names) {
  for (const name of names) await page.getByRole("link", { name, exact: true }).click();
}

export function notice(page, text) {
  return page.locator(".notice").filter({ hasText: text });
}

/** All that the table shows, to compare a fight with itself. */
export function tableText(page) {
  return table(page).innerText();
}

/** The names in a list of fights or characters. */
export async function listed(page, list = "Fights") {
  const rows = page.getByRole("list", { name: list, exact: true });
  await rows.waitFor();
  return rows.locator("b").allInnerTexts();
}

export function openFight(page, name) {
  return page.getByRole("list", { name: "Fights" }).getByText(name, { exact: true }).click();
}

export async function hitPoints(page, name) {
  return Number((await chip(page, name).innerText()).match(/(\d+)\/\d+ hp/)[1]);
}

export async function rename(page, name) {
  await tap(page, "Menu");
  await page.getByLabel("Name of the fight").fill(name);
  await tap(page, "Close");
}

export async function damage(page, name, digit) {
  await chip(page, name).click();
  await tap(page, digit, /^Damage/);
  if (await button(page, "Close").isVisible()) await tap(page, "Close");
}

/** In the sample fight, Brann tries to trip the wolf. */
export async function trip(page) {
  await tap(page, action("Trip"));
  await target(page, "Wolf").click();
  await tap(page, /^Roll/);
}

/** The file that a button downloads. */
export async function downloaded(page, scope, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), tap(scope, name)]);
  return readFileSync(await download.path(), "utf8");
}

export async function restoreFrom(page, contents) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), tap(page, "Restore")]);
  await chooser.setFiles({ name: "backup.json", mimeType: "application/json", buffer: Buffer.from(contents) });
}

/** Runs `work(items, parts)` in the page, on the two object stores, and gives the result of the request it returns. */
export function inDatabase(page, work) {
  return page.evaluate(`new Promise((resolve, reject) => {
    indexedDB.open("tussle").onsuccess = ({ target: { result: database } }) => {
      const transaction = database.transaction(["items", "parts"], "readwrite");
      const request = (${work})(transaction.objectStore("items"), transaction.objectStore("parts"));
      transaction.oncomplete = () => (database.close(), resolve(request?.result));
      transaction.onabort = () => reject(transaction.error);
    };
  })`);
}

/** Waits for a value to come about, and fails with the difference if it never does. */
export async function eventually(read, expected) {
  const deadline = Date.now() + 30_000;
  for (;;) {
    const actual = await read();
    try {
      return assert.deepEqual(actual, expected);
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}
