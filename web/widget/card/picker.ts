import { html, nothing } from "lit";
import type { ActionDescriptor } from "../../../bindings/index.js";
import { entryEditor, entryLanding } from "../library/entry-editor.js";
import { partition } from "../lists.js";
import { button } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { barredButton, prospectLabel } from "../parts/prospect.js";
import { searchable } from "../parts/searchable.js";
import type { Card } from "./card.js";

/** Every maneuver with its chance between the card's creatures, the legal ones first. */
export function picker(card: Card) {
  const invent = () => {
    card.toggle("invention");
    card.host.focus(entryLanding);
  };
  return [
    searchable({
      label: "maneuvers",
      items: card.repertoire.maneuvers,
      textOf: ({ label, caption = "" }) => `${label} ${caption}`,
      draw: (shown) => tiles(card, shown),
    }),
    card.repertoire.draft ? button([icon("plus"), "Make one up"], invent, { look: "quiet accent" }) : nothing,
  ];
}

/** The form for a maneuver of the reader's own, which the card then shows. */
export function invention(card: Card) {
  const { draft } = card.repertoire;
  if (!draft) return nothing;
  return html`<div class="drawer stack" role="group" aria-label="New ${draft.shelf.noun}">
    <p class="caption accent">New ${draft.shelf.noun}</p>
    ${entryEditor(draft, card.host, () => card.pick(card.repertoire.called(draft.entry?.name)))}
    ${button("Cancel", () => card.dismiss(), { look: "quiet" })}
  </div>`;
}

function tiles(card: Card, maneuvers: ActionDescriptor[]) {
  const weighed = maneuvers.map((maneuver) => ({ maneuver, odds: card.oddsOf(maneuver) }));
  const legalFirst = partition(weighed, ({ odds }) => odds?.allowed !== false).flat();
  const look = maneuvers.some(({ caption }) => caption) ? "tiles captioned" : "tiles";
  return html`<div class=${look} role="group" aria-label="Maneuvers">
    ${legalFirst.map(({ maneuver, odds }) => {
      const { label, caption } = maneuver;
      const pressed = maneuver === card.maneuver;
      const pick = () => card.pick(maneuver);
      if (odds && !odds.allowed) return barredButton(label, odds.reason, pick, pressed);
      return button(prospectLabel(label, odds?.success, caption), pick, { look: "prospect", pressed });
    })}
  </div>`;
}
