import { readFileSync } from "node:fs";
import { join } from "node:path";
import { readFolder, writeAtomically } from "../support/files.js";
import { withLock } from "../support/lock.js";
import { buildDir, distDir, root, siteDir } from "../support/paths.js";

/**
 * Zips dist/site, which holds the script too. index.html is at the top, where hosts that take a zip look for it.
 * @returns {Promise<string>} The zip's path.
 */
export async function writeRelease(folder = distDir) {
  const { zipSync } = await import("fflate"); // Only after a build is it sure to be there.
  const { version } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  const path = join(folder, `tussle-${version}.zip`);
  await withLock(join(buildDir, "dist"), async () => {
    const files = [...readFolder(siteDir)].map(([name, contents]) => [name, Buffer.from(contents)]);
    writeAtomically(path, zipSync(Object.fromEntries(files)));
  });
  return path;
}
