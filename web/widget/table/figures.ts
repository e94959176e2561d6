import { html, nothing } from "lit";
import type { CreatureView, Entry, StatValue, SystemDescriptor } from "../../../bindings/index.js";
import { figure } from "../format.js";
import { leadingStats } from "../forms/creature-editor.js";
import { health } from "../parts/meters.js";
import { ATTACK } from "./panels/action-panel.js";
import type { TableState } from "./table.js";

/** The active creature's figures beside its target's, for a wide page. One that is alone has room on a phone too. */
export function sideBySide({ fight, panel, system }: TableState) {
  const likeliest = fight.turn.offers.find(({ maneuver }) => maneuver === ATTACK)?.targetId;
  const target = fight.creature(panel?.aiming?.picked.at(-1) ?? likeliest);
  const pair = [fight.active, target === fight.active ? undefined : target].flatMap((creature) => creature ?? []);
  if (!pair.length || fight.loner) return nothing;
  const figures = pair.map((creature) => figuresOf(creature, system));
  const labels = new Set(figures.flatMap((some) => [...some.keys()]));
  return html`<table class="pair ${fight.view.creatures.length === 1 ? "alone" : ""}" part="figures" aria-label="Figures">
    <tr><td></td>${pair.map(({ name }, place) => html`<th scope="col"><span class="caption">${place ? "Target" : "Acting"}</span> ${name}</th>`)}</tr>
    ${[...labels].map(
      (label) =>
        html`<tr><th scope="row">${label}</th>${figures.map((some) => html`<td>${some.get(label) ?? "–"}</td>`)}</tr>`,
    )}
  </table>`;
}

/** By label: its main stats, those that an attack goes by, and what the game works out. */
function figuresOf(creature: CreatureView, system: SystemDescriptor): Map<string, string> {
  const attack = system.actions.find(({ id }) => id === ATTACK);
  const keys = [...leadingStats(system), ...(attack?.actorStats ?? []), ...(attack?.targetStats ?? [])];
  const stated = system.stats.flatMap(({ key, label }): [string, string][] => {
    const value = creature.stats[key];
    return value !== undefined && key !== "hp" && keys.includes(key) ? [[label, statText(value)]] : [];
  });
  const derived = system.derived.flatMap(({ id, label }): [string, string][] => {
    const value = creature.derived[id];
    return value === undefined || creature.working ? [] : [[label, figure(value)]];
  });
  return new Map([["Health", health(creature) || creature.health], ...stated, ...derived]);
}

function statText(value: StatValue): string {
  if (typeof value === "number") return figure(value);
  const items: (StatValue | Entry)[] = [value].flat();
  return items.map((item) => (typeof item === "object" && "name" in item ? item.name : String(item))).join(", ");
}
