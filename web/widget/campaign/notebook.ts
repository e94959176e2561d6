import type { Campaign } from "../../../bindings/index.js";
import { read, siteKey, write } from "../storage.js";

/** Where a table's own notes on its house rules are kept. */
export interface Notebook {
  read(): string;
  /** False if they will not outlast the page. */
  keep(notes: string): boolean;
  /** They are part of a campaign, and go out with it. */
  arePublished?: boolean;
  /** Heads the page. */
  name?: string;
  /** A page's campaign, whose notes are shown above the table's own. */
  campaign?: Campaign;
}

/** Of an embedded table: one to a game, for the whole site. */
export function siteNotebook(system: string, campaign?: Campaign): Notebook {
  const key = siteKey("notes", system);
  return { read: () => read(key) ?? "", keep: (notes) => write(key, notes), name: campaign?.name, campaign };
}
