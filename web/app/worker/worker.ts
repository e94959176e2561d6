import { type PrecacheEntry, precacheAndRoute } from "workbox-precaching";

declare const self: ServiceWorkerGlobalScope;
/** The files of one build, which scripts/build/site.js fills in. */
declare const PRECACHE: PrecacheEntry[];

// Unless every file arrives, and the code matches its hash, this worker is dropped and the last build stays.
precacheAndRoute(PRECACHE, { ignoreURLParametersMatching: [/./] });

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", ({ data }) => {
  if (data === "take-over") void self.skipWaiting();
});
