import { html, nothing } from "lit";
import type { Change } from "../../../bindings/campaign/changes.js";
import { rulingLabel } from "../../../bindings/campaign/house-rules.js";
import { fieldsOf, hasField, nameOf } from "../../../bindings/campaign/names.js";
import type { Encounter, Entry, Scalar, SystemDescriptor, Tussle } from "../../../bindings/index.js";
import { findListing } from "../../widget/library/shelves.js";
import { disclosure } from "../../widget/parts/controls.js";
import { checked } from "../../widget/problem.js";

const MOST_UNFOLDED = 12;

/** A change in words: what kind of thing, which one, and what it was and is. */
interface WordedChange {
  kind: string;
  name: string;
  before?: string;
  after?: string;
}

/** Each change in a line or two, without a hidden creature's numbers. It asks the engine, so `render` cannot call it. */
export function changeList(tussle: Tussle, system: SystemDescriptor, changes: Change[], label: string): unknown {
  const rows = changes
    .map((change) => worded(tussle, system, withStock(tussle, system, change)))
    // A file may state a ruling at its default.
    .filter(({ kind, before, after }) => kind !== "ruling" || before !== after)
    .map(row);
  if (changes.length && !rows.length) return html`<p>It only states a ruling that was the default anyway.</p>`;
  const list = (shown: unknown[], name: string) => html`<ul class="items changes" aria-label=${name}>${shown}</ul>`;
  const rest = rows.splice(MOST_UNFOLDED);
  return [
    list(rows, label),
    rest.length ? disclosure(`${rest.length} more`, list(rest, `${label}, continued`)) : nothing,
  ];
}

export function encounterInBrief({ creatures }: Encounter): string {
  return creatures.map(({ name, count }) => (count > 1 ? `${name} ×${count}` : name)).join(", ") || "Nobody yet";
}

function row({ kind, name, before, after }: WordedChange): unknown {
  const verb = before === undefined ? "New" : after === undefined ? "Removed" : "Changed";
  const [was, now] = before && after ? differences(before, after) : ["", after];
  return html`<li>
    <p class="caption">${verb} ${kind}</p>
    <p><b>${name}</b></p>
    ${was ? html`<p class="aside written">Was: ${was}</p>` : nothing}
    ${now ? html`<p class="aside written">${before ? "Now: " : ""}<b>${now}</b></p>` : nothing}
  </li>`;
}

/** What each of two lines has that the other lacks. */
export function differences(before: string, after: string): string[] {
  const [old, fresh] = [before.split("; "), after.split("; ")];
  const only = (fields: string[], others: string[]) => fields.filter((field) => !others.includes(field)).join("; ");
  return [only(old, fresh), only(fresh, old)];
}

/** A row of a chart is never new or removed: it stands in for the one that came with the game. */
function withStock(tussle: Tussle, system: SystemDescriptor, change: Change): Change {
  if (!system.shelves.some(({ key, fixed }) => fixed && key === change.part)) return change;
  const stock = findListing(tussle.shelf(system.id, change.part), change.key)?.entry;
  return { ...change, before: change.before ?? stock, after: change.after ?? stock };
}

function worded(tussle: Tussle, system: SystemDescriptor, { part, key, before, after }: Change): WordedChange {
  const as = <Value>(kind: string, name: (value: Value) => string, text: (value: Value) => string) => ({
    kind,
    name: name((after ?? before) as Value),
    before: before === undefined ? undefined : text(before as Value),
    after: after === undefined ? undefined : text(after as Value),
  });
  const statsOf = (line: string) => fieldsOf(line).join("; ");
  const ruling = part === "rulings" && system.rulings.find((each) => each.key === key);
  const shelf = system.shelves.find((each) => each.key === part);
  if (ruling) {
    const [was, now] = [before, after].map((value) => rulingLabel(ruling, value as Scalar | undefined));
    return { kind: "ruling", name: ruling.label, before: was, after: now };
  }
  if (shelf) {
    const lineOf = (entry: Entry) => checked(() => tussle.readEntry(system.id, part, entry).line).value ?? "";
    const names = new Set([before, after].flatMap((entry) => (entry as Entry | undefined)?.name ?? []));
    return as<Entry>(
      shelf.noun,
      () => [...names].join(", now called "),
      (entry) => statsOf(lineOf(entry)),
    );
  }
  if (part === "creatures") {
    const isHidden = hasField(String(after ?? before), "hidden");
    const names = new Set([before, after].flatMap((line) => (line ? nameOf(String(line)) : [])));
    return as<string>(
      "creature",
      () => [...names].join(", now called "),
      (line) => (isHidden ? "" : statsOf(line)),
    );
  }
  if (part === "encounters") return as<Encounter>("encounter", ({ name }) => name, encounterInBrief);
  const titles: Record<string, string> = { name: "Name", system: "Game", notes: "The table's notes", relay: "Relay" };
  const title = (part === "about" && titles[key]) || key;
  return as<unknown>(
    "detail",
    () => title,
    (value) => (typeof value === "string" ? value : JSON.stringify(value)),
  );
}
