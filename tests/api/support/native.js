import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";

/** Sends requests to one session of the natively compiled engine, and returns its responses. */
export function askNatively(requests) {
  const program = process.env.TUSSLE_NATIVE;
  assert.ok(program, "TUSSLE_NATIVE must name the tussle_native program; `npm test -- api` sets it.");
  const input = requests.map((request) => `${JSON.stringify(request)}\n`).join("");
  const lines = execFileSync(program, { input, encoding: "utf8", maxBuffer: 2 ** 28 })
    .trimEnd()
    .split("\n");
  assert.equal(lines.length, requests.length);
  return lines.map((line) => JSON.parse(line));
}
