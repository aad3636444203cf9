/** How many items of a sorted list have a value below `limit`. */
export function countBelow<T>(sorted: T[], limit: number, getNumber: (item: T) => number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (getNumber(sorted[middle] as T) < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function groupBy<T, Key>(items: T[], getKey: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) {
    const key = getKey(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** The items that are left when each of `others` takes away one with its key. */
export function subtract<T>(items: T[], others: T[], getKey: (item: T) => string): T[] {
  const takers = groupBy(others, getKey);
  return items.filter((item) => takers.get(getKey(item))?.pop() === undefined);
}
