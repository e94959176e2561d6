import type { Change } from "../../../bindings/campaign/changes.js";
import { lineFor, mentionIn, nameOf, writtenNameOf } from "../../../bindings/campaign/names.js";
import type { ActionDescriptor, Campaign, SystemDescriptor, Term } from "../../../bindings/index.js";
import { campaignKey } from "../../../bindings/names.js";
import { asStatLine } from "../../../bindings/text.js";
import type { Block } from "../../hosts/pages.js";
import type { CardSettings } from "../../hosts/snippets.js";
import { abridged, borrow } from "../../widget/campaign/borrowing.js";
import { checked } from "../../widget/problem.js";
import type { Host } from "../../widget/screen.js";
import {
  libraryAttributes,
  namedValues,
  overlaid,
  type Settings,
  settingNames,
  statLines,
  writeNamedValues,
} from "../../widget/settings.js";
import type { App } from "../app.js";
import { rulesOf, unnamedCampaign } from "../campaigns/kept-campaign.js";
import { showCampaign } from "../campaigns/list-page.js";
import { axesOf, tellingChart } from "./axes.js";
import { PublishedCopy } from "./published-copy.js";
import { starterPage } from "./starter-page.js";
import { Stock } from "./stock.js";
import { readWatchLink, type WatchLink } from "./watch-link.js";

export const kinds = {
  card: "A card",
  inline: "Odds in a sentence",
  chart: "A chart",
  table: "A whole table",
  watch: "A live fight",
  page: "A starter page",
} as const;

export type Kind = keyof typeof kinds;

export type SettingName = (typeof settingNames)[number];

/** What the author has chosen to embed, and the attributes that come of it. */
export class Draft {
  kind: Kind;
  game: SystemDescriptor;
  /** As typed. `maneuver` has ids, and several only for a chart. */
  written: Partial<Record<SettingName, string>>;
  /** The ids of the maneuvers that a starter page goes without. */
  leftOut: string[];

  // `update` keeps the rest.
  stock!: Stock;
  watched: WatchLink = { cautions: [] };
  /** Empty while something is missing. */
  blocks: Block[] = [];
  /** The creatures and entries whose secret numbers it holds. */
  secrets: string[] = [];
  /** The other creatures whose numbers it holds, and which a fight would keep secret. */
  bared: string[] = [];
  problem?: string;

  /** Absent if the campaign has no address. */
  published?: PublishedCopy;
  /** Whether the published campaign would show this otherwise than the author's own does. */
  wouldDiffer = false;

  /** Whether the author has said to follow the published campaign, or not to. */
  #follows?: boolean;
  #homeStock!: Stock;
  #madeFrom = "";

  /** From what `address` gave, or from a widget's attributes. */
  constructor(
    private readonly app: App,
    private readonly host: Host,
    address: URLSearchParams,
  ) {
    const shown = address.get("show") ?? address.get("view") ?? (address.get("watch") ? "watch" : "card");
    this.kind = Object.hasOwn(kinds, shown) ? (shown as Kind) : "card";
    this.game = app.game(address.get("system"));
    this.written = Object.fromEntries(settingNames.map((name) => [name, address.get(name) ?? ""]));
    this.leftOut = address.getAll("without").flatMap((ids) => ids.split(","));
    if (address.has("follow")) this.#follows = address.get("follow") === "yes";
  }

  /** The smallest that shows it without fetching another. */
  get script(): string {
    return this.kind === "card" || this.kind === "inline" ? `tussle-${this.game.id}.js` : "tussle.js";
  }

  get address(): Record<string, string> {
    const follow = this.#follows === undefined ? "" : this.#follows ? "yes" : "no";
    const all = {
      ...this.written,
      view: "",
      system: this.game.id,
      show: this.kind,
      without: this.leftOut.join(),
      follow,
    };
    return Object.fromEntries(Object.entries(all).filter(([, value]) => value));
  }

  /** Where the campaign is published. */
  get campaignAddress(): string | undefined {
    return this.written.campaign || this.app.campaigns.inUse(this.game.id).value.address;
  }

  /**
   * Whether it names the published campaign, where it would otherwise hold what it needs of it. It does unless the
   * odds would then not be those that its author saw in the app.
   */
  get follows(): boolean {
    const { published } = this;
    return Boolean(published && (this.#chosen ?? !(published.trouble || this.wouldDiffer)));
  }

  set follows(follows: boolean) {
    this.#follows = follows;
  }

  /** At least one. Only a chart shows more than the first. */
  get maneuvers(): ActionDescriptor[] {
    return this.#maneuversIn(this.stock);
  }

  get axes(): Term[] {
    return this.maneuvers.slice(0, 1).flatMap((maneuver) => axesOf(this.game, maneuver));
  }

  /** A card may leave the maneuver to its reader. */
  get isOpen(): boolean {
    return this.kind === "card" && (this.written.maneuver || "any") === "any";
  }

  changeGame(id: string): void {
    [this.game, this.leftOut] = [this.app.game(id), []];
    this.written = { watch: this.written.watch };
  }

  /** Creatures that were only the last maneuver's example give way to this one's. */
  changeManeuvers(ids: string[]): void {
    const [before] = this.maneuvers;
    this.written.maneuver = ids.join(", ");
    if (!before || before.id === ids[0]) return;
    this.written.options = "";
    const read = (lines: string[]) => this.#creaturesOf(lines).map(({ line }) => line);
    for (const role of ["actor", "target"] as const) {
      if (read(statLines(this.written[role])).join() === read(before.example[role]).join()) this.written[role] = "";
    }
  }

  openCampaign(): void {
    showCampaign(this.app, this.app.campaigns.inUse(this.game.id));
  }

  update(): void {
    const isRestocked = this.#restock();
    const restsOnPublished = this.kind !== "watch" && (this.#chosen !== false || this.written.campaign);
    const isUndecided = restsOnPublished && this.published?.isAwaited;
    const state = JSON.stringify([this.address, this.follows, isUndecided]);
    if (!isRestocked && state === this.#madeFrom) return;
    this.#madeFrom = state;
    this.watched = readWatchLink(this.written.watch ?? "");
    [this.secrets, this.bared] = [[], []];
    const { value = [], problem } = checked(() => (isUndecided ? [] : this.#blocks()));
    [this.blocks, this.problem] = [value, problem?.message];
  }

  /** A card of a published campaign, and a starter page, never showed any other odds than the published ones. */
  get #chosen(): boolean | undefined {
    return this.#follows ?? (this.written.campaign || this.kind === "page" ? true : undefined);
  }

  /** Whether the published campaign is the one in use. */
  get #isOwn(): boolean {
    return this.campaignAddress === this.app.campaigns.inUse(this.game.id).value.address;
  }

  #maneuversIn({ forCard }: Stock): ActionDescriptor[] {
    const ids = this.written.maneuver?.split(",").map((id) => id.trim()) ?? [];
    const found = ids.flatMap((id) => forCard.find((maneuver) => maneuver.id === id) ?? []);
    return (found.length ? found : forCard).slice(0, this.kind === "chart" && found.length ? undefined : 1);
  }

  /** One that follows a campaign is made from the published copy, since that is what its readers get. */
  #restock(): boolean {
    const { app, game, campaignAddress: address, stock: before } = this;
    const home = app.campaigns.home(game.id);
    const stockOf = (source: Campaign) => new Stock(app.tussle, game, source, home, this.written);
    if (this.#homeStock?.source !== home) this.#homeStock = stockOf(home);
    if (this.published?.address !== address || this.published?.game !== game) {
      this.published = address ? new PublishedCopy(app.tussle, this.host, game, address) : undefined;
    }
    this.published?.update(this.#homeStock, this.#isOwn, stockOf);
    this.wouldDiffer = this.#isTouchedBy(this.published?.changes ?? []);
    this.stock = ((this.follows || this.written.campaign) && this.published?.stock) || this.#homeStock;
    return this.stock !== before;
  }

  #isTouchedBy(changes: Change[]): boolean {
    if (!changes.length) return false;
    const { kind, written } = this;
    const home = this.#homeStock;
    const isTable = kind === "table";
    const own = isTable
      ? { creatures: written.creatures, encounter: written.encounter }
      : { actor: written.actor, target: written.target };
    const cast = checked(() => borrow(own, { campaign: home.campaign }).settings).value ?? own;
    const lines = (isTable ? [cast.creatures] : [cast.actor, cast.target]).flatMap((text) => statLines(text));
    const names = lines.map((line) => campaignKey(mentionIn(writtenNameOf(line)).name));
    const isWhole = isTable || kind === "page" || this.isOpen;
    const bears = home.bearingOn(isWhole ? undefined : mentionsOf(this.#maneuversIn(home), { ...written, ...cast }));
    return changes.some(({ part, key }) => {
      if (part === "encounters") return isTable && key === campaignKey(written.encounter ?? "");
      // A table that names nobody opens on the campaign's party, whoever that is.
      if (part === "creatures") return names.includes(key) || (isTable && !written.creatures && !written.encounter);
      return part === "rulings" || bears(part, key);
    });
  }

  #blocks(): Block[] {
    const { kind, written, watched } = this;
    if (kind === "page") return this.#starterPage();
    if (kind === "watch") return watched.key ? [{ kind: "widget", settings: { watch: watched.key } }] : [];
    const { encounter, creatures, rulings } = written;
    const settings = kind === "table" ? this.#ruled({ encounter, creatures, rulings }) : this.#attempt();
    const lines = [settings.actor, settings.target, settings.creatures].flatMap((text) => statLines(text));
    for (const { name, stats, notes } of this.#creaturesOf(lines)) {
      const isStated = notes.length > 0 || Object.keys(stats).some((key) => key !== "side");
      if (stats.hidden) this.secrets.push(name);
      else if (isStated && !stats.open && stats.side !== "party") this.bared.push(name);
    }
    return [{ kind: "widget", settings }];
  }

  #attempt(): CardSettings {
    const { kind, maneuvers, isOpen } = this;
    const { actor, target, options, rulings } = this.written;
    // In a sentence, the word on show is the one that is written.
    const maneuver = isOpen ? "any" : maneuvers.map(({ id, label }) => (kind === "inline" ? label : id)).join(", ");
    const view = kind === "card" ? undefined : kind;
    const vary = kind === "chart" ? this.written.vary?.trim() || this.axes[0]?.id : undefined;
    return this.#ruled({ view, maneuver, vary, actor, target, options, rulings }, isOpen ? undefined : maneuvers);
  }

  /** These attributes under the campaign's rules. If they name `maneuvers`, the rest of the library stays behind. */
  #ruled(own: Settings, maneuvers?: ActionDescriptor[], { withBrought = true } = {}): CardSettings {
    const { stock, game, follows } = this;
    const lender = { campaign: stock.campaign };
    const full = borrow(own, lender).settings;
    const mentions = maneuvers && mentionsOf(maneuvers, full);
    const brought = withBrought ? stock.brought(mentions) : {};
    const home = this.#isOwn ? this.#homeStock : undefined;
    const lines = follows ? stock.unsupplied(brought, home) : overlaid(stock.entries(mentions), brought);
    const entries = libraryAttributes(lines);
    this.secrets.push(...stock.secrets.among(brought));
    const head = { campaign: follows ? this.campaignAddress : undefined, system: game.id };
    if (follows) return { ...head, ...this.#unpinned(own as Record<string, string>, home), ...entries };
    const { actor, target } = full;
    const creatures = own.creatures?.trim() || own.encounter ? full.creatures : undefined;
    const rulings = writeNamedValues(namedValues(full.rulings, game.rulings));
    return { ...head, ...(own as CardSettings), encounter: undefined, actor, target, creatures, rulings, ...entries };
  }

  /** Without the rulings and stats that came from the campaign, published or at `home`. Written out, they would not follow. */
  #unpinned(own: Record<string, string>, home?: Stock): Record<string, string> {
    const { campaign } = this.stock;
    const short = abridged(own, { campaign });
    if (!home) return short;
    const isPublished = (line: string) => lineFor(campaign.creatures, { name: nameOf(line), count: 1 });
    return abridged(short, { campaign: { ...home.campaign, creatures: home.campaign.creatures.filter(isPublished) } });
  }

  #starterPage(): Block[] {
    const { game, stock } = this;
    const { campaign } = stock;
    const maneuvers = stock.maneuvers.filter(({ id }) => !this.leftOut.includes(id));
    return starterPage({
      game,
      campaign,
      name: campaign.name === unnamedCampaign(game).campaign.name ? undefined : campaign.name,
      maneuvers,
      rulesFor: (some) => this.#ruled({ view: undefined, maneuver: undefined }, some, { withBrought: false }),
      chart: tellingChart(this.app.tussle, game, maneuvers, rulesOf(campaign)),
    });
  }

  /** Line by line, so that a bad one does not conceal the others. */
  #creaturesOf(lines: string[]) {
    const read = (line: string) => this.app.tussle.readCreatures(this.game.id, asStatLine(line)).creatures;
    return lines.flatMap((line) => checked(() => read(line)).value ?? []);
  }
}

/** All the words of a card that may name an entry of the library. */
function mentionsOf(maneuvers: ActionDescriptor[], { actor, target, options, vary }: Settings): string {
  return [...maneuvers.map(({ label }) => label), actor, target, options, vary].join();
}
