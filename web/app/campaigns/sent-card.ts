// A card that somebody sent plays by its sender's rules, so that both see the same odds.
import { html } from "lit";
import type { Card } from "../../widget/card/card.js";
import { AS_SENT } from "../../widget/card/card-home.js";
import { isEmpty } from "../../widget/library/shelves.js";
import { button } from "../../widget/parts/controls.js";
import type { Part } from "../../widget/screen.js";
import type { App } from "../app.js";
import { currentAddress } from "../shell/address.js";

/** A card of another game, to which the reader has changed, is their own. */
export function isAsSent(system: string): boolean {
  const address = currentAddress();
  return address.get("rules") === AS_SENT.rules && (address.get("system") ?? system) === system;
}

/** For a reader who has rules of their own. */
export function sentRulesNote(app: App, { system, lender }: Card): Part[] {
  const { rulings, library } = app.campaigns.home(system.id);
  if (lender || !isAsSent(system.id) || (!Object.keys(rulings).length && isEmpty(library))) return [];
  const useOwn = () => {
    const address = currentAddress();
    for (const name of ["rules", "rulings", "library"]) address.delete(name);
    app.go(Object.fromEntries(address));
  };
  const render = () => html`<div class="row">
    <p class="aside grow">This card plays by its sender's rules.</p>
    ${button("Use yours", useOwn, { look: "quiet accent" })}
  </div>`;
  return [{ render }];
}
