import { html, nothing } from "lit";
import { Directive, directive } from "lit/directive.js";
import { live } from "lit/directives/live.js";
import { plain } from "../names.js";

/** A longer list gets a search field, and shows this many matches at a time. */
export const longestList = 24;

interface Search<Item> {
  /** What the list holds, for the field's name. */
  label: string;
  items: Item[];
  textOf(item: Item): string;
  /** Gets only those on show, so a long list costs no more than a short one. */
  draw(shown: Item[]): unknown;
}

class Searchable extends Directive {
  #query = "";

  render({ label, items, textOf, draw }: Search<unknown>) {
    if (items.length <= longestList) return draw(items);
    const words = plain(this.#query).split(/\s+/);
    const found = items.filter((item) => words.every((word) => plain(textOf(item)).includes(word)));
    const onInput = (event: Event) => {
      this.#query = (event.target as HTMLInputElement).value;
    };
    const rest = found.length - longestList;
    return html`<div class="stack">
      <input
        type="search"
        aria-label="Search: ${label}"
        placeholder="Search all ${items.length}"
        autocomplete="off"
        .value=${live(this.#query)}
        @input=${onInput}
        @keydown=${(event: KeyboardEvent) => event.key === "Enter" && event.stopPropagation()}
      />
      ${found.length ? draw(found.slice(0, longestList)) : html`<p class="aside">Nothing matches.</p>`}
      ${rest > 0 ? html`<p class="aside">And ${rest} more. Search to find them.</p>` : nothing}
    </div>`;
  }
}

export const searchable = directive(Searchable) as <Item>(search: Search<Item>) => unknown;
