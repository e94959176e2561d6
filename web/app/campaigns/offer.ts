import { html, nothing } from "lit";
import { changesBetween } from "../../../bindings/campaign/changes.js";
import type { Campaign } from "../../../bindings/index.js";
import { renamedLine } from "../../widget/campaign/new-names.js";
import { button } from "../../widget/parts/controls.js";
import { icon } from "../../widget/parts/icons.js";
import { checked } from "../../widget/problem.js";
import type { App } from "../app.js";
import { changeList, differences } from "./change-list.js";
import type { Desk } from "./desk.js";
import { rulesOf } from "./kept-campaign.js";
import { withPartyFollowing } from "./party.js";

/** What has changed in the published copy, and what taking it would do here. It asks the engine. */
export function offerView(desk: Desk): unknown {
  const { app, item, campaign } = desk;
  const prospect = app.published.prospect(item);
  if (!prospect) return nothing;
  const { base, offered, merged, clashes, hasOwnWork } = prospect;
  const system = app.game(offered.system);
  const take = () => {
    const apart = withPartyFollowing(app, item, () => {
      const copy = app.published.take(item);
      if (copy) app.notices.say("campaign-copy", { text: `Your own version is kept as “${copy.name}”.` });
    });
    const remarks = apart.map(([{ name, value }, theirs]) => {
      const [own, published] = differences(value.line, theirs);
      return `You had changed ${name} too, who keeps your ${own || "edit"}. The campaign has ${published || "none"}.`;
    });
    if (remarks.length) app.notices.say("campaign-party", { text: remarks.join(" "), warning: true });
  };
  const passOver = () => desk.attempt(() => app.published.passOver(item), "The published changes were left out.");
  return html`<section class="refusal stack offer" aria-label="Published changes">
    <h3 class="reason" data-key="offer" tabindex="-1">${icon("warning")}<span>The published copy has changed</span></h3>
    ${hasOwnWork ? html`<p>Yours differs too. Publishing yours as it stands would undo these changes.</p>` : nothing}
    ${changeList(app.tussle, system, changesBetween(base, offered), "Changes")}
    ${
      clashes.length
        ? [
            html`<p>You changed these as well. The published ones would win, and yours be kept in a copy.</p>`,
            changeList(app.tussle, system, clashes, "Clashes"),
          ]
        : nothing
    }
    ${newCautions(app, campaign, merged)}
    <div class="row even">
      ${button("Take the changes", () => desk.attempt(take, "The changes are taken."), { look: "primary" })}
      ${hasOwnWork ? button("Keep mine", passOver) : nothing}
    </div>
    <p class="aside">A fight that is under way keeps its rules, and offers you the new ones.</p>
  </section>`;
}

/** What would become doubtful about the roster's characters and the creatures on the table. It asks the engine. */
export function newCautions(app: App, before: Campaign, after: Campaign): unknown {
  const { system } = after;
  const view = app.current?.fight.view({ logSize: 1 });
  const lines = [
    ...app.roster.of(system).map(({ value }) => value.line),
    ...(view?.system === system ? view.creatures.map(({ line }) => line) : []),
  ];
  const cautions = (campaign: Campaign) => {
    const text = [...new Set(lines)].map((line) => renamedLine(app.tussle, campaign, line)).join("\n");
    const creatures = checked(() => app.tussle.readCreatures(system, text, rulesOf(campaign))).value?.creatures ?? [];
    return creatures.flatMap((creature) => creature.cautions ?? []).map(({ reason }) => reason);
  };
  const old = cautions(before);
  const reasons = [...new Set(cautions(after))].filter((reason) => !old.includes(reason));
  if (!reasons.length) return nothing;
  return html`<p>These would be flagged on the sheet. Nothing is deleted from it.</p>
    <ul class="stack" aria-label="No longer legal">
      ${reasons.map((reason) => html`<li class="problem">${icon("warning")}<span>${reason}</span></li>`)}
    </ul>`;
}
