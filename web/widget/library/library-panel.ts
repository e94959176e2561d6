import type { Panel } from "../table/panel.js";
import type { Table } from "../table/table.js";
import { LibraryBrowser } from "./browser.js";

/** The library of the fight on the table. */
export class LibraryPanel implements Panel {
  readonly outlastsUndo = true;
  readonly #browser: LibraryBrowser;

  constructor(table: Table) {
    this.#browser = new LibraryBrowser(table.library, table.host);
  }

  get title(): string {
    return this.#browser.title;
  }

  back(): boolean {
    return this.#browser.back();
  }

  refresh(): void {
    this.#browser.refresh();
  }

  render(): unknown {
    return this.#browser.render();
  }
}
