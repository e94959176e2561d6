// What a campaign's file says of its party, whose members live in the roster.
import { isSame } from "../../../bindings/campaign/changes.js";
import { mergedLine } from "../../../bindings/campaign/line-merge.js";
import { lineFor, nameOf } from "../../../bindings/campaign/names.js";
import { CREATURES, newNameIn } from "../../../bindings/campaign/renames.js";
import type { Creature, Entry, StatValue, Tussle } from "../../../bindings/index.js";
import type { App } from "../app.js";
import type { Character } from "../kept/roster.js";
import type { KeptCampaign } from "./kept-campaign.js";

/** The campaign's creatures, with the levels and gear that its party has now. */
export function creaturesNow(app: App, item: KeptCampaign): string[] {
  const { system, creatures } = app.campaigns.of(item);
  return creatures.map((listed) => {
    const character = app.roster.listedAs(item.id, listed);
    return character ? restedLine(app.tussle, system, { played: character.value.line, listed }) : listed;
  });
}

export function bringPartyUpToDate(app: App, item: KeptCampaign): void {
  const { campaigns, roster } = app;
  const characters = campaigns.of(item).creatures.map((listed) => roster.listedAs(item.id, listed));
  campaigns.edit(item, { creatures: creaturesNow(app, item) });
  for (const [place, listed] of campaigns.of(item).creatures.entries()) {
    const character = characters[place];
    if (character) roster.setLine(character, undefined, { listed });
  }
}

/** The roster's character of this name, unless it is another campaign's. */
export function namesakeIn({ campaigns, roster }: App, item: KeptCampaign, line: string) {
  const [character] = roster.namesakesOf(campaigns.of(item).system, nameOf(line));
  const its = campaigns.get(character?.value.campaign ?? "");
  const isAnothers = its && !its.deleted && its.id !== item.id;
  return { character: isAnothers ? undefined : character, isAnothers };
}

/**
 * Gives the roster's characters what the `work` changes in their creatures. One that has changed the same stat itself
 * keeps its own, and is returned with the line that it would otherwise have.
 */
export function withPartyFollowing(app: App, item: KeptCampaign, work: () => void): [Character, string][] {
  const { tussle, campaigns, roster } = app;
  const { system, creatures } = campaigns.of(item);
  const members = creatures.flatMap((line) => {
    const character = roster.listedAs(item.id, line) ?? namesakeIn(app, item, line).character;
    return character ? { character, line } : [];
  });
  work();
  const { creatures: now, renamed = [] } = campaigns.of(item);
  return members.flatMap(({ character, line }) => {
    const before = campaigns.renamedIn(system, line, item.id);
    const listed = lineFor(now, { name: newNameIn(renamed, CREATURES, nameOf(line)) ?? nameOf(line), count: 1 });
    if (!listed || listed === before || campaigns.of(item).system !== system) return [];
    const own = mergedLine(tussle, system, [before, listed, character.value.line]);
    const theirs = mergedLine(tussle, system, [before, character.value.line, listed]);
    roster.setLine(character, own, character.value.listed === before ? { listed } : {});
    return own === theirs ? [] : [[character, theirs]];
  });
}

/**
 * Wounds would spoil a site's cards, so it has only those that were `listed` for the file, and have lasted. The name,
 * the notes and who may see it are as `written`.
 */
export function restedLine(
  tussle: Tussle,
  system: string,
  lines: { played: string; listed: string; written?: string },
): string {
  const [played, listed, written] = [lines.played, lines.listed, lines.written ?? lines.listed].map((line) =>
    tussle.readCreature(system, line),
  ) as [Creature, Creature, Creature];
  const fields = tussle.system(system).stats;
  const wounds = fields.find(({ key }) => key === "conditions");
  const stats = fields.flatMap(({ key, group, sticks }) => {
    const value = (sticks ? written : played).stats[key];
    const isPassing = wounds && group === wounds.group && !isSame(value, listed.stats[key]);
    return value === undefined || isPassing ? [] : [[key, key === "counters" ? refilled(value) : value]];
  });
  return tussle.readCreature(system, { name: written.name, notes: written.notes, stats: Object.fromEntries(stats) })
    .line;
}

function refilled(counters: StatValue): Entry[] {
  return (counters as Entry[]).map(({ spent: _, ...counter }) => counter);
}
