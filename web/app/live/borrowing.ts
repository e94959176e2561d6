// The maneuvers that a player's characters know at another's table, for their sheets at home.
import type { Entry, Library, SystemDescriptor } from "../../../bindings/index.js";
import { neededBy } from "../../widget/library/bearing.js";
import { filledFrom, filtered, lacking } from "../../widget/library/shelves.js";
import { checked } from "../../widget/problem.js";
import type { App } from "../app.js";
import type { Tie } from "../kept/kept-fight.js";
import type { Character } from "../kept/roster.js";
import { fingerprintOf } from "../storage/item.js";

/**
 * What was borrowed earlier gives way to the table's `library` as it is now, and goes once no character knows it. A
 * campaign that the player has made or follows is left alone: it may be another table's, and this one's gets the
 * entries as they are published.
 */
export function takeHome(app: App, game: SystemDescriptor, ties: Tie[], library: Library): void {
  const { campaigns, notices, roster } = app;
  const { usedSince, borrowed = "" } = campaigns.inUse(game.id).value;
  if (usedSince) return;
  const before = campaigns.home(game.id).library;
  const own = filtered(before, (entry) => !borrowed.split(" ").includes(printOf(entry)));
  const played = roster.of(game.id).filter(({ id }) => ties.some(({ character }) => character === id));
  const everyone = [...roster.present, ...roster.deleted].filter(({ value }) => value.system === game.id);
  const stillKnown = neededByAny(game, everyone, lacking(own, before));
  checked(() => campaigns.adopt(game.id, filledFrom(neededByAny(game, played, library), stillKnown), own));
  const entriesBeyond = (earlier: Library) => Object.values(lacking(earlier, campaigns.home(game.id).library)).flat();
  campaigns.note(campaigns.inUse(game.id), { borrowed: entriesBeyond(own).map(printOf).join(" ") || undefined });
  const [whose, news] = [played, entriesBeyond(before)].map((list) => list.map(({ name }) => name).join(", "));
  if (news) notices.say("settled", { text: `New in your library, for ${whose}'s sheet: ${news}.` });
}

function neededByAny(game: SystemDescriptor, characters: Character[], library: Library): Library {
  return characters.reduce((all, { value }) => filledFrom(all, neededBy(game, value.line, library) ?? {}), {});
}

function printOf(entry: Entry): string {
  return fingerprintOf(JSON.stringify(entry));
}
