import { type Campaign, type GameName, writeCampaign } from "../../../bindings/index.js";
import { isRecord } from "../../../bindings/request.js";
import { type Item, isTexts, newId, newItem } from "../storage/item.js";

/** Each version of a campaign is kept as the text of its file. */
export interface CampaignFacts {
  /** As this device has it. */
  file: string;
  /** Where it is published. */
  address?: string;
  /** The copy from elsewhere that was last taken or passed over. */
  seen?: string;
  /** A newer published copy, which waits to be taken. */
  offered?: string;
  /** As it was when last exported. */
  exported?: string;
  /** The last export that was for the players. */
  shared?: string;
  /** A fingerprint of every export, since any of them may be the one that was uploaded. */
  exports?: string[];
  /** The fingerprints of the entries that came from a live table, with spaces between. An edit makes one its own. */
  borrowed?: string;
  /** When it came into use. A restored backup can leave a game with two, and then the later counts. */
  usedSince?: number;
}

export type KeptCampaign = Item<CampaignFacts>;
export type Version = "seen" | "offered" | "exported" | "shared";
export type Rules = Pick<Campaign, "rulings" | "library">;

export function isCampaignFacts(value: unknown): value is CampaignFacts {
  if (!isRecord(value)) return false;
  const {
    file,
    address = "",
    seen = "",
    offered = "",
    exported = "",
    shared = "",
    borrowed = "",
    exports = [],
  } = value;
  return isTexts([file, address, seen, offered, exported, shared, borrowed]) && isTexts(exports);
}

export function rulesOf({ rulings, library }: Rules): Rules {
  return { rulings, library };
}

export function blankCampaign(system: string, name: string): Campaign {
  return { name, system, rulings: {}, notes: "", creatures: [], encounters: [], library: {}, extra: {} };
}

/** The campaign of one who has made none. Its id is the same on every device, so that a backup meets it there. */
export function unnamedCampaign({ id, label }: GameName): { id: string; campaign: Campaign } {
  return { id: `campaign:${id}`, campaign: blankCampaign(id, `Your ${label} table`) };
}

/** The one in use, of one game's campaigns. */
export function chosenAmong(items: KeptCampaign[]): KeptCampaign | undefined {
  const candidates = items.filter(({ id, value }) => value.usedSince || /^campaign:[^@]*$/.test(id));
  return candidates.sort((a, b) => (b.value.usedSince ?? 0) - (a.value.usedSince ?? 0))[0];
}

/** A campaign that is to stand beside another state of itself. */
export function copyOf(campaign: Campaign, remark = "before"): Campaign {
  return { ...campaign, name: `${campaign.name.slice(0, 80)} (${remark})` };
}

export function newCampaignItem(campaign: Campaign, id = newId()): KeptCampaign {
  return { ...newItem("campaign", campaign.name, { file: writeCampaign(campaign) }), id };
}
