import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { adapter as agentPlugins } from '@omk-skills/adapter-agent-plugins';
import type { Adapter } from '@omk-skills/adapter-kit/build';
import { CANCEL_SKILL, MAIN_PLUGIN } from '@omk-skills/bundle';
import {
  assembleBundle,
  type Bundle,
  type CompiledPack,
  type PackSource,
  packCompiler,
  readPacks,
  remember,
} from '@omk-skills/compiler';
import { borrowFrom, inPlugin } from '@omk-skills/compiler/edit';
import { listInstalledDependencies } from '@omk-skills/lint/files';
import { HARNESSES, selectById } from '../harnesses.ts';
import { BUILT_IN_PACKS, shippedRuntime } from '../shipped.ts';
import { readPluginAbout } from './plugin-about.ts';
import { assertPluginName } from './plugin-name.ts';

/** One harness, and the folder that its bundle goes to. */
export interface Target {
  adapter: Adapter;
  dir: string;
  /** The plugin's. */
  name: string;
}

export function selectTargets(out: string, harnessIds: string | undefined, name = MAIN_PLUGIN): Target[] {
  assertPluginName(name);
  // It is a format and no harness, so it is built only when it is asked for.
  const chosen =
    harnessIds === undefined ? HARNESSES : selectById(harnessIds, [...HARNESSES, { adapter: agentPlugins }]);
  return chosen.map(({ adapter }) => ({ adapter, dir: join(out, adapter.id), name }));
}

/** It holds on to all that it has rendered, so a single build drops one before it makes the next. */
export function bundler({ adapter, name }: Target): (packs: PackSource[]) => Bundle {
  const [compile, runtime] = [packCompiler(adapter), shippedRuntime(adapter.id)];
  const compiled = (packs: PackSource[]): CompiledPack[] =>
    packs.map((pack) => inPlugin(compile(pack), MAIN_PLUGIN, name, adapter));
  return (packs) =>
    assembleBundle(compiled(packs), adapter, runtime, {
      borrowed: compiled(borrowedBy(packs)),
      name,
      about: name === MAIN_PLUGIN ? undefined : readPluginAbout(packs),
    });
}

let cancel: PackSource[] | undefined;
let builtIn: PackSource[] | undefined;

/** The same for every harness. As in an install, a declared dependency comes before a built-in pack. */
const borrowedBy = remember((packs: PackSource[]): PackSource[] => {
  let dependencies: PackSource[] | undefined;
  return borrowFrom(function* () {
    dependencies ??= withDependencies(packs).slice(packs.length);
    yield* dependencies;
    // Most builds need this one skill, and reading all the others would take a fifth of their time.
    cancel ??= readCancel();
    yield* cancel;
    builtIn ??= readPacks([BUILT_IN_PACKS]).packs;
    yield* builtIn;
  }, packs);
});

/** The core pack, with no other skill. */
function readCancel(): PackSource[] {
  const dir = join(BUILT_IN_PACKS, 'core');
  const { name, version, dependencies = {} } = JSON.parse(readFileSync(join(dir, 'package.json'), 'utf8'));
  const { packs } = readPacks([join(dir, CANCEL_SKILL, 'SKILL.md')]);
  return packs.map((pack) => ({ ...pack, name, version, dependencies }));
}

function withDependencies(packs: PackSource[]): PackSource[] {
  const unread = packs
    .flatMap(listInstalledDependencies)
    .filter((dir) => !packs.some((pack) => pack.dir === dir));
  const more = [...new Set(unread)]
    .flatMap((dir) => readPacks([dir]).packs)
    .filter(({ name }) => !packs.some((pack) => pack.name === name));
  return more.length > 0 ? withDependencies([...packs, ...more]) : packs;
}
