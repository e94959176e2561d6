// npm run test:hosts [-- PATH...]: the slow tests, in real wikis, in three browsers and in other projects.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { buildEverything } from "./build/index.js";
import { select } from "./checks/selection.js";
import { run } from "./support/commands.js";
import { report } from "./support/failure.js";
import { root } from "./support/paths.js";
import { provideHosts } from "./toolchain/hosts.js";

const FOLDER = "tests/hosts";

/** @param {string[]} paths */
async function testHosts(paths) {
  const names = readdirSync(join(root, FOLDER)).filter((name) => name.endsWith(".test.js"));
  const tests = select(
    names.map((name) => join(FOLDER, name)),
    paths,
  );
  await provideHosts();
  await buildEverything();
  await run(process.execPath, ["--test", "--test-reporter=spec", ...tests]);
}

await testHosts(process.argv.slice(2)).catch(report);
