import { createHash } from "node:crypto";
import { join } from "node:path";
import { digest, readFolder } from "../support/files.js";
import { root } from "../support/paths.js";
import { bundleApp, bundleWorker } from "./bundle.js";

/** @typedef {import("../support/files.js").Files} Files */

/** What must be of one build. Hosts may add to a page or recompress a picture, so only these are checked by hash. */
const CODE = ["app.js", "app.css"];

/**
 * The app's files, with the worker that precaches them.
 * @param {import("esbuild").Plugin} modules
 */
export async function siteFiles(modules) {
  return withWorker(readFolder(join(root, "web/app/static")).set("app.js", await bundleApp(modules)));
}

/**
 * Seals the files as one build.
 * @param {Files} files
 * @returns {Promise<Files>}
 */
export async function withWorker(files) {
  let page = String(files.get("index.html"));
  // Without a worker, the browser's own cache must not serve old code to a new page.
  for (const name of CODE)
    page = page.replace(`"${name}"`, `"${name}?v=${digest(files.get(name) ?? "").slice(0, 12)}"`);
  const sealed = new Map(files).set("index.html", page);
  const precache = [...sealed].map(([url, contents]) => ({
    url,
    revision: digest(contents),
    integrity: CODE.includes(url) ? `sha256-${createHash("sha256").update(contents).digest("base64")}` : undefined,
  }));
  return sealed.set("worker.js", await bundleWorker(precache));
}
