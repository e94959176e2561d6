import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { inflateRawSync } from "node:zlib";
import { load, readShared, writeLink } from "tussle";
import { bomb } from "../api/support/links.js";
import {
  damage,
  downloaded,
  follow,
  listed,
  notice,
  openApp,
  reload,
  serveSite,
  table,
  tableText,
  trip,
} from "../browser/app.js";
import { assertShows, assertUsable, button, countTaps, tap, visit } from "../browser/browser.js";
import { copied } from "../browser/clipboard.js";
import { chip, chips, holds } from "../browser/table.js";
import { codePicture, decodeOnScreen, fakeCamera } from "./qr.js";

const tussle = await load();
const SHARE = /^Share by QR code/;
const phone = { deviceScaleFactor: 2 };

/** The ogre has hold of Brann. */
function ogreFight({ hidden = "", turns = 0, more = "" } = {}) {
  const creatures = [`Ogre; bab 7311; hp 7977; lair 7555; ${hidden}`, `Brann; bab 4; hp 38; ${more}`];
  const fight = tussle.fight({ system: "niche-d20", creatures, seed: 7 });
  for (let i = 0; i < turns; i++) {
    fight.act({ maneuver: "trip", actor: "Brann", target: "Ogre", override: true }, { routine: "default" });
  }
  fight.act({ maneuver: "grapple", target: "Brann" }, { dice: "ask", routine: "default" });
  for (const face of [10, 10]) fight.answer(face);
  return { kind: "fight", name: "The mill", saved: fight.save() };
}

async function paste(page, text) {
  await page.getByLabel("Or paste a link").fill(text);
  await tap(page, "Open the link");
}

async function pick(page, name, mimeType, buffer) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), tap(page, name)]);
  await chooser.setFiles({ name: "picked", mimeType, buffer });
}

test("a fight goes by link and by QR code to a clean profile, and replaces nothing there", async (t) => {
  const { url } = await serveSite(t);
  const sender = await openApp(url, { ...phone, colorScheme: "dark" });
  await trip(sender);
  await damage(sender, "Brann", 7);
  const [played, standing] = [await tableText(sender), await chips(sender).allInnerTexts()];
  assert.equal(await countTaps(sender, () => tap(sender, "Menu", SHARE)), 2);
  const scanned = await decodeOnScreen(sender);
  await assertUsable(sender);
  const link = await copied(sender, "Copy the link");

  const clean = await openApp(scanned);
  assert.deepEqual(await chips(clean).allInnerTexts(), standing);

  const other = await openApp(url);
  await tap(other, "Next");
  await other.goto(link);
  await notice(other, "Added as a new fight").waitFor();
  assert.equal(await tableText(other), played);
  assert.doesNotMatch(other.url(), /share=/);
  await follow(other, "More");
  assert.equal((await listed(other)).length, 2);
  assert.ok(other.requests.every((request) => request.startsWith(url)));
});

test("a player's link, code and file hold no hidden number", async (t) => {
  const { url } = await serveSite(t);
  const master = await openApp(writeLink(url, ogreFight({ hidden: "hidden" })), phone);
  await tap(master, "Menu", SHARE);
  assert.doesNotMatch(await tableText(master), /7\d\d\d/, "the screen is held up to the players");
  const inflated = (link) => inflateRawSync(Buffer.from(link.split(".").at(-2), "base64url")).toString();
  const link = await copied(master, "Copy the link");
  const file = await downloaded(master, master, "Save a file");
  for (const text of [inflated(link), inflated(await decodeOnScreen(master)), file]) {
    assert.match(text, /Ogre grapples Brann/);
    assert.doesNotMatch(text, /7\d\d\d/);
  }
  assert.match(inflated(await copied(master, "The game master", "Copy the link")), /7311/);

  const player = await openApp(link);
  await assertShows(table(player), /Players’ copy[\s\S]*38\/38 hp[\s\S]*Ogre holds Brann/);
  assert.doesNotMatch(await tableText(player), /%|7\d\d\d/);
  await follow(player, "More");
  assert.deepEqual(await listed(player), ["The mill (players’ copy)"]);
});

test("a code leaves out a long log, and what is too big even so goes as a file", async (t) => {
  const { url } = await serveSite(t);
  const page = await openApp(writeLink(url, ogreFight({ turns: 60 })), phone);
  await tap(page, "Menu", SHARE);
  await assertShows(table(page), /log is too long for a code/);
  const view = (link) => tussle.open(readShared(link).saved).view();
  const [brief, whole] = [view(await decodeOnScreen(page)), view(await copied(page, "Copy the link"))];
  assert.deepEqual([brief.log.length, whole.log.length, brief.creatures], [0, 20, whole.creatures]);

  const noise = createHash("shake256", { outputLength: 4000 }).digest("hex");
  await page.goto(writeLink(url, ogreFight({ more: `saga ${noise}` })));
  await notice(page, "Added").waitFor();
  await page.evaluate(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files, url }) => void results.push(url ?? (await files[0].text()));
  });
  await tap(page, "Menu", SHARE, "Send the link", "Send a file");
  await assertShows(table(page), /too big for a QR code/);
  const [link, file] = await (await page.waitForFunction(() => results.length === 2 && results)).jsonValue();
  assert.deepEqual(view(link), view(file));

  const other = await visit(`${url}#page=receive`);
  await pick(other, "Open a file", "text/plain", Buffer.from(`\uFEFF${file}`, "utf16le"));
  await table(other).waitFor();
  assert.deepEqual(await holds(other), ["Ogre holds Brann"]);
});

test("the app scans a code itself, with the camera or from a picture, where the browser has no detector", async (t) => {
  const { url } = await serveSite(t);
  const sender = await openApp(writeLink(url, ogreFight()), phone);
  await tap(sender, "Menu", SHARE);
  const picture = await codePicture(sender);

  const page = await visit(`${url}#page=receive`);
  await button(page, "Scan a code").waitFor();
  await assertUsable(page);
  await page.evaluate(() => {
    navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException("", "NotAllowedError"));
  });
  await tap(page, "Scan a code");
  await assertShows(page.getByRole("alert"), /may not use the camera/);

  await fakeCamera(page, picture);
  await tap(page, "Scan a code");
  await page.waitForFunction(() => window.camera?.active);
  await page.goBack();
  await page.waitForFunction(() => !window.camera.active);
  await tap(page, "Scan a code");
  await page.evaluate("holdingUp = true");
  await table(page).waitFor();
  assert.deepEqual([await holds(page), await page.evaluate("camera.active")], [["Ogre holds Brann"], false]);

  await follow(page, "More", "Receive");
  await pick(page, "Pick a picture", "image/png", await page.screenshot());
  await assertShows(page.getByRole("alert"), /No QR code/);
  await pick(page, "Pick a picture", "image/png", await sender.screenshot());
  await table(page).waitFor();
  await follow(page, "More", "Fights");
  assert.deepEqual((await listed(page)).sort(), ["The mill", "The mill 2"]);
});

test("a cut link, a bomb and a damaged fight each say so, and add nothing", async (t) => {
  const { url } = await serveSite(t);
  const fight = ogreFight();
  const link = writeLink(url, fight);
  const page = await visit(link.slice(0, 400));
  const says = (words) => page.getByRole("alert").getByText(words).waitFor();
  await says(/link cannot be opened: it was cut short/);
  await page.goto(url + bomb());
  await says(/more than the limit of 20 MB/);
  await paste(page, writeLink(url, { ...fight, saved: fight.saved.replace('"order":[1,2]', '"order":[1,3]') }));
  await says(/is damaged/);
  await paste(page, `Our fight: ${link} (round 1)`);
  await table(page).waitFor();
  await reload(page);
  await follow(page, "More");
  assert.deepEqual(await listed(page), ["The mill"]);
});

test("a card goes as it has been edited, and a creature joins the roster once", async (t) => {
  const { url } = await serveSite(t);
  const card = await visit(`${url}#maneuver=dirty-trick&actor=Zoë;+bab+4&target=Wolf;+hidden&options=trick+sickened`);
  await tap(card, "Share this card");
  await assertShows(card.getByRole("note"), /hidden numbers of Wolf/);
  await assertUsable(card);
  const other = await visit(await copied(card, "Copy the link"));
  assert.equal(await other.locator(".forecast").innerText(), await card.locator(".forecast").innerText());
  assert.match(other.url(), /options=trick\+sickened/);

  await card.goto(writeLink(url, ogreFight()));
  await chip(card, "Brann").click();
  const link = await copied(card, "Share", "Copy the link");
  await other.goto(link);
  await notice(other, "Brann has joined the roster").waitFor();
  await other.goto(link);
  await notice(other, "already").waitFor();
  assert.deepEqual(await listed(other, "Niche D20 characters"), ["Brann"]);
  assert.equal(await copied(other, "Options for Brann", "Share", "Copy the link"), link);
});
