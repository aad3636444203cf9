export const MOST_NAMED = 10;

/** A file's name is the project's text, and must not break out of its line. */
export function shownPath(path: string): string {
  return /[\p{Cc}<]/u.test(path) ? JSON.stringify(path).replaceAll('<', '\\u003c') : path;
}

export function fileList(paths: string[]): string {
  const more = paths.length - MOST_NAMED;
  return paths.slice(0, MOST_NAMED).map(shownPath).join(', ') + (more > 0 ? ` and ${more} more` : '');
}

export function quotedList(names: string[], joiner = ', '): string {
  return names.map((name) => `"${name}"`).join(joiner);
}

/** Node 20 has no `Map.groupBy`. */
export function groupBy<Item>(items: Item[], getKey: (item: Item) => string): Map<string, [Item, ...Item[]]> {
  const groups = new Map<string, [Item, ...Item[]]>();
  for (const item of items) {
    const group = groups.get(getKey(item));
    if (group) group.push(item);
    else groups.set(getKey(item), [item]);
  }
  return groups;
}
