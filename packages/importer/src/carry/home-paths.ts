// Paths into one harness's home, such as `~/.claude/skills/kit/bin/x`, where a collection expects to be installed.
import { posix } from 'node:path';
import { findHomePaths } from '@omk-skills/compiler/survey';
import { nameSome } from '../names.ts';
import type { Document, Report } from '../types.ts';
import type { Link, Surroundings } from './links.ts';

export function findHomeLinks(text: string, from: number, { exists, pluginDir }: Surroundings): Link[] {
  return findHomePaths(text, (path) => exists(posix.join(pluginDir, path))).flatMap(
    ({ start, end, inSource }): Link[] =>
      inSource && start >= from
        ? [{ start, end, target: posix.join(pluginDir, inSource), form: 'from-plugin' }]
        : [],
  );
}

/** Reports those that were not rewritten. */
export function reportHomePaths({ text, bodyOffset }: Document, alive: Link[], report: Report): void {
  const remaining = findHomePaths(text, () => false).filter(
    ({ start }) => start >= bodyOffset && !alive.some((link) => link.start <= start && start < link.end),
  );
  const paths = [...new Set(remaining.map(({ start, end }) => text.slice(start, end)))];
  if (paths.length === 0) return;
  report('lost', `The pack puts nothing at ${nameSome(paths)}, in one harness's home.`, remaining[0]?.start);
}
