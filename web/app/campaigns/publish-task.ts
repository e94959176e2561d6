import { html, nothing } from "lit";
import { changesBetween } from "../../../bindings/campaign/changes.js";
import { hasField, nameOf } from "../../../bindings/campaign/names.js";
import { campaignForPlayers } from "../../../bindings/index.js";
import { link } from "../../hosts/snippets.js";
import { download, fileWords } from "../../widget/files/download.js";
import { textInput } from "../../widget/forms/inputs.js";
import { namesInBrief } from "../../widget/names.js";
import { button, disclosure, pill } from "../../widget/parts/controls.js";
import { Copier } from "../../widget/parts/copier.js";
import { icon } from "../../widget/parts/icons.js";
import { problemNote } from "../../widget/parts/notices.js";
import { QR_CAPACITY, qrCode } from "../share/qr-code.js";
import { ADDRESS_ERROR, typedAddress } from "./address.js";
import { changeList } from "./change-list.js";
import type { Desk, Task } from "./desk.js";
import { bringPartyUpToDate, creaturesNow } from "./party.js";

/** The file to put on the group's site, where it will be, and the link by which the players follow it. */
export class PublishTask implements Task {
  readonly title = "Publish";
  readonly #copier: Copier;
  /** What the players' file lacks, by part of the campaign. */
  readonly #leftOut: { part: string; name: string }[];
  /** Since the players' last file. What is made up in a fight joins the campaign, perhaps unnoticed. */
  readonly #news: unknown;
  #withHidden = false;
  #typed: string;
  #checking = false;

  constructor(private readonly desk: Desk) {
    this.#copier = new Copier(desk.host);
    const { campaigns, tussle } = desk.app;
    const campaign = { ...desk.campaign, creatures: creaturesNow(desk.app, desk.item) };
    const forPlayers = campaignForPlayers(tussle, campaign);
    this.#leftOut = changesBetween(campaign, forPlayers).flatMap(({ part, before, after }) =>
      after ? [] : { part, name: typeof before === "string" ? nameOf(before) : (before as { name: string }).name },
    );
    const earlier = campaigns.version(desk.item, "shared");
    const news = earlier ? changesBetween(campaignForPlayers(tussle, earlier), forPlayers) : [];
    const list = changeList(tussle, desk.system, news, "New to the players");
    if (news.length)
      this.#news = disclosure(`New to the players: ${news.length}`, list, { look: "section", reveal: true });
    this.#typed = desk.item.value.address ?? "";
  }

  render(): unknown {
    const { app, item } = this.desk;
    const disabled = this.#checking;
    const save = (text: string) =>
      download(`${fileWords(item.name).join("-") || "campaign"}${this.#withHidden ? "-game-master" : ""}.json`, text);
    const copy = (text: string) => this.#copier.copy(text, "The campaign is copied.");
    const type = (text: string) => {
      this.#typed = text;
      if (typedAddress(text) || !text.trim()) app.published.setAddress(item, typedAddress(text));
    };
    const isSound = typedAddress(this.#typed) || !this.#typed.trim();
    const trouble = app.published.troubles.get(item.id);
    return html`<p class="aside">
        Put the file on the group's site, or paste its text into a wiki's JSON page. Anyone who can fetch it can read all of it.
      </p>
      ${this.#foes()} ${this.#plans()} ${this.#secrets()}
      ${this.#news}
      <div class="row even">
        ${button("Save the file", () => this.#export(save), { look: "primary", disabled })}
        ${button("Copy its text", () => this.#export(copy), { disabled })}
      </div>
      ${textInput({
        id: "campaign.address",
        label: "Where it is published",
        text: this.#typed,
        set: type,
        placeholder: "https://example.org/campaign.json",
        help: "Tussle looks there before each export, and warns you if somebody has changed it.",
        error: isSound ? undefined : ADDRESS_ERROR,
      })}
      ${this.#checking ? html`<p class="aside">Looking at the published copy…</p>` : problemNote(trouble)}
      ${this.#copier.render()} ${item.value.address ? this.#invitation(item.value.address) : nothing}`;
  }

  /** A fight conceals these, so their game master may take it that the file does too. */
  #foes(): unknown {
    const isBared = (line: string) => !["hidden", "open", "side party"].some((field) => hasField(line, field));
    const names = this.desk.campaign.creatures.filter(isBared).map(nameOf);
    return names.length
      ? html`<p class="aside">It holds the numbers and notes of ${namesInBrief(names)}. Mark a creature Hidden to leave it out.</p>`
      : nothing;
  }

  /** What a game master may have written down for nobody else. */
  #plans(): unknown {
    const { notes, encounters } = this.desk.campaign;
    const isLeftOut = (name: string) => this.#leftOut.some((each) => each.part === "encounters" && each.name === name);
    const names = encounters.map(({ name }) => name).filter((name) => !isLeftOut(name));
    return [
      names.length
        ? html`<p class="aside">It holds these encounters, and who is in each: ${names.join(", ")}. One with a hidden creature is left out.</p>`
        : nothing,
      notes.trim()
        ? disclosure("It holds your notes from House rules", html`<p class="written">${notes}</p>`, { look: "section" })
        : nothing,
    ];
  }

  #secrets(): unknown {
    const parts = [
      { key: "creatures", label: "Creatures" },
      { key: "encounters", label: "Encounters" },
    ];
    const lists = [...parts, ...this.desk.system.shelves].flatMap(({ key, label }) => {
      const names = this.#leftOut.flatMap(({ part, name }) => (part === key ? name : []));
      return names.length ? `${label}: ${names.join(", ")}.` : [];
    });
    if (!lists.length) return nothing;
    const toggle = () => {
      this.#withHidden = !this.#withHidden;
    };
    return html`<div>${pill("Include what is hidden", this.#withHidden, toggle)}</div>
      ${
        this.#withHidden
          ? html`<p class="problem" role="note">${icon("warning")}<span>Not for the players: the file holds all of these. ${lists.join(" ")}</span></p>`
          : html`<p class="aside">These are left out. ${lists.join(" ")}</p>`
      }`;
  }

  #invitation(campaign: string): unknown {
    const { app, system } = this.desk;
    const invitation = link({ campaign }, location.href.replace(/\?.*/, ""));
    return html`<h3 class="caption">For the players, to follow it</h3>
      <div class="row even">
        ${button("Copy the link", () => this.#copier.copy(invitation, "Link copied."))}
        ${button("Make a card of it", () => app.go({ campaign, system: system.id, maneuver: "any" }))}
      </div>
      ${invitation.length <= QR_CAPACITY ? qrCode(invitation) : nothing}`;
  }

  /** If the published copy has changed, takes the reader to those changes instead. One that cannot be reached is no bar. */
  async #export(handOver: (text: string) => unknown): Promise<void> {
    const { desk } = this;
    this.#checking = true;
    await desk.app.published.check(desk.item);
    this.#checking = false;
    if (desk.item.value.offered) desk.open(undefined, "offer");
    else {
      bringPartyUpToDate(desk.app, desk.item);
      handOver(desk.app.published.export(desk.item, { withHidden: this.#withHidden }));
    }
    desk.host.redraw();
  }
}
