import { posix } from 'node:path';
import { staysInside } from '@omk-skills/project';
import type { Run, Workflow } from '@omk-skills/schema';
import { slugify } from '@omk-skills/text';
import { createMatcher, type Seed } from '@omk-skills/workflow';
import { refuse } from '../problem.ts';
import type { RunReader } from '../reader.ts';
import { findNamedFiles } from './named-files.ts';

const MAX_ON_HAND = 5;

type Placed = Pick<Run, 'slug' | 'artifacts' | 'taken'>;

/** Gives a path to each artifact that has none from a caller: that of a file which the task names, or a new one. */
export function placeArtifacts(
  runs: RunReader,
  seed: Pick<Seed, 'task' | 'artifacts' | 'pass' | 'cwd'>,
  declared: Workflow['artifacts'] = {},
  caller?: Run,
): Placed {
  const shared = seed.artifacts ?? {};
  const templates = Object.entries(declared)
    .filter(([name]) => !Object.hasOwn(shared, name))
    .map(([name, { path = '', from }]) => ({ name, from, path: settleFolder(runs, path) }));
  const wanted = templates.filter(({ from }) => from === 'task');
  const named = wanted.length > 0 ? findNamedFiles(runs.project, seed, wanted) : { paths: {} };
  const fresh = templates.filter(({ name }) => !Object.hasOwn(named.paths, name));
  const varying = fresh.map(({ path }) => path).filter((path) => path.includes('{slug}'));
  const slug = named.slug ?? findFreeSlug(runs, seed, varying);

  const filled = Object.fromEntries(fresh.map(({ name, path }) => [name, fillPath(runs, path, slug)]));
  const taken = [...(caller?.taken ?? []), ...Object.values(named.paths)];
  // In a called skill's patterns, `{slug}` has to fit the files that it works on, which are mostly its caller's.
  const sharesSlug = Object.keys(shared).some((name) => declared[name]?.path?.includes('{slug}'));
  return {
    slug: caller && (sharesSlug || varying.length === 0) ? caller.slug : slug,
    artifacts: { ...named.paths, ...filled, ...shared },
    taken: taken.length > 0 ? taken : undefined,
  };
}

/** One that leads to no file on disk, and to none that another run has reserved. */
function findFreeSlug(
  runs: RunReader,
  { task, pass }: Pick<Seed, 'task' | 'pass'>,
  templates: string[],
): string {
  const plain = slugify(task);
  if (templates.length === 0) return plain;
  // Passes come one after another, and reading every run for each would cost more with each.
  const others = pass ? [] : runs.list();
  const reserved = new Set(others.flatMap(({ artifacts }) => Object.values(artifacts ?? {})));
  for (let attempt = 1; ; attempt++) {
    const slug = attempt === 1 ? plain : `${plain}-${attempt}`;
    const paths = templates.map((template) => fillPath(runs, template, slug));
    if (!paths.some((path) => reserved.has(path) || runs.project.exists(path))) return slug;
  }
}

function settleFolder({ project }: RunReader, template: string): string {
  const moved = template.replace(/^\.omk(?=\/)/, () => project.config().artifactsDir ?? '.omk');
  return posix.normalize(moved.replaceAll('\\', '/'));
}

function fillPath({ project, now }: RunReader, template: string, slug: string): string {
  const path = template
    .replaceAll('{timestamp}', now.replace(/[-:]|\.\d+/g, ''))
    .replaceAll('{slug}', () => slug);
  return staysInside(project.root, path) ? path : refuse({ kind: 'artifact-outside', path });
}

/** The newest files that match each of a workflow's `reads`. */
export function listFilesOnHand(runs: RunReader, patterns: string[] = []): string[] {
  const paths = patterns.flatMap((pattern) => {
    const { dir, base } = posix.parse(fillPath(runs, settleFolder(runs, pattern), ''));
    const names = runs.project.newestFirst(dir);
    if (names.length === 0) return [];
    return names
      .filter(createMatcher(base))
      .slice(0, MAX_ON_HAND)
      .map((name) => posix.join(dir, name));
  });
  return [...new Set(paths)];
}
