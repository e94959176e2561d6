// Finding a campaign's creatures and encounters by name.
import { campaignKey } from "../names.js";
import type { Campaign, Encounter, Mention } from "../types/campaign.js";

/** The start of a stat line, up to the first semicolon that no backslash guards. */
const WRITTEN_NAME = /^(?:\\.|[^;])*/;

export function writtenNameOf(line: string): string {
  return WRITTEN_NAME.exec(line)?.[0].trim() ?? "";
}

export function nameOf(line: string): string {
  return writtenNameOf(line).replace(/\\(.)/g, "$1");
}

/** Of a line as the engine writes it. */
export function fieldsOf(line: string): string[] {
  return (line.replace(WRITTEN_NAME, "").match(/(?:\\.|[^;])+/g) ?? []).map((field) => field.trim());
}

/** For a list, where no backslash has anything to guard. */
export function fieldsInBrief(line: string): string {
  return fieldsOf(line).join(" · ").replace(/\\(.)/g, "$1");
}

export function hasField(line: string, field: string): boolean {
  return fieldsOf(line).includes(field);
}

/** Reads `Goblin` or `Goblin x5`. */
export function mentionIn(text: string): Mention {
  const [suffix = "", count = 1] = /\s[x×]\s?(\d+)$/i.exec(text.trim()) ?? [];
  return { name: nameOf(text.trim().slice(0, -suffix.length || undefined)), count: Number(count) };
}

/** The stat line for so many of a creature, if there is one of that name. */
export function lineFor(creatures: string[], { name, count }: Mention): string | undefined {
  const key = campaignKey(name);
  const line = creatures.find((each) => campaignKey(nameOf(each)) === key);
  return count === 1 ? line : line?.replace(WRITTEN_NAME, `$& x${count}`);
}

export function encounterCalled({ encounters }: Campaign, name: string): Encounter | undefined {
  return encounters.find((encounter) => campaignKey(encounter.name) === campaignKey(name));
}

/** The stat lines that start a fight of this encounter. */
export function encounterLines({ creatures }: Campaign, encounter: Encounter): string[] {
  return encounter.creatures.flatMap((mention) => lineFor(creatures, mention) ?? []);
}
