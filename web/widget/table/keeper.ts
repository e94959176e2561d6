import { html, nothing } from "lit";
import { shortenLog } from "../../../bindings/index.js";
import { download } from "../files/download.js";
import { whyForgotten } from "../forgetting.js";
import { mastersNote } from "../parts/audience.js";
import { button, iconButton } from "../parts/controls.js";
import { checked } from "../problem.js";
import type { Settings } from "../settings.js";
import { erase, habitKey, keepHabits, keptHabits, read, storedKeys, write } from "../storage.js";
import { gatherFights, pageKey } from "./page-keys.js";
import { savePanel } from "./panels/save-panel.js";
import type { TableState } from "./table.js";

/** The host has its own uses for its few megabytes, so a longer fight is kept with only its newest steps. */
const MOST_BYTES = 1_000_000;
/** For a page that has even less room. */
const NEWEST_STEPS = 100;
/** The warning comes early, since a long fight may be stored only as its reader leaves. */
const NEARLY_MOST = 0.9 * MOST_BYTES;
const TOO_LONG = "This page has no room for so long a fight: a reload may leave only its newest steps.";
/** Saving costs more as the log grows, so a fight past this waits for a lull, or for the reader to leave. */
const QUICK_CHARACTERS = 300_000;
const LULL_MS = 2000;
/** Some routers change the address only after they have drawn the page, and no event tells of it. */
const ADDRESS_CHECKS_MS = [0, 100, 300, 1000, 3000];

/** By the key that each holds. */
const keepers = new Map<string, Keeper>();

/**
 * Keeps an embedded table's fight across reloads. Its key is made of the page and the attributes, so a table finds
 * its fight wherever it has moved to on the page. A fight that no table claims any more is offered to the reader.
 */
export class Keeper {
  readonly #page: string;
  readonly #key: string;
  /** The fight as it was last seen, so that a table that nobody has touched stores nothing. */
  #seen: string;
  /** The fight that the attributes describe. */
  readonly #fresh: string;
  /** Whether the reader has taken a step since this began. */
  #played = false;
  #warning = whyForgotten();
  /** What storage held when this table last read or wrote it. */
  #stored?: string;
  #unclaimed: string[] = [];
  #refused = false;
  #isTooLong = false;
  #lull?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly table: TableState,
    private readonly element: HTMLElement & { place?: string },
    private readonly settings: Settings,
  ) {
    this.#page = pageKey(element.place);
    const keyOf = (twin: number) =>
      `${this.#page}${JSON.stringify({ id: element.id || undefined, ...settings })} ${twin}`;
    let twin = 1;
    while (Keeper.#isClaimed(keyOf(twin))) twin++;
    this.#key = keyOf(twin);
    this.#seen = this.#fresh = table.fight.source.save();
  }

  static #isClaimed(key: string): boolean {
    return keepers.get(key)?.element.isConnected ?? false;
  }

  get #wanted(): boolean {
    return this.table.host.keeps();
  }

  /** Without `resume`, or if the stored fight does not open, that fight is set aside. */
  begin({ resume }: { resume: boolean }): void {
    if (!this.#wanted) return;
    keepers.get(this.#key)?.release();
    gatherFights(this.element.place);
    const stored = read(this.#key);
    const inTheWay = stored !== undefined && !(resume && this.#adopt(stored));
    if (inTheWay && !this.#setAside(stored)) return;
    keepers.set(this.#key, this);
    this.table.keeper = this;
    const seated = resume && read(habitKey(this.#key, "seat"));
    if (seated) this.table.showSeat(Number(seated));
    this.#unclaimed = storedKeys(this.#page);
    addEventListener("storage", this.#followOtherTab);
    document.addEventListener("visibilitychange", this.#hiddenOrShown);
    for (const wait of ADDRESS_CHECKS_MS) setTimeout(this.#followAddress, wait);
    this.#redrawAll();
  }

  release(): void {
    this.#catchUp();
    document.removeEventListener("visibilitychange", this.#hiddenOrShown);
    if (keepers.get(this.#key) === this) keepers.delete(this.#key);
    this.table.keeper = undefined;
    removeEventListener("storage", this.#followOtherTab);
  }

  keep(): void {
    clearTimeout(this.#lull);
    if (this.#seen.length < QUICK_CHARACTERS) this.#store();
    else this.#lull = setTimeout(this.#catchUp, LULL_MS);
  }

  /** Apart from the habits, which any tab writes at each of its steps. */
  keepSeat(): void {
    const [key, { seated }] = [habitKey(this.#key, "seat"), this.table];
    if (seated === undefined) erase(key);
    else if (this.#wanted) write(key, String(seated));
  }

  #catchUp = () => {
    if (this.#lull === undefined) return;
    this.#store();
    if (this.#refused || this.#isTooLong) this.table.host.redraw();
  };

  #store(): void {
    clearTimeout(this.#lull);
    this.#lull = undefined;
    const { source } = this.table.fight;
    const saved = source.saveWithin(MOST_BYTES);
    if (!this.#wanted) return;
    if (saved === this.#seen) {
      if (this.#stored) this.#keepHabits();
      return;
    }
    if (this.#hasMoved) {
      this.#handOver({ resume: false });
      return;
    }
    this.#played = true;
    this.#seen = saved;
    this.#keepHabits();
    const fits = write(this.#key, saved);
    this.#refused = !fits && !write(this.#key, shortenLog(saved, NEWEST_STEPS));
    this.#stored = read(this.#key);
    const isTooLong = !fits || source.savedSize() > NEARLY_MOST;
    if (isTooLong !== this.#isTooLong) this.#warning = isTooLong ? TOO_LONG : whyForgotten();
    this.#isTooLong = isTooLong;
  }

  #keepHabits(): void {
    keepHabits(this.#key, { dice: this.table.dice, plan: this.table.pursuit?.written });
  }

  notice(): unknown {
    if (this.#refused) {
      return html`<div class="row" role="note">
        <p class="aside grow">This page cannot keep the fight: a reload would lose it.</p>
        ${button("Save it", () => this.table.open(savePanel(this.table)))}
      </div>`;
    }
    const key = this.#unclaimed.find((each) => !Keeper.#isClaimed(each) && read(each) !== undefined);
    if (!key) return this.#warningView();
    const discard = () => {
      erase(key);
      this.#redrawAll();
    };
    return html`${this.#isTooLong ? this.#warningView() : nothing}<div class="refusal stack" role="note">
      <p>This page has changed since you played on it. Your earlier fight is still here.</p>
      <div class="row even">
        ${button("Resume it", () => this.#resume(key))}
        ${button("Save it", () => download("tussle-earlier-fight.json", read(key) ?? ""))}
        ${button("Discard it", discard)}
      </div>
      ${mastersNote()}
    </div>`;
  }

  /** From the first step, while there is still little to lose. */
  #warningView(): unknown {
    if (!this.#warning || this.#stored === undefined) return nothing;
    const dismiss = () => {
      this.#warning = undefined;
    };
    return html`<div class="row" role="note">
      <p class="aside grow">${this.#warning}</p>
      ${button("Save it", () => this.table.open(savePanel(this.table)))} ${iconButton("cross", "Dismiss", dismiss)}
    </div>`;
  }

  /** A table that has been played on stays with its page, as one in a sidebar does while the reader moves on. */
  get #hasMoved(): boolean {
    const { table, element } = this;
    return table.keeper === this && !this.#played && element.isConnected && pageKey(element.place) !== this.#page;
  }

  #followAddress = () => {
    if (!this.#hasMoved) return;
    this.#adopt(this.#fresh);
    this.#handOver({ resume: true });
    this.table.host.redraw();
  };

  /** To the keeper of the page's new address. */
  #handOver({ resume }: { resume: boolean }): void {
    this.release();
    const successor = new Keeper(this.table, this.element, this.settings);
    successor.begin({ resume });
    if (resume) return;
    successor.#seen = "";
    this.table.keeper?.keep();
  }

  /** A fight that has begun on the table meanwhile takes the place of the one that is resumed. */
  #resume(key: string): void {
    const { table } = this;
    const [earlier = "", present, before] = [read(key), read(this.#key), table.fight];
    table.replaceFight(earlier);
    this.#catchUp();
    if (table.fight === before || this.#refused) return;
    if (present === undefined) erase(key);
    else write(key, present);
    this.#redrawAll();
  }

  #adopt(saved: string): boolean {
    const { table } = this;
    const { value: fight } = checked(() => table.host.tussle.open(saved));
    if (!fight) return false;
    table.fight.source.close();
    this.#seen = fight.saveWithin(MOST_BYTES);
    this.#stored = saved;
    const habits = keptHabits(this.#key);
    table.dice = (["ask", "party", "foe"] as const).find((dice) => dice === habits.dice);
    const { seated } = table;
    table.show(fight, habits.plan);
    table.showSeat(seated);
    return true;
  }

  #setAside(stored: string): boolean {
    const moved = write(`${this.#key} ${Date.now()}`, stored);
    if (moved) erase(this.#key);
    return moved;
  }

  #followOtherTab = ({ key, newValue }: StorageEvent) => {
    if (key === this.#key && newValue !== null && this.#adopt(newValue)) this.table.host.redraw();
  };

  /** A page that the Back button brings out of the browser's cache has heard no storage event. */
  #hiddenOrShown = () => {
    this.#catchUp();
    const stored = document.hidden ? undefined : read(this.#key);
    if (stored !== undefined && stored !== this.#stored && this.#adopt(stored)) this.table.host.redraw();
  };

  /** Which fights are unclaimed concerns every table on the page. */
  #redrawAll(): void {
    for (const { table } of keepers.values()) if (table !== this.table) table.host.redraw();
  }
}
