import { html, nothing } from "lit";
import type { Block } from "../../hosts/pages.js";
import { download } from "../../widget/files/download.js";
import { selectInput, textInput } from "../../widget/forms/inputs.js";
import { namesInBrief } from "../../widget/names.js";
import { secretsWarning } from "../../widget/parts/audience.js";
import { button, disclosure } from "../../widget/parts/controls.js";
import { Copier } from "../../widget/parts/copier.js";
import { problemNote } from "../../widget/parts/notices.js";
import type { Host } from "../../widget/screen.js";
import type { App } from "../app.js";
import type { Page } from "../feature.js";
import { newId } from "../storage/item.js";
import { readNote, writeNote } from "../storage/notes.js";
import { Draft } from "./draft.js";
import { draftForm } from "./draft-form.js";
import { preview } from "./preview.js";
import { type SetUp, type Site, sites } from "./sites.js";

const HERE = location.href.replace(/[?#].*/, "");
/** A browser then ignores a link's `download`, and shows any file that it can. */
const IS_ON_DISK = location.protocol === "file:";
const THIS_DEVICE = /^(localhost|.*\.localhost|127(\.\d+){3}|\[::1\]|)$/;
/** Safari refuses to change the address as fast as people type. */
const ADDRESS_DELAY_MS = 400;

/** Sets up what to show, turns it into what to paste on a site, and hands out what that site needs first. */
export class EmbedPage implements Page {
  readonly #draft: Draft;
  readonly #copier: Copier;
  /** Gives a frame an address of its own, and so a fight of its own, on a site that strips its script. */
  #frameId = newFrameId();
  #isFrameIdTaken = false;
  #snippet?: string;
  #noted: string;
  #noting?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly app: App,
    host: Host,
    address: URLSearchParams,
  ) {
    this.#draft = new Draft(app, host, address);
    this.#copier = new Copier(host);
    this.#noted = JSON.stringify(this.#draft.address);
  }

  /** What is to be shown, and of which game. */
  get choice(): { show: string; system: string } {
    return { show: this.#draft.kind, system: this.#draft.game.id };
  }

  update(): void {
    this.#draft.update();
    const snippet = this.#written(chosenSite()[1]);
    // What was copied is no longer what is shown.
    if (snippet !== this.#snippet) this.#copier.reset();
    this.#snippet = snippet;
    this.#noteAddress();
  }

  render(): unknown {
    const [id, site] = chosenSite();
    const { blocks, problem } = this.#draft;
    const choices = Object.entries(sites).map(([key, { label }]) => ({ id: key, label }));
    const pickSite = (picked: string) => writeNote("embedSite", picked);
    return html`<h2 class="title">Put Tussle on your site</h2>
      ${draftForm(this.#draft, this.app.games)} ${problemNote(problem)}
      ${blocks.length ? html`<section class="stack"><h3 class="caption">Preview</h3>${preview(blocks)}</section>` : nothing}
      ${selectInput({ id: "embed-site", label: "Your site", text: id, set: pickSite }, choices)}
      ${site.setUp ? setUpSection(site.setUp, this.#draft) : nothing}
      ${blocks.length ? this.#snippetSection(site) : nothing}`;
  }

  close(): void {
    clearTimeout(this.#noting);
  }

  /** So that a reload keeps the choices. */
  #noteAddress(): void {
    const { address } = this.#draft;
    if (JSON.stringify(address) === this.#noted) return;
    this.#noted = JSON.stringify(address);
    clearTimeout(this.#noting);
    this.#noting = setTimeout(() => this.app.stay({ page: "embed", ...address }), ADDRESS_DELAY_MS);
  }

  #written(site: Site): string | undefined {
    const { kind, blocks } = this.#draft;
    const { address, isPublic } = appAddress();
    // A site that asks for an address puts the link in a frame.
    const isFramedTable = kind === "table" && !site.setUp;
    const placing = { table: isFramedTable ? this.#frameId : "", app: isPublic ? address?.href : "" };
    const placed = blocks.map(
      (block): Block => (block.kind === "widget" ? { ...block, settings: { ...block.settings, ...placing } } : block),
    );
    if (kind === "page") return site.page?.(placed);
    const [first] = placed;
    return first?.kind === "widget" ? site.snippet(first.settings, address?.href ?? HERE) : undefined;
  }

  #snippetSection(site: Site): unknown {
    const snippet = this.#snippet;
    if (snippet === undefined)
      return problemNote("A starter page needs a site that runs Tussle's script. Choose another.");
    const { kind, secrets, bared, watched } = this.#draft;
    const { address, isPublic } = appAddress();
    const field = textInput({
      id: "embed-app",
      label: "Where your readers find this app",
      text: readNote("embedApp") ?? "",
      placeholder: HERE,
      help: "Links and frames open it, and cards link to it.",
      error: address ? undefined : "Give a whole address, such as https://example.org/tussle/",
      set: (text) => writeNote("embedApp", text),
    });
    const file = kind === "page" ? site.pageFile : undefined;
    const unreachable = !site.setUp && !isPublic;
    return html`<section class="stack">
      <h3 class="caption">${site.setUp ? "Then paste this" : "Nothing to install"}</h3>
      <pre class="snippet" role="figure" aria-label="Snippet" tabindex="0">${snippet}</pre>
      ${bared.length ? html`<p class="aside">Anyone who opens your page can read the numbers and notes of ${namesInBrief(bared)}.</p>` : nothing}
      ${secretsWarning(secrets)} ${kind === "watch" ? watched.cautions.map((caution) => problemNote(caution)) : nothing}
      ${unreachable ? problemNote("This address works on this device only. Give the app's public address below.") : nothing}
      ${button("Copy", () => this.#copy(site), { look: "primary" })}
      ${file ? button(`Save as ${file.name}`, () => download(file.name, snippet, file.type)) : nothing}
      ${this.#copier.render()}
      ${kind === "inline" && !site.page ? html`<p class="aside">No sentence can hold it there, so it opens as a card.</p>` : nothing}
      <p class="aside">${file ? "It is a whole page, with the script's line in it. Save it beside the folder “tussle”, and open it." : site.paste}</p>
      ${disclosure("The app's address", field, { reveal: unreachable || !address })}
    </section>`;
  }

  /** Each copy of a table's code is a table of its own, so that two pages never get the same. */
  #copy(site: Site): Promise<void> {
    if (this.#isFrameIdTaken) this.#frameId = newFrameId();
    this.#isFrameIdTaken = true;
    this.#snippet = this.#written(site);
    return this.#copier.copy(this.#snippet ?? "", "Copied.");
  }
}

function newFrameId(): string {
  return newId().slice(0, 6);
}

function appAddress(): { address?: URL; isPublic: boolean } {
  const address = pageAddress(readNote("embedApp") || HERE);
  return { address, isPublic: Boolean(address && !THIS_DEVICE.test(address.hostname)) };
}

function chosenSite(): [string, Site] {
  return Object.entries(sites).find(([id]) => id === readNote("embedSite")) ?? ["mediawiki", sites.mediawiki];
}

function setUpSection({ file, gameFile, steps, code, extra }: SetUp, { script, game }: Draft): unknown {
  const both = html`<p class="aside">Install both files. The first is Tussle. With the second, a page that has only ${game.label} cards and odds in sentences loads less than half as much.</p>`;
  return html`<section class="stack">
    <h3 class="caption">Once, for the site</h3>
    ${gameFile ? [both, downloadLink(file), downloadLink(gameFile(game.id))] : downloadLink(file)}
    ${IS_ON_DISK ? html`<p class="aside">If the browser shows a file instead of saving it, take it from the folder “downloads”, beside this app's index.html.</p>` : nothing}
    <ol class="stack">${steps.map((step) => html`<li>${step}</li>`)}</ol>
    ${code ? html`<pre class="snippet">${code(script)}</pre>` : nothing}
    ${code && script !== "tussle.js" ? html`<p class="aside">That is this game's smaller script. Keep the other files beside it: a paste or a table fetches them.</p>` : nothing}
    ${extra ? disclosure("Without WebAssembly", html`<p class="aside">${extra.purpose}</p>${downloadLink(extra.file)}`) : nothing}
  </section>`;
}

function downloadLink(file: string): unknown {
  return html`<a class="download" href="downloads/${file}" download target=${IS_ON_DISK ? "_blank" : nothing}>Download ${file}</a>`;
}

/** People leave out the `https://`, and the slash after a folder. */
function pageAddress(typed: string): URL | undefined {
  const text = typed.trim().replace(/[?#].*/, "");
  try {
    const address = new URL(/^(https?|file):/i.test(text) ? text : `https://${text}`);
    if (!/(\/|\.html?)$/i.test(address.pathname)) address.pathname += "/";
    return /\s/.test(text) ? undefined : address;
  } catch {
    return undefined;
  }
}
