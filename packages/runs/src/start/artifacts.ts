import { posix } from 'node:path';
import { staysInside } from '@omk-skills/project';
import type { Run, Workflow } from '@omk-skills/schema';
import { slugify } from '@omk-skills/text';
import { createMatcher } from '@omk-skills/workflow';
import { refuse } from '../problem.ts';
import type { RunReader } from '../reader.ts';

const MAX_ON_HAND = 5;

/** Picks a slug that leads to no file on disk and to none that another run has reserved. */
export function placeArtifacts(
  runs: RunReader,
  task: string,
  declared: Workflow['artifacts'] = {},
): Pick<Run, 'slug' | 'artifacts'> {
  const templates = Object.entries(declared).map(([name, { path = '' }]) => ({ name, path }));
  const reserved = new Set(
    templates.length === 0 ? [] : runs.list().flatMap(({ artifacts }) => Object.values(artifacts ?? {})),
  );
  const plain = slugify(task);
  for (let attempt = 1; ; attempt++) {
    const slug = attempt === 1 ? plain : `${plain}-${attempt}`;
    const placed = templates.map(({ name, path }) => ({
      name,
      varies: path.includes('{slug}'),
      path: fillPath(runs, path, slug),
    }));
    if (!placed.some(({ varies, path }) => varies && (reserved.has(path) || runs.project.exists(path))))
      return { slug, artifacts: Object.fromEntries(placed.map(({ name, path }) => [name, path])) };
  }
}

function fillPath({ project, now }: RunReader, template: string, slug: string): string {
  const filled = template
    .replaceAll('{slug}', slug)
    .replaceAll('{timestamp}', now.replace(/[-:]|\.\d+/g, ''));
  const path = posix.normalize(
    filled.replace(/^\.omk(?=\/)/, () => project.config().artifactsDir ?? '.omk').replaceAll('\\', '/'),
  );
  return staysInside(project.root, path) ? path : refuse({ kind: 'artifact-outside', path });
}

/** The newest files that match each of a workflow's `reads`. */
export function listFilesOnHand(runs: RunReader, patterns: string[] = []): string[] {
  const paths = patterns.flatMap((pattern) => {
    const { dir, base } = posix.parse(fillPath(runs, pattern, ''));
    const names = runs.project.newestFirst(dir);
    if (names.length === 0) return [];
    return names
      .filter(createMatcher(base))
      .slice(0, MAX_ON_HAND)
      .map((name) => posix.join(dir, name));
  });
  return [...new Set(paths)];
}
