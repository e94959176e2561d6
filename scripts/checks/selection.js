import { relative, resolve } from "node:path";
import { Failure } from "../support/failure.js";
import { root } from "../support/paths.js";

/**
 * Those of `files` that are among `paths` or below them; all, if no path is given. Checking nothing is a failure.
 * @param {string[]} files Relative to the project's root.
 * @param {string[]} paths
 */
export function select(files, paths) {
  const wanted = paths.map((path) => relative(root, resolve(root, path)));
  const selected = files.filter(
    (file) => wanted.length === 0 || wanted.some((path) => file === path || file.startsWith(`${path}/`)),
  );
  if (selected.length === 0) throw new Failure("There is no file to check.");
  return selected;
}
