// npm run release: builds, then zips the site and the script for any static host.
import { buildEverything } from "./build/index.js";
import { writeRelease } from "./build/release.js";
import { report } from "./support/failure.js";

async function release() {
  await buildEverything();
  console.log(`\nWrote ${await writeRelease()}. docs/publishing.md says where to put it.`);
}

await release().catch(report);
