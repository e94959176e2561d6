import { html, nothing } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { Creature, CreatureView } from "../../../bindings/index.js";
import type { Character, LiveSeat, SeatRequest } from "../../../bindings/types/live.js";
import { counted } from "../../widget/format.js";
import { partition } from "../../widget/lists.js";
import { noPartyNote } from "../../widget/parts/audience.js";
import { button, disclosure, group, pill } from "../../widget/parts/controls.js";
import { type Checked, checked } from "../../widget/problem.js";
import type { TableState } from "../../widget/table/table.js";
import type { App } from "../app.js";
import { creatureNamed, insist, keepInRoster, leftBehind, takeCharacter } from "./casting.js";
import type { Session } from "./hosting.js";

/** Who asks to join and who has a seat, for the game master to settle. The fight on the table is the live one. */
export class Seating {
  readonly #readings = new WeakMap<Character, Checked<Creature>>();

  constructor(
    private readonly app: App,
    private readonly table: TableState,
    readonly session: Session,
    /** A seat has been removed. */
    private readonly removed: (name: string) => void,
  ) {}

  /** Reads what the players have brought. Only the engine knows what each will be called. */
  update(): void {
    const { requests, seats } = this.session.table;
    for (const { character } of [...requests, ...seats]) {
      if (!character || this.#readings.has(character)) continue;
      this.#readings.set(
        character,
        checked(() => this.app.tussle.readCreature(character.system, character.line)),
      );
    }
  }

  requests(): unknown {
    return repeat(
      this.session.table.requests,
      ({ id }) => id,
      (request) => this.#request(request),
    );
  }

  seats(): unknown {
    const { seats } = this.session.table;
    const rows = repeat(
      seats,
      ({ id }) => id,
      (seat) => html`<li>${this.#seat(seat)}</li>`,
    );
    return seats.length ? html`<ul class="items" aria-label="Seats">${rows}</ul>` : nothing;
  }

  #request(request: SeatRequest): unknown {
    const { name, character } = request;
    const admit = (ids: () => number[]) => this.#cast(ids, (given) => request.admit(given));
    const choice = (creature: CreatureView) => button(this.#label(creature), () => admit(() => [creature.id]));
    return html`<div class="refusal stack" role="group" aria-label="${name} asks to join">
      <p><b><bdi>${name}</bdi></b> asks to join.</p>
      ${character && this.#brought(character, (take) => admit(() => [take()]))}
      ${this.#among("Let them play", choice)}
      <div class="row even">
        ${button("Let them watch", () => admit(() => []))} ${button("Refuse", () => request.refuse())}
      </div>
    </div>`;
  }

  #seat(seat: LiveSeat): unknown {
    const { app, session, table } = this;
    const { name, here, creatures, missing, character } = seat;
    const assign = (ids: () => number[]) => this.#cast(ids, (given) => seat.assign(given));
    const choice = (creature: CreatureView) => {
      const others = creatures.filter((id) => id !== creature.id);
      const plays = others.length < creatures.length;
      return pill(this.#label(creature, seat), plays, () => assign(() => (plays ? others : [...others, creature.id])));
    };
    const remove = () => {
      seat.remove();
      this.removed(name);
    };
    const played = creatures.flatMap((id) => table.fight.creature(id)?.name ?? []).join(", ");
    const summary = html`<b><bdi>${name}</bdi></b>
      ${played ? `plays ${played}` : missing.length ? `plays ${missing.join(", ")}, who is not in this fight` : "watches"}
      ${here ? nothing : html`<span class="away">(away)</span>`}`;
    const entrances = leftBehind(app, session.kept, seat).map((kept) =>
      button(`Add ${kept.name} from the roster`, () =>
        this.#attempt(() => insist(app.roles.enter(session.kept, kept))),
      ),
    );
    const sent =
      character &&
      html`${this.#brought(character, (take) => assign(() => [...new Set([...creatures, take()])]))}
      ${button("Decline it", () => seat.decline())}`;
    return html`${disclosure(summary, [this.#among("Plays", choice), button(`Remove ${name}'s seat`, remove)])}
      ${sent || entrances.length ? html`<div class="stack">${sent}${entrances}</div>` : nothing}`;
  }

  /** The party, with the rest folded away. */
  #among(caption: string, choice: (creature: CreatureView) => unknown): unknown {
    const { creatures } = this.table.view;
    const [party, others] = partition(creatures, ({ side }) => side === "party");
    if (!party.length) return others.length ? [group(caption, others.map(choice)), noPartyNote(creatures)] : nothing;
    return [
      group(caption, party.map(choice)),
      others.length ? disclosure("Somebody else", html`<div class="row">${others.map(choice)}</div>`) : nothing,
    ];
  }

  /** It names whoever else plays the creature. */
  #label({ id, name }: CreatureView, own?: LiveSeat): string {
    const others = this.session.table.seats.filter((seat) => seat.id !== own?.id && seat.creatures.includes(id));
    return others.length ? `${name} (${others.map((seat) => seat.name).join(", ")} plays)` : name;
  }

  /** All of it is on show, since the player may have written anything. */
  #brought(character: Character, use: (take: () => number) => void): unknown {
    const { app, session, table } = this;
    const { value: creature, problem } = this.#readings.get(character) ?? {};
    if (!creature) return html`<p class="aside">They bring a character that cannot be read. ${problem?.message}</p>`;
    const { name } = creature;
    if (character.system !== table.system.id)
      return html`<p class="aside">They bring ${name}, who is of another game.</p>`;
    const entries = Object.values(character.library ?? {}).flat() as { name?: unknown }[];
    const names = entries.map((entry) => (typeof entry.name === "string" ? entry.name : "?")).join(", ");
    const namesake = creatureNamed(table.view.creatures, name);
    const label = namesake ? `Replace ${this.#label(namesake)} with theirs` : `Add their ${name}`;
    const take = () => use(() => takeCharacter(app, session.kept, character));
    return html`<p class="aside written">They bring: ${creature.line}</p>
      ${entries.length ? html`<p class="aside">With ${counted(entries.length, "item")} for your library, where it lacks them: ${names}.</p>` : nothing}
      ${button(label, take, { look: namesake ? undefined : "primary" })}`;
  }

  #cast(ids: () => number[], give: (ids: number[]) => void): void {
    this.#attempt(() => {
      const given = ids();
      give(given);
      keepInRoster(this.app, this.session.kept, given);
    });
  }

  #attempt(work: () => void): void {
    const { problem } = checked(work);
    this.table.refresh();
    if (problem) this.table.complain(problem);
    else this.table.problem = undefined;
  }
}
