export type Group<Item> = [Item, ...Item[]];

export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Group<Item>> {
  const groups = new Map<Key, Group<Item>>();
  for (const item of items) append(groups, keyOf(item), item);
  return groups;
}

export function groupsOf<Item>(items: Iterable<Item>, keyOf: (item: Item) => unknown): Group<Item>[] {
  return [...groupBy(items, keyOf).values()];
}

export function append<Key, Item>(groups: Map<Key, Item[]>, key: Key, item: Item): void {
  const group = groups.get(key);
  if (group) group.push(item);
  else groups.set(key, [item]);
}

export function unique<Item>(items: Iterable<Item>): Item[] {
  return [...new Set(items)];
}

/** Remembers a result for as long as its first argument lives. The other arguments must not vary for it. */
export function memoize<Key extends object, Rest extends unknown[], Result>(
  compute: (key: Key, ...rest: Rest) => Result,
): (key: Key, ...rest: Rest) => Result {
  const results = new WeakMap<Key, Result>();
  return (key, ...rest) => {
    const known = results.get(key);
    if (known !== undefined || results.has(key)) return known as Result;
    const result = compute(key, ...rest);
    results.set(key, result);
    return result;
  };
}

/** Remembers only the latest result, which is far cheaper where calls with one first argument come together. */
export function memoizeLatest<Key extends object, Rest extends unknown[], Result>(
  compute: (key: Key, ...rest: Rest) => Result,
): (key: Key, ...rest: Rest) => Result {
  let latest: { key: Key; result: Result } | undefined;
  return (key, ...rest) => {
    if (latest?.key !== key) latest = { key, result: compute(key, ...rest) };
    return latest.result;
  };
}

export function lazy<Result>(compute: () => Result): () => Result {
  let held: [Result] | undefined;
  return () => {
    held ??= [compute()];
    return held[0];
  };
}

export function remembered<Result>(compute: (key: string) => Result): (key: string) => Result {
  const results = new Map<string, Result>();
  return (key) => results.get(key) ?? (results.set(key, compute(key)).get(key) as Result);
}
