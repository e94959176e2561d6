import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { Failure } from "../support/failure.js";
import { distDir } from "../support/paths.js";

/** The most that each script of dist/ may weigh, in bytes, gzipped and built on the pinned route. */
export const BUDGETS = {
  "tussle.js": 718_000,
  "tussle-niche-d20.js": 283_000,
  "tussle-adnd.js": 286_000,
  "tussle-cursebearer.js": 251_000,
  "tussle-exertion.js": 254_000,
};

/** @param {string | Uint8Array} contents */
export function gzippedSize(contents) {
  return gzipSync(contents, { level: 9 }).length;
}

export function holdBudget() {
  for (const [name, budget] of Object.entries(BUDGETS)) hold(name, budget);
}

/**
 * @param {string} name
 * @param {number} budget
 */
function hold(name, budget) {
  const size = gzippedSize(readFileSync(join(distDir, name)));
  const verdict = `dist/${name} is ${grouped(size)} bytes gzipped, and its budget is ${grouped(budget)}.`;
  if (size > budget) {
    throw new Failure(`${verdict}\n\`npm run size\` shows where they go. The budget is in scripts/size/budget.js.`);
  }
  console.log(verdict);
}

/** @param {number} bytes */
function grouped(bytes) {
  return bytes.toLocaleString("en");
}
