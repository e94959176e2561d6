import { nameOf } from "../../../bindings/campaign/names.js";
import { type Campaign, campaignForPlayers, type Tussle } from "../../../bindings/index.js";
import { without } from "../../widget/library/shelves.js";
import { entryKey, mapShelves, type ShelvedLines } from "../../widget/settings.js";

/** The entries of a campaign's library that its players' file lacks. */
export class SecretEntries {
  readonly #keys: Set<string>;

  constructor(tussle: Tussle, campaign: Campaign) {
    const open = campaignForPlayers(tussle, campaign).library;
    const secrets = mapShelves(campaign.library, (entries, shelf) =>
      without(entries, open[shelf]).map(({ name }) => entryKey(shelf, name)),
    );
    this.#keys = new Set(Object.values(secrets).flat());
  }

  has(shelf: string, line: string): boolean {
    return this.#keys.has(entryKey(shelf, nameOf(line)));
  }

  /** The names of the secret ones among these. */
  among(entries: ShelvedLines): string[] {
    return Object.entries(entries).flatMap(([shelf, lines]) =>
      lines.filter((line) => this.has(shelf, line)).map(nameOf),
    );
  }
}
