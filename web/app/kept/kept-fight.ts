import type { Fight, FightView, GameName, Library, PhysicalDice } from "../../../bindings/index.js";
import { isRecord } from "../../../bindings/request.js";
import { entryKey } from "../../widget/settings.js";
import type { Rules } from "../campaigns/kept-campaign.js";
import { type Item, isTexts } from "../storage/item.js";

/** Ties a creature, here or at another device's table, to a character of the roster. */
export interface Tie {
  character: string;
  /** The stat line on which the two last agreed. */
  line: string;
  /** The creature's own line then, if it was another: it may have gained a side, or lack a stat that sticks. */
  played?: string;
}

/** A tie in a fight on this device, where steps can be undone. */
export interface Role extends Tie {
  /** The step at which the creature caught up with the character. Undoing it must not set the character back. */
  since?: number;
  /** The creature is out of the fight, and an undo or a redo may bring it back. */
  away?: boolean;
}

/** What a step did to a campaign: its rulings, and the entries concerned. */
export interface CampaignEdit {
  campaign: string;
  before: Rules;
  after: Rules;
}

/** What is kept of a fight besides its journal, which is its item's parts. */
export interface FightFacts {
  system: string;
  /** These two let a list describe the fight without opening it. */
  round: number;
  creatures: string[];
  /** The keys of the table's own entries. An older fight lacks them until it is opened. */
  entries?: string[];
  dice?: PhysicalDice;
  /** The one that is being followed. */
  plan?: string;
  /** The fingerprint of the fight or the address that was received, by which the same link is known again. */
  arrival?: string;
  /** The id of the character whose sheet it is: a fight of one, in which to rest or level up. */
  sheetOf?: string;
  /** By creature id. */
  cast: Record<string, Role>;
  /** By step. */
  edits?: Record<string, CampaignEdit>;
}

/** An open fight, and the item that follows its every step. */
export interface KeptFight {
  readonly fight: Fight;
  readonly item: Item<FightFacts>;
}

/** The name of a fight that nobody has named. */
export function plainName(games: GameName[], system: string): string {
  return `${games.find(({ id }) => id === system)?.label ?? system} fight`;
}

export function summaryOf({ system, round, creatures }: FightView) {
  return { system, round, creatures: creatures.map(({ name }) => name) };
}

export function entriesIn(library: Library): string[] {
  return Object.entries(library).flatMap(([shelf, entries]) => entries.map(({ name }) => entryKey(shelf, name)));
}

export function isFightFacts(value: unknown): value is FightFacts {
  return (
    isRecord(value) &&
    typeof value.system === "string" &&
    typeof value.round === "number" &&
    [value.creatures, value.entries ?? []].every(isTexts) &&
    Object.values(value.edits ?? {}).every((edit) => isRecord(edit) && [edit.before, edit.after].every(isRecord)) &&
    isRecord(value.cast) &&
    Object.values(value.cast).every(
      (role) => isRecord(role) && typeof role.character === "string" && typeof role.line === "string",
    )
  );
}
