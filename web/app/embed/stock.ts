import { nameOf } from "../../../bindings/campaign/names.js";
import {
  type ActionDescriptor,
  type Campaign,
  campaignForPlayers,
  type SystemDescriptor,
  type Tussle,
} from "../../../bindings/index.js";
import { type Bearing, bearingOn } from "../../widget/library/bearing.js";
import { findListing } from "../../widget/library/shelves.js";
import { PlainLibrary } from "../../widget/library/source.js";
import { checked } from "../../widget/problem.js";
import { libraryOf, mapShelves, type Settings, type ShelvedLines, shelvedLines } from "../../widget/settings.js";
import { SecretEntries } from "../campaigns/secret-entries.js";

/** What of a campaign may go on a page, with the entries that a card has `brought` along. */
export class Stock {
  /** Without its secrets. */
  readonly campaign: Campaign;
  /** The game's and the campaign's. */
  readonly maneuvers: ActionDescriptor[];
  /** Those, and the card's own. */
  readonly forCard: ActionDescriptor[];
  readonly #lines: ShelvedLines;
  readonly #brought: ShelvedLines;
  readonly #library: PlainLibrary;
  readonly #withBrought: PlainLibrary;
  readonly secrets: SecretEntries;

  constructor(
    tussle: Tussle,
    game: SystemDescriptor,
    readonly source: Campaign,
    /** The game master's own, from which the card may have brought a secret. */
    home: Campaign,
    brought: Settings,
  ) {
    const campaign = campaignForPlayers(tussle, source);
    const { library } = campaign;
    const whole =
      checked(() => tussle.readLibrary(game.id, libraryOf({ ...brought, lender: { campaign } }) ?? {})).value ??
      library;
    this.campaign = campaign;
    this.maneuvers = tussle.maneuvers(game.id, { library });
    this.forCard = tussle.maneuvers(game.id, { library: whole });
    this.#library = new PlainLibrary(tussle, game, library);
    this.#withBrought = new PlainLibrary(tussle, game, whole);
    this.#lines = mapShelves(library, (entries, shelf) =>
      entries.map((entry) => tussle.readEntry(game.id, shelf, entry).line),
    );
    this.#brought = shelvedLines(brought);
    this.secrets = new SecretEntries(tussle, home);
  }

  /** Without `mentions`, every entry bears. */
  bearingOn(mentions?: string): Bearing {
    return mentions === undefined ? () => true : bearingOn(this.#withBrought, mentions);
  }

  /** Those of the campaign's entries that bear on the `mentions`. */
  entries(mentions?: string): ShelvedLines {
    const bears = this.bearingOn(mentions);
    return mapShelves(this.#lines, (lines, shelf) => lines.filter((line) => bears(shelf, nameOf(line))));
  }

  /** The card's own entries. A secret one goes along only if it bears on the `mentions`. */
  brought(mentions = ""): ShelvedLines {
    const bears = this.bearingOn(mentions);
    return mapShelves(this.#brought, (lines, shelf) =>
      lines.filter((line) => !this.secrets.has(shelf, line) || bears(shelf, nameOf(line))),
    );
  }

  /** Without those that this campaign has, as they are or as its author has since changed them at `home`. */
  unsupplied(entries: ShelvedLines, home?: Stock): ShelvedLines {
    return mapShelves(entries, (lines, shelf) => {
      const [here, atHome] = [this.#lines[shelf], home ? home.#lines[shelf] : []];
      const isListed = (line: string) => findListing(this.#library.shelf(shelf), nameOf(line));
      return lines.filter((line) => !here?.includes(line) && !(atHome?.includes(line) && isListed(line)));
    });
  }
}
