// What the tests of the one home share: the ways to each place where a table's rules can be edited or read.
import { load, readCampaign } from "tussle";
import { goldenCampaign } from "../api/support/campaigns.js";
import { downloaded, follow, inDatabase, serveSite } from "../browser/app.js";
import { region, tap, visit } from "../browser/browser.js";
import { otherSite, shown } from "../browser/campaigns.js";
import { field, lookUp } from "../browser/library.js";
import { chip } from "../browser/table.js";

export const tussle = await load();

export function typed(page, label) {
  return field(page, label).and(page.locator("input, textarea"));
}

export async function pick(page, name, text, fileName = "file.json") {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), tap(page, name)]);
  await chooser.setFiles({ name: fileName, mimeType: "application/octet-stream", buffer: Buffer.from(text) });
}

export async function withCampaign(t, text = goldenCampaign("exertion")) {
  const page = await visit(`${(await serveSite(t)).url}#page=campaigns`);
  await pick(page, "Open a campaign file", text);
  await shown(page, "In use");
  return page;
}

export async function following(t, text) {
  const [site, group] = [await serveSite(t), await otherSite(t, text)];
  const page = await visit(`${site.url}#${new URLSearchParams({ campaign: group.url })}`);
  await tap(page, "Follow this campaign");
  return { page, group };
}

export async function openCampaign(page, name) {
  await follow(page, "More", "Campaigns");
  await tap(page, new RegExp(`^${name} [^(]`));
}

export async function openSheet(page, name) {
  await follow(page, "More", "Roster");
  await tap(page, new RegExp(`^${name} [^(\\d]`));
  await chip(page, name).waitFor();
}

export async function keepCharacter(page, game, line) {
  await follow(page, "More", "Roster");
  await tap(region(page, "New character"), game);
  await typed(page, "Stat line").fill(line);
  await tap(page, /^Keep /);
}

export async function newFight(page, game) {
  await follow(page, "More", "Fights");
  await tap(region(page, "New fight"), game);
}

/** The fight on the table, opened here. */
export async function savedFight(page) {
  await tap(page, "Menu", "Save or export");
  const fight = tussle.open(await downloaded(page, page, "Save to a file"));
  await tap(page, "Close");
  return fight;
}

export async function backUp(page) {
  await follow(page, "More", "Backup");
  return downloaded(page, page, "Back up");
}

/** In a library that is open. */
export async function editEntry(page, name, label, text) {
  await lookUp(page, name);
  await tap(page, `Edit ${name}`);
  await typed(page, label).fill(text);
  await tap(page, "Save");
}

export async function levelUp(page) {
  await tap(page, "Level up");
  await typed(page, "Hit points gained").fill("7");
  await tap(page, "Confirm", "No swap");
}

/** What the database holds, without the deleted. */
export async function stored(page) {
  const items = (await inDatabase(page, (store) => store.getAll())).filter(({ deleted }) => !deleted);
  const ofKind = (wanted) => items.filter(({ kind }) => kind === wanted);
  return {
    campaigns: ofKind("campaign").map(({ value }) => readCampaign(tussle, value.file).campaign),
    characters: ofKind("character").map(({ value }) => value.line),
    names: items.map(({ name }) => name),
  };
}

export function costs({ maneuvers = [] }) {
  return Object.fromEntries(maneuvers.map(({ name, cost }) => [name, cost]));
}
