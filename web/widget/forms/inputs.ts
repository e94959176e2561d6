import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import type { Term } from "../../../bindings/index.js";
import { readFigure } from "../format.js";
import { icon } from "../parts/icons.js";
import { problemNote } from "../parts/notices.js";
import { type Range, stepper } from "../parts/stepper.js";

/** What every labelled input has. Its text stays exactly as typed, valid or not. */
export interface Input {
  /** Unique on the screen. */
  id: string;
  label: string;
  text: string;
  set(text: string): void;
  /** Shown while it is blank. */
  placeholder?: string;
  /** A word after the label, such as "assumed". */
  remark?: unknown;
  help?: string;
  error?: string;
  /** Takes a whole row of a form. */
  wide?: boolean;
}

export function textInput(input: Input) {
  return labelled(input, inputElement(input, false));
}

/** Takes any text, and lists the usual values behind an arrow. A `datalist` would hide those unlike the present text. */
export function suggestingInput(input: Input, suggestions: Term[]) {
  const list = html`<select aria-label="${input.label}: usual values" @input=${reporter(input)}>
    ${selectOptions(input, [{ id: "", label: input.placeholder ? `(${input.placeholder})` : "—" }, ...suggestions])}
  </select>`;
  return labelled(input, html`<div class="suggesting">${inputElement(input, false)}${list}${icon("down")}</div>`);
}

export function numberInput(input: Input, range: Range) {
  return labelled(input, stepper(input.label, range, inputElement(input, true)));
}

/** For stat lines and the like, unless it is `prose`. */
export function linesInput(input: Input, { prose = false } = {}) {
  return labelled(
    input,
    html`<textarea
      id=${input.id}
      data-key=${input.id}
      rows="2"
      spellcheck=${prose}
      autocapitalize=${prose ? "sentences" : "off"}
      aria-invalid=${Boolean(input.error)}
      aria-describedby=${describers(input)}
      .value=${live(input.text)}
      @input=${reporter(input)}
    ></textarea>`,
  );
}

export function selectInput(input: Input, options: Term[]) {
  return labelled(
    input,
    html`<select
      id=${input.id}
      data-key=${input.error ? "problem" : nothing}
      aria-invalid=${Boolean(input.error)}
      aria-describedby=${describers(input)}
      @input=${reporter(input)}
    >
      ${selectOptions(input, options)}
    </select>`,
  );
}

/** Buttons that stand where an input would. */
export function pillsField(input: Input, pills: unknown) {
  const { id, label, remark, error } = input;
  return html`<div class="field wide">
    <div class="label"><span id="${id}.label">${label}</span>${remark}</div>
    <div
      class="row"
      role="group"
      tabindex="-1"
      data-key=${error ? "problem" : id}
      aria-labelledby="${id}.label"
      aria-describedby=${describers(input)}
    >${pills}</div>
    ${footnotes(input)}
  </div>`;
}

function selectOptions({ text }: Input, options: Term[]) {
  return options.map(({ id, label }) => html`<option value=${id} .selected=${live(id === text)}>${label}</option>`);
}

function inputElement(input: Input, numeric: boolean) {
  const number = numeric ? readFigure(input.text || (input.placeholder ?? "")) : Number.NaN;
  return html`<input
    id=${input.id}
    data-key=${input.error ? "problem" : input.id}
    role=${numeric ? "spinbutton" : nothing}
    inputmode=${numeric ? "numeric" : nothing}
    aria-valuenow=${Number.isFinite(number) ? number : nothing}
    autocomplete="off"
    spellcheck="false"
    placeholder=${input.placeholder ?? nothing}
    aria-invalid=${Boolean(input.error)}
    aria-describedby=${describers(input)}
    .value=${live(input.text)}
    @input=${reporter(input)}
  />`;
}

function labelled(input: Input, control: unknown) {
  const { id, label, remark, wide } = input;
  return html`<div class="field ${wide ? "wide" : ""}">
    <div class="label"><label for=${id}>${label}</label>${remark}</div>
    ${control}
    ${footnotes(input)}
  </div>`;
}

function footnotes({ id, help, error }: Input) {
  return html`<div>${problemNote(error, `${id}.error`)}${help ? html`<small id="${id}.help">${help}</small>` : nothing}</div>`;
}

function describers({ id, help, error }: Input) {
  return [error && `${id}.error`, help && `${id}.help`].filter(Boolean).join(" ") || nothing;
}

function reporter({ set }: Input) {
  return (event: Event) => set((event.target as HTMLInputElement).value);
}
