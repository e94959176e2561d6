import { html, nothing } from "lit";
import type { Campaign, SystemDescriptor } from "../../../bindings/index.js";
import { button } from "../../widget/parts/controls.js";
import { problemNote } from "../../widget/parts/notices.js";
import { causeOf, checked, type Problem } from "../../widget/problem.js";
import type { Host, Part } from "../../widget/screen.js";
import type { App } from "../app.js";
import type { KeptCampaign } from "./kept-campaign.js";

/** Takes the place of a campaign's page for one job. */
export interface Task extends Part {
  readonly title: string;
  /** Closes what it has open within itself, if anything, and says whether it did. */
  back?(): boolean;
  /** The page is about to close, and it keeps what would be lost. */
  leave?(): void;
}

/** What the parts of one campaign's page share: the campaign, the open task, and what came of the latest edit. */
export class Desk {
  task?: Task;
  #news: { text?: string; problem?: Problem; undo?: () => void } = {};

  constructor(
    readonly app: App,
    readonly host: Host,
    private latest: KeptCampaign,
  ) {
    // A view may not be what starts its game.
    app.game(this.campaign.system);
  }

  /** Another tab's change arrives as a new item. */
  get item(): KeptCampaign {
    this.latest = this.app.campaigns.get(this.latest.id) ?? this.latest;
    return this.latest;
  }

  get campaign(): Campaign {
    return this.app.campaigns.of(this.item);
  }

  get system(): SystemDescriptor {
    return this.app.game(this.campaign.system);
  }

  open(task: Task | undefined, landing?: string): void {
    this.task = task;
    this.#news = {};
    this.host.focus(landing);
  }

  /** False, with the reason on show, if the result would be no sound campaign. */
  edit(changes: Partial<Campaign>): boolean {
    const { problem } = checked(() => this.app.campaigns.edit(this.item, changes));
    this.#news = { problem };
    return !problem;
  }

  /** Makes an edit that ends a task, says so, and offers to take it back. `along` does what goes with it, and gives its undoing. */
  finish(changes: Partial<Campaign>, text: string, along?: () => () => void): void {
    const before = this.campaign;
    this.host.focus("news");
    if (!this.edit(changes)) return;
    const after = this.item.value.file;
    this.task = undefined;
    const undoAlong = along?.();
    this.#news = { text, undo: () => this.item.value.file === after && this.edit(before) && undoAlong?.() };
  }

  attempt(work: () => void, text: string): void {
    const { problem } = checked(work);
    this.#news = problem ? { problem } : { text };
    this.host.focus("news");
  }

  news(): unknown {
    const { text, problem, undo } = this.#news;
    if (!text && !problem) return nothing;
    return html`<div class="news row" data-key="news" tabindex="-1">
      ${text ? html`<p class="grow">${text}</p>` : problemNote(problem && inWords(problem))}
      ${undo ? button("Undo", undo) : nothing}
    </div>`;
  }
}

/** A place in one of the file's lists, such as `creatures.3`, means nothing to someone who sees no file. */
function inWords(problem: Problem): string {
  return /\.\d+$/.test(problem.field) ? causeOf(problem) : problem.message;
}
