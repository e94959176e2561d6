import assert from "node:assert/strict";
import { test } from "node:test";
import { changedCampaign, goldenCampaign } from "../api/support/campaigns.js";
import { assertShows, assertUsable, button, lastResult, region, tap, widget } from "./browser.js";
import { groupSite, otherSite, readPage, shown, wikiPage } from "./campaigns.js";
import { copied } from "./clipboard.js";
import { action, chip, chips } from "./table.js";

const SALT_ROAD = goldenCampaign("niche-d20");
/** MSB +7 against a save of +4 wins 258 of the 400 pairs of faces. */
const BRANN_TRIPS_WOLF = "64.5%";
const trip = { campaign: "salt.json", maneuver: "trip", actor: "brann", target: "Wolf" };

test("cards, tables and frames take their game, creatures, rulings and library from a campaign, fetched once", async (t) => {
  const widgets = [
    widget(trip),
    `<div class="tussle" data-campaign="./salt.json#top" data-maneuver="trip" data-actor="Brann" data-rulings="degree step 2"></div>`,
    widget({ ...trip, actor: "Bran", target: "Wolf; legs 4" }),
    widget({ campaign: "salt.json", encounter: "the ford" }),
    widget({ campaign: "salt.json", encounter: "The Fjord" }),
    widget({ campaign: "ash.json", maneuver: "Sand in the eyes", actor: "Sable", target: "Bandit" }),
    widget({ campaign: "watch.json", creatures: "Maud | Ogre x2" }),
  ];
  const site = await groupSite(t, {
    "salt.json": Buffer.from(`\uFEFF${SALT_ROAD}`, "utf16le"),
    "ash.json": goldenCampaign("cursebearer"),
    "watch.json": goldenCampaign("exertion"),
    "a.html": wikiPage(widgets.join("")),
    "b.html": wikiPage(`<iframe src="index.html#campaign=salt.json&encounter=The+Ford"></iframe>`),
  });
  const page = await readPage(site, "a.html");
  await shown(page.card(0), BRANN_TRIPS_WOLF);
  for (const [place, value] of [
    [0, "4"],
    [1, "2"],
  ]) {
    await tap(page.card(place), "Roll");
    assert.deepEqual(
      (await lastResult(page)).houseRules.map((rule) => [rule.key, rule.value]),
      [["degreeStep", value]],
    );
  }
  await shown(page.card(2), "The Salt Road has no “Bran”");
  assert.equal(
    await chips(page.card(3))
      .filter({ hasText: /Brann|Wolf \d/ })
      .count(),
    3,
  );
  await shown(page.card(4), "has no encounter “The Fjord”. It has: The Ford, The Barrow.");
  await region(page.card(5), "Sand in the eyes card").waitFor();
  await button(page.card(6), /^Exertion 9\/9/).waitFor();
  await chips(page.card(6)).filter({ hasText: "Ogre 2" }).waitFor();
  assert.equal(page.requests.filter((url) => url.includes("salt.json")).length, 1);

  // A fight under way keeps its rules when the campaign changes. A card takes the new ones.
  await tap(page.card(3), "Add creatures");
  await tap(region(page.card(3), "From The Salt Road"), "Wight foe");
  site.files.set(
    "salt.json",
    changedCampaign("niche-d20", (file) => Object.assign(file.rulings, { degreeStep: 7 })),
  );
  await page.reload();
  await tap(page.card(0), "Roll");
  assert.equal((await lastResult(page)).houseRules[0].value, "7");
  await chips(page.card(3)).filter({ hasText: "Wight" }).waitFor();
  await tap(page.card(3), "Menu", "House rules");
  assert.equal(await page.card(3).locator('[data-key="rulings.degreeStep"]').inputValue(), "4");

  await page.goto(`${site.url}b.html`);
  await chips(page.frameLocator("iframe")).filter({ hasText: "Wolf 2" }).waitFor();
});

test("a missing, broken or forbidden campaign is explained in the card, with the last good copy", async (t) => {
  const other = await otherSite(t, SALT_ROAD);
  const abroad = widget({ ...trip, campaign: other.url });
  const site = await groupSite(t, {
    "a.html": wikiPage(
      widget(trip) + widget({ ...trip, system: "niche-d20" }) + widget({ ...trip, campaign: "data:,{}" }),
    ),
    "abroad.html": wikiPage(abroad),
    "strict.html": wikiPage(abroad, `<meta http-equiv="content-security-policy" content="connect-src 'self'">`),
  });
  const page = await readPage(site, "a.html");
  await shown(page.card(0), "The campaign is missing");
  assert.equal(await button(page.card(0), "Roll").count(), 0);
  await shown(page.card(1), /is missing.*shown without its creatures/);
  await tap(page.card(1), "Roll");
  await shown(page.card(2), "is not an http or https address");

  const assertFallsBack = async (name, cause) => {
    await page.goto(site.url + name);
    await shown(page.card(0), cause);
    await shown(page.card(0), "This is the last good copy.");
    await shown(page.card(0), BRANN_TRIPS_WOLF);
  };
  site.files.set("salt.json", SALT_ROAD);
  for (const name of ["a.html", "abroad.html"]) {
    await page.goto(site.url + name);
    await shown(page.card(0), BRANN_TRIPS_WOLF);
    assert.equal(await page.card(0).getByRole("alert").count(), 0);
  }
  site.files.set("salt.json", SALT_ROAD.replace("bab 4", "bab four"));
  await assertFallsBack("a.html", /cannot be read. creatures.0: Brann, bab/);
  site.files.set("salt.json", " ".repeat(5_000_001));
  await assertFallsBack("a.html", /larger than 5 MB/);
  await assertFallsBack("strict.html", /content policy/);
  other.open = false;
  await assertFallsBack("abroad.html", /CORS/);
  await assertUsable(page);
});

test("the rulings screen explains, keeps notes and copies a page, and a campaign's markup stays text", async (t) => {
  const markup = `<img src=x onerror="document.title='run'">`;
  const hostile = changedCampaign("niche-d20", (file) => {
    Object.assign(file, { name: markup, notes: markup, creatures: [`${markup}; side party`], encounters: [] });
  });
  const site = await groupSite(t, { "salt.json": hostile, "a.html": wikiPage(widget({ campaign: "salt.json" })) });
  const page = await readPage(site, "a.html");
  await chip(page, markup).waitFor();
  await tap(page, "Menu", "House rules");
  await assertShows(page.locator(".ruling").first(), /Points of margin in a degree[\s\S]*House rule. Without it: 5/);
  await shown(page.locator(".written"), markup);
  assert.equal(await page.locator("img").count(), 0);
  await page.getByLabel("The table's own notes").fill("Ties go to *snacks*");
  await assertUsable(page);
  await page.reload();
  await tap(page, "Menu", "House rules");
  const text = await copied(page, "Markdown");
  assert.match(text, /- Points of margin in a degree: 4\.\n.*\n.*How are degrees counted/);
  assert.match(text, /### Notes\n\n\\<img.*\n\nTies go to \\\*snacks\\\*\n/);
  assert.match(await copied(page, "Wikitext"), /^== House rules: &#60;img/);
});

test("a reader's own character acts in the site's other cards, after a reload too, until it is reset", async (t) => {
  const niche = { system: "niche-d20", target: "Wolf; physical 2; agi 14" };
  const cards = [
    { ...niche, maneuver: "disarm" },
    { ...niche, maneuver: "trip", actor: "Guard" },
    { ...niche, maneuver: "trip", actor: "Fixed", keep: "no" },
    { system: "adnd", maneuver: "trip", actor: "Aldric" },
  ];
  const site = await groupSite(t, {
    "salt.json": SALT_ROAD,
    "a.html": wikiPage(cards.map(widget).join("")),
    "b.html": wikiPage(widget(trip)),
  });
  const page = await readPage(site, "a.html");
  const actors = () => page.locator(".tabs > button:first-child").allInnerTexts();
  await button(page.card(3), "Edit Aldric").waitFor();
  const before = await actors();
  await page.card(0).locator("[data-key=actor]").click();
  await page.getByLabel("Stat line").fill("Ysolde; bab 4; str 16");
  await shown(page.card(1), BRANN_TRIPS_WOLF);
  await page.getByLabel("Stat line").fill("Ysolde; bab many");
  await page.reload();
  await button(page.card(3), "Edit Aldric").waitFor();
  assert.deepEqual(await actors(), ["Ysolde", "Ysolde", "Fixed", "Aldric"]);

  const second = await readPage(site, "b.html", { profile: page.context() });
  await shown(second, "Ysolde is your own character");
  await assertUsable(second);
  await tap(second, "Reset your character");
  await button(second, "Edit Brann").waitFor();
  await button(page.card(1), "Edit Guard").waitFor();
  await page.reload();
  await button(page.card(3), "Edit Aldric").waitFor();
  assert.deepEqual(await actors(), before);
});

test("an own character of version 1 keeps its note “open” as a note", async (t) => {
  const page = await readPage(await groupSite(t, { "a.html": wikiPage(widget({ maneuver: "trip" })) }), "a.html");
  await page.evaluate(() => localStorage.setItem("tussle:1:character:niche-d20", "Ysolde; bab 4; open"));
  await page.reload();
  await shown(page, "Ysolde is your own character");
  assert.deepEqual(await page.evaluate(() => ({ ...localStorage })), {
    "tussle:2:character:niche-d20": "Ysolde; bab 4; \\open",
  });
});

test("pages and a reader's own character follow a maneuver that the campaign has renamed", async (t) => {
  const ann = "Ann; class paladin 5; maneuvers Iron Grip";
  const grip = { campaign: "watch.json", maneuver: "iron-grip", keep: "no" };
  const widgets = [
    widget({ ...grip, actor: ann }),
    widget({ ...grip, view: "chart", maneuver: "grapple, Iron Grip", actor: ann, vary: "target ac 10..12" }),
    widget({ ...grip, actor: ann, maneuvers: "Iron Grip; cost 1" }),
    widget({ campaign: "watch.json", creatures: `${ann} | Ogre` }),
    widget({ campaign: "watch.json", maneuver: "Steel Grip" }),
  ];
  const site = await groupSite(t, {
    "watch.json": changedCampaign("exertion", (file) => {
      file.library.maneuvers[0].name = "Steel Grip";
      file.renamed = [{ shelf: "maneuvers", from: "Iron Grip", to: "Steel Grip" }];
    }),
    "a.html": wikiPage(widgets.join("")),
  });
  const page = await readPage(site, "a.html");
  await region(page.card(0), "Steel Grip card").waitFor();
  const lost = (place) => page.card(place).getByText("which is not in the library").count();
  assert.equal(await lost(0), 0);
  await shown(page.card(1), "Steel Grip");
  await region(page.card(2), "Iron Grip card").waitFor();
  await button(page.card(3), action("Steel Grip")).waitFor();

  await page.evaluate((line) => localStorage.setItem("tussle:2:character:exertion", line), ann);
  await page.reload();
  await shown(page.card(4), "Ann is your own character");
  assert.equal(await lost(4), 0);
});
