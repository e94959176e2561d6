import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Answer, Choice, Result } from "../../../bindings/index.js";
import { counted, figure } from "../format.js";
import { partition } from "../lists.js";
import { disclosure } from "./controls.js";
import { icon } from "./icons.js";
import { markTags, sentences } from "./notices.js";
import { decisionAnswers } from "./question.js";
import { rollStrip, working } from "./working.js";

const mostChips = 6;
const mostAlike = 2;
/** More, as of a whole table's initiative, are only in the working. */
const mostRolls = 8;

type Revise = (key: string, answer: Answer) => void;

/** One sentence first, with its working one tap away. Changing a chip plays the action again with the same dice. */
export function resultView(result: Result, revise: Revise) {
  const [minor, major] = foldedAndShown(result.choices);
  const hasWorking = result.rolls.length + result.rules.length + result.overridden.length + minor.length > 0;
  return html`<div class="result stack" part="result" role="group" aria-label="Result" tabindex="-1" data-landing>
    ${keyed(
      result,
      html`<div class="stack arriving">
        ${verdict(result)}
        <p class="summary" part="summary">${result.summary}</p>
        ${sentences(result.notes)} ${result.rolls.length > mostRolls ? nothing : rollStrip(result)} ${chips(major, revise)}
      </div>`,
    )}
    ${hasWorking ? disclosure("Dice, modifiers and rules", [chips(minor, revise), working(result)]) : nothing}
  </div>`;
}

/** One that was put to each of a group folds away. Where there are still too many, those that add nothing go first. */
function foldedAndShown(choices: Choice[]): [Choice[], Choice[]] {
  const isCommon = ({ label }: Choice) => choices.filter((other) => other.label === label).length > mostAlike;
  const major = choices.filter((choice) => !choice.minor && !isCommon(choice));
  const shown = major.length > mostChips ? major.filter(({ value }) => value !== 0).slice(0, mostChips) : major;
  return partition(choices, (choice) => !shown.includes(choice));
}

function verdict({ contested, success, degrees, marks }: Result) {
  if (!contested && !marks.length) return nothing;
  const badge = html`<span class="verdict ${success ? "won" : ""}" part="verdict">
    ${icon(success ? "check" : "cross")} ${success ? "Success" : "Failure"}${degrees ? ` · ${counted(degrees, "degree")}` : ""}
  </span>`;
  return html`<p class="row">${contested ? badge : nothing}${markTags(marks)}</p>`;
}

function chips(choices: Choice[], revise: Revise) {
  if (!choices.length) return nothing;
  const ambiguous = ({ label, who, owner }: Choice) =>
    owner !== undefined && choices.some((other) => other.label === label && other.who !== who);
  const chip = (choice: Choice) =>
    disclosure(
      html`<small>${choice.label}${ambiguous(choice) ? ` · ${choice.who}` : ""}</small> <b>${answerLabel(choice)}</b>`,
      [
        html`<p class="aside"><b>${choice.who}:</b> ${choice.prompt}</p>`,
        decisionAnswers(choice, choice.value, (answer) => revise(choice.key, answer)),
      ],
      { look: "choice" },
    );
  return html`<div class="row">${choices.map(chip)}</div>`;
}

export function answerLabel(choice: Choice): string {
  if (choice.kind === "number") return figure(choice.value);
  return [...choice.options, ...choice.barred].find(({ id }) => id === choice.value)?.label ?? choice.value;
}
