// A fight keeps the rules that it was played under. This is all that passes between those and its game's campaign.
import { type Change, changesBetween, mergeCampaigns } from "../../../bindings/campaign/changes.js";
import { type Campaign, type Fight, isPlayersCopy, type Scalar } from "../../../bindings/index.js";
import { neededBy } from "../../widget/library/bearing.js";
import { isEmpty, unlisted } from "../../widget/library/shelves.js";
import { partition } from "../../widget/lists.js";
import { checked } from "../../widget/problem.js";
import type { StepWatcher } from "../kept/fights.js";
import type { Campaigns } from "./campaigns.js";
import { type Rules, rulesOf } from "./kept-campaign.js";
import { carried } from "./renames.js";

/** What taking the campaign's rules would change in a fight. */
export function ruleChanges(campaigns: Campaigns, fight: Fight): Change[] {
  const view = fight.view({ logSize: 1 });
  const home = campaigns.home(view.system);
  // A fight holds its entries as they were written, perhaps by an older Tussle.
  const library = campaigns.tussle.readLibrary(view.system, fight.library());
  const own = { ...home, rulings: inFull(campaigns, view), library };
  return isPlayersCopy(view) ? [] : changesBetween(own, { ...home, rulings: inFull(campaigns, home) });
}

/** A ruling that is stated at its default is no different from one that is left out. */
function inFull({ tussle }: Campaigns, { system, rulings }: Pick<Campaign, "system" | "rulings">): Rules["rulings"] {
  const all = tussle.system(system).rulings.map((ruling) => [ruling.key, rulings[ruling.key] ?? ruling.default]);
  return Object.fromEntries(all);
}

/** In steps that the fight's log shows. Gives how many. */
export function takeRules(campaigns: Campaigns, fight: Fight): number {
  const { system, creatures, logLast } = fight.view({ logSize: 1 });
  const [ruled, shelved] = partition(ruleChanges(campaigns, fight), ({ part }) => part === "rulings");
  // The creatures go first, so that undoing any of these steps brings back a difference to be told of.
  for (const { id, line } of creatures) {
    const renamed = campaigns.renamedIn(system, line);
    if (renamed !== line) fight.edit(id, renamed, { routine: "default" });
  }
  if (shelved.length) fight.editLibrary({ replace: true, put: campaigns.home(system).library });
  if (ruled.length) fight.setRulings(Object.fromEntries(ruled.map(({ key, after }) => [key, after as Scalar])));
  return fight.view({ logSize: 1 }).logLast - logLast;
}

/** Gives a fight that is under way the entries that a newcomer knows, but replaces none. */
export function equip(campaigns: Campaigns, fight: Fight, line: string): void {
  const game = campaigns.tussle.system(fight.view({ logSize: 1 }).system);
  const needed = neededBy(game, line, campaigns.home(game.id).library) ?? {};
  const put = unlisted(needed, (shelf) => fight.shelf(shelf));
  if (!isEmpty(put)) fight.editLibrary({ put });
}

/**
 * Makes each edit of a fight's rules an edit of the campaign. Undo and Redo do to the campaign only what that step did
 * to it, so undoing a step that merely took its rules leaves it alone. `complain` hears of an edit that does not fit.
 */
export function carryEdits(campaigns: Campaigns, fight: Fight, complain: (cause: string) => void): StepWatcher {
  let seen = fight.view({ logSize: 1 });
  let library = fight.library();
  /** The campaign before and after, by step. */
  const edits = new Map<number, [Rules, Rules]>();
  return (view, record) => {
    const { system, rulings, libraryStamp, logLast } = view;
    const [earlier, earlierLibrary] = [seen, library];
    seen = view;
    if (libraryStamp === earlier.libraryStamp && JSON.stringify(rulings) === JSON.stringify(earlier.rulings)) return;
    library = fight.library();
    const home = campaigns.home(system);
    const replay = ([from, to]: Rules[] = []) => {
      const { merged, clashes } = mergeCampaigns({ ...home, ...from }, home, { ...home, ...to });
      if (!clashes.length) campaigns.amend(system, merged);
    };
    const { problem } = checked(() => {
      const { kind } = JSON.parse(record);
      if (kind === "undo") return replay(edits.get(earlier.logLast)?.toReversed());
      if (kind === "redo") return replay(edits.get(logLast));
      edits.delete(logLast);
      const [was, now, usual] = [earlier, view, home].map((each) => inFull(campaigns, each));
      const ruled = Object.entries(now ?? {}).filter(([key, value]) => value !== was?.[key] && value !== usual?.[key]);
      const edited = carried(home, earlierLibrary, library);
      campaigns.amend(system, { ...edited, rulings: { ...home.rulings, ...Object.fromEntries(ruled) } });
      edits.set(logLast, [rulesOf(home), rulesOf(campaigns.home(system))]);
    });
    if (problem) complain(problem.message);
  };
}
