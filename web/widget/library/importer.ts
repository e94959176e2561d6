import { html, nothing } from "lit";
import { isDue, isOn } from "../../../bindings/campaign/renames.js";
import type { Library, ManeuverReading, ShelfDescriptor, TextFile } from "../../../bindings/index.js";
import { inBackground, longestInPlace } from "../background/in-background.js";
import { jobs } from "../background/jobs.js";
import { renamedLibrary } from "../campaign/new-names.js";
import { pickFiles } from "../files/picking.js";
import { readFiles } from "../files/reading.js";
import { counted } from "../format.js";
import { linesInput } from "../forms/inputs.js";
import { button, countedSection, pill, pinned } from "../parts/controls.js";
import { problemNote, sentences } from "../parts/notices.js";
import { progressRow } from "../parts/progress.js";
import { type Checked, checked, type Problem } from "../problem.js";
import type { Host } from "../screen.js";
import { changesFrom, type ShelfChanges } from "./import-plan.js";
import { filtered, narrowedTo } from "./shelves.js";
import type { LibrarySource } from "./source.js";

/** In milliseconds. */
const typingPause = 250;

/** Reads pasted text and files, and shows what it found. Nothing changes until the reader agrees. */
export class Importer {
  readonly title = "Import";
  #pasted = "";
  #files: { texts: TextFile[]; warnings: string[] } = { texts: [], warnings: [] };
  #found?: { library: Library; changes: ShelfChanges[]; skipped: string[]; remarks: string[] };
  /** The entries that stay as the table has them, each as `spareKey` gives it. */
  readonly #spared = new Set<string>();
  #reading?: AbortController;
  #problem?: Problem;
  #pause?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly source: LibrarySource,
    private readonly host: Host,
    private readonly imported: (change: string) => void,
  ) {}

  /** These take the place of any files before them. */
  async take(files: File[] | Promise<File[]>): Promise<void> {
    const { texts, unread } = await readFiles(files);
    this.#files = { texts, warnings: unread.map(({ name, reason }) => `Skipped “${name}”: ${reason}`) };
    this.refresh();
    this.host.focus("import.found");
    this.host.redraw();
  }

  refresh(): void {
    const { source } = this;
    const texts = [...this.#files.texts, ...(this.#pasted.trim() ? [{ text: this.#pasted }] : [])];
    this.#forget();
    if (!texts.length && !this.#files.warnings.length) return;
    const details = [source.tussle, source.system.id, texts, narrowedTo({ library: source.library() }, "")] as const;
    if (texts.reduce((length, { text }) => length + text.length, 0) <= longestInPlace) {
      this.#show(jobs.readManeuvers(...details));
      return;
    }
    this.#reading = new AbortController();
    void inBackground(this.#reading.signal, "readManeuvers", ...details).then((reading) => {
      if (!reading) return;
      this.#reading = undefined;
      this.#show(reading);
      this.host.redraw();
    });
  }

  #forget(): void {
    this.#reading?.abort();
    [this.#reading, this.#found, this.#problem] = [undefined, undefined, undefined];
  }

  #show(reading: Checked<ManeuverReading>): void {
    const { value, problem } = reading.problem ? reading : checked(() => this.#findings(reading.value));
    this.#found = value;
    this.#problem = problem;
  }

  /** An entry under its old name is still that entry. */
  #findings({ library: found, warnings, skipped }: ManeuverReading) {
    const { source } = this;
    const [said, own] = [new Set(skipped), source.library()];
    const renamed = (source.renamed ?? []).filter((each) => isOn(own, each.shelf, each.to) && isDue(each, found));
    const library = renamedLibrary(source.system, { renamed }, found);
    return {
      library,
      changes: changesFrom(library, source),
      skipped: [...this.#files.warnings, ...skipped],
      remarks: [
        ...renamed.map(({ from, to }) => `${from} is now called ${to}.`),
        ...warnings.filter((warning) => !said.has(warning)),
      ],
    };
  }

  #cancel(): void {
    this.#forget();
    this.#files = { texts: [], warnings: [] };
    this.host.focus("import.text");
  }

  /** The browser itself would take seconds to lay out a long text in the box, so it stands as a file. */
  #onPaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (text.length <= longestInPlace) return;
    event.preventDefault();
    this.#files = { texts: [{ name: "Pasted text", text }], warnings: [] };
    this.refresh();
    this.host.redraw();
  }

  render(): unknown {
    const choose = (folder: boolean) => () => pickFiles((files) => this.take(files), { folder });
    const formats = this.source.tussle.formats.map((format) => format.toUpperCase()).join(", ");
    const paste = (text: string) => this.#paste(text);
    return html`<p class="aside">Choose files or drop them here: ${formats}, or one entry to a line, written as a stat line is.</p>
      <div class="row even">${button("Choose files", choose(false))}${button("Choose a folder", choose(true))}</div>
      <div class="pasted" @paste=${(event: ClipboardEvent) => this.#onPaste(event)}>
        ${linesInput({ id: "import.text", label: "Or paste", text: this.#pasted, set: paste })}
      </div>
      <div class="stack" data-key="import.found" tabindex="-1" role="group" aria-label="What was found">
        ${problemNote(this.#problem?.message)} ${this.#preview()}
      </div>
      ${this.#confirmation()}`;
  }

  /** A long text takes too long to read at every key. */
  #paste(text: string): void {
    this.#pasted = text;
    this.#forget();
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => {
      this.refresh();
      this.host.redraw();
    }, typingPause);
  }

  #preview(): unknown {
    if (this.#reading) return progressRow("Reading…", () => this.#cancel());
    if (!this.#found) return nothing;
    const { changes, skipped, remarks } = this.#found;
    const { length: files } = this.#files.texts;
    const names = (shelf: ShelfDescriptor, fate: string, list: string[]) =>
      countedSection(`${shelf.label}, ${fate}`, list.length, html`<p class="aside">${list.join(", ")}</p>`);
    const reasons = (heading: string, list: string[]) =>
      countedSection(heading, list.length, sentences(list.map((text) => ({ text }))));
    return html`<p class="caption">Found${files ? ` in ${counted(files, "file")}` : ""} · nothing has changed yet</p>
      <div>
        ${changes.map(({ shelf, added, replaced, unchanged }) => [
          names(shelf, "new", added),
          countedSection(`${shelf.label}, replaced`, replaced.length, this.#ticks(shelf, replaced)),
          names(shelf, "already here", unchanged),
        ])}
        ${reasons("Skipped", skipped)} ${reasons("Worth a look", remarks)}
      </div>`;
  }

  #ticks(shelf: ShelfDescriptor, names: string[]): unknown {
    const tick = (name: string) => {
      const key = spareKey(shelf.key, name);
      return pill(name, !this.#spared.has(key), () => this.#spared.delete(key) || this.#spared.add(key));
    };
    return html`<div class="row">${names.map(tick)}</div><p class="aside">Untick one to keep it as it is.</p>`;
  }

  #confirmation(): unknown {
    if (!this.#found) return nothing;
    const { library, changes } = this.#found;
    const isTaken = (shelf: string, name: string) => !this.#spared.has(spareKey(shelf, name));
    const changing = changes.some(
      ({ shelf, added, replaced }) => added.length || replaced.some((name) => isTaken(shelf.key, name)),
    );
    const override = this.#problem?.canOverride;
    const label = override ? "Import anyway" : "Import";
    const confirm = () => {
      const put = filtered(library, ({ name }, shelf) => isTaken(shelf, name));
      const { value: change, problem } = checked(() => this.source.edit({ put, override }));
      this.#problem = problem;
      if (change) this.imported(change);
      else if (problem) this.host.focus("import.found");
    };
    return pinned(
      button(changing ? label : "Nothing new to import", confirm, { look: "primary", disabled: !changing }),
    );
  }
}

function spareKey(shelf: string, name: string): string {
  return `${shelf}/${name}`;
}
