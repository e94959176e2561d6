// Doing to one copy of a campaign what was done to another.
import { nameKey } from "../names.js";
import { isRecord } from "../request.js";
import type { Tussle } from "../types/api.js";
import type { Campaign } from "../types/campaign.js";
import type { Entry } from "../types/creatures.js";
import type { Library, Rename } from "../types/library.js";
import {
  type Change,
  campaignOf,
  changesBetween,
  isSame,
  isSameCampaign,
  partsOf,
  renamesAmong,
  withCreatures,
} from "./changes.js";
import { mergedLine } from "./line-merge.js";
import { lineFor, nameOf } from "./names.js";
import { CREATURES, isOn, latestNames, namedIn, newNameIn, unambiguous, withReferencesRenamed } from "./renames.js";
import { withMentionsRenamed } from "./users.js";

export interface Merge {
  merged: Campaign;
  /** What `ours` has lost. */
  clashes: Change[];
}

/**
 * Does to `ours` what turned `base` into `theirs`. Where both changed one thing, one stat or one trait, theirs wins,
 * and it is a clash. Two changes that are sound apart may be unsound together. With `yielding` they never are: an entry
 * then counts as one thing, and gives way to a namesake of theirs.
 */
export function mergeCampaigns(
  tussle: Tussle,
  copies: [Campaign, Campaign, Campaign],
  { yielding = false } = {},
): Merge {
  if (copies.some(({ system }) => system !== copies[0].system)) {
    return { merged: copies[2], clashes: changesBetween(copies[0], copies[1]) };
  }
  const { shelves, id: system } = tussle.system(copies[0].system);
  const renames = sharedRenames(...copies).filter(({ shelf }) => shelf !== CREATURES);
  // What merely follows a rename has not been edited.
  const [base, ours, theirs] = withCreaturesRenamed(tussle, copies).map((copy) => ({
    ...copy,
    library: withReferencesRenamed(shelves, renames, copy.library),
  })) as typeof copies;
  const parts = partsOf(ours, renames);
  const clashes: Change[] = [];
  for (const { part, key, before, after } of changesBetween(base, theirs, renames)) {
    const values = parts.get(part) ?? new Map();
    parts.set(part, values);
    const own = values.get(key);
    const merge = (one: unknown, other: unknown) =>
      part === CREATURES && before && one && other && before !== one && before !== other
        ? mergedLine(tussle, system, [before, one, other] as [string, string, string])
        : mergeValues(before, one, other, yielding);
    const value = merge(own, after);
    if (!isSame(value, merge(after, own))) clashes.push({ part, key, before: own, after: value });
    if (value === undefined) values.delete(key);
    else values.set(key, value);
  }
  // Theirs has the creatures in their new order too.
  const joined = isSameCampaign(base, ours) ? theirs : campaignOf(parts);
  // One side may have put into an encounter a creature that the other removed.
  const sound = withCreatures(yielding ? withoutNamesakes(joined, theirs) : joined, joined.creatures);
  const settled = renames.map(({ shelf, to }) => ({
    shelf,
    from: to,
    to: (parts.get(shelf)?.get(nameKey(to)) as Entry | undefined)?.name ?? to,
  }));
  const named = namedIn(joined);
  const renamed = latestNames([...(ours.renamed ?? []), ...(theirs.renamed ?? []), ...settled]).filter(
    ({ shelf, from }) => !isOn(named, shelf, from),
  );
  const library = withReferred(tussle, { ...sound, renamed }, [ours, theirs]);
  return {
    merged: { ...sound, library, relay: sound.relay, renamed },
    clashes: [...clashes, ...changesBetween(joined, sound, [])],
  };
}

/** With each creature that they share under its latest name. */
function withCreaturesRenamed(tussle: Tussle, copies: Campaign[]): Campaign[] {
  const renames = renamesAmong(...copies).filter(({ shelf }) => shelf === CREATURES);
  const isIn = ({ creatures }: Campaign, name: string) => lineFor(creatures, { name, count: 1 });
  // Once the base has the new name, the old one is a newcomer's.
  const due = renames.flatMap((rename) => {
    const [base, ours, theirs] = copies.map((copy) => isIn(copy, rename.to));
    const line = theirs ?? ours;
    return line && !base ? { ...rename, to: nameOf(line) } : [];
  });
  const follow = (copy: Campaign, { from, to }: Rename) => {
    const line = isIn(copy, from);
    if (!line) return copy;
    const { stats, notes } = tussle.readCreature(copy.system, line);
    const renamed = tussle.readCreature(copy.system, { name: to, stats, notes }).line;
    const creatures = copy.creatures.map((each) => (each === line ? renamed : each));
    return withMentionsRenamed({ ...copy, creatures }, nameOf(line), to);
  };
  return copies.map((copy) => due.reduce(follow, copy));
}

/** Two entries that each side has made for itself are not one, though one of them once had the other's name. */
function sharedRenames(base: Campaign, ours: Campaign, theirs: Campaign): Rename[] {
  const renames = renamesAmong(base, ours, theirs);
  const newcomers = Object.keys(ours.library).map((shelf) => {
    const keyOf = ({ name }: Entry) => nameKey(newNameIn(renames, shelf, name) ?? name);
    const shared = new Set(base.library[shelf]?.map(keyOf));
    const entries = [ours, theirs].flatMap(({ library }) => library[shelf] ?? []);
    return { [shelf]: entries.filter((entry) => !shared.has(keyOf(entry))) };
  });
  const isKnownToBoth = ({ shelf, from }: Rename) =>
    [ours, theirs].every(({ renamed = [] }) => newNameIn(renamed, shelf, from));
  const sure = unambiguous(renames, newcomers);
  return renames.filter((each) => sure.includes(each) || isKnownToBoth(each));
}

function mergeValues(base: unknown, ours: unknown, theirs: unknown, whole = false): unknown {
  if (isSame(base, theirs)) return ours;
  if (whole || isSame(base, ours) || !isRecord(base) || !isRecord(ours) || !isRecord(theirs)) return theirs;
  const keys = Object.keys({ ...ours, ...theirs }).sort();
  const members = keys.map((key) => [key, mergeValues(base[key], ours[key], theirs[key])]);
  return Object.fromEntries(members.filter(([, value]) => value !== undefined));
}

/** No name is both a maneuver's and an effect's. */
function withoutNamesakes(campaign: Campaign, { library: theirs }: Campaign): Campaign {
  const free = (shelf: string, other: string) =>
    campaign.library[shelf]?.filter(({ name }) => !isOn(campaign.library, other, name) || isOn(theirs, shelf, name));
  const [maneuvers = [], effects = []] = [free("maneuvers", "effects"), free("effects", "maneuvers")];
  return { ...campaign, library: { ...campaign.library, maneuvers, effects } };
}

/** Its library, with each entry that one of the `sides` removed and the other still names, such as a category. */
function withReferred(tussle: Tussle, { system, renamed = [], ...campaign }: Campaign, sides: Campaign[]): Library {
  const { shelves } = tussle.system(system);
  const library = withReferencesRenamed(shelves, renamed, campaign.library);
  for (const { key, refers } of shelves) {
    if (!refers) continue;
    const { shelf, trait } = refers;
    const missing = new Set(library[key]?.map((entry) => nameKey(String(entry[trait] ?? ""))));
    for (const { name } of [...(library[shelf] ?? []), ...tussle.shelf(system, shelf).map(({ entry }) => entry)])
      missing.delete(nameKey(name));
    const kept = sides
      .flatMap((side) => side.library[shelf] ?? [])
      .map((entry) => ({ ...entry, name: newNameIn(renamed, shelf, entry.name) ?? entry.name }))
      .filter(({ name }) => missing.delete(nameKey(name)));
    library[shelf] = [...(library[shelf] ?? []), ...kept];
  }
  return library;
}
