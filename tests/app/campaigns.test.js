import assert from "node:assert/strict";
import { test } from "node:test";
import { changedCampaign, goldenCampaign } from "../api/support/campaigns.js";
import {
  downloaded,
  eventually,
  follow,
  inDatabase,
  listed,
  notice,
  openApp,
  openFight,
  reload,
  restoreFrom,
  table,
} from "../browser/app.js";
import { assertShows, assertUsable, button, region, tap, visit } from "../browser/browser.js";
import { groupSite, otherSite, shown } from "../browser/campaigns.js";
import { copied } from "../browser/clipboard.js";
import { chip } from "../browser/table.js";

const list = (page, name) => page.getByRole("list", { name, exact: true });
const field = (page, label) => page.getByLabel(label, { exact: true }).and(page.locator("input, textarea"));
const exported = async (page) => JSON.parse(await downloaded(page, page, "Save the file"));

async function openFile(page, name, text) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), tap(page, name)]);
  await chooser.setFiles({ name: "group.json", mimeType: "application/json", buffer: Buffer.from(text) });
}

async function addCreature(page, line) {
  await tap(page, "New creature");
  await field(page, "Stat line").fill(line);
  await tap(page, /^Save /);
}

function stored(page, pattern) {
  return eventually(async () => pattern.test(JSON.stringify(await inDatabase(page, (items) => items.getAll()))), true);
}

test("a game master writes a campaign, exports it and starts its encounter", async (t) => {
  const page = await visit(`${(await groupSite(t, {})).url}#page=campaigns`);
  await tap(region(page, "New campaign"), "Cursebearer");
  await tap(page, "Rename");
  await field(page, "Name of the campaign").fill("Ashfall");
  await tap(page, "Close", /^House rules/);
  await field(page, "Sizes larger that a Shove can move").fill("1");
  await field(page, "The table's own notes").fill("Shove with both hands.");
  await assertUsable(page);
  await tap(page, "Close", /^Library/, "New maneuver");
  await field(page, "Name").fill("Feint");
  await tap(page, "Intellect", "Reflex");
  await page.getByLabel("Effect", { exact: true }).selectOption("No movement");
  await tap(page, "Add maneuver", "Close");

  await addCreature(page, "Sable; awareness 4\nThug; reflex 2\nLich; will 9; hidden");
  await addCreature(page, "sable");
  await shown(page, "The name “sable” is taken.");
  await tap(page, "Close", "New encounter");
  await field(page, "Name").fill("Toll Bridge");
  await field(page, "Thug").fill("3");
  await field(page, "Sable").fill("1");
  await assertUsable(page);
  await tap(page, "Save the encounter", /^Thug /);
  await field(page, "Name").fill("Bandit");
  await tap(page, "Save Bandit", /^Sable /, "Remove", "Undo");
  await assertUsable(page);

  await tap(page, /^Publish/);
  await shown(page, "It holds the numbers and notes of Sable, Bandit.");
  await shown(page, "It holds these encounters, and who is in each: Toll Bridge.");
  await page.getByText("It holds your notes").click();
  await shown(page, "Shove with both hands.");
  const { library, ...file } = await exported(page);
  assert.deepEqual(file, {
    ...{ format: "tussle-campaign", version: 2, name: "Ashfall", system: "cursebearer" },
    ...{ rulings: { shoveSizeTolerance: 1 }, notes: "Shove with both hands." },
    creatures: ["Sable; awareness 4", "Bandit; reflex 2"],
    encounters: [
      {
        name: "Toll Bridge",
        creatures: [
          { name: "Bandit", count: 3 },
          { name: "Sable", count: 1 },
        ],
      },
    ],
  });
  assert.equal(library.maneuvers[0].name, "Feint");
  await tap(page, "Include what is hidden");
  await shown(page, "Not for the players: the file holds all of these. Creatures: Lich.");
  assert.match((await exported(page)).creatures[2], /^Lich/);

  await tap(page, "Close", "Start Toll Bridge");
  await shown(table(page), "Feint");
  await tap(page, "Menu", "House rules");
  await shown(page, "if you publish the campaign, the players can read these");
  assert.match(await copied(page, "Markdown"), /Ashfall[\s\S]*can move: 1\.[\s\S]*Shove with both hands/);
  assert.equal(await page.locator(".notice").filter({ hasText: "rules" }).count(), 0);
});

test("an export waits when the published copy has changed, and merging loses nobody's work", async (t) => {
  const site = await groupSite(t, { "salt.json": goldenCampaign("niche-d20") });
  const page = await visit(`${site.url}#page=campaigns`);
  await openFile(page, "Open a campaign file", "{");
  await notice(page, "group.json cannot be read").waitFor();
  await openFile(page, "Open a campaign file", goldenCampaign("niche-d20"));
  await tap(page, /^Publish/);
  await field(page, "Where it is published").fill(`${site.url}salt.json`);
  assert.equal(
    new URLSearchParams(new URL(await copied(page, "Copy the link")).hash.slice(1)).get("campaign"),
    `${site.url}salt.json`,
  );
  await assertUsable(page);

  // Its own export, once published, is no news, even after further edits.
  const published = await exported(page);
  site.files.set("salt.json", JSON.stringify(published));
  await tap(page, "Close");
  await addCreature(page, "Mira; bab 3");
  await tap(page, /^Wolf /);
  await field(page, "Stat line").fill("Wolf; hp 14");
  await tap(page, "Save Wolf", "Look for changes");
  await shown(page, "Nothing has changed.");

  await tap(page, /^Publish/);
  const creatures = [published.creatures[0], "Wolf; hp 20", "Orc"];
  site.files.set("salt.json", JSON.stringify({ ...published, creatures }));
  let downloads = 0;
  page.on("download", () => downloads++);
  await tap(page, "Save the file");
  await shown(page, "Publishing yours as it stands would undo these changes.");
  assert.deepEqual(
    [await list(page, "Clashes").locator("li > p:nth-child(2)").allInnerTexts(), downloads],
    [["Wolf"], 0],
  );
  await assertUsable(page);
  await tap(page, "Take the changes");
  assert.deepEqual(await listed(page, "Creatures"), ["Brann", "Wolf", "Wight", "Mira", "Orc"]);
  await button(page, "Wolf hp 20").waitFor();
  await follow(page, "Campaigns");
  await tap(page, /^The Salt Road \(before\)/);
  await button(page, "Wolf hp 14 · side foe").waitFor();
});

test("a player follows a campaign, sees each change first, and keeps it offline and in a backup", async (t) => {
  const site = await groupSite(t, {});
  const group = await otherSite(t, goldenCampaign("exertion"));
  const page = await visit(`${site.url}#${new URLSearchParams({ campaign: group.url })}`);
  await shown(list(page, "Contents"), "Iron Grip");
  await assertUsable(page);
  await tap(page, "Follow this campaign", "Start Gatehouse");
  await button(page, /^Exertion 9\/9/).waitFor();
  await follow(page, "More", "Campaigns");
  await tap(page, /^The Long Watch/, "Start Gatehouse");
  await stored(page, /Gatehouse 2/);

  group.text = changedCampaign("exertion", (file) => {
    file.rulings = {};
    file.library.chart[0].exertion = 7;
    file.library.maneuvers = [];
  });
  await reload(page);
  await notice(page, "The Long Watch has changed.").waitFor();
  await button(page, /^Exertion 9\/9/).waitFor();
  await tap(page, "See what changed");
  await shown(list(page, "No longer legal"), "Maud knows “Iron Grip”, which is not in the library.");
  await assertShows(list(page, "Changes"), /A short rest\s+Was: Fills the pool up to half\s+Now: Regains half/);
  await assertShows(list(page, "Changes"), /Was: exertion 9\s+Now: exertion 7\s+Removed maneuver\s+Iron Grip/i);
  await assertUsable(page);
  await tap(page, "Take the changes");
  await follow(page, "A whole fight");
  await tap(page, "Take the new ones");
  await button(page, /^Exertion 7\/7/).waitFor();
  await chip(page, "Maud").click();
  await shown(page, "Maud knows “Iron Grip”, which is not in the library.");

  // A fight that was not on the table is asked too.
  await follow(page, "More", "Fights");
  await openFight(page, "Gatehouse");
  await button(page, /^Exertion 9\/9/).waitFor();
  await tap(notice(page, "The Long Watch has other rules than this fight."), "Take the new ones");
  await button(page, /^Exertion 7\/7/).waitFor();
  await notice(page, "has other rules").waitFor({ state: "detached" });

  await follow(page, "More", "Backup");
  const backup = await downloaded(page, page, "Back up");
  group.open = false;
  const other = await openApp(site.url);
  await follow(other, "More", "Backup");
  await restoreFrom(other, backup);
  await stored(other, /The Long Watch/);
  await follow(other, "Campaigns");
  await field(other, "A campaign's link or address").fill(
    `Ours: <${site.url}#campaign=${encodeURIComponent(group.url)}>`,
  );
  await tap(other, "Look at it");
  await shown(other, /could not be fetched.*keeps its own copy/);
  await tap(other, "Start Gatehouse");
  await button(other, /^Exertion 7\/7/).waitFor();
});

test("the embed builder names a campaign's creatures, and leaves out what the campaign supplies", async (t) => {
  const site = await groupSite(t, { "ash.json": goldenCampaign("cursebearer") });
  const page = await visit(`${site.url}#campaign=ash.json&maneuver=sand-in-the-eyes&actor=Sable&target=Rat;+reflex+1`);
  await tap(page, "Embed this card");
  assert.deepEqual((await page.getByRole("figure", { name: "Snippet" }).innerText()).split("\n").slice(1, -1), [
    `|campaign=${site.url}ash.json`,
    "|system=cursebearer",
    "|maneuver=sand-in-the-eyes",
    "|actor=Sable",
    "|target=Rat; reflex 1",
  ]);
});

test("the embed builder offers nothing to copy until the card's campaign has come", async (t) => {
  const site = await groupSite(t, { "ash.json": goldenCampaign("cursebearer") });
  const page = await visit(`${site.url}#campaign=ash.json&maneuver=sand-in-the-eyes`);
  await button(page, "Embed this card").waitFor();
  const release = site.hold("ash.json");
  await tap(page, "Embed this card");
  await shown(page, "Looking at the published copy…");
  assert.equal(await button(page, "Copy").count(), 0);
  assert.equal(await page.getByLabel("Maneuver", { exact: true }).count(), 0);
  release();
  await assertShows(page.getByRole("figure", { name: "Snippet" }), /\|maneuver=sand-in-the-eyes\n/);
  assert.equal(await page.getByLabel("Maneuver", { exact: true }).inputValue(), "sand-in-the-eyes");
});
