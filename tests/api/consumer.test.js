// The package as another project sees it: only the files that it ships, and no dependency beside it.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("../..", import.meta.url));
const project = mkdtempSync(join(tmpdir(), "tussle-consumer-"));
after(() => rmSync(project, { recursive: true }));
for (const path of ["package.json", "dist/package"]) {
  cpSync(join(root, path), join(project, "node_modules/tussle", path), { recursive: true });
}

function runInProject(program, args) {
  const { status, stdout, stderr } = spawnSync(program, args, { cwd: project, encoding: "utf8" });
  assert.equal(status, 0, stdout + stderr);
  return stdout;
}

const TYPED_PROGRAM = `
import { type Attempt, type Fight, load, type Step, TussleError } from "tussle";

const tussle = await load();
const attempt: Attempt = { system: "niche-d20", maneuver: "trip", actor: "Brann", target: { name: "Wolf" } };
export const chance: number = tussle.odds(attempt).success;
const fight: Fight = tussle.fight({ system: "niche-d20" });
const step: Step = fight.nextTurn({ dice: "ask" });
export const sides = step.status === "question" && step.question.kind === "roll" ? step.question.sides : 0;
export const fieldOf = (error: unknown): string => (error instanceof TussleError ? error.field : "");

// @ts-expect-error: a seed is a number
tussle.resolve(attempt, { seed: "7" });
// @ts-expect-error: only a finished step has a result
step.result;
`;

for (const [module, resolution] of Object.entries({ nodenext: "nodenext", esnext: "bundler" })) {
  test(`the shipped types compile strictly under ${resolution} resolution, without DOM or Node types`, () => {
    writeFileSync(join(project, "typed.mts"), TYPED_PROGRAM);
    const options = `--noEmit --strict --target es2022 --lib es2022 --module ${module} --moduleResolution ${resolution}`;
    runInProject(join(root, "node_modules/.bin/tsc"), [...options.split(" "), "typed.mts"]);
  });
}

test("the module runs alone, with no fetch and no code made from strings", () => {
  const program = `
    delete globalThis.fetch;
    const { load } = await import("tussle");
    console.log((await load()).distribution("2d6").max);`;
  const options = ["--disallow-code-generation-from-strings", "--input-type=module", "--eval", program];
  assert.equal(runInProject(process.execPath, options), "12\n");
});

test("the module carries the licence notices of what it holds", () => {
  const module = readFileSync(join(project, "node_modules/tussle/dist/package/index.js"), "utf8");
  for (const holder of ["Niels Lohmann", "Emscripten authors", "Arjun Barrett"])
    assert.ok(module.includes(holder), holder);
});
