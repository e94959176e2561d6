// The names that a campaign's entries and creatures have had.
import { nameKey } from "../names.js";
import type { Campaign } from "../types/campaign.js";
import type { Entry } from "../types/creatures.js";
import type { Library, Rename } from "../types/library.js";
import type { ShelfDescriptor } from "../types/systems.js";
import { nameOf } from "./names.js";

/** Stands for the shelf in a creature's rename. */
export const CREATURES = "creatures";

/** All that can be renamed, as if it were a library. */
export function namedIn({ library, creatures }: Pick<Campaign, "library" | "creatures">): Library {
  return { ...library, [CREATURES]: creatures.map((line) => ({ name: nameOf(line) })) };
}

export function newNameIn(renames: Rename[], shelf: string, name: string): string | undefined {
  return renames.find((each) => each.shelf === shelf && nameKey(each.from) === nameKey(name))?.to;
}

/** Whether the library has the old name, and not the new. */
export function isDue({ shelf, from, to }: Rename, library: Library): boolean {
  return isOn(library, shelf, from) && !isOn(library, shelf, to);
}

/** Whether the readers of this copy may know the entry by its old name. */
export function hasOldName(campaign: Campaign, { shelf, from }: Rename): boolean {
  return isOn(namedIn(campaign), shelf, from) || Boolean(newNameIn(campaign.renamed ?? [], shelf, from));
}

/** Those whose old name an edit has given to another entry. */
export function reusedNames({ renamed = [] }: Campaign, after: Campaign): Rename[] {
  return renamed.filter(({ shelf, from, to }) => [from, to].every((name) => isOn(after.library, shelf, name)));
}

/** Each name that an entry has had, with its latest, after these renames in turn. */
export function latestNames(renames: Rename[]): Rename[] {
  return renames.reduce((earlier: Rename[], { shelf, from, to }) => {
    const was = newNameIn(earlier, shelf, from) ?? from;
    const is = (each: Rename, name: "from" | "to", other: string) =>
      each.shelf === shelf && nameKey(each[name]) === nameKey(other);
    return [...earlier.map((each) => (is(each, "to", was) ? { ...each, to } : each)), { shelf, from: was, to }].filter(
      (each) => !is(each, "from", to),
    );
  }, []);
}

/** Those that tell which entries of these libraries are one. They do not where a library holds two of an entry's names. */
export function unambiguous(renames: Rename[], libraries: Library[]): Rename[] {
  return renames.filter(({ shelf, to }) => {
    const names = [to, ...renames.flatMap((each) => (each.shelf === shelf && each.to === to ? each.from : []))];
    return libraries.every((library) => names.filter((name) => isOn(library, shelf, name)).length < 2);
  });
}

/** Its entries name each other by their new names. */
export function withReferencesRenamed(shelves: ShelfDescriptor[], renames: Rename[], library: Library): Library {
  const following = shelves.flatMap(({ key, refers }) => {
    if (!refers) return [];
    const follow = (entry: Entry) => {
      const name = newNameIn(renames, refers.shelf, String(entry[refers.trait] ?? ""));
      return name ? { ...entry, [refers.trait]: name } : entry;
    };
    return [[key, library[key]?.map(follow) ?? []]];
  });
  return { ...library, ...Object.fromEntries(following) };
}

export function isOn(library: Library, shelf: string, name: string): boolean {
  return library[shelf]?.some((entry) => nameKey(entry.name) === nameKey(name)) ?? false;
}
