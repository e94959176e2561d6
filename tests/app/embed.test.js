// The embed builder. tests/hosts pastes its snippets into the real programs.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { load } from "tussle";
import { host } from "tussle/live";
import { changedCampaign } from "../api/support/campaigns.js";
import { eventually, follow, listed, notice, serveSite, table } from "../browser/app.js";
import { assertShows, assertUsable, openPage, region, siteUrl, tap, unfold, visit } from "../browser/browser.js";
import { otherSite, shown } from "../browser/campaigns.js";
import { startRelay } from "../live/support/brokers.js";
import { pick } from "./home.js";

const card = { system: "niche-d20", maneuver: "trip", actor: "Brann; bab 4; str 16", target: "Wolf; legs 4" };

const snippet = (page) => page.getByRole("figure", { name: "Snippet" }).textContent();
const choose = (page, label) => page.getByLabel("Your site").selectOption({ label });

test("the card on screen, as edited, becomes a snippet that shows the same card", async (t) => {
  const site = await serveSite(t);
  const settings = { ...card, maneuver: "dirty-trick", options: "trick sickened; bonus 2", rulings: "degreeStep 4" };
  const page = await visit(`${site.url}#${new URLSearchParams(settings)}`);
  await tap(page, "Edit Brann");
  await page.getByLabel("Name", { exact: true }).fill('A|"B"; <i>');
  await tap(page, /^Edit A/);
  const face = async (scope) => (await region(scope, /card$/).innerText()).split("Roll")[0];
  const expected = await face(page);

  await tap(page, "Embed this card");
  await choose(page, "Web page");
  await assertUsable(page);
  await page.reload();
  const pasted = await openPage(await snippet(page));
  assert.equal(await face(pasted), expected);
  assert.equal(await pasted.locator("tussle-widget").getAttribute("rulings"), "degreeStep 4");
  await page.goBack();
  assert.equal(await face(page), expected);
});

test("each site's download is there, and Copy takes its snippet", async (t) => {
  const site = await serveSite(t);
  const page = await visit(`${site.url}#${new URLSearchParams(card)}`, { colorScheme: "dark" });
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await region(page, "Trip card").waitFor();
  await follow(page, "More", "Embed");
  for (const [label, file, start] of [
    ["MediaWiki", "mediawiki.xml", "{{Tussle\n|system=niche-d20\n|maneuver=trip\n|actor=Brann;"],
    ["DokuWiki", "dokuwiki.zip", '<tussle system="niche-d20"'],
    ["TiddlyWiki", "tiddlywiki.json", '<tussle-widget system="niche-d20"'],
    ["Markdown site", "scripts.zip", "```tussle\nsystem: niche-d20"],
  ]) {
    await choose(page, label);
    const [download] = await Promise.all([page.waitForEvent("download"), follow(page, `Download tussle-${file}`)]);
    assert.equal(await download.failure(), null);
    await tap(page, "Copy");
    await page.getByText("Copied.").first().waitFor();
    assert.ok((await page.evaluate(() => navigator.clipboard.readText())).startsWith(start), label);
  }
  await assertUsable(page);
});

test("opened from disk, a download leaves the page as it is, and the page says where the file lies", async () => {
  const page = await visit(`${siteUrl}#${new URLSearchParams({ page: "embed", ...card })}`);
  await choose(page, "TiddlyWiki");
  const before = await snippet(page);
  await shown(page, "take it from the folder “downloads”");
  await Promise.all([page.context().waitForEvent("page"), follow(page, "Download tussle-tiddlywiki.json")]);
  assert.equal(await snippet(page), before);
});

test("the foes whose numbers a snippet holds are named", async (t) => {
  const creatures = "Hild; hp 9; side party|Orc x2; hp 7; side foe|Rat; hp 1; open|Ghost; side foe";
  const address = new URLSearchParams({ page: "embed", show: "table", creatures });
  const page = await visit(`${(await serveSite(t)).url}#${address}`);
  await assertShows(page.getByText("Anyone who opens your page"), /the numbers and notes of Orc 1, 2\.$/);
});

test("a link needs an address that readers can reach, and hidden numbers are pointed out", async (t) => {
  const site = await serveSite(t);
  const page = await visit(`${site.url}#${new URLSearchParams({ page: "embed", ...card, target: "Wolf; hidden" })}`);
  await assertShows(page.getByRole("note"), /secret numbers of Wolf/);
  assert.doesNotMatch(await snippet(page), /app=/);
  await unfold(page, "The app's address");
  await choose(page, "Link");
  await assertShows(page.getByRole("alert"), /this device only/);

  await tap(page, "A whole table");
  const address = page.getByLabel("Where your readers find this app");
  await address.fill("my site");
  await page.getByText("Give a whole address").waitFor();
  await address.fill(" example.org/tussle ");
  assert.match(await snippet(page), /^https:\/\/example.org\/tussle\/#system=niche-d20&table=\w+$/);
  assert.equal(await page.getByRole("alert").count(), 0);
  await choose(page, "MediaWiki");
  assert.equal(await snippet(page), "{{Tussle\n|system=niche-d20\n|app=https://example.org/tussle/\n}}");
});

const preview = (page) => page.getByRole("region", { name: "Preview" });
const select = (page, label, option) => page.getByLabel(label, { exact: true }).selectOption({ label: option });
const order = (scope) => scope.locator("[part=order]").innerText();

/** Under the Hill, with a house rule on disarms, and a lich whose every trace is secret. */
const hill = changedCampaign("adnd", (file) => {
  Object.assign(file, { version: 2, rulings: { opposedAttack: "lowerDie" }, notes: "The lich is the mayor." });
  file.creatures.push("Lich; hd 11; hidden");
  file.encounters.push({ name: "Lich's Crypt", creatures: ["Lich"] });
  file.library = {
    maneuvers: ["Hilt Twist; like disarm"],
    effects: ["Soul Rend; of Lich; save death; damage 9d6", "Chill; of Lich, Goblin; save spell; damage 1d4"],
  };
});

async function withHill(t) {
  const page = await visit(`${(await serveSite(t)).url}#page=campaigns`);
  await pick(page, "Open a campaign file", hill);
  await shown(page, "In use");
  return page;
}

test("without a campaign, an author picks the game and a table's creatures, and a reload keeps them", async (t) => {
  const page = await visit(`${(await serveSite(t)).url}#page=embed`);
  await select(page, "Game", "AD&D 2e");
  await tap(page, "A whole table");
  await page.getByRole("textbox", { name: "Creatures" }).fill("Hild; thac0 14\nRat x2; hd 1/2");
  await eventually(async () => /Hild.*Rat 1.*Rat 2/s.test(await order(preview(page))), true);
  const expected = "{{Tussle\n|system=adnd\n|creatures=Hild; thac0 14\nRat x2; hd 1/2\n}}";
  assert.equal(await snippet(page), expected);
  await assertUsable(page);

  await page.waitForURL(/Rat/);
  await page.reload();
  assert.equal(await snippet(page), expected);
  await page.getByRole("textbox", { name: "Creatures" }).fill("Hild; thac0 soon");
  await assertShows(preview(page).getByRole("alert"), /thac0/i);
  const keys = await page.evaluate(() => Object.keys(localStorage));
  assert.deepEqual(
    keys.filter((key) => key.startsWith("tussle:")),
    [],
  );
});

test("inline odds and a chart play by the house rules, and another maneuver brings its own example", async (t) => {
  const page = await withHill(t);
  await page.evaluate(() => Object.assign(location, { hash: "system=adnd&maneuver=trip" }).hash);
  await tap(page, "Embed this card", "Odds in a sentence");
  await select(page, "Maneuver", "Hilt Twist");
  await choose(page, "Markdown site");
  assert.equal(
    await snippet(page),
    "`tussle: system=adnd; maneuver=Hilt Twist; rulings=opposedAttack lowerDie; maneuvers=Hilt Twist; like disarm`",
  );
  // Aldric alone qualifies in 8 × 14 pairs of 400, and has the lower die in 27 more (T-DISA-5, GT-2).
  await preview(page).scrollIntoViewIfNeeded();
  await preview(page).getByRole("button", { name: "Hilt Twist 35%" }).waitFor();

  await tap(page, "A chart");
  await unfold(page, "Maneuvers: Hilt Twist");
  await tap(region(page, "One line each"), "Called shot");
  await page.getByLabel("What varies", { exact: true }).fill("actor thac0 20..5");
  assert.match(await snippet(page), /view: chart\nmaneuver: hilt-twist, called-shot\nvary: actor thac0 20..5\n/);
  await preview(page).locator("[part=figure]").getByText("Called shot").first().waitFor();
  await assertUsable(page);
});

test("an encounter is written out, and nothing hidden is offered or gets into a table or a starter page", async (t) => {
  const page = await withHill(t);
  await page.evaluate(() => Object.assign(location, { hash: "system=adnd&maneuver=soul-rend" }).hash);
  await tap(page, "Embed this card");
  await assertShows(page.getByRole("note"), /secret numbers of Soul Rend/);
  const assertNoSecret = async () =>
    assert.doesNotMatch(await page.locator(".page.stack").textContent(), /lich|soul.rend|mayor/i);

  await tap(page, "A whole table");
  await select(page, "Encounter", "Ambush");
  assert.match(await snippet(page), /creatures=Goblin x5; .*hd 1-1.*\nAldric; .*effects=Chill; .*of Goblin\n/s);
  await assertNoSecret();

  await tap(page, "A starter page");
  assert.match(
    await snippet(page),
    /^== Maneuvers: Under the Hill .*=== House rules ===.*=== Hilt Twist ===.*=== Chill ===/s,
  );
  await assertNoSecret();
  await unfold(page, /Maneuvers: \d+ of/);
  await tap(region(page, "A section each"), "Chill");
  assert.doesNotMatch(await snippet(page), /Chill/);
  await assertUsable(page);
  await choose(page, "Wikidot");
  await assertShows(page.getByRole("alert"), /needs a site that runs Tussle's script/);
});

test("every game's starter page has a chart, and odds for each maneuver", async (t) => {
  const page = await visit(`${(await serveSite(t)).url}#page=embed&show=page`);
  for (const { label, maneuvers } of (await load()).systems()) {
    await select(page, "Game", label);
    const odds = (await snippet(page)).matchAll(/\|view=inline\|maneuver=([^|}]*)/g);
    assert.deepEqual(
      [...odds].map(([, name]) => name),
      maneuvers.map((maneuver) => maneuver.label),
    );
    await preview(page).locator("[view=chart]", { hasText: label }).locator("[part=figure]").waitFor();
  }
});

test("the link of a published campaign's table opens that table once, and following is only offered", async (t) => {
  const [site, group] = [await serveSite(t), await otherSite(t, hill)];
  const page = await visit(`${site.url}#${new URLSearchParams({ campaign: group.url, maneuver: "any" })}`);
  await tap(page, "Embed this card", "A whole table");
  await select(page, "Encounter", "Ambush");
  await choose(page, "Link");
  const link = await snippet(page);
  assert.equal(
    link.replace(/&table=.*/, ""),
    `${site.url}#${new URLSearchParams({ campaign: group.url, system: "adnd", encounter: "Ambush" })}`,
  );

  const reader = await visit(link);
  assert.match(await order(reader), /Goblin.*Aldric/s);
  await tap(notice(reader, "This table plays by Under the Hill."), "See the campaign");
  await shown(reader, "Follow this campaign");
  await follow(reader, "More", "Receive");
  await reader.getByLabel("Or paste a link").fill(link);
  await tap(reader, "Open the link");
  await table(reader).waitFor();
  await follow(reader, "More", "Fights");
  assert.deepEqual(await listed(reader), ["Ambush"]);
  await reader.goto(link.replace("Ambush", "Picnic"));
  await assertShows(reader.getByRole("alert"), /has no encounter “Picnic”/);
});

test("a watch link is previewed, and its link watches; an invitation is never written", async (t) => {
  const [site, relay] = [await serveSite(t), await startRelay()];
  const fight = (await load()).fight({ system: "adnd", creatures: ["Hild; side party"] });
  const live = await host(fight, { relay: relay.url, app: site.url });
  t.after(async () => {
    live.close();
    await relay.stop();
  });
  const page = await visit(`${site.url}#page=embed`);
  await tap(page, "A live fight");
  await page.getByLabel("The watch link").fill(live.invitation);
  await assertShows(page.getByRole("alert"), /invitation, for players/);
  assert.equal(await page.getByRole("figure").count(), 0);

  await page.getByLabel("The watch link").fill(`Tonight: ${live.watchLink}`);
  assert.match(await order(preview(page)), /Hild/);
  await assertShows(page.getByRole("alert"), /Only this device can reach/);
  await page.waitForURL(/Tonight/);
  await page.reload();
  await choose(page, "Link");
  assert.match(await order(await visit(await snippet(page))), /Hild/);
});

test("a web page's starter is a whole document to save, and explains its asterisks", async (t) => {
  const page = await visit(`${(await serveSite(t)).url}#page=embed&show=page&system=adnd`);
  await choose(page, "Web page");
  const [file] = await Promise.all([page.waitForEvent("download"), tap(page, "Save as maneuvers.html")]);
  const text = readFileSync(await file.path(), "utf8");
  assert.equal(text, await snippet(page));
  const read = await page.evaluate((source) => {
    const { compatMode, title, head, body } = new DOMParser().parseFromString(source, "text/html");
    const script = head.querySelector("script").getAttribute("src");
    return [
      compatMode,
      title,
      script,
      head.querySelector("[name=viewport]").content,
      body.querySelector("p").textContent,
    ];
  }, text);
  assert.match(read.pop(), /that maneuver's own example creatures.*An asterisk marks .* attack of opportunity/);
  assert.deepEqual(read, [
    "CSS1Compat",
    "Maneuvers: AD&D 2e",
    "tussle/tussle.js",
    "width=device-width, initial-scale=1",
  ]);
});

test("each copy of a table's frame or link has an address of its own", async (t) => {
  const page = await visit(`${(await serveSite(t)).url}#page=embed&show=table`);
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  for (const site of ["Frame", "Wikidot", "Link"]) {
    await choose(page, site);
    const codes = [];
    while (codes.length < 2) {
      await tap(page, "Copy");
      await shown(page, "Copied.");
      codes.push(await snippet(page));
      await eventually(() => page.evaluate(() => navigator.clipboard.readText()), codes.at(-1));
    }
    assert.notEqual(codes[0], codes[1]);
  }
});

test("an author who goes to set a house rule comes back to the same kind of page, which lists it", async (t) => {
  const page = await visit(`${(await serveSite(t)).url}#page=embed&show=page&system=adnd`);
  await page.getByRole("figure", { name: "Snippet" }).waitFor();
  await follow(page, "Campaigns");
  await tap(page, "AD&D 2e", /^House rules/);
  await tap(page, "A hold's 1d2 goes on in a lock");
  await follow(page, "Embed");
  assert.match(await snippet(page), /^== Maneuvers: AD&#38;D 2e campaign ==.*=== House rules ===.*the usual rule/s);
});
