import { html } from "lit";
import { live } from "lit/directives/live.js";
import { OptionsDraft } from "../../forms/options-draft.js";
import { optionsForm } from "../../forms/options-form.js";
import { button, enterConfirms } from "../../parts/controls.js";
import { icon } from "../../parts/icons.js";
import { problemNote } from "../../parts/notices.js";
import { within } from "../../problem.js";
import type { TableState } from "../table.js";

/** "I hit for 23": digits, then Damage or Heal. */
export class Keypad {
  #amount = "";
  /** Whatever else this game asks about damage. */
  readonly #options: OptionsDraft;

  constructor(
    private readonly table: TableState,
    actor: number,
  ) {
    this.#options = new OptionsDraft((options, override) =>
      table.fight.odds({ maneuver: "damage", actor, options, override }),
    );
    this.#options.refresh();
  }

  /** As typed. */
  get amount(): string {
    return this.#amount;
  }

  /** `actor` is all who take it. */
  render(actor: number[]): unknown {
    const { table } = this;
    const amount = this.#amount;
    const error = within(table.problem, "options.amount")?.message;
    const apply = (label: string, maneuver: string, options: object, look: string) =>
      button(label, () => table.act({ maneuver, actor, options: { ...options, amount } }), { look, disabled: !amount });
    const digit = (key: string) =>
      button(key, () => this.#type(amount + key), { look: key === "0" ? "zero" : undefined });
    return enterConfirms([
      html`<div class="keypad" role="group" aria-label="Keypad">
        <input
          aria-label="Amount"
          inputmode="none"
          autocomplete="off"
          placeholder="0"
          data-key=${error ? "problem" : "amount"}
          aria-invalid=${Boolean(error)}
          .value=${live(amount)}
          @input=${(event: Event) => this.#type((event.target as HTMLInputElement).value)}
        />
        ${[..."1234567890"].map(digit)}
        ${button(icon("erase"), () => this.#type(amount.slice(0, -1)), { name: "Erase" })}
        ${apply("Damage", "damage", this.#options.values, "primary damage")} ${apply("Heal", "heal", {}, "heal")}
      </div>`,
      problemNote(error),
      optionsForm(this.#options, { without: "amount" }),
    ]);
  }

  #type(amount: string): void {
    this.#amount = amount;
    this.table.problem = undefined;
  }
}
