import { html, nothing } from "lit";
import { Directive, directive } from "lit/directive.js";
import { live } from "lit/directives/live.js";
import { searchWords } from "../../../bindings/names.js";

/** A longer list gets a search field, and shows this many matches at a time. */
export const longestList = 24;

interface Items<Item> {
  items: Item[];
  textOf(item: Item): string;
  /** In place of `longestList`. */
  most?: number;
}

interface Search<Item> extends Items<Item> {
  /** What the list holds, for the field's name. */
  label: string;
  /** Gets only those on show, so a long list costs no more than a short one. */
  draw(shown: Item[]): unknown;
}

/** For a list whose owner keeps the query, because it must know what is on show. */
export function searchView<Item>(search: Search<Item>, query: string, setQuery: (query: string) => void) {
  const { label, items, draw, most = longestList } = search;
  if (items.length <= most) return draw(items);
  const found = matches(search, query);
  const rest = found.length - most;
  return html`<div class="stack">
    <input
      type="search"
      aria-label="Search: ${label}"
      placeholder="Search all ${items.length}"
      autocomplete="off"
      .value=${live(query)}
      @input=${(event: Event) => setQuery((event.target as HTMLInputElement).value)}
      @keydown=${(event: KeyboardEvent) => event.key === "Enter" && event.stopPropagation()}
    />
    ${found.length ? draw(found.slice(0, most)) : html`<p class="aside">Nothing matches.</p>`}
    ${rest > 0 ? html`<p class="aside">And ${rest} more. Search to find them.</p>` : nothing}
  </div>`;
}

export function matches<Item>({ items, textOf, most = longestList }: Items<Item>, query: string): Item[] {
  if (items.length <= most || !query) return items;
  const words = searchWords(query).split(" ");
  return items.filter((item) => words.every((word) => searchWords(textOf(item)).includes(word)));
}

class Searchable extends Directive {
  #query = "";

  render(search: Search<unknown>) {
    return searchView(search, this.#query, (query) => {
      this.#query = query;
    });
  }
}

/** A `searchView` that keeps its own query. */
export const searchable = directive(Searchable) as <Item>(search: Search<Item>) => unknown;
