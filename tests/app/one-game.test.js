// tussle-<system>.js, which only the optimised build has.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { test } from "node:test";
import { readCampaign, writeCampaign } from "tussle";
import { goldenCampaign } from "../api/support/campaigns.js";
import { tussle } from "../api/support/engine.js";
import { randomness } from "../api/support/twins.js";
import { serveSite } from "../browser/app.js";
import { assertShows, assertUsable, button, openPage, region, tap, unfold, visit, widget } from "../browser/browser.js";

const urlOf = (name) => new URL(`../../dist/${name}`, import.meta.url);
const tag = (name) => `<script src="${urlOf(name)}"></script>`;
const scriptsOf = (page) => page.requests.filter((url) => url.endsWith(".js")).map((url) => basename(url));
const card = (page) => page.locator("[part=card]");
const TRIP = { system: "niche-d20", maneuver: "trip", actor: "Brann; bab 4; str 16", target: "Wolf; legs 4", seed: 3 };

async function openCard(attributes = TRIP, script = `tussle-${attributes.system}.js`) {
  const page = await openPage(widget(attributes), { head: tag(script) });
  await card(page).waitFor();
  return page;
}

/** A site that has the one script, and not the whole. */
async function openAlone(t, system, attributes, files = []) {
  const name = `tussle-${system}.js`;
  const page = `<!doctype html><html lang="en"><meta charset="utf-8"><script src="${name}"></script>${widget(attributes)}`;
  const site = await serveSite(t, new Map([[name, readFileSync(urlOf(name))], ["index.html", page], ...files]));
  return visit(site.url);
}

for (const { id: system, maneuvers } of tussle.systems()) {
  test(`${system}: from a file, with no request, a card looks and plays as the whole script's does`, async () => {
    const seen = [];
    for (const script of [`tussle-${system}.js`, "tussle.js"]) {
      const page = await openCard({ system, maneuver: maneuvers[0].id, seed: 5 }, script);
      const looks = [];
      const look = async () => {
        await page.mouse.move(0, 0);
        looks.push(await card(page).innerText(), await card(page).screenshot({ caret: "hide" }));
      };
      for (const control of [/change maneuver$/, "Options", "My dice"]) {
        if (await button(page, control).count()) await tap(page, control);
        await look();
      }
      await page.keyboard.press("Escape");
      await tap(page, "Roll");
      await unfold(page, "Dice, modifiers and rules");
      await look();
      await button(page, /^Edit /)
        .first()
        .click();
      await look();
      assert.deepEqual(scriptsOf(page), [script]);
      seen.push(looks);
    }
    for (const [place, look] of seen[0].entries()) assert.ok(String(look) === String(seen[1][place]), `look ${place}`);
  });

  test(`${system}: it reads every example, and any other line as the whole does or not at all`, async () => {
    const { pick, below } = randomness(11);
    const examples = [...new Set(maneuvers.flatMap(({ example }) => [...example.actor, ...example.target]))];
    const fields = [
      ...examples.flatMap((line) => line.split("; ").slice(1)),
      "ac 15",
      "hp 4",
      "hd 1-1",
      "AC 6",
      "wary",
      "hidden",
      "str +2",
    ];
    const names = [
      "Orc",
      "Sir Al",
      "Two Orcs",
      "Orcs x3",
      "4 Orcs",
      "Orc 2",
      "Hit Dice",
      "Hal BAB 6",
      "Large humanoid",
      "Name",
      "Émile",
      "O'Neil-Ash",
      "The door is locked",
      "Str 16",
      "Speed",
      "Hidden",
      "orc",
      "Orc (4)",
      "Fighter 3",
      "Orc +3",
      "Orc sword 1d8",
      "Twenty-one Rats",
      "Mirel witch 2",
    ];
    const made = Array.from({ length: 600 }, () =>
      [pick(names), ...Array.from({ length: below(4) }, () => pick(fields))].join("; "),
    );
    const page = await openPage("", { head: tag(`tussle-${system}.js`) });
    const lines = [...examples, ...made];
    const readings = await page.evaluate(
      async ([id, all]) => {
        const engine = await Object.values(window.tussleScripts)[0].games[0].load({});
        return all.map((line) => engine.readCreatures(id, line));
      },
      [system, lines],
    );
    assert.deepEqual(
      examples.filter((_, place) => !readings[place]),
      [],
    );
    assert.ok(readings.filter(Boolean).length > 150);
    for (const [place, reading] of readings.entries()) {
      if (reading) assert.deepEqual(reading, tussle.readCreatures(system, lines[place]), lines[place]);
    }
  });
}

test("a plan and a comparison fetch the whole script, once, and the card keeps its edits", async () => {
  const page = await openCard();
  await tap(page, "Edit Brann");
  await page.getByLabel("Stat line").fill("Brann; bab 7; str 16");
  const { success } = tussle.odds({ ...TRIP, seed: undefined, actor: "Brann; bab 7; str 16" });
  await assertShows(card(page), new RegExp(`${(success * 100).toFixed(1).replace(/\.0$/, "")}%`));
  assert.deepEqual(scriptsOf(page), ["tussle-niche-d20.js"]);

  await tap(page, "Compare");
  await region(page, "Comparison").locator("svg").first().waitFor();
  await assertUsable(page);
  await tap(page, /change maneuver$/, /^Grapple \d/, "Plan");
  await page.getByRole("list", { name: "Chance by round" }).waitFor();
  await assertShows(card(page), /Brann is your own character/);
  assert.deepEqual(scriptsOf(page), ["tussle-niche-d20.js", "tussle.js"]);
});

test("everyday typing, in an attribute or in the editor, and a pasted block are read by the whole script", async () => {
  const written = await openCard({ ...TRIP, actor: "Brann, BAB 4, Str 16" });
  await assertShows(card(written), /64\.5%/);
  assert.equal(await written.locator("[part=problem]").count(), 0);

  const typed = await openCard({ ...TRIP, actor: "Hal" });
  await tap(typed, "Edit Hal");
  await typed.getByLabel("Stat line").fill("Brann, BAB 4, Str 16");
  await card(typed).getByText("64.5%").first().waitFor();

  const pasted = await openCard({ system: "adnd", maneuver: "disarm", target: "Orc" });
  await tap(pasted, "Edit Orc");
  const box = pasted.getByLabel("Stat line");
  await box.focus();
  await box.evaluate((element) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "Ogre: AC 5; MV 9; HD 4+1; hp 19; THAC0 17");
    element.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  });
  await button(pasted, "Edit Ogre").waitFor();
  assert.match(await box.inputValue(), /^Ogre; .*thac0 17/);
});

test("a maneuver can be made up on its card", async () => {
  const page = await openCard();
  await tap(page, /change maneuver$/, "Make one up");
  await region(page, /^New /).waitFor();
  await assertUsable(page);
});

test("a table, and another game's card, wait for the whole script before they are ready", async () => {
  const head = `<script>var ready = []; document.addEventListener("tussle-ready", ({ target }) => ready.push(target.game))</script>`;
  const body = widget({ system: "adnd" }) + widget({ system: "cursebearer", maneuver: "any" });
  const page = await openPage(body, { head: head + tag("tussle-adnd.js") });
  await page.waitForFunction(() => window.ready.length === 2);
  assert.deepEqual(await page.evaluate(() => window.ready.sort()), ["adnd", "cursebearer"]);
  await assertUsable(page);
  await tap(page, "Next");
  assert.deepEqual(scriptsOf(page), ["tussle-adnd.js", "tussle.js"]);
});

test("scripts of two games share a page, wherever the second stands", async () => {
  const body = widget({ system: "adnd", maneuver: "disarm" }) + widget(TRIP) + tag("tussle-niche-d20.js");
  const page = await openPage(body, { head: tag("tussle-adnd.js") });
  await card(page).nth(1).waitFor();
  await assertShows(card(page).nth(1), /64\.5%/);
  assert.deepEqual(scriptsOf(page), ["tussle-adnd.js", "tussle-niche-d20.js"]);
});

test("alone on a site it follows a campaign, and names the file that it lacks for more", async (t) => {
  const { campaign } = readCampaign(tussle, goldenCampaign("niche-d20"));
  const attributes = { campaign: "campaign.json", maneuver: "trip", actor: campaign.creatures[0].split(";")[0] };
  const page = await openAlone(t, "niche-d20", attributes, [["campaign.json", writeCampaign(campaign)]]);
  await tap(page, "Roll");
  assert.deepEqual(scriptsOf(page), ["tussle-niche-d20.js"]);
  await tap(page, "Compare");
  await page.getByRole("alert").getByText("This needs tussle.js").waitFor();
  await tap(page, "Roll");
  assert.equal(await page.evaluate(() => window.results.length), 2);
});
