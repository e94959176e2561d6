import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { CMakeTree, JOBS } from "../build/cmake.js";
import { capture } from "../support/commands.js";
import { Failure } from "../support/failure.js";
import { root } from "../support/paths.js";

/** @typedef {import("../toolchain/index.js").Toolchain} Toolchain */
/** @typedef {{ file: string, directory: string, command: string }} CompileCommand */
/** @typedef {{ source: string, command: string, inputs: string[] }} TranslationUnit `inputs` has the source too. */

/**
 * Writes a compilation database for `sources` into `folder`, and finds what each of them includes.
 * @param {Toolchain} toolchain
 * @param {string[]} sources Relative to the project's root.
 * @param {string} folder
 * @returns {Promise<TranslationUnit[]>}
 */
export async function scanTranslationUnits(toolchain, sources, folder) {
  const known = [...(await commandsOf(CMakeTree.native(toolchain))), ...(await emscriptenCommands(toolchain))];
  const commands = sources.map((source) => {
    const command = known.find(({ file }) => relative(root, file) === source);
    if (!command) throw new Failure(`${source} is in no CMake target.`);
    return command;
  });
  const database = join(folder, "compile_commands.json");
  mkdirSync(folder, { recursive: true });
  writeFileSync(database, JSON.stringify(commands));

  const inputsByFile = await scanIncludes(toolchain, database);
  return commands.map(({ file, command }) => {
    const inputs = inputsByFile.get(file);
    if (!inputs) throw new Failure(`clang-scan-deps skipped ${file}.`);
    return { source: relative(root, file), command, inputs };
  });
}

/**
 * @param {CMakeTree} tree
 * @returns {Promise<CompileCommand[]>}
 */
function commandsOf(tree) {
  return tree.use(async () => JSON.parse(readFileSync(join(tree.folder, "compile_commands.json"), "utf8")));
}

/**
 * Clang's tools do not know em++, so its commands get the flags that it would have added.
 * @param {Toolchain} toolchain
 */
async function emscriptenCommands(toolchain) {
  const { env } = toolchain;
  const flags = (await capture("em++", ["--cflags", "-fwasm-exceptions"], { env })).trim();
  const clang = join((await capture("em-config", ["LLVM_ROOT"], { env })).trim(), "clang++");
  const commands = await commandsOf(CMakeTree.wasm(toolchain));
  return commands.map((entry) => ({ ...entry, command: entry.command.replace(/^.*?em\+\+"?/, `"${clang}" ${flags}`) }));
}

/**
 * @param {Toolchain} toolchain
 * @param {string} database
 */
async function scanIncludes({ env }, database) {
  const options = [`-compilation-database=${database}`, "-format=experimental-full", "-j", JOBS];
  /** @type {{ "translation-units": { commands: { "input-file": string, "file-deps": string[] }[] }[] }} */
  const scan = JSON.parse(await capture("clang-scan-deps", options, { env }));
  const commands = scan["translation-units"].flatMap((unit) => unit.commands);
  return new Map(commands.map((command) => [command["input-file"], command["file-deps"]]));
}
