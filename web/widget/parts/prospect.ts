import { html, nothing } from "lit";
import type { Odds } from "../../../bindings/index.js";
import { percent } from "../format.js";
import { button } from "./controls.js";

/** Who attempts what, beside the chance that it works. */
export function forecast(intent: string, chance: number | undefined) {
  return html`<div class="forecast">
    <p class="intent" part="intent">${intent}</p>
    ${chance === undefined ? nothing : html`<p class="chance" part="chance"><b>${percent(chance)}</b> <span class="spoken">chance</span></p>`}
  </div>`;
}

/** Whether the outcome is in doubt, so that there is something to roll and to chart. */
export function uncertain(odds: Odds): boolean {
  return odds.allowed && odds.outcomes.length > 1;
}

/** The inside of a button for something to try: its name, and its chance or a remark. */
export function prospectLabel(label: string, chance: number | undefined, remark?: string) {
  return html`<span class="grow">${label}${remark ? html` <small>${remark}</small>` : nothing}</span>
    ${chance === undefined ? nothing : html`<span class="figure">${percent(chance)}</span>`}`;
}

/** A choice that the rules forbid. It can still be picked, and then overridden. */
export function barredButton(label: string, reason: string | undefined, onPress: () => void, pressed?: boolean) {
  return button(prospectLabel(label, undefined, reason), onPress, { look: "prospect barred", pressed });
}
