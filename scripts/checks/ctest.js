// CTest runs every test and linter from one queue: a job to a core, the slowest first, with the output of those that fail.
import { join, relative, resolve } from "node:path";
import { JOBS } from "../build/cmake.js";
import { findOnPath, run } from "../support/commands.js";
import { Failure } from "../support/failure.js";
import { writeAtomically } from "../support/files.js";
import { withLock } from "../support/lock.js";
import { root } from "../support/paths.js";

/**
 * @typedef {object} Check
 * @property {string} part
 * @property {string} name
 * @property {string[]} command
 * @property {string} [cwd]
 * @property {string[]} [covers] Files that select it, as its name does.
 */

/** Only there to end a hang. */
const TIMEOUT_SECONDS = "1200";

/**
 * Sorts a command's words into the parts that they name and the filters.
 * @param {string[]} words
 * @param {string[]} known
 * @param {string[]} usual The parts, if none is named.
 */
export function readWords(words, known, usual) {
  const named = known.filter((part) => words.includes(part));
  const filters = words.filter((word) => !named.includes(word)).map((word) => relative(root, resolve(root, word)));
  return { parts: named.length > 0 ? named : usual, filters };
}

/**
 * The checks whose names hold one of the filters; all, if there is none.
 * @param {Check[]} checks
 * @param {string[]} filters
 */
export function select(checks, filters) {
  const found = filters.map((filter) => {
    const some = checks.filter(({ name, covers = [] }) => [name, ...covers].some((text) => text.includes(filter)));
    if (some.length === 0) throw new Failure(`"${filter}" matches no check. docs/building.md lists the parts.`);
    return some;
  });
  return filters.length > 0 ? [...new Set(found.flat())] : checks;
}

/**
 * @param {Check[]} checks
 * @param {object} options
 * @param {string} options.folder Where CTest keeps its log, and how long each check took.
 * @param {import("../toolchain/index.js").Toolchain} options.toolchain
 * @param {NodeJS.ProcessEnv} options.env
 * @param {string[]} [options.trees] CMake build folders, whose tests join the queue.
 */
export function runChecks(checks, { folder, toolchain, env, trees = [] }) {
  const lines = checks.flatMap(({ part, name, command, cwd = root }) => [
    call("add_test", name, ...command),
    call("set_tests_properties", name, "PROPERTIES", "LABELS", part, "WORKING_DIRECTORY", cwd),
  ]);
  const output = checks.length === 1 && trees.length === 0 ? "--verbose" : "--output-on-failure";
  const options = ["--parallel", JOBS, "--progress", output, "--no-tests=error", "--timeout", TIMEOUT_SECONDS];
  return withLock(folder, () => {
    writeAtomically(join(folder, "CTestTestfile.cmake"), [...lines, call("subdirs", ...trees)].join("\n"));
    return run(findOnPath("ctest", toolchain.env.PATH) ?? "ctest", ["--test-dir", folder, ...options], { env });
  });
}

/**
 * A line of CMake.
 * @param {string} command
 * @param {string[]} args
 */
function call(command, ...args) {
  return args.length > 0 ? `${command}(${args.map((arg) => `[==[${arg}]==]`).join(" ")})` : "";
}
