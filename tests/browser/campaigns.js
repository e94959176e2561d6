// A group's site, for the campaign tests: the app, the script, and whatever pages and files a test puts there.
import { once } from "node:events";
import { createServer } from "node:http";
import { serveSite } from "./app.js";
import { visit } from "./browser.js";

export async function groupSite(t, files) {
  const site = await serveSite(t);
  for (const [name, text] of Object.entries(files)) site.files.set(name, text);
  return site;
}

export function wikiPage(body, head = "") {
  return `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="color-scheme" content="light dark">${head}
    <title>Wiki</title><script src="tussle.js"></script><main><h1>Wiki</h1>${body}</main>`;
}

/** Another origin on loopback, which lets other sites read its file only while `open`. */
export async function otherSite(t, text) {
  const server = createServer((_, response) =>
    response.writeHead(200, site.open ? { "access-control-allow-origin": "*" } : {}).end(site.text),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  const site = { text, open: true, url: `http://127.0.0.1:${server.address().port}/campaign.json` };
  return site;
}

export async function readPage(site, name, options) {
  const page = await visit(site.url + name, options);
  page.card = (place) => page.locator("tussle-widget").nth(place);
  return page;
}

export function shown(scope, text) {
  return scope.getByText(text).filter({ visible: true }).first().waitFor();
}
