import type { ActionDescriptor, Axis, ComparisonRequest, FieldDescriptor, Scalar } from "../../../bindings/index.js";
import type { Card } from "../card/card.js";
import type { Role } from "../card/role.js";
import { partition } from "../lists.js";
import { namedValues, type Settings, writeNamedValues, writeStatLines } from "../settings.js";

/** One thing that is varied: `actor thac0`, and `20..5`. With no values, the engine picks them. */
export interface Varying {
  what: string;
  values: string;
}

/** What is compared on a card: the maneuvers beside its own, and what is varied. All else is the card's. */
export class Inquiry {
  /** As they were written, until `adopt` parts each into what is varied and its values. */
  #varied: Varying[];
  #others: ActionDescriptor[];
  /** Those of the page's options that only the other maneuvers have. */
  #options: Record<string, Scalar> = {};

  constructor(
    readonly card: Card,
    settings: Settings,
  ) {
    this.#varied = listed(settings.vary, ";").map((what) => ({ what, values: "" }));
    this.#others = chartedNames(settings).map((name) => card.repertoire.called(name));
    if (this.others.length) this.#shareOutOptions(settings.options);
  }

  get others(): ActionDescriptor[] {
    return [...new Set(this.#others)].filter(({ id }) => id !== this.card.maneuver.id);
  }

  get maneuvers(): ActionDescriptor[] {
    return [this.card.maneuver, ...this.others];
  }

  /** Until something is picked, it is the stat that matters most. */
  get varied(): Varying[] {
    if (this.#varied.length) return this.#varied;
    const { actorStats, options } = this.card.maneuver;
    const stats = this.card.system.stats.filter(isVariable).map(({ key }) => key);
    const stat = actorStats.find((key) => stats.includes(key)) ?? stats[0];
    return [{ what: stat ? `actor ${stat}` : `option ${options[0]?.key}`, values: "" }];
  }

  /** A blank `what` takes that one away. */
  vary(place: number, varying: Varying): void {
    const varied = [...this.varied];
    varied[place] = varying;
    this.#varied = varied.filter(({ what }) => what);
  }

  /** Takes the engine's reading of what a page or a link wrote. */
  adopt(axes: Axis[]): void {
    this.#varied = this.#varied.map((varying, place) => {
      const axis = axes[place];
      return axis && varying.what !== nameOfAxis(axis)
        ? { what: nameOfAxis(axis), values: valuesInWords(axis) }
        : varying;
    });
  }

  add(maneuver: ActionDescriptor): void {
    this.#others = [...this.others, maneuver];
  }

  remove(maneuver: ActionDescriptor): void {
    this.#others = this.others.filter((other) => other !== maneuver);
  }

  request(): ComparisonRequest {
    const { system, actor, target, rulings, repertoire } = this.card;
    return {
      system: system.id,
      maneuvers: this.maneuvers.map(({ id }) => id),
      vary: this.#vary,
      actor: this.#linesOf(actor),
      target: this.#linesOf(target),
      options: this.#allOptions,
      rulings,
      library: repertoire.setting.library,
    };
  }

  /** The attributes in which its chart differs from its card. */
  written(): Record<string, string> {
    const { card, maneuvers } = this;
    const [actor = "", target = ""] = [card.actor, card.target].map(
      (role) => writeStatLines(this.#linesOf(role)) || role.written(card.maneuver),
    );
    const options = writeNamedValues(this.#allOptions);
    const mentions = [...maneuvers.map(({ label }) => label), actor, target, options, ...this.#vary].join();
    return {
      view: "chart",
      maneuver: maneuvers.map(({ id }) => id).join(", "),
      vary: this.#vary.join("; "),
      ...card.repertoire.written(mentions, card.lender?.campaign.library),
      actor,
      target,
      options,
    };
  }

  get #vary(): string[] {
    return this.varied.map(({ what, values }) => `${what} ${values}`.trim());
  }

  get #allOptions(): Record<string, Scalar> {
    const inUse = Object.entries(this.#options).filter(([key]) => this.others.some((other) => hasOption(other, key)));
    return { ...Object.fromEntries(inUse), ...this.card.options.values };
  }

  /** Enough for the maneuver that takes the most. */
  #linesOf(role: Role): string[] {
    const casts = this.maneuvers.map((maneuver) =>
      role.isUncast(maneuver) ? maneuver.example[role.id] : [role.lines(maneuver) ?? []].flat(),
    );
    return casts.reduce((most, lines) => (lines.length > most.length ? lines : most));
  }

  #shareOutOptions(written: string | undefined): void {
    const { card } = this;
    const all = namedValues(
      written,
      this.maneuvers.flatMap(({ options }) => options),
    );
    const [lent, own] = partition(
      Object.entries(all),
      ([key]) => !hasOption(card.maneuver, key) && this.others.some((other) => hasOption(other, key)),
    );
    this.#options = Object.fromEntries(lent);
    card.options.values = Object.fromEntries(own);
    card.options.refresh();
    card.drawer = card.trouble?.drawer;
  }
}

/** The maneuvers of a chart's attribute. */
export function chartedNames({ view, maneuver }: Settings): string[] {
  return view === "chart" ? listed(maneuver, ",") : [];
}

export function nameOfAxis({ subject, key }: Axis): string {
  return `${subject} ${key}`;
}

/** Its values as a reader would type them: a choice by its label, unless a sign in that would part it. */
export function valuesInWords({ values, labels, range }: Axis): string {
  const isListOfChoices = values.every((value) => typeof value === "string") && !range.includes("..");
  return isListOfChoices && !labels.some((label) => /[,;]/.test(label)) ? labels.join(", ") : range;
}

/** Whether the engine can find values for it without being told any. */
export function isVariable({ kind, range, suggestions }: FieldDescriptor): boolean {
  return ["number", "flag", "choice"].includes(kind) || Boolean(range ?? suggestions);
}

function hasOption({ options }: ActionDescriptor, key: string): boolean {
  return options.some((option) => option.key === key);
}

function listed(text: string | undefined, separator: string): string[] {
  return (text?.split(separator) ?? []).map((piece) => piece.trim()).filter(Boolean);
}
