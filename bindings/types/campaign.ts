import type { Scalar } from "./creatures.js";
import type { Library, Rename } from "./library.js";

/** What a group shares. docs/campaigns.md gives its file. */
export interface Campaign {
  name: string;
  system: string;
  rulings: Record<string, Scalar>;
  /** The table's own words on its house rules. */
  notes: string;
  /** Stat lines, each of one creature with a name of its own. */
  creatures: string[];
  encounters: Encounter[];
  library: Library;
  /** The address of the relay for live play. */
  relay?: string;
  /** So that a copy elsewhere can follow an entry or a creature to its new name. The players never had a `hidden` one's old name. */
  renamed?: (Rename & { hidden?: boolean })[];
  /** Members of the file that Tussle does not know. They are written back as they came. */
  extra: Record<string, unknown>;
}

export interface Encounter {
  name: string;
  /** In turn order. */
  creatures: Mention[];
}

/** So many of one of the campaign's creatures. */
export interface Mention {
  name: string;
  count: number;
}

export interface CampaignReading {
  campaign: Campaign;
  warnings: string[];
}

export interface HouseRules {
  /** Of the campaign, for the title. */
  name?: string;
  rulings: Record<string, Scalar>;
  notes?: string;
  /** By rule id: the question that a ruling settles, and how Tussle settles it. */
  explanations?: Record<string, { question?: string; text: string }>;
}
