import { TussleError } from "../../../bindings/index.js";
import type { Table } from "../../../bindings/live/table.js";
import { loadLive } from "../../widget/live/loading.js";
import { causeOf } from "../../widget/problem.js";
import type { App } from "../app.js";
import type { KeptFight } from "../kept/kept-fight.js";
import { onNoteChanged, readNote, readTabNote, writeNote, writeTabNote } from "../storage/notes.js";
import { bringAlong, bringParty, doubtfulNamesake } from "./casting.js";
import { chosenRelay, type RelayChoice } from "./relays.js";

/** A table that is live. */
export interface Session {
  readonly table: Table;
  readonly choice: RelayChoice;
  /** Each campaign has its own keys and seats, so that one group never walks in on another's evening. */
  readonly campaignId: string;
  /** The fight that the players see. The game master may be looking at another. */
  kept: KeptFight;
}

/** The game master's side of live play in this tab. */
export class Hosting {
  session?: Session;
  isStarting = false;
  /** Why it could not start. */
  failure?: string;
  /** The settings that the table has been given. */
  #settings?: string;

  constructor(private readonly app: App) {}

  get showsOdds(): boolean {
    return readNote(`live.odds.${this.session?.campaignId}`) === "yes";
  }

  set showsOdds(shows: boolean) {
    writeNote(`live.odds.${this.session?.campaignId}`, shows ? "yes" : "");
  }

  /** After a reload, goes on where this tab was. A new tab does not go live until it is told to. */
  async resume(place = readTabNote("live")): Promise<void> {
    const [fightId, campaignId] = place?.split(" ") ?? [];
    const kept = fightId ? await this.app.fights.open(fightId) : undefined;
    if (!kept) return;
    await this.start(kept, campaignId);
    const text = `Live play has stopped. ${this.failure ?? "No relay is set."}`;
    if (!this.session) this.app.notices.say("live", { text, warning: true });
  }

  /** It ends with a `session`, a `failure`, or neither if no relay is set. */
  async start(kept: KeptFight, campaignId = this.app.campaigns.inUse(kept.item.value.system).id): Promise<void> {
    if (this.isStarting) return;
    this.#close();
    [this.isStarting, this.failure] = [true, undefined];
    try {
      const choice = await chosenRelay(this.app.campaigns.home(kept.item.value.system));
      if (choice) this.#begin({ table: await this.#host(kept, choice, campaignId), choice, campaignId, kept });
    } catch (error) {
      if (!(error instanceof TussleError)) throw error;
      this.failure = error.field === "relay" ? `The relay cannot be used: ${error.reason}` : causeOf(error);
    } finally {
      this.isStarting = false;
      this.app.shell.redraw();
    }
  }

  /** Where live play was when its tab was closed, unless it was stopped first. */
  get leftAt(): string | undefined {
    const place = this.session || this.isStarting || readTabNote("live") ? undefined : readNote("live.last");
    const item = place && this.app.fights.get(place.split(" ")[0] ?? "");
    return item && !item.deleted ? place : undefined;
  }

  /** The reader has closed the notice about `leftAt`. */
  get isReminderClosed(): boolean {
    return Boolean(readNote("dismissed.live"));
  }

  closeReminder(): void {
    writeNote("dismissed.live", "yes");
  }

  stop(): void {
    this.#close();
    writeNote("live.last", "");
  }

  #close(): void {
    this.session?.table.close();
    this.session = undefined;
    writeTabNote("live", "");
  }

  /** Takes the players to another fight, with their characters and the rest of the party. */
  show(kept: KeptFight): void {
    const { session, app } = this;
    if (!session) return;
    const left = session.kept;
    // The players' own rosters follow whatever they are shown.
    const doubtful = doubtfulNamesake(app, left, kept);
    if (doubtful) {
      app.notices.say("settled", { text: `Say first which ${doubtful.name} is right.`, warning: true });
      app.shell.redraw();
      return;
    }
    this.#hold(session, kept);
    bringAlong(app, session);
    bringParty(app, left, kept);
    app.shell.table?.catchUp();
  }

  /** Keeps the table in step with the app. */
  follow(): void {
    const { session, app } = this;
    const { table } = app.shell;
    if (table) table.asking = table.kept === session?.kept ? session.table.asking : undefined;
    if (!session) return;
    // Another tab has played on, and this one has opened the fight anew.
    if (app.current !== session.kept && app.current?.item.id === session.kept.item.id) this.#hold(session, app.current);
    const gameMaster = { routine: "default", passFallen: true, dice: session.kept.item.value.dice } as const;
    const settings = { showOdds: this.showsOdds, gameMaster };
    if (JSON.stringify(settings) === this.#settings) return;
    this.#settings = JSON.stringify(settings);
    session.table.set(settings);
  }

  async #host(kept: KeptFight, { relay, app }: RelayChoice, campaignId: string): Promise<Table> {
    const live = await loadLive();
    const note = `live.table.${campaignId}` as const;
    const text = "This browser will not keep the seats. After a reload, the players would have to join again.";
    const remember = (memory: string) =>
      this.app.notices.keep("live-unkept", writeNote(note, memory) ? undefined : { text, warning: true });
    const host = (memory?: string) => live.host(kept.fight, { relay, app, fightId: kept.item.id, memory, remember });
    try {
      return host(readNote(note));
    } catch (error) {
      if (!(error instanceof TussleError && error.code === "damaged")) throw error;
      this.app.notices.say("live", {
        text: "The seats could not be read. The players must join again.",
        warning: true,
      });
      return host();
    }
  }

  #begin(session: Session): void {
    const { app } = this;
    [this.session, this.#settings] = [session, undefined];
    this.#note(session);
    this.follow();
    session.table.onChange(() => app.shell.redraw());
    session.table.onMove(() => app.shell.table?.kept === session.kept && app.shell.table.catchUp());
    const stopWatching = onNoteChanged(`live.table.${session.campaignId}`, () => {
      stopWatching();
      if (this.session !== session) return;
      this.#close();
      app.notices.say("live", { text: "Live play has moved to another tab.", warning: true });
      app.shell.redraw();
    });
  }

  #hold(session: Session, kept: KeptFight): void {
    session.kept = kept;
    session.table.show(kept.fight, kept.item.id);
    this.#note(session);
  }

  /** A sample is not stored until it is played, and a reload must find it. */
  #note({ kept, campaignId }: Session): void {
    if (!this.app.fights.get(kept.item.id)) this.app.fights.keep(kept);
    const place = `${kept.item.id} ${campaignId}`;
    writeTabNote("live", place);
    writeNote("live.last", place);
    writeNote("dismissed.live", "");
  }
}
