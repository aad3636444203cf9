import { changesOnDisk } from '../build/changes.ts';
import { checkBundles } from '../build/check.ts';
import { showsPluginName } from '../build/plugin-name.ts';
import { spareMemoryIfLarge } from '../build/spare-memory.ts';
import { summarise } from '../build/summary.ts';
import { bundler, selectTargets } from '../build/targets.ts';
import { watchBuild } from '../build/watch.ts';
import { applyChanges, assertReplaceable } from '../build/write-bundle.ts';
import { validSources } from '../sources.ts';

interface Options {
  out: string;
  harness?: string;
  name?: string;
  check?: boolean;
  watch?: boolean;
}

export async function build(dirs: string[], { out, harness, name, check, watch }: Options): Promise<void> {
  const targets = selectTargets(out, harness, name);
  for (const { adapter } of targets.filter((target) => !showsPluginName(target.adapter, target.name)))
    console.error(
      `${adapter.title} takes no plugin of ours, so its bundle is only for \`omk-skills install\`, and the name is not used.`,
    );
  for (const { dir } of targets) assertReplaceable(dir);
  if (watch) await watchBuild(dirs, targets);
  else if (check) checkBundles(validSources(dirs), targets);
  else {
    const packs = validSources(dirs);
    await spareMemoryIfLarge(packs);
    for (const target of targets) {
      const { adapter, dir } = target;
      const bundle = bundler(target)(packs);
      applyChanges(changesOnDisk(bundle, dir), dir);
      console.log(summarise(bundle, adapter.title, dir));
    }
  }
}
