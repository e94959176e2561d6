import { html } from "lit";
import type { SystemDescriptor } from "../../../bindings/index.js";
import { button } from "./controls.js";

export function gamePicker(
  games: SystemDescriptor[],
  present: SystemDescriptor,
  pick: (game: SystemDescriptor) => void,
) {
  return html`<div class="tiles" role="group" aria-label="Games">
    ${games.map((game) => button(game.label, () => pick(game), { pressed: game.id === present.id }))}
  </div>`;
}
