import { type Item, newItem } from "./item.js";
import type { Kind, Store } from "./store.js";

/** The items of one kind. A new kind of thing to keep needs only one of these, and is then backed up with the rest. */
export abstract class Collection<Value> implements Kind {
  constructor(
    readonly store: Store,
    readonly kind: string,
    readonly isSound: (value: unknown) => value is Value,
  ) {
    store.define(kind, this);
  }

  abstract isRedundant(item: Item<Value>): boolean;

  /** Newest first. */
  get present(): Item<Value>[] {
    return this.#all.filter(({ deleted }) => !deleted);
  }

  get deleted(): Item<Value>[] {
    return this.#all.filter(({ deleted }) => deleted);
  }

  get(id: string): Item<Value> | undefined {
    const item = this.store.get(id);
    return item && this.holds(item) ? item : undefined;
  }

  holds(item: Item): item is Item<Value> {
    return item.kind === this.kind && !this.store.faultOf(item);
  }

  create(name: string, value: Value): Item<Value> {
    const item = newItem(this.kind, name, value);
    this.store.save(item);
    return item;
  }

  change(item: Item<Value>, changes: Partial<Pick<Item<Value>, "name" | "value" | "parts">>): void {
    this.store.save(item, { ...changes, updated: Math.max(Date.now(), item.updated + 1) });
  }

  /** Of the item as it now stands, since an Undo may come after another tab has changed or erased it. */
  setDeleted({ id }: Item<Value>, deleted: boolean): void {
    const item = this.get(id);
    if (item) this.store.save(item, { deleted });
  }

  get #all(): Item<Value>[] {
    return this.store.items.filter((item) => this.holds(item)).sort((a, b) => b.updated - a.updated);
  }
}
