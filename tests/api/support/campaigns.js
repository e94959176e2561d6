import { readFileSync } from "node:fs";

/** The text of a game's golden campaign, which every later release must open. */
export function goldenCampaign(system) {
  return readFileSync(new URL(`../golden/campaign-${system}.v1.json`, import.meta.url), "utf8");
}

/** That text after `change` has had its way with the parsed file. */
export function changedCampaign(system, change) {
  const file = JSON.parse(goldenCampaign(system));
  change(file);
  return JSON.stringify(file, undefined, 2);
}
