import { againIfCrashed } from "../../../bindings/crash.js";
import { type Fight, type FightView, isPlayersCopy, type Tussle } from "../../../bindings/index.js";
import { checked, checkedLater } from "../../widget/problem.js";
import type { Notice, Notices } from "../shell/notices.js";
import { Collection } from "../storage/collection.js";
import { type Item, newId, newItem } from "../storage/item.js";
import type { Store } from "../storage/store.js";
import { type FightFacts, isFightFacts, type KeptFight, plainName, summaryOf } from "./kept-fight.js";

/** Runs after each change of a fight. What it saves is written in one transaction with that change. */
export type StepWatcher = (view: FightView, record: string) => void;

/** Every fight, stored step by step. */
export class Fights extends Collection<FightFacts> {
  /** Each is called for every fight that is opened. */
  readonly watchers: ((kept: KeptFight) => StepWatcher)[] = [];
  readonly #byItem = new WeakMap<Item, KeptFight>();
  readonly #opening = new Map<Item, Promise<KeptFight | undefined>>();
  readonly #byFight = new WeakMap<Fight, KeptFight>();

  constructor(
    store: Store,
    private readonly tussle: Tussle,
    private readonly notices: Notices,
  ) {
    super(store, "fight", isFightFacts);
  }

  /** Without the characters' sheets. */
  get listed(): Item<FightFacts>[] {
    return this.present.filter(({ value }) => !value.sheetOf);
  }

  sheetOf(character: string): Item<FightFacts> | undefined {
    return this.present.find(({ value }) => value.sheetOf === character);
  }

  /** A sheet holds nothing that its character lacks. */
  isRedundant({ value: { sheetOf } }: Item<FightFacts>): boolean {
    return Boolean(sheetOf && this.sheetOf(sheetOf));
  }

  of(fight: Fight): KeptFight | undefined {
    return this.#byFight.get(fight);
  }

  /** Keeps it as a new fight, under a name that no other has. */
  add(fight: Fight, name?: string, facts?: Partial<FightFacts>): KeptFight {
    const kept = this.draft(fight, name);
    this.keep(kept, facts);
    return kept;
  }

  /** The one that came with this fingerprint, however it has been played since. */
  receivedAs(arrival: string): Item<FightFacts> | undefined {
    return this.present.find(({ value }) => value.arrival === arrival);
  }

  /** The one that stands just as this one does, whose text is `saved`. */
  async twinOf(fight: Fight, saved: string): Promise<Item<FightFacts> | undefined> {
    const { system, round, creatures } = summaryOf(fight.view({ logSize: 1 }));
    for (const item of this.listed) {
      const { value } = item;
      const isAlike = value.system === system && value.round === round && `${value.creatures}` === `${creatures}`;
      if (isAlike && (await this.open(item.id))?.fight.save() === saved) return item;
    }
    return undefined;
  }

  /** Like `add`, but it is stored only once something happens in it. */
  draft(fight: Fight, name?: string): KeptFight {
    const view = fight.view();
    const summary = summaryOf(view);
    const plain = plainName(this.tussle.games(), view.system) + (isPlayersCopy(view) ? " (players' copy)" : "");
    const item = newItem(this.kind, this.#unusedName(name?.trim() || plain), { ...summary, cast: {} });
    return this.follow(item, fight);
  }

  /** Absent if it is gone, is called off, or cannot be read; it has then been set aside. */
  async open(id: string): Promise<KeptFight | undefined> {
    const item = await this.store.load(id);
    if (!item?.parts || !this.holds(item)) return undefined;
    const known = this.#byItem.get(item) ?? this.#opening.get(item);
    if (known) return known;
    const opening = this.#openParts(item).finally(() => this.#opening.delete(item));
    this.#opening.set(item, opening);
    return opening;
  }

  /** Why `open` gave nothing, if it is neither gone nor unreadable. */
  wasCalledOff(id: string): boolean {
    return Boolean(this.get(id)?.parts);
  }

  async #openParts(item: Item<FightFacts>): Promise<KeptFight | undefined> {
    const [snapshot = "", ...records] = item.parts ?? [];
    const read = () => this.read(snapshot, { records, name: item.name });
    const first = await read();
    // The engine may have crashed, which is no fault of the fight's.
    const opened = first?.problem ? await read() : first;
    if (opened?.problem) this.store.save(item, { fault: opened.problem.message });
    return opened?.value && this.follow(item, opened.value);
  }

  /** Opens a saved fight without keeping it. A long one shows its progress, and is absent if it is called off. */
  async read(saved: string, { records, name }: { records?: string[]; name?: string } = {}) {
    const calling = new AbortController();
    const { signal } = calling;
    const id = newId();
    const text = `Opening ${name ? `“${name}”` : "a fight"}…`;
    const actions: Notice["actions"] = [["Cancel", () => calling.abort()]];
    const onProgress = (progress: number) => this.notices.keep(id, { text, progress, insists: true, actions });
    const opening = this.tussle.openGradually(saved, { records, signal, onProgress });
    return checkedLater(opening, signal).finally(() => this.notices.clear(id));
  }

  /** A new fight from as many of a damaged one's steps as can be read. */
  async salvage(id: string): Promise<KeptFight | undefined> {
    const item = await this.store.load(id);
    const [snapshot = "", ...records] = item?.parts ?? [];
    const openWith = (count: number) => checked(() => this.tussle.open(snapshot, records.slice(0, count))).value;
    let best: Fight | undefined;
    for (let low = 0, high = records.length; low <= high; ) {
      const count = Math.ceil((low + high) / 2);
      const fight = openWith(count);
      if (fight) {
        best?.close();
        [best, low] = [fight, count + 1];
      } else high = count - 1;
    }
    return best && this.add(best, `${item?.name} (recovered)`);
  }

  /** Stores the fight as it stands. Playing a deleted fight brings it back. */
  keep({ item, fight }: KeptFight, facts: Partial<FightFacts> = {}): void {
    const { snapshot, records } = fight.journal();
    item.deleted = undefined;
    this.change(item, { value: { ...item.value, ...facts }, parts: [snapshot, ...records] });
  }

  /** From now on the item holds this fight. */
  follow(item: Item<FightFacts>, fight: Fight): KeptFight {
    const kept = { item, fight };
    this.#byItem.set(item, kept);
    this.#byFight.set(fight, kept);
    const watchers = this.watchers.map((begin) => begin(kept));
    fight.onChange((record) => {
      const view = againIfCrashed(() => fight.view({ logSize: 1 }));
      const outgrowsSheet = item.value.sheetOf && view.creatures.some(({ id }) => !item.value.cast[id]);
      if (outgrowsSheet) item.name = this.#unusedName(`${item.name}'s fight`);
      this.keep(kept, { ...summaryOf(view), ...(outgrowsSheet && { sheetOf: undefined }) });
      for (const watch of watchers) watch(view, record);
    });
    return kept;
  }

  #unusedName(name: string): string {
    const taken = new Set(this.listed.map((item) => item.name));
    let unused = name;
    for (let number = 2; taken.has(unused); number++) unused = `${name} ${number}`;
    return unused;
  }
}
