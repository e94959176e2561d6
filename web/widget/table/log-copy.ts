import { html } from "lit";
import { type LogFormat, writeLog } from "../../../bindings/index.js";
import { button, group, pill } from "../parts/controls.js";
import { Copier } from "../parts/copier.js";
import { Audience } from "./audience.js";
import type { Table } from "./table.js";

const formats: [LogFormat, string][] = [
  ["markdown", "Markdown"],
  ["wikitext", "Wikitext"],
  ["text", "Plain text"],
];

/** The ways to copy the log as it stands now. */
export class LogCopy {
  readonly #audience: Audience;
  readonly #copier: Copier;
  #dice = true;

  constructor(private readonly table: Table) {
    this.#audience = new Audience(table);
    this.#copier = new Copier(table.host);
  }

  render(): unknown {
    const toggleDice = () => {
      this.#dice = !this.#dice;
      this.#copier.reset();
    };
    const buttons = formats.map(([format, label]) => button(label, () => this.#copy(format, label)));
    return html`${this.#audience.picker(() => this.#copier.reset())}
      <div class="row">${pill("With the dice", this.#dice, toggleDice)}</div>
      ${group("Copy as", buttons, "row even")} ${this.#copier.render()}`;
  }

  #copy(format: LogFormat, label: string): void {
    const fight = this.table.host.tussle.open(this.#audience.saved());
    const text = writeLog(fight, format, { dice: this.#dice });
    fight.close();
    void this.#copier.copy(text, `${label} copied${this.#audience.forPlayers ? ", without hidden numbers" : ""}.`);
  }
}
