import { html, nothing } from "lit";
import type { Creature, SystemDescriptor } from "../../../bindings/index.js";
import { figure } from "../format.js";
import { problemNote } from "../parts/notices.js";
import { within } from "../problem.js";
import type { CreatureDraft } from "./creature-draft.js";
import { type Form, fieldGrid, fieldGroups, holdsProblem } from "./fields.js";
import { linesInput, textInput } from "./inputs.js";

/** The stats named in `leading` stand open; the rest fold under their headings. */
export function creatureEditor(draft: CreatureDraft, id: string, leading: string[]) {
  const [first, second] = draft.creatures;
  const line = linesInput({
    id: `${id}.line`,
    label: "Stat line",
    text: draft.line,
    set: (text) => draft.setLine(text),
    help: second ? draft.creatures.map(({ name }) => name).join(", ") : first && digest(first, draft.system),
    error: draft.lineProblem?.message,
  });
  return html`<div class="stack">${line}${sheetFields(draft, id, leading)}</div>`;
}

function sheetFields(draft: CreatureDraft, id: string, leading: string[]) {
  const { sheet, sheetProblem: problem, system } = draft;
  if (!sheet) return nothing;
  const form: Form = { id, values: sheet.stats, set: (key, value) => draft.setStat(key, value), problem };
  const nameProblem = within(problem, "name");
  const open = leading.flatMap((key) => system.stats.filter((stat) => stat.key === key));
  const folded = system.stats.filter((stat) => !open.includes(stat));
  return [
    textInput({
      id: `${id}.name`,
      label: "Name",
      text: sheet.name,
      set: (name) => draft.setName(name),
      error: nameProblem?.message,
    }),
    fieldGrid(open, form),
    fieldGroups(folded, form),
    problemNote(nameProblem || holdsProblem(system.stats, problem) ? undefined : problem?.message),
  ];
}

/** What follows from the stats, and what the game made nothing of. */
export function digest({ derived, notes }: Creature, system: SystemDescriptor): string {
  const figures = system.derived.flatMap(({ id, label }) => {
    const value = derived[id];
    return value === undefined ? [] : [`${label}\u00a0${figure(value)}`];
  });
  return [...figures, ...notes.map((note) => `Kept as a note: ${note}`)].join(" · ");
}
