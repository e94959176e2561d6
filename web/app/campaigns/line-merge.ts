import type { Creature, Tussle } from "../../../bindings/index.js";

export function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** Two edits of one creature as one, stat by stat. Where they clash, the last line wins. */
export function mergedLine(tussle: Tussle, system: string, lines: [base: string, own: string, theirs: string]) {
  const creatures = lines.map((line) => tussle.readCreature(system, line));
  let clashes = false;
  const merged = <Value>(part: (creature: Creature) => Value) => {
    const [base, own, theirs] = creatures.map(part) as [Value, Value, Value];
    if (isSame(base, theirs)) return own;
    clashes ||= !isSame(own, base) && !isSame(own, theirs);
    return theirs;
  };
  const stats = tussle.system(system).stats.flatMap(({ key }) => {
    const value = merged((creature) => creature.stats[key]);
    return value === undefined ? [] : [[key, value]];
  });
  const [name, notes] = [merged((each) => each.name), merged((each) => each.notes)];
  return { line: tussle.readCreature(system, { name, notes, stats: Object.fromEntries(stats) }).line, clashes };
}
