// A fight keeps the rules that it was played under. This is how it is given those of its game's campaign.
import { type Change, changesBetween } from "../../../bindings/campaign/changes.js";
import { CREATURES, isDue, isOn } from "../../../bindings/campaign/renames.js";
import { namesUser, usersOf, withUserRenamed } from "../../../bindings/campaign/users.js";
import { type Campaign, type Fight, isPlayersCopy, type Scalar } from "../../../bindings/index.js";
import { neededBy } from "../../widget/library/bearing.js";
import { filtered, isEmpty, unlisted } from "../../widget/library/shelves.js";
import { partition } from "../../widget/lists.js";
import type { Campaigns } from "./campaigns.js";
import type { Rules } from "./kept-campaign.js";

/** What taking the campaign's rules would change in a fight. */
export function ruleChanges(campaigns: Campaigns, fight: Fight): Change[] {
  const view = fight.view({ logSize: 1 });
  const home = homeFor(campaigns, fight);
  // A fight holds its entries as they were written, perhaps by an older Tussle.
  const library = campaigns.tussle.readLibrary(view.system, fight.library());
  const own = { ...home, rulings: inFull(campaigns, view), library };
  return isPlayersCopy(view) ? [] : changesBetween(own, { ...home, rulings: inFull(campaigns, home) });
}

/** The campaign, in which a creature that was renamed after the fight began has its entries under the fight's name for it. */
function homeFor(campaigns: Campaigns, fight: Fight): Campaign {
  const { system, creatures } = fight.view({ logSize: 1 });
  const home = campaigns.home(system);
  const [cast, renamed] = partition(home.renamed ?? [], ({ shelf }) => shelf === CREATURES);
  const users = Object.values(fight.library()).flat().flatMap(usersOf);
  const isUser = (name: string) => users.some((user) => namesUser(user, name));
  const library = cast
    .filter(({ from, to }) => isUser(from) && !isUser(to) && creatures.some(({ name }) => namesUser(from, name)))
    .reduce((earlier, { from, to }) => withUserRenamed(earlier, to, from), home.library);
  return { ...home, library, renamed };
}

/** A ruling that is stated at its default is no different from one that is left out. */
export function inFull(
  { tussle }: Campaigns,
  { system, rulings }: Pick<Campaign, "system" | "rulings">,
): Rules["rulings"] {
  const all = tussle.system(system).rulings.map((ruling) => [ruling.key, rulings[ruling.key] ?? ruling.default]);
  return Object.fromEntries(all);
}

/** In one step of the fight. */
export function takeRules(campaigns: Campaigns, fight: Fight): void {
  const { library: put, renamed } = homeFor(campaigns, fight);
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
