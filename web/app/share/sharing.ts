import { css, html } from "lit";
import type { CreatureView } from "../../../bindings/index.js";
import { neededBy } from "../../widget/library/bearing.js";
import { button, iconButton } from "../../widget/parts/controls.js";
import { checked } from "../../widget/problem.js";
import type { TableState } from "../../widget/table/table.js";
import type { App } from "../app.js";
import type { Feature } from "../feature.js";
import type { Character } from "../kept/roster.js";
import { ReceivePage } from "./receive-page.js";
import { CardSharing, creatureSharing, fightSharing } from "./share-panels.js";
import { describesTable } from "./take-in.js";

const styles = css`
  .qr, .viewfinder { align-self: center; width: min(100%, 26em); aspect-ratio: 1; border-radius: var(--radius); }
  .qr { background: white; fill: black; shape-rendering: crispEdges; forced-color-adjust: none; }
  .table:has(.held-up) :is(.order, .beside > *) { display: none; }
  .viewfinder { background: black; object-fit: cover; }
`;

/** Sending a fight, a card or a creature to another device, and taking one in. */
export function sharing(app: App): Feature {
  return {
    styles,
    pages: [{ id: "receive", label: "Receive", open: (host) => new ReceivePage(app, host) }],
    route(address) {
      const link = location.href;
      return address.has("share") || describesTable(address) ? (host) => new ReceivePage(app, host, link) : undefined;
    },
    slots: {
      menu: (table) => button("Share by QR code, link or file", () => shareFight(app, table)),
      creature: (table, creature) => button("Share", () => shareCreature(table, creature)),
      character: (character) => button("Share", () => shareCharacter(app, character)),
      card: (card) => [new CardSharing(card, app.campaigns)],
    },
  };
}

function shareFight(app: App, table: TableState): void {
  table.open(fightSharing(table, app.fights.of(table.fight.source)?.item.name));
}

function shareCreature(table: TableState, creature: CreatureView): void {
  const [system, line] = [table.system.id, creature.line];
  const library = neededBy(table.system, line, table.fight.library());
  table.open(creatureSharing(table.host, { kind: "creature", system, line, library }, creature.name, creature.secret));
}

function shareCharacter(app: App, character: Character): void {
  const { system, line } = character.value;
  const stats = checked(() => app.tussle.readCreature(system, line)).value?.stats ?? {};
  const secret = Boolean(stats.hidden || (stats.side === "foe" && !stats.open));
  const dismiss = () => app.go({ page: "roster" }, { replace: true });
  app.shell.showPage((host) => {
    const panel = creatureSharing(host, { kind: "creature", ...app.roster.packed(character) }, character.name, secret);
    const render = () => html`<div class="row">
        <h2 class="title grow" tabindex="-1" data-landing>${panel.title}</h2>
        ${iconButton("cross", "Close", dismiss)}
      </div>
      ${panel.render()}`;
    return { covered: true, dismiss, render };
  });
}
