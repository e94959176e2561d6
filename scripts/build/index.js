import { provideToolchain } from "../toolchain/index.js";
import { writePackage, writeWidget } from "./dist.js";
import { compileEngine } from "./engine.js";

export async function buildFromLatestEngine() {
  await writePackage();
  await writeWidget();
}

export async function buildEverything() {
  await compileEngine(await provideToolchain());
  await buildFromLatestEngine();
}
