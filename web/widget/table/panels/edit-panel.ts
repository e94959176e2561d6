import { html } from "lit";
import type { CreatureView, Fight, SystemDescriptor } from "../../../../bindings/index.js";
import { creaturePills } from "../../campaign/creature-pills.js";
import { CreatureDraft } from "../../forms/creature-draft.js";
import { creatureEditor } from "../../forms/creature-editor.js";
import { button, enterConfirms } from "../../parts/controls.js";
import { type Panel, pinned } from "../panel.js";
import type { Table } from "../table.js";

/** Edits a creature of the fight, or adds new ones. */
export class EditPanel implements Panel {
  readonly title: string;
  readonly landing?: string;
  readonly #draft: CreatureDraft;

  constructor(
    private readonly table: Table,
    private readonly creature?: CreatureView,
  ) {
    this.title = creature ? `Edit ${creature.name}` : "Add creatures";
    this.landing = creature ? undefined : "creature.line";
    this.#draft = new CreatureDraft(
      table.host.tussle,
      table.system,
      creature?.line ?? "Creature",
      table.library.setting(),
    );
  }

  render(): unknown {
    const { creature, table } = this;
    const draft = this.#draft;
    const count = draft.creatures.length;
    const save = (fight: Fight) =>
      creature
        ? fight.edit(creature.id, draft.line, table.stepOptions)
        : fight.add(
            draft.creatures.map(({ line }) => line),
            table.stepOptions,
          );
    const label = creature ? "Save" : `Add ${count > 1 ? `${count} creatures` : draft.name}`;
    return enterConfirms([
      creature ? "" : [table.host.slots?.adding(table), creaturePills(table, table.campaign)],
      creature ? "" : html`<p class="aside">A name is enough. Give one creature to a line; “Goblin x5” makes five.</p>`,
      creatureEditor(draft, "creature", leadingStats(table.system), !creature),
      pinned(button(label, () => table.step(save), { look: "primary", disabled: Boolean(draft.problem) })),
    ]);
  }
}

/** A game lists its main stats first, so its first heading stands open. */
function leadingStats({ stats }: SystemDescriptor): string[] {
  return stats.filter(({ group }) => group === stats[0]?.group).map(({ key }) => key);
}
