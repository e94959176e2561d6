import { html, nothing } from "lit";
import type { Mark, Refusal, Sentence } from "../../../bindings/index.js";
import { markLabels } from "../../../bindings/share/log-text.js";
import { button, disclosure } from "./controls.js";
import { icon } from "./icons.js";
import { ruleNote } from "./rule.js";

export function problemNote(message: string | undefined, id?: string) {
  if (!message) return nothing;
  return html`<p class="problem" part="problem" role="alert" id=${id ?? nothing}>${icon("warning")}<span>${message}</span></p>`;
}

/** Why the rules say no. With `override`, the table may do it anyway; `remedies` are ways to make it legal. */
export function refusalNote({ reason, rule }: Partial<Refusal>, override?: () => void, remedies: unknown = nothing) {
  return html`<div class="refusal stack" part="refusal">
    <p class="reason">${icon("barred")}<span>${reason}</span></p>
    ${rule ? disclosure("The rule", ruleNote(rule)) : nothing}
    ${override ? html`<div class="row even">${button("Do it anyway", override, { key: "override" })}${remedies}</div>` : nothing}
  </div>`;
}

export function sentences(notes: Pick<Sentence, "text">[]) {
  return notes.length ? html`<ul class="notes">${notes.map(({ text }) => html`<li>${text}</li>`)}</ul>` : nothing;
}

export function markTags(marks: Mark[]) {
  return marks.map((mark) => html` <span class="tag">${markLabels[mark]}</span>`);
}
