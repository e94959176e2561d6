import { type Change, changesBetween } from "../../../bindings/campaign/changes.js";
import type { Campaign, SystemDescriptor, Tussle } from "../../../bindings/index.js";
import { type CampaignSource, campaignSource } from "../../widget/campaign/source.js";
import type { Host } from "../../widget/screen.js";
import { changeList } from "../campaigns/change-list.js";
import type { Stock } from "./stock.js";

/** A campaign as a page's readers would get it now, and how the author's own differs. */
export class PublishedCopy {
  /** Absent until it has come, and if none has. */
  stock?: Stock;
  /** What the author's own campaign has otherwise, of all that a widget could show. */
  changes: Change[] = [];
  changeList?: unknown;
  #source?: CampaignSource;
  #comparedWith?: Stock;

  constructor(
    private readonly tussle: Tussle,
    host: Host,
    readonly game: SystemDescriptor,
    readonly address: string,
  ) {
    // The author may have published since the app last looked.
    void campaignSource(tussle, address, { afresh: true }).then((source) => {
      this.#source = source;
      host.redraw();
    });
  }

  get isAwaited(): boolean {
    return !this.#source;
  }

  get trouble(): string | undefined {
    const { campaign, trouble } = this.#source ?? {};
    return (
      trouble ??
      (campaign && campaign.system !== this.game.id ? "The published campaign is of another game." : undefined)
    );
  }

  /** `isOwn` if it is the campaign of the `home` stock that is published there. */
  update(home: Stock, isOwn: boolean, stockOf: (campaign: Campaign) => Stock): void {
    const campaign = this.#source?.campaign;
    if (campaign?.system !== this.game.id || this.#comparedWith === home) return;
    this.#comparedWith = home;
    this.stock = stockOf(campaign);
    const changes = isOwn && !this.trouble ? changesBetween(this.stock.campaign, home.campaign) : [];
    this.changes = changes.filter(({ part }) => part !== "about" && part !== "extra");
    this.changeList = changeList(this.tussle, this.game, this.changes, "Not as published");
  }
}
