/** How many items of a sorted list have a value below `limit`. */
export function countBelow<T>(sorted: T[], limit: number, numberOf: (item: T) => number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (numberOf(sorted[middle] as T) < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function groupBy<T, Key>(items: T[], keyOf: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** The items that are left when each of `others` takes away one with its key. */
export function without<T>(items: T[], others: T[], keyOf: (item: T) => string): T[] {
  const takers = groupBy(others, keyOf);
  return items.filter((item) => takers.get(keyOf(item))?.pop() === undefined);
}
