import { changesOnDisk } from '../build/changes.ts';
import { checkBundles } from '../build/check.ts';
import { summarise } from '../build/summary.ts';
import { bundler, selectTargets } from '../build/targets.ts';
import { watchBuild } from '../build/watch.ts';
import { applyChanges, assertReplaceable } from '../build/write-bundle.ts';
import { validSources } from '../sources.ts';

interface Options {
  out: string;
  harness?: string;
  check?: boolean;
  watch?: boolean;
}

export function build(dirs: string[], { out, harness, check, watch }: Options): void {
  const targets = selectTargets(out, harness);
  for (const { dir } of targets) assertReplaceable(dir);
  if (watch) watchBuild(dirs, targets);
  else if (check) checkBundles(validSources(dirs), targets);
  else {
    const packs = validSources(dirs);
    for (const { adapter, dir } of targets) {
      const bundle = bundler(adapter)(packs);
      applyChanges(changesOnDisk(bundle, dir), dir);
      console.log(summarise(bundle, adapter.title, dir));
    }
  }
}
