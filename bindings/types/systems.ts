/** One of a closed set of values. */
export interface Term {
  id: string;
  label: string;
  /** The id of the rule that defines it, as in docs/rules. */
  rule?: string;
}

export interface Refusal {
  reason: string;
  /** Empty when no rule of the game is at stake, as with acting out of turn. */
  rule: string;
}

export type FieldKind = "number" | "flag" | "text" | "dice" | "choice" | "choices" | "numbers" | "entries";

/** Describes a stat, a trait of an entry, an option or a ruling well enough to draw an editor for it. */
export interface FieldDescriptor {
  key: string;
  label: string;
  kind: FieldKind;
  /** A heading that it shares with its neighbours in a long form. */
  group?: string;
  help?: string;
  rule?: string;
  /** Absent when "unset" has a meaning of its own, or when the situation decides. */
  default?: number | boolean | string;
  /** Without a `default`: what stands in while it is unset, in words. */
  assumed?: string;
  /** What a comparison runs through unless it is given values: `20..1`. A `text` needs this or `suggestions` for that. */
  range?: string;
  /** Usual values of a `text`, which takes any other too. */
  suggestions?: Term[];
  /** An entry is refused without it, and its `default` then means nothing. */
  required?: boolean;
  /** A `text` that may have paragraphs. */
  multiline?: boolean;
  /** An edit or a paste that does not state this stat leaves it as it was. `no` or `none` clears it. */
  sticks?: boolean;
  min?: number;
  max?: number;
  /** The values of a `choice` or `choices`. An option without them takes them from the situation: see `Odds.choices`. */
  options?: Term[];
  /** The traits of each of the `entries`. The first is its `name`. */
  fields?: FieldDescriptor[];
}

/** How many creatures fill a role. */
export type Cast = "none" | "one" | "several";

/**
 * - `maneuver`: can be tried on its own, with `odds`, `resolve` or a card.
 * - `action`: the rest of what a creature does on its turn.
 * - `reaction`: what it does on another's turn.
 * - `table`: the table sets something directly. Every game has `damage` and `heal` (option `amount`)
 *   and `set-condition` (options `condition` and `on`), each with the affected creatures as its actors.
 * - `character`: what is done between fights, such as resting and gaining a level. It needs no turn.
 */
export type ActionGroup = "maneuver" | "action" | "reaction" | "table" | "character";

export interface ActionDescriptor {
  id: string;
  label: string;
  group: ActionGroup;
  /** What it does, in one sentence. */
  help: string;
  /** A few words to go under its label, such as its cost. */
  caption?: string;
  rule?: string;
  actors: Cast;
  targets: Cast;
  /** Several actors do it each for itself, as in a group's attack, and not as one. */
  severally?: true;
  /** Its actor may be among its targets. */
  anyTarget?: true;
  /** With fewer, it is refused. At 0, it can do without. */
  fewestTargets: number;
  options: FieldDescriptor[];
  /** The keys of the stats that matter most to it, for a short editor. */
  actorStats: string[];
  targetStats: string[];
  /** Stat lines that make a legal attempt. Every maneuver has them. */
  example: { actor: string[]; target: string[] };
}

/** One kind of named entry that a table can write for itself: maneuvers, categories, the rows of a chart. */
export interface ShelfDescriptor {
  /** Those of `maneuvers` and `effects` can be played. Where they are learnt, a stat of this key lists those known. */
  key: string;
  label: string;
  /** Of one entry: "maneuver". */
  noun: string;
  help: string;
  rule?: string;
  /** The traits of an entry. The first is its `name`. */
  fields: FieldDescriptor[];
  /** What to call the entries that come with the game: "Sample". */
  builtInLabel?: string;
  /** Its entries can be changed, but no others added. */
  fixed: boolean;
  /** A trait that names an entry of another shelf, which is added there if it is missing. */
  refers?: { trait: string; shelf: string };
}

export interface GoalDescriptor extends Term {
  /** What counts as reaching it, and where a plan without a fight starts. */
  help: string;
  /** With `several`, a group can go for it together. */
  actors: Cast;
  /** The actions and choices that are searched. */
  actions: Term[];
  /** The maneuvers on whose cards it is worth offering. */
  maneuvers: string[];
}

export interface GameName {
  id: string;
  label: string;
}

export interface SystemDescriptor extends GameName {
  stats: FieldDescriptor[];
  /** Labels for the keys of `Creature.derived`. */
  derived: Term[];
  /** Those that have rules. `set-condition` takes any other name too. One that is `bookkeeping` is not for setting by hand. */
  conditions: (Term & { bookkeeping?: true })[];
  /** The actions of the group `maneuver`, with the built-in ones of its library. */
  maneuvers: ActionDescriptor[];
  /** The actions of every other group, which need a fight. */
  actions: ActionDescriptor[];
  rulings: FieldDescriptor[];
  /** What a table can write for itself. */
  shelves: ShelfDescriptor[];
  /** What `plan` can aim for. */
  goals: GoalDescriptor[];
  /** If the game's custom is for each side to roll initiative every round, lowest first: the die. */
  sidesInitiativeDie?: string;
  /** The stat lines of a small fight to start from. */
  sample: string[];
}
