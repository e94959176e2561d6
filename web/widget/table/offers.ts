import { html, nothing } from "lit";
import type { CreatureView, Offer } from "../../../bindings/index.js";
import { inventButton } from "../library/invention.js";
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
    ${offerButtons(table, active, pressingFirst(table, active, relevant))}
    ${inventButton(table)}
    ${disclosure("More actions", [table.view.creatures.length > 1 ? delay : nothing, offerButtons(table, active, others)])}
  </div>`;
}

/** What goes on at one tap, then what can only be done to a creature that it is bound to, then the game's own order. */
function pressingFirst({ view }: Table, { name }: CreatureView, offers: Offer[]): Offer[] {
  const bound = view.relations.flatMap(({ from, to }) => (from === name ? to : to === name ? from : []));
  const rank = ({ immediate, onlyTarget, target = "" }: Offer) =>
    immediate ? 0 : onlyTarget && bound.includes(target) ? 1 : 2;
  return offers.toSorted((a, b) => rank(a) - rank(b));
}

/** One reason often bars many actions. Several that each have their own share a heading, and tell it when tapped. */
function byReason(refused: Offer[]): [string, Offer[]][] {
  const groups = groupBy(refused, ({ reason }) => reason ?? "");
  const [shared, lone] = partition(groups, ([, barred]) => barred.length > 1);
  if (lone.length < 2) return groups;
  return [...shared, ["Ruled out for now. Tap for the reason.", lone.flatMap(([, barred]) => barred)]];
}

export function offerButtons(table: Table, actor: CreatureView, offers: Offer[]) {
  const [allowed, refused] = partition(offers, (offer) => offer.allowed);
  const offerButton = (offer: Offer) => {
    const key = `action-${offer.maneuver}`;
    const look = offer.allowed ? `prospect ${offer.immediate ? "immediate" : ""}` : "barred";
    return button(prospectLabel(offer.label, offer.chance), () => begin(table, actor, offer, key), { look, key });
  };
  const likeliest = allowed.find(({ chance, target }) => chance !== undefined && target)?.target;
  const oneTarget = allowed.every(({ chance, target }) => chance === undefined || !target || target === likeliest);
  return [
    allowed.length ? html`<div class="offers">${allowed.map(offerButton)}</div>` : nothing,
    likeliest
      ? html`<small>Chances are against ${oneTarget ? likeliest : "the likeliest target of each"}.</small>`
      : nothing,
    byReason(refused).map(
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
