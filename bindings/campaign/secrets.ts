import { campaignKey, nameKey } from "../names.js";
import type { Tussle } from "../types/api.js";
import type { Campaign } from "../types/campaign.js";
import type { Creature, Entry } from "../types/creatures.js";
import type { Library, Listing, Rename } from "../types/library.js";
import { isOn, namedIn } from "./renames.js";
import { namesUser, usersOf } from "./users.js";

/**
 * Without what is hidden, and the entries of its library that only hidden creatures have. Without any encounter that
 * has such a creature too, since even its name would give something away.
 */
export function campaignForPlayers(tussle: Tussle, campaign: Campaign): Campaign {
  const creatures = campaign.creatures.map((line) => tussle.readCreature(campaign.system, line));
  const hidden = creatures.filter(({ stats }) => stats.hidden);
  const shown = creatures.filter(({ stats }) => !stats.hidden);
  const hiddenNames = new Set(hidden.map(({ name }) => campaignKey(name)));
  const hasSecrets = hidden.length || Object.values(campaign.library).some((each) => each.some(({ hidden }) => hidden));
  const library = hasSecrets
    ? withoutUsers(hidden, shown, libraryForPlayers(tussle, campaign, hidden, shown))
    : campaign.library;
  const lines = campaign.creatures.filter((_, place) => !creatures[place]?.stats.hidden);
  const named = namedIn({ library, creatures: lines });
  const isOfShown = ({ shelf, to }: Rename) => isOn(named, shelf, to);
  return {
    ...campaign,
    creatures: lines,
    encounters: campaign.encounters.filter((encounter) =>
      encounter.creatures.every(({ name }) => !hiddenNames.has(campaignKey(name))),
    ),
    library,
    ...(campaign.renamed && { renamed: campaign.renamed.filter((each) => !each.hidden && isOfShown(each)) }),
  };
}

/**
 * An entry that a hidden creature has keeps only its shown users, since a name that is neither may be what a fight has
 * called the hidden one.
 */
function withoutUsers(hidden: Creature[], shown: Creature[], library: Library): Library {
  const forPlayers = (entry: Entry): Entry[] => {
    const users = usersOf(entry);
    if (!users.some((user) => hidden.some(({ name }) => namesUser(user, name)))) return [entry];
    const left = users.filter((user) => shown.some(({ name }) => namesUser(user, name)));
    return left.length ? [{ ...entry, of: left.join(", ") }] : [];
  };
  return Object.fromEntries(Object.entries(library).map(([shelf, entries]) => [shelf, entries.flatMap(forPlayers)]));
}

function libraryForPlayers(tussle: Tussle, { system, library }: Campaign, hidden: Creature[], shown: Creature[]) {
  const kept: Library = { ...library };
  const leaveOut = (shelf: string, secrets: string[], open: string[] = []) => {
    const keys = new Set(secrets.map(nameKey));
    for (const name of open) keys.delete(nameKey(name));
    const entries = kept[shelf];
    if (entries) kept[shelf] = entries.filter(({ name }) => !keys.has(nameKey(name)));
  };
  for (const { key, refers } of tussle.system(system).shelves) {
    const listings = tussle.shelf(system, key, { library });
    const [isTheirs, isKnown] = [knownBy(hidden, key), knownBy(shown, key)];
    const isSecret = (listing: Listing) => listing.entry.hidden || (isTheirs(listing) && !isKnown(listing));
    const secret = listings.filter(isSecret);
    leaveOut(key, traitOf(secret, "name"));
    if (!refers) continue;
    const others = listings.filter((listing) => !isSecret(listing));
    leaveOut(refers.shelf, traitOf(secret, refers.trait), traitOf(others, refers.trait));
  }
  return kept;
}

/** A creature lists the entries that it knows in a stat with their shelf's key, by name or by their action's id. */
function knownBy(creatures: Creature[], shelf: string): (listing: Listing) => boolean {
  const known = creatures.flatMap(({ stats }) => (stats[shelf] ?? []) as Entry[]);
  const keys = new Set(known.map(({ name }) => nameKey(name)));
  return ({ entry, maneuver = entry.name }) => keys.has(nameKey(entry.name)) || keys.has(nameKey(maneuver));
}

function traitOf(listings: Listing[], trait: string): string[] {
  return listings.map(({ entry }) => String(entry[trait] ?? ""));
}
