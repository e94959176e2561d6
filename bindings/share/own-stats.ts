import type { StatValue } from "../types/creatures.js";
import type { FieldDescriptor } from "../types/systems.js";

type Stats = Record<string, StatValue>;

/** A figure to beat, such as what it takes to slip a rope, comes from the stats of whoever set it. */
const TO_BEAT = /\b(DC|needs)\b/;

/** A creature's stats, and the traits of its entries, without the figures that another has left on it. */
export function ownStats(stats: Stats, fields: FieldDescriptor[]): Stats {
  const own: Stats = {};
  for (const { key, label, fields: traits } of fields) {
    const value = stats[key];
    if (value === undefined || TO_BEAT.test(label)) continue;
    own[key] =
      traits && Array.isArray(value) ? (value.map((entry) => ownStats(entry as Stats, traits)) as StatValue) : value;
  }
  return own;
}

export function bearsOthersFigure(stats: Stats, fields: FieldDescriptor[]): boolean {
  return JSON.stringify(ownStats(stats, fields)).length < JSON.stringify(stats).length;
}
