import { lineFor } from "../../../bindings/campaign/names.js";
import type { ActionDescriptor, Cast } from "../../../bindings/index.js";
import type { CreatureDraft } from "../forms/creature-draft.js";
import { kindOf } from "../names.js";
import type { Problem } from "../problem.js";
import { writeStatLines } from "../settings.js";

/** As a card's `target`. */
const NOBODY = "none";

/** The creatures on one side of a card: those given or edited, else an example. They stay when the maneuver changes. */
export class Role {
  #own?: CreatureDraft[];
  #example: CreatureDraft[] = [];
  /** The reader has asked for the example in place of the card's own creatures. */
  #borrowing = false;
  /** The reader wants nobody here, wherever the maneuver can do without. */
  #vacant = false;
  /** Present while it has the reader's creature: so many of it, by their line, for maneuvers that need several. */
  #crowds?: Map<string, CreatureDraft>;

  constructor(
    readonly id: "actor" | "target",
    private given: string[],
    private readonly draft: (line: string) => CreatureDraft,
    /** Whose example it has. */
    private model: ActionDescriptor,
    private readonly examples = (maneuver: ActionDescriptor) => maneuver.example[id],
  ) {
    this.#vacant = id === "target" && given.join().toLowerCase() === NOBODY;
    if (this.#vacant) this.given = [];
    this.recast();
  }

  /** Whether it has creatures that were given or edited. */
  get hasOwn(): boolean {
    return Boolean(this.#own);
  }

  /** Of the first of those, as the engine read it. */
  get ownName(): string | undefined {
    return this.#own?.[0]?.name;
  }

  get showsOwn(): boolean {
    return this.hasOwn && !this.#borrowing;
  }

  /** The attribute that gives another card the creatures which this one would show for any maneuver. */
  get kept(): string {
    const drafts = this.#own ?? this.#example;
    return this.#vacant && !this.#own ? NOBODY : writeStatLines(drafts.map(({ line }) => line));
  }

  /** Forgets every edit, and starts from this creature, or else from those given. */
  recast(line?: string): void {
    const lines = line ? [line] : this.given;
    this.#own = lines.length ? lines.map((each) => this.draft(each)) : undefined;
    this.#crowds = line ? new Map() : undefined;
    this.#borrowing = false;
    this.#example = this.#own ? [] : this.#exampleOf(this.model);
  }

  /** An example or a crowd that was edited becomes the card's own. */
  adoptEdits(): void {
    const crowd = [...(this.#crowds?.values() ?? [])].find(({ touched }) => touched);
    if (crowd) [this.#own, this.#crowds] = [[crowd], undefined];
    if (this.#example.some(({ touched }) => touched)) this.#own ??= this.#example;
  }

  /** The card's own creatures come back with `takeBack`. */
  useExample(maneuver: ActionDescriptor): void {
    this.model = maneuver;
    this.#example = this.#exampleOf(maneuver);
    this.#borrowing = Boolean(this.#own);
  }

  /** Shows this creature until `takeBack`. */
  borrow(line: string): void {
    this.#own ??= this.#example;
    this.#example = [this.draft(line)];
    this.#borrowing = true;
  }

  takeBack(): void {
    this.#borrowing = false;
  }

  showsExampleOf(maneuver: ActionDescriptor): boolean {
    const same = (one: string[], other: string[]) => one.join() === other.join();
    return !this.showsOwn && same(this.model.example[this.id], maneuver.example[this.id]);
  }

  /** Whether the maneuver takes somebody here, and it has nobody. */
  isUncast(maneuver: ActionDescriptor): boolean {
    return this.cast(maneuver) !== "none" && !this.isVacant(maneuver) && !this.#all.length;
  }

  cast(maneuver: ActionDescriptor): Cast {
    return this.id === "actor" ? maneuver.actors : maneuver.targets;
  }

  leadingStats(maneuver: ActionDescriptor): string[] {
    return this.id === "actor" ? maneuver.actorStats : maneuver.targetStats;
  }

  isOptional(maneuver: ActionDescriptor): boolean {
    return this.id === "target" && maneuver.fewestTargets === 0;
  }

  isVacant(maneuver: ActionDescriptor): boolean {
    return this.#vacant && this.isOptional(maneuver);
  }

  toggleVacancy(): void {
    this.#vacant = !this.#vacant;
  }

  /** As many as the maneuver takes. */
  drafts(maneuver: ActionDescriptor): CreatureDraft[] {
    const all = this.isVacant(maneuver) ? [] : (this.#crowdFor(maneuver) ?? this.#all);
    return all.slice(0, { none: 0, one: 1, several: all.length }[this.cast(maneuver)]);
  }

  /** Absent for a group, or for nobody. */
  single(maneuver: ActionDescriptor): CreatureDraft | undefined {
    const [draft, other] = this.drafts(maneuver);
    return draft && !other && draft.creatures.length <= 1 ? draft : undefined;
  }

  /** Whether the reader's creature may take it: a group stays if the author or the reader made it. */
  isOpen(maneuver: ActionDescriptor): boolean {
    const isExample = !this.hasOwn && this.drafts(maneuver).length > 0;
    return isExample || Boolean(this.single(maneuver) ?? this.#crowdFor(maneuver));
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

  /** The attribute that gives a card these creatures. */
  written(maneuver: ActionDescriptor): string {
    return this.isVacant(maneuver) ? NOBODY : writeStatLines(this.lines(maneuver));
  }

  /** Whom the attempt names, in a few words. */
  names(maneuver: ActionDescriptor): string {
    if (this.isVacant(maneuver)) return "No target";
    const [first, ...others] = this.drafts(maneuver);
    const name = (this.cast(maneuver) === "one" && first?.creatures[0]?.name) || first?.name;
    return `${name}${others.length ? ` +${headcount(others)}` : ""}`;
  }

  /** Whether the maneuver needs more creatures than there are. */
  isShort(maneuver: ActionDescriptor): boolean {
    return headcount(this.drafts(maneuver)) < this.#fewest(maneuver);
  }

  /** Adds one like the last, under the next number. */
  add(maneuver: ActionDescriptor): void {
    const all = this.#crowdFor(maneuver) ?? this.#all;
    const [model] = all.at(-1)?.creatures ?? [];
    const copy = this.draft(model?.line ?? "");
    copy.setName(`${kindOf(model?.name ?? "")} ${headcount(all) + 1}`);
    this.#replace([...all, copy]);
  }

  remove(draft: CreatureDraft): void {
    this.#replace(this.#all.filter((other) => other !== draft));
  }

  #replace(drafts: CreatureDraft[]): void {
    if (this.#borrowing) this.#example = drafts;
    else [this.#own, this.#crowds] = [drafts, undefined];
  }

  #fewest(maneuver: ActionDescriptor): number {
    return this.id === "target" && maneuver.targets === "several" ? maneuver.fewestTargets : 0;
  }

  #crowdFor(maneuver: ActionDescriptor): CreatureDraft[] | undefined {
    const count = this.#fewest(maneuver);
    const [creature, other] = this.#all.flatMap(({ creatures }) => creatures);
    if (!this.#crowds || !this.showsOwn || count < 2 || !creature || other) return undefined;
    const line = lineFor([creature.line], { name: creature.name, count }) ?? creature.line;
    const crowd = this.#crowds.get(line) ?? this.draft(line);
    this.#crowds.set(line, crowd);
    return [crowd];
  }

  get #all(): CreatureDraft[] {
    return (!this.#borrowing && this.#own) || this.#example;
  }

  #exampleOf(maneuver: ActionDescriptor): CreatureDraft[] {
    return this.examples(maneuver).map((line) => this.draft(line));
  }
}

function headcount(drafts: CreatureDraft[]): number {
  return drafts.reduce((sum, { creatures }) => sum + (creatures.length || 1), 0);
}
