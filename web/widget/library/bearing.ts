import { fieldsOf } from "../../../bindings/campaign/names.js";
import type { Entry, Library, SystemDescriptor } from "../../../bindings/index.js";
import { nameKey } from "../../../bindings/names.js";
import { filtered, isEmpty } from "./shelves.js";
import type { LibrarySource } from "./source.js";

export type Bearing = (shelf: string, name: string) => boolean;

/** What bears on a card with these maneuvers, creatures and options. The rules read all of a fixed shelf unasked. */
export function bearingOn(source: LibrarySource, mentions: string): Bearing {
  const { system } = source;
  const text = nameKey(mentions);
  const isNamed = (name: string) => text.includes(nameKey(name));
  const isMentioned = withReferred(isNamed, system, (shelf) => source.shelf(shelf).map(({ entry }) => entry));
  return (shelf, name) => isFixed(system, shelf) || isMentioned(shelf, name);
}

/** The entries that a creature needs wherever it goes: those whose whole names its line lists. */
export function neededBy(system: SystemDescriptor, line: string, library: Library): Library | undefined {
  const itemsOf = (text: string) => `|${text.split(/[,()]/).map(nameKey).filter(Boolean).join("|")}|`;
  const lists = fieldsOf(line).flatMap((field) => [field, field.replace(/^\S+ /, "")].map(itemsOf));
  const isNamed = (name: string) => lists.some((list) => list.includes(itemsOf(name)));
  const isMentioned = withReferred(isNamed, system, (shelf) => library[shelf] ?? []);
  const needed = filtered(library, ({ name }, shelf) => !isFixed(system, shelf) && isMentioned(shelf, name));
  return isEmpty(needed) ? undefined : needed;
}

/** The entries that are named, and those to which a named one refers. */
function withReferred(
  isNamed: (name: string) => boolean,
  { shelves }: SystemDescriptor,
  entriesOn: (shelf: string) => Entry[],
): Bearing {
  const referred = shelves.flatMap(({ key, refers }) =>
    refers
      ? entriesOn(key)
          .filter(({ name }) => isNamed(name))
          .map((entry) => `${refers.shelf}/${nameKey(String(entry[refers.trait] ?? ""))}`)
      : [],
  );
  return (shelf, name) => isNamed(name) || referred.includes(`${shelf}/${nameKey(name)}`);
}

function isFixed({ shelves }: SystemDescriptor, shelf: string): boolean {
  return shelves.some(({ key, fixed }) => fixed && key === shelf);
}
