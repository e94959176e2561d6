// Comparing campaigns, one named thing at a time.
import { campaignKey, nameKey } from "../names.js";
import type { Campaign, Encounter } from "../types/campaign.js";
import type { Entry } from "../types/creatures.js";
import type { Rename } from "../types/library.js";
import { nameOf } from "./names.js";
import { CREATURES, latestNames, namedIn, newNameIn, unambiguous } from "./renames.js";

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

export function renamesAmong(...campaigns: Campaign[]): Rename[] {
  return unambiguous(latestNames(campaigns.flatMap(({ renamed = [] }) => renamed)), campaigns.map(namedIn));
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

export function partsOf(campaign: Campaign, renames: Rename[]): Parts {
  const { rulings, creatures, encounters, library, extra, name, system, notes, relay } = campaign;
  const keyOn = (shelf: string) => (name: string) => nameKey(newNameIn(renames, shelf, name) ?? name);
  const creatureKey = (name: string) => campaignKey(newNameIn(renames, CREATURES, name) ?? name);
  const named = (list: { name: string }[], keyOf: (name: string) => string) =>
    new Map<string, unknown>(list.map((each) => [keyOf(each.name), each]));
  return new Map<string, Map<string, unknown>>([
    ["about", new Map(Object.entries({ name, system, notes, ...(relay && { relay }) }))],
    ["rulings", new Map(Object.entries(rulings))],
    ...Object.entries(library).map(([shelf, entries]) => [shelf, named(entries, keyOn(shelf))] as const),
    ["creatures", new Map(creatures.map((line) => [creatureKey(nameOf(line)), line]))],
    ["encounters", named(encounters, campaignKey)],
    ["extra", new Map(Object.entries(extra))],
  ]);
}

export function campaignOf(parts: Parts): Campaign {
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

export function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}
