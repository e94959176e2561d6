import { html, nothing } from "lit";
import { isSame } from "../../../bindings/campaign/changes.js";
import type { Library, SeatView } from "../../../bindings/index.js";
import type { Guest } from "../../../bindings/live/guest.js";
import type { Pass } from "../../../bindings/live/links.js";
import type { Live } from "../../../bindings/live/script.js";
import { SeatScreen } from "../../widget/live/seat-screen.js";
import { button, group, iconButton } from "../../widget/parts/controls.js";
import { problemNote } from "../../widget/parts/notices.js";
import { causeOf, checked } from "../../widget/problem.js";
import type { Host, Part } from "../../widget/screen.js";
import type { Panel } from "../../widget/table/panel.js";
import type { TableState } from "../../widget/table/table.js";
import type { App } from "../app.js";
import type { Tie } from "../kept/kept-fight.js";
import type { Character } from "../kept/roster.js";
import { howTheyDiffer } from "../pages/roster-in-fights.js";
import { takeHome } from "./borrowing.js";
import { creatureNamed } from "./casting.js";
import { type Dispute, followView } from "./following.js";
import { dicePicker, JoinForm, otherRelayForm } from "./join-form.js";
import { forgetSeat, type KeptSeat, keepSeat, keptSeats } from "./kept-seats.js";

const BUZZ_MS = 150;
const FAREWELL_MS = 1500;

/** A player's phone: joining, and then their seat. */
export class PlayerScreen extends SeatScreen {
  /** What the player is asked before any relay is contacted. */
  #form?: Part;
  protected override readonly idle = "You have no character in this fight. The game master can give you one.";
  #pass?: Pass;
  #memory?: string;
  /** The seat's part of the table's library is asked for again only when its stamp changes. */
  #entries?: { stamp?: string; library: Promise<Library> };

  constructor(
    private readonly app: App,
    host: Host,
    private readonly invitation: string,
  ) {
    super(host);
    this.withLive((live) => {
      this.#pass = live.readPass(this.#link);
      this.#begin(live, this.#pass);
    });
  }

  get #link(): string {
    return `#join=${this.invitation}`;
  }

  /** Absent once another tab has given it up, or joined anew. */
  get #seat(): KeptSeat | undefined {
    const seat = keptSeats()[this.#pass?.host ?? ""];
    return seat?.memory === this.#memory ? seat : undefined;
  }

  override update(): void {
    if (this.table) this.table.dice = this.#seat?.rollsRealDice ? "ask" : undefined;
    super.update();
  }

  override render(): unknown {
    if (!this.#form) return super.render();
    return html`<div class="arrival stack">${this.#form.render()} ${problemNote(this.failure)}</div>`;
  }

  override close(): void {
    super.close();
    this.app.notices.clear("seat-dispute");
  }

  protected override arrived(guest: Guest, view: SeatView): void {
    super.arrived(guest, view);
    if (this.table) this.#followInRoster(guest);
  }

  protected override calledOn(call: string): void {
    super.calledOn(call);
    if (!this.table?.isAsking && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
  }

  /** A seat that was removed while its player was away must not bar them from a new invitation. */
  protected override ended(): void {
    super.ended();
    const isAnother = this.#seat?.invitation !== this.invitation && !this.guest?.latest;
    this.#forget();
    this.app.notices.clear("seat-dispute");
    if (isAnother) this.withLive((live) => this.#begin(live, this.#pass as Pass));
  }

  protected override dressed(table: unknown): unknown {
    return table;
  }

  protected override tools(table: TableState): unknown {
    return iconButton("menu", "Menu", () => table.open(this.#menu(table), "menu"), { key: "menu" });
  }

  protected override wayOut(): unknown {
    const isAsking = this.guest && this.#seat && !this.#seat.ties;
    if (this.guest?.presence.state === "ended") return button("Go to my own fights", () => this.#goHome());
    return isAsking ? button("Cancel", () => this.#goHome()) : nothing;
  }

  #begin(live: Live, pass: Pass): void {
    const seat = keptSeats()[pass.host];
    const join = (choices: Partial<KeptSeat> & { name?: string }) => {
      const { problem } = checked(() => this.#join(live, pass, choices));
      this.failure = problem && (problem.field === "name" ? `Your name: ${problem.reason}` : causeOf(problem));
    };
    if (!seat) this.#form = new JoinForm(this.app, pass.relay, join);
    else if (seat.relay === pass.relay) join(seat);
    else this.#form = otherRelayForm(pass.relay, () => join({ ...seat, invitation: undefined }));
    this.host.focus("player-name");
  }

  #join(live: Live, { host, relay }: Pass, { name, ...seat }: Partial<KeptSeat> & { name?: string }): void {
    const own = seat.ties ? undefined : this.app.roster.get(seat.brought ?? "");
    const remember = (memory: string) => {
      this.#memory = memory;
    };
    this.attend(
      live.join(this.#link, {
        name,
        memory: seat.memory,
        rollsRealDice: seat.rollsRealDice,
        remember,
        character: own && this.app.roster.packed(own),
      }),
    );
    keepSeat(host, { ...seat, invitation: seat.invitation ?? this.invitation, relay, memory: this.#memory });
    this.#form = undefined;
  }

  #keep(changes: Partial<KeptSeat>): void {
    if (this.#pass && this.#seat) keepSeat(this.#pass.host, changes);
  }

  #forget(): void {
    if (this.#pass && this.#seat) forgetSeat(this.#pass.host);
  }

  /** The game master is told, if they can be within a moment. */
  async #leave(): Promise<void> {
    await Promise.race([this.guest?.leave(), new Promise((resolve) => setTimeout(resolve, FAREWELL_MS))]);
    this.#goHome();
  }

  #goHome(): void {
    this.#forget();
    this.app.go({}, { replace: true });
  }

  #menu(table: TableState): Panel {
    const leaving: Panel = {
      title: "Give up your seat?",
      subtitle: "To come back you will need an invitation, and to be let in again. Your roster stays.",
      render: () => button("Give it up", () => this.#leave()),
    };
    const pickDice = (rollsRealDice: boolean) => {
      this.#keep({ rollsRealDice });
      this.guest?.setRealDice(rollsRealDice).catch(() => {});
    };
    const offer = (character: Character) => button(character.name, () => this.#send(character));
    const render = () => {
      const absent = this.app.roster
        .of(table.system.id)
        .filter(({ name }) => !creatureNamed(table.view.creatures, name));
      const others = this.guest?.presence.players.map(({ name, here }) => (here ? name : `${name} (away)`)) ?? [];
      return html`${dicePicker(Boolean(this.#seat?.rollsRealDice), pickDice)}
        ${absent.length ? group("Offer the game master a character", absent.map(offer)) : nothing}
        ${others.length ? html`<p class="aside">Also at the table: ${others.join(", ")}.</p>` : nothing}
        <p class="aside">This device keeps your seat for the next fight and the next evening.</p>
        ${button("Give up my seat", () => table.open(leaving))}`;
    };
    return { title: "Your seat", render };
  }

  #send(character: Character): void {
    const { notices, roster } = this.app;
    this.guest?.bring(roster.packed(character)).then(
      () => notices.say("settled", { text: `${character.name} is sent, for the game master to take.` }),
      (error) => notices.say("settled", { text: error.message, warning: true }),
    );
  }

  #followInRoster(guest: Guest): void {
    const earlier = this.#seat;
    const { ties, rivals, disputes } = followView(this.app, guest.view(), earlier ?? {});
    const isNews = !isSame([ties, rivals], [earlier?.ties, earlier?.rivals]);
    if (isNews) this.#keep({ ties, rivals });
    if (ties.length && (isNews || this.#entries?.stamp !== guest.view().libraryStamp)) this.#takeEntries(guest, ties);
    const [dispute] = disputes;
    this.app.notices.keep("seat-dispute", dispute && this.#disputeNotice(guest, dispute));
  }

  #takeEntries(guest: Guest, ties: Tie[]): void {
    const { system, libraryStamp: stamp } = guest.view();
    // A seat that has ended has nothing more to give.
    if (!this.#entries || this.#entries.stamp !== stamp)
      this.#entries = { stamp, library: guest.library().catch(() => ({})) };
    void this.#entries.library.then((library) => takeHome(this.app, this.app.game(system), ties, library));
  }

  #disputeNotice(guest: Guest, { creature, character }: Dispute) {
    const { app } = this;
    const takeTables = () => {
      app.roster.supersede(character, creature);
      this.#followInRoster(guest);
      app.notices.say("settled", { text: `Your earlier ${character.name} is among the roster's Deleted.` });
    };
    return {
      text: `${character.name} differs between your roster and this table.${howTheyDiffer(app, character, creature)} Until they agree, your roster stays as it is.`,
      actions: [
        ["Send mine to the game master", () => this.#send(character)],
        ["Take the table's", takeTables],
      ] satisfies [string, () => void][],
    };
  }
}
