import { html, nothing } from "lit";
import type { Choice, Term } from "../../../bindings/index.js";
import { partition } from "../lists.js";
import { button, disclosure, group, pill } from "../parts/controls.js";
import { problemNote } from "../parts/notices.js";
import { searchableAnswers } from "../parts/question.js";
import { longestList } from "../parts/searchable.js";
import { numberInput, selectInput } from "./inputs.js";
import type { OptionsDraft } from "./options-draft.js";

/** A choice with more values than this becomes a drop-down list, unless each is a single word or it needs a search. */
const mostPills = 4;
const mostOneWordPills = 8;

/**
 * The options that bear on an attempt, but for the one named in `without`.
 * The rarely changed ones fold away, unless the form is `roomy` and has no others.
 * One that is not for the `actor` to pick, who on a card is the first creature, says whose it is.
 * If the form `asks`, a real decision shows no answer until it is given one, since it would otherwise be asked again.
 */
export function optionsForm(draft: OptionsDraft, { without = "", roomy = false, actor = 1, asks = false } = {}) {
  const isOpen = (choice: Choice) =>
    asks && !choice.routine && !isYesOrNo(choice) && !((choice.option ?? "") in draft.values);
  const choices = draft.choices
    .filter(({ option }) => option !== without)
    .map((choice) => (choice.kind === "choice" && isOpen(choice) ? { ...choice, value: "" } : choice));
  const folds = !roomy || choices.some((choice) => !choice.minor);
  const [minor, major] = partition(choices, (choice) => folds && choice.minor);
  const strays = [...draft.misfits].filter(([key]) => !draft.choices.some(({ option }) => option === key));
  const reveal = minor.some(({ option = "" }) => option in draft.values);
  return [
    strays.map(([key, message]) => [
      problemNote(`“${key}”: ${message}`),
      button(`Remove “${key}”`, () => draft.set(key, undefined)),
    ]),
    optionList(draft, major, actor),
    minor.length ? disclosure("More options", optionList(draft, minor, actor), { reveal }) : nothing,
  ];
}

function optionList(draft: OptionsDraft, choices: Choice[], actor: number) {
  const [toggles, others] = partition(choices, isYesOrNo);
  const list = (look: string, members: Choice[]) =>
    members.length
      ? html`<div class=${look}>${members.map((choice) => optionView(draft, choice, actor))}</div>`
      : nothing;
  return [list("fields", others), list("row", toggles)];
}

function optionView(draft: OptionsDraft, choice: Choice, actor: number) {
  const key = choice.option ?? choice.key;
  const error = draft.misfits.get(key);
  if (choice.kind === "number") {
    const text = String(draft.values[key] ?? "");
    const set = (typed: string) => draft.set(key, typed || undefined);
    return numberInput(
      { id: `option.${key}`, label: choice.label, text, set, placeholder: String(choice.value), error },
      choice,
    );
  }
  const pick = (id: string) => draft.set(key, id);
  if (isYesOrNo(choice)) {
    const on = choice.value === "yes";
    return html`<div title=${choice.prompt}>${pill(choice.label, on, () => pick(on ? "no" : "yes"))}${problemNote(error)}</div>`;
  }
  const caption = (choice.owner ?? actor) === actor ? choice.label : `${choice.label} (${choice.who} chooses)`;
  const answers = [...choice.options, ...choice.barred];
  if (!fitsPills(answers) && answers.length <= longestList) {
    const barred = choice.barred.map(({ id, label, reason }) => ({ id, label: `${label} — ${reason}` }));
    const input = {
      id: `option.${key}`,
      label: caption,
      text: error ? "" : choice.value,
      set: pick,
      error,
      wide: true,
    };
    const blank = error || !choice.value ? [{ id: "", label: error ? "—" : "Decide later" }] : [];
    return selectInput(input, [...blank, ...choice.options, ...barred]);
  }
  const answerPill = ({ id, label, reason }: Term & { reason?: string }) => {
    const content = reason ? html`${label} <small>${reason}</small>` : label;
    return pill(content, !error && id === choice.value, () => pick(id), reason ? "barred" : "");
  };
  const pills = searchableAnswers(
    choice,
    choice.value,
    (shown) => html`<div class="row">${shown.map(answerPill)}</div>`,
  );
  return html`<div class="wide">${group(caption, pills, "")} ${problemNote(error)}</div>`;
}

function fitsPills(values: Term[]): boolean {
  return values.length <= (values.some(({ label }) => label.includes(" ")) ? mostPills : mostOneWordPills);
}

function isYesOrNo(choice: Choice): boolean {
  return choice.kind === "choice" && choice.options.filter(({ id }) => id === "yes" || id === "no").length === 2;
}
