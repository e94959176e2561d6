// A card that leaves the app, as a link, a frame or markup, shows what it showed there.
import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, serveSite } from "../browser/app.js";
import { assertShows, assertUsable, button, openPage, region, tap, unfold, visit } from "../browser/browser.js";
import { otherSite, shown } from "../browser/campaigns.js";
import { copied } from "../browser/clipboard.js";
import { pick } from "./home.js";

const fileOf = (system, parts) =>
  JSON.stringify({ format: "tussle-campaign", version: 2, name: "Ours", system, ...parts });
const face = async (scope) => (await region(scope, /card$/).innerText()).split(/Roll|Do it anyway/)[0];
const snippet = (page) => page.getByRole("figure", { name: "Snippet" }).textContent();
const choose = (page, label) => page.getByLabel("Your site").selectOption({ label });

async function go(page, address) {
  await page.goto("about:blank");
  await page.goto(`${page.app}#${new URLSearchParams(address)}`);
}

async function appWith(site, file) {
  const page = Object.assign(await visit(`${site.url}#page=campaigns`), { app: site.url });
  await pick(page, "Open a campaign file", file);
  await shown(page, "In use");
  return page;
}

const chart = ["Level 1; exertion 9; known 3; degree 3"];
const categories = ["Tooth and Claw; classes rogue"];
const cases = [
  [
    "exertion",
    "hackles-up",
    "Maud; class fighter 1",
    { library: { chart: ["Level 1; exertion 0; known 3; degree 1"] } },
  ],
  ["exertion", "hem-of-the-cloak", "Maud; class fighter 1", { library: { chart } }],
  ["exertion", "hackles-up", "Wren; class rogue 5", { library: { categories } }],
  ["adnd", "disarm", "", { rulings: { opposedAttack: "lowerDie" } }],
  ["niche-d20", "escape", "", { rulings: { escapeTie: "escaper" } }],
  ["cursebearer", "shove", "Imp; size small", { rulings: { shoveSizeTolerance: 1 } }],
];

for (const [system, maneuver, actor, rules] of cases) {
  test(`${system}, ${maneuver}: ${JSON.stringify(rules)} goes along, and a reader's own stays out`, async (t) => {
    const site = await serveSite(t);
    const card = { system, maneuver, actor };
    const ruled = await appWith(site, fileOf(system, rules));
    await go(ruled, card);
    const plain = await visit(`${site.url}#${new URLSearchParams(card)}`);
    const [ruledFace, plainFace] = [await face(ruled), await face(plain)];
    assert.notEqual(ruledFace, plainFace);
    const link = await copied(ruled, "Share this card", "Copy the link");
    assert.equal(await face(await visit(link)), ruledFace);

    await tap(ruled, "Embed this card");
    await choose(ruled, "Frame");
    assert.equal(await face((await openPage(await snippet(ruled))).frameLocator("iframe")), ruledFace);
    await choose(ruled, "Markdown site");
    const block = (await snippet(ruled)).split("\n").slice(1, -1).join("\n");
    assert.equal(await face(await openPage(`<pre class="tussle">${block}</pre>`)), ruledFace);

    const plainLinks = [await copied(plain, "Share this card", "Copy the link")];
    await tap(plain, "Embed this card");
    await choose(plain, "Link");
    for (const plainLink of [...plainLinks, await snippet(plain)]) {
      await ruled.goto("about:blank");
      await ruled.goto(plainLink);
      assert.equal(await face(ruled), plainFace);
    }
    await tap(ruled, "Use yours");
    await eventually(() => face(ruled), ruledFace);
    assert.equal(await button(ruled, "Use yours").count(), 0);
  });
}

test("a link and a snippet hold no category but the card's", async (t) => {
  const library = {
    maneuvers: ["Leg Hook; category Reed Bed; cost 1", "Doom; category Lich Lore; cost 1"],
    categories: ["Reed Bed; classes rogue", "Lich Lore; classes monk"],
  };
  const page = await appWith(await serveSite(t), fileOf("exertion", { library }));
  await go(page, { system: "exertion", maneuver: "leg-hook" });
  const reader = await visit(await copied(page, "Share this card", "Copy the link"));
  await region(reader, "Leg Hook card").waitFor();
  assert.equal(
    new URLSearchParams(new URL(reader.url()).hash.slice(1)).get("library"),
    "categories: Reed Bed; classes rogue",
  );
  await tap(page, "Embed this card");
  assert.match(await snippet(page), /\|library=categories: Reed Bed; classes rogue\n}}/);
});

test("an entry of no shelf is a mistake", async () => {
  for (const library of ["Level 1; exertion 3", "charts: Level 1; exertion 3"]) {
    const page = await openPage(
      `<tussle-widget system="exertion" maneuver="any" library="${library}"></tussle-widget>`,
    );
    await assertShows(page.getByRole("alert"), /categories.*chart/);
  }
});

const hill = (parts) =>
  fileOf("adnd", {
    rulings: { opposedAttack: "lowerDie" },
    creatures: ["Aldric; thac0 14", "Rat; hd 1"],
    library: { maneuvers: ["Hilt Twist; like disarm"] },
    ...parts,
  });
const following = (page) => button(page, "Follow the published campaign").getAttribute("aria-pressed");

/** The author's app has `own`, and says that it is published at a site that has `hill()`. */
async function publishing(t, own = hill()) {
  const [page, group] = [await appWith(await serveSite(t), own), await otherSite(t, hill())];
  await tap(page, /^Publish/);
  await page.getByLabel("Where it is published").fill(group.url);
  await shown(page, "For the players, to follow it");
  const embed = async (maneuver = "hilt-twist") => {
    const hash = String(new URLSearchParams({ system: "adnd", maneuver, actor: "Aldric; thac0 14" }));
    await page.evaluate((to) => Object.assign(location, { hash: to }).hash, hash);
    const seen = await face(page);
    await tap(page, "Embed this card");
    await choose(page, "Web page");
    return seen;
  };
  return { page, group, embed };
}

test("a card of a published campaign follows it, and pins nothing of it", async (t) => {
  const { page, group, embed } = await publishing(t);
  const seen = await embed();
  const markup = await snippet(page);
  assert.equal(await following(page), "true");
  assert.match(markup, /campaign="http.* actor="Aldric"/);
  assert.doesNotMatch(markup, /rulings=|maneuvers=/);
  assert.equal(await face(await openPage(markup)), seen);
  group.text = hill({ library: { maneuvers: ["Hilt Twist; like disarm; bonus 5"] } });
  assert.notEqual(await face(await openPage(markup)), seen);
});

test("unpublished changes that bear on a card are named, and it follows once they are published", async (t) => {
  const changed = hill({ rulings: {}, library: { maneuvers: ["Hilt Twist; like disarm; bonus 5", "Jab; like trip"] } });
  const { page, group, embed } = await publishing(t, changed);
  const seen = await embed();
  assert.equal(await face(await openPage(await snippet(page))), seen);
  assert.equal(await following(page), "false");
  await shown(page, /changes that are not published. Publish first/);
  await unfold(page, "Not as published: 3");
  await assertUsable(page);

  await tap(page, "Follow the published campaign");
  await shown(page, /readers get the published rules until/);
  assert.doesNotMatch(await snippet(page), /rulings=|maneuvers=/);
  await embed("jab");
  await tap(page, "Follow the published campaign");
  assert.match(await snippet(page), /campaign=.*maneuvers="Jab/);

  group.text = changed;
  await embed();
  assert.equal(await face(await openPage(await snippet(page))), seen);
  assert.equal(await following(page), "true");
});

test("a card follows in spite of a change that does not bear on it, but not a file that cannot be read", async (t) => {
  const { page, group, embed } = await publishing(t, hill({ creatures: ["Aldric; thac0 14", "Rat; hd 2"] }));
  const seen = await embed();
  assert.match(await snippet(page), /campaign=/);
  await shown(page, "None bears on this.");
  group.text = "Not found";
  await embed();
  assert.doesNotMatch(await snippet(page), /campaign=/);
  assert.equal(await face(await openPage(await snippet(page))), seen);
  await shown(page, "If your own pages can read it");
});

test("a house rule that is taken back on a published campaign's card stays so in its link", async (t) => {
  const [site, group] = [
    await serveSite(t),
    await otherSite(t, fileOf("cursebearer", { rulings: { shoveSizeTolerance: 1 } })),
  ];
  const page = await visit(
    `${site.url}#${new URLSearchParams({ campaign: group.url, maneuver: "shove", actor: "Imp; size small" })}`,
  );
  const before = await face(page);
  await tap(page, /^Options/);
  await unfold(page, /House rules/);
  await page.locator(".ruling").getByRole("spinbutton").fill("");
  await tap(page, /^Options/);
  assert.notEqual(await face(page), before);
  assert.equal(await face(await visit(await copied(page, "Share this card", "Copy the link"))), await face(page));
});
