import ignore from 'ignore';

/** Whether a path from the project's root matches .gitignore patterns. */
export function createMatcher(patterns: string | string[]): (path: string) => boolean {
  if (patterns.length === 0) return () => false;
  const rules = ignore({ allowRelativePaths: true, ignorecase: false });
  rules.add(typeof patterns === 'string' ? patterns : patterns.map(anchored));
  return (path) => rules.ignores(path);
}

/** In .gitignore's syntax, "./api" would match nothing. */
export function anchored(pattern: string): string {
  return pattern.replace(/^(!?)\.\/(?=.)/, '$1/');
}

/** A slug may come from the name of a user's folder, and must not act as a wildcard. */
export function fillSlug(patterns: string[], slug: string): string[] {
  return patterns.map((pattern) => pattern.replaceAll('{slug}', () => slug.replace(/[*?[\]]/g, '\\$&')));
}
