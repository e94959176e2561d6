import { existsSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { JOBS } from "../build/cmake.js";
import { capture } from "../support/commands.js";
import { Failure } from "../support/failure.js";
import { digest, writeAtomically } from "../support/files.js";
import { withLock } from "../support/lock.js";
import { buildDir, cacheDir, root } from "../support/paths.js";
import { provideToolchain } from "../toolchain/index.js";
import { cppFiles, filesInCppFolders } from "./cpp-files.js";
import { select } from "./selection.js";
import { scanTranslationUnits } from "./translation-units.js";

/** @typedef {import("./translation-units.js").TranslationUnit} TranslationUnit */

const databaseDir = join(buildDir, "clang-tidy");
/** Holds an empty file for each clean result, named for all that went into it. */
const passesDir = join(cacheDir, "clang-tidy");

/** @param {string[]} paths */
export function runClangTidy(paths) {
  return withLock(databaseDir, async () => {
    const toolchain = await provideToolchain();
    const { env } = toolchain;
    const sources = cppFiles().filter((path) => path.endsWith(".cpp"));
    const units = await scanTranslationUnits(toolchain, select(sources, paths), databaseDir);

    const setup = await describeSetup(env);
    const keyed = units.map((unit) => ({ unit, key: keyOf(unit, setup) }));
    const unchecked = keyed.filter(({ key }) => !existsSync(join(passesDir, key)));
    console.log(`${units.length} files, ${units.length - unchecked.length} of them unchanged since they passed`);

    let failures = 0;
    await inParallel(unchecked, async ({ unit, key }) => {
      const { source } = unit;
      try {
        await capture("clang-tidy", ["-p", databaseDir, ...argumentsFor(source)], { env });
        // If a file was edited meanwhile, there is no telling which version passed.
        if (keyOf(unit, setup) === key) writeAtomically(join(passesDir, key), "");
        console.log(`passed ${source}`);
      } catch (error) {
        if (!(error instanceof Failure)) throw error;
        failures++;
        console.error(`FAILED ${source}\n${error.message}`);
      }
    });
    if (failures > 0) throw new Failure(`clang-tidy found faults in ${failures} of ${units.length} files.`);
  });
}

/** @param {string} source */
function argumentsFor(source) {
  // The analyzer takes minutes over GoogleTest's macros, and the sanitizers watch the tests run anyway.
  return ["--quiet", ...(source.startsWith("tests/") ? ["--checks=-clang-analyzer-*"] : []), source];
}

/** @param {NodeJS.ProcessEnv} env */
async function describeSetup(env) {
  const version = (await capture("clang-tidy", ["--version"], { env })).match(/version \S+/)?.[0];
  const configs = [".clang-tidy", ...filesInCppFolders().filter((path) => basename(path) === ".clang-tidy")];
  return [version, ...configs.map((path) => fingerprint(join(root, path)))].join("\n");
}

/**
 * The same in any clone, wherever it is.
 * @param {TranslationUnit} unit
 * @param {string} setup
 */
function keyOf({ source, command, inputs }, setup) {
  const unquoted = command.replaceAll('"', ""); // CMake quotes a path only if it needs to.
  const parts = [setup, unquoted, ...argumentsFor(source), ...inputs.map(fingerprint)];
  return digest(parts.join("\n").replaceAll(`${root}/`, ""));
}

/** @type {Map<string, string>} Library headers recur in every unit, and nobody edits them. */
const libraryFingerprints = new Map();

/** @param {string} path */
function fingerprint(path) {
  const text = libraryFingerprints.get(path) ?? `${path} ${digest(readFileSync(path))}`;
  if (!path.startsWith(`${root}/`)) libraryFingerprints.set(path, text);
  return text;
}

/**
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => Promise<void>} work
 */
async function inParallel(items, work) {
  const queue = items.values();
  const worker = async () => {
    for (const item of queue) await work(item);
  };
  await Promise.all(Array.from({ length: Number(JOBS) }, worker));
}
