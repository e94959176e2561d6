import type { App } from "../app.js";
import type { Feature } from "../feature.js";
import type { Trouble } from "../storage/store.js";
import { backUp } from "./backup-files.js";

const warnings: Record<Trouble, string> = {
  full: "Storage is full, so your latest steps are not saved. Play on, but export before you close this page.",
  refused: "This browser refuses storage, so nothing is saved. Play on, but export before you close this page.",
  newer: "A newer Tussle has stored data here, so this one saves nothing. Export what you play, then update.",
};

/** Asks the browser to keep what is stored, and warns when nothing can be. */
export function storageWarnings(app: App): Feature {
  const { store, notices } = app;
  let asked = false;
  addEventListener("beforeunload", (event) => {
    if (store.trouble && !store.allSaved) event.preventDefault();
  });
  return {
    changed() {
      const { trouble } = store;
      notices.keep(
        "storage",
        trouble && { text: warnings[trouble], warning: true, actions: [["Export everything", () => backUp(app)]] },
      );
      // Firefox asks the reader, so not before there is something to keep.
      if (asked || !store.items.length) return;
      asked = true;
      navigator.storage?.persist?.().catch(() => {});
    },
  };
}
