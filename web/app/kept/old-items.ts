import type { Tussle } from "../../../bindings/index.js";
import { isCampaignFacts } from "../campaigns/kept-campaign.js";
import type { Item } from "../storage/item.js";
import { isFightFacts, plainName } from "./kept-fight.js";
import { isCharacter } from "./roster.js";

/** An item of version 1 as today's. A campaign's text and a fight's parts say their own versions. */
export function upgradedItem(tussle: Tussle, item: Item): Item {
  const { kind, id, name, value } = item;
  if (kind === "character" && isCharacter(value))
    return { ...item, value: { ...value, line: tussle.upgradeLine(value.system, value.line) } };
  if (kind === "campaign" && isCampaignFacts(value)) return { ...item, value: { ...value, shared: value.exported } };
  if (kind !== "fight" || !isFightFacts(value)) return item;
  const cast = Object.entries(value.cast).map(([creature, role]) => [
    creature,
    { ...role, line: tussle.upgradeLine(value.system, role.line) },
  ]);
  const present = Object.values(value.cast).filter(({ away }) => !away);
  const sheetOf = value.creatures.length > Math.min(1, present.length) ? undefined : /^alone:([^@]+)$/.exec(id)?.[1];
  return {
    ...item,
    name: name.trim() ? name : plainName(tussle.games(), value.system),
    value: { ...value, cast: Object.fromEntries(cast), sheetOf },
  };
}
