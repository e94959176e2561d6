import type { Result, SystemDescriptor, Tussle } from "../../bindings/index.js";
import type { CardLibrary, Slots } from "./extension.js";

/**
 * What the widget shows: a card or a table. A screen is plain state that can draw itself.
 * Its handlers only change that state, and the widget redraws after every click and input.
 */
export interface Screen {
  /** Absent from those of the app's screens that belong to no game. */
  readonly system?: SystemDescriptor;
  /** Something is open on top, which the Back button closes in the app. */
  readonly covered?: boolean;
  render(): unknown;
  /** Closes whatever is open on top, as the Escape key asks. */
  dismiss(): void;
  /** Frees what it holds in the engine. */
  close?(): void;
}

/** What a screen may ask of the widget. */
export interface Host {
  readonly tussle: Tussle;
  readonly slots?: Slots;
  readonly cardLibrary?: CardLibrary;
  /** The address of the app, if the page has named one. */
  app(): string | undefined;
  /** Whether the page lets the widget use its storage. */
  keeps(): boolean;
  /** Puts another screen in the place of this one. */
  show(screen: Screen): void;
  /** Needed only after a change that no click or input made. */
  redraw(): void;
  /** After the next redraw, focuses the element with this `data-key`, or else the first `data-landing`. */
  focus(key?: string): void;
  /** Speaks to a screen reader. */
  announce(text: string): void;
  /** Announces a result, and tells the page. */
  report(result: Result): void;
}
