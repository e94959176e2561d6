import { html } from "lit";
import type { SystemDescriptor } from "../../../bindings/index.js";
import { CreatureDraft } from "../../widget/forms/creature-draft.js";
import { creatureEditor } from "../../widget/forms/creature-editor.js";
import { button, enterConfirms, group, iconButton } from "../../widget/parts/controls.js";
import type { Host } from "../../widget/screen.js";
import { pinned } from "../../widget/table/panel.js";
import type { App } from "../app.js";
import type { Feature, Page } from "../feature.js";
import type { Character } from "../kept/roster.js";
import { ItemList, type Row } from "./item-list.js";

export function rosterList(app: App): Feature {
  return { pages: [{ id: "roster", label: "Roster", open: (host) => new RosterPage(app, host) }] };
}

/** Each game's characters, and the form for a new one. */
class RosterPage implements Page {
  readonly #list: ItemList<Character["value"]>;
  #draft?: CreatureDraft;

  constructor(
    private readonly app: App,
    private readonly host: Host,
  ) {
    this.#list = new ItemList(app, app.roster);
  }

  get covered(): boolean {
    return Boolean(this.#draft);
  }

  dismiss(): void {
    this.#draft = undefined;
  }

  close(): void {
    this.#list.close();
  }

  render(): unknown {
    if (this.#draft) return this.#form(this.#draft);
    const { games } = this.app;
    return [
      html`<p class="aside">A character keeps its wounds, gear and levels from fight to fight. Tap one to open it alone.</p>`,
      games.map((game) => this.#characters(game)),
      group(
        "New character",
        games.map((game) => button(game.label, () => this.#begin(game))),
        "tiles",
      ),
      this.#list.deleted(),
    ];
  }

  #characters({ id, label }: SystemDescriptor): unknown {
    const characters = this.app.roster.of(id);
    if (!characters.length) return "";
    return html`<section>
      <h2 class="caption">${label}</h2>
      ${this.#list.rows(`${label} characters`, characters, (character) => this.#rowOf(character))}
    </section>`;
  }

  #rowOf(character: Character): Row {
    const { line } = character.value;
    return {
      details: [line.split("; ").slice(1).join(" · ")],
      open: () => this.#openAlone(character),
      more: { fields: html`<p class="aside">${line}</p>`, buttons: this.app.slots.character(character, this.host) },
    };
  }

  async #openAlone(character: Character): Promise<void> {
    const kept = await this.app.roster.alone(character);
    if (kept) this.app.play(kept);
    else this.app.tellSetAside(character);
  }

  #begin(game: SystemDescriptor): void {
    const { tussle, libraries } = this.app;
    this.#draft = new CreatureDraft(tussle, game, "Character", { library: libraries.of(game.id) });
    this.host.focus("character.line");
  }

  #form(draft: CreatureDraft): unknown {
    const { system, creatures } = draft;
    const save = () => {
      for (const { line } of creatures) this.app.roster.add(system.id, line);
      this.dismiss();
    };
    const label = `Keep ${creatures.length > 1 ? `${creatures.length} characters` : draft.name}`;
    return enterConfirms([
      html`<div class="row">
        <div class="grow"><h2 class="title">New character</h2><p class="aside">${system.label}</p></div>
        ${iconButton("cross", "Close", () => this.dismiss())}
      </div>`,
      creatureEditor(draft, "character", []),
      pinned(button(label, save, { look: "primary", disabled: Boolean(draft.problem) })),
    ]);
  }
}
