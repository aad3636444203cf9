import { posix } from 'node:path';
import type { Run, Workflow } from '@omk-skills/schema';
import type { Context } from '../context.ts';
import { staysInside } from '../project/project.ts';
import { gitignoreRules } from '../project/walk.ts';
import { Refusal } from '../refusal.ts';
import { slugOf } from '../slug.ts';

/** Picks a slug that leads to no file on disk and to none that another run has reserved. */
export function placeArtifacts(
  context: Context,
  task: string,
  declared: Workflow['artifacts'] = {},
): Pick<Run, 'slug' | 'artifacts'> {
  const templates = Object.entries(declared).map(([name, { path = '' }]) => ({ name, path }));
  const reserved = new Set(
    templates.length === 0
      ? []
      : context.store.summaries().flatMap(({ artifacts }) => Object.values(artifacts ?? {})),
  );
  const plain = slugOf(task);
  for (let attempt = 1; ; attempt++) {
    const slug = attempt === 1 ? plain : `${plain}-${attempt}`;
    const placed = templates.map(({ name, path }) => ({
      name,
      varies: path.includes('{slug}'),
      path: fill(context, path, slug),
    }));
    if (!placed.some(({ varies, path }) => varies && (reserved.has(path) || context.project.exists(path)))) {
      return { slug, artifacts: Object.fromEntries(placed.map(({ name, path }) => [name, path])) };
    }
  }
}

function fill({ project, now }: Context, template: string, slug: string): string {
  const filled = template
    .replaceAll('{slug}', slug)
    .replaceAll('{timestamp}', now.replace(/[-:]|\.\d+/g, ''));
  const path = posix.normalize(
    filled.replace(/^\.omk(?=\/)/, () => project.config().artifactsDir ?? '.omk').replaceAll('\\', '/'),
  );
  if (staysInside(project.root, path)) return path;
  throw new Refusal(
    `The artifact ${path} would lie outside the project. Mend \`artifactsDir\` in omk.config.json, or the skill's path.`,
  );
}

const MAX_ON_HAND = 5;

/** The newest files that match each of a workflow's `reads`. */
export function filesOnHand(context: Context, patterns: string[] = []): Run['data'] {
  const paths = patterns.flatMap((pattern) => {
    const { dir, base } = posix.parse(fill(context, pattern, ''));
    const names = context.project.newestFirst(dir);
    if (names.length === 0) return [];
    const matcher = gitignoreRules(base);
    return names
      .filter((name) => matcher.ignores(name))
      .slice(0, MAX_ON_HAND)
      .map((name) => posix.join(dir, name));
  });
  return paths.length > 0 ? [{ label: 'files-on-hand', text: [...new Set(paths)].join('\n') }] : [];
}

/** All that a later skill gets: what this run was given, and what it has really written. */
export function artifactsToPassOn({ project }: Context, run: Run): Run['given'] {
  return {
    ...run.given,
    ...Object.fromEntries(Object.entries(run.artifacts).filter(([, path]) => project.exists(path))),
  };
}
