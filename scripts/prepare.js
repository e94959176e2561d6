// npm's `prepare`: builds dist/ for `npm pack`, and for another project that installs this one from git.
import { spawnSync } from "node:child_process";
import { realpathSync } from "node:fs";
import { join } from "node:path";
import { root } from "./support/paths.js";

const { npm_command: command = "", npm_config_local_prefix: project = root } = process.env;

// npm also fires it after installing this project's own dependencies. That needs no build, and in a git install it
// comes just before the `prepare` that does.
const isOwnInstall = realpathSync(project) === root && !["pack", "publish", "run", "run-script"].includes(command);

if (!isOwnInstall) {
  // Programs read the standard output of `npm pack`.
  const { status } = spawnSync(process.execPath, [join(root, "scripts/build.js")], { stdio: ["inherit", 2, 2] });
  process.exitCode = status ?? 1;
}
