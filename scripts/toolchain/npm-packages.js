import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { run } from "../support/commands.js";
import { withLock } from "../support/lock.js";
import { buildDir, root } from "../support/paths.js";

/** Runs `npm ci` unless node_modules already matches the lock file. Import npm packages only after this. */
export function provideNpmPackages() {
  return withLock(join(buildDir, "npm"), async () => {
    if (matchesLockFile()) return;
    console.log("Installing the packages of package-lock.json into node_modules");
    await run("npm", ["ci", "--include=dev", "--ignore-scripts"]);
  });
}

function matchesLockFile() {
  // npm writes this list last, so an interrupted install leaves none.
  const installedList = join(root, "node_modules/.package-lock.json");
  if (!existsSync(installedList)) return false;
  const installed = packagesOf(installedList);
  return Object.entries(packagesOf(join(root, "package-lock.json"))).every(([path, wanted]) =>
    path in installed ? installed[path]?.version === wanted.version : path === "" || wanted.optional,
  );
}

/**
 * @param {string} lockFile
 * @returns {Record<string, { version: string, optional?: boolean }>}
 */
function packagesOf(lockFile) {
  return JSON.parse(readFileSync(lockFile, "utf8")).packages;
}
