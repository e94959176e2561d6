const MINUTE = 60_000;
export const DAY = 24 * 60 * MINUTE;

const units = [
  ["day", DAY],
  ["hour", 60 * MINUTE],
  ["minute", MINUTE],
] as const;

/** "3 days ago". */
export function age(time: number): string {
  const elapsed = Date.now() - time;
  const unit = units.find(([, length]) => elapsed >= length);
  return unit ? new Intl.RelativeTimeFormat("en").format(-Math.floor(elapsed / unit[1]), unit[0]) : "just now";
}
