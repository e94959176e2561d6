import { html } from "lit";
import type { CreatureView, Initiative } from "../../../../bindings/index.js";
import { readFigure } from "../../format.js";
import { numberInput, textInput } from "../../forms/inputs.js";
import { groupBy } from "../../lists.js";
import { button, enterConfirms, pickOne, pill, pinned } from "../../parts/controls.js";
import type { Problem } from "../../problem.js";
import { moves } from "../moves.js";
import type { Panel } from "../panel.js";
import type { TableState } from "../table.js";

type By = Required<Initiative>["by"];
type First = Required<Initiative>["first"];

/** Everyone's initiative on one screen: typed in, kept, or rolled. */
export class InitiativePanel implements Panel {
  readonly title = "Initiative";
  /** As typed, by id. */
  readonly #counts = new Map<number, string>();
  #die: string;
  #first: First;
  #by: By;
  #everyRound: boolean;

  constructor(private readonly table: TableState) {
    const { initiative, creatures } = table.view;
    this.#die = initiative.die;
    this.#first = initiative.first;
    this.#by = initiative.by ?? "creature";
    this.#everyRound = Boolean(initiative.everyRound);
    const isUnrolled = creatures.every((creature) => creature.initiative === undefined);
    const hasSides = creatures.some(({ side }) => side === "party") && creatures.some(({ side }) => side !== "party");
    if (isUnrolled && hasSides && table.system.sidesInitiativeDie) this.#rollBy("side");
  }

  places(problem: Problem): boolean {
    const fields = ["die", ...this.table.view.creatures.map(({ name }) => `counts.${name}`)];
    return fields.some((field) => concerns(problem, field));
  }

  render(): unknown {
    const { view, problem } = this.table;
    const error = (field: string) => (problem && concerns(problem, field) ? problem.message : undefined);
    const counts = this.#rollers().map(([label, { id, name, initiative }]) =>
      numberInput(
        {
          id: `initiative.${id}`,
          label,
          text: this.#counts.get(id) ?? "",
          set: (text) => (text ? this.#counts.set(id, text) : this.#counts.delete(id)),
          placeholder: String(initiative ?? "roll"),
          error: error(`counts.${name}`),
        },
        { default: initiative },
      ),
    );
    const setDie = (die: string) => {
      this.#die = die;
    };
    const toggleEveryRound = () => {
      this.#everyRound = !this.#everyRound;
    };
    return enterConfirms([
      pickOne<By>(
        "Who rolls",
        [
          ["creature", "Each creature"],
          ["side", "Each side"],
        ],
        this.#by,
        (by) => this.#rollBy(by),
      ),
      textInput({ id: "initiative.die", label: "Die", text: this.#die, set: setDie, error: error("die") }),
      pickOne<First>(
        "Who goes first",
        [
          ["high", "Highest"],
          ["low", "Lowest"],
        ],
        this.#first,
        (first) => {
          this.#first = first;
        },
      ),
      html`<div>${pill("Again every round", this.#everyRound, toggleEveryRound)}</div>`,
      html`<p class="aside">Type in what was rolled at the table. Whoever is left blank keeps its count, or is rolled for if it has none.</p>`,
      html`<div class="fields">${counts}</div>`,
      view.creatures.some(({ initiative }) => initiative !== undefined)
        ? button("Roll again for all who are blank", () => this.#confirm(true))
        : "",
      pinned(button("Set the order", () => this.#confirm(false), { look: "primary" })),
    ]);
  }

  /** Each under its label. One creature stands for its side. */
  #rollers(): [string, CreatureView][] {
    const { creatures } = this.table.view;
    if (this.#by === "creature") return creatures.map((creature) => [creature.name, creature]);
    const sides = groupBy(creatures, ({ side }) => (side === "party" ? "The party" : "The foes"));
    return sides.flatMap(([label, [first]]) => (first ? [[label, first]] : []));
  }

  #rollBy(by: By): void {
    if (by === this.#by) return;
    this.#by = by;
    this.#counts.clear();
    this.#everyRound = by === "side";
    const customary = this.table.system.sidesInitiativeDie;
    if (by === "side" && customary) [this.#die, this.#first] = [customary, "low"];
  }

  #confirm(again: boolean): void {
    const { table } = this;
    // The engine takes these by name only.
    const counts = [...this.#counts].map(([id, text]) => [table.fight.creature(id)?.name, readFigure(text)] as const);
    const [mistyped] = counts.find(([, count]) => !Number.isInteger(count)) ?? [];
    if (mistyped) {
      table.complain({ field: `counts.${mistyped}`, message: `${mistyped}'s initiative must be a whole number.` });
      return;
    }
    const initiative = {
      counts: Object.fromEntries(counts),
      again: again || Boolean(table.view.initiative.due),
      die: this.#die,
      first: this.#first,
      by: this.#by,
      everyRound: this.#everyRound,
    };
    table.step(moves.rollInitiative(initiative));
  }
}

function concerns(problem: Problem, field: string): boolean {
  return `.${problem.field}`.endsWith(`.${field}`);
}
