import { html, nothing } from "lit";
import type { CreatureView, Offer } from "../../../../bindings/index.js";
import { figure } from "../../format.js";
import { digest } from "../../forms/creature-editor.js";
import { partition } from "../../lists.js";
import { kindOf, namesInBrief } from "../../names.js";
import { button, disclosure, group, iconButton } from "../../parts/controls.js";
import { health, meterText } from "../../parts/meters.js";
import { ruleNote } from "../../parts/rule.js";
import { type Problem, within } from "../../problem.js";
import type { Learning } from "../fight-library.js";
import { moves } from "../moves.js";
import { begin, offerButtons, onTurn } from "../offers.js";
import type { Panel } from "../panel.js";
import { pools } from "../resources.js";
import { characterSheet } from "../sheet.js";
import type { TableState } from "../table.js";
import { ConditionPicker } from "./condition-picker.js";
import { EditPanel } from "./edit-panel.js";
import { helperPicker, kinOf } from "./helper-picker.js";
import { inventionButtons } from "./invention-panel.js";
import { Keypad } from "./keypad.js";
import { sightControls } from "./sight.js";
import { unstatedHitPoints } from "./unstated-hit-points.js";

/** The actions that every game has, which get the keypad and the toggles. */
const universalActions = ["damage", "heal", "set-condition"];

/** Everything about one creature, on anyone's turn. */
export class CreaturePanel implements Panel {
  readonly id: number;
  readonly landing = "amount";
  /** The game master's. */
  readonly #keypad?: Keypad;
  readonly #conditions: ConditionPicker;
  /** Those who get the same damage, healing or condition, or make the same check. */
  #others: number[] = [];
  #offers: Offer[] = [];
  #learning?: Learning;

  constructor(
    private readonly table: TableState,
    private creature: CreatureView,
  ) {
    this.id = creature.id;
    if (table.fight.isMasters) this.#keypad = new Keypad(table, creature.id);
    this.#conditions = new ConditionPicker(table);
    this.refresh();
  }

  get title(): string {
    return namesInBrief(this.#everyone.flatMap((id) => this.table.fight.creature(id)?.name ?? []));
  }

  get subtitle(): string {
    const { creature } = this;
    const initiative = creature.initiative === undefined ? "" : `Initiative ${figure(creature.initiative)}`;
    const meters = creature.meters.filter(({ spentBy }) => !spentBy).map(meterText);
    return [health(creature), ...meters, initiative].filter(Boolean).join(" · ");
  }

  tools(): unknown {
    // Its editor would show default stats as if they were its own.
    if (this.creature.veiled || !this.table.fight.isMasters) return nothing;
    return iconButton("edit", "Edit", () => this.table.open(new EditPanel(this.table, this.creature)));
  }

  refresh(): void {
    this.creature = this.table.fight.creature(this.id) ?? this.creature;
    if (this.table.fight.isMasters) this.#learning = this.table.library.learningOf(this.creature);
    this.#offers = this.table.fight.actions(this.id).filter(({ maneuver }) => !universalActions.includes(maneuver));
  }

  places(problem: Problem): boolean {
    return Boolean(within(problem, "options.amount"));
  }

  render(): unknown {
    const { table, creature, id } = this;
    const active = id === table.view.activeId;
    const giveTurn = () => table.step(moves.setTurn(id));
    const reactions = this.#offers.filter((offer) => offer.group === "reaction" && offer.relevant);
    const [anyTime, inTurn] = partition(this.#offers.filter(onTurn), (offer) => offer.anyTime && offer.relevant);
    const section = (heading: string, offers: Offer[], more?: unknown) =>
      offers.length ? disclosure(heading, [offerButtons(table, creature, offers), more], { look: "section" }) : nothing;
    const doings = html`${this.#checks()}
      ${active || !anyTime.length ? nothing : group("At any time", offerButtons(table, creature, anyTime), "stack")}
      ${reactions.length ? group("Reactions", offerButtons(table, creature, reactions), "stack") : nothing}
      ${characterSheet(table, creature, this.#offers, this.#learning)}`;
    const figures = html`<p class="aside">${digest(creature.working ? { ...creature, derived: {} } : creature, table.system)}</p>`;
    if (!this.#keypad) return [pools(table, creature), doings, figures, this.#conditionRules()];
    return html`${pools(table, creature)} ${this.#otherPicker()}
      <div class="halves">
        ${this.#keypad.render(this.#everyone)}
        <div class="stack">
          ${unstatedHitPoints(table, creature, this.#everyone, this.#keypad.amount)}
          ${doings}
          ${this.#conditions.render(creature, this.#everyone)}
        </div>
      </div>
      ${creature.veiled ? nothing : sightControls(table, creature)}
      ${figures}
      <div>
        ${this.#conditionRules()}
        ${section(
          "Set directly",
          this.#offers.filter((offer) => offer.group === "table"),
        )}
        ${section(
          "Other reactions",
          this.#offers.filter((offer) => offer.group === "reaction" && !offer.relevant),
        )}
        ${active ? nothing : section("Act out of turn", inTurn, html`<div class="extras">${inventionButtons(table, creature)}</div>`)}
      </div>
      <div class="row">
        ${active || creature.out ? nothing : button("Give the turn", giveTurn)}
        ${button("Remove", () => table.step(moves.remove(id)))}
        ${table.slots?.creature(table, creature)}
      </div>`;
  }

  get #everyone(): number[] {
    return [this.id, ...this.#others];
  }

  #otherPicker(): unknown {
    const others = this.table.view.creatures.filter(({ id, out }) => id !== this.id && !out);
    const join = (ids: number[]) => {
      this.#others = ids;
    };
    return others.length
      ? disclosure("Several at once", helperPicker(this.creature, others, this.#others, join))
      : nothing;
  }

  /** What the table may call for at any time. A character sheet has the rests itself. */
  #checks(): unknown {
    const { table, creature } = this;
    const offerOf = (id: string) => this.#offers.find(({ maneuver, group }) => maneuver === id && group !== "maneuver");
    const [save, morale] = [offerOf("save"), creature.out ? undefined : offerOf("morale")];
    const rests = creature.working
      ? []
      : this.#offers.filter(({ group, relevant }) => group === "character" && relevant);
    const atOnce = (label: string, { maneuver }: Offer, actor = this.#everyone) =>
      button(label, () => table.act({ maneuver, actor }));
    const band = kinOf(creature, table.view.creatures)
      .filter(({ id, fallen }) => !fallen && table.fight.plays(id))
      .map(({ id }) => id);
    return html`<div class="row">
      ${save ? button(save.label, () => begin(table, creature, save, "", { slowly: true, helpers: this.#others })) : nothing}
      ${morale ? atOnce(morale.label, morale) : nothing}
      ${morale && band.length > 1 && !this.#others.length ? atOnce(`Morale of every ${kindOf(creature.name)}`, morale, band) : nothing}
      ${rests.map((rest) => atOnce(rest.label, rest))}
    </div>`;
  }

  #conditionRules(): unknown {
    const rules = new Set(this.creature.conditions.flatMap(({ rule }) => rule ?? []));
    if (!rules.size) return nothing;
    return disclosure(
      "What its conditions do",
      [...rules].map((rule) => ruleNote(rule)),
      { look: "section" },
    );
  }
}
