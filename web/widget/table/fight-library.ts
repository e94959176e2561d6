import type {
  CreatureView,
  Fight,
  Library,
  Listing,
  Rename,
  Setting,
  ShelfDescriptor,
  Step,
  SystemDescriptor,
  Tussle,
} from "../../../bindings/index.js";
import { nameKey } from "../../../bindings/names.js";
import { findListing, isLearnt, knownNames, maneuverShelf, withKnown } from "../library/shelves.js";
import type { Edit, LibrarySource } from "../library/source.js";
import type { Host } from "../screen.js";
import { type Move, moves } from "./moves.js";
import type { OpenFight } from "./open-fight.js";

/** How the app joins a fight's library to its campaign. */
export interface LibrarySlots {
  /** Does whatever goes with the reader's edit, and makes its `step`. It throws to refuse the edit. */
  editLibrary(fight: Fight, edit: Edit, step: () => Step): Step;
  renamed(system: string): Rename[] | undefined;
}

/** What the library needs of its table. */
interface Owner {
  readonly host: Host;
  readonly fight: OpenFight;
  readonly slots?: LibrarySlots;
  step(move: Move, options: { stay: boolean }): void;
}

/** The entries of a shelf that a creature knows, and the action that learns another. */
export interface Learning {
  shelf: ShelfDescriptor;
  known: Listing[];
  action?: string;
}

/** The library of the fight on the table, where each edit is a step that Undo takes back. */
export class FightLibrary implements LibrarySource {
  readonly #cache = new Map<string, Listing[]>();
  #stamp?: string;

  constructor(private readonly table: Owner) {}

  get tussle(): Tussle {
    return this.table.host.tussle;
  }

  get system(): SystemDescriptor {
    return this.table.fight.system;
  }

  get renamed(): Rename[] | undefined {
    return this.table.slots?.renamed(this.system.id);
  }

  library(): Library {
    return this.table.fight.library();
  }

  shelf(key: string): Listing[] {
    return this.#cached([key], () => this.table.fight.shelf(key));
  }

  /** Absent in a game where nothing is learnt. */
  learningOf(creature: CreatureView): Learning | undefined {
    const shelf = maneuverShelf(this.system);
    if (!shelf || !isLearnt(this.system, shelf)) return undefined;
    const { key } = shelf;
    const names = knownNames(creature, key);
    // One listing that it does not know is kept, to tell the action of a creature that knows none.
    const listings = this.#cached([key, ...names, creature.id], () =>
      this.table.fight.shelf(key, creature.id).filter(({ learning }, place) => learning?.known || place === 0),
    );
    const known = names.map(
      (name): Listing =>
        findListing(listings, name) ?? { entry: { name }, source: "own", summary: "Not in the library" },
    );
    return { shelf, known: [...new Set(known)], action: listings[0]?.learning?.action };
  }

  /** What the fight's creatures are read against, and what the table's next fight starts from. */
  setting(): Setting {
    return { rulings: this.table.fight.view.rulings, library: this.system.shelves.length ? this.library() : undefined };
  }

  edit({ override, ...edit }: Edit): string | undefined {
    const { fight, slots } = this.table;
    const make = () => fight.editLibrary(edit);
    const step = slots ? slots.editLibrary(fight.source, { ...edit, override }, make) : make();
    this.table.step(() => step, { stay: true });
    return step.status === "done" ? step.result.summary : undefined;
  }

  /** Edits a creature, so that it no longer knows that entry. */
  forget(creature: CreatureView, shelf: string, name: string): void {
    const sheet = withKnown(creature, shelf, (known) => (nameKey(known) === nameKey(name) ? [] : [known]));
    this.table.step(moves.edit(creature.id, sheet), { stay: true });
  }

  #cached(question: unknown[], ask: () => Listing[]): Listing[] {
    const { system, libraryStamp, rulings } = this.table.fight.view;
    // A ruling can take the samples off a shelf.
    const stamp = JSON.stringify([system, libraryStamp, rulings]);
    if (stamp !== this.#stamp) this.#cache.clear();
    this.#stamp = stamp;
    const key = JSON.stringify(question);
    const listings = this.#cache.get(key) ?? ask();
    this.#cache.set(key, listings);
    return listings;
  }
}
