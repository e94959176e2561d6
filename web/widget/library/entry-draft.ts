import type { Entry, LibraryEdit, Listing, ShelfDescriptor, StatValue } from "../../../bindings/index.js";
import { nameKey } from "../../../bindings/names.js";
import { withValue } from "../lists.js";
import { checked, type Problem, within } from "../problem.js";
import { findListing, isPlayed } from "./shelves.js";
import type { LibrarySource } from "./source.js";

/** An entry of any shelf as it is being written, checked at every change. `original` is the one being edited. */
export class EntryDraft {
  values: Record<string, StatValue>;
  /** In its proper form, and as a line. Both are absent while it has a fault. */
  entry?: Entry;
  line?: string;
  /** Another entry of the same name, which saving would replace. */
  namesake?: Listing;
  fault?: Problem;
  /** The names on the shelf that one of its traits refers to. */
  suggestions: string[] = [];
  #tried = false;

  constructor(
    private readonly source: LibrarySource,
    readonly shelf: ShelfDescriptor,
    readonly original?: Listing,
    start: Record<string, StatValue> = {},
  ) {
    this.values = original?.entry ?? start;
    this.#check();
    this.refresh();
  }

  /** What is merely not filled in yet is no problem until the reader tries to save. */
  get problem(): Problem | undefined {
    const pending = this.shelf.fields.some(
      ({ key, required }) => (required || key === "name") && !(key in this.values) && within(this.fault, key),
    );
    return pending && !this.#tried ? undefined : this.fault;
  }

  get renamed(): boolean {
    return Boolean(this.original && nameKey(this.original.entry.name) !== nameKey(String(this.values.name ?? "")));
  }

  /** The library has changed. */
  refresh(): void {
    const { refers } = this.shelf;
    if (refers) this.suggestions = this.source.shelf(refers.shelf).map(({ entry }) => entry.name);
  }

  set(key: string, value: StatValue | undefined): void {
    this.values = withValue(this.values, key, value);
    this.#check();
  }

  /** Says what changed, or nothing if it could not be saved. */
  save({ override = false } = {}): string | undefined {
    const { entry } = this;
    this.#tried = true;
    if (!entry) return undefined;
    const { value: change, problem } = checked(() => this.source.edit({ ...this.#editFor(entry), override }));
    this.fault = problem;
    return change;
  }

  #check(): void {
    const { source, shelf, values, original } = this;
    const { value, problem } = checked(() => source.tussle.readEntry(source.system.id, shelf.key, values as Entry));
    this.entry = value?.entry;
    this.line = value?.line;
    this.fault = within(problem, "entry") ?? problem;
    const isNewName = values.name && (!original || this.renamed);
    this.namesake = isNewName ? findListing(source.shelf(shelf.key), String(values.name)) : undefined;
    if (this.#formerName && this.namesake) this.#refuse(`The library has another ${this.namesake.entry.name}.`);
    else if (isNewName && !this.namesake && this.entry) this.#refuseGamesOwn(this.entry.name);
  }

  /** The two would have buttons that look alike. */
  #refuseGamesOwn(name: string): void {
    const { system } = this.source;
    const own = [...system.maneuvers, ...system.actions].find(({ label }) => nameKey(label) === nameKey(name));
    if (own && isPlayed(this.shelf)) this.#refuse(`${system.label} has its own ${own.label}.`);
  }

  #refuse(cause: string): void {
    this.entry = this.line = this.namesake = undefined;
    this.fault = { field: "name", message: `${cause} Give this one another name.` };
  }

  /** The name that saving does away with. A built-in entry cannot go, so under a new name it is a copy. */
  get #formerName(): string | undefined {
    return this.renamed && this.original?.source === "own" ? this.original.entry.name : undefined;
  }

  #editFor(entry: Entry): LibraryEdit {
    const [shelf, from] = [this.shelf.key, this.#formerName];
    return { put: { [shelf]: [entry] }, renamed: from ? [{ shelf, from, to: entry.name }] : [] };
  }
}
