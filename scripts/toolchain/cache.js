import { existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { digest } from "../support/files.js";
import { withLock } from "../support/lock.js";
import { cacheDir } from "../support/paths.js";

/**
 * A folder of the cache, created once. A new `version` gets a new folder, and an interrupted attempt starts over.
 * @param {string} name
 * @param {string} version Any text that determines the contents.
 * @param {(folder: string) => Promise<void> | void} create
 */
export async function cachedFolder(name, version, create) {
  const folder = join(cacheDir, `${name}-${digest(version).slice(0, 8)}`);
  const completed = join(folder, ".completed");
  await withLock(folder, async () => {
    if (existsSync(completed)) return;
    rmSync(folder, { recursive: true, force: true });
    await create(folder);
    writeFileSync(completed, "");
  });
  return folder;
}
