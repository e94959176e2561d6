import type { Fight } from "./api.js";
import type { Command, CreatureRef, LogPage, Offer, Prospect, StepOptions } from "./fight.js";
import type { Library } from "./library.js";
import type { Answer, Result } from "./play.js";
import type { SeatOdds, SeatSetup, SeatStep, SeatView } from "./seat.js";
import type { SharedCreature } from "./share.js";
import type { ActionDescriptor } from "./systems.js";

/** The way to stop listening. */
export type Unsubscribe = () => void;

/** What lets a table or a seat outlast a reload. It holds keys, so it belongs in no backup and no link. */
export interface Remembering {
  /** The last text that `remember` was given. A player's is of no more use once their seat has ended. */
  memory?: string;
  remember?(memory: string): void;
}

/** What holds for every seat. Watchers are never shown odds. */
export type TableSettings = Pick<SeatSetup, "showOdds" | "gameMaster">;

export type Asking = Required<Pick<StepOptions, "diceOf" | "choicesOf">>;

export interface HostOptions extends TableSettings, Remembering {
  /** A `ws://` or `wss://` address, or several of one cluster with commas between. */
  relay: string;
  /** The address of the app, which the links open. */
  app?: string;
  /** Tells this fight from others. Only in the same fight does a seat get back a secret creature that it was given. */
  fightId?: string;
}

/** A player's own character. */
export type Character = Omit<SharedCreature, "kind">;

export interface SeatRequest {
  readonly id: string;
  readonly name: string;
  readonly character?: Character;
  /** With no creatures, the seat only watches. Gives nothing if the request has lapsed. */
  admit(creatures?: CreatureRef[]): LiveSeat | undefined;
  refuse(): void;
}

/** A player's seat, as the game master sees it. */
export interface LiveSeat {
  readonly id: string;
  readonly name: string;
  /** Their device has been heard from lately. */
  readonly here: boolean;
  readonly rollsRealDice: boolean;
  /** The ids of those that it plays in this fight. */
  readonly creatures: number[];
  /** The names of those that it would play, if they were in this fight. */
  readonly missing: string[];
  /** What the player has sent with `bring`, until `assign` or `decline`. */
  readonly character?: Character;
  assign(creatures: CreatureRef[]): void;
  decline(): void;
  /** It also replaces the invitation. */
  remove(): void;
}

/** The game master's end. */
export interface LiveTable {
  readonly invitation: string;
  readonly watchLink: string;
  /** Whether the relay can be reached. */
  readonly connected: boolean;
  readonly requests: SeatRequest[];
  readonly seats: LiveSeat[];
  /** For the game master's own steps, so that the players who are here get their questions. Players' steps have it. */
  readonly asking: Asking;
  /** Called once for each request, those that are waiting already too. */
  onRequest(listener: (request: SeatRequest) => void): Unsubscribe;
  /** `connected`, a request or a seat has changed. */
  onChange(listener: () => void): Unsubscribe;
  /** A player has changed the fight. */
  onMove(listener: (step: SeatStep) => void): Unsubscribe;
  /** Takes the seats and the watchers to another fight. */
  show(fight: Fight, fightId?: string): void;
  set(settings: TableSettings): void;
  /** Those who have a seat keep it. */
  replaceInvitation(): void;
  replaceWatchLink(): void;
  /** It leaves the fight open. With its memory, the table can be hosted again. */
  close(): void;
}

export interface JoinOptions extends Remembering {
  /** Not needed for a watch link, or with the memory of a seat. */
  name?: string;
  character?: Character;
  /** They are then asked for their dice on others' actions too. */
  rollsRealDice?: boolean;
  /** Gives up waiting to be admitted. */
  signal?: AbortSignal;
}

export interface Presence {
  /**
   * `offline`: the relay cannot be reached. `unanswered`: it can, but the game master is away. `waiting`: they have yet
   * to admit this player. `oversized`: the view is too large to send. `ended` is for good.
   */
  state: "connecting" | "offline" | "unanswered" | "waiting" | "seated" | "oversized" | "ended";
  /** Why it is offline, or has ended. */
  reason?: string;
  /** The other players. Watchers are not told of them. */
  players: { name: string; here: boolean }[];
}

/** A player's or a watcher's end. Its calls are a seat's, and each waits for as long as the game master is away. */
export interface Player {
  /** The newest that has arrived. */
  view(): SeatView;
  onView(listener: (view: SeatView) => void): Unsubscribe;
  readonly presence: Presence;
  onPresence(listener: (presence: Presence) => void): Unsubscribe;

  /** The view with another page of the log. */
  page(page: LogPage): Promise<SeatView>;
  entry(number: number): Promise<Result>;
  actions(actor?: CreatureRef, only?: { anyTime?: boolean }): Promise<Offer[]>;
  describe(maneuver: string): Promise<ActionDescriptor>;
  targets(command: Command): Promise<Prospect[]>;
  odds(command: Command): Promise<SeatOdds>;
  library(): Promise<Library>;

  /** A move is refused unless the fight is still as `view()` had it when the call was made. */
  act(command: Command, options?: StepOptions): Promise<SeatStep>;
  nextTurn(options?: StepOptions): Promise<SeatStep>;
  answer(answer: Answer, options?: { serial?: number }): Promise<SeatStep>;
  /** Offers the game master a character, or a newer version of one. */
  bring(character: Character): Promise<void>;
  setRealDice(rollsRealDice: boolean): Promise<void>;
  /** Gives up the seat, which `close` keeps. */
  leave(): Promise<void>;
  close(): void;
}
