// Comparing and merging campaigns, one named thing at a time.
import { campaignKey, nameKey } from "../names.js";
import { isRecord } from "../request.js";
import type { Campaign, Encounter } from "../types/campaign.js";
import type { Entry } from "../types/creatures.js";
import type { Rename } from "../types/library.js";
import { nameOf } from "./names.js";
import { isOn, latestNames, newNameIn, unambiguous } from "./renames.js";

/** By part, and within it by key. A part is `about`, `rulings`, `creatures`, `encounters`, `extra`, or a shelf's key. */
type Parts = Map<string, Map<string, unknown>>;

/** One thing that was added, changed or removed. A renamed entry has the key of its latest name. */
export interface Change {
  part: string;
  key: string;
  before?: unknown;
  after?: unknown;
}

export function changesBetween(before: Campaign, after: Campaign, renames = renamesAmong(before, after)): Change[] {
  const [old, fresh] = [partsOf(before, renames), partsOf(after, renames)];
  return keysOf(fresh, old).flatMap((part) =>
    keysOf(fresh.get(part), old.get(part))
      .map((key) => ({ part, key, before: old.get(part)?.get(key), after: fresh.get(part)?.get(key) }))
      .filter((change) => !isSame(change.before, change.after)),
  );
}

export function isSameCampaign(one: Campaign, other: Campaign): boolean {
  return changesBetween(one, other, []).length === 0;
}

/**
 * Does to `ours` what turned `base` into `theirs`. Where both changed one thing, or one trait of an entry, theirs wins,
 * and it is a clash. With `whole`, an entry counts as one thing.
 */
export function mergeCampaigns(
  base: Campaign,
  ours: Campaign,
  theirs: Campaign,
  { whole = false } = {},
): { merged: Campaign; clashes: Change[] } {
  if (ours.system !== theirs.system || base.system !== theirs.system) {
    return { merged: theirs, clashes: changesBetween(base, ours) };
  }
  const renames = renamesAmong(base, ours, theirs);
  const parts = partsOf(ours, renames);
  const clashes: Change[] = [];
  for (const { part, key, before, after } of changesBetween(base, theirs, renames)) {
    const values = parts.get(part) ?? new Map();
    parts.set(part, values);
    const own = values.get(key);
    const value = mergeValues(before, own, after, whole);
    if (!isSame(value, mergeValues(before, after, own, whole))) clashes.push({ part, key, before: own, after: value });
    if (value === undefined) values.delete(key);
    else values.set(key, value);
  }
  // Theirs has the creatures in their new order too.
  const joined = isSameCampaign(base, ours) ? theirs : campaignOf(parts);
  // One side may have put into an encounter a creature that the other removed.
  const sound = withCreatures(joined, joined.creatures);
  const settled = renames.map(({ shelf, to }) => ({
    shelf,
    from: to,
    to: (parts.get(shelf)?.get(nameKey(to)) as Entry | undefined)?.name ?? to,
  }));
  const renamed = latestNames([...(ours.renamed ?? []), ...(theirs.renamed ?? []), ...settled]).filter(
    ({ shelf, from }) => !isOn(joined.library, shelf, from),
  );
  return { merged: { ...sound, relay: sound.relay, renamed }, clashes: [...clashes, ...changesBetween(joined, sound)] };
}

function renamesAmong(...campaigns: Campaign[]): Rename[] {
  const libraries = campaigns.map(({ library }) => library);
  return unambiguous(latestNames(campaigns.flatMap(({ renamed = [] }) => renamed)), libraries);
}

function mergeValues(base: unknown, ours: unknown, theirs: unknown, whole = false): unknown {
  if (isSame(base, theirs)) return ours;
  if (whole || isSame(base, ours) || !isRecord(base) || !isRecord(ours) || !isRecord(theirs)) return theirs;
  const keys = Object.keys({ ...ours, ...theirs }).sort();
  const members = keys.map((key) => [key, mergeValues(base[key], ours[key], theirs[key])]);
  return Object.fromEntries(members.filter(([, value]) => value !== undefined));
}

/** With just these creatures, in its encounters too. */
export function withCreatures(campaign: Campaign, creatures: string[]): Campaign {
  const present = new Set(creatures.map((line) => campaignKey(nameOf(line))));
  const encounters = campaign.encounters.map((encounter) => ({
    ...encounter,
    creatures: encounter.creatures.filter(({ name }) => present.has(campaignKey(name))),
  }));
  return { ...campaign, creatures, encounters };
}

function partsOf(campaign: Campaign, renames: Rename[]): Parts {
  const { rulings, creatures, encounters, library, extra, name, system, notes, relay } = campaign;
  const keyOn = (shelf: string) => (name: string) => nameKey(newNameIn(renames, shelf, name) ?? name);
  const named = (list: { name: string }[], keyOf: (name: string) => string) =>
    new Map<string, unknown>(list.map((each) => [keyOf(each.name), each]));
  return new Map<string, Map<string, unknown>>([
    ["about", new Map(Object.entries({ name, system, notes, ...(relay && { relay }) }))],
    ["rulings", new Map(Object.entries(rulings))],
    ...Object.entries(library).map(([shelf, entries]) => [shelf, named(entries, keyOn(shelf))] as const),
    ["creatures", new Map(creatures.map((line) => [campaignKey(nameOf(line)), line]))],
    ["encounters", named(encounters, campaignKey)],
    ["extra", new Map(Object.entries(extra))],
  ]);
}

function campaignOf(parts: Parts): Campaign {
  const { about = [], rulings = [], creatures, encounters, extra = [], ...shelves } = Object.fromEntries(parts);
  const listOf = <Value>(part?: Map<string, unknown>) => [...(part?.values() ?? [])] as Value[];
  return {
    ...Object.fromEntries(about),
    rulings: Object.fromEntries(rulings),
    creatures: listOf<string>(creatures),
    encounters: listOf<Encounter>(encounters),
    library: Object.fromEntries(Object.entries(shelves).map(([shelf, part]) => [shelf, listOf<Entry>(part)])),
    extra: Object.fromEntries(extra),
  } as Campaign;
}

function keysOf(...maps: (Map<string, unknown> | undefined)[]): string[] {
  return [...new Set(maps.flatMap((map) => [...(map?.keys() ?? [])]))];
}

function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}
