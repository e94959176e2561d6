import { html, nothing, render } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { icon } from "../../widget/parts/icons.js";

export interface Notice {
  text: string;
  /** Something may be lost. */
  warning?: boolean;
  actions?: [label: string, act: () => void][];
  /** The reader has closed it. */
  dismissed?(): void;
}

/** The strips under the header. None of them stops play. */
export class Notices {
  readonly #shown = new Map<string, Notice>();
  /** The text of each standing notice that the reader has closed. */
  readonly #closed = new Map<string, string>();

  constructor(private readonly place: HTMLElement) {}

  /** Tells of something that has just happened, in place of the last notice with this id. */
  say(id: string, notice: Notice): void {
    this.#shown.set(id, notice);
    this.#draw();
  }

  /** Tells of a state for as long as it lasts. Once closed, the same words stay away until the state has ended. */
  keep(id: string, notice: Notice | undefined): void {
    if (!notice) this.clear(id);
    else if (this.#closed.get(id) !== notice.text) this.say(id, notice);
  }

  clear(id: string): void {
    this.#closed.delete(id);
    if (this.#shown.delete(id)) this.#draw();
  }

  #draw(): void {
    render(
      repeat(
        this.#shown,
        ([id]) => id,
        ([id, notice]) => this.#strip(id, notice),
      ),
      this.place,
    );
  }

  #strip(id: string, { text, warning, actions = [], dismissed }: Notice): unknown {
    const close = () => {
      this.clear(id);
      this.#closed.set(id, text);
      dismissed?.();
    };
    return html`<div class="notice ${warning ? "warning" : ""}">
      <div>
        <p role=${warning ? "alert" : nothing}>${text}</p>
        ${actions.map(([label, act]) => html`<button type="button" @click=${act}>${label}</button>`)}
      </div>
      <button type="button" class="dismiss" aria-label="Dismiss" @click=${close}>${icon("cross")}</button>
    </div>`;
  }
}
