import type {
  Entry,
  Library,
  LibraryEdit,
  Listing,
  Rename,
  SystemDescriptor,
  Tussle,
} from "../../../bindings/index.js";
import { nameKey } from "../../../bindings/names.js";

export interface Edit extends LibraryEdit {
  /** The reader insists on a name that another entry once had. */
  override?: boolean;
}

/** Where a library is kept: in a fight, or as a plain value. The editor and the lists know no more than this. */
export interface LibrarySource {
  readonly tussle: Tussle;
  readonly system: SystemDescriptor;
  /** The names that its entries have had, where a campaign knows them. */
  readonly renamed?: Rename[];
  /** The table's own entries. */
  library(): Library;
  /** The same array until the library changes. */
  shelf(key: string): Listing[];
  /** Says what changed, or nothing if it was refused. Bad input throws. */
  edit(edit: Edit): string | undefined;
  /** Takes back the latest edit. Absent where the screen has an Undo of its own. */
  undo?(): void;
}

export interface LibraryChange {
  before: Library;
  after: Library;
  /** Absent for an undo. */
  edit?: Edit;
}

/** A library outside any fight. `changed` hears of each change first, and may throw to refuse it. */
export class PlainLibrary implements LibrarySource {
  renamed?: Rename[];
  readonly #shelves = new Map<string, Listing[]>();
  readonly #done: LibraryChange[] = [];

  constructor(
    readonly tussle: Tussle,
    readonly system: SystemDescriptor,
    private value: Library = {},
    private readonly changed?: (change: LibraryChange) => void,
  ) {}

  library(): Library {
    return this.value;
  }

  shelf(key: string): Listing[] {
    const listings = this.#shelves.get(key) ?? this.tussle.shelf(this.system.id, key, { library: this.value });
    this.#shelves.set(key, listings);
    return listings;
  }

  edit({ override, ...edit }: Edit): string | undefined {
    const fight = this.tussle.fight({ system: this.system.id, library: this.value });
    try {
      const step = fight.editLibrary(edit);
      if (step.status !== "done") return undefined;
      const change = { before: this.value, after: fight.library(), edit: { ...edit, override } };
      this.#make(change);
      this.#done.push(change);
      return step.result.summary;
    } finally {
      fight.close();
    }
  }

  undo(): void {
    const last = this.#done.at(-1);
    if (last) this.#make({ before: last.after, after: last.before });
    this.#done.pop();
  }

  /** Takes this value, as when the library has been changed elsewhere. */
  show(library: Library): void {
    if (library !== this.value) this.#shelves.clear();
    this.value = library;
  }

  #make(change: LibraryChange): void {
    this.changed?.(change);
    this.show(change.after);
  }
}

/** An entry whose `trait` names an entry of another shelf. */
export interface Referrer {
  shelf: string;
  trait: string;
  entry: Entry;
}

/** The entries of other shelves that may name one of this shelf's. */
export function referrersTo(source: LibrarySource, shelf: string): Referrer[] {
  return source.system.shelves.flatMap(({ key, refers }) =>
    refers?.shelf === shelf ? source.shelf(key).map(({ entry }) => ({ shelf: key, trait: refers.trait, entry })) : [],
  );
}

export function naming(referrers: Referrer[], name: string): Referrer[] {
  const wanted = nameKey(name);
  return referrers.filter(({ entry, trait }) => nameKey(String(entry[trait] ?? "")) === wanted);
}
