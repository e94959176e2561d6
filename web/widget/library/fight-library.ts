import type { Library, LibraryEdit, Listing, SystemDescriptor, Tussle } from "../../../bindings/index.js";
import type { Table } from "../table/table.js";
import { knownNames } from "./shelves.js";
import type { LibrarySource } from "./source.js";

/** The library of the fight on the table, where each edit is a step that Undo takes back. */
export class FightLibrary implements LibrarySource {
  readonly #shelves = new Map<string, Listing[]>();
  #stamp?: string;

  constructor(private readonly table: Table) {}

  get tussle(): Tussle {
    return this.table.host.tussle;
  }

  get system(): SystemDescriptor {
    return this.table.system;
  }

  library(): Library {
    return this.table.fight.library();
  }

  shelf(key: string): Listing[] {
    const { fight, view } = this.table;
    // A ruling can take the samples off a shelf.
    const stamp = JSON.stringify([view.libraryStamp, view.rulings]);
    if (stamp !== this.#stamp) this.#shelves.clear();
    this.#stamp = stamp;
    const listings = this.#shelves.get(key) ?? fight.shelf(key);
    this.#shelves.set(key, listings);
    return listings;
  }

  edit(edit: LibraryEdit): string | undefined {
    const step = this.table.fight.editLibrary(edit);
    this.table.step(() => step, { stay: true });
    return step.status === "done" ? step.result.summary : undefined;
  }

  knownBy(shelf: string, name: string): string[] {
    const { creatures } = this.table.view;
    return creatures.filter((creature) => knownNames(creature, shelf).includes(name)).map((knower) => knower.name);
  }
}
