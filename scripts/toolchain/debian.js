import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { capture, findOnPath, run } from "../support/commands.js";
import { Failure } from "../support/failure.js";
import { filesIn } from "../support/files.js";
import { cachedFolder } from "./cache.js";

/** @typedef {{ what: string, debian: string, isPresent: () => boolean }} Requirement */

/**
 * @param {string} program
 * @param {string} debian The package that holds it.
 * @returns {Requirement}
 */
export function programRequirement(program, debian) {
  return { what: `${program} on PATH`, debian, isPresent: () => findOnPath(program) !== undefined };
}

/**
 * Installs what is missing from Debian's packages, or fails with a list of what to install by hand.
 * @param {Requirement[]} requirements
 * @param {string} alternative Another way out, for the failure's message.
 */
export async function provide(requirements, alternative) {
  const findMissing = () => requirements.filter(({ isPresent }) => !isPresent());
  const packages = findMissing().map(({ debian }) => debian);
  if (packages.length > 0) await tryToInstall(packages);

  const missing = findMissing().map(({ what, debian }) => `  - ${what} (Debian's package: ${debian})`);
  if (missing.length > 0) throw new Failure(["Install these, then try again:", ...missing, alternative].join("\n"));
}

/**
 * The files of some packages in a folder of the cache, without their dependencies and their set-up scripts.
 * @param {string[]} packages
 */
export function unpack(packages) {
  return cachedFolder("debian", packages.join(" "), async (folder) => {
    console.log(`Unpacking Debian's ${packages.join(" ")} into ${folder}`);
    mkdirSync(folder, { recursive: true });
    const download = () => capture("apt-get", ["download", ...packages], { cwd: folder });
    await download().catch(() => aptGet("update", "-qq").catch(warn).then(download));
    for (const archive of filesIn(folder).map((name) => join(folder, name))) {
      await run("dpkg-deb", ["--extract", archive, folder]);
      rmSync(archive);
    }
  });
}

const isRoot = process.getuid?.() === 0;

/** @param {string[]} args */
function aptGet(...args) {
  if (isRoot) return run("apt-get", args, { env: { DEBIAN_FRONTEND: "noninteractive" } });
  return run("sudo", ["apt-get", ...args]);
}

/** @param {string[]} packages */
async function tryToInstall(packages) {
  if (!findOnPath("apt-get") || !(isRoot || findOnPath("sudo"))) return;
  console.log(`Installing with ${isRoot ? "" : "sudo "}apt-get: ${packages.join(" ")}`);
  // One unreachable source fails the update, though the packages may be in another.
  await aptGet("update", "-qq").catch(warn);
  await aptGet("install", "-qq", "--yes", "--no-install-recommends", ...packages).catch(warn);
}

/** @param {Error} error */
function warn(error) {
  console.error(error.message);
}
