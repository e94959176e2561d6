// A fight keeps the rules that it was played under. This is all that passes between those and its game's campaign.
import { type Change, carryEdit, changesBetween } from "../../../bindings/campaign/changes.js";
import { isDue, isOn } from "../../../bindings/campaign/renames.js";
import { type Campaign, type Fight, isPlayersCopy, type Scalar } from "../../../bindings/index.js";
import { neededBy } from "../../widget/library/bearing.js";
import { filtered, isEmpty, unlisted, without } from "../../widget/library/shelves.js";
import { partition, withValue } from "../../widget/lists.js";
import { checked } from "../../widget/problem.js";
import { mapShelves } from "../../widget/settings.js";
import type { Fights, StepWatcher } from "../kept/fights.js";
import type { KeptFight } from "../kept/kept-fight.js";
import type { Campaigns } from "./campaigns.js";
import type { Rules } from "./kept-campaign.js";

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

/** In one step of the fight. */
export function takeRules(campaigns: Campaigns, fight: Fight): void {
  const { library: put, renamed } = campaigns.home(fight.view({ logSize: 1 }).system);
  const [ruled, shelved] = partition(ruleChanges(campaigns, fight), ({ part }) => part === "rulings");
  const rulings = ruled.length ? Object.fromEntries(ruled.map(({ key, after }) => [key, after as Scalar])) : undefined;
  if (shelved.length) fight.editLibrary({ renamed, replace: true, put, rulings });
  else if (rulings) fight.setRulings(rulings);
}

/** Gives a fight that is under way the entries that a newcomer knows. Those that it has only get today's names. */
export function equip(campaigns: Campaigns, fight: Fight, line: string): void {
  const game = campaigns.tussle.system(fight.view({ logSize: 1 }).system);
  const { library, renamed: all = [] } = campaigns.home(game.id);
  const wanted = unlisted(neededBy(game, line, library) ?? {}, (shelf) => fight.shelf(shelf));
  const renamed = all.filter((each) => isOn(wanted, each.shelf, each.to) && isDue(each, fight.library()));
  const put = filtered(wanted, ({ name }, key) => !renamed.some(({ shelf, to }) => shelf === key && to === name));
  if (!isEmpty(wanted)) fight.editLibrary({ renamed, put });
}

/**
 * Makes each edit of a fight's rules an edit of the campaign. Undo and Redo do to the campaign only what that step did
 * to it, so undoing a step that merely took its rules leaves it alone. `complain` hears of an edit that does not fit.
 */
export function carryEdits(
  campaigns: Campaigns,
  fights: Fights,
  kept: KeptFight,
  complain: (cause: string) => void,
): StepWatcher {
  const { fight, item } = kept;
  let seen = fight.view({ logSize: 1 });
  let library = fight.library();
  return (view, record) => {
    const { system, rulings, libraryStamp, logLast } = view;
    const [earlier, earlierLibrary] = [seen, library];
    seen = view;
    if (libraryStamp === earlier.libraryStamp && JSON.stringify(rulings) === JSON.stringify(earlier.rulings)) return;
    library = fight.library();
    const home = campaigns.home(system);
    const { edits = {} } = item.value;
    const replay = ([from = {}, to = {}]: Partial<Rules>[] = []) => {
      const { merged, clashes } = carryEdit(home, from, to);
      if (!clashes.length) campaigns.amend(system, merged);
    };
    const { problem } = checked(() => {
      const { kind } = JSON.parse(record);
      if (kind === "undo") return replay(edits[earlier.logLast]?.toReversed());
      if (kind === "redo") return replay(edits[logLast]);
      fights.keep(kept, { edits: withValue(edits, String(logLast), undefined) });
      const [was, now, usual] = [earlier, view, home].map((each) => inFull(campaigns, each));
      const ruled = Object.entries(now ?? {}).filter(([key, value]) => value !== was?.[key] && value !== usual?.[key]);
      const edited = { library, rulings: { ...home.rulings, ...Object.fromEntries(ruled) } };
      campaigns.carry(system, { library: earlierLibrary }, edited);
      const after = campaigns.home(system);
      if (after !== home)
        fights.keep(kept, { edits: { ...edits, [logLast]: [apart(home, after), apart(after, home)] } });
    });
    if (problem) complain(problem.message);
  };
}

/** Without the entries that the `other` has too. */
function apart({ rulings, library }: Rules, other: Rules): Rules {
  return { rulings, library: mapShelves(library, (entries, shelf) => without(entries, other.library[shelf])) };
}
