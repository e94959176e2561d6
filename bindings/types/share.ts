export interface SharedFight {
  kind: "fight";
  /** What `Fight.save` gives. */
  saved: string;
  name?: string;
}

export interface SharedCard {
  kind: "card";
  /** As on `<tussle-widget>`: `system`, `maneuver`, `actor` and so on. */
  attributes: Record<string, string>;
}

export interface SharedCreature {
  kind: "creature";
  system: string;
  /** Its stat line. */
  line: string;
  /** The table's own entries, by shelf, for a creature that knows some of them. */
  library?: Record<string, object[]>;
}

/** What a link, a QR code or a file can carry. */
export type Shared = SharedFight | SharedCard | SharedCreature;

export type LogFormat = "markdown" | "wikitext" | "text";

export interface LogOptions {
  /** Lists each roll with its modifiers. True by default. */
  dice?: boolean;
}
