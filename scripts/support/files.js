import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** @typedef {Map<string, string | Uint8Array>} Files Contents, by relative path. */

/**
 * Every file below a folder, relative to it and sorted. None if the folder is absent.
 * @param {string} folder
 */
export function filesIn(folder) {
  if (!existsSync(folder)) return [];
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return names.filter((name) => statSync(join(folder, name), { throwIfNoEntry: false })?.isFile()).sort();
}

/**
 * @param {string} folder
 * @returns {Files}
 */
export function readFolder(folder) {
  return new Map(filesIn(folder).map((name) => [name, readFileSync(join(folder, name))]));
}

/**
 * A running test or server sees the old file or the new one, never half of it.
 * @param {string} path
 * @param {string | Uint8Array} contents
 */
export function writeAtomically(path, contents) {
  const draft = `${path}.${process.pid}.draft`;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(draft, contents);
  renameSync(draft, path);
}

/** @param {string | Uint8Array} contents */
export function digest(contents) {
  return createHash("sha256").update(contents).digest("hex");
}
