import { html } from "lit";
import { fieldsInBrief } from "../../../bindings/campaign/names.js";
import type { CreatureSheet, CreatureView, FightView, GameName, SystemDescriptor } from "../../../bindings/index.js";
import { download } from "../../widget/files/download.js";
import { Intake } from "../../widget/intake/intake.js";
import { button, iconButton } from "../../widget/parts/controls.js";
import { checked } from "../../widget/problem.js";
import type { Host } from "../../widget/screen.js";
import type { Handout } from "../../widget/table/door.js";
import type { App } from "../app.js";
import { rulesOf } from "../campaigns/kept-campaign.js";
import type { Feature, Page } from "../feature.js";
import type { Character } from "../kept/roster.js";
import type { Notice } from "../shell/notices.js";
import { ItemList, type Row } from "./item-list.js";

export function rosterList(app: App): Feature {
  return {
    pages: [{ id: "roster", label: "Roster", open: (host) => new RosterPage(app, host) }],
    slots: {
      saving: ({ view }, handout) => fightCsvButton(app, view, handout),
    },
  };
}

function fightCsvButton(app: App, { system, creatures }: FightView, handout: Handout): unknown {
  const isListed = ({ secret }: CreatureView) => !(secret && handout.forPlayers);
  const save = () => {
    const listed = handout.read((fight) => fight.view().creatures).filter(isListed);
    const lines = listed.map(({ line }) => line);
    saveCreatures(app, system, lines, `creatures-${handout.forPlayers ? "players" : "game-master"}`);
  };
  return [
    button("Save the creatures as CSV", save, { disabled: !creatures.some(isListed) }),
    creatures.every(isListed) ? "" : html`<small>The CSV has no row for a secret creature.</small>`,
  ];
}

function saveCreatures({ tussle, notices }: App, system: string, lines: string[], title: string): void {
  const { value: text, problem } = checked(() => tussle.writeCreatures(system, lines));
  if (problem) notices.say("csv", { text: `The file could not be written. ${problem.message}`, warning: true });
  else download(`tussle-${system}-${title}.csv`, text, "text/csv");
}

/** Each game's characters, and the way in for new ones. */
export class RosterPage implements Page {
  readonly #list: ItemList<Character["value"]>;
  #adding?: { game: SystemDescriptor; intake: Intake };

  constructor(
    private readonly app: App,
    private readonly host: Host,
  ) {
    this.#list = new ItemList(app, app.roster);
  }

  get covered(): boolean {
    return Boolean(this.#adding);
  }

  dismiss(): void {
    this.#adding = undefined;
  }

  render(): unknown {
    if (this.#adding) return this.#form(this.#adding.game, this.#adding.intake);
    return [
      html`<p class="aside">A character keeps its wounds, gear and levels from fight to fight. Tap one to open it alone.</p>`,
      this.app.games.map((game) => this.#characters(game)),
      this.#list.starters("New character", (game) => this.begin(game)),
      this.#list.deleted(),
    ];
  }

  #characters({ id, label }: GameName): unknown {
    const characters = this.app.roster.of(id);
    if (!characters.length) return "";
    const lines = characters.map(({ value }) => value.line);
    const save = () => saveCreatures(this.app, id, lines, "roster");
    return html`<section>
      <div class="row">
        <h2 class="caption grow">${label}</h2>
        ${button("Save as CSV", save, { look: "quiet accent slight", name: `Save as CSV: ${label}` })}
      </div>
      ${this.#list.rows(`${label} characters`, characters, (character) => this.#rowOf(character))}
    </section>`;
  }

  #rowOf(character: Character): Row {
    const { line } = character.value;
    return {
      details: [fieldsInBrief(line)],
      open: () => this.#openSheet(character),
      more: { fields: html`<p class="aside">${line}</p>`, buttons: this.app.slots.character(character, this.host) },
    };
  }

  async #openSheet(character: Character): Promise<void> {
    const { app } = this;
    const [show, left] = [app.playLater(), app.current];
    const isShown = show(await app.roles.sheetOf(character));
    if (character.fault) app.tellSetAside(character);
    if (isShown && left && app.fights.listed.includes(left.item)) {
      const actions: Notice["actions"] = [[`Back to “${left.item.name}”`, () => app.play(left)]];
      app.notices.say("sheet", { text: "This is a character's sheet.", actions });
    }
  }

  /** Opens the way in for new characters, and reads any files there. */
  begin({ id }: GameName, files?: File[]): this {
    const game = this.app.game(id);
    const { roster, campaigns } = this.app;
    const intake = new Intake(this.host, game, rulesOf(campaigns.home(game.id)), {
      id: "character",
      noun: "character",
      verb: "Keep",
      taken: roster.of(game.id).map(({ name }) => name),
      add: (creatures) => this.#keep(game, creatures),
    });
    this.#adding = { game, intake };
    this.host.focus("character.line");
    if (files) void intake.attachFiles(files);
    return this;
  }

  #keep(game: SystemDescriptor, creatures: CreatureSheet[]): void {
    const { roster, notices } = this.app;
    const before = roster.of(game.id);
    const kept = creatures.map((creature) => roster.add(game.id, creature)).filter((each) => !before.includes(each));
    this.dismiss();
    const undo = () => {
      for (const character of kept) roster.setDeleted(character, true);
    };
    const numbered = kept.filter(({ name }) => !creatures.some((creature) => creature.name === name));
    const remarks = [
      kept.length > 1 ? `Kept ${kept.length} characters.` : "",
      kept.length < creatures.length ? `Already here: ${creatures.length - kept.length}.` : "",
      ...numbered.map(({ name }) => `${name} is numbered, as the roster has another of that name.`),
    ];
    const text = remarks.join(" ").trim();
    if (text) notices.say("kept", { text, actions: kept.length ? [["Undo", undo]] : [] });
  }

  #form(game: SystemDescriptor, intake: Intake): unknown {
    const above = html`<div class="row">
      <div class="grow"><h2 class="title">New character</h2><p class="aside">${game.label}</p></div>
      ${iconButton("cross", "Close", () => this.dismiss())}
    </div>`;
    return intake.render({ above });
  }
}
