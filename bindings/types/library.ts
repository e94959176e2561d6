import type { Entry, Scalar } from "./creatures.js";
import type { Refusal } from "./systems.js";

/** An entry, or a line written as a stat line is: `Sand in the eyes; prowess awareness; defense reflex; effect blind`. */
export type EntryInput = Entry | string;

/** The table's own entries, by shelf. One with the name of a built-in entry stands in its place. */
export type Library = Record<string, Entry[]>;
export type LibraryInput = Record<string, EntryInput[]>;

/** What a creature's derived figures, and the maneuvers that there are, may depend on. */
export interface Setting {
  rulings?: Record<string, Scalar>;
  library?: LibraryInput;
}

export interface LibraryEdit {
  /** Adds these, or replaces those of the same names. */
  put?: LibraryInput;
  /** Names of the table's own entries, by shelf, taken out before `put`. A built-in entry goes back to how it came. */
  remove?: Record<string, string[]>;
  /** Takes all of the table's own out first. */
  replace?: boolean;
  /** Entries get new names before all else. Creatures that know one, and entries that name it, follow. */
  renamed?: Rename[];
  /** Changed in the same step, as by `setRulings`. */
  rulings?: Record<string, Scalar>;
}

export interface Rename {
  shelf: string;
  from: string;
  to: string;
}

/** An entry in a list. */
export interface Listing {
  entry: Entry;
  source: "built-in" | "changed" | "own";
  /** Its chief facts, in a line. */
  summary: string;
  /** The id of its action, if it is one. */
  maneuver?: string;
  /** In a list for one creature, in a game where entries are learnt. `action` learns it, by its option `maneuver`. */
  learning?: { known: boolean; action: string; allowed: boolean } & Partial<Refusal>;
}

export type LibraryFormat = "json" | "csv";

/** Warnings give its name. */
export interface TextFile {
  name?: string;
  text: string;
}

/** Bytes are those of a file, in any usual encoding. */
export type ManeuverSource = string | ArrayBuffer | Uint8Array | TextFile;

export interface ManeuverReading {
  maneuvers: Entry[];
  /** Those, with any new categories and whatever else the text held: ready for `editLibrary({ put })`. */
  library: Library;
  warnings: string[];
  /** The warnings that tell of a file or an entry that was not read. Each starts with "Skipped". */
  skipped: string[];
}
