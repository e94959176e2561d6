import { join } from "node:path";
import { buildDir } from "../support/paths.js";
import { withProgress } from "../support/progress.js";
import { chooseRoute, provideToolchain } from "../toolchain/index.js";
import { compileCardEngines } from "./card-engines.js";
import { writePackage, writeWidget } from "./dist.js";
import { compileEngine } from "./engine.js";
import { translateEngine } from "./plain-engine.js";

/** docs/building.md has the measurements. */
const FORECAST = "The first build takes 3 to 15 minutes. Later ones take seconds, unless the C++ changes.";

export async function buildFromLatestEngine() {
  await writePackage();
  await writeWidget();
}

export function buildEverything() {
  const result = join(buildDir, chooseRoute(), "wasm-optimised/bindings/card_0.wasm");
  return withProgress({ result, forecast: FORECAST }, async (begin) => {
    begin("Step 1 of 5, finding or installing the C++ toolchain");
    const toolchain = await provideToolchain();
    begin("Step 2 of 5, compiling the engine, which takes the longest");
    await compileEngine(toolchain);
    begin("Step 3 of 5, making the plain engine and the package");
    await translateEngine(toolchain);
    await writePackage();
    begin("Step 4 of 5, linking an engine for each game's cards");
    await compileCardEngines(toolchain);
    begin("Step 5 of 5, bundling the scripts and the app");
    await writeWidget();
  });
}
