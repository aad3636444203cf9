import { posix } from 'node:path';
import { isUnder, type Survey } from '@omk-skills/compiler/survey';
import { isMapping } from '@omk-skills/text';
import { nameSome } from '../names.ts';
import type { Kind, Note } from '../types.ts';

/** What the manifests say that the input holds. */
export interface Offer {
  /** Whether a manifest speaks for this path, so that nothing is guessed about it. */
  covers(path: string): boolean;
  skills: Set<string>;
  /** Commands and agents. */
  pages: { path: string; kind: Kind; label: string }[];
  /** The name of the plugin that lists this skill, command or agent. */
  findPlugin(path: string): string | undefined;
}

export function describeOffer({ manifests, plugins }: Survey): Offer {
  const stocked = plugins.filter(
    ({ skills, commands, agents }) => [skills, commands, agents].flat().length > 0,
  );
  const followed = manifests.filter(({ dir }) => stocked.some((plugin) => isUnder(dir, plugin.dir)));
  const stem = (path: string): string => path.replace(/(\.(agent|prompt))?\.md$/i, '');
  // No manifest knows of our own roles.
  const isRole = (path: string): boolean =>
    plugins.some(({ dir }) => posix.dirname(path) === posix.join(dir, 'roles'));
  const owners = new Map(
    plugins.flatMap(({ name, skills, commands, agents }) =>
      [...skills, ...commands.map(({ path }) => path), ...agents].map((path) => [path, name]),
    ),
  );
  return {
    findPlugin: (path) => owners.get(path),
    covers: (path) => followed.some(({ dir }) => isUnder(dir, path)) && !isRole(path),
    skills: new Set(plugins.flatMap(({ skills }) => skills)),
    pages: plugins.flatMap(({ commands, agents }) => [
      ...commands.map(({ path, base }) => ({
        path,
        kind: 'command' as const,
        label: stem(posix.relative(`/${base}`, `/${path}`)).replaceAll('/', '-'),
      })),
      ...agents.map((path) => ({ path, kind: 'role' as const, label: stem(posix.basename(path)) })),
    ]),
  };
}

/** A marketplace may list plugins whose files are in other repositories. */
export function pluginsElsewhere(
  { manifests }: Survey,
  readJson: (path: string) => unknown,
  here: string[],
): Note[] {
  const marketplace = manifests.find(({ kind, dir }) => kind === 'marketplace' && dir === '.');
  const json = marketplace && readJson(marketplace.file);
  if (!marketplace || !isMapping(json) || !Array.isArray(json.plugins)) return [];
  const names = json.plugins
    .map((entry) => entry?.name)
    .filter((name) => typeof name === 'string' && !here.includes(name));
  if (names.length === 0) return [];
  const message = `Listed, but kept elsewhere: ${nameSome(names, 5)}. Clone each one to import it.`;
  return [{ kind: 'lost', path: marketplace.file, message }];
}
