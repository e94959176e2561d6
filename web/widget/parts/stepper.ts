import { html, nothing } from "lit";
import { readFigure } from "../format.js";
import { button, enterConfirms } from "./controls.js";
import { icon } from "./icons.js";

export interface Range {
  min?: number;
  max?: number;
  step?: number;
  /** Where stepping starts while the field is blank. */
  default?: unknown;
}

/** Puts minus and plus round an input, because a phone's keypad has no minus. The arrow keys step too. */
export function stepper(label: string, range: Range, input: unknown) {
  const step = (event: Event, direction: number) => {
    const field = (event.currentTarget as Element).closest(".stepper")?.querySelector("input");
    if (!field) return;
    const from = [readFigure(field.value), Number(range.default)].find(Number.isFinite) ?? 0;
    const to = from + direction * (range.step ?? 1);
    field.value = String(Math.min(range.max ?? to, Math.max(range.min ?? to, to)));
    field.dispatchEvent(new Event("input", { bubbles: true }));
  };
  const onKey = (event: KeyboardEvent) => {
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    event.preventDefault();
    step(event, event.key === "ArrowUp" ? 1 : -1);
  };
  const side = (verb: string, direction: number) =>
    html`<button type="button" tabindex="-1" aria-label="${verb} ${label}" @click=${(event: Event) => step(event, direction)}>
      ${icon(direction > 0 ? "plus" : "minus")}
    </button>`;
  return html`<div class="stepper" @keydown=${onKey}>${side("Decrease", -1)}${input}${side("Increase", 1)}</div>`;
}

/** A number that counts only once it is confirmed. What is not a number is handed on as typed, for the engine to refuse. */
export function numberEntry(label: string, range: Range, confirm: (value: number | string) => void, landing = false) {
  const onConfirm = (event: Event) => {
    const text = (event.currentTarget as Element).parentElement?.querySelector("input")?.value ?? "";
    confirm(Number.isNaN(readFigure(text)) ? text : readFigure(text));
  };
  const input = html`<input
    role="spinbutton"
    inputmode="numeric"
    autocomplete="off"
    aria-label=${label}
    value=${range.default ?? nothing}
    ?data-landing=${landing}
  />`;
  return enterConfirms([stepper(label, range, input), button("OK", onConfirm, { look: "primary" })], "row");
}
