import type { Fight, SystemDescriptor } from "../../../bindings/index.js";
import { checked } from "../../widget/problem.js";
import type { Host } from "../../widget/screen.js";
import { Table } from "../../widget/table/table.js";
import type { App } from "../app.js";
import type { KeptFight } from "../kept/kept-fight.js";

/** The widget's table, showing a fight that the app owns. Where the widget would replace a fight, it adds one. */
export class KeptTable extends Table {
  constructor(
    host: Host,
    system: SystemDescriptor,
    private readonly app: App,
    public kept: KeptFight,
  ) {
    super(host, system, kept.fight);
    this.dice = kept.item.value.dice;
  }

  show(kept: KeptFight): void {
    if (kept === this.kept) return;
    const left = this.kept;
    // The same id is the same fight, a step further on in another tab.
    if (kept.item.id !== left.item.id) this.previous = left.fight;
    this.kept = kept;
    this.fight = kept.fight;
    this.dice = kept.item.value.dice;
    this.panel = this.refusal = this.problem = undefined;
    this.refresh();
    this.host.redraw();
  }

  override replaceFight(make: () => Fight): void {
    const { value: fight, problem } = checked(make);
    if (!fight) {
      this.complain(problem);
      return;
    }
    const { fights } = this.app;
    const kept = fights.of(fight) ?? fights.add(fight);
    if (!kept.item.value.dice && this.dice) fights.keep(kept, { dice: this.dice });
    this.app.play(kept);
    this.host.announce("Another fight is on the table.");
  }

  /** Who rolls real dice is the table's setting, so no step of the fight stores it. */
  keepDice(): void {
    if (this.dice !== this.kept.item.value.dice) this.app.fights.keep(this.kept, { dice: this.dice });
  }

  override close(): void {}
}
