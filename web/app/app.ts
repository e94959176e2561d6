import type { GameName, SystemDescriptor, Tussle } from "../../bindings/index.js";
import { Campaigns } from "./campaigns/campaigns.js";
import { FightEdits } from "./campaigns/fight-edits.js";
import { ruleChanges } from "./campaigns/fight-rules.js";
import { gatherStoredRules } from "./campaigns/old-rules.js";
import { Published } from "./campaigns/published.js";
import type { AppSlots, Feature } from "./feature.js";
import { Fights } from "./kept/fights.js";
import type { KeptFight } from "./kept/kept-fight.js";
import { upgradedItem } from "./kept/old-items.js";
import { Roles } from "./kept/roles.js";
import { Roster } from "./kept/roster.js";
import { currentAddress } from "./shell/address.js";
import type { KeptTable } from "./shell/kept-table.js";
import { Notices } from "./shell/notices.js";
import { Shell } from "./shell/shell.js";
import { Trail } from "./shell/trail.js";
import type { Item } from "./storage/item.js";
import { readNote, writeNote } from "./storage/notes.js";
import { Store } from "./storage/store.js";

/** Some browsers never answer a request for their database. What it holds is taken in whenever it does come. */
const STORAGE_PATIENCE_MS = 10_000;

/** What every feature builds on: the engine, what is kept, and the way from one screen to another. */
export class App {
  readonly games: GameName[];
  readonly store: Store = new Store(
    { changed: () => this.#storeChanged(), copied: (item) => this.#copied(item) },
    (item) => upgradedItem(this.tussle, item),
  );
  readonly fights: Fights;
  readonly roster: Roster;
  readonly roles: Roles;
  readonly campaigns: Campaigns;
  readonly published: Published;
  readonly notices = new Notices(part("#notices"));
  features: Feature[] = [];
  shell!: Shell;
  /** The fight on the table, which may be behind a card or a page. */
  current?: KeptFight;
  readonly #trail = new Trail({ arrived: () => this.shell && this.#route(), dismiss: () => this.#dismiss() });
  readonly #edits: FightEdits;
  readonly #described = new Map<string, SystemDescriptor>();
  /** Counts the moves, so that a fight which is slow to open does not cover a later screen. */
  #moves = 0;
  /** The id of the last fight on the table that was no character's sheet. */
  #lastWhole = "";
  /** The campaign as it was when the card was last drawn. If another tab changes it, the card is opened anew. */
  #cardRules?: string;

  constructor(readonly tussle: Tussle) {
    this.games = tussle.games();
    this.campaigns = new Campaigns(this.store, tussle);
    this.published = new Published(this.campaigns);
    this.fights = new Fights(this.store, tussle, this.notices);
    this.fights.watchers.push(() => () => this.notices.pass({ warningsToo: false }));
    this.#edits = new FightEdits(this.campaigns, this.fights, (cause) =>
      this.notices.say("uncarried", { text: `That change holds here only. ${cause}`, warning: true }),
    );
    this.roster = new Roster(this.store, tussle, this.campaigns);
    this.roles = new Roles(this.roster, this.fights, this.campaigns);
  }

  async start(features: ((app: App) => Feature)[]): Promise<void> {
    const read = this.store.refresh().then(() => gatherStoredRules(this.tussle, this.store));
    const late = new Promise((resolve) => setTimeout(resolve, STORAGE_PATIENCE_MS, "late"));
    if (await Promise.race([read, late])) this.store.trouble = "refused";
    this.features = features.map((feature) => feature(this));
    this.shell = new Shell(this, part("nav"), part("main"));
    // A tab that was frozen has missed what the others said.
    document.addEventListener("visibilitychange", () => (document.hidden ? this.store.flush() : this.store.refresh()));
    await this.#route();
  }

  /** Every feature's share of each slot. */
  readonly slots: AppSlots = {
    masthead: (table) => this.features.map(({ slots }) => slots?.masthead?.(table)),
    menu: (table) => this.features.map(({ slots }) => slots?.menu?.(table)),
    saving: (table, handout) => this.features.map(({ slots }) => slots?.saving?.(table, handout)),
    adding: (table) => this.features.map(({ slots }) => slots?.adding?.(table)),
    creature: (table, creature) => this.features.map(({ slots }) => slots?.creature?.(table, creature)),
    card: (card) => this.features.flatMap(({ slots }) => slots?.card?.(card) ?? []),
    cardHome: (system, settings) => this.features.flatMap(({ slots }) => slots?.cardHome?.(system, settings) ?? [])[0],
    notebook: (table) => this.features.flatMap(({ slots }) => slots?.notebook?.(table) ?? [])[0],
    editLibrary: (fight, edit, step) => this.#edits.editLibrary(fight, edit, step),
    renamed: (system) => this.campaigns.home(system).renamed,
    recentDice: () => this.features.flatMap(({ slots }) => slots?.recentDice?.() ?? [])[0],
    memory: (system) => this.features.flatMap(({ slots }) => slots?.memory?.(system) ?? [])[0],
    character: (character, host) => this.features.map(({ slots }) => slots?.character?.(character, host)),
  };

  /** The table on show, unless it is seen as a player, who must not read what a notice about it holds. */
  get mastersTable(): KeptTable | undefined {
    const { place, table } = this.shell;
    return place === "fight" && table?.seated === undefined ? table : undefined;
  }

  /** A game starts when it is first asked for. The first stands in for one that this Tussle lacks. */
  game(id: string | null): SystemDescriptor {
    const known = (this.games.find((game) => game.id === id) ?? (this.games[0] as GameName)).id;
    const game = this.#described.get(known) ?? this.tussle.system(known);
    this.#described.set(known, game);
    return game;
  }

  /** Shows a card (`{ system, maneuver, … }`) or a tab (`{ page }`). With `replace`, Back skips the present place. */
  go(address: Record<string, string>, { replace = false } = {}): void {
    this.#trail.go(String(new URLSearchParams(address)), { replace });
    void this.#route();
  }

  /** Gives the page on show another address, without opening it anew. */
  stay(address: Record<string, string>): void {
    this.#trail.moveOn(String(new URLSearchParams(address)));
  }

  /** Puts a fight on the table. */
  play(kept: KeptFight, { replace = false } = {}): void {
    if (this.shell.place !== "fight") this.#trail.go("table", { replace });
    this.#moves++;
    this.notices.pass({ warningsToo: true });
    this.#show(kept);
  }

  /** `play`, for a fight that is yet to be opened. If the reader has gone elsewhere by then, it is only offered. */
  playLater(move?: { replace: boolean }): (kept: KeptFight | undefined) => boolean {
    const moves = this.#moves;
    return (kept) => {
      if (!kept) return false;
      const hasStayed = moves === this.#moves;
      const play = () => this.play(kept);
      if (hasStayed) this.play(kept, move);
      else this.notices.say("opened", { text: `“${kept.item.name}” is ready.`, actions: [["Open it", play]] });
      return hasStayed;
    };
  }

  /** Opens a stored fight, and says so if it cannot be read. */
  async open(id: string): Promise<KeptFight | undefined> {
    const kept = await this.fights.open(id);
    const item = this.store.get(id);
    if (item && this.store.faultOf(item)) this.tellSetAside(item);
    else if (item && !item.parts) {
      this.notices.say("unread", { text: `The browser would not read “${item.name}”. Try again.`, warning: true });
    }
    return kept;
  }

  tellSetAside({ name }: Item): void {
    const look = () => this.go({ page: "backup" });
    const text = `“${name}” cannot be read. It has been set aside, not deleted.`;
    this.notices.say("set-aside", { text, warning: true, actions: [["Show it", look]] });
  }

  /** The shell has drawn a screen. */
  drawn(): void {
    const { shell, current } = this;
    if (shell.screen?.covered) this.#trail.cover();
    shell.table?.keepHabits();
    this.#cardRules = this.#rulesForCard();
    const moved = shell.followCard();
    if (moved) this.#trail.moveOn(moved);
    const shown = shell.place === "fight" ? current?.item : undefined;
    if (shown) this.#trail.fight = shown.id;
    document.title = shown?.name ? `${shown.name} · Tussle` : "Tussle";
    for (const feature of this.features) feature.changed?.();
  }

  async #route(): Promise<void> {
    const move = ++this.#moves;
    const address = currentAddress();
    this.notices.pass({ warningsToo: true });
    const [seat] = this.features.flatMap((feature) => feature.seat?.(address) ?? []);
    if (seat) return this.shell.showSeat(seat);
    const [claimed] = this.features.flatMap((feature) => feature.route?.(address) ?? []);
    const [tab, system] = [address.get("page"), address.get("system")];
    if (claimed) return this.shell.showPage(claimed);
    // One who has only ever used a card comes back to it.
    if (!String(address) && readNote("lastPlace") === "card" && !this.fights.listed.length) {
      return this.go({ system: this.game(readNote("lastGame") ?? null).id, maneuver: "any" }, { replace: true });
    }
    if (tab) return this.shell.showTab(tab);
    // As a card, the widget names a game that does not exist.
    if (address.get("maneuver") || (system && this.game(system).id !== system)) return this.shell.showCard(address);
    const kept = await this.#resume(system);
    if (move === this.#moves) this.#show(kept);
  }

  /** The fight that this entry of the history showed, else the last one played, else a sample. */
  async #resume(system: string | null): Promise<KeptFight> {
    const { current, fights } = this;
    const fits = (item?: Item<{ system: string }>) =>
      item && !item.deleted && (system ?? item.value.system) === item.value.system;
    // A link to the fight leads past a sheet.
    const whole = current?.item.value.sheetOf && [fights.get(this.#lastWhole), ...fights.listed].find(fits);
    const shown = this.#trail.fight ?? (whole ? whole.id : undefined);
    // Nobody has played a sample that is not stored, so it need not ask about new rules.
    const isStaleSample =
      current && !this.store.get(current.item.id) && ruleChanges(this.campaigns, current.fight).length;
    const isMeant = current && (shown ? shown === current.item.id : fits(current.item)) && !current.item.deleted;
    if (isMeant && !isStaleSample) return current;
    const candidates = isMeant
      ? []
      : [
          shown && !fights.get(shown)?.deleted ? this.store.get(shown) : undefined,
          ...[fights.get(readNote("lastFight") ?? ""), ...fights.listed].filter(fits),
        ];
    for (const item of new Set(candidates)) {
      const kept = item && (await this.open(item.id));
      if (kept) return kept;
      if (item && fights.wasCalledOff(item.id))
        this.notices.say("called-off", { text: `“${item.name}” was not opened. It is under More, Fights.` });
    }
    const { id, sample } = this.game(isMeant ? current.item.value.system : (system ?? readNote("lastGame") ?? null));
    return fights.draft(this.campaigns.newFight(id, sample));
  }

  #show(kept: KeptFight): void {
    this.current = kept;
    if (!kept.item.value.sheetOf) this.#lastWhole = kept.item.id;
    writeNote("lastFight", kept.item.id);
    this.shell.showFight(kept);
    void this.#followOtherTab();
  }

  #dismiss(): boolean {
    const { screen } = this.shell;
    if (!screen?.covered) return false;
    screen.dismiss();
    this.shell.redraw();
    return true;
  }

  #storeChanged(): void {
    if (!this.shell) return;
    void this.#followOtherTab();
    if (this.shell.place === "page") this.shell.redraw();
    else if (this.#cardRules && this.#cardRules !== this.#rulesForCard()) void this.#route();
    else this.drawn();
  }

  #rulesForCard(): string | undefined {
    const system = this.shell.place === "card" ? this.shell.screen?.system : undefined;
    return system && this.campaigns.inUse(system.id).value.file;
  }

  async #followOtherTab(): Promise<void> {
    const stale = this.current;
    if (!stale) return;
    const { id } = stale.item;
    const newer = this.fights.get(id);
    if (!newer || newer === stale.item) return;
    const kept = await this.fights.open(id);
    // A step taken here in the meantime has made a copy, under another id.
    if (!kept || this.current !== stale || stale.item.id !== id) return;
    this.current = kept;
    this.shell.table?.showKept(kept);
    stale.fight.close();
  }

  #copied({ name }: Item): void {
    const text = `Another tab changed the same thing. Both are kept: this tab's is now “${name}”.`;
    this.notices.say("copied", { text, warning: true });
  }
}

function part(selector: string): HTMLElement {
  const element = document.querySelector<HTMLElement>(selector);
  if (!element) throw new Error(`The page lacks ${selector}.`);
  return element;
}
