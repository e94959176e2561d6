import { join } from "node:path";
import { constants, deflateRawSync } from "node:zlib";
import { build } from "esbuild";
import { Failure } from "../support/failure.js";
import { root } from "../support/paths.js";
import { licenceNotices } from "./notices.js";
import { readRuleTexts } from "./rule-texts.js";

/** Safari 15.2 is the first with WebAssembly exceptions. */
const TARGETS = ["es2022", "safari15.2"];

/**
 * The modules that exist only in a bundle: `tussle:glue`, `tussle:wasm` and `tussle:rules`.
 * @param {import("./engine.js").CompiledEngine} engine
 * @returns {import("esbuild").Plugin}
 */
export function virtualModules({ glue, wasm }) {
  // Deflated first, base64 costs nothing once the bundle is gzipped.
  const deflated = deflateRawSync(wasm, { level: constants.Z_BEST_COMPRESSION });
  /** @type {Record<string, () => import("esbuild").OnLoadResult>} */
  const modules = {
    glue: () => ({ contents: glue, loader: "js" }),
    wasm: () => ({ contents: deflated, loader: "binary" }),
    rules: () => ({ contents: `export default ${JSON.stringify(readRuleTexts(join(root, "docs/rules")))}` }),
  };
  return {
    name: "tussle",
    setup(bundler) {
      bundler.onResolve({ filter: /^tussle:/ }, ({ path }) => ({ path: path.split(":")[1], namespace: "tussle" }));
      bundler.onLoad({ filter: /./, namespace: "tussle" }, ({ path }) => modules[path]?.());
    },
  };
}

/** @param {import("esbuild").Plugin} modules */
export function bundlePackage(modules) {
  return bundle("bindings/index.ts", modules, { format: "esm" });
}

/** @param {import("esbuild").Plugin} modules */
export function bundleWidget(modules) {
  return bundle("web/widget/index.ts", modules, {
    format: "iife",
    minify: true,
    // Tagged templates keep their characters unescaped, which a page in another encoding would garble.
    supported: { "template-literal": false },
  });
}

/**
 * A classic script too, so that the site also works from a folder on disk.
 * @param {import("esbuild").Plugin} modules
 */
export function bundleApp(modules) {
  return bundle("web/app/main.ts", modules, { format: "iife", minify: true });
}

/** @param {{ url: string, revision: string, integrity?: string }[]} precache */
export function bundleWorker(precache) {
  const define = { PRECACHE: JSON.stringify(precache), "process.env.NODE_ENV": '"production"' };
  return bundle("web/app/worker/worker.ts", undefined, { format: "iife", minify: true, define });
}

/**
 * @param {string} entry
 * @param {import("esbuild").Plugin | undefined} modules
 * @param {import("esbuild").BuildOptions} options
 */
async function bundle(entry, modules, options) {
  const { outputFiles, metafile } = await build({
    ...options,
    absWorkingDir: root,
    entryPoints: [entry],
    plugins: modules ? [modules] : [],
    target: TARGETS,
    bundle: true,
    legalComments: "none",
    metafile: true,
    write: false,
  }).catch((error) => {
    // esbuild has already printed the errors that it lists.
    throw error.errors ? new Failure(`Bundling ${entry} failed.`) : error;
  });
  return outputFiles.map(({ text }) => text).join("") + licenceNotices(Object.keys(metafile.inputs));
}
