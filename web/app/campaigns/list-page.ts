import { html, nothing } from "lit";
import type { Campaign } from "../../../bindings/index.js";
import { counted } from "../../widget/format.js";
import { textInput } from "../../widget/forms/inputs.js";
import { button, enterConfirms } from "../../widget/parts/controls.js";
import type { App } from "../app.js";
import type { Page } from "../feature.js";
import { age } from "../pages/age.js";
import { ItemList, type Row } from "../pages/item-list.js";
import { ADDRESS_ERROR, typedAddress } from "./address.js";
import { pickCampaign } from "./files.js";
import { type CampaignFacts, copyOf, type KeptCampaign } from "./kept-campaign.js";

export function showCampaign(app: App, { id }: KeptCampaign, move?: { replace: boolean }): void {
  app.go({ page: "campaigns", id }, move);
}

/** From a file. Another state of one that is here is offered as its update, or kept beside it if it is no news. */
export function openCampaign(app: App, campaign: Campaign): void {
  const { campaigns } = app;
  const isNamesake = (item: KeptCampaign) =>
    item.name === campaign.name && campaigns.of(item).system === campaign.system;
  const namesake = campaigns.twinOf(campaign) ? undefined : campaigns.present.find(isNamesake);
  if (namesake) app.published.offer(namesake, campaign);
  showCampaign(
    app,
    namesake?.value.offered ? namesake : campaigns.add(namesake ? copyOf(campaign, "from a file") : campaign),
  );
}

/** The campaigns on this device, and the three ways to another. */
export class ListPage implements Page {
  readonly #list: ItemList<CampaignFacts>;
  #typed = "";
  #error?: string;

  constructor(private readonly app: App) {
    this.#list = new ItemList(app, app.campaigns);
  }

  render(): unknown {
    const { app } = this;
    const present = app.campaigns.present.filter((item) => !app.campaigns.isBlank(item));
    const type = (text: string) => {
      [this.#typed, this.#error] = [text, undefined];
    };
    const field = { id: "campaign.link", label: "A campaign's link or address", text: this.#typed, error: this.#error };
    return [
      html`<p class="aside">A campaign is one file with a group's house rules, creatures, encounters and own maneuvers.</p>`,
      present.length ? this.#list.rows("Campaigns", present, (item) => this.#rowOf(item)) : nothing,
      enterConfirms([
        textInput({ ...field, set: type }),
        button("Look at it", () => this.#follow(), { look: "primary", disabled: !this.#typed.trim() }),
      ]),
      this.#list.starters("New campaign", ({ id, label }) =>
        showCampaign(app, app.campaigns.begin(id, `${label} campaign`)),
      ),
      button("Open a campaign file", () => pickCampaign(app, ({ campaign }) => openCampaign(app, campaign))),
      this.#list.deleted(),
    ];
  }

  #rowOf(item: KeptCampaign): Row {
    const { app } = this;
    const { system, encounters } = app.campaigns.of(item);
    const facts = [
      item.value.offered && "Has changed",
      app.games.find(({ id }) => id === system)?.label,
      counted(encounters.length, "encounter"),
      app.campaigns.inUse(system) === item ? "in use" : age(item.updated),
    ];
    return { details: [facts.filter(Boolean).join(" · ")], open: () => showCampaign(app, item) };
  }

  #follow(): void {
    const campaign = typedAddress(this.#typed);
    if (campaign) this.app.go({ campaign });
    else this.#error = ADDRESS_ERROR;
  }
}
