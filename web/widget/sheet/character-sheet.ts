import { html, nothing } from "lit";
import type { CreatureView, Listing, Offer, ShelfDescriptor } from "../../../bindings/index.js";
import { entryRows } from "../library/entry-list.js";
import { isLearnt, maneuverShelf } from "../library/shelves.js";
import { button, disclosure } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { ruleNote } from "../parts/rule.js";
import { offerButtons } from "../table/offers.js";
import type { Table } from "../table/table.js";
import { LearnPanel } from "./learn-panel.js";

/** A longer value is a list in words, and takes a row to itself. */
const longestFigure = 10;

/** A character's figures with their working, what it knows, and what it does between fights. */
export class CharacterSheet {
  /** The label of the figure whose working is on show. */
  #explained?: string;

  constructor(private readonly table: Table) {}

  /** A character that has the fight to itself has its sheet on the table. */
  get standsAlone(): boolean {
    return this.table.view.creatures.length === 1 && Boolean(this.table.active?.working);
  }

  alone(): unknown {
    const { offers, active } = this.table;
    return active && this.standsAlone ? this.render(active, offers) : nothing;
  }

  /** `offers` are the creature's own. A foe's sheet is seldom wanted, and is folded away. */
  render(creature: CreatureView, offers: Offer[]): unknown {
    if (!creature.working) return nothing;
    const { table } = this;
    const shelf = maneuverShelf(table.system);
    const learnt = shelf && isLearnt(table.system, shelf) ? shelf : undefined;
    const learning = learnt && table.library.repertoire(learnt.key, creature);
    const between = offers.filter(({ group, maneuver }) => group === "character" && maneuver !== learning?.action);
    const room = offers.some(({ maneuver, allowed }) => maneuver === learning?.action && allowed);
    const sheet = html`<div class="sheet stack" part="sheet" role="group" aria-label="Character sheet">
      ${this.#figures(creature)} ${cautions(creature)} ${offerButtons(table, creature, between)}
      ${learnt && learning ? this.#repertoire(creature, learnt, learning.known, room) : nothing}
    </div>`;
    return creature.side === "foe" && !this.standsAlone ? disclosure("Character sheet", sheet) : sheet;
  }

  #figures({ working = [], meters }: CreatureView): unknown {
    const explained = working.find(({ label }) => label === this.#explained);
    const source = meters.find((meter) => meter.source)?.source;
    const tiles = working.map(({ label, value }) => {
      const expanded = label === explained?.label;
      const toggle = () => {
        this.#explained = expanded ? undefined : label;
      };
      const look = value.length > longestFigure ? "wordy" : undefined;
      return button(html`<small>${label}</small> <b>${value}</b>`, toggle, { expanded, look });
    });
    const account = explained && html`<p>${explained.text}</p>${ruleNote(explained.rule)}`;
    return html`<div class="figures">${tiles}</div>
      <div class="stack" aria-live="polite">
        ${account ?? html`<small>${source ? `By the ${source}. Tap one` : "Tap a figure"} for its working.</small>`}
      </div>`;
  }

  #repertoire(creature: CreatureView, shelf: ShelfDescriptor, known: Listing[], room: boolean): unknown {
    const { table } = this;
    const forget = ({ entry: { name } }: Listing) => {
      const step = () => table.library.replaceKnown(creature, shelf.key, name, []);
      return { inside: html`<div>${button("Forget", step, { name: `Forget ${name}` })}</div>` };
    };
    const learn = () => table.open(new LearnPanel(table, shelf, creature), table.panel ? undefined : "learn");
    const learnButton = button([icon("plus"), `Learn ${shelf.label.toLowerCase()}`], learn, { key: "learn" });
    // The button stands out while there is something to learn.
    return [
      room ? learnButton : nothing,
      html`<div>
        ${disclosure(
          html`${shelf.label} and their text: <b>${known.length || "none yet"}</b>`,
          [entryRows(shelf, known, forget), room ? nothing : learnButton],
          { look: "section" },
        )}
      </div>`,
    ];
  }
}

function cautions({ cautions = [] }: CreatureView) {
  return cautions.map(({ reason, rule }) =>
    disclosure(html`<span class="problem">${icon("warning")}<span>${reason}</span></span>`, ruleNote(rule)),
  );
}
