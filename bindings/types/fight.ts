import type { Creature, CreatureInput, Scalar } from "./creatures.js";
import type { LibraryInput } from "./library.js";
import type { Mark, PhysicalDice, Question, Result } from "./play.js";
import type { ActionGroup, Refusal, Term } from "./systems.js";

export interface FightSetup {
  system: string;
  /** In turn order. */
  creatures?: CreatureInput[];
  rulings?: Record<string, Scalar>;
  library?: LibraryInput;
  seed?: number;
}

/** A creature's name, or its id. */
export type CreatureRef = string | number;

export interface Command {
  maneuver: string;
  /** The active creature, unless given. */
  actor?: CreatureRef | CreatureRef[];
  target?: CreatureRef | CreatureRef[];
  options?: Record<string, Scalar>;
  override?: boolean;
}

export interface StepOptions {
  dice?: PhysicalDice;
  /** `default` takes the default of every routine question without asking. */
  routine?: "ask" | "default";
  /** The ids of creatures whose dice are physical, whatever `dice` says. */
  diceOf?: number[];
  /** The ids of those that are asked their routine questions, whatever `routine` says. */
  choicesOf?: number[];
  /** For `nextTurn`: the turn of a fallen foe begins and ends within the step. */
  passFallen?: boolean;
  /** That of the view that the call was made from. If the fight has changed since, it is refused. */
  serial?: number;
}

export interface Initiative {
  /** By name. Whoever is left out keeps its count or, if it has none, rolls `die` and adds its `initiative` stat. */
  counts?: Record<string, number>;
  /** Those who are left out roll even if they have a count. Unless it is stated, they do if nothing else would change. */
  again?: boolean;
  /** With `side`, the party and the rest roll once each: a d10, lowest first, unless those are given. This and what follows are remembered. */
  by?: "creature" | "side";
  /** Each round begins with it `due`. A change of `by` sets this for sides, and clears it for creatures. */
  everyRound?: boolean;
  die?: string;
  first?: "high" | "low";
}

export interface Condition extends Term {
  /** Until it wears off. */
  rounds?: number;
  /** Follows from something else, such as a grapple or another condition. */
  implied: boolean;
  /** What it is about, or comes from: "right arm, until the Grapple ends". A creature may have one id twice. */
  detail?: string;
}

/** Something counted: action points, Reactions, nonlethal damage. */
export interface Meter {
  id: string;
  label: string;
  value: number;
  max?: number;
  /** Worth a place on the creature's chip even when it is not its turn. */
  prominent: boolean;
  /** For a pool that is shown as pips: the action that spends one. */
  spentBy?: string;
  /** The option of that action that takes this `id`, if it has one. */
  option?: string;
  /** Where its maximum comes from, if that needs saying: "stand-in chart". */
  source?: string;
}

export interface CreatureView extends Creature {
  id: number;
  side?: "party" | "foe";
  hidden: boolean;
  open: boolean;
  /** The players at large may not see its numbers: it is hidden, or neither of the party nor open. */
  secret: boolean;
  /** This view leaves its numbers and notes out, as a seat's or a players' copy does. */
  veiled?: true;
  /** `badly hurt` is at half its hit points or fewer, counting nonlethal damage, and `down` at none. */
  health: "unhurt" | "hurt" | "badly hurt" | "down";
  /** Dead or fallen, so its turns are skipped. */
  out: boolean;
  /** Out, or senseless of its wounds. */
  fallen: boolean;
  /** The names of what it has dropped or had broken. */
  lost: string[];
  /** What an attack must get past, as it is written: "AC" and "4". Absent if it is veiled. */
  guard?: { label: string; value: string };
  initiative?: number;
  /** Both are absent if its hit points were never stated. */
  hp?: number;
  maxHp?: number;
  /** Damage taken and not healed. Absent if it is veiled. */
  wounds?: number;
  meters: Meter[];
  conditions: Condition[];
}

/** One creature has hold of another. Reads as "{from} {label} {to}". */
export interface Relation {
  id: string;
  from: string;
  fromId: number;
  to: string;
  toId: number;
  label: string;
  /** A pin or a lock, as against a plain hold. */
  firm: boolean;
}

export interface LogLine {
  /** Counts from 1, and stays the same when older history is dropped. */
  number: number;
  round: number;
  summary: string;
  success: boolean;
  contested: boolean;
  marks: Mark[];
  /** Whatever else happened in the step. */
  notes: string[];
  /** The name of whoever is up after it. Absent from a step that 0.1 made. */
  turn?: string;
  /** Its summary says only whose turn it is. */
  beginsTurn: boolean;
}

export interface LogPage {
  /** The number of the page's last line; the newest by default. */
  logEnd?: number;
  /** 20 by default. */
  logSize?: number;
}

export interface FightView {
  system: string;
  /** Rises with each change, an answer or an undo too. */
  serial: number;
  round: number;
  /** Absent when nobody can take a turn. */
  active?: string;
  activeId?: number;
  /** In turn order. */
  creatures: CreatureView[];
  relations: Relation[];
  /** Those that were stated. */
  rulings: Record<string, Scalar>;
  /** Changes when the library does. */
  libraryStamp?: string;
  initiative: { die: string; first: "high" | "low"; by?: "side"; everyRound?: true; due?: true };
  question?: Question;
  /** What the open question belongs to, and what has happened in it so far. */
  unfinished?: { intent: string; soFar: Result; canGoBack: boolean };
  /** Of the newest step. */
  result?: Result;
  /** One page, oldest first. */
  log: LogLine[];
  /** The numbers of the oldest and the newest line that the fight holds; `logFirst > logLast` if none. */
  logFirst: number;
  logLast: number;
  canUndo: boolean;
  canRedo: boolean;
  /** The fight is near its size limit: offer `oldestHistory()` as a file, then call `dropOldestHistory()`. */
  nearlyFull: boolean;
}

/** What a creature might do, and how it would go against one target. */
export interface Prospect extends Partial<Refusal> {
  allowed: boolean;
  target?: string;
  targetId?: number;
  /** 0 to 1. Absent if it is refused, or if nothing is rolled. */
  chance?: number;
}

/** Against its likeliest target. An attack or a maneuver names none if it could be aimed only at allies. */
export interface Offer extends Prospect {
  maneuver: string;
  label: string;
  group: ActionGroup;
  /** False when it has nothing to act on, as an escape without a grapple. A screen tucks these away. */
  relevant: boolean;
  /** There is one sensible target, or none and it can do without, so a screen need not ask. */
  onlyTarget: boolean;
  /** It merely goes on with something, so with its target settled a screen may do it at one tap. */
  immediate: boolean;
  /** It can be done on another's turn. */
  anyTime: boolean;
  caption?: string;
}

/** What a screen offers at this point of a fight. */
export interface Turn {
  /**
   * The active creature's `actions`. Of those that are relevant, first come those that go on with something, and then
   * those that can only be done to a creature that it is bound to. The irrelevant come last.
   */
  offers: Offer[];
  /** The turn has just begun, and its creature can do nothing with it: it is senseless, or has acted with a group. */
  idle: boolean;
  /** It is idle, and the newest step has nothing for the table to read. */
  passable: boolean;
  /** A few others who have a pool to spend from, or something over another creature, and a use for it now. */
  bystanders: { id: number; offers: Offer[] }[];
}

/** A fight is its snapshot followed by its records: `tussle.open(snapshot, records)`. */
export interface Journal {
  snapshot: string;
  records: string[];
}
