// Stat lines, fights and pages know an entry by its name alone, so an old name must go on leading to the same entry.
import { hasOldName, isOn, newNameIn } from "../../../bindings/campaign/renames.js";
import type { Campaign, Rename } from "../../../bindings/index.js";
import { entryKey } from "../../widget/settings.js";
import { isFightFacts } from "../kept/kept-fight.js";
import type { Item } from "../storage/item.js";

/** What may have missed a campaign's rename. */
export interface Elsewhere {
  /** Its files, as they have come to this device or left it. */
  files: Campaign[];
  /** All of its game's campaigns. */
  campaigns: Campaign[];
  items: Item[];
}

/** What still uses the old name, in words. */
export function userOf(rename: Rename, system: string, { files, campaigns, items }: Elsewhere): string | undefined {
  const { shelf, from } = rename;
  if (files.some((file) => hasOldName(file, rename))) return "the campaign's file, which others may have";
  const other = campaigns.find(({ library }) => isOn(library, shelf, from));
  if (other) return `the campaign “${other.name}”`;
  const fight = items.find(
    ({ deleted, value }) =>
      !deleted &&
      isFightFacts(value) &&
      value.system === system &&
      !value.sheetOf &&
      (value.entries?.includes(entryKey(shelf, from)) ?? true),
  );
  return fight && `the fight “${fight.name}”`;
}

/** The roster serves all of a game's campaigns, so what another has renamed goes back to the name that it has at `home`. */
export function renamesInto(home: Campaign, campaigns: Campaign[]): Rename[] {
  const { library, renamed: own = [] } = home;
  const back = campaigns
    .flatMap(({ renamed = [] }) => renamed)
    .map(({ shelf, from, to }) => ({ shelf, from: to, to: newNameIn(own, shelf, from) ?? from }));
  return [...own, ...back.filter(({ shelf, from, to }) => isOn(library, shelf, to) && !isOn(library, shelf, from))];
}
