import { nameKey } from "../../../bindings/names.js";
import { type LibrarySource, referrersTo } from "./source.js";

export type Bearing = (shelf: string, name: string) => boolean;

/**
 * Which entries bear on a card whose maneuvers, creatures and options are the `mentions`: those that they name, those to
 * which a named one refers, and all of a fixed shelf, which the rules read unasked.
 */
export function bearingOn(source: LibrarySource, mentions: string): Bearing {
  const text = nameKey(mentions);
  const isNamed = (name: string) => text.includes(nameKey(name));
  const referred = new Map<string, string[]>();
  const referredOn = (shelf: string) => {
    const keys =
      referred.get(shelf) ??
      referrersTo(source, shelf).flatMap(({ entry, trait }) =>
        isNamed(entry.name) ? nameKey(String(entry[trait] ?? "")) : [],
      );
    referred.set(shelf, keys);
    return keys;
  };
  const isFixed = (shelf: string) => source.system.shelves.some(({ key, fixed }) => fixed && key === shelf);
  return (shelf, name) => isFixed(shelf) || isNamed(name) || referredOn(shelf).includes(nameKey(name));
}
