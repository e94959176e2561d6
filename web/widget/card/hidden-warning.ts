import { secretsWarning } from "../parts/audience.js";
import type { Card } from "./card.js";

/** A card is made to show its creatures' numbers, whatever their sides, so only those that are `hidden` are warned of. */
export function hiddenWarning(
  { actor, target, maneuver }: Card,
  maneuvers = [maneuver],
  entries: string[] = [],
): unknown {
  const drafts = [actor, target].flatMap((role) => maneuvers.flatMap((each) => role.drafts(each)));
  const hidden = drafts.flatMap(({ creatures }) => creatures).filter(({ stats }) => stats.hidden);
  return secretsWarning([...new Set(hidden.map(({ name }) => name)), ...entries]);
}
