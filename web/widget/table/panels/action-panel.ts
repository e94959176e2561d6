import { html, nothing } from "lit";
import type { ActionDescriptor, Choice, Command, CreatureView, Odds, Offer } from "../../../../bindings/index.js";
import { type Options, OptionsDraft } from "../../forms/options-draft.js";
import { optionsForm } from "../../forms/options-form.js";
import { stakes } from "../../parts/chart.js";
import { button, enterConfirms, pinned } from "../../parts/controls.js";
import { problemNote, refusalNote, sentences } from "../../parts/notices.js";
import { forecast } from "../../parts/prospect.js";
import { checked } from "../../problem.js";
import type { Aiming, Panel } from "../panel.js";
import type { TableState } from "../table.js";
import { fellows, helperPicker, kinOf } from "./helper-picker.js";
import { chanceOfOpportunity, OPPORTUNITY, opportunityIn, opportunityView } from "./opportunity.js";
import { TargetPicker } from "./target-picker.js";

/** How the reader has come to an action. */
export interface Start {
  /** To look at it first. */
  slowly?: boolean;
  /** To do it though it is ruled out. */
  anyway?: boolean;
  helpers?: number[];
}

/** What a creature usually does, until it has shown otherwise. It goes ahead at the tap that picks its target. */
export const ATTACK = "attack";
const WHO_ADDS =
  "If you have an advantage or a bonus that Tussle does not know of, the game master adds it to the result.";

/** Puts together any action of any game: who joins in, against whom, with which options. */
export class ActionPanel implements Panel {
  readonly title: string;
  readonly subtitle?: string;
  readonly isOfTurn = true;
  #helpers: number[];
  #chanceOfOpportunity?: number;
  readonly #targets: TargetPicker;
  readonly #options = new OptionsDraft((options, override) =>
    this.table.fight.odds({ ...this.#command(options), override: override && this.table.fight.isMasters }),
  );

  constructor(
    private readonly table: TableState,
    private readonly action: ActionDescriptor,
    private readonly actor: CreatureView,
    private readonly offer: Offer,
    private readonly start: Start,
  ) {
    this.title = actor.id === table.view.activeId ? action.label : `${actor.name}: ${action.label}`;
    this.subtitle = action.caption;
    this.#targets = new TargetPicker(action, offer, actor, table.view, () => this.refresh());
    const actsAsOne = action.actors === "several" && !action.severally;
    const holders = fellows(table.view, actor.id, offer.targetId).filter((id) => table.fight.plays(id));
    this.#helpers = actsAsOne ? holders : (start.helpers ?? []);
    this.refresh();
  }

  get aiming(): Aiming | undefined {
    const isHasty = this.#mayHurry && this.#options.valid && (this.offer.immediate || this.action.id === ATTACK);
    return this.#targets.aiming(isHasty ? () => this.confirm() : undefined);
  }

  /** Absent if nothing is rolled. */
  get odds(): Odds | undefined {
    const { anyway } = this.#options;
    // A sure thing has one outcome but is still rolled; a refused offer has no chance to go by.
    const rolled = this.offer.chance !== undefined || (anyway?.outcomes.length ?? 0) > 1;
    const awaitsTargets = this.action.anyTarget && !this.#targets.ids.length && this.#targets.prospects?.length;
    return this.#targets.filled && rolled && !awaitsTargets ? anyway : undefined;
  }

  /** It merely goes on with something, or there is nothing to pick and nothing to roll, so the panel need not open. */
  get foregone(): boolean {
    const { offer, action } = this;
    if (this.start.anyway) return this.#targets.ids.length >= action.fewestTargets;
    const settled = action.targets === "none" || offer.onlyTarget;
    const plain =
      Boolean(this.#options.odds) &&
      this.#options.valid &&
      this.#options.choices.every(({ minor, routine }) => minor || routine);
    const trivial = offer.group !== "table" && offer.group !== "character" && offer.chance === undefined && plain;
    return this.#mayHurry && settled && (offer.immediate || trivial);
  }

  get #mayHurry(): boolean {
    return (
      !this.start.slowly && this.offer.allowed && (this.action.actors !== "several" || Boolean(this.action.severally))
    );
  }

  refresh(): void {
    if (this.#targets.filled) this.#options.refresh();
  }

  confirm(override = false): void {
    const { table, actor, offer } = this;
    const isChore = table.system.actions.some(({ id }) => id === offer.maneuver);
    const isDeed = offer.maneuver === ATTACK || !isChore;
    const made = () => isDeed && table.memory.did(actor, offer.maneuver);
    table.act(this.#command({ ...this.#shownDefaults(), ...this.#options.values }), { override, made });
  }

  update(): void {
    const { fight } = this.table;
    this.#chanceOfOpportunity = chanceOfOpportunity(fight, this.#options, this.actor);
    if (this.action.targets === "none") return;
    const ask = (options: Options) => checked(() => fight.targets(this.#command(options)));
    const { value, problem } = ask(this.#options.values);
    this.#targets.prospects = (problem ? (ask({}).value ?? []) : value) ?? this.#targets.prospects;
  }

  render(): unknown {
    const { action, offer } = this;
    const { filled, prospects } = this.#targets;
    if (!filled && prospects?.length === 0) {
      return refusalNote(offer.allowed ? { reason: "There is nobody to do it to." } : offer);
    }
    const help = html`<p class="aside">${action.help}</p>`;
    const picks = [this.#targets.render(), action.actors === "several" ? this.#helperPicker() : nothing];
    return filled ? enterConfirms(this.#details(action.id === ATTACK ? nothing : help, picks)) : [help, picks];
  }

  #command(options: Options): Command {
    const { id, actors } = this.action;
    return {
      maneuver: id,
      actor: actors === "several" ? [this.actor.id, ...this.#helpers] : this.actor.id,
      target: this.#targets.value,
      options,
    };
  }

  /** What the form showed counts as picked and is not asked again, unless it is "none" or for a target to decide. */
  #shownDefaults(): Options {
    const { fight } = this.table;
    const isOthers = ({ owner }: Choice) =>
      this.#targets.ids.some((id) => id === owner) || (!fight.isMasters && !fight.plays(owner));
    const shown = this.#options.choices.filter(
      (choice) => !choice.minor && !choice.routine && choice.value !== "none" && !isOthers(choice),
    );
    return Object.fromEntries(shown.map(({ option, value }) => [option, value]));
  }

  #helperPicker(): unknown {
    const others = this.table.view.creatures.filter(
      ({ id, out }) => !out && this.table.fight.plays(id) && id !== this.actor.id && !this.#targets.ids.includes(id),
    );
    const join = (helpers: number[]) => {
      this.#helpers = helpers;
      this.refresh();
    };
    if (!this.action.severally) return helperPicker(this.actor, others, this.#helpers, join);
    // Those of a kind attack as one group, and anyone may have to save.
    const fit = this.action.targets === "none" ? others : kinOf(this.actor, others).filter(({ fallen }) => !fallen);
    return fit.length ? helperPicker(this.actor, fit, this.#helpers, join) : nothing;
  }

  #details(help: unknown, picks: unknown): unknown {
    const { odds, anyway, problem, valid } = this.#options;
    const { isMasters } = this.table.fight;
    if (!odds || !anyway) return [picks, problemNote(problem?.message)];
    const isUnknown = !isMasters && (this.offer.group === "maneuver" || this.action.id === ATTACK);
    const verb = this.odds || isUnknown ? "Roll" : "Confirm";
    const go = () => this.confirm(!odds.allowed);
    if (!odds.allowed && (!isMasters || this.#targets.ids.length < this.action.fewestTargets)) {
      return [picks, refusalNote(odds, isMasters ? go : undefined)];
    }
    return [
      html`<div>${forecast(anyway.intent, this.odds?.success)} ${help} ${this.odds ? stakes(this.odds) : nothing}</div>`,
      odds.allowed ? nothing : refusalNote(odds),
      opportunityView(this.#options, this.#chanceOfOpportunity, this.table.asking?.choicesOf),
      picks,
      optionsForm(this.#options, { without: OPPORTUNITY, actor: this.actor.id, asks: true }),
      sentences(anyway.notes.filter(({ id }) => id !== "provokes" || !opportunityIn(this.#options))),
      problemNote(problem?.message),
      isUnknown ? html`<p class="aside">${WHO_ADDS}</p>` : nothing,
      pinned(button(odds.allowed ? verb : "Do it anyway", go, { look: "primary", disabled: !valid, shortcut: "R" })),
    ];
  }
}
