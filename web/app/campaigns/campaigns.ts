import { type Change, changesBetween, isSameCampaign } from "../../../bindings/campaign/changes.js";
import { hasOldName, reusedNames } from "../../../bindings/campaign/renames.js";
import {
  type Campaign,
  type Fight,
  type Library,
  readCampaign,
  type Tussle,
  writeCampaign,
} from "../../../bindings/index.js";
import { renamedLibrary, renamedLine } from "../../widget/campaign/new-names.js";
import { changesFrom, type ShelfChanges } from "../../widget/library/import-plan.js";
import { filledFrom, isEmpty, lacking, unlisted } from "../../widget/library/shelves.js";
import { type LibraryChange, PlainLibrary } from "../../widget/library/source.js";
import { Collection } from "../storage/collection.js";
import { type Item, newId } from "../storage/item.js";
import type { Store } from "../storage/store.js";
import { carried } from "./carrying.js";
import {
  blankCampaign,
  type CampaignFacts,
  chosenAmong,
  type KeptCampaign,
  newCampaignItem,
  rulesOf,
  unnamedCampaign,
  type Version,
} from "./kept-campaign.js";
import { checkIsFree } from "./old-names.js";
import { ParsedFiles } from "./parsed-files.js";

/** The campaigns on this device. Each game has one in use, which is the only home of its rulings, library and notes. */
export class Campaigns extends Collection<CampaignFacts> {
  /** An entry of this game's library has a new name. */
  onRename?: (system: string) => void;
  readonly #files: ParsedFiles;
  /** By game. Each is stored once it is edited. */
  readonly #unnamed = new Map<string, KeptCampaign>();

  constructor(
    store: Store,
    readonly tussle: Tussle,
  ) {
    const files = new ParsedFiles(tussle);
    super(store, "campaign", files.admit);
    this.#files = files;
    for (const game of tussle.games()) {
      const { id, campaign } = unnamedCampaign(game);
      const item = newCampaignItem(campaign, id);
      // Reading it would start its game.
      files.remember(item.value.file, campaign);
      files.admit(item.value);
      this.#unnamed.set(game.id, item);
    }
  }

  /** The campaign as this device has it. */
  of(item: KeptCampaign): Campaign {
    return this.#files.of(item.value);
  }

  version(item: KeptCampaign, version: Version): Campaign | undefined {
    return this.#files.parse(item.value[version]);
  }

  inUse(system: string): KeptCampaign {
    const ofGame = this.present.filter((item) => this.of(item).system === system);
    const blank = this.#unnamed.get(system) as KeptCampaign;
    // One that is deleted or set aside keeps its id.
    return chosenAmong(ofGame) ?? { ...blank, id: this.store.get(blank.id) ? `${blank.id}:${newId()}` : blank.id };
  }

  /** What this game plays by. */
  home(system: string): Campaign {
    return this.of(this.inUse(system));
  }

  isBlank(item: KeptCampaign): boolean {
    return this.#isBlank(this.of(item));
  }

  #isBlank(campaign: Campaign): boolean {
    return isSameCampaign(campaign, this.of(this.#unnamed.get(campaign.system) as KeptCampaign));
  }

  /** So is somebody else's campaign that nobody had edited, once this device has taken a later copy of it. */
  isRedundant(item: KeptCampaign): boolean {
    const campaign = this.of(item);
    const isAsSeen = (each: KeptCampaign) => isSameCampaign(this.version(each, "seen") ?? campaign, campaign);
    const isLater = (here: KeptCampaign) =>
      (here.id === item.id || (here.value.address && here.value.address === item.value.address)) &&
      here.updated >= item.updated &&
      !isAsSeen(here);
    const isCopy = item.value.seen && !item.value.exported && isAsSeen(item);
    return this.isBlank(item) || Boolean(this.twinOf(campaign) || (isCopy && this.present.some(isLater)));
  }

  /** An unnamed campaign gives way to one from a backup that has all that it has. */
  async makeRoomFor(item: Item): Promise<void> {
    const here = this.get(item.id);
    if (!here || here.value.usedSince || !this.isSound(item.value)) return;
    const [own, restored] = [this.of(here), this.#files.of(item.value)];
    const isGain = ({ part, key, before }: Change) =>
      before === undefined || before === "" || (part === "about" && key === "name");
    const changes = changesBetween(own, restored);
    if (changes.length && changes.every(isGain)) await this.store.erase(here);
  }

  demote(item: KeptCampaign): void {
    item.value = { ...item.value, usedSince: undefined, address: undefined, offered: undefined };
  }

  twinOf(campaign: Campaign): KeptCampaign | undefined {
    return this.present.find((item) => isSameCampaign(this.of(item), campaign));
  }

  newFight(system: string, creatures: string[] = []): Fight {
    return this.tussle.fight({ system, creatures, ...rulesOf(this.home(system)) });
  }

  /** The first of a game is its unnamed one, under a name. A later one starts empty, and waits to be used. */
  begin(system: string, name: string): KeptCampaign {
    const item = this.inUse(system);
    if (item.value.usedSince) return this.create(name, { file: writeCampaign(blankCampaign(system, name)) });
    this.edit(item, { name });
    this.use(item);
    return item;
  }

  /** One from elsewhere. With an address, it is followed, and comes into use. So it does where the game has no other rules yet. */
  add(campaign: Campaign, address?: string): KeptCampaign {
    const file = writeCampaign(campaign);
    const item = this.twinOf(campaign) ?? this.create(campaign.name, { file });
    this.note(item, { seen: file, address: address ?? item.value.address });
    const home = this.home(campaign.system);
    // A character that came from that table has brought some of its entries ahead of it.
    const library = lacking(
      campaign.library,
      renamedLibrary(this.tussle.system(campaign.system), campaign, home.library),
    );
    if (address || this.#isBlank({ ...home, library })) this.use(item);
    return item;
  }

  use(item: KeptCampaign): void {
    const { system } = this.of(item);
    const other = this.inUse(system);
    if (other !== item) this.note(other, { usedSince: undefined });
    this.note(item, { usedSince: item === other ? (item.value.usedSince ?? Date.now()) : Date.now() });
  }

  /** Throws, and changes nothing, unless the result is a file that reads. */
  edit(item: KeptCampaign, changes: Partial<Campaign>): void {
    const before = this.of(item);
    const edited = { ...before, ...changes };
    const creatures = edited.creatures.map((line) => renamedLine(this.tussle, edited, line));
    const { campaign } = readCampaign(this.tussle, writeCampaign({ ...edited, creatures }));
    const file = writeCampaign(campaign);
    if (file === item.value.file) return;
    this.#files.remember(file, campaign);
    const usedSince = campaign.system === before.system ? item.value.usedSince : undefined;
    this.change(item, { name: campaign.name, value: { ...item.value, file, usedSince } });
    if (campaign.renamed) this.onRename?.(campaign.system);
  }

  /** Edits the one in use. */
  amend(system: string, changes: Partial<Campaign>): void {
    this.edit(this.inUse(system), changes);
  }

  /** Does to it what was done to a copy of its library, however old. Throws if that does not fit. */
  carry(item: KeptCampaign, change: LibraryChange): void {
    const own = this.of(item);
    const edited = carried(this.tussle, own, change);
    const files = () => (["seen", "shared", "exported"] as const).flatMap((each) => this.version(item, each) ?? []);
    for (const rename of change.edit?.override ? [] : reusedNames(own, edited))
      checkIsFree(rename, own.system, files(), this.store.items);
    this.edit(item, edited);
  }

  /** Adds to the library's `own` entries those that a creature brings, but replaces none, not even one of the game's. */
  adopt(system: string, entries: Library = {}, own = this.home(system).library): ShelfChanges[] {
    const { tussle } = this;
    const home = this.home(system);
    const brought = renamedLibrary(tussle.system(system), home, tussle.readLibrary(system, entries));
    const source = new PlainLibrary(tussle, tussle.system(system), own);
    const fresh = unlisted(brought, (shelf) => source.shelf(shelf));
    if (!isEmpty(fresh) || own !== home.library) this.amend(system, { library: filledFrom(own, fresh) });
    return changesFrom(brought, source);
  }

  /** A stat line that knows each entry by the name that it has now. The campaign with this `id` has the first say. */
  renamedIn(system: string, line: string, id = ""): string {
    const [home, item] = [this.home(system), this.get(id)];
    const own = item && !item.deleted ? this.of(item) : home;
    const others = own === home ? [] : (home.renamed ?? []).filter((each) => !hasOldName(own, each));
    return renamedLine(this.tussle, { system, renamed: [...(own.renamed ?? []), ...others] }, line);
  }

  note(item: KeptCampaign, facts: Partial<CampaignFacts>): void {
    const isNews = Object.entries(facts).some(([key, fact]) => item.value[key as keyof CampaignFacts] !== fact);
    if (isNews) this.change(item, { value: { ...item.value, ...facts } });
  }
}
