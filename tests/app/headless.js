// What the app keeps, without a screen or a database, for sequences that would take too long in a browser.
import { build } from "esbuild";
import { load, readCampaign } from "tussle";
import { root } from "../../scripts/support/paths.js";

const sources = [
  ...["campaigns", "fight-edits", "fight-rules", "party", "published"].map((name) => `app/campaigns/${name}`),
  ...["fights", "roles", "roster"].map((name) => `app/kept/${name}`),
  ...["entry-draft", "source"].map((name) => `widget/library/${name}`),
  ...["borrowing", "casting"].map((name) => `app/live/${name}`),
  "widget/problem",
  "widget/table/fight-library",
];
const builtPackage = {
  name: "built package",
  setup({ onResolve }) {
    onResolve({ filter: /bindings\/index\.js$/ }, () => ({ path: import.meta.resolve("tussle"), external: true }));
    // What the build says of itself, which none of this reads.
    onResolve({ filter: /^tussle:build$/ }, () => ({ path: "data:text/javascript,export default {}", external: true }));
  },
};
const { outputFiles } = await build({
  stdin: { contents: sources.map((path) => `export * from "./web/${path}.ts";`).join(""), resolveDir: root },
  bundle: true,
  format: "esm",
  write: false,
  banner: { js: "const document = {};" },
  plugins: [builtPackage],
});
export const app = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);

const SYSTEM = "exertion";
const tussle = await load();
const system = tussle.system(SYSTEM);

export function campaignOf(parts) {
  return readCampaign(tussle, JSON.stringify({ format: "tussle-campaign", version: 2, system: SYSTEM, ...parts }))
    .campaign;
}

function memoryStore() {
  const [byId, kinds] = [new Map(), new Map()];
  return {
    define: (name, kind) => kinds.set(name, kind),
    get items() {
      return [...byId.values()];
    },
    get: (id) => byId.get(id),
    faultOf: ({ fault }) => fault,
    save(item, changes) {
      byId.set(item.id, Object.assign(item, changes));
      kinds.get(item.kind).isSound(item.value);
    },
  };
}

/** One that has opened the file of a campaign of exertion with these parts, or has `written` it and shown nobody. */
export class Device {
  complaints = [];
  tussle = tussle;

  constructor(parts, { written = false } = {}) {
    const store = memoryStore();
    this.campaigns = new app.Campaigns(store, tussle);
    this.published = new app.Published(this.campaigns);
    this.fights = new app.Fights(store, tussle);
    this.edits = new app.FightEdits(this.campaigns, this.fights, (cause) => this.complaints.push(cause));
    this.roster = new app.Roster(store, tussle, this.campaigns);
    this.roles = new app.Roles(this.roster, this.fights, this.campaigns);
    this.item = parts ? this.campaigns.add(campaignOf(parts)) : this.campaigns.inUse(SYSTEM);
    if (written) this.campaigns.note(this.item, { seen: undefined });
  }

  get home() {
    return this.campaigns.of(this.item);
  }

  /** The library on the campaign's own page. */
  page(item = this.item) {
    const { campaigns } = this;
    return new app.PlainLibrary(tussle, system, campaigns.of(item).library, (change) => campaigns.carry(item, change));
  }

  /** The library of a new fight, with that fight. */
  table(creatures = ["Ogre"]) {
    const kept = this.fights.add(this.campaigns.newFight(SYSTEM, creatures));
    const { fight } = kept;
    const open = Object.create(fight, {
      source: { value: fight },
      system: { value: system },
      view: { get: () => fight.view({ logSize: 1 }) },
    });
    const library = new app.FightLibrary({ host: { tussle }, fight: open, slots: this.edits, step() {} });
    return Object.assign(library, { kept, fight, undo: () => fight.undo() });
  }

  keep(line) {
    return this.roster.add(SYSTEM, line);
  }

  file(withHidden = false) {
    return readCampaign(tussle, this.published.export(this.item, { withHidden })).campaign;
  }

  /** Gives the copy that it keeps of its own, if any. */
  takeFrom(publisher) {
    this.published.offer(this.item, publisher.file());
    return this.published.take(this.item);
  }
}

/** As the editor does. Gives the draft. */
export function edit(library, name, traits, key = "maneuvers") {
  const listing = library.shelf(key).find(({ entry }) => entry.name === name);
  const shelf = system.shelves.find((each) => each.key === key);
  const draft = new app.EntryDraft(library, shelf, listing);
  for (const [trait, value] of Object.entries(traits)) draft.set(trait, value);
  draft.save();
  return draft;
}
