import { html, nothing } from "lit";
import type { ActionDescriptor, Stakes } from "../../../bindings/index.js";
import { percent } from "../format.js";
import { button } from "../parts/controls.js";
import { progressBar } from "../parts/progress.js";
import { barredButton, prospectLabel } from "../parts/prospect.js";
import { longestList, matches, searchView } from "../parts/searchable.js";
import type { Host } from "../screen.js";

type Pick = (maneuver: ActionDescriptor) => void;
/** `stakes` is absent if the card's creatures make no attempt of it. */
type Move = { maneuver: ActionDescriptor; stakes?: Stakes };

/** The page gets its turn after this long. */
const SLICE_MS = 24;

/** Every maneuver with its chance, payoff and risk between the card's creatures, the likeliest first. */
export class ManeuverPicker {
  #maneuvers: ActionDescriptor[] = [];
  #query = "";
  #attempt = "";
  readonly #weighed = new Map<ActionDescriptor, Move>();
  #shown: Move[] = [];
  /** From 0 to 1, until all that match are weighed. */
  #progress?: number;
  #pause?: ReturnType<typeof setTimeout>;

  constructor(private readonly host: Host) {}

  /** Weighs a long library a slice at a time. `attempt` is a text that changes whenever the stakes may. */
  update(
    maneuvers: ActionDescriptor[],
    attempt: string,
    stakesOf: (maneuver: ActionDescriptor) => Stakes | undefined,
  ): void {
    if (attempt !== this.#attempt) this.#weighed.clear();
    [this.#maneuvers, this.#attempt] = [maneuvers, attempt];
    const found = matches({ items: maneuvers, textOf }, this.#query);
    const deadline = performance.now() + SLICE_MS;
    const moves: Move[] = [];
    for (const maneuver of found) {
      const known = this.#weighed.get(maneuver);
      if (!known && moves.length >= longestList && performance.now() > deadline) break;
      const move = known ?? { maneuver, stakes: stakesOf(maneuver) };
      this.#weighed.set(maneuver, move);
      moves.push(move);
    }
    const isDone = moves.length === found.length;
    this.#progress = isDone ? undefined : moves.length / found.length;
    // The list changes once, at the end, and not under the reader's finger at each slice.
    this.#shown = (isDone ? moves : moves.slice(0, longestList))
      .sort((a, b) => rank(b) - rank(a))
      .slice(0, longestList);
    clearTimeout(this.#pause);
    if (!isDone) this.#pause = setTimeout(() => this.host.redraw());
  }

  render(present: ActionDescriptor, pick: Pick): unknown {
    const draw = () => html`${this.#progressView()}<div role="group" aria-label="Maneuvers">
      <ul class="tiles moves">${this.#shown.map((move) => moveView(move, move.maneuver === present, pick))}</ul>
    </div>`;
    return searchView({ label: "maneuvers", items: this.#maneuvers, textOf, draw }, this.#query, (query) => {
      this.#query = query;
    });
  }

  #progressView(): unknown {
    if (this.#progress === undefined) return nothing;
    return html`<div><p class="aside">Still ranking: better moves may come.</p>${progressBar("Ranking", this.#progress)}</div>`;
  }
}

/** By chance, the opening moves and then those that need a hold. Then what needs no roll, and last the forbidden. */
function rank({ stakes }: Move): number {
  if (!stakes) return -4;
  if (!stakes.allowed) return -5;
  if (!stakes.contested) return -3;
  return stakes.needs ? stakes.success - 2 : stakes.success;
}

/** The stakes lie over the button and are not in it, so that its name stays short. */
function moveView({ maneuver, stakes }: Move, pressed: boolean, pick: Pick) {
  const { label, caption } = maneuver;
  const press = () => pick(maneuver);
  if (stakes && !stakes.allowed) return html`<li>${barredButton(label, stakes.reason, press, pressed)}</li>`;
  const choice = button(prospectLabel(label, stakes?.success, caption), press, { look: "prospect", pressed });
  return stakes?.contested ? html`<li class="weighed">${choice}${stakesView(stakes)}</li>` : html`<li>${choice}</li>`;
}

function stakesView({ needs, payoff, risks }: Stakes) {
  const line = (name: string, text: string | undefined) => (text ? html`<b>${name}:</b> ${text}.<br />` : nothing);
  const worded = risks.map(({ label, probability }) => (probability ? `${label} (${percent(probability)})` : label));
  return html`<p class="aside">${line("Only if", needs)}${line("Payoff", payoff)}${line("Risk", worded.join(" · "))}</p>`;
}

function textOf({ label, caption = "" }: ActionDescriptor): string {
  return `${label} ${caption}`;
}
