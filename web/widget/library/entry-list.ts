import { html, nothing } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { Listing, ShelfDescriptor } from "../../../bindings/index.js";
import { textInput } from "../forms/inputs.js";
import { button, disclosure } from "../parts/controls.js";
import { search } from "./search.js";

/** Only this many are drawn at first, so that a long shelf is as quick as a short one. */
const pageSize = 20;
/** A shelf shorter than this needs no search. */
const fewestToSearch = 12;

/** What a list adds to an entry. */
export interface Trimmings {
  /** Under its chief facts. */
  remark?: string;
  /** Beside it, in reach without opening it. */
  beside?: unknown;
  /** Under its text. */
  inside?: unknown;
}

/** A shelf's entries, searched and drawn a page at a time. */
export class EntryList {
  query = "";
  #shown = pageSize;

  constructor(private readonly shelf: ShelfDescriptor) {}

  render(listings: Listing[], trim: (listing: Listing) => Trimmings): unknown {
    const found = search(listings, this.query);
    const left = found.length - this.#shown;
    const more = () => {
      this.#shown += pageSize;
    };
    return [
      listings.length >= fewestToSearch || this.query ? this.#searchField(found.length, listings.length) : nothing,
      entryRows(this.shelf, found.slice(0, this.#shown), trim),
      left > 0 ? button(`Show ${Math.min(left, pageSize)} more`, more) : nothing,
    ];
  }

  #searchField(found: number, all: number): unknown {
    const count = !this.query.trim() ? `${all} in all` : found ? `${found} of ${all}` : "Nothing matches";
    return textInput({
      id: "library.search",
      label: "Search",
      remark: html`<i aria-live="polite">${count}</i>`,
      text: this.query,
      set: (text) => {
        this.query = text;
        this.#shown = pageSize;
      },
    });
  }
}

/** Each entry's name and chief facts, which open on its text. */
export function entryRows(shelf: ShelfDescriptor, listings: Listing[], trim: (listing: Listing) => Trimmings) {
  if (!listings.length) return nothing;
  const row = (listing: Listing) => {
    const { remark, beside, inside } = trim(listing);
    const heading = html`<b>${listing.entry.name}</b> ${sourceTag(shelf, listing)}
      <small>${facts(listing)}</small>${remark ? html`<small><i>${remark}</i></small>` : nothing}`;
    return html`<li>${disclosure(heading, [entryText(shelf, listing), inside], { look: "grow" })}${beside}</li>`;
  };
  return html`<ul class="entries" aria-label=${shelf.label}>${repeat(listings, ({ entry }) => entry.name, row)}</ul>`;
}

/** A line breaks between facts, and not between a number and its noun. */
function facts({ summary }: Listing) {
  return summary
    .replaceAll(" · ", " ·\n")
    .split("\n")
    .map((fact) => html`<span class="fact">${fact}</span> `);
}

function sourceTag({ builtInLabel = "Built in" }: ShelfDescriptor, { source, entry }: Listing) {
  if (source === "own") return entry.hidden ? html`<span class="tag">Hidden</span>` : nothing;
  return html`<span class="tag">${builtInLabel}${source === "changed" ? ", changed" : ""}</span>`;
}

/** The traits in words, which its chief facts leave out. */
function entryText({ fields: [, ...traits], refers }: ShelfDescriptor, { entry }: Listing) {
  const worded = traits.filter(({ key, kind }) => kind === "text" && key !== refers?.trait && entry[key]);
  return worded.map(({ key, label, multiline }) =>
    multiline ? html`<p class="prose">${entry[key]}</p>` : html`<p class="trait"><b>${label}:</b> ${entry[key]}</p>`,
  );
}
