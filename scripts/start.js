// npm start: builds, then serves dist/site on loopback, on PORT or else a free port from 8000 up.
import { buildEverything } from "./build/index.js";
import { report } from "./support/failure.js";
import { siteDir } from "./support/paths.js";

const HOST = "127.0.0.1";

async function start() {
  await buildEverything();
  const { context } = await import("esbuild");
  const server = await context({ logLevel: "warning" });
  const wanted = process.env.PORT ? { port: Number(process.env.PORT) } : {};
  try {
    const { port } = await server.serve({ servedir: siteDir, host: HOST, ...wanted });
    console.log(`\nTussle is at http://${HOST}:${port}/ (Ctrl+C stops it)`);
  } catch (error) {
    await server.dispose();
    throw error;
  }
}

await start().catch(report);
