import { type Campaign, readCampaign, type Tussle, writeCampaign } from "../../../bindings/index.js";
import { patiently } from "../engine.js";
import { read, siteKey, write } from "../storage.js";
import { campaignAddress, fetchCampaign } from "./fetch.js";

/** With a copy to fall back on, a bad connection is not worth a long wait. */
const PATIENCE_WITH_COPY_MS = 10_000;
/** The host has its own uses for its few megabytes. */
const MOST_KEPT_CHARACTERS = 1_000_000;

/** What a `campaign` attribute comes to. With `trouble`, the campaign is the last good copy, if there is one. */
export interface CampaignSource {
  address?: string;
  campaign?: Campaign;
  trouble?: string;
}

const sources = new Map<string, Promise<CampaignSource>>();

/** Fetches each address once a page, however many widgets name it, unless it is wanted `afresh`. */
export async function campaignSource(
  tussle: Tussle,
  written: string,
  { afresh = false } = {},
): Promise<CampaignSource> {
  const address = campaignAddress(written);
  if (!address) return { trouble: `The campaign cannot be fetched: “${written}” is not an http or https address.` };
  const source = (!afresh && sources.get(address)) || fetchOrRecall(tussle, address);
  sources.set(address, source);
  return source;
}

async function fetchOrRecall(tussle: Tussle, address: string): Promise<CampaignSource> {
  const key = siteKey("campaign", address);
  const kept = read(key);
  const { campaign, trouble } = await fetchCampaign(tussle, address, kept ? PATIENCE_WITH_COPY_MS : undefined);
  if (!campaign) {
    const recalled = await patiently(() => readCampaign(tussle, kept ?? "")).catch(() => undefined);
    return { address, trouble, campaign: recalled?.campaign };
  }
  const text = writeCampaign(campaign);
  if (text !== kept && text.length <= MOST_KEPT_CHARACTERS) write(key, text);
  return { address, campaign };
}
