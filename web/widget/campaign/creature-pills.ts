import { nothing } from "lit";
import { nameOf } from "../../../bindings/campaign/names.js";
import type { Campaign } from "../../../bindings/index.js";
import { button, disclosure, group } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import type { Table } from "../table/table.js";

const MOST_UNFOLDED = 12;

/** Brings any of a campaign's creatures into the fight at a tap. */
export function creaturePills(table: Table, campaign: Campaign | undefined): unknown {
  if (!campaign?.creatures.length) return nothing;
  const add = (line: string) => table.step((fight) => fight.add(line, table.stepOptions), { stay: true });
  const pills = campaign.creatures.map((line) =>
    button([icon("plus"), nameOf(line)], () => add(line), { look: "pill" }),
  );
  const caption = `From ${campaign.name}`;
  return pills.length > MOST_UNFOLDED
    ? disclosure(caption, group("Creatures", pills), { look: "boxed" })
    : group(caption, pills);
}
