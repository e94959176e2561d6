// One line that tells a player or a watcher how things stand.
import { html } from "lit";
import type { SeatView } from "../../../bindings/index.js";
import type { Presence } from "../../../bindings/types/live.js";
import { icon } from "../parts/icons.js";

const troubles: Partial<Record<Presence["state"], string>> = {
  connecting: "Connecting…",
  offline: "The relay cannot be reached. Trying again…",
  unanswered: "The game master is away, or has stopped live play. This page catches up when they are back.",
  waiting: "Waiting for the game master to let you in.",
  oversized: "The fight has grown too large to send. Tell the game master.",
};

/** Absent while all is well. */
export function troubleOf({ state, reason }: Presence): string | undefined {
  return state === "ended" ? reason : troubles[state];
}

/** What the table is waiting for this seat to do. */
export function callOn({ question, seat, active, activeId }: SeatView): string | undefined {
  if (question?.kind === "waiting") return undefined;
  if (question) return `${question.kind === "roll" ? "Your roll" : "Your choice"}: ${question.who}`;
  return seat.creatures.some((id) => id === activeId) ? `Your turn: ${active}` : undefined;
}

interface Standing {
  presence: Presence;
  view: SeatView;
  isSending: boolean;
  /** What to say while the seat has no creature. */
  idle: string;
  /** Of what has just been undone. */
  news?: string;
}

export function seatStatus({ presence, view, isSending, idle, news = "" }: Standing) {
  const line = (look: string, text: string) =>
    html`<p class="live ${look}" part="live">${icon("live")}<span>${text}</span></p>`;
  const trouble = troubleOf(presence);
  if (trouble) return line("troubled", isSending ? `${trouble} Your tap is waiting to be sent.` : trouble);
  const call = callOn(view);
  if (call) return line("yours", news ? `${call}. ${news}` : call);
  const own = view.creatures.filter(({ id }) => view.seat.creatures.includes(id)).map(({ name }) => name);
  const away = presence.players.filter(({ here }) => !here).map(({ name }) => name);
  const words = [
    own.length ? `You play ${own.join(", ")}.` : idle,
    news,
    away.length ? `Away: ${away.join(", ")}.` : "",
  ];
  return line("", words.join(" "));
}
