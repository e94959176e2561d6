import { html, nothing } from "lit";
import type { FieldDescriptor } from "../../../bindings/index.js";
import { type Form, fieldGrid, fieldGroups, holdsProblem } from "../forms/fields.js";
import { partition } from "../lists.js";
import { button, enterConfirms, pinned } from "../parts/controls.js";
import { problemNote } from "../parts/notices.js";
import type { Host } from "../screen.js";
import type { EntryDraft } from "./entry-draft.js";

/** The `data-key` of the editor's first field. */
export const entryLanding = "entry.name";

/** The form for one entry, with its Save button. `saved` hears what changed. */
export function entryEditor(draft: EntryDraft, host: Host, saved: (change: string) => void) {
  const { problem, original, namesake } = draft;
  const fields = draft.shelf.fields.map((field) => withSuggestions(field, draft));
  const form: Form = {
    id: "entry",
    values: draft.values,
    set: (key, value) => draft.set(key, value),
    problem,
    spread: true,
  };
  const [grouped, open] = partition(fields, ({ group, multiline }) => Boolean(group) && !multiline);
  // Numbers that every entry has are narrow, and share a row after the name.
  const isLeading = (field: FieldDescriptor) => field.key === "name" || (field.kind === "number" && "default" in field);
  const save = (override: boolean) => () => {
    const change = draft.save({ override });
    if (change) saved(change);
    else host.focus("problem");
  };
  const label = namesake ? `Replace ${namesake.entry.name}` : original ? "Save" : `Add ${draft.shelf.noun}`;
  return enterConfirms([
    problem?.canOverride ? html`<div>${button(`Call it ${draft.values.name} anyway`, save(true))}</div>` : nothing,
    fieldGrid(partition(open, isLeading).flat(), form),
    grouped.length ? fieldGroups(grouped, form) : nothing,
    copyNote(draft),
    problem && !holdsProblem(fields, problem)
      ? html`<div data-key="problem" tabindex="-1">${problemNote(problem.message)}</div>`
      : nothing,
    pinned(button(label, save(false), { look: "primary" })),
  ]);
}

/** A trait that names an entry of another shelf suggests those that are there. */
function withSuggestions(field: FieldDescriptor, { shelf, suggestions }: EntryDraft): FieldDescriptor {
  if (field.key !== shelf.refers?.trait) return field;
  return { ...field, suggestions: suggestions.map((name) => ({ id: name, label: name })) };
}

function copyNote({ original, renamed }: EntryDraft) {
  if (!original || !renamed || original.source === "own") return nothing;
  return html`<p class="aside">Under a new name this is a copy, and ${original.entry.name} stays.</p>`;
}
