import { html, nothing } from "lit";
import { type Shared, writeLink } from "../../../bindings/index.js";
import { checked } from "../problem.js";
import type { Host } from "../screen.js";

/** Only a page will do: on a wiki anyone may write the attribute, and `javascript:` would run in the reader's name. */
export function appAddress(written: string | undefined): string | undefined {
  if (!written?.trim()) return undefined;
  try {
    const { protocol, href } = new URL(written, document.baseURI);
    return ["https:", "http:", "file:"].includes(protocol) ? href : undefined;
  } catch {
    return undefined;
  }
}

/** A true link, so that it can be copied. Deflating a long fight takes a while, so it is aimed only when reached for. */
export function appLink(host: Host, shared: () => Shared) {
  const app = host.app();
  if (!app) return nothing;
  const aim = ({ currentTarget }: Event) => {
    (currentTarget as HTMLAnchorElement).href = checked(() => writeLink(app, shared())).value ?? app;
  };
  return html`<a class="app-link" part="app-link" href=${app} target="_blank" rel="noopener"
    @pointerdown=${aim} @focus=${aim} @click=${aim}>Open in the app</a>`;
}
