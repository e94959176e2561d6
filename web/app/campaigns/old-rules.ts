// Version 1 kept a game's library and notes in items of their own, and its rulings in its latest fight.
import { mergeCampaigns } from "../../../bindings/campaign/merge.js";
import {
  type Campaign,
  type GameName,
  type Library,
  readCampaign,
  type Tussle,
  writeCampaign,
} from "../../../bindings/index.js";
import { isRecord } from "../../../bindings/request.js";
import { checked } from "../../widget/problem.js";
import type { Item } from "../storage/item.js";
import { readNote, writeNote } from "../storage/notes.js";
import type { Store } from "../storage/store.js";
import {
  chosenAmong,
  copyOf,
  isCampaignFacts,
  type KeptCampaign,
  newCampaignItem,
  unnamedCampaign,
} from "./kept-campaign.js";

/** Moves them into the database's campaigns. The old items stay, among the deleted. */
export async function gatherStoredRules(tussle: Tussle, store: Store): Promise<void> {
  for (const game of tussle.games()) {
    // Old fights stay as they are, and must not bring back a campaign that has been erased since.
    const latest = readNote("rulesGathered") ? undefined : latestFight(store.items, game);
    const fight = latest && (await store.load(latest.id));
    for (const item of gathered(tussle, game, store.items, fight)) store.save(item);
  }
  await store.flush();
  if (!store.trouble) writeNote("rulesGathered", "yes");
}

/** The items of a backup, with the same done to them. */
export function withRulesGathered(tussle: Tussle, items: Item[]): Item[] {
  const changed = tussle.games().flatMap((game) => gathered(tussle, game, items, latestFight(items, game)));
  const isSpent = ({ old, deleted, kind }: Item) => old && deleted && ["library", "notes"].includes(kind);
  return [...new Set([...items, ...changed])].filter((item) => !isSpent(item));
}

/** Changes the items in place, and gives those that are changed or new. */
function gathered(tussle: Tussle, game: GameName, items: Item[], fight?: Item): Item[] {
  // The device's own library comes after any that was restored, since its entries were the ones in play.
  const rank = (item: Item) => `${item.kind} ${item.id.includes("@") ? 1 : 2} ${item.id}`;
  const strays = ofGame(items, game, "library", "notes").sort((a, b) => rank(a).localeCompare(rank(b)));
  const rulings = rulingsOf(tussle, fight);
  if (!strays.length && !Object.keys(rulings).length) return [];

  const { id, campaign: blank } = unnamedCampaign(game);
  const read = (file: string) => checked(() => readCampaign(tussle, file).campaign);
  const isOfGame = (item: Item): item is KeptCampaign =>
    item.kind === "campaign" &&
    !item.deleted &&
    isCampaignFacts(item.value) &&
    read(item.value.file).value?.system === game.id;
  const home = chosenAmong(items.filter(isOfGame)) ?? newCampaignItem({ ...blank, rulings }, id);
  const copies = strays.flatMap((stray) => {
    const before = read(home.value.file).value as Campaign;
    const { shelves = {}, text = "" } = stray.value as { shelves?: Library; text?: string };
    const { value: alone, problem } = read(writeCampaign({ ...blank, library: shelves, notes: text }));
    Object.assign(stray, alone ? { deleted: true } : { fault: problem.message });
    if (!alone) return [];
    const beside = (campaign: Campaign) => newCampaignItem(campaign, `before:${stray.id}`);
    // These notes never left the device, and would go out with the next export.
    if (alone.notes && home.value.exported) return beside(copyOf({ ...alone, name: before.name }, "private notes"));
    const { merged, clashes } = mergeCampaigns(tussle, [blank, before, { ...alone, notes: "" }]);
    const notes = before.notes.includes(alone.notes) ? before.notes : `${before.notes}\n${alone.notes}`;
    const { value: joined } = read(writeCampaign({ ...merged, notes }));
    if (!joined) return beside(copyOf(alone));
    home.value = { ...home.value, file: writeCampaign(joined) };
    return clashes.length ? beside(copyOf(before)) : [];
  });
  return [home, ...copies, ...strays];
}

function ofGame(items: Item[], game: GameName, ...kinds: string[]): Item[] {
  return items.filter(
    ({ kind, deleted, fault, value }) =>
      kinds.includes(kind) && !deleted && !fault && isRecord(value) && value.system === game.id,
  );
}

function latestFight(items: Item[], game: GameName): Item | undefined {
  return ofGame(items, game, "fight")
    .filter(({ old }) => old)
    .sort((a, b) => b.updated - a.updated)[0];
}

function rulingsOf(tussle: Tussle, item: Item | undefined): Campaign["rulings"] {
  const [snapshot, ...records] = item?.parts ?? [];
  const fight = snapshot ? checked(() => tussle.open(snapshot, records)).value : undefined;
  const rulings = fight?.view({ logSize: 1 }).rulings ?? {};
  fight?.close();
  return rulings;
}
