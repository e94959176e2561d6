import { html } from "lit";
import { borrow } from "../../widget/campaign/borrowing.js";
import { withNewNames } from "../../widget/campaign/new-names.js";
import { campaignSource } from "../../widget/campaign/source.js";
import { problemNote } from "../../widget/parts/notices.js";
import { checked } from "../../widget/problem.js";
import type { Host } from "../../widget/screen.js";
import { readSettings, type Settings } from "../../widget/settings.js";
import type { App } from "../app.js";
import type { Page } from "../feature.js";
import { takeTable } from "../share/take-in.js";

/** Where the link of a campaign's table leads, until the campaign has come. Its reader need not follow it. */
export class TablePage implements Page {
  readonly isAlone = true;
  #problem?: string;
  #isClosed = false;

  constructor(
    private readonly app: App,
    private readonly host: Host,
    address: URLSearchParams,
  ) {
    void this.#open(readSettings(Object.fromEntries(address)));
  }

  render(): unknown {
    return this.#problem ? problemNote(this.#problem) : html`<p>Fetching the campaign…</p>`;
  }

  close(): void {
    this.#isClosed = true;
  }

  async #open(written: Settings): Promise<void> {
    const source = await campaignSource(this.app.tussle, written.campaign ?? "");
    if (this.#isClosed) return;
    const { problem } = checked(() => {
      const { settings, remarks } = borrow(written, source);
      takeTable(this.app, written, { replace: true }, withNewNames(this.app.tussle, settings));
      this.#tell(remarks, settings.lender);
    });
    this.#problem = problem?.message;
    this.host.redraw();
  }

  #tell(remarks: string[], lender: Settings["lender"]): void {
    const { app } = this;
    const address = lender?.address;
    if (remarks.length) app.notices.say("received", { text: remarks.join(" "), warning: true });
    else if (address && !app.campaigns.present.some(({ value }) => value.address === address)) {
      const text = `This table plays by ${lender.campaign.name}.`;
      app.notices.say("received", { text, actions: [["See the campaign", () => app.go({ campaign: address })]] });
    }
  }
}
