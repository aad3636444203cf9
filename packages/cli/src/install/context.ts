import { homedir } from 'node:os';
import type { InstallContext, Scope, Target } from '@omk-skills/adapter-kit/install';
import { readPacks } from '@omk-skills/compiler';
import type { Job } from '@omk-skills/installer';
import { listChosenNames, readLock } from '@omk-skills/installer/inspect';
import { PackSources } from '@omk-skills/installer/sources';
import { PACK_KEYWORD } from '@omk-skills/lint/files';
import { findRepositoryRoot } from '@omk-skills/project';
import { selectHarnesses } from '../harnesses.ts';
import { BUILT_IN_PACKS, shippedRuntime } from '../shipped.ts';
import { sourceReader } from './read-sources.ts';
import { withRoleModels } from './role-models.ts';

export function readInstallContext(scope: Scope): InstallContext {
  const { env, platform, execPath } = process;
  return {
    scope,
    home: homedir(),
    project: findRepositoryRoot(process.cwd()) ?? process.cwd(),
    env,
    platform,
    node: execPath,
  };
}

export function selectTargets(ids: string | undefined): Promise<Target[]> {
  return Promise.all(
    selectHarnesses(ids).map(async ({ adapter, loadInstallation }) => ({
      adapter,
      installation: await loadInstallation(),
    })),
  );
}

export function openPackSources(skipped: Set<string> = new Set(), takesPart = false): PackSources {
  return new PackSources({
    builtIn: readPacks([BUILT_IN_PACKS]).packs,
    readSources: sourceReader(skipped, takesPart),
    packKeyword: PACK_KEYWORD,
    progress: console.error,
  });
}

/** What is fetched lasts until `use` is done, since plans copy from it. The choices add to what the places remember. */
export async function withPackSources<T>(
  places: InstallContext[],
  { skip = [], only }: { skip?: string[]; only?: string[] },
  use: (sources: PackSources) => Promise<T>,
): Promise<T> {
  const targets = await selectTargets(undefined);
  const sources = openPackSources(
    new Set([...skip, ...listChosenNames('skip', targets, places)]),
    only !== undefined || listChosenNames('only', targets, places).length > 0,
  );
  try {
    return await use(sources);
  } finally {
    sources.close();
  }
}

export function createJob(
  target: Target,
  place: InstallContext,
  sources: PackSources,
  { force, allowCode }: { force?: boolean; allowCode?: boolean },
): Job {
  const locked = place.scope === 'project' ? readLock(place.project) : undefined;
  return {
    ...target,
    adapter: withRoleModels(target.adapter, place),
    place,
    sources,
    locked,
    runtime: shippedRuntime(target.adapter.id),
    force: force === true,
    allowsCode: allowCode,
  };
}
