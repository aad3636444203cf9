import { join } from 'node:path';
import {
  type Adapter,
  assembleBundle,
  type Bundle,
  type PackSource,
  packCompiler,
} from '@omk-skills/compiler';
import { selectHarnesses } from '../harnesses.ts';
import { shippedRuntime } from '../shipped.ts';

/** One harness, and the folder that its bundle goes to. */
export interface Target {
  adapter: Adapter;
  dir: string;
}

export function selectTargets(out: string, harnessIds: string | undefined): Target[] {
  return selectHarnesses(harnessIds).map(({ adapter }) => ({ adapter, dir: join(out, adapter.id) }));
}

/** It holds on to all that it has rendered, so a single build drops one before it makes the next. */
export function bundler(adapter: Adapter): (packs: PackSource[]) => Bundle {
  const [compile, runtime] = [packCompiler(adapter), shippedRuntime(adapter.id)];
  return (packs) => assembleBundle(packs.map(compile), adapter, runtime);
}
