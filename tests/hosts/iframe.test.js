// Hosts that take only an iframe or only a link. The page and the app are on different origins.
import assert from "node:assert/strict";
import { test } from "node:test";
import { siteDir } from "../../scripts/support/paths.js";
import { tap, visit } from "../browser/browser.js";
import { assertCards, hostileCards, roll, snippets, trip } from "./support/cards.js";
import { assertWatches } from "./support/live.js";
import { scratchFolder, serve } from "./support/servers.js";

const app = await serve(siteDir);
const host = await serve(scratchFolder());

/** Waits until the frame is as tall as the widget in it, and gives that height. */
async function fittedHeight(element) {
  const frame = await (await element.elementHandle()).contentFrame();
  const height = await frame.waitForFunction(() => {
    const { bottom } = document.querySelector("tussle-widget").getBoundingClientRect();
    return Math.abs(innerHeight - bottom) <= 1 && innerHeight;
  });
  return height.jsonValue();
}

test("each frame grows and shrinks with its own card, in a sandbox too", async () => {
  const [card] = hostileCards;
  const sandboxed = snippets.iframe(trip, app.url).replace("<iframe", '<iframe sandbox="allow-scripts"');
  const page = await visit(host.add(snippets.iframe(card.settings, app.url) + sandboxed));
  const [first, second] = await page.locator("iframe").all();
  await assertCards(first.contentFrame(), [card]);
  const rolled = await fittedHeight(first);

  const options = second.contentFrame().getByRole("button", { name: "Options" });
  await options.waitFor();
  const closed = await fittedHeight(second);
  await options.click();
  assert.ok((await fittedHeight(second)) > closed);
  await options.click();
  assert.equal(await fittedHeight(second), closed);
  await roll(second.contentFrame());
  assert.equal(await fittedHeight(first), rolled);
});

test("a page that starts to listen late still learns the height, and other frames keep theirs", async () => {
  const [frame] = snippets.iframe(trip, app.url).split("\n");
  const page = await visit(host.add(frame + frame.replace("data-tussle", "")));
  for (const each of await page.locator("iframe").all()) await roll(each.contentFrame());
  await page.addScriptTag({ url: `${app.url}tussle-frame.js` });
  assert.notEqual(await fittedHeight(page.locator("iframe").first()), 480);
  await page.locator("iframe").last().contentFrame().getByRole("button", { name: "Options" }).click();
  assert.equal((await page.locator("iframe").last().boundingBox()).height, 480);
});

test("a link opens its card, also where the app's host forbids WebAssembly", async () => {
  const strict = await serve(siteDir, { "content-security-policy": "default-src 'self'" });
  const page = await visit("about:blank");
  for (const card of hostileCards) {
    await page.goto(snippets.link(card.settings, strict.url));
    await assertCards(page, [card]);
  }
  assert.ok(strict.requests.includes("/tussle-plain.js"));
});

test("a frame on another site may copy", async () => {
  const page = await visit(host.add(snippets.iframe({ system: "adnd" }, app.url)));
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  const frame = await (await page.locator("iframe").elementHandle()).contentFrame();
  await tap(frame, "Next");
  await frame.evaluate(() => navigator.clipboard.writeText("From the frame"));
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), "From the frame");
});

test("Wikidot's form holds an address that no name can end, and only attributes that it passes on", async () => {
  const page = await visit("about:blank");
  for (const card of hostileCards.slice(0, 2)) {
    const form = /^\[\[iframe (http:[^\s"'[\]]+)(?: (?:width|height|style)="[^"]*")+\]\]$/;
    const [, address] = snippets.wikidot(card.settings, app.url).match(form);
    await page.goto(host.add(`<iframe src="${address.replaceAll("&", "&amp;")}" height="480"></iframe>`));
    await assertCards(page.frameLocator("iframe"), [card]);
  }
});

test("a frame watches a live fight", (t) =>
  assertWatches(t, async (settings) =>
    (await visit(host.add(snippets.iframe(settings, app.url)))).frameLocator("iframe"),
  ));

test("one table's code in two pages keeps two fights", async () => {
  const code = snippets.iframe({ system: "adnd", creatures: "Ann|Bo" }, app.url);
  const [one, two] = [host.add(code), host.add(code)];
  const page = await visit(one);
  const undo = async (address) => {
    await page.goto(address);
    await fittedHeight(page.locator("iframe"));
    return page.frameLocator("iframe").getByRole("button", { name: /^Undo/ });
  };
  await undo(one);
  await tap(page.frameLocator("iframe"), "Next");
  await (await undo(two)).and(page.frameLocator("iframe").locator(":disabled")).waitFor();
  await (await undo(one)).and(page.frameLocator("iframe").locator(":enabled")).waitFor();
});
