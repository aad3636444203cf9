import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Layout } from '@omk-skills/adapter-kit/install';
import { BUNDLE_PATHS, MAIN_PLUGIN } from '@omk-skills/bundle';
import type { CompiledPack } from '@omk-skills/compiler';
import { inPlugin, joinPackCode } from '@omk-skills/compiler/edit';
import type { PackOrigin, Receipt } from '@omk-skills/schema';
import { trustsProject } from '../installed.ts';
import { inLockOrder } from '../lock/lock-file.ts';
import { mapOwnSkills } from '../own-skills.ts';
import { CANCEL_PACK } from '../packs/built-in.ts';
import { settleClashes } from '../packs/clashes.ts';
import { type CodeReview, screenCode } from '../packs/code.ts';
import { checkNeeds } from '../packs/graph.ts';
import type { Known } from '../packs/identity.ts';
import { listOwnChecks } from '../packs/own-checks.ts';
import type { HeldPack, Pack } from '../packs/pack.ts';
import { resolvePacks, type Supply } from '../packs/resolve.ts';
import { sharesUserFolder } from '../presence.ts';
import { readReceipt } from '../receipt.ts';
import type { HarnessPlan, Job } from './job.ts';
import { arrange, installedPacks } from './overridden.ts';
import { planHarness } from './plan.ts';
import { prepare } from './prepare.ts';

/** What one harness has at the job's scope. */
export interface Present extends Known {
  layout: Layout;
  receipt: Receipt | undefined;
  /** The harness whose build is in this folder, if that is another. */
  occupant?: string;
}

export function readPresent({ adapter, installation, place, locked }: Job): Present {
  const layout = installation.layout(place);
  if (place.scope === 'project' && sharesUserFolder(installation, place))
    throw new Error(
      `${layout.base} is your own ${adapter.title} folder, not a project's. Run this in the project, or leave out --scope.`,
    );
  const found = readReceipt(layout);
  const receipt = found?.harness === adapter.id ? found : undefined;
  return {
    layout,
    receipt,
    occupant: receipt ? undefined : found?.harness,
    origins: { ...receipt?.origins, ...locked },
    manifests: receipt?.packs ?? [],
    project: place.project,
  };
}

export function sharedFolder({ plugin }: Layout, one: string, other: string): Error {
  return new Error(
    `${plugin} is one folder for both ${other} and ${one}, which need different builds. Nothing was changed. Give each its own folder, or install for only one.`,
  );
}

export interface Selection extends Pick<Supply, 'incoming' | 'fetch'> {
  /** The packs that are wanted for their own sake afterwards. */
  requested: string[];
  overriding?: string[];
  /** Whether an installed pack may stay. By default, all may. */
  mayStay?(pack: HeldPack): boolean;
}

/** Plans for a harness to hold the requested packs and what they need. */
export function planPacks(job: Job, present: Present, selection: Selection): HarnessPlan {
  const { adapter, installation, place, runtime, sources, force } = job;
  const { receipt, occupant } = present;
  const { incoming, requested, fetch, overriding = [], mayStay = () => true } = selection;
  if (occupant && incoming.length > 0) throw sharedFolder(present.layout, adapter.id, occupant);
  const [copy] = incoming.length > 0 ? installation.nativeCopies(place) : [];
  if (copy) throw new Error(`${copy.message} Nothing was changed. ${copy.fix}`);

  const installed = installedPacks(present.layout, receipt).filter(mayStay);
  const ours = (packs: Pack[]): HeldPack[] =>
    prepare(
      packs.map((pack) => ({ name: pack.name, pack })),
      job,
      present,
    );
  const [cancel] = ours(sources.cancel ? [sources.cancel] : []);
  const packs = resolvePacks(requested, {
    incoming,
    installed,
    builtIn: ours(sources.builtIn),
    cancel,
    fetch,
  });
  const hidden = settleClashes(packs, {
    overriding,
    before: installed.map(({ manifest }) => manifest),
    ownSkills: mapOwnSkills(installation, place),
    neededNames: sources.neededNames,
  });
  checkNeeds(packs.map(({ manifest }) => manifest));

  const fresh = packs.filter((pack) => !installed.includes(pack)).map(({ manifest }) => manifest.name);
  const carried = present.manifests.filter(({ name }) => !fresh.includes(name));
  const gainsTrust =
    place.scope === 'project' &&
    receipt !== undefined &&
    fresh.some((name) => name !== CANCEL_PACK) &&
    !trustsProject(job, place);
  const code: CodeReview = { unapproved: [], outOfScope: [] };
  // A receipt that came with a clone says nothing of what this user allows.
  const approved = gainsTrust ? [] : [...(receipt?.overridden ?? []), ...present.manifests];
  const screened = packs.map((pack) =>
    screenCode(
      pack,
      {
        approved: approved.find(({ name }) => name === pack.manifest.name),
        isAllowed: job.allowsCode === true,
        lacks: present.layout.lacks,
      },
      code,
    ),
  );
  const arrangement = arrange(
    screened.map((pack) => inPlugin(pack, MAIN_PLUGIN, present.layout.pluginName ?? MAIN_PLUGIN, adapter)),
    hidden,
    carried,
    adapter,
  );
  const after = arrangement.packs.map(({ manifest }) => manifest);
  const layout = installation.layout(place, joinPackCode(after));
  const origins = collectOrigins(packs, requested);
  // A plugin without a receipt is someone else's, and so are the entries that load it.
  const isForeign =
    !receipt &&
    packs.length === 0 &&
    (existsSync(join(layout.plugin, BUNDLE_PATHS.launcher)) || installation.nativeCopies(place).length > 0);
  const plan = planHarness({
    ...arrangement,
    scope: place.scope,
    project: place.project,
    adapter,
    layout: isForeign ? { ...layout, configs: [] } : layout,
    receipt,
    runtime,
    requested,
    origins,
    force,
  });
  const written = new Set(plan.changes.flatMap((change) => (change.after ? [change.file] : [])));
  const isNews = ({ files }: CompiledPack): boolean =>
    gainsTrust || files.some(({ path }) => written.has(join(layout.plugin, path)));
  return {
    ...plan,
    adapter,
    installation,
    place,
    layout,
    before: present.manifests,
    after,
    formerOrigins: receipt?.origins ?? {},
    origins,
    requested,
    fresh,
    hidden,
    gainsTrust,
    code,
    checks: arrangement.packs.filter(isNews).flatMap(listOwnChecks),
  };
}

/** `cancel` alone has none: like the runtime, it is always this tool's own. */
function collectOrigins(packs: HeldPack[], requested: string[]): Record<string, PackOrigin> {
  const entries = packs.flatMap(({ manifest: { name }, origin }): [string, PackOrigin][] =>
    origin && name !== CANCEL_PACK
      ? [[name, { ...origin, dependency: requested.includes(name) ? undefined : true }]]
      : [],
  );
  return inLockOrder(Object.fromEntries(entries));
}
