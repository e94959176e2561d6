// The package's `tussle/element`: types only, for a page that loads tussle.js. docs/embedding.md explains each member.
import type { Result } from "./play.js";

/** `<tussle-widget>`. Each property but `game` is also an attribute. */
export interface TussleWidgetElement extends HTMLElement {
  /** A game's id. */
  system?: string;
  /** A maneuver's id or name, or `any`. Without it, the widget is a table. */
  maneuver?: string;
  /** `card`, `inline` or `chart`. */
  view?: string;
  /** A card's stat lines. */
  actor?: string;
  /** A card's stat lines, or `none`. */
  target?: string;
  /** A table's stat lines, in turn order. */
  creatures?: string;
  /** Such as `trick sickened; bonus 2`. */
  options?: string;
  /** Such as `degreeStep 4`. */
  rulings?: string;
  /** Maneuvers of your own. */
  maneuvers?: string;
  /** Effects of your own. */
  effects?: string;
  /** Entries of the library's other shelves, such as `chart: Level 5; exertion 9; known 6; degree 2`. */
  library?: string;
  /** What a comparison varies, such as `actor str 8..18`. */
  vary?: string;
  /** 0 to 4294967295. */
  seed?: string;
  /** A campaign's address. */
  campaign?: string;
  /** The name of one of that campaign's encounters. */
  encounter?: string;
  /** A live fight's watch link. */
  watch?: string;
  /** The app's address. */
  app?: string;
  /** `no`, to store nothing. */
  keep?: string;
  /** The id of the game on show, which the reader may have changed from `system`. */
  readonly game: string | undefined;
}

export interface TussleEventMap {
  /** Once, when the engine has loaded and the widget is drawn. */
  "tussle-ready": CustomEvent<null>;
  /** A card is rolled, or a step of a fight is done. */
  "tussle-result": CustomEvent<Result>;
}

declare global {
  interface HTMLElementTagNameMap {
    "tussle-widget": TussleWidgetElement;
  }
  /** They bubble, so any element, the document and the window may hear them. */
  interface GlobalEventHandlersEventMap extends TussleEventMap {}
}
