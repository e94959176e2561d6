// What a campaign's file says of its party, whose members live in the roster.
import type { Entry } from "../../../bindings/index.js";
import type { App } from "../app.js";
import type { Character } from "../kept/roster.js";
import type { KeptCampaign } from "./kept-campaign.js";

/** The campaign's creatures, with the levels and gear that its party has now. */
export function creaturesNow(app: App, item: KeptCampaign): string[] {
  return app.campaigns.of(item).creatures.map((listed) => {
    const character = app.roster.listedAs(item.id, listed);
    return character ? lineNow(app, character, listed) : listed;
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

/** Wounds would spoil a site's cards. The name, the notes and who may see it are what was written for the file. */
function lineNow({ tussle }: App, { value: { system, line } }: Character, listed: string): string {
  const [written, played] = [tussle.readCreature(system, listed), tussle.readCreature(system, line)];
  const fields = tussle.system(system).stats;
  const wounds = fields.find(({ key }) => key === "conditions");
  const stats = fields.flatMap(({ key, group, sticks }) => {
    const value = (sticks || (wounds && group === wounds.group) ? written : played).stats[key];
    return value === undefined ? [] : [[key, key === "counters" ? refilled(value as Entry[]) : value]];
  });
  return tussle.readCreature(system, { name: written.name, notes: written.notes, stats: Object.fromEntries(stats) })
    .line;
}

function refilled(counters: Entry[]): Entry[] {
  return counters.map(({ spent: _, ...counter }) => counter);
}
