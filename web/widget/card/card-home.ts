import type { Library, Scalar } from "../../../bindings/index.js";
import type { LibraryChange } from "../library/source.js";
import type { Settings } from "../settings.js";

/** In a card's address: it states all the rules that bear on it, so its reader's own must not be added. */
export const AS_SENT = { rules: "sent" } as const;

/** A card as its reader left it. */
export type CardState = Pick<Settings, "maneuver" | "actor" | "target" | "options">;

/** Where a card of the app finds the table's rules and the reader's creatures, and where its edits go. */
export interface CardHome {
  /** What the card's own attributes state wins over these two. */
  readonly rulings: Record<string, Scalar>;
  readonly library: Library;
  /** The stat lines of the table's creatures. */
  creatures(): string[];
  rulingEdited(key: string, value: Scalar | undefined): void;
  /** Throws to refuse it. */
  readonly libraryEdited: (change: LibraryChange) => void;
  readonly recalled?: CardState;
  remember(state: CardState): void;
}
