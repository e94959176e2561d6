// npm run build, and with the argument `web`, npm run build:web.
import { buildEverything, buildFromLatestEngine } from "./build/index.js";
import { report } from "./support/failure.js";

await (process.argv[2] === "web" ? buildFromLatestEngine() : buildEverything()).catch(report);
