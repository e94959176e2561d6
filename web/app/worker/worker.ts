import { addPlugins, type PrecacheEntry, precacheAndRoute } from "workbox-precaching";

declare const self: ServiceWorkerGlobalScope;
/** The files of one build, which scripts/build/site.js fills in. */
declare const PRECACHE: PrecacheEntry[];
/** What the page of this build has in the addresses of its code. */
declare const STAMP: string;

// Only a device that runs without WebAssembly registers this worker with the query, and fetches the large plain engine.
const needed = PRECACHE.filter(({ url }) => url !== "tussle-plain.js" || self.location.search === "?plain");

// A host may add to the page, so it has no hash to match. Its stamp tells it from an older one.
addPlugins([
  {
    async fetchDidSucceed({ event, request, response }) {
      const isPage = event.type === "install" && request.url.endsWith("/index.html");
      if (isPage && !(await response.clone().text()).includes(STAMP)) throw new Error("The page is of another build.");
      return response;
    },
  },
]);

// Unless every file arrives, and the code matches its hash, this worker is dropped and the last build stays.
precacheAndRoute(needed, { ignoreURLParametersMatching: [/./] });

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", ({ data }) => {
  if (data === "take-over") void self.skipWaiting();
});
