import { fail } from "./error.js";
import { JournalKeeper } from "./journal.js";
import { Listeners } from "./listeners.js";
import type { Lodging } from "./lodging.js";
import { type Members, withOptions } from "./request.js";
import type { Fight, Seat } from "./types/api.js";
import type { Journal } from "./types/fight.js";

const dropped = new FinalizationRegistry<Lodging>((lodging) => lodging.vacate());

/** The JavaScript side of a fight that lives in the engine. Given the journal that it came from, it goes on with that. */
export function wrapFight(lodging: Lodging, source?: Journal): Fight {
  const link = new FightLink(lodging, source);
  return {
    view: (page) => link.call("view", {}, page, "page"),
    entry: (number) => link.call("entry", { number }),
    actions: (actor, options) => link.call("actions", { actor }, options),
    turn: () => link.call("turn"),
    describe: (maneuver) => link.call("describe", { maneuver }),
    targets: (command) => link.call("targets", { command }),
    odds: (command) => link.call("fightOdds", { command }),
    goals: (actor) => link.call("goals", { actor }),
    plan: (plan) => link.call("fightPlan", { plan }),

    act: (command, options) => link.call("act", { command }, options),
    nextTurn: (options) => link.call("nextTurn", {}, options),
    answer: (answer, options) => link.call("answer", { answer }, options),
    back: () => link.call("back"),
    cancel: () => link.call("cancel"),
    revise: (key, answer, options) => link.call("revise", { key, answer }, options),
    undo: () => link.call("undo"),
    redo: () => link.call("redo"),

    add: (creatures, options) => link.call("add", { creatures }, options),
    edit: (who, creature, options) => link.call("edit", { who, creature }, options),
    remove: (who, options) => link.call("remove", { who }, options),
    rollInitiative: (initiative, options) => link.call("rollInitiative", { initiative }, options),
    delay: (who, options) => link.call("delay", { who }, options),
    setTurn: (who, options) => link.call("setTurn", { who }, options),
    setRulings: (rulings) => link.call("setRulings", { rulings }),

    library: () => link.call("library"),
    shelf: (shelf, who) => link.call("fightShelf", { shelf, who }),
    editLibrary: (edit) => link.call("editLibrary", { edit }),

    seat: (setup) => wrapSeat(link, link.call("seat", {}, setup, "setup")),
    playersCopy: () => link.call("playersCopy"),

    save: () => link.save(),
    saveWithin(bytes) {
      link.whileOpen();
      if (!Number.isInteger(bytes) || bytes < 0) fail("bad-value", "bytes", "it must be a whole number, 0 or more.");
      return link.save(bytes);
    },
    savedSize: () => link.call("savedSize"),
    journal: () => link.whileOpen().journal.read(),
    onChange(listener) {
      if (typeof listener !== "function") fail("bad-value", "listener", "it is not a function.");
      return link.whileOpen().listeners.add(listener);
    },
    oldestHistory: () => link.call("oldestHistory"),
    dropOldestHistory: () => void link.call("dropOldestHistory"),
    close: () => link.close(),
  };
}

/** Each call brings the `grant`, which no option can replace. */
function wrapSeat(link: FightLink, grant: Members): Seat {
  return {
    view: (page) => link.call("view", { grant }, page, "page"),
    entry: (number) => link.call("entry", { grant, number }),
    actions: (actor, options) => link.call("actions", { grant, actor }, options),
    describe: (maneuver) => link.call("describe", { grant, maneuver }),
    targets: (command) => link.call("targets", { grant, command }),
    odds: (command) => link.call("fightOdds", { grant, command }),
    library: () => link.call("library", { grant }),

    act: (command, options) => link.call("act", { grant, command }, options),
    nextTurn: (options) => link.call("nextTurn", { grant }, options),
    answer: (answer, options) => link.call("answer", { grant, answer }, options),
    undo: () => link.call("undo", { grant }),
  };
}

/** Every method of a fight holds its link, so the engine's side is freed only when none of them can be reached. */
class FightLink {
  private open: { journal: JournalKeeper; listeners: Listeners } | undefined;

  constructor(
    private readonly lodging: Lodging,
    source?: Journal,
  ) {
    dropped.register(this, lodging, this);
    this.open = { journal: new JournalKeeper(() => lodging.save(), source), listeners: new Listeners() };
  }

  save(mostBytes?: number): string {
    return this.lodged().save(mostBytes);
  }

  call<Value>(call: string, members: Members = {}, options?: unknown, optionsField?: string): Value {
    const { journal, listeners } = this.whileOpen();
    const request = withOptions({ call, fight: undefined, ...members }, options, optionsField);
    const { value, record } = this.lodged().send<Value>(request);
    if (record !== undefined) {
      journal.add(record);
      listeners.notify(record);
    }
    return value;
  }

  private lodged(): Lodging {
    const { journal } = this.whileOpen();
    if (this.lodging.isLost) this.lodging.restore(journal.read());
    return this.lodging;
  }

  whileOpen() {
    return this.open ?? fail("closed", "fight", "it has been closed.");
  }

  close(): void {
    if (!this.open) return;
    this.open = undefined;
    dropped.unregister(this);
    this.lodging.vacate();
  }
}
