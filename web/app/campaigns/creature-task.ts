import { nothing } from "lit";
import { withCreatures } from "../../../bindings/campaign/changes.js";
import { nameOf } from "../../../bindings/campaign/names.js";
import { CreatureDraft } from "../../widget/forms/creature-draft.js";
import { creatureEditor } from "../../widget/forms/creature-editor.js";
import { button, enterConfirms, group } from "../../widget/parts/controls.js";
import { pinned } from "../../widget/table/panel.js";
import type { Desk, Task } from "./desk.js";

/** Edits one of the campaign's creatures, or adds as many as are written. */
export class CreatureTask implements Task {
  readonly title: string;
  readonly #draft: CreatureDraft;

  constructor(
    private readonly desk: Desk,
    private readonly original?: string,
  ) {
    const { rulings, library } = desk.campaign;
    this.title = original ? `Edit ${nameOf(original)}` : "New creature";
    this.#draft = new CreatureDraft(desk.app.tussle, desk.system, original ?? "Creature", { rulings, library });
  }

  render(): unknown {
    const { original } = this;
    const draft = this.#draft;
    const label = `Save ${draft.creatures.length > 1 ? `${draft.creatures.length} creatures` : draft.name}`;
    return enterConfirms([
      original ? nothing : this.#fromRoster(),
      creatureEditor(draft, "creature", []),
      original ? this.#otherDeeds(original) : nothing,
      pinned(button(label, () => this.#save(), { look: "primary", disabled: Boolean(draft.problem) })),
    ]);
  }

  #fromRoster(): unknown {
    const { app, campaign } = this.desk;
    const names = campaign.creatures.map(nameOf);
    const absent = app.roster.of(campaign.system).filter(({ name }) => !names.includes(name));
    const pills = absent.map(({ name, value }) =>
      button(name, () => this.#draft.setLine(value.line), { look: "pill" }),
    );
    return pills.length ? group("From the roster", pills) : nothing;
  }

  #otherDeeds(line: string): unknown {
    const { desk } = this;
    const { app, campaign } = desk;
    const name = nameOf(line);
    const others = campaign.creatures.filter((other) => other !== line);
    const inRoster = app.roster.of(campaign.system).some((character) => character.name === name);
    const recruit = () => desk.attempt(() => app.roster.add(campaign.system, line), `${name} has joined the roster.`);
    return group(name, [
      inRoster ? nothing : button("Keep in the roster", recruit),
      button("Remove", () => desk.finish(withCreatures(campaign, others), `Removed ${name}.`)),
    ]);
  }

  /** A creature that is renamed keeps its places in the encounters. */
  #save(): void {
    const { campaign } = this.desk;
    const lines = this.#draft.creatures.map(({ line }) => line);
    const place = campaign.creatures.indexOf(this.original ?? "");
    const [was, now] = [nameOf(this.original ?? ""), nameOf(lines[0] ?? "")];
    const encounters = campaign.encounters.map((encounter) => ({
      ...encounter,
      creatures: encounter.creatures.map((mention) => (mention.name === was ? { ...mention, name: now } : mention)),
    }));
    const creatures = place < 0 ? [...campaign.creatures, ...lines] : campaign.creatures.toSpliced(place, 1, ...lines);
    this.desk.finish({ creatures, encounters }, `Saved ${lines.map(nameOf).join(", ")}.`);
  }
}
