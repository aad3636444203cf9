import { join } from 'node:path';
import { assembleBundle, compilePack } from '@omk-skills/compiler';
import { summarise } from '../build/summary.ts';
import { assertReplaceable, writeBundle } from '../build/write-bundle.ts';
import { selectHarnesses } from '../harnesses.ts';
import { shippedRuntime } from '../shipped.ts';
import { validSources } from '../sources.ts';

export function build(dirs: string[], options: { out: string; harness?: string }): void {
  const adapters = selectHarnesses(options.harness).map(({ adapter }) => adapter);
  const packs = validSources(dirs);
  for (const { id } of adapters) assertReplaceable(join(options.out, id));
  for (const adapter of adapters) {
    const bundle = assembleBundle(
      packs.map((pack) => compilePack(pack, adapter)),
      adapter,
      shippedRuntime(adapter.id),
    );
    const dir = join(options.out, adapter.id);
    writeBundle(bundle, dir);
    console.log(summarise(bundle, adapter.title, dir));
  }
}
