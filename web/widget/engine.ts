import type { Tussle } from "../../bindings/index.js";
import { loadWith } from "../../bindings/load.js";

// Known only while the script first runs.
const script = document.currentScript as HTMLScriptElement | null;

/** Where the script's tag says, or else beside the script, or beside the page that holds its text. */
const plainEngine =
  script?.dataset.plainEngine || `${script?.src.replace(/[^/?#]*([?#].*)?$/, "") ?? ""}tussle-plain.js`;

let engine: Promise<Tussle> | undefined;

/** The one engine that all the widgets of a page use. */
export function sharedEngine(): Promise<Tussle> {
  engine ??= loadWith({ plainEngine });
  return engine;
}
