/** Groups keep the order in which they first appear. */
export function groupBy<Item, Key>(items: Item[], keyOf: (item: Item) => Key): [Key, Item[]][] {
  const groups = new Map<Key, Item[]>();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return [...groups];
}

/** Those that pass the test, and those that do not. */
export function partition<Item>(items: Item[], test: (item: Item) => boolean): [Item[], Item[]] {
  return [items.filter(test), items.filter((item) => !test(item))];
}

export function toggled<Item>(items: Item[], item: Item): Item[] {
  return items.includes(item) ? items.filter((other) => other !== item) : [...items, item];
}

/** A copy with one value changed, or removed if it is `undefined`. */
export function withValue<Value>(
  values: Record<string, Value>,
  key: string,
  value: NoInfer<Value> | undefined,
): Record<string, Value> {
  const { [key]: _, ...others } = values;
  return value === undefined ? others : { ...values, [key]: value };
}
