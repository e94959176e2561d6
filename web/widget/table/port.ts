// What a table's screen talks to: a fight on this device, or a seat at one that may be elsewhere.
import type {
  ActionDescriptor,
  Answer,
  Command,
  Fight,
  FightView,
  LogLine,
  Odds,
  Offer,
  Prospect,
  Result,
  Seat,
  SeatStep,
  SeatView,
  StepOptions,
  Turn,
} from "../../../bindings/index.js";
import type { Player } from "../../../bindings/types/live.js";

type RemoteSeat = Omit<
  Player,
  "library" | "onView" | "presence" | "onPresence" | "bring" | "setRealDice" | "leave" | "close"
>;

export type Later<Value> = Value | Promise<Value>;

export interface Port {
  /** Present on the game master's device, for all that is theirs alone. */
  readonly fight?: Fight;
  /** The newest that has arrived. A move is answered only once this shows it. */
  view(): FightView | SeatView;
  logBefore(number: number): Later<LogLine[]>;
  entry(number: number): Later<Result>;
  turn(): Later<Turn>;
  actions(actor: number): Later<Offer[]>;
  describe(maneuver: string): Later<ActionDescriptor>;
  targets(command: Command): Later<Prospect[]>;
  odds(command: Command): Later<Odds>;

  act(command: Command, options: StepOptions): Later<SeatStep>;
  nextTurn(options: StepOptions): Later<SeatStep>;
  answer(answer: Answer, options: { override: boolean }): Later<SeatStep>;
}

/** About two rounds of a large fight. */
const logSize = 40;

export function fightPort(fight: Fight): Port {
  return {
    ...fight,
    fight,
    view: () => fight.view({ logSize }),
    logBefore: (number) => fight.view({ logEnd: number - 1, logSize }).log,
  };
}

/** A seat at another device's fight. */
export function playerPort(player: RemoteSeat): Port {
  return {
    view: () => player.view(),
    logBefore: async (number) => (await player.page({ logEnd: number - 1, logSize })).log,
    entry: (number) => player.entry(number),
    async turn() {
      const { seat, activeId } = player.view();
      const isUp = seat.creatures.some((id) => id === activeId);
      return { offers: isUp ? await player.actions(activeId) : [], idle: false, passable: false, bystanders: [] };
    },
    actions: (actor) => player.actions(actor),
    describe: (maneuver) => player.describe(maneuver),
    targets: (command) => player.targets(command),
    // A chance that is secret comes with no outcomes, and then none is shown.
    odds: async (command) => ({ success: 0, ...(await player.odds(command)) }),
    act: (command, options) => player.act(command, options),
    nextTurn: (options) => player.nextTurn(options),
    answer: (answer) => player.answer(answer),
  };
}

/** A seat at this device's fight, which answers later as a player's does. `moved` is called after each move. */
export function seatPort(seat: Seat, moved: () => void): Port {
  const move = async (make: () => SeatStep) => {
    const step = await Promise.resolve().then(make);
    moved();
    return step;
  };
  return playerPort({
    view: () => seat.view({ logSize }),
    page: async (page) => seat.view(page),
    entry: async (number) => seat.entry(number),
    actions: async (actor) => seat.actions(actor),
    describe: async (maneuver) => seat.describe(maneuver),
    targets: async (command) => seat.targets(command),
    odds: async (command) => seat.odds(command),
    act: (command, options) => move(() => seat.act(command, options)),
    nextTurn: (options) => move(() => seat.nextTurn(options)),
    answer: (answer) => move(() => seat.answer(answer)),
  });
}

export function fightBehind({ fight }: Port): Fight {
  if (!fight) throw new Error("Only the game master's table offers this.");
  return fight;
}
