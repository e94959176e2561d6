import type {
  Creature,
  CreatureSheet,
  Entry,
  Library,
  Listing,
  Setting,
  ShelfDescriptor,
  SystemDescriptor,
} from "../../../bindings/index.js";
import { nameKey } from "../../../bindings/names.js";
import { partition } from "../lists.js";
import { entryKey, mapShelves, playedShelves } from "../settings.js";

export function maneuverShelf({ shelves }: SystemDescriptor): ShelfDescriptor | undefined {
  return shelves.find(({ key }) => key === "maneuvers");
}

export function effectShelf({ shelves }: SystemDescriptor): ShelfDescriptor | undefined {
  return shelves.find(({ key }) => key === "effects");
}

/** Its entries are actions. */
export function isPlayed({ key }: ShelfDescriptor): boolean {
  return playedShelves.some((played) => played === key);
}

/** Where entries are learnt, a creature lists those that it knows in a stat with the shelf's key. */
export function isLearnt({ stats }: SystemDescriptor, shelf: ShelfDescriptor): boolean {
  return stats.some(({ key }) => key === shelf.key);
}

export function knownNames({ stats }: Creature, shelf: string): string[] {
  return ((stats[shelf] ?? []) as Entry[]).map(({ name }) => name);
}

/** The creature, knowing what `instead` gives for each entry of the shelf that it knows. */
export function withKnown(creature: Creature, shelf: string, instead: (name: string) => string[]): CreatureSheet {
  const entries = [...new Set(knownNames(creature, shelf).flatMap(instead))].map((name) => ({ name }));
  return { name: creature.name, notes: creature.notes, stats: { ...creature.stats, [shelf]: entries } };
}

/** Only the maneuvers that `text` names. The engine reads a whole setting at each call, too slowly for a keystroke. */
export function narrowedTo(setting: Setting, text: string): Setting {
  const { library } = setting;
  if (!Array.isArray(library?.maneuvers)) return setting;
  const letters = nameKey(text);
  const maneuvers = library.maneuvers.filter(
    (entry) => typeof entry === "string" || letters.includes(nameKey(entry.name)),
  );
  return { ...setting, library: { ...library, maneuvers, effects: [] } };
}

/** Or a long library would open on a page of samples. */
export function ownFirst(listings: Listing[]): Listing[] {
  return partition(listings, ({ source }) => source === "own").flat();
}

export function findListing(listings: Listing[], name: string): Listing | undefined {
  const wanted = nameKey(name);
  return listings.find(({ entry }) => nameKey(entry.name) === wanted);
}

export function isEmpty(library: Library): boolean {
  return Object.values(library).every((entries) => !entries.length);
}

export function filtered(library: Library, keep: (entry: Entry, shelf: string) => boolean): Library {
  return Object.fromEntries(
    Object.entries(library).map(([shelf, entries]) => [shelf, entries.filter((entry) => keep(entry, shelf))]),
  );
}

/** The entries of `wanted` whose names `library` lacks. */
export function lacking(library: Library, wanted: Library): Library {
  const held = new Set(
    Object.entries(library).flatMap(([shelf, entries]) => entries.map(({ name }) => entryKey(shelf, name))),
  );
  return filtered(wanted, ({ name }, shelf) => !held.has(entryKey(shelf, name)));
}

/** The entries of `wanted` whose names are neither the table's own nor the game's. */
export function unlisted(wanted: Library, listingsOn: (shelf: string) => Listing[]): Library {
  const listed = mapShelves(wanted, (_, shelf) => listingsOn(shelf).map(({ entry }) => entry));
  return lacking(listed, wanted);
}

/** All of `library`, and what it lacks of `other`. */
export function filledFrom(library: Library, other: Library): Library {
  const more = Object.entries(lacking(library, other));
  return {
    ...library,
    ...Object.fromEntries(more.map(([shelf, added]) => [shelf, [...(library[shelf] ?? []), ...added]])),
  };
}

/** The entries that are not, in every trait, one of `unwanted`. */
export function without(entries: Entry[] = [], unwanted: Entry[] = []): Entry[] {
  const texts = new Set(unwanted.map((entry) => JSON.stringify(entry)));
  return entries.filter((entry) => !texts.has(JSON.stringify(entry)));
}
