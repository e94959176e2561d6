import type { CellSpan, Comparison, ComparisonRequest, Stakes } from "./compare.js";
import type { Creature, CreatureInput, CreatureReading, Entry, Leniency, Pasting, Scalar } from "./creatures.js";
import type { DiceRoll, Distribution } from "./dice.js";
import type {
  Command,
  CreatureRef,
  FightSetup,
  FightView,
  Initiative,
  Journal,
  LogPage,
  Offer,
  Prospect,
  StepOptions,
  Turn,
} from "./fight.js";
import type {
  EntryInput,
  Library,
  LibraryEdit,
  LibraryFormat,
  LibraryInput,
  Listing,
  ManeuverReading,
  ManeuverSource,
  Setting,
} from "./library.js";
import type { FightPlanRequest, GoalOffer, Plan, PlanRequest } from "./plan.js";
import type { Answer, Attempt, Odds, PlayOptions, PlayStep, Remedy, ResolveOptions, Result, Step } from "./play.js";
import type { SeatOdds, SeatSetup, SeatStep, SeatView } from "./seat.js";
import type { ActionDescriptor, GameName, SystemDescriptor } from "./systems.js";

/** Every call but `openGradually` is synchronous. Bad input throws a `TussleError` and changes nothing. */
export interface Tussle {
  /** Only their ids and labels, which costs next to nothing. */
  games(): GameName[];
  systems(): SystemDescriptor[];
  /** One of `systems`, for a quarter of the work. */
  system(id: string): SystemDescriptor;
  odds(attempt: Attempt): Odds;
  /** Other gear with which a refused attempt is allowed. Null if it is allowed already, or gear is not what bars it. */
  remedy(attempt: Attempt): Remedy | null;
  /** The chance with what there is to win and to lose, in a few words each, for a list of maneuvers. */
  stakes(attempt: Attempt): Stakes;
  /** The chance of each maneuver, for each value of one or two things that vary. */
  compare(request: ComparisonRequest, span?: CellSpan): Comparison;
  resolve(attempt: Attempt, options?: ResolveOptions): Result;
  /** Like `resolve`, but can stop to ask for each physical die. Choices take their defaults. */
  play(attempt: Attempt, options?: PlayOptions): PlayStep;
  /** The exact chance of reaching a goal, round by round, with the best play. */
  plan(request: PlanRequest): Plan;
  distribution(expression: string): Distribution;
  roll(expression: string, options?: { seed?: number }): DiceRoll;
  /** Stat lines, printed blocks, or tables: CSV, cells copied from a spreadsheet, Markdown. Bytes may be a file's. */
  readCreatures(
    system: string,
    text: string | ArrayBuffer | Uint8Array,
    setting?: Setting & Leniency & Pasting,
  ): CreatureReading;
  /** CSV that reads back as the same creatures, and holds no formula. */
  writeCreatures(system: string, creatures: CreatureInput[]): string;
  /** Checks one creature, and gives it with its `derived` figures and its stat `line`. */
  readCreature(system: string, creature: CreatureInput, setting?: Setting): Creature;
  /** Checks house rules, and gives them in their proper form. */
  readRulings(system: string, rulings: Record<string, Scalar>): Record<string, Scalar>;
  /** A stat line of version 1 as today's: a note that would now be read as a stat is escaped. It checks nothing. */
  upgradeLine(system: string, line: string): string;
  /** The game's own maneuvers, and those of the setting's library. */
  maneuvers(system: string, setting?: Setting): ActionDescriptor[];
  /** The built-in entries of a shelf, and those of the setting's library. */
  shelf(system: string, shelf: string, setting?: Setting): Listing[];
  /** Checks a library, and gives it in its proper form. */
  readLibrary(system: string, library: LibraryInput): Library;
  /** Checks one entry. Its `line` reads back as the same, but for paragraph breaks. */
  readEntry(system: string, shelf: string, entry: EntryInput): { entry: Entry; line: string };
  /** What the readers and writers handle here. The embedded script lacks CSV. */
  readonly formats: LibraryFormat[];
  /** CSV, JSON, lines, or Level Up's Foundry VTT items, in one text or many. It changes nothing. */
  readManeuvers(system: string, text: ManeuverSource | ManeuverSource[], setting?: Setting): ManeuverReading;
  /** CSV holds the maneuvers alone, and JSON every shelf. */
  writeManeuvers(system: string, library: LibraryInput, format: LibraryFormat): string;
  fight(setup: FightSetup): Fight;
  open(saved: string, records?: string[]): Fight;
  /** As `open`, but a page goes on painting and taking taps while a long fight is read. */
  openGradually(saved: string, options?: Pacing & { records?: string[] }): Promise<Fight>;
}

export interface Pacing {
  /** Called at each pause with the share that is done, from 0 to 1. Short work has no pause. */
  onProgress?(share: number): void;
  /** An `AbortSignal`. It stops the work at its next pause, which then rejects with its reason. */
  signal?: { readonly aborted: boolean; readonly reason?: unknown };
}

export interface Fight {
  view(page?: LogPage): FightView;
  /** The whole result behind a line of the log. */
  entry(number: number): Result;
  /** Every action of every group, for the active creature unless another is named; or just those that are `anyTime`. */
  actions(actor?: CreatureRef, only?: { anyTime?: boolean }): Offer[];
  turn(): Turn;
  /** Any action, one of the fight's library too. */
  describe(maneuver: string): ActionDescriptor;
  /** The command against each possible target, likeliest first: those it is bound to, then the other side. */
  targets(command: Command): Prospect[];
  odds(command: Command): Odds;
  /** For the active creature, unless another is named. */
  goals(actor?: CreatureRef): GoalOffer[];
  /** From the present state, an open question included. If the actor's turn is under way, it counts as the first. */
  plan(request: FightPlanRequest): Plan;

  act(command: Command, options?: StepOptions): Step;
  nextTurn(options?: StepOptions): Step;
  /** A refused answer leaves the question open. */
  answer(answer: Answer, options?: { override?: boolean; serial?: number }): Step;
  /** Takes back the latest answer and asks for it again. Earlier dice stay. */
  back(): Step;
  /** Abandons the unfinished action. False if there is none. */
  cancel(): boolean;
  /** Plays the newest step again with the same dice and one of its `choices` changed. */
  revise(key: string, answer: Answer, options?: { override?: boolean }): Step;
  /** With a question open, abandons that action. False if there is nothing to undo. */
  undo(): boolean;
  redo(): boolean;

  add(creatures: CreatureInput | CreatureInput[], options?: StepOptions): Step;
  /** Replaces its name and its stats, but those that `sticks` marks only if it states them. Its grapples, timers and action points stay. */
  edit(who: CreatureRef, creature: CreatureInput, options?: StepOptions): Step;
  remove(who: CreatureRef, options?: StepOptions): Step;
  /** Sets the order. The first creature that has not yet finished a turn this round is up. */
  rollInitiative(initiative?: Initiative, options?: StepOptions): Step;
  /** The active creature waits, and from now on acts after the one named. */
  delay(after: CreatureRef, options?: StepOptions): Step;
  setTurn(who: CreatureRef, options?: StepOptions): Step;
  /** Changes those named, and leaves the rest. */
  setRulings(rulings: Record<string, Scalar>): Step;

  /** The table's own entries. */
  library(): Library;
  /** All the entries of a shelf. With a creature, each says whether that one knows it or may learn it. */
  shelf(shelf: string, who?: CreatureRef): Listing[];
  editLibrary(edit: LibraryEdit): Step;

  /** A player's place at this fight. It needs no closing. */
  seat(setup?: SeatSetup): Seat;
  /** A saved fight for reading, with no more than a seat that only watches would see. */
  playersCopy(): string;

  /** The game master's: it holds every number, the undone steps and the dice to come. */
  save(): string;
  /** As `save`, without as many steps to redo, and then as many of the oldest, as it takes. The newest always stays. */
  saveWithin(bytes: number): string;
  /** At least as many bytes as `save` would give, found without saving. */
  savedSize(): number;
  journal(): Journal;
  /** Calls back with the record of each change, an open question included. Returns the way to stop. */
  onChange(listener: (record: string) => void): () => void;
  /** The older half of the log as JSON text, for a file. */
  oldestHistory(): string;
  dropOldestHistory(): void;
  close(): void;
}

/** Its calls are the fight's, with only what its player may see. What is the game master's to do is `refused`. */
export interface Seat {
  view(page?: LogPage): SeatView;
  entry(number: number): Result;
  /** For one of its own creatures: the one that is up, or else its first, unless another is named. */
  actions(actor?: CreatureRef, only?: { anyTime?: boolean }): Offer[];
  describe(maneuver: string): ActionDescriptor;
  /** None, for a command that is not the seat's to give. */
  targets(command: Command): Prospect[];
  odds(command: Command): SeatOdds;
  /** Those of the table's own entries that its creatures may use, or that a creature whose numbers it sees has learnt. */
  library(): Library;

  /** `dice` and `routine` bear on the seat's own questions. */
  act(command: Command, options?: StepOptions): SeatStep;
  nextTurn(options?: StepOptions): SeatStep;
  answer(answer: Answer, options?: { serial?: number }): SeatStep;
  /** Always refused. */
  undo(): SeatStep;
}

export interface LoadOptions {
  /** The address of `tussle-plain.js`, which is loaded only where WebAssembly is forbidden or missing. */
  plainEngine?: string;
}
