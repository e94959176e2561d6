// Live play on the screen, through the embedded relay.
import assert from "node:assert/strict";
import { test } from "node:test";
import { join } from "tussle/live";
import {
  damage,
  eventually,
  follow,
  hitPoints,
  listed,
  notice,
  openApp,
  reload,
  serveSite,
  tableText,
} from "../browser/app.js";
import {
  assertShows,
  assertUsable,
  button,
  countTaps,
  openWidget,
  region,
  tap,
  unfold,
  visit,
} from "../browser/browser.js";
import { copied } from "../browser/clipboard.js";
import { action, chip, target, turnOf } from "../browser/table.js";
import { SECRETS } from "../live/support/party.js";
import { costs, editEntry, openSheet, savedFight, stored } from "./home.js";
import { admit, askToJoin, CREATURES, goLive, openFightOf, says, seat, serveLive } from "./live.js";
import { decodeOnScreen } from "./qr.js";

const ATTACK = /^Attack/;
const logLines = (page) => page.locator("[part=log] li").count();

async function watchLink(master) {
  await unfold(master, "Watch link");
  return copied(master, "Copy the watch link");
}

async function attack(page, foe) {
  await tap(page, ATTACK);
  await target(page, foe).click();
}

test("two rounds with two players and a watcher, through a relay's restart, reloads and a removed seat", async (t) => {
  const site = await serveLive(t);
  const master = await openFightOf(site, undefined, { width: 1280 });
  assert.ok(!master.requests.some((url) => /live|relay/.test(url)), "Live play was fetched before it was asked for.");
  let invitation;
  assert.equal(await countTaps(master, async () => (invitation = await goLive(master))), 2);

  const ana = await askToJoin(invitation, "Ana", { before: ["I roll real dice"] });
  await says(ana, "Waiting for the game master to let you in");
  await assertUsable(master);
  await admit(master, ana, "Ana", "Hild");
  const bo = await askToJoin(invitation, "<img src=x>Bo");
  await admit(master, bo, "<img src=x>Bo", "Bran");
  assert.equal(await bo.evaluate(() => window.taps), 1);
  const watcher = await visit(await watchLink(master), { width: 1920 });
  await tap(master, "Close");
  await button(master, "Live: Ana, <img src=x>Bo").waitFor();

  await says(ana, "Your turn: Hild");
  await assertUsable(ana);
  await attack(ana, "Ogre");
  await says(ana, "Your roll: Hild");
  await says(bo, "Waiting for Hild");
  await tap(ana, 19);
  await says(ana, /d8/);
  // The game master rolls her damage for her.
  await says(master, /d8/);
  await tap(master, 7);
  for (const page of [ana, bo, watcher]) await says(page, /Hild hits Ogre.* 7 /);
  await assertShows(chip(master, "Ogre"), /7304\/7311/);
  await tap(ana, "Next");

  await says(bo, "Your turn: Bran");
  await site.stop();
  await says(bo, "The relay cannot be reached");
  await button(master, "Live: the relay is away").waitFor();
  await tap(bo, "Next");
  await says(bo, "Your tap is waiting");
  await site.restart();
  await turnOf(master, "Ogre");
  await attack(master, "Bran");
  await tap(master, "Next");

  await says(ana, "Your turn: Hild");
  await Promise.all([master, ana, watcher].map(reload));
  await says(ana, "Your turn: Hild");
  await says(watcher, "Round 2");
  await tap(ana, "Next");
  await attack(bo, "Ogre");
  await says(watcher, /Bran (hits|misses) Ogre/);
  const lines = await logLines(master);
  await tap(master, "Undo");
  await eventually(() => Promise.all([master, watcher].map(logLines)), [lines - 1, lines - 1]);
  await button(bo, ATTACK).waitFor();

  await tap(master, /^Live: /);
  await unfold(master, "Bo");
  await tap(master, "Remove <img src=x>Bo's seat");
  await says(bo, "The game master has removed your seat");
  assert.equal(await seat(bo).count(), 0);
  assert.notEqual(await decodeOnScreen(master), invitation);
  await tap(master, "Close", "Next");
  await turnOf(master, "Ogre");
  await tap(master, "Next");
  for (const page of [ana, watcher]) {
    await says(page, "Round 3");
    assert.doesNotMatch(await tableText(page), SECRETS);
    assert.ok(page.requests.every((url) => url.startsWith(site.url) && !url.includes("#")));
  }
  await assertUsable(watcher);
});

test("a player brings a character, which follows them into the next fight, the next evening and their roster", async (t) => {
  const site = await serveLive(t);
  const master = await openFightOf(site);
  const invitation = await goLive(master);
  const ana = await openFightOf(site, ["Ysolde; thac0 18; hp 12; side party", "Rat"]);
  await chip(ana, "Ysolde").click();
  await tap(ana, "Keep in the roster");
  await follow(ana, "More", "Receive");
  await ana.getByLabel("Or paste a link").fill(`Join us: ${invitation}.`);
  await tap(ana, "Open the link", "Ysolde");
  await ana.getByLabel("Your name").fill("Ana");
  await assertUsable(ana);
  await tap(ana, "Join");
  await admit(master, ana, "Ana", "Add their Ysolde");
  await says(ana, "You play Ysolde");

  await tap(master, "Close");
  await chip(master, "Ysolde").click();
  await tap(master, "Edit");
  await master.getByLabel("THAC0", { exact: true }).fill("17");
  await tap(master, /^(Save|Done|Apply)/);
  await chip(ana, "Ysolde").click();
  await says(ana, /THAC0\s17/);

  await tap(master, "Menu", "Sample fight");
  await notice(master, "The players still see").waitFor();
  await says(ana, "Ogre");
  await tap(master, "Bring them here");
  await chip(master, "Ysolde").waitFor();
  await says(ana, "Aldric");

  const profile = master.context();
  await master.close();
  await says(ana, "The game master is away");
  await follow(ana, "More", "Roster");
  assert.deepEqual(await listed(ana, /./), ["Ysolde"]);
  await assertShows(ana.locator(".items").first(), /thac0 17/i);

  const nextWeek = await openApp(site.url, { profile });
  assert.equal(await button(nextWeek, /^Live: /).count(), 0);
  await tap(nextWeek, "Carry on live", /^Live: /);
  assert.equal(await decodeOnScreen(nextWeek), invitation);
  await ana.goto("about:blank");
  await ana.goto(site.url);
  await says(ana, "You play Ysolde");
  await follow(ana, "A whole fight");
  await tap(ana, "Go back as Ysolde");
  await says(ana, "You play Ysolde");

  await tap(ana, "Menu", "Give up my seat", "Give it up");
  await nextWeek.getByRole("list", { name: "Seats" }).waitFor({ state: "detached" });
});

test("a player's sheet at home has the maneuvers that their character knows at the table, and no others", async (t) => {
  const site = await serveLive(t);
  const address = new URLSearchParams({
    system: "exertion",
    creatures: "Maud; class fighter 5; side party; maneuvers Iron Grip|Lich; side foe; maneuvers Soul Grip",
    maneuvers: "Iron Grip; cost 2|Soul Grip; cost 1",
  });
  const master = await openApp(`${site.url}#${address}`);
  const ana = await askToJoin(await goLive(master), "Ana");
  await admit(master, ana, "Ana", "Maud");
  await notice(ana, "New in your library, for Maud's sheet: Iron Grip.").waitFor();

  await tap(master, "Close", "Menu", "Library");
  await editEntry(master, "Iron Grip", "Name", "Steel Grip");
  await notice(ana, "New in your library, for Maud's sheet: Steel Grip.").waitFor();
  await editEntry(master, "Steel Grip", "Exertion cost", "3");
  await eventually(async () => costs((await stored(ana)).campaigns[0].library), { "Steel Grip": 3 });
  await tap(ana, "Menu", "Give up my seat", "Give it up");
  await openSheet(ana, "Maud");
  const sheet = await savedFight(ana);
  assert.deepEqual(costs(sheet.library()), { "Steel Grip": 3 });
  assert.deepEqual(sheet.view().creatures[0].cautions, []);
});

test("the whole party follows to the next fight with its wounds, whoever plays it, but no foe and no sample", async (t) => {
  const master = await openFightOf(await serveLive(t));
  const ana = await askToJoin(await goLive(master), "Ana");
  await admit(master, ana, "Ana", "Hild");
  await ana.close();
  await tap(master, "Close");
  await button(master, "Live: Ana (away)").waitFor();
  await damage(master, "Bran", 7);
  const names = () => master.locator("[part=chip] b").allInnerTexts();
  await tap(master, "Menu", "Empty fight", "Bring them here");
  await eventually(names, ["Hild", "Bran"]);
  assert.equal(await hitPoints(master, "Bran"), 393);
  await tap(master, /^Live: /);
  await says(master, /plays Hild\s+\(away\)/);

  await tap(master, "Stop live play", "Menu", "Sample fight");
  await goLive(master);
  await tap(master, "Close", "Menu", "Empty fight", "Bring them here");
  await notice(master, "The players still see").waitFor({ state: "detached" });
  assert.deepEqual(await names(), []);
});

test("players are not brought to a fight that would set their character back, until the game master has chosen", async (t) => {
  const site = await serveLive(t);
  const master = await openFightOf(site);
  const ana = await askToJoin(await goLive(master), "Ana");
  await admit(master, ana, "Ana", "Hild");
  await tap(master, "Close");
  await damage(master, "Hild", 7);
  const address = new URLSearchParams({ system: "adnd", creatures: `${CREATURES[0]}|Troll; side foe` });
  await master.goto(`${site.url}#${address}`);
  await tap(master, "Bring them here");
  await notice(master, "Say first which Hild is right.").waitFor();
  await tap(master, "The roster's", "Bring them here");
  await says(ana, "Troll");
  assert.match((await stored(ana)).characters[0], /wounds 7/);
});

test("a character that has changed at home is overwritten by neither side, until one chooses", async (t) => {
  const site = await serveLive(t);
  const master = await openFightOf(site);
  const invitation = await goLive(master);
  const ana = await openFightOf(site, ["Hild; thac0 9; hp 400; side party", "Rat"]);
  await chip(ana, "Hild").click();
  await tap(ana, "Keep in the roster");
  await ana.goto(invitation);
  await ana.getByLabel("Your name").fill("Ana");
  await tap(ana, "Join");
  await admit(master, ana, "Ana", "Hild");
  await assertShows(notice(ana, "Hild differs"), /in the roster: thac0 9.*here: thac0 14/);
  await tap(master, "Close");
  await tap(ana, "Send mine to the game master");
  await tap(master, "Answer", /^Replace Hild/);
  await notice(ana, "Hild differs").waitFor({ state: "detached" });
  await chip(ana, "Hild").click();
  await says(ana, "THAC0 9");

  await tap(master, "Close", "Undo");
  await assertShows(notice(ana, "Hild differs"), /in the roster: thac0 9.*here: thac0 14/);
  await damage(master, "Hild", 7);
  await assertShows(notice(ana, "wounds 7"), /in the roster: thac0 9/);
  assert.deepEqual((await stored(ana)).characters, ["Hild; thac0 9; hp 400; side party"]);
});

test("on a foe's turn a player is asked for their reaction and their real dice, and hears of an undo", async (t) => {
  const master = await openFightOf(await serveLive(t), CREATURES.toReversed());
  const ana = await askToJoin(await goLive(master), "Ana", { before: ["I roll real dice"] });
  await admit(master, ana, "Ana", "Hild");
  await tap(master, "Close", action("Grapple"));
  await target(master, "Hild").click();
  await says(master, "their player is asked");
  await tap(master, /^Roll/);
  await says(ana, "Your choice: Hild");
  await button(master, "Live: Ana (asked)").waitFor();
  await tap(ana, "Attack");
  await says(ana, "Your roll: Hild");
  await tap(ana, 1);
  await says(ana, /Hild misses Ogre/);
  while (await button(ana, "Roll it for me").count())
    await tap(ana, "Roll it for me").then(() => ana.locator(".asking").waitFor({ state: "detached" }));
  await tap(master, "Undo");
  await says(ana, "Undone: ");
});

test("a player's Next is not on offer until their last tap is answered", async (t) => {
  const site = await serveLive(t);
  const master = await openFightOf(site);
  const ana = await askToJoin(await goLive(master), "Ana");
  await admit(master, ana, "Ana", "Hild");
  await tap(master, "Close");
  await tap(ana, ATTACK);
  await target(ana, "Ogre").waitFor();
  await site.stop();
  await target(ana, "Ogre").click();
  await says(ana, "Your tap is waiting");
  assert.ok(await button(ana, "Next").isDisabled());
  await site.restart();
  await tap(ana, "Next");
  await turnOf(master, "Bran");
});

test("players see their odds only while the game master allows it", async (t) => {
  const master = await openFightOf(await serveLive(t));
  const ana = await askToJoin(await goLive(master), "Ana");
  await admit(master, ana, "Ana", "Hild");
  await button(ana, action("Disarm")).waitFor();
  assert.doesNotMatch(await tableText(ana), /%/);
  await tap(master, "Show players their odds");
  await button(ana, /^Attack.* 60%/).waitFor();
  await tap(master, "Show players their odds");
  await eventually(async () => /%/.test(await tableText(ana)), false);
});

test("on a static host no relay is contacted until one is set, and a button tests it", async (t) => {
  const [site, live] = [await serveSite(t), await serveLive(t)];
  const master = await openFightOf(site);
  const sockets = [];
  master.on("websocket", (socket) => sockets.push(socket.url()));
  await tap(master, "Menu", "Go live");
  const field = master.getByLabel("Address of the relay");
  await field.fill("mqtt://127.0.0.1:1883");
  await tap(master, "Test it");
  await says(master, "WebSocket address");
  await assertUsable(master);
  assert.deepEqual(sockets, []);
  await field.fill(live.relay);
  await tap(master, "Test it");
  await says(master, "It works");
  await tap(master, "Go live");
  const ana = await askToJoin(await decodeOnScreen(master), "Ana");
  await tap(region(master, "Ana asks to join"), "Refuse");
  await says(ana, "has not let you in");
  assert.deepEqual(new Set(sockets), new Set([live.relay]));
});

test("a campaign names the relay, but no password", async (t) => {
  const [site, live] = [await serveSite(t), await serveLive(t)];
  const master = await openFightOf(site);
  await follow(master, "More", "Campaigns");
  await tap(region(master, "New campaign"), "AD&D 2e");
  await tap(master, /^Live play/);
  const field = master.getByLabel("Address of the relay");
  await field.fill(live.relay.replace("//", "//me:secret@"));
  await tap(master, "Keep it");
  await says(master, "holds no password");
  await field.fill(live.relay);
  await tap(master, "Keep it");
  await follow(master, "A whole fight");
  await goLive(master);
  await says(master, /named by AD&D 2e campaign/);
});

test("a widget shows a watch link's fight, and refuses an invitation", async (t) => {
  const master = await openFightOf(await serveLive(t));
  const invitation = await goLive(master);
  const page = await openWidget({ watch: await watchLink(master) });
  await says(page, "Waiting for Hild");
  await tap(master, "Close", "Next");
  await says(page, "Waiting for Bran");
  await assertUsable(page);

  await page.evaluate(() => document.querySelector("main").prepend(document.querySelector("tussle-widget")));
  await tap(master, "Next");
  await says(page, "Waiting for Ogre");
  await page.evaluate((link) => document.querySelector("tussle-widget").setAttribute("watch", link), invitation);
  await says(page, "That is an invitation");
});

test("a brought character is offered under the name that it would really take", async (t) => {
  const master = await openFightOf(await serveLive(t));
  const giveUp = new AbortController();
  const character = { system: "adnd", line: "Hi\u00ADld; hp 1" };
  const joining = join(await goLive(master), { name: "Cy", character, signal: giveUp.signal });
  await button(master, "Replace Hild with theirs").waitFor();
  giveUp.abort();
  await assert.rejects(joining);
});

test("a tab that hears late of its removal leaves the player's new seat alone", async (t) => {
  const master = await openFightOf(await serveLive(t));
  const old = await askToJoin(await goLive(master), "Ana");
  await admit(master, old, "Ana", "Hild");
  await old.evaluate(() => localStorage.removeItem("tussle.app.live.seats"));
  const fresh = await askToJoin(await decodeOnScreen(master), "Annie", { profile: old.context() });
  await admit(master, fresh, "Annie", /^Hild/);
  await master.getByRole("list", { name: "Seats" }).locator("summary").first().click();
  await tap(master, "Remove Ana's seat");
  await says(old, "removed your seat");
  await reload(fresh);
  await says(fresh, "Your turn: Hild");
});

test("a seated player is asked before a link takes them through another relay", async (t) => {
  const [site, other] = [await serveLive(t), await serveLive(t)];
  const master = await openFightOf(site);
  const ana = await askToJoin(await goLive(master), "Ana");
  await admit(master, ana, "Ana", "Hild");
  await unfold(master, "Relay:");
  await master.getByLabel("Address of the relay").fill(other.relay);
  await tap(master, "Use it");
  await says(master, "set on this device");
  await ana.goto(await decodeOnScreen(master));
  await says(ana, "not the relay that you used before");
  await tap(ana, "Use it");
  await says(ana, "Your turn: Hild");
});

test("when a second tab goes live, the first stops", async (t) => {
  const site = await serveLive(t);
  const first = await openFightOf(site);
  const ana = await askToJoin(await goLive(first), "Ana");
  await admit(first, ana, "Ana", "Hild");
  const second = await openApp(site.url, { profile: first.context() });
  await goLive(second);
  await notice(first, "moved to another tab").waitFor();
  await tap(second, "Close");
  await tap(ana, "Next");
  await turnOf(second, "Bran");
});

test("with next week's notice closed, the menu still carries on live", async (t) => {
  const site = await serveLive(t);
  const master = await openFightOf(site);
  const invitation = await goLive(master);
  await master.close();
  const nextWeek = await openApp(site.url, { profile: master.context() });
  await tap(notice(nextWeek, "Welcome back"), "Dismiss");
  await reload(nextWeek);
  await tap(nextWeek, "Menu");
  assert.equal(await notice(nextWeek, "Welcome back").count(), 0);
  await tap(nextWeek, "Carry on live", /^Live: /);
  assert.equal(await decodeOnScreen(nextWeek), invitation);
});
