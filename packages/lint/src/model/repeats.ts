/** Each item whose key an earlier one has, paired with the first of those. */
export function* repeats<Item>(items: Item[], keyOf: (item: Item) => string): Generator<[Item, Item]> {
  const firsts = new Map<string, Item>();
  for (const item of items) {
    const first = firsts.get(keyOf(item));
    if (first) yield [item, first];
    else firsts.set(keyOf(item), item);
  }
}
