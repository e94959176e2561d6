import { html, nothing } from "lit";
import type { ActionDescriptor, Command, CreatureView, Odds, Offer, Prospect } from "../../../../bindings/index.js";
import { type Options, OptionsDraft } from "../../forms/options-draft.js";
import { optionsForm } from "../../forms/options-form.js";
import { toggled } from "../../lists.js";
import { outcomeStrip } from "../../parts/chart.js";
import { button, disclosure, enterConfirms, group } from "../../parts/controls.js";
import { problemNote, refusalNote, sentences } from "../../parts/notices.js";
import { forecast, prospectLabel } from "../../parts/prospect.js";
import { checked } from "../../problem.js";
import { type Panel, pinned } from "../panel.js";
import type { Table } from "../table.js";
import { fellows, helperPicker } from "./helper-picker.js";

/** Puts together any action of any game: who joins in, against whom, with which options. */
export class ActionPanel implements Panel {
  readonly title: string;
  #helpers: string[] = [];
  #targets: string[];
  readonly #options = new OptionsDraft((options, override) =>
    this.table.fight.odds({ ...this.#command(options), override }),
  );

  constructor(
    private readonly table: Table,
    private readonly action: ActionDescriptor,
    private readonly actor: CreatureView,
    private readonly offer: Offer,
  ) {
    this.title = actor.name === table.view.active ? action.label : `${actor.name}: ${action.label}`;
    // Where several can be picked, a guess would have to be tapped away again.
    const guess = action.targets === "one" || offer.onlyTarget || !offer.allowed;
    this.#targets = guess && offer.target ? [offer.target] : [];
    if (action.actors === "several") this.#helpers = fellows(table.view, actor.name, offer.target);
    this.refresh();
  }

  /** Absent if nothing is rolled. */
  get odds(): Odds | undefined {
    const { anyway } = this.#options;
    // A sure thing has one outcome but is still rolled; a refused offer has no chance to go by.
    const rolled = this.offer.chance !== undefined || (anyway?.outcomes.length ?? 0) > 1;
    return this.#cast && rolled ? anyway : undefined;
  }

  /** It merely goes on with something, or there is nothing to pick and nothing to roll, so the panel need not open. */
  get foregone(): boolean {
    const { offer, action } = this;
    const settled = action.actors !== "several" && (action.targets === "none" || offer.onlyTarget);
    const plain = this.#options.valid && this.#options.choices.every(({ minor, routine }) => minor || routine);
    const trivial = offer.group !== "table" && offer.chance === undefined && plain;
    return offer.allowed && settled && (offer.immediate || trivial);
  }

  refresh(): void {
    if (this.#cast) this.#options.refresh();
  }

  confirm(override = false): void {
    this.table.act(this.#command({ ...this.#shownDefaults(), ...this.#options.values }), { override });
  }

  render(): unknown {
    return enterConfirms([
      this.action.targets === "none" ? nothing : this.#targetPicker(),
      this.action.actors === "several" ? this.#helperPicker() : nothing,
      this.#cast ? this.#details() : html`<p class="aside">${this.action.help}</p>`,
    ]);
  }

  /** Whether every role is filled. */
  get #cast(): boolean {
    return this.action.targets === "none" || this.#targets.length > 0;
  }

  #command(options: Options): Command {
    const { id, actors, targets } = this.action;
    return {
      maneuver: id,
      actor: actors === "several" ? [this.actor.name, ...this.#helpers] : this.actor.name,
      target: targets === "several" ? this.#targets : this.#targets[0],
      options,
    };
  }

  /** What the form showed counts as picked and is not asked again, unless it is for a target to decide. */
  #shownDefaults(): Options {
    const shown = this.#options.choices.filter(
      ({ minor, routine, who }) => !minor && !routine && !this.#targets.includes(who),
    );
    return Object.fromEntries(shown.map(({ option, value }) => [option, value]));
  }

  #targetPicker(): unknown {
    const several = this.action.targets === "several";
    const ask = (options: Options) =>
      checked(() => this.table.fight.targets({ ...this.#command(options), target: undefined })).value;
    const prospects = ask(this.#options.values) ?? ask({}) ?? [];
    const targetButton = ({ target = "", allowed, chance, reason }: Prospect) => {
      const place = this.#targets.indexOf(target);
      const label = several && place >= 0 ? `${place + 1}. ${target}` : target;
      const pick = () => {
        this.#targets = several ? toggled(this.#targets, target) : [target];
        this.refresh();
      };
      const remark = reason === this.#options.odds?.reason ? undefined : reason;
      return button(prospectLabel(label, chance, remark), pick, {
        look: `prospect ${allowed ? "" : "barred"}`,
        pressed: place >= 0,
      });
    };
    if (!prospects.length)
      return refusalNote(this.offer.allowed ? { reason: "There is nobody to do it to." } : this.offer);
    const { fewestTargets } = this.action;
    const caption = fewestTargets > 1 ? `Targets, at least ${fewestTargets}` : "Targets, in order";
    const picker = group(several ? caption : "Target", prospects.map(targetButton), "tiles");
    // The others are refused as a rule, and would push the options out of sight.
    const settled = this.offer.onlyTarget && this.offer.allowed && !several && prospects.length > 1;
    return settled ? disclosure(html`Target: <b>${this.#targets[0]}</b>`, picker) : picker;
  }

  #helperPicker(): unknown {
    const others = this.table.view.creatures.filter(
      ({ name, out }) => !out && name !== this.actor.name && !this.#targets.includes(name),
    );
    return helperPicker(this.actor, others, this.#helpers, (helpers) => {
      this.#helpers = helpers;
      this.refresh();
    });
  }

  #details(): unknown {
    const { odds, anyway, problem, valid } = this.#options;
    if (!odds || !anyway) return problemNote(problem?.message);
    const verb = this.odds ? "Roll" : "Confirm";
    const go = () => this.confirm(!odds.allowed);
    if (this.#targets.length < this.action.fewestTargets && !odds.allowed) return refusalNote(odds, go);
    return [
      html`<div>
        ${forecast(anyway.intent, this.odds?.success)}
        ${this.odds ? html`<div class="narrow-only">${outcomeStrip(this.odds)}</div>` : nothing}
      </div>`,
      odds.allowed ? nothing : refusalNote(odds),
      optionsForm(this.#options),
      sentences(anyway.notes),
      problemNote(problem?.message),
      pinned(button(odds.allowed ? verb : "Do it anyway", go, { look: "primary", disabled: !valid })),
    ];
  }
}
