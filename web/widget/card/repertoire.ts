import { lineFor, nameOf } from "../../../bindings/campaign/names.js";
import {
  type ActionDescriptor,
  type Library,
  type LibraryInput,
  type Setting,
  type ShelfDescriptor,
  type SystemDescriptor,
  type Tussle,
  TussleError,
} from "../../../bindings/index.js";
import { searchWords } from "../../../bindings/names.js";
import { bearingOn } from "../library/bearing.js";
import type { EntryDraft } from "../library/entry-draft.js";
import { filledFrom, isEmpty, lacking, maneuverShelf, without } from "../library/shelves.js";
import { type LibraryChange, type LibrarySource, PlainLibrary } from "../library/source.js";
import { type LibraryAttributes, libraryAttributes, mapShelves } from "../settings.js";

/** The maneuvers that a card can show: the game's, those that it was given or the app keeps, and those made up on it. */
export class Repertoire {
  maneuvers: ActionDescriptor[];
  /** One object throughout, since the card's creatures are read against it. */
  readonly setting: Setting = {};
  /** The maneuver that is being made up. */
  draft?: EntryDraft;
  readonly #source: PlainLibrary;
  /** The entries that the app has added. */
  readonly #kept: Library;

  constructor(
    private readonly tussle: Tussle,
    private readonly system: SystemDescriptor,
    given: LibraryInput | undefined,
    usual: Library = {},
    edited?: (change: LibraryChange) => void,
  ) {
    const library = given ? tussle.readLibrary(system.id, given) : {};
    this.#source = new PlainLibrary(tussle, system, filledFrom(library, usual), (change) => {
      edited?.(change);
      this.#stock(change.after);
    });
    this.#kept = lacking(library, usual);
    this.maneuvers = system.maneuvers;
    this.#stock(this.#source.library());
  }

  /** Their attributes: nothing that a campaign has `lent`, and of the app's entries only those that bear on the `mentions`. */
  written(mentions: string, lent: Library = {}): LibraryAttributes {
    const bears = bearingOn(this.#source, mentions);
    const lines = mapShelves(this.#source.library(), (entries, shelf) => {
      const unused = this.#kept[shelf]?.filter(({ name }) => !bears(shelf, name)) ?? [];
      const own = without(entries, [...unused, ...(lent[shelf] ?? [])]);
      return own.map((entry) => this.tussle.readEntry(this.system.id, shelf, entry).line);
    });
    return libraryAttributes(lines);
  }

  /** By its id or its name. `any` is the first. */
  called(name = "any"): ActionDescriptor {
    const { maneuvers } = this;
    const found =
      maneuvers.find(({ id }) => id === name || name === "any") ??
      maneuvers.find(({ label }) => label === name) ??
      maneuvers.find(({ id, label }) => searchWords(name) && [id, label].map(searchWords).includes(searchWords(name)));
    if (found) return found;
    const known = maneuvers.map(({ id }) => id).join(", ");
    throw new TussleError("bad-value", "maneuver", `There is no maneuver “${name}”. Choose from: ${known}.`);
  }

  /** The example of one that belongs to somebody bears their name, so it has their stats if they are among the `creatures`. */
  exampleUser({ label, example }: ActionDescriptor, creatures: () => string[]): string[] {
    const isOwned = Object.values(this.#source.library()).some((shelf) =>
      shelf.some(({ name, of }) => of && name === label),
    );
    return example.actor.map((line) => (isOwned && lineFor(creatures(), { name: nameOf(line), count: 1 })) || line);
  }

  /** Begins a maneuver of the reader's own. */
  invent(begin: (source: LibrarySource, shelf: ShelfDescriptor) => EntryDraft): void {
    const shelf = maneuverShelf(this.system);
    this.draft = shelf && begin(this.#source, shelf);
  }

  #stock(library: Library): void {
    this.draft = undefined;
    if (isEmpty(library)) return;
    this.setting.library = library;
    // A card keeps options and examples by descriptor, so those that are unchanged stay the same objects.
    const before = new Map(this.maneuvers.map((maneuver) => [JSON.stringify(maneuver), maneuver]));
    const now = this.tussle.maneuvers(this.system.id, this.setting);
    this.maneuvers = now.map((maneuver) => before.get(JSON.stringify(maneuver)) ?? maneuver);
  }
}
