import { resolve } from 'node:path';
import type { OutputFile } from '@omk-skills/adapter-kit/build';
import type { PackSource } from '@omk-skills/compiler';
import { changesOnDisk } from '../build/changes.ts';
import { bundler, selectTargets, type Target } from '../build/targets.ts';
import { applyChanges, assertReplaceable } from '../build/write-bundle.ts';
import { checkSources, orDefault } from '../sources.ts';
import { asPublic, toList } from './convert.ts';
import type * as Public from './public.d.ts';

export const build: typeof Public.build = (dirs = [], options = {}) => {
  const { cwd = '.', out = 'dist', harness, name, check = false } = options;
  const targets = selectTargets(resolve(cwd, out), harness && [harness].flat().join(','), name);
  for (const { dir } of targets) assertReplaceable(dir);
  const { packs, blocking, warnings } = checkSources(
    orDefault(toList(dirs), cwd).map((dir) => resolve(cwd, dir)),
  );
  const diagnostics = [...warnings, ...blocking].map(asPublic);
  if (blocking.length > 0) return { ok: false, diagnostics, bundles: [] };

  const bundles = targets.map((target) => buildOne(packs, target, check));
  const isStale = bundles.some(({ changes }) => Object.values(changes).flat().length > 0);
  return { ok: !(check && isStale), diagnostics, bundles };
};

function buildOne(packs: PackSource[], target: Target, check: boolean): Public.BuiltBundle {
  const { adapter, dir } = target;
  const bundle = bundler(target)(packs);
  const changes = changesOnDisk(bundle, dir);
  if (!check) applyChanges(changes, dir);
  const built = bundle.manifest.packs;
  const pathsOf = (files: OutputFile[]): string[] => files.map(({ path }) => path);
  return {
    harness: adapter.id,
    dir,
    skills: built.flatMap(({ skills }) => skills.map(({ name }) => name)),
    roles: built.flatMap(({ roles }) => roles.map(({ name }) => name)),
    files: pathsOf(bundle.files),
    changes: { added: pathsOf(changes.added), changed: pathsOf(changes.changed), removed: changes.removed },
    degraded: built.flatMap(({ degraded }) => degraded),
  };
}
