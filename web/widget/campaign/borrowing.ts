// What a widget takes from its campaign, and the way back to attributes that follow it.
import {
  encounterCalled,
  encounterLines,
  hasField,
  lineFor,
  mentionIn,
  writtenNameOf,
} from "../../../bindings/campaign/names.js";
import { type Campaign, TussleError } from "../../../bindings/index.js";
import { type Settings, statLines, writeNamedValues, writeStatLines } from "../settings.js";
import type { CampaignSource } from "./source.js";

/** Settings with the campaign's share filled in, and what the reader should know about that. */
export interface Borrowed {
  settings: Settings;
  remarks: string[];
}

export const ROLES = ["actor", "target", "creatures"] as const;

/** Attributes win over the campaign. Throws if nothing sensible can be shown. */
export function borrow(written: Settings, { address, campaign, trouble }: CampaignSource = {}): Borrowed {
  if (!campaign) return withoutCampaign(written, trouble);
  const remarks = trouble ? [`${trouble} This is the last good copy.`] : [];
  if ((written.system ?? campaign.system) !== campaign.system) {
    return withoutCampaign(written, `${campaign.name} is a campaign of another game, ${campaign.system}.`);
  }
  const lookUp = (line: string) => {
    if (writtenNameOf(line) !== line) return line;
    const found = lineFor(campaign.creatures, mentionIn(line));
    if (!found && !/^none$/i.test(line)) remarks.push(`${campaign.name} has no “${line}”, so its stats are defaults.`);
    return found ?? line;
  };
  const settings: Settings = {
    ...written,
    system: campaign.system,
    rulings: [writeNamedValues(campaign.rulings), written.rulings].filter(Boolean).join("; "),
    lender: { address, campaign },
  };
  for (const role of ROLES) settings[role] = writeStatLines(statLines(written[role]).map(lookUp));
  if (written.encounter) {
    settings.creatures = [settings.creatures, writeStatLines(linesOf(campaign, written.encounter))].join("\n");
  }
  settings.creatures ||= writeStatLines(campaign.creatures.filter((line) => hasField(line, "side party")));
  return { settings, remarks };
}

/** A card's attributes, without what its campaign would supply. A snippet of it then follows the campaign. */
export function abridged(attributes: Record<string, string>, lender: Settings["lender"]): Record<string, string> {
  if (!lender) return attributes;
  const { creatures, rulings } = lender.campaign;
  const byName = (line: string) => (creatures.includes(line) ? writtenNameOf(line) : line);
  const supplied = writeNamedValues(rulings).split("; ");
  return {
    ...attributes,
    actor: writeStatLines(statLines(attributes.actor).map(byName)),
    target: writeStatLines(statLines(attributes.target).map(byName)),
    rulings: (attributes.rulings?.split("; ") ?? []).filter((ruling) => !supplied.includes(ruling)).join("; "),
  };
}

function withoutCampaign(settings: Settings, trouble: string | undefined): Borrowed {
  if (settings.encounter || (trouble && !settings.system)) {
    throw new TussleError("missing-field", "campaign", trouble ?? "An encounter needs a campaign.");
  }
  return { settings, remarks: trouble ? [`${trouble} This is shown without its creatures and house rules.`] : [] };
}

function linesOf(campaign: Campaign, name: string): string[] {
  const encounter = encounterCalled(campaign, name);
  if (encounter) return encounterLines(campaign, encounter);
  const names = campaign.encounters.map((each) => each.name).join(", ") || "none";
  throw new TussleError("bad-value", "encounter", `${campaign.name} has no encounter “${name}”. It has: ${names}.`);
}
