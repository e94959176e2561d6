import type { Fight, FightSetup } from "../../../bindings/index.js";
import type { Host } from "../../widget/screen.js";
import { fightPort } from "../../widget/table/port.js";
import { Pursuit } from "../../widget/table/pursuit.js";
import { type TableSlots, TableState } from "../../widget/table/table.js";
import type { Campaigns } from "../campaigns/campaigns.js";
import type { Fights } from "../kept/fights.js";
import type { KeptFight } from "../kept/kept-fight.js";
import { readNote, writeNote } from "../storage/notes.js";

/** Owns the fights, and says which is on the table. */
export interface FightOwner {
  readonly fights: Fights;
  readonly campaigns: Campaigns;
  play(kept: KeptFight): void;
}

/** The widget's table, showing a fight that the app owns. Where the widget would replace a fight, it adds one. */
export class KeptTable extends TableState {
  constructor(
    host: Host,
    slots: TableSlots,
    private readonly app: FightOwner,
    public kept: KeptFight,
  ) {
    super(host, fightPort(kept.fight), slots);
    this.dice = kept.item.value.dice;
    this.pursuit = Pursuit.read(host, this.fight, kept.item.value.plan);
    this.showSeat(seatAt(kept));
  }

  showKept(kept: KeptFight): void {
    if (kept === this.kept) {
      // A sheet takes the campaign's rules as it is opened.
      this.catchUp();
      return;
    }
    const left = this.kept;
    // The same id is the same fight, a step further on in another tab.
    const isSame = kept.item.id === left.item.id;
    if (!isSame) this.previous = left.fight;
    const seated = isSame ? this.seated : seatAt(kept);
    this.kept = kept;
    this.dice = kept.item.value.dice;
    this.show(kept.fight, kept.item.value.plan);
    this.showSeat(seated);
    this.host.redraw();
  }

  /** No step of the fight stores who rolls real dice, or the plan that is followed. */
  keepHabits(): void {
    const [{ value }, dice, plan] = [this.kept.item, this.dice, this.pursuit?.written];
    if (dice !== value.dice || plan !== value.plan) this.app.fights.keep(this.kept, { dice, plan });
  }

  /** A new fight plays by its game's campaign, whatever the one before it played by. */
  override replaceFight(start: FightSetup | string | Fight): void {
    if (typeof start === "string" || !("system" in start)) {
      super.replaceFight(start);
      return;
    }
    const { rulings, library } = this.app.campaigns.home(start.system);
    super.replaceFight({ ...start, rulings, library });
  }

  undo(steps: number): void {
    for (let step = 0; step < steps; step++) this.rewind("undo");
    this.host.redraw();
  }

  override close(): void {}

  protected override keepSeat(): void {
    const { app, kept, seated } = this;
    // A sample is not stored until it is played, and a reload must find it.
    if (!app.fights.get(kept.item.id)) app.fights.keep(kept);
    writeNote("seenAs", seated === undefined ? "" : `${kept.item.id} ${seated}`);
  }

  protected override takeOn(fight: Fight): void {
    const { fights } = this.app;
    const kept = fights.of(fight) ?? fights.add(fight);
    if (!kept.item.value.dice && this.dice) fights.keep(kept, { dice: this.dice });
    this.app.play(kept);
  }
}

function seatAt({ item }: KeptFight): number | undefined {
  const [fightId, creature] = readNote("seenAs")?.split(" ") ?? [];
  return fightId === item.id ? Number(creature) : undefined;
}
