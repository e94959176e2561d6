import { css } from "lit";
import { checked } from "../../widget/problem.js";
import type { Host } from "../../widget/screen.js";
import { campaignPills } from "../../widget/table/panels/add-panel.js";
import type { App } from "../app.js";
import type { Feature, Page } from "../feature.js";
import { describesTable } from "../share/take-in.js";
import { currentAddress } from "../shell/address.js";
import type { Notice } from "../shell/notices.js";
import { CampaignPage } from "./campaign-page.js";
import { cardHome } from "./card-home.js";
import { Desk } from "./desk.js";
import { FollowPage } from "./follow-page.js";
import { ListPage, showCampaign } from "./list-page.js";
import { RulesNotice } from "./rules-notice.js";
import { notebookOf } from "./rules-tasks.js";
import { sentRulesNote } from "./sent-card.js";
import { TablePage } from "./table-page.js";

const RECHECK_MS = 10 * 60_000;

const styles = css`
  .offer { gap: 0.6em; }
  .offer h3 { font-size: 1em; font-weight: 600; }
  .items.changes > li { padding-block: 0.45em; }
  .changes .aside b { color: var(--ink); font-weight: normal; }
`;

/** Writing, publishing and following campaigns, and what they mean for the fight on the table. */
export function campaigning(app: App): Feature {
  const { campaigns } = app;
  const rules = new RulesNotice(app);
  watchPublishedCopies(app);
  return {
    styles,
    pages: [{ id: "campaigns", label: "Campaigns", open: (host) => pageAt(app, host) }],
    route(address) {
      const campaign = !address.has("page") && !address.get("maneuver") && address.get("campaign");
      if (!campaign) return undefined;
      return (host) =>
        describesTable(address) ? new TablePage(app, host, address) : new FollowPage(app, host, campaign);
    },
    slots: {
      menu: () => rules.menuButton(),
      notebook: ({ system: { id } }) =>
        notebookOf(
          () => campaigns.home(id),
          (notes) => !checked(() => campaigns.amend(id, { notes })).problem,
        ),
      adding: (table) => campaignPills(table, campaigns.home(table.system.id)),
      card: (card) => sentRulesNote(app, card),
      cardHome: (system, settings) => cardHome(app, system, settings),
    },
    changed() {
      app.notices.keep("campaign-offer", offerNotice(app));
      app.notices.keep("campaign-rules", rules.notice());
    },
  };
}

function pageAt(app: App, host: Host): Page {
  const item = app.campaigns.get(currentAddress().get("id") ?? "");
  return item && !item.deleted ? new CampaignPage(new Desk(app, host, item)) : new ListPage(app);
}

/** As the app starts, as it comes back online, and as the reader comes back to it after a while. */
function watchPublishedCopies({ campaigns, published }: App): void {
  let checkedAt = 0;
  const checkAll = () => {
    checkedAt = Date.now();
    for (const item of campaigns.present) void published.check(item);
  };
  checkAll();
  addEventListener("online", checkAll);
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && Date.now() - checkedAt > RECHECK_MS) checkAll();
  });
}

function offerNotice(app: App): Notice | undefined {
  const item = app.campaigns.present.find(({ id, value }) => value.offered && id !== currentAddress().get("id"));
  return item && { text: `${item.name} has changed.`, actions: [["See what changed", () => showCampaign(app, item)]] };
}
