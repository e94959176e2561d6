import { html, nothing } from "lit";
import type { CreatureView, Offer } from "../../../bindings/index.js";
import { groupBy, partition } from "../lists.js";
import { button, disclosure, group } from "../parts/controls.js";
import { prospectLabel } from "../parts/prospect.js";
import { meterText } from "./chips.js";
import { ActionPanel } from "./panels/action-panel.js";
import { delayPanel } from "./panels/delay-panel.js";
import type { Table } from "./table.js";

export function onTurn(offer: Offer): boolean {
  return offer.group === "maneuver" || offer.group === "action";
}

/** What the active creature can do, what it cannot and why, and the rest folded away. */
export function turnActions(table: Table) {
  const { active } = table;
  if (!active) return nothing;
  const [relevant, others] = partition(table.offers.filter(onTurn), (offer) => offer.relevant);
  const delay = button("Delay", () => table.open(delayPanel(table, active), "delay"), { key: "delay" });
  return html`<div class="actions stack" part="actions" role="group" aria-label="Actions">
    <p class="turn">
      <b>${active.name}’s turn</b> <small>${active.meters.map(meterText).join(" · ")}</small>
    </p>
    ${offerButtons(table, active, relevant)}
    ${disclosure("More actions", [table.view.creatures.length > 1 ? delay : nothing, offerButtons(table, active, others)])}
  </div>`;
}

/** Refused ones are gathered under their reason, since one reason often bars many. */
export function offerButtons(table: Table, actor: CreatureView, offers: Offer[]) {
  const [allowed, refused] = partition(offers, (offer) => offer.allowed);
  const offerButton = (offer: Offer) => {
    const key = `action-${offer.maneuver}`;
    const look = offer.allowed ? "prospect" : "barred";
    return button(prospectLabel(offer.label, offer.chance), () => begin(table, actor, offer, key), { look, key });
  };
  const likeliest = allowed.find(({ chance, target }) => chance !== undefined && target)?.target;
  const oneTarget = allowed.every(({ chance, target }) => chance === undefined || !target || target === likeliest);
  return [
    allowed.length ? html`<div class="offers">${allowed.map(offerButton)}</div>` : nothing,
    likeliest
      ? html`<small>Chances are against ${oneTarget ? likeliest : "the likeliest target of each"}.</small>`
      : nothing,
    groupBy(refused, ({ reason }) => reason ?? "").map(
      ([reason, barred]) => html`<div class="refused">${group(reason, barred.map(offerButton))}</div>`,
    ),
  ];
}

function begin(table: Table, actor: CreatureView, offer: Offer, key: string): void {
  const action = table.describe(offer.maneuver);
  if (!action) return;
  const panel = new ActionPanel(table, action, actor, offer);
  if (panel.foregone) panel.confirm();
  else table.open(panel, table.panel ? undefined : key);
}
