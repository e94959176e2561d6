// npm run format: rewrites every source file in the project's style.
import { runBiome, runClangFormat } from "./checks/linters.js";
import { report } from "./support/failure.js";
import { chooseRoute } from "./toolchain/index.js";

async function format() {
  if (chooseRoute() === "conda") await runClangFormat(["-i"], []);
  else console.log("C++ is left as it is: only the pinned conda-forge toolchain formats it.");
  await runBiome(["--write", "--linter-enabled=false"]);
}

await format().catch(report);
