import { html, nothing, type TemplateResult } from "lit";
import type { Entry, FieldDescriptor, StatValue } from "../../../bindings/index.js";
import { groupBy, partition, toggled, withValue } from "../lists.js";
import { button, disclosure, group, pill } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { problemNote } from "../parts/notices.js";
import { causeOf, type Problem, within } from "../problem.js";
import { type Input, linesInput, numberInput, pillsField, selectInput, suggestingInput, textInput } from "./inputs.js";

/** The most values that a spread form shows as pills. */
const mostPills = 5;
/** The most characters that half a row shows. */
const longestNarrowText = 14;

/** A set of values that descriptors describe: a creature's stats, an item's traits, the rulings. */
export interface Form {
  /** Unique on the screen. */
  id: string;
  values: Record<string, StatValue>;
  /** `undefined` makes the value unstated again. */
  set(key: string, value: StatValue | undefined): void;
  /** Its `field` starts with one of the form's keys. */
  problem?: Problem;
  /** The figures that the game works out, by label. One stands in for a blank field of the same label. */
  derived?: Map<string, number | undefined>;
  /** Short lists of values stand open as pills, so that each takes one tap. */
  spread?: boolean;
}

export function holdsProblem(fields: FieldDescriptor[], problem: Problem | undefined): boolean {
  return fields.some(({ key }) => within(problem, key));
}

export function fieldGrid(fields: FieldDescriptor[], form: Form) {
  return html`<div class="fields">${fields.map((field) => fieldView(field, form))}</div>`;
}

/** A long form, folded under its headings. */
export function fieldGroups(fields: FieldDescriptor[], form: Form) {
  return html`<div>
    ${groupBy(fields, (field) => field.group ?? "More").map(([heading, members]) =>
      disclosure(heading, fieldGrid(members, form), { reveal: holdsProblem(members, form.problem), look: "section" }),
    )}
  </div>`;
}

export function fieldView(field: FieldDescriptor, form: Form): TemplateResult {
  const value = form.values[field.key];
  const set = (changed: StatValue | undefined) => form.set(field.key, changed);
  const problem = within(form.problem, field.key);
  const standIn = standInFor(field, form);
  const input: Input = {
    id: `${form.id}.${field.key.replaceAll(" ", "-")}`,
    label: field.label,
    text: Array.isArray(value) ? value.join(", ") : String(value ?? ""),
    set: (text) => set(text || undefined),
    placeholder: standIn?.text,
    remark: value === undefined && standIn ? html`<i>${standIn.origin}</i>` : nothing,
    help: field.help,
    error: problem && causeOf(problem),
    wide: takesRow(field, form),
  };
  const chosen = [value ?? []].flat().map(String);
  switch (field.kind) {
    case "number":
      return numberInput(input, { ...field, default: standIn?.text });
    case "choice":
      return form.spread && (field.options?.length ?? 0) <= mostPills
        ? choicePills(field, input)
        : choiceField(field, input);
    case "flag":
      return flagField(field, value, set, input.error);
    case "choices":
      return form.spread
        ? pillsField(input, togglesFor(field, chosen, set))
        : choicesField(field, chosen, set, input.error);
    case "entries":
      return entriesField(field, input.id, (value ?? []) as Entry[], set, problem);
    default:
      if (field.multiline) return linesInput(input, { prose: true });
      return field.suggestions?.length ? suggestingInput(input, field.suggestions) : textInput(input);
  }
}

function takesRow({ key, kind, multiline, suggestions, assumed = "" }: FieldDescriptor, { spread }: Form): boolean {
  const wordy = kind === "choice" ? spread : kind === "text" && assumed.length > longestNarrowText;
  return Boolean(key === "name" || multiline || suggestions?.length || wordy);
}

/** What counts while a field is blank. */
function standInFor({ key, label, default: usual, assumed, required }: FieldDescriptor, { values, derived }: Form) {
  if (required) return undefined;
  const text = usual?.toString() ?? assumed;
  const workedOut = usual === undefined && values[key] === undefined ? derived?.get(label)?.toString() : undefined;
  if (workedOut && workedOut !== text) return { text: workedOut, origin: "worked out" };
  return text ? { text, origin: "assumed" } : undefined;
}

type Setter = (value: StatValue | undefined) => void;

function choiceField({ options = [], default: fallback, assumed, required }: FieldDescriptor, input: Input) {
  const usual = required ? undefined : (options.find(({ id }) => id === fallback)?.label ?? assumed);
  const unlisted = input.text && !options.some(({ id }) => id === input.text);
  return selectInput(input, [
    { id: "", label: usual ? `(${usual})` : "—" },
    ...options,
    ...(unlisted ? [{ id: input.text, label: input.text }] : []),
  ]);
}

/** A second tap takes the choice back. */
function choicePills({ options = [], default: fallback, assumed, required }: FieldDescriptor, input: Input) {
  const picked = input.text || (required ? undefined : fallback);
  const pills = options.map(({ id, label }) =>
    pill(label, id === picked, () => input.set(id === input.text ? "" : id)),
  );
  return pillsField({ ...input, remark: !picked && assumed ? html`<i>${assumed}</i>` : nothing }, pills);
}

function flagField(field: FieldDescriptor, value: StatValue | undefined, set: Setter, error?: string) {
  const usual = field.default === true;
  const on = value === undefined ? usual : /^(true|yes|on)$/i.test(String(value));
  return html`<div class="field flag" title=${field.help ?? nothing}>
    ${pill(field.label, on, () => set(on === usual ? !on : undefined))}${problemNote(error)}
    ${field.sticks ? html`<small>${field.help}</small>` : nothing}
  </div>`;
}

function togglesFor({ options = [] }: FieldDescriptor, chosen: string[], set: Setter) {
  return options.map(({ id, label }) => pill(label, chosen.includes(id), () => set(unlessEmpty(toggled(chosen, id)))));
}

function choicesField(field: FieldDescriptor, chosen: string[], set: Setter, error?: string) {
  const { label, options = [] } = field;
  const names = options.filter(({ id }) => chosen.includes(id)).map((option) => option.label);
  const toggles = togglesFor(field, chosen, set);
  return disclosure(
    html`${label}: <b>${names.join(", ") || "none"}</b>`,
    [html`<div class="row" role="group" aria-label=${label}>${toggles}</div>`, problemNote(error)],
    { reveal: Boolean(error), look: "boxed wide" },
  );
}

function entriesField(field: FieldDescriptor, id: string, entries: Entry[], set: Setter, problem?: Problem) {
  const traits = field.fields ?? [];
  const [folded, open] = partition(traits, (trait) => Boolean(trait.group));
  const entryView = (entry: Entry, place: number) => {
    const form: Form = {
      id: `${id}.${place}`,
      values: entry,
      set: (key, value) => set(entries.with(place, { name: "", ...withValue<StatValue>(entry, key, value) } as Entry)),
      problem: within(problem, place),
    };
    const remove = button(`Remove ${entry.name}`, () => set(unlessEmpty(entries.toSpliced(place, 1))));
    return disclosure(entry.name || "Unnamed", [fieldGrid(open, form), fieldGroups(folded, form), remove], {
      reveal: !entry.name || Boolean(form.problem),
      look: "boxed",
    });
  };
  const besideTrait = entries.some((_, place) => holdsProblem(traits, within(problem, place)));
  const add = button([icon("plus"), "Add"], () => set([...entries, { name: "" }]), {
    name: `Add to ${field.label}`,
    look: "quiet",
  });
  return html`<div class="wide">
    ${group(field.label, [entries.map(entryView), problemNote(besideTrait ? undefined : problem?.message), add], "stack")}
  </div>`;
}

function unlessEmpty<List extends unknown[]>(list: List): List | undefined {
  return list.length ? list : undefined;
}
