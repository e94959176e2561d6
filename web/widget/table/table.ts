import { againIfCrashed } from "../../../bindings/crash.js";
import type {
  Campaign,
  Command,
  CreatureView,
  Fight,
  FightSetup,
  FightView,
  GameName,
  PhysicalDice,
  SeatStep,
  SystemDescriptor,
} from "../../../bindings/index.js";
import type { Asking } from "../../../bindings/types/live.js";
import type { Notebook } from "../campaign/notebook.js";
import { afterPaint } from "../deferred.js";
import { DicePanel, type RecentDice } from "../dice/dice-panel.js";
import { button } from "../parts/controls.js";
import { checked } from "../problem.js";
import type { Host } from "../screen.js";
import type { Handout } from "./door.js";
import { FightLibrary, type Learning, type LibrarySlots } from "./fight-library.js";
import { Memory, type MemoryNote } from "./memory.js";
import { type Move, moves } from "./moves.js";
import { OpenFight, type Rewind } from "./open-fight.js";
import { LogPanel } from "./panels/log-panel.js";
import { fightPort, type Port, seatPort } from "./port.js";
import { Pursuit } from "./pursuit.js";
import { isSample } from "./sample.js";
import { Stage } from "./stage.js";

/** With this many creatures, a result is painted first, and the actions, which are below it, a frame later. */
const CROWD = 8;
const SETTLING_MS = 500;

/** What the app adds to a table. */
export interface TableSlots extends LibrarySlots {
  /** At the end of the masthead. */
  masthead(table: TableState): unknown;
  /** In the menu, under "This fight". */
  menu(table: TableState): unknown;
  /** More ways out, under "Save to a file". */
  saving(table: TableState, handout: Handout): unknown;
  /** At the top of "Add creatures". */
  adding(table: TableState): unknown;
  /** Buttons in the last row of a creature's panel. */
  creature(table: TableState, creature: CreatureView): unknown;
  /** Where the rulings panel keeps the table's notes. */
  notebook(table: TableState): Notebook | undefined;
  /** Where the dice panel keeps what was rolled lately. */
  recentDice(): RecentDice | undefined;
  memory(system: string): MemoryNote | undefined;
}

interface Manner {
  /** The panel stays open once it is done. */
  stay?: boolean;
  override?: boolean;
  /** Called once it is made, or has come to a question. */
  made?(): void;
}

/** A fight on a stage. It makes the moves, and keeps all that is on show in step with them. */
export class TableState extends Stage {
  fight: OpenFight;
  /** The fight that the present one replaced, kept so that a slip of the thumb loses nothing. */
  previous?: Fight;
  /** Whose dice are tapped in. The generator rolls the rest. */
  dice?: PhysicalDice;
  /** The creatures whose players are at other devices, and are asked there. */
  asking?: Asking;
  pursuit?: Pursuit;
  /** What the character who is alone in the fight knows. */
  learning?: Learning;
  /** The label of the figure whose working is on show in a character's sheet. */
  explained?: string;
  /** Present in a page that keeps its table across reloads. */
  keeper?: { keep(): void; keepSeat(): void; release(): void; notice(): unknown };
  /** A player's table, which is on show in place of this one. */
  guest?: TableState;
  /** The id of that player's creature. */
  seated?: number;
  /** What a seat's table has in its masthead, in place of the game master's buttons. */
  masthead?: () => unknown;
  /** Another device has just changed what a tap on Next or on an answer would mean. */
  isSettling = false;
  readonly log = new LogPanel(this);
  readonly library = new FightLibrary(this);
  readonly games: GameName[];
  #dicePanel?: DicePanel;
  #settling?: ReturnType<typeof setTimeout>;
  readonly #memories = new Map<string, Memory>();
  /** The ids of the creatures that have been seen in this fight. */
  #met = new Set<number>();

  constructor(
    host: Host,
    port: Port,
    readonly slots?: TableSlots,
    private readonly lent?: Campaign,
  ) {
    super(host);
    this.games = host.tussle.games();
    this.fight = this.#opened(port);
    this.#followFight();
  }

  get view(): FightView {
    return this.fight.view;
  }

  get system(): SystemDescriptor {
    return this.fight.system;
  }

  get isSample(): boolean {
    return isSample(this.system, this.view.creatures);
  }

  get memory(): Memory {
    const { id } = this.system;
    const memory = this.#memories.get(id) ?? new Memory(this.slots?.memory(id));
    this.#memories.set(id, memory);
    return memory;
  }

  /** The one that the page has named, for as long as the table stays with its game. */
  get campaign(): Campaign | undefined {
    return this.lent?.system === this.system.id ? this.lent : undefined;
  }

  /** A plan gives way to a panel, and to a die that is waited for. */
  get shownPursuit(): Pursuit | undefined {
    return this.panel || this.view.question?.kind === "roll" ? undefined : this.pursuit;
  }

  update(): void {
    this.panel?.update?.();
    this.shownPursuit?.update();
    const { loner } = this.fight;
    this.learning = loner && this.library.learningOf(loner);
  }

  /** Begins or drops a plan. */
  follow(pursuit: Pursuit | undefined): void {
    this.pursuit = pursuit;
    this.keeper?.keep();
  }

  /** The panel is kept, for what it has rolled. */
  openDice(opener?: string): void {
    this.#dicePanel ??= new DicePanel(this.host, this.slots?.recentDice());
    this.open(this.#dicePanel, opener);
  }

  close(): void {
    this.keeper?.release();
    this.fight.source.close();
    this.previous?.close();
  }

  /** Shows the table as the player of this creature sees it, until they leave it. */
  seat(id: number | undefined): void {
    this.showSeat(id);
    this.keepSeat();
  }

  /** Takes up a seat that was kept. If its creature has gone, it only watches. */
  showSeat(id: number | undefined): void {
    [this.guest, this.seated] = [undefined, id];
    if (id === undefined) return;
    const name = this.fight.creature(id)?.name;
    const gameMaster = { routine: "default", passFallen: true } as const;
    const seat = this.fight.source.seat({ creatures: name ? [id] : [], gameMaster });
    const guest = new TableState(
      this.host,
      seatPort(seat, () => this.refresh()),
    );
    guest.dice = this.dice;
    const go = () => {
      this.seat(undefined);
      this.host.focus("menu");
    };
    guest.masthead = () => button(`Leave ${name ?? "the player"}'s view`, go, { look: "quiet accent" });
    this.guest = guest;
  }

  /** So that a reload shows no secret to whoever holds the device. */
  protected keepSeat(): void {
    this.keeper?.keepSeat();
  }

  /** Makes a move and shows what came of it. */
  step(move: Move, manner: Manner = {}): void {
    const options = { routine: "default", dice: this.dice, ...this.asking } as const;
    const wasAsked = Boolean(this.view.question);
    this.clearNotices();
    this.ask(
      () => move(this.fight.port, options, manner.override ?? false),
      (step) => {
        // The faces come late to a seat, just when the second half of a double tap does.
        if (step.status === "question" && !wasAsked && !this.fight.isMasters) this.#settle();
        this.#show(step, move, manner);
      },
    );
  }

  act(command: Command, manner?: Manner): void {
    this.step(moves.act(command), manner);
  }

  nextTurn(made?: () => void): void {
    const moveOn = () => {
      if (!this.view.question) this.host.focus("next");
      made?.();
    };
    this.step(moves.nextTurn(), { made: moveOn });
  }

  rewind(way: Rewind): void {
    const undone = this.view.unfinished?.intent ?? this.view.result?.summary;
    const { value: moved, problem } = checked(() => this.fight.rewind(way));
    if (problem) this.complain(problem);
    if (!moved) return;
    this.fight.read();
    if (!this.panel?.outlastsUndo || this.view.question) this.panel = undefined;
    this.clearNotices();
    this.#followFight();
    const words = { undo: `Undone: ${undone}`, redo: `Redone: ${this.view.result?.summary}`, cancel: "Cancelled." };
    this.host.announce(words[way]);
  }

  /** Puts another fight on the table, unless making it fails: a new one, a saved one, or one that is open. */
  replaceFight(start: FightSetup | string | Fight): void {
    const { tussle } = this.host;
    const { value: fight, problem } = checked(() =>
      typeof start === "string" ? tussle.open(start) : "system" in start ? tussle.fight(start) : start,
    );
    if (!fight) {
      this.complain(problem);
      return;
    }
    this.takeOn(fight);
    this.host.announce("Another fight is on the table.");
  }

  /** Shows this fight instead, with any `plan` that was kept of it. Whoever calls it looks after the one that was here. */
  show(fight: Fight, plan?: string): void {
    this.fight = this.#opened(fightPort(fight));
    this.showSeat(undefined);
    this.pursuit = Pursuit.read(this.host, this.fight, plan);
    this.panel = undefined;
    this.clearNotices();
    this.#followFight();
  }

  /** The fight has changed. */
  refresh({ rolled = false } = {}): void {
    this.fight.read();
    this.#followFight(rolled);
  }

  /** Somebody at another device has changed the fight. */
  catchUp(): void {
    const before = this.view;
    this.fight.read();
    const { activeId, question, serial, logLast, result } = this.view;
    const isNewTurn = activeId !== before.activeId;
    if (this.panel?.isOfTurn && (isNewTurn || question)) this.panel = undefined;
    this.refusal = undefined;
    this.#followFight();
    this.guest?.catchUp();
    if (!this.isAsking && serial !== before.serial) {
      if (result && !question && logLast > before.logLast) this.host.report(result);
      if (isNewTurn || before.question) this.#settle();
    }
    this.host.redraw();
  }

  /** A finger that is already on its way must not answer the next question, or end the next turn. */
  #settle(): void {
    this.isSettling = true;
    clearTimeout(this.#settling);
    this.#settling = setTimeout(() => {
      this.isSettling = false;
      this.host.redraw();
    }, SETTLING_MS);
  }

  protected takeOn(fight: Fight): void {
    if (fight !== this.previous) this.previous?.close();
    this.previous = this.fight.source;
    this.show(fight);
  }

  #opened(port: Port): OpenFight {
    this.#met = new Set();
    return new OpenFight(port, this.host.tussle, () => {
      this.#weigh();
      this.problem = checked(() => this.panel?.refresh?.()).problem ?? this.problem;
      this.host.redraw();
    });
  }

  #show(step: SeatStep, move: Move, { stay = false, override = false, made }: Manner): void {
    if (step.status === "refused") {
      const anyway = () => this.step(move, { stay, override: true, made });
      this.refuse(step, override || !this.fight.isMasters ? undefined : anyway);
      return;
    }
    if (step.status === "question" || !stay) {
      this.panel = undefined;
      this.host.focus();
    }
    this.refresh({ rolled: step.status === "done" && step.result.contested && !stay });
    if (step.status === "done") this.host.report(step.result);
    made?.();
  }

  #followFight(rolled = false): void {
    const newcomers = this.view.creatures.filter(({ id }) => !this.#met.has(id));
    for (const { id } of newcomers) this.#met.add(id);
    if (newcomers.length && !this.isSample) this.memory.met(newcomers);
    if (rolled && this.view.creatures.length >= CROWD) this.#weighAfterPaint();
    else this.#weigh();
    if (this.pursuit?.isOverIn(this.fight)) this.pursuit = undefined;
    this.log.refresh();
    againIfCrashed(() => this.keeper?.keep());
    this.panel?.refresh?.();
  }

  #weigh(): void {
    this.problem = checked(() => this.fight.weigh()).problem ?? this.problem;
  }

  #weighAfterPaint(): void {
    const { view } = this;
    afterPaint(() => {
      if (this.view !== view) return;
      this.#weigh();
      this.host.redraw();
    });
  }
}
