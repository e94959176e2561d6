import type { Creature, CreatureSheet, StatValue, SystemDescriptor, Tussle } from "../../../bindings/index.js";
import { withValue } from "../lists.js";
import { checked, type Problem, within } from "../problem.js";

/** A creature being edited, both as fields and as a stat line. Each follows the other whenever the other is valid. */
export class CreatureDraft {
  line = "";
  /** Absent until the line has once read as exactly one creature. */
  sheet?: Required<CreatureSheet>;
  /** What it last read as. A line such as `Goblin x5` is several. */
  creatures: Creature[] = [];
  lineProblem?: Problem;
  sheetProblem?: Problem;
  /** Whether the reader has changed it. */
  touched = false;

  constructor(
    private readonly tussle: Tussle,
    readonly system: SystemDescriptor,
    line: string,
  ) {
    this.#readLine(line);
  }

  get problem(): Problem | undefined {
    return this.lineProblem ?? this.sheetProblem;
  }

  get name(): string {
    return this.creatures[0]?.name ?? (this.line.split(";")[0]?.trim() || "Unnamed");
  }

  setLine(line: string): void {
    this.touched = true;
    this.#readLine(line);
  }

  setName(name: string): void {
    if (this.sheet) this.#readSheet({ ...this.sheet, name });
  }

  setStat(key: string, value: StatValue | undefined): void {
    if (this.sheet) this.#readSheet({ ...this.sheet, stats: withValue(this.sheet.stats, key, value) });
  }

  #readLine(line: string): void {
    const { value: reading, problem } = checked(() => this.tussle.readCreatures(this.system.id, line));
    this.line = line;
    this.lineProblem = reading?.creatures.length === 0 ? { field: "", message: "Give at least a name." } : problem;
    if (!reading || this.lineProblem) return;
    const [first, second] = reading.creatures;
    this.creatures = reading.creatures;
    this.sheet = first && !second ? { name: first.name, stats: first.stats, notes: first.notes } : undefined;
    this.sheetProblem = undefined;
  }

  #readSheet(sheet: Required<CreatureSheet>): void {
    const { value: creature, problem } = checked(() => this.tussle.readCreature(this.system.id, sheet));
    this.touched = true;
    this.sheet = sheet;
    this.sheetProblem = within(problem, "creature") ?? problem;
    if (!creature) return;
    this.creatures = [creature];
    this.line = creature.line;
    this.lineProblem = undefined;
  }
}
