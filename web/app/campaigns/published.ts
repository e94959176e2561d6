import { changesBetween, isSameCampaign } from "../../../bindings/campaign/changes.js";
import { mergeCampaigns } from "../../../bindings/campaign/merge.js";
import { hasOldName } from "../../../bindings/campaign/renames.js";
import { type Campaign, campaignForPlayers, writeCampaign } from "../../../bindings/index.js";
import { fetchCampaign } from "../../widget/campaign/fetch.js";
import { checked } from "../../widget/problem.js";
import { fingerprintOf } from "../storage/item.js";
import type { Campaigns } from "./campaigns.js";
import { copyOf, type KeptCampaign } from "./kept-campaign.js";

/** The copies of campaigns that are elsewhere, and how a change in one comes to this device. */
export class Published {
  /** By id: why the latest look at its published copy failed. */
  readonly troubles = new Map<string, string>();

  constructor(private readonly campaigns: Campaigns) {}

  setAddress(item: KeptCampaign, address: string | undefined): void {
    if (address === item.value.address) return;
    this.troubles.delete(item.id);
    this.campaigns.note(item, { address, offered: undefined });
  }

  /** The text of its file, which is remembered so as to be known again once it is published. */
  export(item: KeptCampaign, { withHidden }: { withHidden: boolean }): string {
    const { campaigns } = this;
    const campaign = this.#forExport(item, withHidden);
    const exported = writeCampaign(campaign);
    const exports = [...new Set([...(item.value.exports ?? []), printOf(campaign)])];
    campaigns.note(item, { exported, exports, ...(!withHidden && { shared: exported }) });
    return exported;
  }

  /** Looks at the published copy, and keeps any change in it on offer. */
  async check({ id, value: { address } }: KeptCampaign): Promise<void> {
    if (!address) return;
    const { campaign, trouble } = await fetchCampaign(this.campaigns.tussle, address);
    const item = this.campaigns.get(id);
    if (item?.value.address !== address) return;
    if (campaign) this.offer(item, campaign);
    else this.troubles.set(id, trouble);
  }

  /** A copy that this device has seen, or has written itself, is no news. */
  offer(item: KeptCampaign, published: Campaign): void {
    const { campaigns } = this;
    const written = [campaigns.of(item), campaigns.version(item, "exported")].flatMap((each) => this.#formsOf(each));
    const known = [campaigns.version(item, "seen") ?? [], written].flat();
    const isKnown =
      item.value.exports?.includes(printOf(published)) || known.some((each) => isSameCampaign(each, published));
    const file = writeCampaign(published);
    this.troubles.delete(item.id);
    campaigns.note(item, isKnown ? { seen: file, offered: undefined } : { offered: file });
  }

  /** The copy that this device's is based on, the one on offer, and what taking that would make. */
  prospect(item: KeptCampaign) {
    const { campaigns } = this;
    const [own, offered] = [campaigns.of(item), campaigns.version(item, "offered")];
    if (!offered) return undefined;
    const distance = (each: Campaign) => changesBetween(each, offered).length;
    // The offer was made from whichever is most like it. So a players' file is not taken to remove what is hidden.
    const earlier = (["seen", "exported"] as const).flatMap((each) => this.#formsOf(campaigns.version(item, each)));
    const [shared] = earlier.sort((a, b) => distance(a) - distance(b));
    const base = shared ?? campaignForPlayers(campaigns.tussle, own);
    const blend = mergeCampaigns(campaigns.tussle, [base, own, offered]);
    const { problem } = checked(() => campaigns.tussle.readLibrary(offered.system, blend.merged.library));
    const { merged, clashes } = problem
      ? mergeCampaigns(campaigns.tussle, [base, own, offered], { yielding: true })
      : blend;
    const losesWork = clashes.length > 0 || !shared;
    const hasOwnWork = losesWork || !this.#formsOf(merged).some((each) => isSameCampaign(each, offered));
    return { base, offered, merged, clashes, hasOwnWork, losesWork: losesWork || own.system !== merged.system };
  }

  /** If that undoes any work done on this device, the campaign as it was stays beside it, and is returned. */
  take(item: KeptCampaign): KeptCampaign | undefined {
    const { campaigns } = this;
    const [before, prospect] = [campaigns.of(item), this.prospect(item)];
    if (!prospect) return undefined;
    campaigns.edit(item, prospect.merged);
    this.passOver(item);
    const copy = copyOf(before);
    return prospect.losesWork ? campaigns.create(copy.name, { file: writeCampaign(copy) }) : undefined;
  }

  passOver(item: KeptCampaign): void {
    this.campaigns.note(item, { seen: item.value.offered, offered: undefined });
  }

  /** The players get an entry's old name only if they can know the entry by it. */
  #forExport(item: KeptCampaign, withHidden: boolean): Campaign {
    const { campaigns } = this;
    const forPlayers = (each: Campaign) => campaignForPlayers(campaigns.tussle, each);
    const told = (["seen", "shared"] as const).flatMap((each) => campaigns.version(item, each) ?? []).map(forPlayers);
    const own = campaigns.of(item);
    const renamed = own.renamed?.map(({ hidden: _, ...rename }) =>
      told.some((each) => hasOldName(each, rename)) ? rename : { ...rename, hidden: true },
    );
    return withHidden ? { ...own, renamed } : forPlayers({ ...own, renamed });
  }

  /** A campaign is published whole, or without its secrets. */
  #formsOf(campaign?: Campaign): Campaign[] {
    return campaign ? [campaign, campaignForPlayers(this.campaigns.tussle, campaign)] : [];
  }
}

/** It leaves out the file's version, which may change while the campaign does not. */
function printOf({ name, system, rulings, notes, creatures, encounters, library }: Campaign): string {
  return fingerprintOf(JSON.stringify([name, system, rulings, notes, creatures, encounters, library]));
}
