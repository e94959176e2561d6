// How a campaign keeps track of the names that its entries have had.
import { changesBetween, mergeCampaigns } from "../../../bindings/campaign/changes.js";
import type { Campaign, Entry, Library, Rename } from "../../../bindings/index.js";
import { nameKey } from "../../../bindings/names.js";
import { newNameIn } from "../../widget/campaign/new-names.js";

/** An edit in which one entry leaves a shelf as one other is put there is a rename. */
export function renamesIn(before: Campaign, library: Library): Rename[] {
  const changes = changesBetween(before, { ...before, library });
  return changes.flatMap(({ part: shelf, before: gone, after }) => {
    const [heir, another] = changes.filter((other) => other.part === shelf && other.before !== gone);
    return after || another || !heir?.after
      ? []
      : { shelf, from: (gone as Entry).name, to: (heir.after as Entry).name };
  });
}

/** Each name that the library no longer has, with the latest that its entry has had. */
export function joined(library: Library, known: Rename[] = [], fresh: Rename[] = []): Rename[] {
  const all = [...known.filter(({ shelf, from }) => !newNameIn(fresh, shelf, from)), ...fresh];
  return all
    .filter(({ shelf, from }) => !isOn(library, shelf, from))
    .map((each) =>
      isOn(library, each.shelf, each.to) ? each : { ...each, to: newNameIn(fresh, each.shelf, each.to) ?? each.to },
    );
}

/** Does to a campaign what turned `before` into `after` in a copy of its library, however old that was. */
export function carried(campaign: Campaign, before: Library, after: Library): Campaign {
  const named = (library: Library) => ({ ...campaign, library: renamedLibrary(campaign, library, before) });
  return mergeCampaigns(named(before), campaign, named(after)).merged;
}

/** An older copy of the library, with today's names for the entries that `older` has too. */
export function renamedLibrary({ renamed = [] }: Campaign, library: Library, older = library): Library {
  const due = renamed.filter(({ shelf, from, to }) => isOn(older, shelf, from) && !isOn(older, shelf, to));
  const shelves = Object.entries(library).map(([shelf, entries]) => [
    shelf,
    entries.map((entry) => ({ ...entry, name: newNameIn(due, shelf, entry.name) ?? entry.name })),
  ]);
  return Object.fromEntries(shelves);
}

function isOn(library: Library, shelf: string, name: string): boolean {
  return library[shelf]?.some((entry) => nameKey(entry.name) === nameKey(name)) ?? false;
}
