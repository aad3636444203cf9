import { realpathSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { getValue, peekConfig } from '@omk-skills/adapter-kit/install';
import { findPacks } from '@omk-skills/compiler/survey';
import { isInside, routeTo } from '@omk-skills/project';
import { isFolder } from '../../disk/read.ts';
import { compiledPacks } from '../../packs/compiled.ts';
import { fromSource, longerName, type Pack } from '../../packs/pack.ts';
import { hasSources, pathInRange, type Reader } from '../on-disk.ts';
import { isPlainCollection } from '../plain-collection.ts';
import type { Checkout } from './check-out.ts';
import { addressParts, formatGitSpec } from './spec.ts';

const isInRepository = (root: string, path: string): boolean =>
  isFolder(path) && isInside(root, realpathSync(path));

export function findAskedFolder({ spec, root }: Checkout): string {
  const dir = join(root, spec.folder ?? '');
  if (isInRepository(root, dir)) return dir;
  throw new Error(`${spec.repository} has no folder "${spec.folder}". Check the folder and the ref.`);
}

/** The packs in the spec's folder of a repository. Their local dependencies are looked for in it alone. */
export function packsInCheckout(checkout: Checkout, reader: Reader): Pack[] {
  const { spec, root, commit, tag } = checkout;
  const dir = findAskedFolder(checkout);
  const source = formatGitSpec(spec);
  if (!hasSources(dir)) return compiledPacks(dir, source).map((pack) => ({ ...pack, commit, tag }));

  const [owner = '', repository = ''] = ['', ...addressParts(spec)].slice(-2);
  return reader.readSources(dir, root).map((read) => {
    const pack = fromSource(
      isPlainCollection(read, reader.packKeyword) ? { ...read, dependencies: {} } : read,
      source,
    );
    // Nearly every repository has a folder called `skills`.
    const takesRepositoryName = read.dir === root || basename(read.dir) === 'skills';
    const name = pack.longerName && takesRepositoryName ? repository : pack.name;
    return {
      ...pack,
      name,
      commit,
      tag,
      longerName: pack.longerName && longerName(takesRepositoryName ? owner : repository, name),
      neighbours: (wanted, range) => {
        const path = range.startsWith('workspace:') ? findPackFolder(wanted, root) : pathInRange(range);
        const target = path && resolve(read.dir, path);
        if (!target || !isInRepository(root, target)) return undefined;
        const folder = routeTo(root, target) || undefined;
        return packsInCheckout({ ...checkout, spec: { ...spec, folder } }, reader);
      },
    };
  });
}

function findPackFolder(name: string, root: string): string | undefined {
  const manifest = findPacks([root], [])
    .flatMap(({ packageJson }) => packageJson ?? [])
    .find((file) => getValue(peekConfig(file), ['name']) === name);
  return manifest && dirname(manifest);
}
