// npm test [-- PART... FILTER...]: builds what the chosen tests need, once, and runs them side by side.
import { existsSync, readdirSync } from "node:fs";
import { basename, delimiter, dirname, join } from "node:path";
import { CMakeTree, JOBS } from "./build/cmake.js";
import { writePackage, writeWidget } from "./build/dist.js";
import { compileEngine } from "./build/engine.js";
import { buildEverything } from "./build/index.js";
import { readWords, runChecks, select } from "./checks/ctest.js";
import { report } from "./support/failure.js";
import { filesIn } from "./support/files.js";
import { buildDir, root } from "./support/paths.js";
import { provideHosts } from "./toolchain/hosts.js";
import { chooseRoute, provideChromium, provideToolchain } from "./toolchain/index.js";
import { provideNats } from "./toolchain/nats.js";

/** @typedef {import("./checks/ctest.js").Check} Check */

const USUAL = ["browser", "api", "native"];
/** With one of these, the whole run tests the optimised engine. */
const SLOW = ["hosts", "app", "live", "every-action", "data", "size"];
const IN_BROWSER = ["browser", "app", "live", "every-action", "hosts"];
const PARITY_TEST = "tests/api/native-parity.test.js";
/** docs/building.md has the measurements. */
const FORECAST = "The first run takes 10 to 20 minutes: it installs, compiles, and then tests.\n";

/** @param {string[]} words */
async function test(words) {
  const { parts, filters } = readWords(words, [...SLOW, ...USUAL], USUAL);
  const checks = select(parts.flatMap(checksOf), filters);
  const has = (/** @type {string[]} */ ...some) => checks.some(({ part }) => some.includes(part));
  // All of the native part is CMake's own list of tests, which has the fuzzers' inputs too, and splits the long ones.
  const allNative = has("native") && filters.length === 0;
  const targets = allNative ? ["all"] : checks.flatMap(nativeTargetsOf);

  if (words.length === 0 && !existsSync(join(buildDir, "test"))) console.log(FORECAST);
  const toolchain = await provideToolchain({ nativeTests: targets.length > 0 });
  if (has(...IN_BROWSER)) await provideChromium();
  if (has("hosts")) await provideHosts();
  if (has("live")) await provideNats();

  // GCC 12 cannot compile the engine with its sanitizers.
  const native = toolchain.route === "conda" ? CMakeTree.native(toolchain) : CMakeTree.bare(toolchain);
  const buildDist = async () => {
    if (has(...SLOW)) return buildEverything();
    await compileEngine(toolchain, "development");
    await writePackage();
    if (has("browser")) await writeWidget();
  };
  await Promise.all([
    targets.length > 0 && native.use(() => native.build(...targets)),
    has("api", "browser", ...SLOW) && buildDist(),
  ]);

  await runChecks(allNative ? checks.filter(({ part }) => part !== "native") : checks, {
    folder: join(buildDir, "test"),
    toolchain,
    trees: allNative ? [native.folder] : [],
    env: {
      // The toolchain comes last, for the sanitizers' symbolizer: its own Node must not run the tests.
      PATH: [process.env.PATH, toolchain.env.PATH].filter(Boolean).join(delimiter),
      UBSAN_OPTIONS: "print_stacktrace=1",
      TUSSLE_NATIVE: join(native.folder, "tests/cpp/tussle_native"),
    },
  });
}

/**
 * @param {string} part
 * @returns {Check[]}
 */
function checksOf(part) {
  if (part === "native") return nativeChecks();
  if (part === "size") return [{ part, name: part, command: [process.execPath, "scripts/checks/size.js"] }];
  const names = readdirSync(join(root, "tests", part)).filter((name) => name.endsWith(".test.js"));
  const paths = names.map((name) => `tests/${part}/${name}`);
  return paths.map((name) => ({ part, name, command: [process.execPath, "--test-reporter=spec", name] }));
}

/** Each folder of tests is one program, whose tests are dealt out to the cores. */
function nativeChecks() {
  const cwd = join(root, "tests/cpp");
  const folders = filesIn(cwd).flatMap((file) => file.match(/^(\w+)\/.*_test\.cpp$/)?.[1] ?? []);
  return [...new Set(folders)].flatMap((folder) => {
    const program = join(buildDir, chooseRoute(), "native/tests/cpp", `${folder}_tests`);
    return Array.from({ length: Number(JOBS) }, (_, share) => ({
      part: "native",
      name: `tests/cpp/${folder}/${share + 1}`,
      command: ["env", `GTEST_TOTAL_SHARDS=${JOBS}`, `GTEST_SHARD_INDEX=${share}`, program, "--gtest_brief=1"],
      cwd,
    }));
  });
}

/** @param {Check} check */
function nativeTargetsOf({ part, name }) {
  if (part === "native") return [`${basename(dirname(name))}_tests`];
  return name === PARITY_TEST ? ["tussle_native"] : [];
}

await test(process.argv.slice(2)).catch(report);
