import { cpSync, existsSync, readFileSync, realpathSync } from "node:fs";
import { delimiter, join } from "node:path";
import { Failure } from "../support/failure.js";
import { cachedFolder } from "./cache.js";
import { programRequirement, provide } from "./debian.js";

const PREFIXES = [...(process.env.CMAKE_PREFIX_PATH?.split(delimiter) ?? []), "/usr/local", "/opt/homebrew", "/usr"];
const JSON_HEADER = "nlohmann/json.hpp";
const JSON_CMAKE_FOLDERS = ["share/cmake/nlohmann_json", "lib/cmake/nlohmann_json"];

const FOR_BUILDING = [
  programRequirement("emcc", "emscripten"),
  programRequirement("cmake", "cmake"),
  programRequirement("ninja", "ninja-build"),
  headerRequirement(JSON_HEADER, "nlohmann-json3-dev"),
];

const FOR_TESTING = [
  programRequirement("c++", "g++"),
  headerRequirement("gtest/gtest.h", "libgtest-dev"),
  headerRequirement("gmock/gmock.h", "libgmock-dev"),
  headerRequirement("rapidcheck.h", "librapidcheck-dev"),
];

/**
 * @param {import("./index.js").Needs} needs
 * @returns {Promise<import("./index.js").Toolchain>}
 */
export async function systemToolchain({ nativeTests }) {
  await provide(
    [...FOR_BUILDING, ...(nativeTests ? FOR_TESTING : [])],
    "Or install micromamba, mamba or conda, and the pinned toolchain will be set up with it.",
  );
  return {
    route: "system",
    // Debian's Emscripten finds acorn only here, unless Node is Debian's too.
    env: { NODE_PATH: [process.env.NODE_PATH, "/usr/share/nodejs"].filter(Boolean).join(delimiter) },
    wasmOptions: [`-Dnlohmann_json_DIR=${await isolateJsonLibrary()}`],
    nativeOptions: [],
  };
}

/**
 * @param {string} header
 * @param {string} debian
 * @returns {import("./debian.js").Requirement}
 */
function headerRequirement(header, debian) {
  return { what: `the library of <${header}>`, debian, isPresent: () => prefixOf(header) !== undefined };
}

/** @param {string} header */
function prefixOf(header) {
  return PREFIXES.find((prefix) => existsSync(join(prefix, "include", header)));
}

/**
 * Copies nlohmann_json to a prefix of its own, and returns the folder of its CMake files. In place, it would put
 * the host's C library on Emscripten's include path.
 */
async function isolateJsonLibrary() {
  const installed = /** @type {string} */ (prefixOf(JSON_HEADER));
  const cmakeFolder = JSON_CMAKE_FOLDERS.find((folder) => existsSync(join(installed, folder)));
  if (!cmakeFolder) throw new Failure(`nlohmann_json in ${installed} lacks its CMake files. Reinstall it.`);

  const version = readFileSync(join(installed, "include", JSON_HEADER), "utf8");
  const copy = await cachedFolder("json", version, (prefix) => {
    for (const folder of ["include/nlohmann", cmakeFolder]) {
      cpSync(realpathSync(join(installed, folder)), join(prefix, folder), { recursive: true });
    }
  });
  return join(copy, cmakeFolder);
}
