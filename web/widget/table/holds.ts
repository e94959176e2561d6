import { html, nothing } from "lit";
import type { Relation } from "../../../bindings/index.js";
import { groupBy } from "../lists.js";

/** Who holds whom: an arrow from each holder to the one it holds, heavy for a pin or a lock. */
export function holdsDiagram(relations: Relation[]) {
  if (!relations.length) return nothing;
  return html`<div class="holds" part="holds">
    ${groupBy(relations, ({ to }) => to).map(([held, grips]) => knot(held, grips))}
  </div>`;
}

function node(name: string) {
  return html`<span class="node"><span>${name}</span></span>`;
}

function knot(held: string, grips: Relation[]) {
  const arrow = ({ from, label, firm }: Relation) =>
    html`${node(from)}<span class="arrow ${firm ? "firm" : ""}">${label}</span>`;
  return html`<div class="knot" role="img" aria-label=${grips.map(({ from, label }) => `${from} ${label} ${held}`).join("; ")}>
    <div class="grips">${grips.map(arrow)}</div>
    ${node(held)}
  </div>`;
}
