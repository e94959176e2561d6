import { nameOf } from "../../../bindings/campaign/names.js";
import type { Creature, CreatureInput, SharedCreature, Tussle } from "../../../bindings/index.js";
import { campaignKey } from "../../../bindings/names.js";
import { isRecord } from "../../../bindings/request.js";
import { lineOver } from "../../widget/forms/sticking.js";
import { neededBy } from "../../widget/library/bearing.js";
import { kindOf } from "../../widget/names.js";
import { checked } from "../../widget/problem.js";
import { sided } from "../../widget/sides.js";
import type { Campaigns } from "../campaigns/campaigns.js";
import { Collection } from "../storage/collection.js";
import type { Item } from "../storage/item.js";
import type { Store } from "../storage/store.js";
import type { Tie } from "./kept-fight.js";

export type Character = Item<{
  system: string;
  line: string;
  /** The id of the campaign under which it was made, or last entered a fight. Its renames come first. */
  campaign?: string;
  /** The line among that campaign's creatures which stands for it. */
  listed?: string;
}>;

/** The line with which a character enters a fight. */
export function enteringLine({ value }: Character): string {
  return sided(value.line, "party");
}

/** `line` is the one on which the two last agreed. */
export function tieOf(character: Character, creature: Creature, line = character.value.line): Tie {
  return { character: character.id, line, played: line === creature.line ? undefined : creature.line };
}

/** The characters that outlive a fight. Each is its stat line. */
export class Roster extends Collection<Character["value"]> {
  constructor(
    store: Store,
    private readonly tussle: Tussle,
    private readonly campaigns: Campaigns,
  ) {
    super(store, "character", isCharacter);
    campaigns.onRename = (system) => {
      for (const character of this.of(system)) this.setLine(character);
    };
  }

  /** In the order of the alphabet. */
  of(system: string): Character[] {
    return this.present.filter(({ value }) => value.system === system).sort((a, b) => a.name.localeCompare(b.name));
  }

  namesakesOf(system: string, name: string): Character[] {
    return this.of(system).filter(({ value }) => campaignKey(nameOf(value.line)) === campaignKey(name));
  }

  /** The character for whom this line of a campaign's creatures stands, whatever has become of it since. */
  listedAs(campaign: string, line: string): Character | undefined {
    return this.present.find(({ value }) => value.campaign === campaign && value.listed === line);
  }

  isRedundant({ value: { system, line } }: Character): boolean {
    return this.namesakesOf(system, nameOf(line)).some((character) => this.isAt(character, line));
  }

  hasRival({ deleted, value: { system, line } }: Character): boolean {
    return !deleted && this.namesakesOf(system, nameOf(line)).length > 0;
  }

  /** Keeps it, unless it is here already. Beside a namesake that differs, it is numbered. Throws if it is bad. */
  add(system: string, given: CreatureInput): Character {
    const { name, stats, notes } = this.tussle.readCreature(system, given);
    for (let number = 1; ; number++) {
      const numbered = number > 1 ? `${kindOf(name)} ${number}` : name;
      const { line } = this.tussle.readCreature(system, { name: numbered, stats, notes });
      const namesakes = this.namesakesOf(system, numbered);
      const twin = namesakes.find((character) => this.isAt(character, line));
      if (twin || !namesakes.length)
        return twin ?? this.create(numbered, { system, line, campaign: this.#campaignOf(system) });
    }
  }

  /** With the entries of the library that it needs on another device. */
  packed({ value: { system, line } }: Character): Omit<SharedCreature, "kind"> {
    return { system, line, library: neededBy(this.tussle.system(system), line, this.campaigns.home(system).library) };
  }

  /** Joining the party is no change, and an older fight may still know a maneuver by an older name. */
  isAt({ value: { system, line: own, campaign } }: Character, line: string): boolean {
    const entering = (each: string, id?: string) =>
      checked(() => this.tussle.readCreature(system, sided(this.campaigns.renamedIn(system, each, id), "party")).line)
        .value ?? each;
    // A sheet has the names of the campaign in use, whichever is the character's.
    const ids = new Set([campaign, campaign && this.campaigns.inUse(system).id]);
    return own === line || [...ids].some((id) => entering(own, id) === entering(line, id));
  }

  /** Carries a creature's changes to its character. Gives nothing, and changes nothing, if that has changed too. */
  follow(character: Character, creature: Creature, tie?: Tie): Tie | undefined {
    if (this.isAt(character, creature.line)) return tieOf(character, creature);
    if (!tie || !this.isAt(character, tie.line)) return undefined;
    const { system } = character.value;
    const before = this.tussle.readCreature(system, tie.played ?? tie.line);
    this.#edit(character, creature, lineOver(this.tussle.system(system), creature, before));
    return tieOf(character, creature);
  }

  /** Makes it as the creature is. Gives the character as it was, which waits among the deleted. */
  supersede(character: Character, creature: Creature): Character {
    const earlier = this.create(`${character.name} (before)`, character.value);
    this.setDeleted(earlier, true);
    this.#edit(character, creature, creature.line);
    return earlier;
  }

  /** Its own line will do for one that was deleted or in a backup, and so has missed a rename. */
  setLine(character: Character, written = character.value.line, ties: Partial<Character["value"]> = {}): void {
    const { system, campaign, listed } = { ...character.value, ...ties };
    const today = (line: string) => this.campaigns.renamedIn(system, line, campaign);
    const value = { system, line: today(written), campaign, listed: listed && today(listed) };
    const name = nameOf(value.line) === nameOf(character.value.line) ? character.name : nameOf(value.line);
    if (JSON.stringify(value) !== JSON.stringify(character.value)) this.change(character, { name, value });
  }

  /** It enters a fight, and so joins the campaign in use. */
  enlist(character: Character, listed = character.value.listed): void {
    this.setLine(character);
    this.setLine(character, undefined, { campaign: this.#campaignOf(character.value.system), listed });
  }

  /** The unnamed campaign keeps nobody, since it gives way to the first that is followed. */
  #campaignOf(system: string): string | undefined {
    const { id, value } = this.campaigns.inUse(system);
    return value.usedSince ? id : undefined;
  }

  /** The character keeps any stat that sticks, and that the edit does not state. */
  #edit(character: Character, creature: Creature, edit: string): void {
    const { system, line: over } = character.value;
    const edited = checked(() => this.tussle.readCreatures(system, edit, { over })).value?.creatures[0];
    this.setLine(character, (edited ?? creature).line);
  }
}

export function isCharacter(value: unknown): value is Character["value"] {
  return isRecord(value) && typeof value.system === "string" && typeof value.line === "string";
}
