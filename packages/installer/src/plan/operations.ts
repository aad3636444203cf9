import type { PackManifest } from '@omk-skills/schema';
import { realPath } from '../disk/read.ts';
import { assertApplicable, type Choices, listChoosable, NO_CHOICES } from '../packs/choices.ts';
import { accepts, KINDS, listNames } from '../packs/graph.ts';
import { getOwn, type Pack, shortName } from '../packs/pack.ts';
import { findMovedTag, type MovedTag } from '../sources/news.ts';
import { openLockedPack, openNewestPack, updateSource } from '../sources/reopen.ts';
import { absoluteSource, isSameSource } from '../sources/source-text.ts';
import type { HarnessPlan, Job } from './job.ts';
import { type Present, planPacks, readPresent, type Selection, sharedFolder } from './packs.ts';
import { type NamedPack, named, prepare } from './prepare.ts';

export function planInstall(job: Job, packs: Pack[], choices: Choices = NO_CHOICES): HarnessPlan {
  assertApplicable(choices, packs);
  const present = readPresent(job);
  const incoming = packs.map((pack) => named(pack, present));
  const { only } = choices;
  const names = incoming
    .filter(({ pack }) => !only || listChoosable(pack).some((name) => only.includes(name)))
    .map(({ name }) => name);
  return planPacks(job, present, {
    incoming: prepare(incoming, job, present, choices),
    requested: [...new Set([...(present.receipt?.requested ?? []), ...names])],
    overriding: choices.override ? names : [],
    fetch: fetcher(job, present, incoming),
  });
}

/** Exactly the lock's packs. One that was installed before there were locks stays too. */
export function planLocked(job: Job): HarnessPlan {
  const present = readPresent(job);
  const locked = Object.entries(job.locked ?? {});
  const incoming = locked.map(([name, origin]) => ({ name, pack: openLockedPack(job, name, origin) }));
  const unlocked = (present.receipt?.requested ?? []).filter((name) => !getOwn(present.origins, name));
  return planPacks(job, present, {
    incoming: prepare(incoming, job, present),
    requested: [...locked.filter(([, { dependency }]) => !dependency).map(([name]) => name), ...unlocked],
    mayStay: ({ origin }) => !origin,
    fetch: () => undefined,
  });
}

/**
 * Takes the installed pack of that name, or each one, from its source again. Undefined if there is none. A pack whose
 * tag was moved stays as it is, unless `mayFollow` says otherwise.
 */
export function planUpdate(
  job: Job,
  wanted: string | undefined,
  mayFollow: (pack: string, moved: MovedTag) => boolean,
): HarnessPlan | undefined {
  const present = readPresent(job);
  const names = present.manifests
    .map(({ name }) => name)
    .filter((name) => wanted === undefined || [name, shortName(name)].includes(wanted));
  if (names.length === 0) return undefined;
  const incoming = names.flatMap((name) => {
    const origin = updateSource(job, name, getOwn(present.origins, name), wanted !== undefined);
    const moved = origin && findMovedTag(job.sources, origin);
    if (moved && !mayFollow(name, moved)) return [];
    return origin ? [{ name, pack: openNewestPack(job, name, origin) }] : [];
  });
  return planPacks(job, present, {
    incoming: prepare(incoming, job, present),
    requested: present.receipt?.requested ?? [],
    fetch: fetcher(job, present, incoming),
  });
}

function fetcher(job: Job, present: Present, incoming: NamedPack[]): Selection['fetch'] {
  const known = [...incoming];
  return (name, range, dependent) => {
    const origin = getOwn(job.locked, name);
    const pack =
      origin && accepts(range, origin.version)
        ? openLockedPack(job, name, origin)
        : job.sources.dependency(name, range, known.find((one) => one.name === dependent)?.pack);
    if (!pack) return undefined;
    const fetched = named(pack, present);
    known.push(fetched);
    return prepare([fetched], job, present)[0];
  };
}

/** The installed packs that the user means: by name, or else by where they came from. */
export function findInstalledNames(job: Job, spec: string): string[] {
  const present = readPresent(job);
  const names = present.manifests.map(({ name }) => name);
  const word = spec.replace(/(?<=.)@[^/]*$/, '');
  const byName = names.filter((name) => [name, shortName(name)].includes(word));
  if (byName.length > 0) return byName;
  const source = job.sources.isPath(spec) ? realPath(spec) : spec;
  const bySource = names.filter((name) => {
    const origin = getOwn(present.origins, name);
    return origin && isSameSource(absoluteSource(origin.source, present.project), source);
  });
  if (bySource.length > 0 || names.length === 0 || !job.sources.isPath(spec)) return bySource;
  return job.sources.open(spec).map((pack) => named(pack, present).name);
}

/** Removes the packs named, or all, and whatever came only as their dependency. */
export function planUninstall(job: Job, names: string[] | undefined): HarnessPlan {
  const present = readPresent(job);
  const isNamed = (name: string): boolean => !names || names.includes(name);
  const plan = planPacks(job, present, {
    incoming: [],
    requested: (present.receipt?.requested ?? []).filter((name) => !isNamed(name)),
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
    if (first && first.adapter.id !== adapter.id) throw sharedFolder(layout, adapter.id, first.adapter.id);
  }
}

function uses({ dependencies, needs }: PackManifest, other: PackManifest): boolean {
  return (
    Object.hasOwn(dependencies, other.name) ||
    KINDS.some((kind) => needs[kind].some((name) => listNames(other, kind).includes(name)))
  );
}
