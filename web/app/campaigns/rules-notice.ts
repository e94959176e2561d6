import { html } from "lit";
import type { Change } from "../../../bindings/campaign/changes.js";
import { counted } from "../../widget/format.js";
import { button, pinned } from "../../widget/parts/controls.js";
import { checked } from "../../widget/problem.js";
import type { App } from "../app.js";
import type { KeptTable } from "../shell/kept-table.js";
import type { Notice } from "../shell/notices.js";
import { fingerprintOf } from "../storage/item.js";
import { readNote, writeNote } from "../storage/notes.js";
import { changeList } from "./change-list.js";
import { ruleChanges, takeRules } from "./fight-rules.js";

const TAKE = "Take the new ones";

/** Says when the fight on the table has other rules than its game's campaign, and offers those. */
export class RulesNotice {
  /** Comparing a long library takes too long to do at every tap. */
  #latest: { asked?: unknown[]; changes: Change[]; stamp?: string } = { changes: [] };

  constructor(private readonly app: App) {}

  /** Once it is closed, it stays away until the difference is another. */
  notice(): Notice | undefined {
    const table = this.app.mastersTable;
    if (!table || table.view.question) return undefined;
    const { changes, stamp = "" } = this.#compare(table);
    const note = `dismissed.campaign.${table.kept.item.id}` as const;
    // One who has set no rules has none to offer to a fight that was sent to them.
    const home = this.app.campaigns.inUse(table.system.id);
    if (!changes.length || readNote(note) === stamp || !this.app.store.get(home.id)) return undefined;
    return {
      text: `${home.name} has other rules than this fight.`,
      actions: [
        [`Show ${counted(changes.length, "difference")}`, () => this.#show(table)],
        [TAKE, () => this.#take(table)],
      ],
      dismissed: () => writeNote(note, stamp),
    };
  }

  /** For the table's menu. */
  menuButton(): unknown {
    const { table } = this.app.shell;
    return table && this.#latest.changes.length
      ? button("Compare with the campaign's rules", () => this.#show(table))
      : "";
  }

  #take(table: KeptTable): void {
    const { campaigns, notices } = this.app;
    const { problem } = checked(() => takeRules(campaigns, table.fight.source));
    table.open(undefined);
    table.refresh();
    table.host.redraw();
    const undo = () => table.undo(1);
    if (problem) table.complain(problem);
    else notices.say("rules-taken", { text: "This fight has taken the new rules.", actions: [["Undo that", undo]] });
  }

  #show(table: KeptTable): void {
    const list = changeList(this.app.tussle, table.system, this.#compare(table).changes, "Differences");
    const render = () => html`<p class="aside">What would change in this fight.</p>
      ${list} ${pinned(button(TAKE, () => this.#take(table), { look: "primary" }))}`;
    table.open({ title: "Other rules", render });
    table.host.redraw();
  }

  #compare({ fight, view }: KeptTable) {
    const { campaigns } = this.app;
    const asked = [fight.source, JSON.stringify(view.rulings), view.libraryStamp, campaigns.home(view.system)];
    if (asked.some((each, place) => each !== this.#latest.asked?.[place])) {
      const changes = ruleChanges(campaigns, fight.source);
      this.#latest = { asked, changes, stamp: fingerprintOf(JSON.stringify(changes)) };
    }
    return this.#latest;
  }
}
