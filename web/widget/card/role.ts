import type { ActionDescriptor, Cast, SystemDescriptor, Tussle } from "../../../bindings/index.js";
import { CreatureDraft } from "../forms/creature-draft.js";
import type { Problem } from "../problem.js";

/** The creatures on one side of a card: those given or edited, else the maneuver's example. */
export class Role {
  #own?: CreatureDraft[];
  #examples = new Map<ActionDescriptor, CreatureDraft[]>();

  constructor(
    private readonly tussle: Tussle,
    private readonly system: SystemDescriptor,
    readonly id: "actor" | "target",
    given: string[],
  ) {
    if (given.length) this.#own = this.#read(given);
  }

  cast(maneuver: ActionDescriptor): Cast {
    return this.id === "actor" ? maneuver.actors : maneuver.targets;
  }

  leadingStats(maneuver: ActionDescriptor): string[] {
    return this.id === "actor" ? maneuver.actorStats : maneuver.targetStats;
  }

  /** As many as the maneuver takes. */
  drafts(maneuver: ActionDescriptor): CreatureDraft[] {
    const all = this.#all(maneuver);
    return all.slice(0, { none: 0, one: 1, several: all.length }[this.cast(maneuver)]);
  }

  problem(maneuver: ActionDescriptor): Problem | undefined {
    return this.drafts(maneuver).find((draft) => draft.problem)?.problem;
  }

  /** For an attempt. */
  lines(maneuver: ActionDescriptor): string | string[] | undefined {
    const lines = this.drafts(maneuver).flatMap(({ creatures, line }) =>
      creatures.length ? creatures.map((creature) => creature.line) : [line],
    );
    return this.cast(maneuver) === "several" ? lines : lines[0];
  }

  /** Adds one like the last, under the next number. */
  add(maneuver: ActionDescriptor): void {
    const all = this.#all(maneuver);
    const last = all.at(-1);
    const copy = new CreatureDraft(this.tussle, this.system, last?.creatures[0]?.line ?? "");
    copy.setName(`${last?.name.replace(/ \d+$/, "")} ${all.length + 1}`);
    this.#own = [...all, copy];
  }

  remove(maneuver: ActionDescriptor, draft: CreatureDraft): void {
    this.#own = this.#all(maneuver).filter((other) => other !== draft);
  }

  #all(maneuver: ActionDescriptor): CreatureDraft[] {
    this.#own ??= [...this.#examples.values()].find((drafts) => drafts.some(({ touched }) => touched));
    if (this.#own) return this.#own;
    const example = this.#examples.get(maneuver) ?? this.#read(maneuver.example[this.id]);
    this.#examples.set(maneuver, example);
    return example;
  }

  /** One draft to a creature, so that each goblin of `Goblin x5` can be edited. */
  #read(lines: string[]): CreatureDraft[] {
    const draft = (line: string) => new CreatureDraft(this.tussle, this.system, line);
    return lines
      .map(draft)
      .flatMap((read) => (read.creatures.length > 1 ? read.creatures.map(({ line }) => draft(line)) : read));
  }
}
