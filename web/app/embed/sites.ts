import * as pages from "../../hosts/pages.js";
import * as snippets from "../../hosts/snippets.js";
import { AS_SENT } from "../../widget/card/card-home.js";

/** A kind of site, as the builder offers it. docs/hosts/ has the full instructions. */
export interface Site {
  label: string;
  snippet(settings: snippets.CardSettings, app: string): string;
  /** Absent where the site runs no script, so that nothing can stand in a sentence. */
  page?(blocks: pages.Block[]): string;
  /** Present where that page is a whole file, to save and open. */
  pageFile?: { name: string; type: string };
  /** Where the snippet goes. */
  paste: string;
  /** Absent where the site needs nothing, because it shows the app itself. */
  setUp?: SetUp;
}

export interface SetUp {
  file: string;
  steps: string[];
  code?(script: string): string;
  /** The file that adds one game's script, where the first has no room for it. */
  gameFile?(game: string): string;
  extra?: { file: string; purpose: string };
}

const SCRIPTS = "tussle-scripts.zip";

export const sites = {
  mediawiki: {
    label: "MediaWiki",
    snippet: snippets.mediawiki,
    page: pages.mediawiki,
    paste: "Paste it into a page, in the source editor. Fandom takes no such script: there, choose Link.",
    setUp: {
      file: "tussle-mediawiki.xml",
      gameFile: (game) => `tussle-mediawiki-${game}.xml`,
      steps: [
        "As an administrator, open the page Special:Import. Choose a file, type “tussle” as the interwiki prefix, and upload it. Then do the same with the other.",
        "Open the page Template:Tussle. It shows a card, or else the few lines that your wiki still needs. After an update, check that the page Common.js, in the MediaWiki namespace, has those very lines.",
      ],
    },
  },
  dokuwiki: {
    label: "DokuWiki",
    snippet: snippets.dokuwiki,
    page: pages.dokuwiki,
    paste: "Paste it into a page.",
    setUp: {
      file: "tussle-dokuwiki.zip",
      gameFile: (game) => `tussle-dokuwiki-${game}.zip`,
      steps: [
        "Open Admin, Extension Manager, Manual Install.",
        "Choose a file, and press Install. Then do the same with the other.",
      ],
      extra: {
        file: "tussle-dokuwiki-plain.zip",
        purpose: "For the few readers who have WebAssembly off, install this in the same way.",
      },
    },
  },
  tiddlywiki: {
    label: "TiddlyWiki",
    snippet: snippets.tiddlywiki,
    page: pages.tiddlywiki,
    paste: "Paste it into a tiddler.",
    setUp: {
      file: "tussle-tiddlywiki.json",
      steps: ["Drag the file onto your wiki, and press Import.", "Save the wiki, and reload it."],
    },
  },
  markdown: {
    label: "Markdown site",
    snippet: snippets.markdown,
    page: pages.markdown,
    paste: "Paste it into a Markdown page.",
    setUp: {
      file: SCRIPTS,
      steps: [
        "Unzip it among your site's static files. Its README.txt says where for Quartz and MkDocs.",
        "Add this line to the head of your page template:",
      ],
      code: (script) => `<script src="/tussle/${script}" defer></script>`,
    },
  },
  html: {
    label: "Web page",
    snippet: snippets.html,
    page: pages.html,
    pageFile: { name: "maneuvers.html", type: "text/html" },
    paste: "Paste it into the page's HTML.",
    setUp: {
      file: SCRIPTS,
      steps: ["Unzip it beside your page.", "Add this line to the page:"],
      code: pages.scriptBesidePage,
    },
  },
  wikidot: {
    label: "Wikidot",
    snippet: snippets.wikidot,
    paste: "Paste it into a page. The frame keeps this height, and scrolls.",
  },
  iframe: {
    label: "Frame",
    snippet: snippets.iframe,
    paste: "For Notion, Obsidian and the like. If the site asks for an address instead, choose Link.",
  },
  link: {
    label: "Link",
    snippet: (settings, app) =>
      snippets.link(settings.maneuver && !settings.campaign ? { ...settings, ...AS_SENT } : settings, app),
    paste: "For Fandom, Kanka, forums, chats and anywhere else.",
  },
} satisfies Record<string, Site>;
