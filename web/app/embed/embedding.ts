import { css, html } from "lit";
import type { Campaign } from "../../../bindings/index.js";
import { abridged } from "../../widget/campaign/borrowing.js";
import type { Card } from "../../widget/card/card.js";
import { button } from "../../widget/parts/controls.js";
import { icon } from "../../widget/parts/icons.js";
import type { Host } from "../../widget/screen.js";
import type { App } from "../app.js";
import type { Feature } from "../feature.js";
import { currentAddress } from "../shell/address.js";
import { EmbedPage } from "./embed-page.js";

const styles = css`
  .page h3 { margin: 0; }
  .game-row { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(9em, 100%), 1fr)); gap: 0.6em; }
  .site-preview { --tussle-height: 36rem; }
  .site-preview.long {
    display: block;
    max-height: 28rem;
    padding: 0.75em;
    overflow-y: auto;
    border: 1px solid var(--hairline);
    border-radius: var(--radius);
  }
  .site-preview h4 { margin: 0 0 0.3em; font-size: 1.2em; }
  .site-preview h5 { margin: 0.9em 0 0.2em; font-size: 1em; }
  .site-preview ul { margin: 0; padding-inline-start: 1.4em; list-style: disc; }
  .snippet {
    max-height: 16rem;
    overflow-y: auto;
    margin: 0;
    padding: 0.6em 0.75em;
    border-radius: var(--radius);
    background: var(--wash);
    font: 0.85em / 1.45 ui-monospace, monospace;
    white-space: pre-wrap;
    -webkit-user-select: all;
    user-select: all;
  }
  .download {
    display: grid;
    place-content: center;
    min-height: var(--tap);
    padding: 0.3em 0.75em;
    border: 1px solid var(--accent);
    border-radius: var(--radius);
    color: var(--accent);
    text-decoration: none;
  }
`;

/** The embed builder. Its address holds what is set up, so a reload keeps it. */
export function embedding(app: App): Feature {
  /** With the campaign as it was while the card was on show. */
  let last: { card: Card; home?: Campaign } | undefined;

  /** If it was open since that card was: an author may go and set a house rule, and come back. */
  let page: EmbedPage | undefined;

  const embed = (card: Card) => app.go({ page: "embed", ...attributesOf(card) });

  /** Reached by its tab, it takes the card seen last, or else one that leaves the maneuver to the reader. */
  const cardToEmbed = () => {
    const address = currentAddress();
    if (["maneuver", "show", "watch"].some((name) => address.has(name))) return address;
    const { system = last?.card.system.id ?? app.game(app.current?.item.value.system ?? null).id } = page?.choice ?? {};
    const card = last?.home === app.campaigns.home(system) ? attributesOf(last.card) : { system };
    return new URLSearchParams({ ...card, ...page?.choice });
  };

  const open = (host: Host) => {
    page = new EmbedPage(app, host, cardToEmbed());
    return page;
  };

  return {
    styles,
    pages: [{ id: "embed", label: "Embed", open }],
    changed() {
      if (last && app.shell.place === "card") last.home = app.campaigns.home(last.card.system.id);
    },
    slots: {
      card(card) {
        [last, page] = [{ card }, undefined];
        const label = [html`<span class="grow">Embed this card</span>`, icon("next")];
        const render = () =>
          button(label, () => embed(card), { look: "quiet prospect", disabled: Boolean(card.trouble) });
        return [{ render }];
      },
    },
  };
}

function attributesOf(card: Card): Record<string, string> {
  return abridged(card.share().attributes, card.lender);
}
