import { existsSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import type { PackOrigin } from '@omk-skills/schema';
import { LOCK_FILE } from '../lock/lock-file.ts';
import { BUILT_IN, CANCEL_PACK } from '../packs/built-in.ts';
import type { Pack } from '../packs/pack.ts';
import type { Job } from '../plan/job.ts';
import { parseGitSpec } from './git/spec.ts';
import { absoluteSource } from './source-text.ts';

type Source = Pick<PackOrigin, 'source' | 'folder' | 'commit'>;

export type SourceContext = Pick<Job, 'sources' | 'place'>;

function reopen({ sources, place }: SourceContext, name: string, { source, folder, commit }: Source): Pack {
  const spec = absoluteSource(source, place.project);
  const packs =
    source === BUILT_IN
      ? [...sources.builtIn, ...(sources.cancel ? [sources.cancel] : [])]
      : sources.open(spec, commit);
  const unnamed = packs.filter(({ longerName, isPlugin }) => longerName || isPlugin);
  // A project that is itself the pack has another name in each clone.
  const pack =
    packs.find((one) => one.name === (folder ?? name)) ?? (unnamed.length === 1 ? unnamed[0] : undefined);
  if (pack) return { ...pack, name: folder ?? name, source: spec };
  const where = source === BUILT_IN ? 'This omk-skills' : source;
  throw new Error(`${where} no longer has the pack ${name}. Uninstall that, and install what it has now.`);
}

/** The pack exactly as the lock has it, or a refusal. */
export function openLockedPack(job: Job, name: string, origin: PackOrigin): Pack {
  const { source, version, hash, cli } = origin;
  const spec = absoluteSource(source, job.place.project);
  const isFromNpm = source !== BUILT_IN && !isAbsolute(spec) && !parseGitSpec(spec);
  const exact = isFromNpm ? source.replace(/(?<=.)@[^@]*$/, `@${version}`) : source;
  const pack = { ...reopen(job, name, { ...origin, source: exact }), source: spec, tag: origin.tag };
  const isLocked = (one: Pack): boolean => one.hash() === hash && one.version === version;
  if (isLocked(pack)) return pack;
  const earlier = pack.listEarlierReadings?.().find(isLocked);
  if (earlier) return { ...earlier, name: pack.name, source: spec, commit: pack.commit };
  const update = `run \`omk-skills update ${name}\`, and commit the lock`;
  throw new Error(
    source === BUILT_IN
      ? `${name} in this omk-skills is not the one that ${LOCK_FILE} has, so nothing was changed. Use omk-skills ${cli}. Or, to move the project to this one, run \`omk-skills install ${name} --scope project\`, and commit the lock.`
      : `${name} from ${source} is not what ${LOCK_FILE} has, so nothing was changed.\n  locked: ${version}, hash ${hash}\n  found:  ${pack.version}, hash ${pack.hash()}\nIf that change is meant, ${update}.`,
  );
}

export const openNewestPack = (context: SourceContext, name: string, { source, folder }: Source): Pack =>
  reopen(context, name, { source, folder });

/** Where a pack is updated from. One that has lost its source stays, unless the user asked for just that one. */
export function updateSource(
  { sources, place }: Job,
  name: string,
  origin: PackOrigin | undefined,
  isAskedFor: boolean,
): Source | undefined {
  const isOurs = name === CANCEL_PACK || sources.builtIn.some((pack) => pack.name === name);
  if (!origin && isOurs) return { source: BUILT_IN };
  const spec = origin && absoluteSource(origin.source, place.project);
  if (spec && (!isAbsolute(spec) || existsSync(spec))) return origin;
  const reason = spec ? `${spec} is gone` : 'the omk-skills that installed it did not note its source';
  const message = `${name} cannot be updated, because ${reason}. Install it again from where it is now.`;
  if (isAskedFor) throw new Error(message);
  sources.tell(message);
  return undefined;
}
