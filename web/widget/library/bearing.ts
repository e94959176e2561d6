import type { Entry, Library, SystemDescriptor } from "../../../bindings/index.js";
import { nameKey } from "../../../bindings/names.js";
import { filtered, isEmpty } from "./shelves.js";
import type { LibrarySource } from "./source.js";

export type Bearing = (shelf: string, name: string) => boolean;

/** What bears on a card with these maneuvers, creatures and options. The rules read all of a fixed shelf unasked. */
export function bearingOn(source: LibrarySource, mentions: string): Bearing {
  const { system } = source;
  const isMentioned = mentionedIn(mentions, system, (shelf) => source.shelf(shelf).map(({ entry }) => entry));
  return (shelf, name) => isFixed(system, shelf) || isMentioned(shelf, name);
}

/** The entries that a creature needs wherever it goes. */
export function neededBy(system: SystemDescriptor, line: string, library: Library): Library | undefined {
  const isMentioned = mentionedIn(line, system, (shelf) => library[shelf] ?? []);
  const needed = filtered(library, ({ name }, shelf) => !isFixed(system, shelf) && isMentioned(shelf, name));
  return isEmpty(needed) ? undefined : needed;
}

/** The entries that the text names, and those to which a named one refers. */
function mentionedIn(text: string, { shelves }: SystemDescriptor, entriesOn: (shelf: string) => Entry[]): Bearing {
  const letters = nameKey(text);
  const isNamed = ({ name }: Entry) => letters.includes(nameKey(name));
  const referred = shelves.flatMap(({ key, refers }) =>
    refers
      ? entriesOn(key)
          .filter(isNamed)
          .map((entry) => `${refers.shelf}/${nameKey(String(entry[refers.trait] ?? ""))}`)
      : [],
  );
  return (shelf, name) => isNamed({ name }) || referred.includes(`${shelf}/${nameKey(name)}`);
}

function isFixed({ shelves }: SystemDescriptor, shelf: string): boolean {
  return shelves.some(({ key, fixed }) => fixed && key === shelf);
}
