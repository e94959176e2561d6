import { isOn } from "../../../bindings/campaign/renames.js";
import { type Campaign, campaignForPlayers, type Tussle } from "../../../bindings/index.js";
import { renamedLibrary, renamedLine } from "../../widget/campaign/new-names.js";
import { filtered } from "../../widget/library/shelves.js";
import { checked } from "../../widget/problem.js";

/**
 * A campaign for the players, without the entries that only the hidden among these `outsiders` have, since a villain
 * may learn a maneuver in a fight. What the players have `read` already stays.
 */
export function withoutSecretsOf(tussle: Tussle, outsiders: string[], open: Campaign, read: Campaign[]): Campaign {
  const { system } = open;
  const lines = [...new Set(outsiders)].flatMap(
    (line) => checked(() => tussle.readCreature(system, renamedLine(tussle, open, line)).line).value ?? [],
  );
  const known = [{ ...open, creatures: [...open.creatures, ...lines] }, ...read].map((each) =>
    renamedLibrary(tussle.system(system), open, campaignForPlayers(tussle, each).library),
  );
  const library = filtered(open.library, ({ name }, shelf) => known.some((each) => isOn(each, shelf, name)));
  return { ...open, library, renamed: open.renamed?.filter(({ shelf, to }) => isOn(library, shelf, to)) };
}
