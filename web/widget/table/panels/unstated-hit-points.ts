import { html, nothing } from "lit";
import type { CreatureView } from "../../../../bindings/index.js";
import { button } from "../../parts/controls.js";
import { moves } from "../moves.js";
import type { TableState } from "../table.js";

/** The ids that games give to the condition which takes a creature out of the fight. */
const OUT = ["dead", "fallen"];

/** No rule fells a creature without hit points, so the game master gives it the keypad's `amount`, or fells `everyone`. */
export function unstatedHitPoints(
  table: TableState,
  creature: CreatureView,
  everyone: number[],
  amount: string,
): unknown {
  const { id, name, stats, notes, hp, veiled, out } = creature;
  if (hp !== undefined || veiled || out) return nothing;
  const condition = table.system.conditions.find((term) => OUT.includes(term.id));
  const give = () => table.step(moves.edit(id, { name, notes, stats: { ...stats, hp: amount } }));
  const fell = (options: { condition: string }) => table.act({ maneuver: "set-condition", actor: everyone, options });
  return html`<div class="stack" role="group" aria-label="No hit points">
    <div class="row even">
      ${everyone.length > 1 ? nothing : button("Set as hit points", give, { disabled: !amount })}
      ${condition ? button(`Mark as ${condition.label.toLowerCase()}`, () => fell({ condition: condition.id })) : nothing}
    </div>
    <p class="aside">It has no hit points, so damage alone never fells it. To give it some, type them on the keypad.</p>
  </div>`;
}
