import type { Creature, CreatureReading, Remark, Setting, TextFile, Tussle } from "../../../bindings/index.js";
import { capitalised } from "../format.js";
import { narrowedTo } from "../library/shelves.js";
import { kindOf } from "../names.js";
import { type Checked, causeOf, checked } from "../problem.js";

/** More than any place holds. Reading on would only keep the page waiting. */
export const mostRead = 1000;
/** In characters. */
const firstTry = 100_000;

export interface Finding {
  kind: Remark["kind"] | "minor";
  /** With its place. */
  text: string;
}

export interface Candidate {
  /** Stays the same while the text round it is edited. */
  key: string;
  creature: Creature;
  findings: Finding[];
}

/** What came of one text or file. */
export interface Reading {
  candidates: Candidate[];
  /** Those that are about no one creature. */
  findings: Finding[];
  /** Why nothing could be read. */
  problem?: string;
}

/** Reads what it can, and tells of the rest. */
export function readLeniently(
  tussle: Tussle,
  system: string,
  { name, text }: TextFile,
  setting: Setting = {},
): Reading {
  const read = (part: string) =>
    checked(() =>
      tussle.readCreatures(system, part, {
        ...narrowedTo(setting, part),
        skipBad: true,
        most: mostRead,
        usualHp: true,
      }),
    );
  const { value, problem } = readEnough(text, read);
  if (!value)
    return {
      candidates: [],
      findings: [],
      problem: problem.field === "text" ? causeOf(problem) : capitalised(problem.message),
    };

  const seen = new Map<string, number>();
  const candidates = value.creatures.map((creature): Candidate => {
    const repeats = seen.get(creature.name) ?? 0;
    seen.set(creature.name, repeats + 1);
    const findings = (creature.cautions ?? []).map(({ reason }): Finding => ({ kind: "ambiguous", text: reason }));
    return { key: JSON.stringify([name, creature.name, repeats]), creature, findings };
  });
  const findings: Finding[] = [];
  for (const { kind, minor, line, creature = -1, text: words } of value.remarks.toSorted((a, b) => a.line - b.line)) {
    const owner = candidates[creature];
    const where = name && !owner ? `${name}, line ${line}` : `Line ${line}`;
    (owner?.findings ?? findings).push({
      kind: minor ? "minor" : kind,
      text: `${where}: ${owner ? words.replace(`${kindOf(owner.creature.name)}: `, "") : words}`,
    });
  }
  return { candidates, findings };
}

/** The start of a long text may already hold all the creatures that are wanted, and takes a fraction of the time. */
function readEnough(text: string, read: (part: string) => Checked<CreatureReading>): Checked<CreatureReading> {
  for (let length = firstTry; length * 2 < text.length; ) {
    const start = read(text.slice(0, text.lastIndexOf("\n", length) + 1));
    const found = start.value?.creatures.length ?? 0;
    // Without the remark that reading stopped, the cut may have gone through the last creature.
    if (found >= mostRead && start.value?.remarks.at(-1)?.kind === "skipped") return start;
    length *= Math.max(2, (1.2 * mostRead) / found);
  }
  return read(text);
}
