import { html } from "lit";
import type { ActionDescriptor } from "../../../bindings/index.js";
import { partition } from "../lists.js";
import { button } from "../parts/controls.js";
import { barredButton, prospectLabel } from "../parts/prospect.js";
import { searchable } from "../parts/searchable.js";
import type { Card } from "./card.js";

/** Every maneuver with its chance between the card's creatures, the legal ones first. */
export function picker(card: Card) {
  return searchable({
    label: "maneuvers",
    items: card.maneuvers,
    textOf: ({ label, caption = "" }) => `${label} ${caption}`,
    draw: (shown) => tiles(card, shown),
  });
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
