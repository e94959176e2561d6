export type Scalar = number | boolean | string;

/** An item, a free modifier or the like: a name and its traits. */
export interface Entry {
  name: string;
  [trait: string]: Scalar | Scalar[];
}

export type StatValue = Scalar | Scalar[] | Entry[];

/** Any value may also be given as the text that a stat line would hold. */
export interface CreatureSheet {
  name: string;
  /** Only what was stated: a stat that is absent takes its default, and results say so. */
  stats?: Record<string, StatValue>;
  /** Fields of a stat line that the game does not know. */
  notes?: string[];
}

export interface Creature extends Required<CreatureSheet> {
  derived: Record<string, number>;
  /** The stat line that reads back as this creature. */
  line: string;
  /** In a game with a character sheet: each figure, with how it comes about. */
  working?: { label: string; value: string; text: string; rule?: string }[];
  /** There too: what is doubtful about it, such as a known maneuver that it could not learn now. */
  cautions?: { reason: string; rule: string }[];
}

/** A stat line, or a creature object. */
export type CreatureInput = string | CreatureSheet;

/** Something that a preview should say about a pasted text. */
export interface Remark {
  /** `assumed`: filled in or converted. `skipped`: left out, or kept only as a note. `ambiguous`: one reading of several. */
  kind: "assumed" | "skipped" | "ambiguous";
  /** The line of the text, or the row of the table, counted from 1. */
  line: number;
  /** An index into `creatures`. Of several that one block gives, the first. */
  creature?: number;
  /** A sentence, without the line's number. */
  text: string;
  /** Of a `skipped` one that a sound text may give too, as for a title, a description or a note. */
  minor?: true;
}

/** For a preview, which shows what it can. */
export interface Leniency {
  /** A bad line, block or row becomes a `skipped` remark instead of an error. */
  skipBad?: boolean;
  /** A creature with Hit Dice and no hit points gets their average, with a remark. */
  usualHp?: boolean;
  /** Stops after so many creatures, with a `skipped` remark. */
  most?: number;
}

export interface Pasting {
  /** The creature whose place the text takes. Those read keep its stats that stick, unless the text states them. */
  over?: CreatureInput;
  /** The text is one stat line, and is read as a stored one is: all before its first semicolon is its name. */
  strict?: boolean;
}

export interface CreatureReading {
  creatures: Creature[];
  /** The remarks that call for attention, and each creature's cautions. */
  warnings: string[];
  remarks: Remark[];
}
