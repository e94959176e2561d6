import { mergeCampaigns } from "../../../bindings/campaign/merge.js";
import { isOn, newNameIn } from "../../../bindings/campaign/renames.js";
import {
  type Campaign,
  type Entry,
  type Library,
  type Rename,
  type Tussle,
  TussleError,
} from "../../../bindings/index.js";
import { filledFrom, filtered, lacking, without } from "../../widget/library/shelves.js";
import type { LibraryChange } from "../../widget/library/source.js";
import { mapShelves } from "../../widget/settings.js";

/** Does to a campaign what was done to a copy of its library. Throws rather than replace an entry that the copy lacked. */
export function carried(tussle: Tussle, campaign: Campaign, change: LibraryChange): Campaign {
  const { edit } = change;
  const stock = stockUnder(tussle, campaign.system, filledFrom(change.before, change.after));
  const [before, after] = [filledFrom(change.before, stock), filledFrom(change.after, stock)];
  const fresh = edit ? lacking(before, after) : {};
  const today = ({ shelf, from }: Rename) => newNameIn(campaign.renamed ?? [], shelf, from) ?? from;
  // One that the campaign has removed comes back as a new entry.
  const renames = edit?.renamed?.filter((each) => isOn(campaign.library, each.shelf, today(each)));
  const isRenamedAlike = (name: string) => renames?.some((each) => today(each) === name);
  const taken = filtered(fresh, ({ name }, shelf) => isOn(campaign.library, shelf, name) && !isRenamedAlike(name));
  for (const [shelf, entries] of Object.entries(taken)) {
    // One that is not put there is only named by one that is.
    const [rival] = edit?.put?.[shelf]?.length ? without(entries, campaign.library[shelf]) : [];
    if (rival) {
      const remedy = "Give this one another name, or take the campaign's rules first.";
      throw new TussleError("bad-value", "name", `${campaign.name} has another ${rival.name}. ${remedy}`);
    }
  }
  // A name that is given anew no longer leads to the entry that once had it.
  const renamed = campaign.renamed?.filter(({ shelf, from }) => !isOn(fresh, shelf, from));
  const own = { ...campaign, renamed, library: filledFrom(campaign.library, stock) };
  // Entries on other shelves merely follow a rename.
  const isEdited = (_: Entry, shelf: string) => edit?.renamed?.every((each) => each.shelf === shelf) ?? true;
  const base = { ...own, library: filtered(before, isEdited) };
  const theirs = { ...own, library: filtered(lacking(taken, after), isEdited), renamed: renames };
  return mergeCampaigns(tussle, [base, own, theirs]).merged;
}

/** The entries that came with the game, and for which these stand in. */
function stockUnder(tussle: Tussle, system: string, library: Library): Library {
  return mapShelves(library, (_, shelf) =>
    tussle
      .shelf(system, shelf)
      .filter(({ entry }) => isOn(library, shelf, entry.name))
      .map(({ entry }) => tussle.readEntry(system, shelf, entry).entry),
  );
}
