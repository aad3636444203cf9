import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { CompiledPack, Runtime } from '@omk-skills/compiler';
import { BUNDLE_PATHS, type PackManifest } from '@omk-skills/schema';
import { realPath } from '../disk/read.ts';
import { KINDS, namesOf } from '../packs/graph.ts';
import { type Pack, shortName } from '../packs/pack.ts';
import { resolvePacks } from '../packs/resolve.ts';
import type { Shelf } from '../packs/shelf.ts';
import { sharesUserFolder } from '../presence.ts';
import { installedPacks, readReceipt } from '../receipt.ts';
import type { Layout, Place, Target } from '../target.ts';
import { type Plan, planHarness } from './plan.ts';

export interface Job extends Target {
  place: Place;
  runtime: Runtime;
  shelf: Shelf;
  force: boolean;
}

export interface HarnessPlan extends Plan, Target {
  layout: Layout;
  before: PackManifest[];
  after: PackManifest[];
}

export function planInstall(job: Job, packs: Pack[]): HarnessPlan {
  const [copy] = job.installation.nativeCopies(job.place);
  if (copy) throw new Error(`${copy.message} Nothing was changed. ${copy.fix}`);
  const incoming = packs.map((pack) => pack.compiledFor(job.adapter));
  const known = [...packs];
  return planPacks(job, {
    incoming,
    select: (requested) => [...new Set([...requested, ...packs.map(({ name }) => name)])],
    fetch: (name, range, dependent) => {
      const pack = job.shelf.dependency(
        name,
        range,
        known.find((one) => one.name === dependent),
      );
      if (pack) known.push(pack);
      return pack?.compiledFor(job.adapter);
    },
  });
}

/** Removes the packs named, or all, and whatever came only as their dependency. */
export function planUninstall(job: Job, names: string[] | undefined): HarnessPlan {
  const isNamed = (name: string): boolean =>
    !names || names.includes(name) || names.includes(shortName(name));
  const plan = planPacks(job, {
    incoming: [],
    select: (requested) => requested.filter((name) => !isNamed(name)),
    fetch: () => undefined,
  });
  const needed = plan.after.find(({ name }) => isNamed(name));
  if (!needed) return plan;
  const users = plan.after.filter((pack) => uses(pack, needed)).map(({ name }) => name);
  throw new Error(
    `In ${job.adapter.title}, ${needed.name} is needed by ${users.join(', ') || 'every other pack'}, so nothing was changed. Uninstall that first.`,
  );
}

/** People link one harness's skills folder to another's, but each needs its own build. */
export function assertSeparate(plans: HarnessPlan[]): void {
  for (const { layout, adapter } of plans) {
    const first = plans.find((other) => realPath(other.layout.plugin) === realPath(layout.plugin));
    if (first && first.adapter !== adapter) throw sharedFolder(layout, adapter.id, first.adapter.id);
  }
}

function sharedFolder({ plugin }: Layout, one: string, other: string): Error {
  return new Error(
    `${plugin} is one folder for both ${other} and ${one}, which need different builds. Nothing was changed. Give each its own folder, or install for only one.`,
  );
}

function uses({ dependencies, needs }: PackManifest, other: PackManifest): boolean {
  return (
    Object.hasOwn(dependencies, other.name) ||
    KINDS.some((kind) => needs[kind].some((name) => namesOf(other, kind).includes(name)))
  );
}

interface Selection {
  incoming: CompiledPack[];
  select(requested: string[]): string[];
  fetch(name: string, range: string, dependent: string): CompiledPack | undefined;
}

function planPacks(
  { adapter, installation, place, runtime, shelf, force }: Job,
  { incoming, select, fetch }: Selection,
): HarnessPlan {
  const layout = installation.layout(place);
  if (place.scope === 'project' && sharesUserFolder(installation, place))
    throw new Error(
      `${layout.base} is your own ${adapter.title} folder, not a project's. Run this in the project, or leave out --scope.`,
    );
  const found = readReceipt(layout);
  const receipt = found?.harness === adapter.id ? found : undefined;
  if (found && !receipt && incoming.length > 0) throw sharedFolder(layout, adapter.id, found.harness);
  const installed = installedPacks(layout, receipt);
  const requested = select(receipt?.requested ?? []);
  const packs = resolvePacks(requested, { adapter, incoming, installed, builtIn: shelf.builtIn, fetch });
  const carried = packs.filter((pack) => installed.includes(pack));
  // A plugin without a receipt is someone else's, and so are the entries that load it.
  const isForeign =
    !receipt &&
    packs.length === 0 &&
    (existsSync(join(layout.plugin, BUNDLE_PATHS.launcher)) || installation.nativeCopies(place).length > 0);
  const plan = planHarness({
    adapter,
    layout: isForeign ? { ...layout, configs: [] } : layout,
    receipt,
    runtime,
    packs,
    carried,
    requested,
    force,
  });
  return {
    ...plan,
    adapter,
    installation,
    layout,
    before: receipt?.packs ?? [],
    after: packs.map(({ manifest }) => manifest),
  };
}
