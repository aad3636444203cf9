import { statSync } from 'node:fs';
import { join } from 'node:path';
import { BUNDLE_PATHS } from '@omk-skills/bundle';
import type { Bundle, PackSource } from '@omk-skills/compiler';
import { changesOnDisk, changesSince, countChanges } from './changes.ts';
import { bundler, type Target } from './targets.ts';
import { unlessGone } from './unless-gone.ts';
import { applyChanges, assertReplaceable } from './write-bundle.ts';

export type Rebuild = (packs: PackSource[]) => { bundle: Bundle; touched: number };

/** Brings the target's folder up to date, reading it only if someone else has built or removed it since. */
export function rebuilder(target: Target): Rebuild {
  const { dir } = target;
  const assemble = bundler(target);
  let last: { bundle: Bundle; stamp: number | undefined } | undefined;
  const stamp = (): number | undefined =>
    unlessGone(() => statSync(join(dir, BUNDLE_PATHS.manifest)).ctimeMs);
  return (packs) => {
    const bundle = assemble(packs);
    const known = last && last.stamp === stamp() ? last.bundle : undefined;
    if (!known) assertReplaceable(dir);
    const changes = known ? changesSince(known, bundle) : changesOnDisk(bundle, dir);
    // If the writing fails half-way, nothing is known of the folder.
    last = undefined;
    applyChanges(changes, dir);
    last = { bundle, stamp: stamp() };
    return { bundle, touched: countChanges(changes) };
  };
}
