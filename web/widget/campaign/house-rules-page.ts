import rules from "tussle:rules";
import { html, nothing } from "lit";
import { MAX_NOTES } from "../../../bindings/campaign/file.js";
import { type LogFormat, type Scalar, type SystemDescriptor, writeHouseRules } from "../../../bindings/index.js";
import { linesInput } from "../forms/inputs.js";
import { button, group } from "../parts/controls.js";
import { Copier } from "../parts/copier.js";
import type { Host } from "../screen.js";
import type { Notebook } from "./notebook.js";

const formats: [LogFormat, string][] = [
  ["markdown", "Markdown"],
  ["wikitext", "Wikitext"],
];

/** What follows the switches on a rulings screen: the table's own notes, and the page to copy to its wiki. */
export class HouseRulesPage {
  readonly #copier: Copier;
  #notes = "";
  /** What the notebook held when the box last matched it. Another tab may write there too. */
  #seen = "";
  #error?: string;

  constructor(
    private readonly host: Host,
    private readonly system: SystemDescriptor,
    private readonly notebook: Notebook,
  ) {
    this.#copier = new Copier(host);
  }

  render(rulings: Record<string, Scalar>): unknown {
    const { campaign, arePublished } = this.notebook;
    const kept = this.notebook.read();
    if (kept !== this.#seen) this.#notes = this.#seen = kept;
    const published = html`<div>
      <p class="caption">Notes of ${campaign?.name}</p>
      <p class="written">${campaign?.notes}</p>
    </div>`;
    const help = arePublished
      ? "Keep secrets out: if you publish the campaign, the players can read these."
      : undefined;
    const input = { id: "house-notes", label: "The table's own notes", help, text: this.#notes, error: this.#error };
    const copy = ([format, label]: [LogFormat, string]) =>
      button(label, () => this.#copier.copy(this.#text(rulings, format), `House rules copied as ${label}.`));
    return [
      campaign?.notes ? published : nothing,
      html`<div @focusin=${() => this.host.redraw()}>
        ${linesInput({ ...input, set: (text) => this.#write(text) }, { prose: true })}
      </div>`,
      group("Copy a house-rules page as", formats.map(copy), "row even"),
      this.#copier.render(),
    ];
  }

  #write(notes: string): void {
    this.#notes = notes;
    this.#copier.reset();
    if (notes.length > MAX_NOTES) this.#error = `Notes past ${MAX_NOTES} characters are not kept. Shorten them.`;
    else
      this.#error = this.notebook.keep(notes) ? undefined : "This page cannot keep notes. Copy them before you leave.";
    this.#seen = this.notebook.read();
  }

  #text(rulings: Record<string, Scalar>, format: LogFormat): string {
    const notes = `${this.notebook.campaign?.notes ?? ""}\n${this.#notes}`;
    return writeHouseRules(this.system, { name: this.notebook.name, rulings, notes, explanations: rules }, format);
  }
}
