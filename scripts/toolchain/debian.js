import { findOnPath, run } from "../support/commands.js";
import { Failure } from "../support/failure.js";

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

/** @param {string[]} packages */
async function tryToInstall(packages) {
  const isRoot = process.getuid?.() === 0;
  if (!findOnPath("apt-get") || !(isRoot || findOnPath("sudo"))) return;
  /** @param {string[]} args */
  const aptGet = (...args) =>
    isRoot ? run("apt-get", args, { env: { DEBIAN_FRONTEND: "noninteractive" } }) : run("sudo", ["apt-get", ...args]);

  console.log(`Installing with ${isRoot ? "" : "sudo "}apt-get: ${packages.join(" ")}`);
  // One unreachable source fails the update, though the packages may be in another.
  await aptGet("update", "-qq").catch(warn);
  await aptGet("install", "-qq", "--yes", "--no-install-recommends", ...packages).catch(warn);
}

/** @param {Error} error */
function warn(error) {
  console.error(error.message);
}
