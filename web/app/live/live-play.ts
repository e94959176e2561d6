import { html, nothing } from "lit";
import { nameOf } from "../../../bindings/campaign/names.js";
import { isPlayersCopy } from "../../../bindings/index.js";
import { SeatScreen } from "../../widget/live/seat-screen.js";
import { button } from "../../widget/parts/controls.js";
import { icon } from "../../widget/parts/icons.js";
import type { TableState } from "../../widget/table/table.js";
import type { App } from "../app.js";
import type { Feature } from "../feature.js";
import type { Notice } from "../shell/notices.js";
import { readNote } from "../storage/notes.js";
import { Hosting, type Session } from "./hosting.js";
import { admittedSeats } from "./kept-seats.js";
import { LivePanel } from "./live-panel.js";
import { PlayerScreen } from "./player-screen.js";

const MOST_SEATS_OFFERED = 3;

/** Going live as the game master, and joining or watching somebody else's table. */
export function livePlay(app: App): Feature {
  const hosting = new Hosting(app);
  void hosting.resume();

  const open = (table: TableState) => {
    const kept = app.fights.of(table.fight.source);
    if (!kept) return;
    table.open(new LivePanel(app, hosting, table, kept), "menu");
    if (!hosting.session) void hosting.start(kept);
  };
  const carryOn = (table: TableState) => {
    table.open(undefined);
    void hosting.resume(hosting.leftAt);
  };
  const openLiveFight = ({ kept }: Session) => {
    app.play(kept);
    if (app.shell.table) open(app.shell.table);
    app.shell.redraw();
  };

  return {
    seat(address) {
      if (address.has("page")) return undefined;
      // One who was last at somebody's table comes back to it.
      const isBack = !String(address) && readNote("lastPlace") === "seat";
      const invitation = isBack ? admittedSeats()[0]?.invitation : address.get("join");
      const watched = address.get("watch");
      if (invitation) return (host) => new PlayerScreen(app, host, invitation);
      return watched ? (host) => new SeatScreen(host).watch(`#watch=${watched}`) : undefined;
    },
    slots: {
      menu: (table) => [
        isPlayersCopy(table.view) ? nothing : button(hosting.session ? "Live play" : "Go live", () => open(table)),
        hosting.leftAt && hosting.isReminderClosed ? button("Carry on live", () => carryOn(table)) : nothing,
      ],
      masthead: (table) => hosting.session && statusButton(hosting.session, table, () => open(table)),
    },
    changed() {
      hosting.follow();
      const { session } = hosting;
      const { place, table } = app.shell;
      const isOpen = place === "fight" && table?.panel instanceof LivePanel && table.kept === session?.kept;
      app.notices.keep("live-callers", session && !isOpen ? callersNotice(session, openLiveFight) : undefined);
      const isElsewhere =
        session && table && place === "fight" && table.kept !== session.kept && !table.kept.item.value.sheetOf;
      app.notices.keep("live-elsewhere", isElsewhere ? elsewhereNotice(hosting, session, table) : undefined);
      app.notices.keep("live-left", leftNotice(hosting));
      app.notices.keep("live-seats", place === "seat" ? undefined : seatsNotice(app));
    },
  };
}

function statusButton({ table: live }: Session, table: TableState, open: () => void) {
  const who =
    live.seats
      .map(({ name, here, creatures, missing }) => {
        const isAsked = creatures.some((id) => id === table.view.question?.owner);
        const remark = !here ? "away" : isAsked ? "asked" : missing.length && !creatures.length ? "no character" : "";
        return remark ? `${name} (${remark})` : name;
      })
      .join(", ") || "nobody has joined";
  const words = live.connected ? `Live: ${who}` : live.trouble ? "Live: the relay is away" : "Live: connecting…";
  const traits = { look: `quiet live ${live.trouble ? "troubled" : "accent"}` };
  return table.panel instanceof LivePanel ? nothing : button([icon("live"), html`<span>${words}</span>`], open, traits);
}

function callersNotice(session: Session, open: (session: Session) => void): Notice | undefined {
  const { requests, seats } = session.table;
  const text = [
    ...requests.map(({ name }) => `${name} asks to join.`),
    ...seats.flatMap(({ name, character }) => (character ? `${name} has sent a character.` : [])),
  ].join(" ");
  return text ? { text, actions: [["Answer", () => open(session)]] } : undefined;
}

/** They do not follow by themselves, since the game master may only be preparing this fight. */
function elsewhereNotice(hosting: Hosting, session: Session, table: NonNullable<App["shell"]["table"]>): Notice {
  return {
    text: `The players still see “${session.kept.item.name}”, and not “${table.kept.item.name}”.`,
    actions: isPlayersCopy(table.view) ? [] : [["Bring them here", () => hosting.show(table.kept)]],
  };
}

function leftNotice(hosting: Hosting): Notice | undefined {
  const { leftAt } = hosting;
  if (!leftAt || hosting.isReminderClosed) return undefined;
  return {
    text: "Welcome back. Your players still have their seats.",
    actions: [["Carry on live", () => hosting.resume(leftAt)]],
    dismissed: () => hosting.closeReminder(),
  };
}

function seatsNotice(app: App): Notice | undefined {
  const seats = admittedSeats();
  const actions = seats
    .slice(0, MOST_SEATS_OFFERED)
    .map(({ invitation, ties: [tie] = [] }): [string, () => void] => [
      tie ? `Go back as ${nameOf(tie.line)}` : "Go back to it",
      () => app.go({ join: invitation }),
    ]);
  return seats.length ? { text: "You have a seat at a live table.", actions } : undefined;
}
