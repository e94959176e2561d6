// A game's campaign is the one home of its rules: nothing is contradicted, and nothing is doubled.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { writeLink } from "tussle";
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
  serveSite,
} from "../browser/app.js";
import { assertShows, assertUsable, button, lastResult, region, tap, unfold, visit } from "../browser/browser.js";
import { shown } from "../browser/campaigns.js";
import { field } from "../browser/library.js";
import { action, changeGame, chip } from "../browser/table.js";
import {
  backUp,
  costs,
  editEntry,
  following,
  keepCharacter,
  newFight,
  openCampaign,
  openSheet,
  pick,
  savedFight,
  stored,
  typed,
  withCampaign,
} from "./home.js";

const DEGREE = "Points of margin in a degree";
const EXERTION = "5e with exertion";
const OTHER_RULES = "has other rules than this fight";
const maud = "Maud; class fighter 5; maneuvers Iron Grip";

const homeCosts = async (page) => (await stored(page)).campaigns.map(({ library }) => costs(library));

test("a card and every new fight play by the followed campaign", async (t) => {
  const { page } = await following(
    t,
    changedCampaign("niche-d20", (file) => Object.assign(file, { rulings: { degreeStep: 2 } })),
  );
  await page.evaluate(
    () => Object.assign(location, { hash: "system=niche-d20&maneuver=trip&actor=Ann;bab+10&target=Bo" }).hash,
  );
  await tap(page, "My dice", 15, 9);
  assert.equal((await lastResult(page)).degrees, 8, "25 against 9, at 2 points a degree");

  await newFight(page, "Niche D20");
  assert.deepEqual((await savedFight(page)).view().rulings, { degreeStep: 2 });
  await changeGame(page, EXERTION);
  await changeGame(page, "Niche D20");
  assert.deepEqual((await savedFight(page)).view().rulings, { degreeStep: 2 });
});

test("with no campaign, a ruling or a note made on a card or in a fight holds everywhere", async (t) => {
  const page = await openApp((await serveSite(t)).url);
  await follow(page, "One maneuver");
  await tap(page, "Options");
  await unfold(page, "House rules");
  await typed(page, DEGREE).fill("3");
  await follow(page, "A whole fight");
  await tap(page, "Menu", "House rules");
  assert.equal(await typed(page, DEGREE).inputValue(), "3", "the sample that nobody has played follows");
  await typed(page, DEGREE).fill("4");
  await typed(page, "The table's own notes").fill("Four it is.");
  await tap(page, "Apply");
  const home = async () => (await stored(page)).campaigns.map(({ rulings, notes }) => [rulings.degreeStep, notes]);
  await eventually(home, [[4, "Four it is."]]);
  await tap(page, "Undo");
  await eventually(home, [[3, "Four it is."]]);

  await follow(page, "More", "Campaigns");
  assert.deepEqual(await listed(page, "Campaigns"), ["Your Niche D20 table"]);
  await tap(region(page, "New campaign"), "Niche D20");
  await button(page, "House rules 1 changed").waitFor();
  await eventually(async () => (await stored(page)).campaigns.map(({ name }) => name), ["Niche D20 campaign"]);
});

test("a fight whose rules differ says so, shows how, and takes the new ones until that is undone", async (t) => {
  const page = await withCampaign(t);
  await tap(page, "Start Gatehouse");
  await openSheet(page, "Maud");
  await tap(page, "Menu", "Library", "Stand-in chart");
  await field(page, "Level 5: Exertion").fill("14");
  await tap(page, "Close");
  await assertShows(chip(page, "Maud"), /14\/14/);

  await follow(page, "More", "Fights");
  await openFight(page, "Gatehouse");
  await assertShows(chip(page, "Maud"), /9\/9/);
  await tap(notice(page, OTHER_RULES), "Show 1 difference");
  await assertShows(page.getByRole("list", { name: "Differences" }), /Was: exertion 9\s+Now: exertion 14/);
  await assertUsable(page);
  await tap(notice(page, OTHER_RULES), "Take the new ones");
  await assertShows(chip(page, "Maud"), /14\/14/);
  await tap(page, "Undo that");
  await assertShows(chip(page, "Maud"), /9\/9/);
  await tap(notice(page, OTHER_RULES), "Dismiss");
  await reload(page);
  await tap(page, "Menu", "Compare with the campaign's rules");
  assert.equal(await notice(page, OTHER_RULES).count(), 0);
  await openSheet(page, "Maud");
  await assertShows(chip(page, "Maud"), /14\/14/);
});

test("a sheet takes the campaign's new rules, and keeps its log", async (t) => {
  const page = await withCampaign(t);
  await tap(page, "Start Gatehouse");
  await openSheet(page, "Maud");
  await chip(page, "Maud").click();
  await tap(page, 2, "Damage");
  await openCampaign(page, "The Long Watch");
  await tap(page, /^Library/, "Stand-in chart");
  await field(page, "Level 5: Exertion").fill("14");
  await tap(page, "Close");
  await openSheet(page, "Maud");
  await assertShows(chip(page, "Maud"), /14\/14/);
  await tap(page, "Log");
  await page.getByRole("button", { name: /Maud takes 2 damage/ }).waitFor();
});

test("a sheet shows its character's figures on a phone, and the way back to the fight", async (t) => {
  const page = await visit(`${(await serveSite(t)).url}#system=adnd&creatures=Hild; ac 4; side party|Orc`);
  await chip(page, "Hild").click();
  await tap(page, "Keep in the roster", "Close");
  await openSheet(page, "Hild");
  await assertShows(page.getByRole("table", { name: "Figures" }), /THAC0\s+20/);
  await assertUsable(page);
  await tap(page, /^Back to/);
  await chip(page, "Orc").waitFor();
});

test("one maneuver edited in two fights stays one, and an undo takes back only its own edit", async (t) => {
  const page = await withCampaign(t);
  await tap(page, "Start Gatehouse");
  await openCampaign(page, "The Long Watch");
  await tap(page, "Start Gatehouse", "Menu", "Library");
  await editEntry(page, "Iron Grip", "Exertion cost", "3");
  await follow(page, "More", "Fights");
  await openFight(page, "Gatehouse");
  await tap(page, "Menu", "Library");
  await editEntry(page, "Iron Grip", "Exertion cost", "4");
  await eventually(() => homeCosts(page), [{ "Iron Grip": 4 }]);
  await tap(page, "Undo");
  await eventually(() => homeCosts(page), [{ "Iron Grip": 3 }]);
});

test("a renamed maneuver stays known, in the roster, the campaign and an older fight", async (t) => {
  const page = await withCampaign(t);
  await keepCharacter(page, EXERTION, maud);
  await newFight(page, EXERTION);
  await tap(page, "Add creatures");
  await tap(region(page, "From the roster"), "Maud party");
  await tap(page, "Close");
  await newFight(page, EXERTION);
  await tap(page, "Menu", "Library");
  await editEntry(page, "Iron Grip", "Name", "Steel Grip");
  const known = async () => {
    const { characters, campaigns } = await stored(page);
    return [characters[0], campaigns[0].creatures[0]].map((line) => /maneuvers ([^;]+)/.exec(line)[1]);
  };
  await eventually(known, ["Steel Grip", "Steel Grip"]);

  await follow(page, "More", "Fights");
  await openFight(page, `${EXERTION} fight`);
  await tap(page, action("Iron Grip"));
  assert.equal(await notice(page, "Maud has changed").count(), 0);
  await tap(page, "Take the new ones");
  await button(page, /^Steel Grip/)
    .or(page.getByText("Steel Grip"))
    .first()
    .waitFor();
  assert.match((await savedFight(page)).view().creatures[0].line, /maneuvers Steel Grip/);
  await tap(page, "Undo");
  await eventually(known, ["Steel Grip", "Steel Grip"]);
});

test("Replace on a card replaces, and a name of the game's own is refused", async (t) => {
  const page = await visit(`${(await serveSite(t)).url}#system=cursebearer&maneuver=any`);
  const invent = async (name, effect) => {
    await tap(page, /change maneuver$/, "Make one up");
    await page.getByRole("textbox", { name: "Name", exact: true }).fill(name);
    await tap(region(page, "Prowess"), "Awareness");
    await tap(region(page, "Against"), "Reflex");
    await page.getByRole("combobox", { name: "Effect" }).selectOption(effect);
  };
  await invent("Pocket Sand", "blind");
  await tap(page, "Add maneuver");
  await page.reload();
  await invent("Pocket Sand", "daze");
  await tap(page, "Replace Pocket Sand");
  await invent("Daze", "daze");
  await tap(page, "Add maneuver");
  await shown(page, "Cursebearer has its own Daze.");
  const entries = async () =>
    (await stored(page)).campaigns[0]?.library.maneuvers.map(({ name, effect }) => [name, effect]);
  await eventually(entries, [["Pocket Sand", "daze"]]);
});

test("a whole table is embedded with the author's rules, and its link opens one such fight", async (t) => {
  const page = await withCampaign(
    t,
    changedCampaign("cursebearer", (file) => {
      file.library.maneuvers.push("Soul Rend; prowess awareness; defense will; effect daze");
    }),
  );
  await page.evaluate(() => Object.assign(location, { hash: "system=cursebearer&maneuver=any" }).hash);
  await tap(page, "Embed this card", "A whole table");
  await page.getByLabel("Your site").selectOption({ label: "Link" });
  const link = await page.getByRole("figure", { name: "Snippet" }).textContent();
  const [{ rulings, library }] = (await stored(page)).campaigns;
  assert.notDeepEqual(rulings, {});

  const reader = await openApp(link);
  const fight = await savedFight(reader);
  assert.deepEqual([fight.view().rulings, fight.library()], [rulings, library]);
  await reader.goto("about:blank");
  await reader.goto(link);
  await follow(reader, "More", "Fights");
  assert.deepEqual(await listed(reader), ["Cursebearer fight"]);

  await page.evaluate(
    (src) => document.body.replaceChildren(Object.assign(document.createElement("iframe"), { src, height: 700 })),
    link,
  );
  await button(page.frameLocator("iframe"), action("Soul Rend")).waitFor();
});

test("restoring twice adds nothing, though a sheet was opened and the published campaign has moved on", async (t) => {
  const { page, group } = await following(t, goldenCampaign("exertion"));
  await keepCharacter(page, EXERTION, maud);
  const backup = await backUp(page);
  await openSheet(page, "Maud");
  group.text = changedCampaign("exertion", (file) => {
    Object.assign(file.library.maneuvers[0], { name: "Steel Grip", cost: 3 });
    file.renamed = [{ shelf: "maneuvers", from: "Iron Grip", to: "Steel Grip" }];
  });
  for (const takes of [false, true]) {
    await openCampaign(page, "The Long Watch");
    await shown(page, "The published copy has changed");
    if (takes) await tap(page, "Take the changes");
    await follow(page, "Backup");
    await restoreFrom(page, backup);
    await shown(page, "Nothing was added");
  }
  assert.deepEqual((await stored(page)).characters, ["Maud; class fighter 5; maneuvers Steel Grip"]);
});

test("a file's update blames nobody, and a game master's older upload is no news", async (t) => {
  const page = await withCampaign(t);
  await pick(
    page,
    "Update from a file",
    changedCampaign("exertion", (file) => Object.assign(file, { notes: "New." })),
  );
  await shown(page, "The published copy has changed");
  assert.equal(await page.getByText("Yours differs too").count(), 0);
  await tap(page, "Take the changes");

  const uploads = [];
  for (const notes of ["First.", "Second."]) {
    await tap(page, /^House rules/);
    await typed(page, "The table's own notes").fill(notes);
    await tap(page, "Close", /^Publish/);
    uploads.push(await downloaded(page, page, "Save the file"));
    await tap(page, "Close");
  }
  await pick(page, "Update from a file", uploads[0]);
  await shown(page, "Nothing has changed.");
  assert.deepEqual(
    (await stored(page)).campaigns.map(({ notes }) => notes),
    ["Second."],
  );
});

test("an import's replacements can each be unticked", async (t) => {
  const page = await withCampaign(
    t,
    changedCampaign("exertion", (file) => file.library.maneuvers.push("Jab; cost 1")),
  );
  await tap(page, /^Library/, "Import");
  await field(page, "Or paste").fill("Iron Grip; cost 5\nJab; cost 5\nHook; cost 5");
  await tap(page, "Iron Grip");
  await assertUsable(page);
  await tap(page, "Import");
  await eventually(() => homeCosts(page), [{ Hook: 5, "Iron Grip": 2, Jab: 5 }]);
});

const released = readFileSync(new URL("golden/rules.v1.json", import.meta.url), "utf8");
const ways = {
  backup: async (page) => {
    await follow(page, "More", "Backup");
    await restoreFrom(page, released);
    await shown(page, "Restored");
  },
  database: async (page) => {
    await page.evaluate(() => localStorage.clear());
    await inDatabase(
      page,
      `(items, texts) => {
        for (const { parts, ...item } of ${released}.items) {
          items.put({ ...item, revision: "old", partCount: parts.length }, item.id);
          for (const [index, part] of parts.entries()) texts.put(part, [item.id, index]);
        }
      }`,
    );
    await reload(page);
  },
};

for (const [way, bringIn] of Object.entries(ways)) {
  test(`the library, notes and rulings of a released ${way} move into its campaigns, once`, async (t) => {
    const page = await openApp((await serveSite(t)).url);
    await bringIn(page);
    const homes = async () =>
      (await stored(page)).campaigns
        .map(({ name, rulings, notes, library }) => [name, rulings, notes, costs(library)])
        .sort();
    const expected = [
      ["The Long Watch (before)", { shortRest: "upToHalf" }, "", { "Iron Grip": 2 }],
      ["The Long Watch", { shortRest: "upToHalf" }, "Rest at dusk.", { "Iron Grip": 3, "Low Bow": 1 }],
      ["Your Niche D20 table", { degreeStep: 2 }, "Two points a degree.", {}],
    ];
    await eventually(homes, expected);
    await follow(page, "More", "Fights");
    assert.deepEqual(await listed(page), ["Niche D20 fight", "Maud", "Gatehouse"]);
    await openSheet(page, "Brann");
    await reload(page);
    await follow(page, "More", "Backup");
    await restoreFrom(page, released);
    await shown(page, "Nothing was added");
    assert.deepEqual(await homes(), expected);
  });
}

test("a backup brings back what its game master has since removed, beside the campaign", async (t) => {
  const page = await withCampaign(t);
  const backup = await backUp(page);
  await openCampaign(page, "The Long Watch");
  await tap(page, /^Ogre /, "Remove");
  await follow(page, "Backup");
  await restoreFrom(page, backup);
  await shown(page, "Restored 1 item");
  assert.deepEqual((await stored(page)).campaigns.map(({ creatures }) => creatures.length).sort(), [1, 2]);
});

test("an edited players' file removes no hidden creature, and is merged from the export that it came of", async (t) => {
  const page = await withCampaign(
    t,
    changedCampaign("exertion", (file) => file.creatures.push("Lich; hidden")),
  );
  await tap(page, /^House rules/);
  await typed(page, "The table's own notes").fill("Mine.");
  await tap(page, "Close", /^Publish/);
  const sent = JSON.parse(await downloaded(page, page, "Save the file"));
  await tap(page, "Close");
  await pick(page, "Update from a file", JSON.stringify({ ...sent, creatures: [...sent.creatures, "Rat"] }));
  await shown(page, "The published copy has changed");
  assert.equal(await page.getByText("Yours differs too").count(), 0);
  await tap(page, "Take the changes");
  assert.deepEqual(await listed(page, "Creatures"), ["Maud", "Ogre", "Lich", "Rat"]);
  await tap(page, /^Publish/);
  assert.deepEqual(await listed(page, "New to the players"), ["Rat"]);
});

test("an older fight's edit of a renamed maneuver, and a character that missed the rename, find its new name", async (t) => {
  const page = await withCampaign(t);
  await tap(page, "Start Gatehouse");
  await keepCharacter(page, EXERTION, maud);
  await tap(page, "Options for Maud", "Delete");
  await openCampaign(page, "The Long Watch");
  await tap(page, /^Library/);
  await editEntry(page, "Iron Grip", "Name", "Steel Grip");
  await follow(page, "A whole fight");
  await tap(page, "Menu", "Library");
  await editEntry(page, "Iron Grip", "Exertion cost", "4");
  await eventually(() => homeCosts(page), [{ "Steel Grip": 4 }]);
  await follow(page, "More", "Roster");
  await unfold(page, "Deleted (1)");
  await tap(page, "Bring back Maud");
  await openSheet(page, "Maud");
  await button(page, action("Steel Grip")).waitFor();
});

test("an open card follows a ruling made in another tab, and a file that is only opened displaces none", async (t) => {
  const { url } = await serveSite(t);
  const card = await visit(`${url}#system=niche-d20&maneuver=trip`);
  const other = await openApp(`${url}#table`, { profile: card.context() });
  await tap(other, "Menu", "House rules");
  await typed(other, DEGREE).fill("3");
  await tap(other, "Apply");
  await follow(other, "More", "Campaigns");
  await pick(other, "Open a campaign file", goldenCampaign("niche-d20"));
  await button(other, "Use it").waitFor();
  await tap(card, "Options");
  await unfold(card, "House rules");
  assert.equal(await typed(card, DEGREE).inputValue(), "3");
});

test("a released device's private notes stay out of a campaign that it publishes", async (t) => {
  const backup = JSON.parse(released);
  const { value } = backup.items.find(({ kind }) => kind === "campaign");
  value.exported = value.file;
  const page = await visit(`${(await serveSite(t)).url}#page=backup`);
  await restoreFrom(page, JSON.stringify(backup));
  await shown(page, "Restored");
  const holders = (await stored(page)).campaigns.filter(({ notes }) => notes === "Rest at dusk.");
  assert.deepEqual(
    holders.map(({ name }) => name),
    ["The Long Watch (private notes)"],
  );
});

test("a character that came before its backup does not put its few entries in the campaign's place", async (t) => {
  const page = await openApp((await serveSite(t)).url);
  await changeGame(page, EXERTION);
  await tap(page, "Menu", "Library", "Import");
  await field(page, "Or paste").fill("Jab; cost 1\nHook; cost 2");
  await shown(page, "Maneuvers, new: 2");
  await tap(page, "Import");
  await keepCharacter(page, EXERTION, "Vera; class fighter 3; maneuvers Jab; exertion spent 2");
  const backup = await backUp(page);

  const line = "Vera; class fighter 3; maneuvers Jab";
  const library = { maneuvers: ["Jab; cost 1"] };
  const other = await visit(writeLink(page.url(), { kind: "creature", system: "exertion", line, library }));
  await notice(other, "Vera has joined").waitFor();
  await follow(other, "Backup");
  await restoreFrom(other, backup);
  await shown(other, "Restored");
  assert.deepEqual(await homeCosts(other), [{ Hook: 2, Jab: 1 }]);
  await follow(other, "Roster");
  assert.deepEqual(await listed(other, `${EXERTION} characters`), ["Vera", "Vera (restored)"]);
});

test("a character that overrules an older fight brings its renamed maneuver, and an export tells of the rename", async (t) => {
  const page = await withCampaign(t);
  await tap(page, "Start Gatehouse");
  await openSheet(page, "Maud");
  await tap(page, action("Iron Grip"), "Menu", "Library");
  await editEntry(page, "Iron Grip", "Name", "Steel Grip");
  await follow(page, "More", "Fights");
  await openFight(page, "Gatehouse");
  await tap(page, "The roster's");
  await button(page, action("Steel Grip")).waitFor();
  await openCampaign(page, "The Long Watch");
  await tap(page, /^Publish/);
  const { renamed, library } = JSON.parse(await downloaded(page, page, "Save the file"));
  assert.deepEqual(
    [renamed, costs(library)],
    [[{ shelf: "maneuvers", from: "Iron Grip", to: "Steel Grip" }], { "Steel Grip": 2 }],
  );
});

test("a character that is sent adds its own maneuvers, changes no rule of the reader's, and says both", async (t) => {
  const page = await withCampaign(t);
  const line = "Vera; class paladin 5; maneuvers Jab, Iron Grip, Hackles Up";
  const library = { maneuvers: ["Jab; cost 1", "Iron Grip; cost 1", "Hackles Up; cost 9"] };
  await page.goto(writeLink(page.url(), { kind: "creature", system: "exertion", line, library }));
  await assertShows(notice(page, "Vera has joined"), /New in your library: Jab\..*differ.*Hackles Up, Iron Grip\./);
  await eventually(() => homeCosts(page), [{ "Iron Grip": 2, Jab: 1 }]);
});

test("a relay that the published campaign has dropped is dropped here too", async (t) => {
  const relay = "wss://relay.example/mqtt";
  const { page, group } = await following(
    t,
    changedCampaign("exertion", (file) => Object.assign(file, { relay })),
  );
  await button(page, "Live play Relay set").waitFor();
  group.text = goldenCampaign("exertion");
  await tap(page, "Look for changes", "Take the changes");
  await button(page, "Live play No relay").waitFor();
});

test("a character that enters an older fight does not change that fight's own maneuvers", async (t) => {
  const page = await withCampaign(t);
  await tap(page, "Start Gatehouse");
  await openCampaign(page, "The Long Watch");
  await tap(page, /^Library/, "Import");
  await field(page, "Or paste").fill("Hackles Up; cost 9\nJab; cost 1");
  await shown(page, "Maneuvers, new: 1");
  await tap(page, "Import");
  await keepCharacter(page, EXERTION, "Vera; class fighter 5; maneuvers Jab, Hackles Up");
  await follow(page, "A whole fight");
  await tap(page, "Add creatures", "Vera party", "Close");
  assert.deepEqual(costs((await savedFight(page)).library()), { "Iron Grip": 2, Jab: 1 });
});
