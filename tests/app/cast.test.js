// A campaign's creatures stay one with the roster's characters, and with their namesakes in fights and on cards.
import assert from "node:assert/strict";
import { test } from "node:test";
import { goldenCampaign } from "../api/support/campaigns.js";
import { damage, downloaded, eventually, follow, notice, reload } from "../browser/app.js";
import { assertShows, tap, unfold } from "../browser/browser.js";
import { groupSite, readPage, shown, wikiPage } from "../browser/campaigns.js";
import { chip } from "../browser/table.js";
import {
  editEntry,
  following,
  keepCharacter,
  levelUp,
  openCampaign,
  openSheet,
  savedFight,
  stored,
  tussle,
  typed,
  withCampaign,
} from "./home.js";

const NAME = "The Long Watch";
const fileOf = (system, parts) =>
  JSON.stringify({ format: "tussle-campaign", version: 2, name: NAME, system, ...parts });

async function retype(page, from, to) {
  const field = typed(page, "Stat line");
  await field.fill((await field.inputValue()).replace(from, to));
  await tap(page, /^(Save|Done|Apply)/);
}

async function publishedCreatures(page) {
  await tap(page, /^Publish/);
  const { creatures } = JSON.parse(await downloaded(page, page, "Save the file"));
  await tap(page, "Close");
  return creatures;
}

test("an encounter's party is one with the roster's, through a level, a new name and an edit on the campaign's page", async (t) => {
  const page = await withCampaign(t, goldenCampaign("exertion").replace("fighter 5;", "fighter 5; hp 40;"));
  const firstAtStart = async () => {
    await openCampaign(page, NAME);
    await tap(page, "Start Gatehouse");
    return (await savedFight(page)).view().creatures[0].line;
  };
  assert.match(await firstAtStart(), /fighter 5/);
  await openSheet(page, "Maud");
  await levelUp(page);
  await chip(page, "Maud").click();
  await tap(page, "Edit");
  await retype(page, "Maud", "Mathilde");
  assert.match(await firstAtStart(), /^Mathilde; class fighter 6/);

  await openCampaign(page, NAME);
  await tap(page, /^Mathilde/);
  await retype(page, "; hp", "; ac 3; hp");
  await tap(page, "Undo", /^Mathilde/);
  await retype(page, "; hp", "; ac 18; hp");
  const line = await firstAtStart();
  assert.match(line, /^Mathilde; class fighter 6; ac 18/);
  assert.equal(await notice(page, "has changed").count(), 0);
  assert.deepEqual((await stored(page)).characters, [line]);
});

test("the published party has the levels that it has gained, but not its wounds or what it has spent", async (t) => {
  const file = { ...JSON.parse(goldenCampaign("exertion")), version: 2 };
  file.creatures[0] += "; hp 40; counters Arrows (20)";
  const page = await withCampaign(t, JSON.stringify(file));
  await tap(page, "Start Gatehouse");
  await chip(page, "Maud").click();
  await tap(page, /^Arrows/, "Close");
  await damage(page, "Maud", 7);
  await openSheet(page, "Maud");
  await levelUp(page);
  await openCampaign(page, NAME);
  await tap(page, /^Publish/);
  const [published] = JSON.parse(await downloaded(page, page, "Save the file")).creatures;
  assert.match(published, /^Maud; class fighter 6;.*Arrows \(20\);.*side party/);
  assert.doesNotMatch(published, /wounds/);

  await tap(page, "Close", "Start Gatehouse");
  assert.match((await savedFight(page)).view().creatures[0].line, /fighter 6.*spent 1.*wounds 7/);
  assert.equal(await notice(page, "has changed").count(), 0);
});

test("Publish names what it leaves out and nothing else, and saves it all on request", async (t) => {
  const publishing = async (creatures, ...effects) => {
    const file = { format: "tussle-campaign", version: 2, name: NAME, system: "exertion", creatures };
    const page = await withCampaign(t, JSON.stringify({ ...file, library: { effects } }));
    await tap(page, /^Publish/);
    return page;
  };
  const shared = await publishing(["Bede; side party", "Vecna; hidden"], "Roar; of Bede, Vecna", "Wail; of Vecna");
  await shown(shared, "These are left out. Creatures: Vecna. Effects: Wail.");
  const page = await publishing([], "Curse; hidden");
  await shown(page, "These are left out. Effects: Curse.");
  await tap(page, "Include what is hidden");
  assert.match(await downloaded(page, page, "Save the file"), /Curse/);
});

test("an encounter asks about a member whom the roster had otherwise before it", async (t) => {
  const page = await withCampaign(t);
  await keepCharacter(page, "5e with exertion", "Maud; class fighter 6; maneuvers Iron Grip");
  await openCampaign(page, NAME);
  await tap(page, "Start Gatehouse");
  await assertShows(notice(page, "Maud has changed"), /in the roster: class fighter 6.*here: class fighter 5/);
});

test("a hidden creature is removed with its secrets, or lets the players see them, as its game master says", async (t) => {
  const page = await withCampaign(t, goldenCampaign("exertion").replace("side party", "hidden"));
  const left = async () => {
    const [{ encounters, library }] = (await stored(page)).campaigns;
    return [...encounters, ...library.maneuvers].map(({ name }) => name);
  };
  await tap(page, /^Maud/, /^Remove, with .*Iron Grip.*Gatehouse/);
  await eventually(left, []);
  await tap(page, "Undo", /^Maud/, "Remove, and let the players see those");
  await eventually(left, ["Gatehouse", "Iron Grip"]);
});

test("a hidden creature that is removed leaves its name on no spell that it shared", async (t) => {
  const creatures = ["Bede; side party", "Vecna; hidden", "Wraith; hidden"];
  const library = { effects: ["Roar; of Bede, Vecna, Wraith"] };
  const file = { format: "tussle-campaign", version: 2, name: NAME, system: "exertion", creatures, library };
  const page = await withCampaign(t, JSON.stringify(file));
  await tap(page, /^Vecna/, "Remove");
  await eventually(async () => (await stored(page)).campaigns[0].library.effects[0].of, "Bede, Wraith");
});

test("editing a wounded member on the campaign's page publishes the edit, and not the wounds", async (t) => {
  const page = await withCampaign(t, goldenCampaign("exertion").replace("fighter 5;", "fighter 5; hp 40;"));
  await tap(page, "Start Gatehouse");
  await damage(page, "Maud", 7);
  await openCampaign(page, NAME);
  await tap(page, /^Maud/);
  await retype(page, "hp 40", "hp 44");
  assert.equal((await publishedCreatures(page))[0], "Maud; class fighter 5; hp 44; maneuvers Iron Grip; side party");
  await eventually(async () => /hp 44.*wounds 7/.test((await stored(page)).characters[0]), true);
});

test("a follower's characters take what has changed in the campaign, unless they have changed the same stat", async (t) => {
  const party = (level) =>
    fileOf("adnd", { creatures: ["Osk", "Wren", "Bede"].map((name) => `${name}; class fighter ${level}; side party`) });
  const { page, group } = await following(t, party(4));
  await tap(page, /^Osk/, "Keep in the roster", "Close");
  await keepCharacter(page, "AD&D 2e", "Wren; class fighter 4; hp 20; wounds 3");
  await keepCharacter(page, "AD&D 2e", "Bede; class fighter 6");
  group.text = party(5);
  await openCampaign(page, NAME);
  await tap(page, "Take the changes");
  await assertShows(notice(page, "Bede too"), /keeps your class fighter 6\. The campaign has class fighter 5\./);
  await eventually(
    async () => (await stored(page)).characters.sort(),
    ["Bede; class fighter 6", "Osk; class fighter 5; side party", "Wren; class fighter 5; hp 20; wounds 3"],
  );
});

test("two tabs that edit one creature keep both edits", async (t) => {
  const page = await withCampaign(t);
  await eventually(async () => (await stored(page)).campaigns.length, 1);
  const other = await page.context().newPage();
  await other.goto(page.url());
  for (const tab of [page, other]) await tap(tab, /^Ogre/);
  await retype(other, "hp 59", "hp 70");
  const ogre = async () => (await stored(page)).campaigns[0].creatures.slice(1);
  await eventually(ogre, ["Ogre; ac 11; hp 70"]);
  await page.bringToFront();
  await retype(page, "ac 11", "ac 15");
  await eventually(ogre, ["Ogre; ac 15; hp 70"]);
});

test("a villain that is renamed in the campaign keeps his maneuver in an older fight, and stays one", async (t) => {
  const page = await withCampaign(
    t,
    fileOf("adnd", {
      creatures: ["Morvath; hd 6; hidden"],
      encounters: [{ name: "Crypt", creatures: ["Morvath"] }],
      library: { effects: ["Kiss; damage 1d6; of Morvath"] },
    }),
  );
  await tap(page, "Start Crypt");
  await openCampaign(page, NAME);
  for (const [from, to] of [
    ["Morvath", "Vex"],
    ["Vex", "Lord Vex"],
  ]) {
    await tap(page, new RegExp(`^${from}`));
    await retype(page, from, to);
  }
  await tap(page, /^Library/, /^Effects/);
  await unfold(page, "Kiss");
  await tap(page, "Edit Kiss");
  await typed(page, "Damage").fill("2d6");
  await tap(page, "Save");
  await follow(page, "A whole fight");
  await tap(page, "Take the new ones");
  const [kiss] = (await savedFight(page)).library().effects;
  assert.deepEqual([kiss.of, kiss.damage], ["Morvath", "2d6"]);
  assert.equal(await notice(page, "has other rules").count(), 0);
  const [{ creatures, library }] = (await stored(page)).campaigns;
  assert.deepEqual([creatures, library.effects[0].of], [["Lord Vex; hd 6; hidden"], "Lord Vex"]);
});

test("a renamed villain does not join the campaign again for a maneuver that is secret already", async (t) => {
  const creatures = ["Morvath; class fighter 5; maneuvers Kiss; hidden"];
  const encounters = [{ name: "Crypt", creatures: ["Morvath"] }];
  const page = await withCampaign(
    t,
    fileOf("exertion", { creatures, encounters, library: { maneuvers: ["Kiss; cost 1"] } }),
  );
  await tap(page, "Start Crypt");
  await openCampaign(page, NAME);
  await tap(page, /^Morvath/);
  await retype(page, "Morvath", "Vex");
  await follow(page, "A whole fight");
  await tap(page, "Menu", "Library");
  await editEntry(page, "Kiss", "Exertion cost", "2");
  await eventually(async () => (await stored(page)).campaigns[0].library.maneuvers[0].cost, 2);
  assert.deepEqual((await stored(page)).campaigns[0].creatures, [creatures[0].replace("Morvath", "Vex")]);
});

const riptide = fileOf("adnd", {
  creatures: ["Brenna; thac0 19; side party"],
  library: { effects: ["Riptide; damage 1d6; of Brenna"], maneuvers: ["Undertow; like overbear; of Brenna"] },
});

test("a follower's card is of the campaign's game, and has a maneuver's owner with her own stats", async (t) => {
  const { page } = await following(t, riptide);
  await shown(page, "You follow it.");
  await follow(page, "One maneuver");
  await page.locator("[data-key=picker]").click();
  await tap(page, /^Undertow/, "Edit Brenna");
  assert.equal(await typed(page, "Stat line").inputValue(), "Brenna; thac0 19; side party");
});

test("a page's card has a maneuver's owner with the campaign's stats", async (t) => {
  const card = `<tussle-widget campaign="campaign.json" maneuver="undertow"></tussle-widget>`;
  const page = await readPage(
    await groupSite(t, { "campaign.json": riptide, "page.html": wikiPage(card) }),
    "page.html",
  );
  await tap(page, "Edit Brenna");
  assert.equal(await typed(page, "Stat line").inputValue(), "Brenna; thac0 19; side party");
});

test("A whole fight leads past a character's sheet, which a reload keeps", async (t) => {
  const page = await withCampaign(t);
  await tap(page, "Start Gatehouse");
  await openSheet(page, "Maud");
  await reload(page);
  await chip(page, "Maud").waitFor();
  assert.equal(await chip(page, "Ogre").count(), 0);
  await follow(page, "More", "A whole fight");
  await chip(page, "Ogre").waitFor();
});

test("what is hidden says so in the library, and a creature's form says what that means", async (t) => {
  const page = await withCampaign(
    t,
    fileOf("adnd", { creatures: ["Lich; hidden"], library: { effects: ["Curse; hidden"] } }),
  );
  await tap(page, /^Lich/);
  await unfold(page, "At the table");
  await shown(page, "the players see its name but not its numbers");
  await tap(page, "Close", /^Library/, /^Effects/);
  await assertShows(page.getByRole("list", { name: "Effects" }), /Curse\s+Hidden/i);
});

test("a ruling that a file states at its default is not listed as changed", async (t) => {
  const [first] = tussle.system("adnd").rulings.filter((ruling) => ruling.default !== undefined);
  const { page, group } = await following(t, fileOf("adnd", {}));
  group.text = fileOf("adnd", { rulings: { [first.key]: first.default }, creatures: ["Orc"] });
  await tap(page, "Look for changes");
  await shown(page, "New creature");
  await assertShows(page.getByRole("list", { name: "Changes" }), /^\s*New creature\s+Orc\s*$/i);
});

test("sharing the card of a hidden creature's maneuver says that it is secret, whoever is on the card", async (t) => {
  const library = { maneuvers: ["Doom; cost 1"] };
  const page = await withCampaign(t, fileOf("exertion", { creatures: ["Zar; maneuvers Doom; hidden"], library }));
  await page.evaluate(() => location.assign("#system=exertion&maneuver=doom"));
  await tap(page, "Share this card");
  await assertShows(page.getByRole("note"), /game master alone.*Doom/);
});

test("a renamed creature is one change, and the players get only an old name that they have had", async (t) => {
  const page = await withCampaign(t, fileOf("adnd", { creatures: ["Mira; side party", "Vecna; hidden"] }));
  await tap(page, /^Mira/);
  await retype(page, "Mira", "Mira Vale");
  await tap(page, /^Vecna/);
  await retype(page, "Vecna; hidden", "Stranger");
  await tap(page, /^Publish/);
  const text = await downloaded(page, page, "Save the file");
  assert.doesNotMatch(text, /Vecna/);

  const follower = await following(t, fileOf("adnd", { creatures: ["Mira; side party"] }));
  await keepCharacter(follower.page, "AD&D 2e", "Mira; hp 9; wounds 2");
  follower.group.text = text;
  await openCampaign(follower.page, NAME);
  await shown(follower.page, "Mira, now called Mira Vale");
  await tap(follower.page, "Take the changes");
  await eventually(async () => (await stored(follower.page)).characters, ["Mira Vale; hp 9; wounds 2"]);
});
