import { TussleError } from "../error.js";
import type { Tussle } from "../types/api.js";
import type { Creature } from "../types/creatures.js";
import { isSame } from "./changes.js";

/** Two edits of one creature as one, stat by stat. Where both have changed a stat, the last line wins. */
export function mergedLine(tussle: Tussle, system: string, lines: [base: string, one: string, other: string]): string {
  const creatures = lines.map((line) => tussle.readCreature(system, line));
  const merged = <Value>(part: (creature: Creature) => Value) => {
    const [base, one, other] = creatures.map(part) as [Value, Value, Value];
    return isSame(base, other) ? one : other;
  };
  const stats = tussle.system(system).stats.flatMap(({ key }) => {
    const value = merged((creature) => creature.stats[key]);
    return value === undefined ? [] : [[key, value]];
  });
  const [name, notes] = [merged((each) => each.name), merged((each) => each.notes)];
  try {
    return tussle.readCreature(system, { name, notes, stats: Object.fromEntries(stats) }).line;
  } catch (error) {
    // Two edits that are sound apart may be unsound together.
    if (error instanceof TussleError) return lines[2];
    throw error;
  }
}
