import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { LibraryEdit, Listing, ShelfDescriptor } from "../../../bindings/index.js";
import { dropZone } from "../files/drop-zone.js";
import { button, disclosure } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { problemNote } from "../parts/notices.js";
import { ruleNote } from "../parts/rule.js";
import { checked } from "../problem.js";
import type { Host } from "../screen.js";
import { EntryDraft } from "./entry-draft.js";
import { entryEditor, entryLanding } from "./entry-editor.js";
import { EntryGrid, fitsGrid } from "./entry-grid.js";
import { EntryList } from "./entry-list.js";
import { exportView } from "./exporting.js";
import { Importer } from "./importer.js";
import { isPlayed, ownFirst } from "./shelves.js";
import { type LibrarySource, naming, type Referrer, referrersTo } from "./source.js";

const UNSAVED = "A row is not saved. Mend it, or close again to drop it.";

/** What takes the place of the shelves for a while. */
interface Task {
  title: string;
  render(): unknown;
  refresh?(): void;
}

/** Every shelf of a library, to look through and to change. It needs no fight. */
export class LibraryBrowser {
  #shelf: ShelfDescriptor | undefined;
  #task?: Task;
  /** What came of the latest edit. */
  #news: { change?: string; problem?: string } = {};
  /** Each shelf keeps its search, or what was typed into it, while another is on show. */
  readonly #views = new Map<ShelfDescriptor, EntryList | EntryGrid>();
  /** Of the shelf on show. */
  #listings: Listing[] = [];
  #referrers: Referrer[] = [];

  constructor(
    private readonly source: LibrarySource,
    private readonly host: Host,
  ) {
    [this.#shelf] = source.system.shelves;
  }

  get title(): string {
    return this.#task?.title ?? "Library";
  }

  /** Goes back to the shelves, or once to a cell that cannot be saved. False if it may close. */
  back(): boolean {
    if (!this.#task) return this.#staysForCell();
    this.#task = undefined;
    this.host.focus();
    return true;
  }

  /** Saves what was typed into a chart. Gives the shelf of a cell that is not sound, if there is one. */
  leave(): ShelfDescriptor | undefined {
    return [...this.#views].filter(([, view]) => view instanceof EntryGrid && !view.save())[0]?.[0];
  }

  takeFiles(files: File[] | Promise<File[]>): void {
    void this.#import().take(files);
  }

  #staysForCell(): boolean {
    const unsaved = this.leave();
    if (!unsaved || this.#news.problem === UNSAVED) return false;
    this.#shelf = unsaved;
    this.#tell({ problem: UNSAVED });
    return true;
  }

  /** The library has changed, perhaps by Undo. */
  refresh(): void {
    this.#news = {};
    this.#task?.refresh?.();
  }

  update(): void {
    const { source } = this;
    const shelf = this.#shelf;
    if (!shelf || this.#task) return;
    this.#listings = source.shelf(shelf.key);
    this.#referrers = referrersTo(source, shelf.key);
    if (this.#views.has(shelf)) return;
    const apply = (edit: LibraryEdit) => this.#apply(edit);
    this.#views.set(shelf, fitsGrid(shelf) ? new EntryGrid(source, shelf, apply) : new EntryList(shelf));
  }

  render(): unknown {
    const shelf = this.#shelf;
    const content = this.#task
      ? keyed(this.#task, this.#task.render())
      : shelf && [this.#tabs(), this.#newsView(), keyed(shelf, this.#shelfView(shelf))];
    return dropZone(content, (files) => this.takeFiles(files));
  }

  #tabs(): unknown {
    const { shelves } = this.source.system;
    if (shelves.length < 2) return nothing;
    const tab = (shelf: ShelfDescriptor) => {
      const turnTo = () => {
        this.#shelf = shelf;
        this.#news = {};
      };
      return button(shelf.label, turnTo, { pressed: shelf === this.#shelf });
    };
    return html`<div class="shelves" role="group" aria-label="Shelves">${shelves.map(tab)}</div>`;
  }

  #newsView(): unknown {
    const { change, problem } = this.#news;
    if (!change && !problem) return nothing;
    const undo = () => {
      this.#news = { problem: checked(() => this.source.undo?.()).problem?.message };
    };
    return html`<div class="news row" data-key="library.news" tabindex="-1">
      ${change ? html`<p class="grow">${change}</p>` : problemNote(problem)}
      ${change && this.source.undo ? button("Undo", undo) : nothing}
    </div>`;
  }

  #shelfView(shelf: ShelfDescriptor): unknown {
    const view = this.#views.get(shelf);
    const add = button([icon("plus"), "New"], () => this.#write(shelf), { name: `New ${shelf.noun}` });
    return [
      html`<p class="aside">${shelf.help}</p>`,
      shelf.fixed ? nothing : html`<div class="row even">${add}${this.#fileButtons(shelf)}</div>`,
      view instanceof EntryList ? this.#listView(shelf, view) : view?.render(this.#listings),
      shelf.rule ? disclosure("The rule", ruleNote(shelf.rule)) : nothing,
    ];
  }

  #listView(shelf: ShelfDescriptor, list: EntryList): unknown {
    const listings = this.#listings;
    const own = listings.filter(({ source }) => source === "own").map(({ entry }) => entry.name);
    const clear = () => this.#apply({ remove: { [shelf.key]: own } });
    const clearable = isPlayed(shelf) && own.length > 1 && !list.query;
    return [
      list.render(ownFirst(listings), (listing) => ({ inside: this.#entryButtons(shelf, listing) })),
      clearable ? button(`Remove all ${own.length} of the table's own`, clear, { look: "quiet" }) : nothing,
    ];
  }

  #fileButtons(shelf: ShelfDescriptor): unknown {
    if (!isPlayed(shelf)) return nothing;
    const exporting = { title: "Export", render: () => exportView(this.source) };
    return [button("Import", () => this.#import()), button("Export", () => this.#begin(exporting))];
  }

  #entryButtons(shelf: ShelfDescriptor, listing: Listing): unknown {
    const { name } = listing.entry;
    const remove = () => this.#apply({ remove: { [shelf.key]: [name] } });
    const verb = listing.source === "own" ? "Remove" : "Put back";
    // The engine would only add it again.
    const users = listing.source === "own" ? naming(this.#referrers, name).length : 0;
    const removal = users
      ? html`<small>In use by ${users}, so it stays.</small>`
      : button(verb, remove, { name: `${verb} ${name}` });
    return html`<div class="row">
      ${button([icon("edit"), "Edit"], () => this.#write(shelf, listing), { name: `Edit ${name}` })}
      ${listing.source === "built-in" ? nothing : removal}
    </div>`;
  }

  #write(shelf: ShelfDescriptor, original?: Listing): void {
    const draft = new EntryDraft(this.source, shelf, original);
    const title = original ? `Edit ${original.entry.name}` : `New ${shelf.noun}`;
    const render = () => entryEditor(draft, this.host, (change) => this.#tell({ change }));
    this.#begin({ title, render, refresh: () => draft.refresh() }, original ? undefined : entryLanding);
  }

  #import(): Importer {
    if (this.#task instanceof Importer) return this.#task;
    const importer = new Importer(this.source, this.host, (change) => this.#tell({ change }));
    this.#begin(importer);
    return importer;
  }

  #begin(task: Task, landing?: string): void {
    this.#task = task;
    this.host.focus(landing);
  }

  #apply(edit: LibraryEdit): string | undefined {
    const { value: change, problem } = checked(() => this.source.edit(edit));
    if (change || problem) this.#tell({ change, problem: problem?.message });
    return change;
  }

  #tell(news: { change?: string; problem?: string }): void {
    this.#task = undefined;
    this.#news = news;
    this.host.focus("library.news");
  }
}
