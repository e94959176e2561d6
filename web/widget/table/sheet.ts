import { html, nothing } from "lit";
import type { CreatureView, Listing, Offer } from "../../../bindings/index.js";
import { entryRows } from "../library/entry-list.js";
import { button, disclosure } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { ruleNote } from "../parts/rule.js";
import type { Learning } from "./fight-library.js";
import { offerButtons } from "./offers.js";
import { LearnPanel } from "./panels/learn-panel.js";
import type { TableState } from "./table.js";

/** A longer value is a list in words, and takes a row to itself. */
const longestFigure = 10;

/** A character's figures with their working, what it knows, and what it does between fights. `offers` are its own. */
export function characterSheet(
  table: TableState,
  creature: CreatureView,
  offers: Offer[],
  learning: Learning | undefined,
) {
  if (!creature.working) return nothing;
  const between = offers.filter(({ group, maneuver }) => group === "character" && maneuver !== learning?.action);
  const room = offers.some(({ maneuver, allowed }) => maneuver === learning?.action && allowed);
  const sheet = html`<div class="sheet stack" part="sheet" role="group" aria-label="Character sheet">
    ${figures(table, creature)} ${cautions(creature)} ${offerButtons(table, creature, between)}
    ${learning ? repertoire(table, creature, learning, room) : nothing}
  </div>`;
  // A foe's sheet is seldom wanted.
  return creature.side === "foe" && !table.fight.loner ? disclosure("Character sheet", sheet) : sheet;
}

function figures(table: TableState, { working = [], meters }: CreatureView) {
  const explained = working.find(({ label }) => label === table.explained);
  const source = meters.find((meter) => meter.source)?.source;
  const tiles = working.map(({ label, value }) => {
    const expanded = label === explained?.label;
    const toggle = () => {
      table.explained = expanded ? undefined : label;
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

function repertoire(table: TableState, creature: CreatureView, { shelf, known }: Learning, room: boolean) {
  const forget = ({ entry: { name } }: Listing) => {
    const step = () => table.library.forget(creature, shelf.key, name);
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

function cautions({ cautions = [] }: CreatureView) {
  return cautions.map(({ reason, rule }) =>
    disclosure(html`<span class="problem">${icon("warning")}<span>${reason}</span></span>`, ruleNote(rule)),
  );
}
