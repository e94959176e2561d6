// The cards that every host must carry unharmed, and how to tell that it did.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { importSource } from "../../../scripts/build/bundle.js";

export const snippets = await importSource("web/hosts/snippets.ts");

/** MSB +7 against a save of +4 wins 258 of the 400 pairs of faces. */
export const trip = {
  system: "niche-d20",
  maneuver: "trip",
  actor: "Brann; bab 4; str 16",
  target: "Wolf; physical 2; agi 14",
};
export const TRIP_CHANCE = /64\.5%/;

/** Each is markup to some host. */
const NAMES = [
  `Brann "the Bold" O'Hara """ ''x'' “y”`,
  "A|B = C }} {{subst:PAGENAME}} {{{1}}} -{ ~~~~ [[a (b)|]] }",
  "<img src=x onerror=alert(1)> </tussle> </nowiki> <!-- &amp; </script>",
  "``` `x` **y** __z__ ~~NOCACHE~~ 100% $& Smith; \\ Zoë 🐺",
  'Just "one" kind',
];

const MARKUP = [
  ..."{}[]|=<>~-'\"`&#*_:;!%$\\/ a",
  ...["{{", "}}", "{{{", "[[", "]]", "~~~", "<!--", "-->", "<nowiki>", "<ref>", "&#124;", "```", "ISBN 1", "http://a"],
];

/** Three lines of seeded noise. Without `"`, they try the other way of quoting in TiddlyWiki. */
function noise(seed) {
  const signs = seed % 2 ? MARKUP : MARKUP.filter((sign) => sign !== '"');
  const line = (place) =>
    [...createHash("sha512").update(`${seed} ${place}`).digest()].map((byte) => signs[byte % signs.length]);
  return [0, 1, 2].map((place) => line(place).join("").trim()).join("\n");
}

/** Cards like `trip`, each with the name that it must show. A card ignores `creatures`, so that carries the noise. */
export const hostileCards = [
  ...NAMES.map((name, place) => ({
    name,
    settings: { ...trip, actor: `${name.replace(/[\\;|]/g, "\\$&")}; bab 4; str 16`, creatures: noise(place) },
  })),
  { name: "Brann", settings: { ...trip, actor: `${trip.actor}\n= Second =\n\`\`\`\n* Third`, options: "bonus 0" } },
];

export function writeAll(snippet) {
  return hostileCards.map(({ settings }) => snippet(settings)).join("\n\n");
}

/** The page shows just these cards, each with exactly its settings, and the last one rolls. */
export async function assertCards(page, cards = hostileCards) {
  const widgets = page.locator("tussle-widget");
  for (const [place, { name, settings }] of cards.entries()) {
    const widget = widgets.nth(place);
    await widget.getByRole("button", { name: `Edit ${name}`, exact: true }).waitFor();
    for (const [key, value] of Object.entries(settings)) assert.equal(await widget.getAttribute(key), value);
    assert.match(await widget.locator("[part=chance]").innerText(), TRIP_CHANCE);
  }
  assert.equal(await widgets.count(), cards.length);
  assert.equal(await page.locator("img[src=x]").count(), 0);
  await roll(widgets.last());
}

export async function roll(scope) {
  await scope.getByRole("button", { name: "Roll", exact: true }).click();
  await scope.locator("[part=verdict]").waitFor();
}

/** The fallback link opens the app on these settings. */
export function assertLinksTo(href, app, settings) {
  const [address, fragment] = href.split("#");
  assert.equal(address, app);
  assert.deepEqual(Object.fromEntries([...new URLSearchParams(fragment)].filter(([, value]) => value)), settings);
}
