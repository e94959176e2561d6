// Which of a campaign's creatures have an entry of its library.
import { nameKey } from "../names.js";
import type { Campaign } from "../types/campaign.js";
import type { Entry } from "../types/creatures.js";
import type { Library } from "../types/library.js";

export function usersOf({ of }: Entry): string[] {
  return typeof of === "string" ? of.split(",").map((user) => user.trim()) : [];
}

/** Either may have a number that the other lacks, since a fight numbers the creatures of a kind. */
export function namesUser(user: string, creature: string): boolean {
  const kindOf = (name: string) => name.replace(/ \d+$/, "");
  const names = [creature, kindOf(creature), ...creature.split(",")].map(nameKey);
  return names.includes(nameKey(user)) || nameKey(kindOf(user)) === nameKey(creature);
}

/** What the creature shared with others is theirs. What it alone had still names it, or it would be anyone's. */
export function withoutUser(library: Library, creature: string): Library {
  const leave = (entry: Entry): Entry => {
    const others = usersOf(entry).filter((user) => !namesUser(user, creature));
    return others.length ? { ...entry, of: others.join(", ") } : entry;
  };
  return Object.fromEntries(Object.entries(library).map(([shelf, entries]) => [shelf, entries.map(leave)]));
}

/** What a creature had under one name, it has under the other. */
export function withUserRenamed(library: Library, was: string, now: string): Library {
  const follow = (entry: Entry): Entry => {
    const users = usersOf(entry);
    if (was === now || !users.some((user) => namesUser(user, was))) return entry;
    const others = users.filter((user) => ![was, now, ...was.split(",")].map(nameKey).includes(nameKey(user)));
    return { ...entry, of: [...others, now.replaceAll(",", "")].join(", ") };
  };
  return Object.fromEntries(Object.entries(library).map(([shelf, entries]) => [shelf, entries.map(follow)]));
}

/** A creature that is renamed keeps its places in the encounters, and its entries. */
export function withMentionsRenamed(campaign: Campaign, was: string, now: string): Campaign {
  const encounters = campaign.encounters.map((encounter) => ({
    ...encounter,
    creatures: encounter.creatures.map((mention) => (mention.name === was ? { ...mention, name: now } : mention)),
  }));
  return { ...campaign, encounters, library: withUserRenamed(campaign.library, was, now) };
}
