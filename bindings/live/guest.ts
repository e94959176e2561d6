import { fail, TussleError } from "../error.js";
import { Listeners } from "../listeners.js";
import type { Command, CreatureRef, LogPage, Offer, Prospect, StepOptions } from "../types/fight.js";
import type { Library } from "../types/library.js";
import type { Character, JoinOptions, Player, Presence, Unsubscribe } from "../types/live.js";
import type { Answer, Result } from "../types/play.js";
import type { SeatOdds, SeatStep, SeatView } from "../types/seat.js";
import type { ActionDescriptor } from "../types/systems.js";
import { Allowance } from "./allowance.js";
import { credentialsFor } from "./credentials.js";
import { type Channel, newToken, roomOf } from "./keys.js";
import { readPass } from "./links.js";
import { type Call, type Down, type Method, MOST_BYTES, readDown, type Up, writeUp } from "./messages.js";
import { type Dial, TICK_MS, TICKS_BETWEEN_HELLOS, type Wire } from "./wire.js";

const SHARE = 0.5;
/** So many ticks without a word, and the game master is taken to be away. */
const LONGEST_SILENCE = 2 * TICKS_BETWEEN_HELLOS;

interface Pending {
  call: Call;
  /** Since it was last sent. */
  ticks: number;
  resolve(value: unknown): void;
  reject(error: TussleError): void;
}

/** A player's or a watcher's end. It is at work from the start, and sends each call until it is answered. */
export class Guest implements Player {
  presence: Presence = { state: "connecting", players: [] };
  /** Absent until the first has arrived. */
  latest?: SeatView;
  hasConnected = false;
  readonly #channel: Channel;
  /** Absent for a watcher. */
  readonly #self?: Up;
  readonly #wire: Wire;
  readonly #timer;
  readonly #allowance = new Allowance(SHARE);
  readonly #views = new Listeners<SeatView>();
  readonly #presences = new Listeners<Presence>();
  readonly #pending = new Map<string, Pending>();
  #order: Down["order"] = [0, 0];
  #stamp?: string;
  #ticket?: string;
  /** Moves go one at a time, since each needs the ticket that the last one's reply brings. */
  #lastMove: Promise<unknown> = Promise.resolve();
  #silentTicks = 0;
  #ticks = 0;

  constructor(dial: Dial, link: string, options: JoinOptions) {
    const pass = readPass(link);
    const { channel, self } = credentialsFor(pass, options);
    [this.#channel, this.#self] = [channel, self];
    const away = `${roomOf(pass.host)}/away`;
    this.#wire = dial({
      relay: pass.relay,
      topics: [channel.down.topic, away],
      will: { topic: channel.up.topic, payload: channel.up.seal(writeUp({ leaving: true })) },
      opened: () => {
        this.hasConnected = true;
        this.#silentTicks = 0;
        this.#enter({ state: "connecting" });
        this.#say();
        for (const { call } of this.#pending.values()) this.#say(call);
      },
      lost: (reason) => this.#enter({ state: "offline", reason }),
      // Anybody can say that the game master is away, so it only makes this end ask again.
      heard: (topic, sealed) => (topic === away ? this.#missHost() : this.#hear(sealed)),
    });
    this.#timer = setInterval(() => this.#tick(), TICK_MS);
  }

  view(): SeatView {
    return this.latest ?? fail("missing-field", "view", "none has arrived yet.");
  }

  onView(listener: (view: SeatView) => void): Unsubscribe {
    return this.#views.add(listener);
  }

  onPresence(listener: (presence: Presence) => void): Unsubscribe {
    return this.#presences.add(listener);
  }

  page = (page: LogPage) => this.#ask<SeatView>("view", [page]);
  entry = (number: number) => this.#ask<Result>("entry", [number]);
  actions = (actor?: CreatureRef, only?: { anyTime?: boolean }) => this.#ask<Offer[]>("actions", [actor, only]);
  describe = (maneuver: string) => this.#ask<ActionDescriptor>("describe", [maneuver]);
  targets = (command: Command) => this.#ask<Prospect[]>("targets", [command]);
  odds = (command: Command) => this.#ask<SeatOdds>("odds", [command]);
  library = () => this.#ask<Library>("library", []);

  act = (command: Command, options?: StepOptions) => this.#move<SeatStep>("act", [command, options]);
  nextTurn = (options?: StepOptions) => this.#move<SeatStep>("nextTurn", [options]);
  answer = (answer: Answer, options?: { serial?: number }) => this.#move<SeatStep>("answer", [answer, options]);
  bring = (character: Character) => this.#move<void>("bring", [character]);
  setRealDice = (rollsRealDice: boolean) => this.#move<void>("setRealDice", [rollsRealDice]);

  async leave(): Promise<void> {
    // The farewell may come in place of the reply.
    await this.#move("leave", []).catch(() => {});
    this.close();
  }

  close(): void {
    this.#end("You have left the table.");
  }

  #move<Value>(method: Method, args: unknown[]): Promise<Value> {
    const from = this.#stamp;
    const move = this.#lastMove.then(() => this.#ask<Value>(method, args, { from, ticket: this.#ticket }));
    this.#lastMove = move.catch(() => {});
    return move;
  }

  #ask<Value>(method: Method, args: unknown[], more?: Pick<Call, "from" | "ticket">): Promise<Value> {
    return new Promise((resolve, reject) => {
      if (this.presence.state === "ended") throw this.#whyEnded();
      const call = { id: newToken(), method, args, ...more };
      this.#say(call);
      this.#pending.set(call.id, { call, ticks: 0, resolve: resolve as Pending["resolve"], reject });
    });
  }

  #say(call?: Call): void {
    const { up } = this.#channel;
    const introduction = call || this.presence.state === "seated" ? undefined : this.#self;
    this.#wire.send(up.topic, up.seal(writeUp({ ...introduction, has: this.#stamp, call })));
  }

  #tick(): void {
    const { state } = this.presence;
    if (state === "offline" || !this.hasConnected) return;
    if (++this.#silentTicks > LONGEST_SILENCE || (state === "connecting" && this.#silentTicks > 2)) this.#missHost();
    // Watchers all hear the answer to any one of them. A player speaks up regardless, to be counted as here.
    const isDue = (this.#self ? ++this.#ticks : this.#silentTicks) % TICKS_BETWEEN_HELLOS === 0;
    if (isDue || this.#silentTicks > TICKS_BETWEEN_HELLOS || state === "connecting") this.#say();
    for (const pending of this.#pending.values()) if (pending.ticks++) this.#say(pending.call);
  }

  #missHost(): void {
    this.#silentTicks = Math.max(this.#silentTicks, TICKS_BETWEEN_HELLOS);
    this.#enter({ state: "unanswered" });
  }

  #hear(sealed: Uint8Array): void {
    const message = this.#allowance.spend(() => {
      const plain = sealed.length <= MOST_BYTES.sealedDown && this.#channel.down.open(sealed);
      return plain ? readDown(plain) : undefined;
    });
    if (!message) return;
    const { order, state, reason, reply } = message;
    const isNewer = order[0] === this.#order[0] ? order[1] > this.#order[1] : order[0] > this.#order[0];
    if (isNewer && state === "ended") this.#end(reason ?? "");
    // Without its view, a reply could be given before `view()` shows it. It will come again.
    else if (isNewer && !this.#catchUp(message)) return;
    const pending = reply && this.#pending.get(reply.id);
    if (!pending) return;
    this.#pending.delete(reply.id);
    const { error, value } = reply;
    if (error) pending.reject(new TussleError(error.code, error.field, error.message, error.reason));
    else pending.resolve(value);
  }

  /** False if it leaves out a view that never came. */
  #catchUp({ order, state, reason, stamp, view, ticket, players = [] }: Down): boolean {
    this.#silentTicks = 0;
    const isNews = state === "seated" && stamp !== this.#stamp;
    if (isNews && !view) {
      this.#say();
      return false;
    }
    [this.#order, this.#ticket] = [order, ticket];
    if (isNews) [this.#stamp, this.latest] = [stamp, view];
    this.#enter({ state, reason, players });
    if (isNews) this.#views.notify(view as SeatView);
    return true;
  }

  #enter(changes: Partial<Presence>): void {
    const { state, reason, players } = { ...this.presence, reason: undefined, ...changes };
    const presence = { state, reason, players };
    if (this.presence.state === "ended" || JSON.stringify(presence) === JSON.stringify(this.presence)) return;
    this.presence = presence;
    this.#presences.notify(presence);
  }

  #end(reason: string): void {
    if (this.presence.state === "ended") return;
    clearInterval(this.#timer);
    this.#wire.close();
    this.#enter({ state: "ended", reason, players: [] });
    for (const { reject } of this.#pending.values()) reject(this.#whyEnded());
    this.#pending.clear();
  }

  #whyEnded(): TussleError {
    return new TussleError("closed", "seat", this.presence.reason ?? "");
  }
}
