// The names that a campaign's entries have had.
import { nameKey } from "../names.js";
import type { Campaign } from "../types/campaign.js";
import type { Library, Rename } from "../types/library.js";

export function newNameIn(renames: Rename[], shelf: string, name: string): string | undefined {
  return renames.find((each) => each.shelf === shelf && nameKey(each.from) === nameKey(name))?.to;
}

/** Whether the library has the old name, and not the new. */
export function isDue({ shelf, from, to }: Rename, library: Library): boolean {
  return isOn(library, shelf, from) && !isOn(library, shelf, to);
}

/** The name under which an `older` copy of the library has this entry of the campaign. */
export function nameIn(older: Library, { library, renamed = [] }: Campaign, shelf: string, name: string): string {
  const isIts = (each: Rename) => each.shelf === shelf && nameKey(each.to) === nameKey(name);
  return renamed.find((each) => isIts(each) && isDue(each, older) && !isOn(library, shelf, each.from))?.from ?? name;
}

/** An older copy of the library, with today's names. */
export function renamedLibrary({ renamed = [] }: Campaign, older: Library): Library {
  const due = renamed.filter((each) => isDue(each, older));
  const shelves = Object.entries(older).map(([shelf, entries]) => [
    shelf,
    entries.map((entry) => ({ ...entry, name: newNameIn(due, shelf, entry.name) ?? entry.name })),
  ]);
  return Object.fromEntries(shelves);
}

/** Each name that the library no longer has, once, with the latest that its entry has had. `renames` are newest first. */
export function latestNames(library: Library, renames: Rename[]): Rename[] {
  const isFirst = ({ shelf, from }: Rename, place: number) => !newNameIn(renames.slice(0, place), shelf, from);
  const latest = ({ shelf, to }: Rename) => (isOn(library, shelf, to) ? to : (newNameIn(renames, shelf, to) ?? to));
  return renames
    .filter((each, place) => isFirst(each, place) && !isOn(library, each.shelf, each.from))
    .map((each) => ({ ...each, to: latest(each) }));
}

export function isOn(library: Library, shelf: string, name: string): boolean {
  return library[shelf]?.some((entry) => nameKey(entry.name) === nameKey(name)) ?? false;
}
