// The names that a campaign's entries have had.
import { nameKey } from "../names.js";
import type { Library, Rename } from "../types/library.js";

export function newNameIn(renames: Rename[], shelf: string, name: string): string | undefined {
  return renames.find((each) => each.shelf === shelf && nameKey(each.from) === nameKey(name))?.to;
}

/** Whether the library has the old name, and not the new. */
export function isDue({ shelf, from, to }: Rename, library: Library): boolean {
  return isOn(library, shelf, from) && !isOn(library, shelf, to);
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

export function isOn(library: Library, shelf: string, name: string): boolean {
  return library[shelf]?.some((entry) => nameKey(entry.name) === nameKey(name)) ?? false;
}
