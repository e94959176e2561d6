// What a tap on a creature does: opens it, aims at it, or nothing.
import { html, nothing } from "lit";
import { type CreatureView, type FightView, isPlayersCopy, type Prospect } from "../../../bindings/index.js";
import { percent } from "../format.js";
import { disclosure } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { scrolledTo } from "../parts/scrolling.js";
import { chipFace, chipLook } from "./chip.js";
import { chipList, orderView } from "./order.js";
import type { Aiming } from "./panel.js";
import { CreaturePanel } from "./panels/creature-panel.js";
import type { TableState } from "./table.js";

/** So few never scroll. */
const FEW = 6;

export function creaturesView(table: TableState) {
  const { view, panel } = table;
  const aiming = panel?.aiming;
  const opens = (creature: CreatureView) => !isPlayersCopy(view) && table.fight.plays(creature.id);
  const chip = (creature: CreatureView) => (opens(creature) ? openingChip(table, creature) : stillChip(view, creature));
  const shown = aiming
    ? "[aria-pressed=true]"
    : panel instanceof CreaturePanel
      ? "[aria-expanded=true]"
      : "[aria-current]";
  return html`<div
    class="order ${view.creatures.length <= FEW ? "few" : ""}"
    part="order"
    role="group"
    aria-label=${aiming?.caption ?? "Turn order"}
    tabindex=${view.creatures.some(opens) || !view.creatures.length ? nothing : 0}
    ${scrolledTo(shown, panel, view.serial)}
  >${aiming ? targetsView(view, aiming) : nothing}<div ?inert=${Boolean(aiming)}>${orderView(view, chip)}</div></div>`;
}

/** ↑ and ↓ move the focus from creature to creature, unless they are needed where it is. */
export function moveAmongCreatures(table: TableState, event: KeyboardEvent): void {
  const stride = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  const from = event.target as HTMLElement;
  const aiming = table.panel?.aiming;
  if (!stride || event.defaultPrevented || from.matches("input, textarea, select")) return;
  if (!aiming && !from.matches(".chip")) return;
  const chips = [...(event.currentTarget as Element).querySelectorAll<HTMLElement>("button.chip")].filter(
    (chip) => !chip.closest("details:not([open]), [inert]"),
  );
  const picked = chips.findIndex((chip) => chip.matches("[aria-pressed=true]"));
  event.preventDefault();
  const next = chips.at(((chips.includes(from) ? chips.indexOf(from) : picked) + stride) % chips.length);
  next?.focus();
  aiming?.point(Number(next?.dataset.id));
  table.host.redraw();
}

function openingChip(table: TableState, creature: CreatureView) {
  const { id } = creature;
  const key = `creature-${id}`;
  const open = table.panel instanceof CreaturePanel && table.panel.id === id;
  return html`<button
    type="button"
    class=${chipLook(creature)}
    part="chip"
    data-key=${key}
    aria-current=${id === table.fight.mover?.id ? "true" : nothing}
    aria-expanded=${open}
    @click=${() => table.open(open ? undefined : new CreaturePanel(table, creature), key)}
  >${chipFace(creature, table.view.relations)}</button>`;
}

function stillChip({ activeId, relations }: FightView, creature: CreatureView) {
  return html`<div class=${chipLook(creature)} part="chip" aria-current=${creature.id === activeId ? "true" : nothing}>
    ${chipFace(creature, relations)}
  </div>`;
}

function targetsView({ creatures, relations }: FightView, aiming: Aiming) {
  const among = (prospects: Prospect[]) =>
    creatures.filter(({ id }) => prospects.some(({ targetId }) => targetId === id));
  const [likely, others] = [among(aiming.likely), among(aiming.others)];
  const chip = (creature: CreatureView) => {
    const prospect = [...aiming.likely, ...aiming.others].find(({ targetId }) => targetId === creature.id) as Prospect;
    const place = aiming.picked.indexOf(creature.id);
    const { allowed, chance } = prospect;
    const odds = allowed ? (chance === undefined ? nothing : percent(chance)) : icon("barred");
    const mark = place < 0 ? nothing : aiming.isOrdered ? html`${place + 1}.` : icon("aim");
    return html`<button
      type="button"
      class="${chipLook(creature)} ${allowed ? "" : "barred"}"
      part="chip"
      data-id=${creature.id}
      aria-pressed=${place >= 0}
      @click=${() => aiming.pick(prospect)}
    >
      ${chipFace(creature, relations)}
      <span class="figure">${mark} ${odds}</span>
      ${prospect.reason && place < 0 ? html`<small class="why">${prospect.reason}</small>` : nothing}
    </button>`;
  };
  return [
    html`<p class="caption accent">${aiming.caption}${aiming.isHasty ? ": tap one to go ahead" : ""}</p>`,
    chipList("Creatures", likely, relations, chip),
    others.length
      ? disclosure("Somebody else", chipList("Other creatures", others, relations, chip), { look: "folded" })
      : nothing,
  ];
}
