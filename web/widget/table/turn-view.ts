import { html, nothing } from "lit";
import type { CreatureView, Offer } from "../../../bindings/index.js";
import { partition } from "../lists.js";
import { kindOf } from "../names.js";
import { button, disclosure } from "../parts/controls.js";
import { prospectLabel } from "../parts/prospect.js";
import { allowedButtons, begin, offerButtons, offerKey, onTurn, ruledOut } from "./offers.js";
import { ATTACK } from "./panels/action-panel.js";
import { delayPanel } from "./panels/delay-panel.js";
import { kinOf } from "./panels/helper-picker.js";
import { inventionButtons } from "./panels/invention-panel.js";
import { allowances, pools } from "./resources.js";
import type { TableState } from "./table.js";

/** What the active creature would most likely do now: go on with a hold, or else what it usually does. */
export function leadOf({ fight, memory, view }: TableState): Offer | undefined {
  const { active, turn } = fight;
  if (!active) return undefined;
  const open = turn.offers.filter((offer) => onTurn(offer) && offer.allowed && offer.relevant && !offer.anyTime);
  const isTiedTo = (id?: number) =>
    view.relations.some(
      ({ fromId, toId }) => (fromId === active.id && toId === id) || (toId === active.id && fromId === id),
    );
  const called = (id?: string) => open.find(({ maneuver }) => maneuver === id);
  const goesOn = open.find(({ immediate, caption, targetId }) => immediate && !caption && isTiedTo(targetId));
  return goesOn ?? (isWonBy(active, view.creatures) ? undefined : (called(memory.usualOf(active)) ?? called(ATTACK)));
}

/** It had opponents, and all have fallen. */
function isWonBy({ side }: CreatureView, creatures: CreatureView[]): boolean {
  const opponents = creatures.filter((other) => side && other.side !== side);
  return opponents.length > 0 && opponents.every(({ fallen }) => fallen);
}

/** What the active creature can do, with the rest folded away. Then what others can do meanwhile. */
export function turnActions(table: TableState) {
  const { active, turn, isMasters } = table.fight;
  if (!active || (!turn.offers.length && !table.problem)) return nothing;
  const lead = leadOf(table);
  const [relevant, others] = partition(turn.offers.filter(onTurn), (offer) => offer.relevant);
  const [allowed, refused] = partition(relevant, (offer) => offer.allowed);
  const delay = button("Delay", () => table.open(delayPanel(table, active), "delay"), { key: "delay" });
  const more = [
    isMasters && table.view.creatures.length > 1 ? delay : nothing,
    allowedButtons(
      table,
      active,
      others.filter((offer) => offer.allowed),
    ),
    ruledOut(
      table,
      active,
      others.filter((offer) => !offer.allowed),
    ),
  ];
  return html`<div class="actions stack" part="actions" role="group" aria-label="Actions">
      <p class="turn"><b>${active.name}'s turn</b> ${allowances(active)}</p>
      ${isWonBy(active, table.view.creatures) ? html`<p class="accent">Nobody is left standing against ${active.side === "party" ? "the party" : "the foes"}.</p>` : nothing}
      ${turn.idle ? button("Skip to whoever can act", () => skipIdle(table, table.view.creatures.length), { key: "skip" }) : nothing}
      ${allowedButtons(
        table,
        active,
        allowed.filter((offer) => offer !== lead),
        lead && leadButtons(table, active, lead),
      )}
      ${whoseOdds(allowed)} ${pools(table, active)}
      <div class="extras">
        ${inventionButtons(table, active)} ${disclosure("More actions", more)} ${ruledOut(table, active, refused)}
      </div>
    </div>
    ${turn.bystanders.map(({ id, offers }) => bystanderView(table, table.fight.creature(id), offers))}`;
}

/** Where several of a kind could attack as one, that is offered beside it. */
function leadButtons(table: TableState, actor: CreatureView, lead: Offer): unknown[] {
  const { creatures } = table.view;
  const key = offerKey(actor, lead);
  const kin = kinOf(actor, creatures).filter(({ id, fallen }) => !fallen && id !== actor.id && table.fight.plays(id));
  const isGroup = lead.maneuver === ATTACK && kin.length > 0;
  const next = creatures.slice(creatures.indexOf(actor) + 1).find(({ fallen }) => !fallen);
  const leadsKin = isGroup && kin.some((one) => one === next);
  const look = (isFirst: boolean) =>
    `prospect lead ${isFirst && !table.pursuit?.advises && !table.view.initiative.due ? "primary" : ""}`;
  const label = html`${lead.label}<small aria-hidden="true">${lead.target}</small>`;
  const alone = button(prospectLabel(label, lead.chance), () => begin(table, actor, lead, key), {
    look: look(!leadsKin),
    key,
    shortcut: "A",
  });
  if (!isGroup) return [alone];
  const together = () => begin(table, actor, lead, "together", { helpers: kin.map(({ id }) => id) });
  const all = button(`Every ${kindOf(actor.name)} attacks`, together, {
    look: look(leadsKin),
    key: "together",
    shortcut: "E",
  });
  return leadsKin ? [all, alone] : [alone, all];
}

/** The eye has it from the leading button. */
function whoseOdds(offers: Offer[]) {
  const targets = new Set(offers.flatMap(({ chance, target }) => (chance !== undefined && target ? [target] : [])));
  if (!targets.size) return nothing;
  return html`<p class="spoken">Each chance is for ${targets.size === 1 ? `${[...targets][0]} as the target` : "its likeliest target"}.</p>`;
}

function skipIdle(table: TableState, most: number): void {
  table.nextTurn(() => most > 1 && table.fight.turn.passable && skipIdle(table, most - 1));
}

function bystanderView(table: TableState, creature: CreatureView | undefined, offers: Offer[]) {
  if (!creature) return nothing;
  return html`<div class="actions stack" part="actions" role="group" aria-label="${creature.name}, out of turn">
    <p class="turn"><span><b>${creature.name}</b>, out of turn</span></p>
    ${pools(table, creature)} ${offerButtons(table, creature, offers)}
  </div>`;
}
