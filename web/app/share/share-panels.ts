import { html, nothing } from "lit";
import type { SharedCreature } from "../../../bindings/index.js";
import type { Card } from "../../widget/card/card.js";
import { hiddenWarning } from "../../widget/card/hidden-warning.js";
import { secretsWarning } from "../../widget/parts/audience.js";
import { button } from "../../widget/parts/controls.js";
import { icon } from "../../widget/parts/icons.js";
import type { Host, Part } from "../../widget/screen.js";
import { shelvedLines } from "../../widget/settings.js";
import { Door, type Handout } from "../../widget/table/door.js";
import type { Panel } from "../../widget/table/panel.js";
import type { TableState } from "../../widget/table/table.js";
import type { Campaigns } from "../campaigns/campaigns.js";
import { SecretEntries } from "../campaigns/secret-entries.js";
import { Sending } from "./sending.js";

/** It starts as the players', since a leak cannot be undone. */
export function fightSharing(table: TableState, ownName: string | undefined): Panel {
  const ways = ({ forPlayers, saved }: Handout) => {
    const plainName = `${table.system.label} fight`;
    // The game master's name for a fight may give its secret away.
    const name = forPlayers ? `${plainName}, round ${table.view.round} (players' copy)` : (ownName ?? plainName);
    return new Sending(table.host, { kind: "fight", name, saved: saved() }, name);
  };
  const door = new Door(table, { audience: "players", ways });
  return { title: "Share", refresh: () => door.refresh(), render: () => heldUp(door.render()) };
}

export function creatureSharing(host: Host, shared: SharedCreature, name: string, secret: boolean): Panel {
  const sending = new Sending(host, shared, name);
  return { title: `Share ${name}`, render: () => heldUp([secretsWarning(secret ? [name] : []), sending.render()]) };
}

/** The rest of the table is hidden meanwhile, since the players look at this screen to scan it. */
function heldUp(content: unknown): unknown {
  return html`<div class="stack held-up">${content}</div>`;
}

/** Unfolds at the foot of a card, and follows its edits. */
export class CardSharing implements Part {
  #unfolded = false;
  #packed?: { text: string; sending: Sending; secrets: string[] };

  constructor(
    private readonly card: Card,
    private readonly campaigns: Campaigns,
  ) {}

  update(): void {
    if (!this.#unfolded) return;
    const { host, maneuver, system } = this.card;
    const shared = this.card.share();
    const text = JSON.stringify(shared);
    if (this.#packed?.text === text) return;
    const secrets = new SecretEntries(host.tussle, this.campaigns.home(system.id)).among(
      shelvedLines(shared.attributes),
    );
    this.#packed = { text, sending: new Sending(host, shared, maneuver.label), secrets };
  }

  render(): unknown {
    const toggle = () => {
      this.#unfolded = !this.#unfolded;
    };
    const label = [html`<span class="grow">Share this card</span>`, icon("down")];
    return [
      button(label, toggle, { look: "quiet prospect", expanded: this.#unfolded }),
      this.#unfolded ? this.#ways() : nothing,
    ];
  }

  #ways(): unknown {
    return [hiddenWarning(this.card, undefined, this.#packed?.secrets), this.#packed?.sending.render()];
  }
}
