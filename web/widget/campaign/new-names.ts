// Creatures and pages know an entry by its name, so they have to follow when a campaign changes that.

import { nameOf } from "../../../bindings/campaign/names.js";
import { newNameIn, unambiguous, withReferencesRenamed } from "../../../bindings/campaign/renames.js";
import type { Campaign, Library, SystemDescriptor, Tussle } from "../../../bindings/index.js";
import { nameKey } from "../../../bindings/names.js";
import { knownNames, withKnown } from "../library/shelves.js";
import { checked } from "../problem.js";
import { mapShelves, playedShelves, type Settings, shelvedLines, statLines, writeStatLines } from "../settings.js";
import { ROLES } from "./borrowing.js";

type Renaming = Pick<Campaign, "system" | "renamed">;

/** A stat line that knows each entry by the name that it has now. */
export function renamedLine(tussle: Tussle, { system, renamed = [] }: Renaming, line: string): string {
  return renamed.reduce((sofar, { shelf, from }) => {
    const instead = (name: string) => newNameIn(renamed, shelf, name);
    const creature = nameKey(sofar).includes(nameKey(from)) && checked(() => tussle.readCreature(system, sofar)).value;
    if (!creature || !knownNames(creature, shelf).some(instead)) return sofar;
    const sheet = withKnown(creature, shelf, (name) => [instead(name) ?? name]);
    return checked(() => tussle.readCreature(system, sheet).line).value ?? sofar;
  }, line);
}

/** A library whose entries have, and name each other by, the names that they have now. */
export function renamedLibrary(
  { shelves }: SystemDescriptor,
  { renamed = [] }: Partial<Renaming>,
  library: Library,
): Library {
  const due = unambiguous(renamed, [library]);
  return mapShelves(withReferencesRenamed(shelves, due, library), (entries, shelf) =>
    entries.map((entry) => ({ ...entry, name: newNameIn(due, shelf, entry.name) ?? entry.name })),
  );
}

/** The attributes of a page that was written before its campaign renamed an entry. The page's own entries win. */
export function withNewNames(tussle: Tussle, settings: Settings): Settings {
  const { system = "", renamed: all = [] } = settings.lender?.campaign ?? {};
  const own = shelvedLines(settings);
  const renamed = all.filter(({ shelf, from }) => !own[shelf]?.some((line) => nameKey(nameOf(line)) === nameKey(from)));
  if (!renamed.length) return settings;
  const played = (name: string) => playedShelves.flatMap((shelf) => newNameIn(renamed, shelf, name) ?? [])[0] ?? name;
  const { view, maneuver } = settings;
  // A chart lists them between commas, which a name may hold too.
  const listed = (names: string) => names.split(",").map((name) => played(name).replaceAll(",", ""));
  const fresh = { ...settings, maneuver: maneuver && (view === "chart" ? listed(maneuver).join() : played(maneuver)) };
  for (const role of ROLES) {
    fresh[role] = writeStatLines(
      statLines(settings[role]).map((line) => renamedLine(tussle, { system, renamed }, line)),
    );
  }
  return fresh;
}
