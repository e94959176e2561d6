import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { isHouseRule } from "../../../bindings/campaign/house-rules.js";
import { fieldsInBrief, hasField, nameOf } from "../../../bindings/campaign/names.js";
import type { Encounter } from "../../../bindings/index.js";
import { counted } from "../../widget/format.js";
import { textInput } from "../../widget/forms/inputs.js";
import { button, iconButton } from "../../widget/parts/controls.js";
import { icon } from "../../widget/parts/icons.js";
import { problemNote } from "../../widget/parts/notices.js";
import type { Page } from "../feature.js";
import { relayTask } from "../live/relay-task.js";
import { opener } from "../pages/item-list.js";
import { encounterInBrief } from "./change-list.js";
import { CreatureTask, newCreaturesTask } from "./creature-task.js";
import type { Desk, Task } from "./desk.js";
import { startEncounter } from "./encounter-start.js";
import { EncounterTask } from "./encounter-task.js";
import { pickCampaign } from "./files.js";
import { offerView } from "./offer.js";
import { PublishTask } from "./publish-task.js";
import { libraryTask, rulingsTask } from "./rules-tasks.js";

/** One campaign: its encounters to start, and the way to each of its parts. */
export class CampaignPage implements Page {
  #offer: unknown;

  constructor(private readonly desk: Desk) {
    desk.app.shell.leadTo(desk.campaign.system);
    // What waits may have come in a file, and would be dropped for an unchanged published copy.
    if (!desk.item.value.offered) void desk.app.published.check(desk.item).then(() => desk.host.redraw());
  }

  get covered(): boolean {
    return Boolean(this.desk.task);
  }

  dismiss(): void {
    if (!this.desk.task?.back?.()) this.desk.open(undefined);
  }

  close(): void {
    this.desk.task?.leave?.();
  }

  update(): void {
    const { desk } = this;
    if (desk.task) desk.task.update?.();
    else this.#offer = offerView(desk);
  }

  render(): unknown {
    const { desk } = this;
    const { task, campaign, system } = desk;
    if (task) return keyed(task, this.#taskView(task));
    return html`<div class="row">
        <div class="grow"><h2 class="title" data-key="title" tabindex="-1">${desk.item.name}</h2><p class="aside">${system.label}</p></div>
        ${iconButton("edit", "Rename", () => desk.open(renameTask(desk), "campaign.name"))}
      </div>
      ${desk.news()} ${this.#offer} ${this.#standing()}
      <div class="tiles">${this.#parts()}</div>
      ${section(
        "Encounters",
        campaign.encounters.map((encounter) => this.#encounterRow(encounter)),
        button([icon("plus"), "New encounter"], () => desk.open(new EncounterTask(desk), "encounter.name")),
      )}
      ${section(
        "Creatures",
        campaign.creatures.map((line) => this.#creatureRow(line)),
        button([icon("plus"), "New creature"], () => desk.open(newCreaturesTask(desk), "creature.line")),
      )}
      ${this.#upkeep()}`;
  }

  #taskView(task: Task): unknown {
    return html`<div class="row">
        <div class="grow"><h2 class="title" data-key="title" tabindex="-1">${task.title}</h2><p class="aside">${this.desk.campaign.name}</p></div>
        ${iconButton("cross", "Close", () => this.dismiss())}
      </div>
      ${this.desk.news()} ${task.render()}`;
  }

  #standing(): unknown {
    const { desk } = this;
    const { app, item, system } = desk;
    const trouble = app.published.troubles.get(item.id);
    const use = () => desk.attempt(() => app.campaigns.use(item), `${system.label} now plays by it.`);
    return [
      problemNote(trouble && `${trouble} This device keeps its own copy.`),
      app.campaigns.inUse(system.id).id === item.id
        ? html`<p class="aside">In use: this game's cards, sheets and new fights play by it, and what you change in them is kept here.</p>`
        : button("Use it", use),
    ];
  }

  #parts(): unknown {
    const { desk } = this;
    const { system, campaign } = desk;
    const tile = (label: string, detail: string, open: (desk: Desk) => Task) =>
      button(html`<span class="grow">${label} <small>${detail}</small></span>`, () => desk.open(open(desk), "title"), {
        look: "prospect",
      });
    const changed = system.rulings.filter((ruling) => isHouseRule(ruling, campaign.rulings));
    const entries = Object.values(campaign.library).flat();
    return [
      tile("House rules", `${changed.length} changed`, rulingsTask),
      system.shelves.length ? tile("Library", counted(entries.length, "item"), libraryTask) : nothing,
      tile("Live play", campaign.relay ? "Relay set" : "No relay", relayTask),
      tile("Publish", "File and link", () => new PublishTask(desk)),
    ];
  }

  #encounterRow(encounter: Encounter): unknown {
    const { desk } = this;
    const { name } = encounter;
    const start = () => desk.attempt(() => startEncounter(desk.app, desk.item, encounter), "");
    return html`<li><div class="row">
      ${opener(name, [encounterInBrief(encounter)], () => desk.open(new EncounterTask(desk, encounter), "title"))}
      ${button("Start", start, { name: `Start ${name}` })}
    </div></li>`;
  }

  #creatureRow(line: string): unknown {
    const { desk } = this;
    const today = desk.app.roster.listedAs(desk.item.id, line)?.value.line ?? line;
    const detail = hasField(line, "hidden") ? "Hidden" : fieldsInBrief(today);
    const open = () => desk.open(new CreatureTask(desk, line), "title");
    return html`<li><div class="row">${opener(nameOf(today), [detail], open)}</div></li>`;
  }

  #upkeep(): unknown {
    const { desk } = this;
    const { app, host } = desk;
    const tell = () => {
      if (desk.item.value.offered) desk.open(undefined, "offer");
      else if (app.published.troubles.has(desk.item.id)) desk.open(undefined, "title");
      else desk.attempt(() => {}, "Nothing has changed.");
      host.redraw();
    };
    const compare = () =>
      pickCampaign(app, ({ campaign }) => {
        app.published.offer(desk.item, campaign);
        tell();
      });
    const { address, seen, exported } = desk.item.value;
    const whose = seen && !exported ? "You follow it. What you change here stays on this device." : "";
    return html`${address ? html`<p class="aside">${whose} Published at ${address}</p>` : nothing}
      <div class="row even">
        ${address ? button("Look for changes", () => app.published.check(desk.item).then(tell)) : nothing}
        ${button("Update from a file", compare)}
      </div>`;
  }
}

function renameTask(desk: Desk): Task {
  let text = desk.campaign.name;
  const set = (name: string) => {
    text = name;
    if (name.trim()) desk.edit({ name });
  };
  return {
    title: "Rename",
    render: () => textInput({ id: "campaign.name", label: "Name of the campaign", text, set }),
  };
}

function section(heading: string, rows: unknown[], add: unknown): unknown {
  return html`<section class="stack">
    <h3 class="caption">${heading}</h3>
    ${rows.length ? html`<ul class="items" aria-label=${heading}>${rows}</ul>` : nothing} ${add}
  </section>`;
}
