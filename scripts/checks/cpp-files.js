import { join } from "node:path";
import { filesIn } from "../support/files.js";
import { root } from "../support/paths.js";

const CPP_FOLDERS = ["cpp", "bindings", "tests"];

/** Every file in the folders that hold C++, relative to the project's root. */
export function filesInCppFolders() {
  return CPP_FOLDERS.flatMap((folder) => filesIn(join(root, folder)).map((name) => join(folder, name)));
}

export function cppFiles() {
  return filesInCppFolders().filter((path) => /\.[ch]pp$/.test(path));
}
