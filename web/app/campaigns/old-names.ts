// Stat lines, fights and pages know an entry by its name alone, so an old name must go on leading to the same entry.
import { hasOldName } from "../../../bindings/campaign/renames.js";
import { type Campaign, type Rename, TussleError } from "../../../bindings/index.js";
import { entryKey } from "../../widget/settings.js";
import { isFightFacts } from "../kept/kept-fight.js";
import type { Item } from "../storage/item.js";

/** Throws if the old name may be in use: by the readers of the campaign's `files`, or in a fight among the `items`. */
export function checkIsFree(rename: Rename, system: string, files: Campaign[], items: Item[]): void {
  const { shelf, from, to } = rename;
  const refuse = (user: string) => {
    const cause = `${from} is the old name of ${to}. ${user} would take this one for it, and so change what a character knows.`;
    throw new TussleError("old-name", "name", cause);
  };
  if (files.some((file) => hasOldName(file, rename))) refuse("Pages, and players who have not yet taken that rename,");
  for (const { name, deleted, value } of items) {
    // A sheet takes the new rules as it is opened.
    if (deleted || !isFightFacts(value) || value.system !== system || value.sheetOf) continue;
    if (value.entries?.includes(entryKey(shelf, from)) ?? true)
      refuse(`Unless it takes the new rules first, the fight “${name}”`);
  }
}
