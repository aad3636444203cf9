import type { Report } from '../types.ts';
import { setAside } from './set-aside.ts';

/** Rewrites the pipeline keys to the names that `find` gives, and takes out the skills that it does not know. */
export function fitPipeline(
  keys: Record<string, unknown>,
  find: (spelling: string) => string | undefined,
  report: Report,
): void {
  for (const key of ['pipeline', 'next-skill']) {
    const written = keys[key];
    const value =
      key === 'pipeline' && typeof written === 'string' ? written.split(/\s*(?:,|->|→)\s*/) : written;
    if (value === undefined || value === null) continue;
    const unknown: string[] = [];
    const known = [value].flat().flatMap((item: unknown): unknown[] => {
      const spelling = typeof item === 'string' ? item : (item as { skill?: unknown } | null)?.skill;
      if (typeof spelling !== 'string') return [item];
      const skill = find(spelling.replace(/^[/$]/, ''));
      if (!skill) unknown.push(`\`${spelling}\``);
      return skill ? [typeof item === 'string' ? skill : { ...(item as object), skill }] : [];
    });
    const fitted = Array.isArray(value) ? known : known[0];
    if (unknown.length === 0) {
      keys[key] = fitted;
      continue;
    }
    const isUseful = known.length >= (key === 'pipeline' ? 2 : 1);
    const kept = setAside(keys, key, isUseful ? fitted : undefined);
    if (key === 'next-skill' && !isUseful && keys['next-skill-args'] !== undefined)
      setAside(keys, 'next-skill-args');
    report(
      'lost',
      `\`${key}\` names ${unknown.join(' and ')}, found neither here nor in a built-in pack. ${kept}`,
    );
  }
}
