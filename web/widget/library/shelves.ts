import type { Creature, Entry, Listing, ShelfDescriptor, SystemDescriptor } from "../../../bindings/index.js";

/** The shelf whose entries can be played. */
export function maneuverShelf({ shelves }: SystemDescriptor): ShelfDescriptor | undefined {
  return shelves.find(({ key }) => key === "maneuvers");
}

/** Where entries are learnt, a creature lists those that it knows in a stat with the shelf's key. */
export function isLearnt({ stats }: SystemDescriptor, shelf: ShelfDescriptor): boolean {
  return stats.some(({ key }) => key === shelf.key);
}

export function knownNames({ stats }: Creature, shelf: string): string[] {
  return ((stats[shelf] ?? []) as Entry[]).map(({ name }) => name);
}

/** Without case, spacing or punctuation, as the engine compares names. */
export function folded(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}

export function findListing(listings: Listing[], name: string): Listing | undefined {
  const wanted = folded(name);
  return listings.find(({ entry }) => folded(entry.name) === wanted);
}
