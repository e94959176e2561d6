import {
  type ActionDescriptor,
  type Library,
  type LibraryInput,
  type Setting,
  type SystemDescriptor,
  type Tussle,
  TussleError,
} from "../../../bindings/index.js";
import { EntryDraft } from "../library/entry-draft.js";
import { maneuverShelf } from "../library/shelves.js";
import { PlainLibrary } from "../library/source.js";
import { plain } from "../names.js";
import { writeStatLines } from "../settings.js";

/** The maneuvers that a card can show: the game's, those that it was given, and those that its reader makes up. */
export class Repertoire {
  maneuvers: ActionDescriptor[];
  /** One object throughout, since the card's creatures are read against it. */
  readonly setting: Setting = {};
  /** The maneuver that is being made up. Absent in a game that takes none. */
  draft?: EntryDraft;
  readonly #source: PlainLibrary;

  constructor(
    private readonly tussle: Tussle,
    private readonly system: SystemDescriptor,
    given: LibraryInput | undefined,
  ) {
    const library = given && tussle.readLibrary(system.id, given);
    this.#source = new PlainLibrary(tussle, system, library, (changed) => this.#stock(changed));
    this.maneuvers = system.maneuvers;
    this.#stock(library);
  }

  /** The card's own maneuvers, as its `maneuvers` attribute: all but those that a campaign has `lent` it. */
  written(lent: Library = {}): string {
    const borrowed = new Set(lent.maneuvers?.map((entry) => JSON.stringify(entry)));
    const own = (this.#source.library().maneuvers ?? []).filter((entry) => !borrowed.has(JSON.stringify(entry)));
    return writeStatLines(own.map((entry) => this.tussle.readEntry(this.system.id, "maneuvers", entry).line));
  }

  /** By its id or its name. `any` is the first. */
  called(name = "any"): ActionDescriptor {
    const { maneuvers } = this;
    const found =
      maneuvers.find(({ id }) => id === name || name === "any") ??
      maneuvers.find(({ label }) => label === name) ??
      maneuvers.find(({ id, label }) => plain(name) && [id, label].map(plain).includes(plain(name)));
    if (found) return found;
    const known = maneuvers.map(({ id }) => id).join(", ");
    throw new TussleError("bad-value", "maneuver", `There is no maneuver “${name}”. Choose from: ${known}.`);
  }

  #stock(library: LibraryInput | undefined): void {
    const shelf = maneuverShelf(this.system);
    this.draft = shelf && new EntryDraft(this.#source, shelf);
    if (!library) return;
    this.setting.library = library;
    // A card keeps options and examples by descriptor, so those that are unchanged stay the same objects.
    const before = new Map(this.maneuvers.map((maneuver) => [JSON.stringify(maneuver), maneuver]));
    const now = this.tussle.maneuvers(this.system.id, this.setting);
    this.maneuvers = now.map((maneuver) => before.get(JSON.stringify(maneuver)) ?? maneuver);
  }
}
