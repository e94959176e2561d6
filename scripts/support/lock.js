import { mkdirSync, readlinkSync, rmSync, symlinkSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const RETRY_MS = 250;

/**
 * Keeps other runs of these scripts out of `path` while `work` runs. The lock of a killed run is taken over.
 * @template T
 * @param {string} path
 * @param {() => Promise<T>} work
 */
export async function withLock(path, work) {
  const lock = `${path}.lock`;
  mkdirSync(dirname(lock), { recursive: true });
  if (!acquire(lock)) {
    console.log(`Waiting for another run to finish with ${path}`);
    while (!acquire(lock)) await sleep(RETRY_MS);
  }
  try {
    return await work();
  } finally {
    rmSync(lock, { force: true });
  }
}

/** @param {string} lock */
function acquire(lock) {
  try {
    // A symbolic link appears together with its text, here the owner's id, or not at all.
    symlinkSync(String(process.pid), lock);
    return true;
  } catch (error) {
    if (codeOf(error) !== "EEXIST") throw error;
  }
  if (!isAbandoned(lock)) return false;
  rmSync(lock, { force: true });
  return acquire(lock);
}

/** @param {string} lock */
function isAbandoned(lock) {
  try {
    process.kill(Number(readlinkSync(lock)), 0); // Signal 0 only asks whether the process exists.
    return false;
  } catch (error) {
    return codeOf(error) === "ESRCH";
  }
}

/** @param {unknown} error */
function codeOf(error) {
  return /** @type {NodeJS.ErrnoException} */ (error).code;
}
