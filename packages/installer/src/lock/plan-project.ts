import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { InstallContext, Target } from '@omk-skills/adapter-kit/install';
import { folderId, markInBundle, markInGit, readMark, type TrustMark } from '@omk-skills/bundle';
import { type Change, sameContents, toFileState } from '../disk/change.ts';
import { followLinks, readState } from '../disk/read.ts';
import { CANCEL_PACK } from '../packs/built-in.ts';
import type { HarnessPlan } from '../plan/job.ts';
import { formatProjectJson } from '../plan/project-tools.ts';
import { readReceipt } from '../receipt.ts';
import { inLockOrder, LOCK_FILE, type LockedPacks, readLock } from './lock-file.ts';

/**
 * What the lock does: `follow` the plans, stay as it is (`keep`), or, when all is uninstalled, `leave`, which it
 * does only if this copy of the project had none before.
 */
export type LockRule = 'follow' | 'keep' | 'leave';

/** What project plans change beside the harnesses' folders: the lock, and the marks that let the packs act. */
export function planProject(
  plans: HarnessPlan[],
  targets: Target[],
  place: InstallContext,
  rule: LockRule,
): Change[] {
  const before = readLock(place.project);
  const createdLock =
    (!before && rule === 'follow') ||
    targets.some((target) => listMarkFiles(target, place).some((file) => readMark(file)?.createdLock));
  const keeps = rule === 'keep' || (rule === 'leave' && !createdLock);
  const heldElsewhere = targets
    .filter(({ adapter }) => !plans.some((plan) => plan.adapter.id === adapter.id))
    .flatMap(({ installation }) => readReceipt(installation.layout(place))?.packs ?? [])
    .map(({ name }) => name);
  const after = inLockOrder(keeps ? (before ?? {}) : nextLock(before, plans, heldElsewhere));
  const isSame = isDeepStrictEqual(before ?? {}, after);
  const isGone = createdLock && Object.keys(after).length === 0;
  const lock = followLinks(join(place.project, LOCK_FILE));
  return [
    ...(isSame
      ? []
      : changeTo(lock, isGone ? undefined : formatProjectJson({ format: 1, packs: after }, place.project))),
    ...plans.flatMap((plan) => markChanges(plan, createdLock)),
  ];
}

function nextLock(
  before: LockedPacks | undefined,
  plans: HarnessPlan[],
  heldElsewhere: string[],
): LockedPacks {
  const next = new Map(Object.entries(before ?? {}));
  const held = [...heldElsewhere, ...plans.flatMap(({ after }) => after.map(({ name }) => name))];
  for (const { name } of plans.flatMap((plan) => plan.before)) if (!held.includes(name)) next.delete(name);
  for (const { origins, fresh } of plans)
    for (const [name, origin] of Object.entries(origins)) {
      const locked = next.get(name);
      // An installed pack may be older than the lock, which a teammate has moved on.
      if (!before || fresh.includes(name))
        next.set(name, {
          ...origin,
          dependency: locked && !locked.dependency ? undefined : origin.dependency,
        });
      else if (locked?.hash === origin.hash) next.set(name, { ...locked, override: origin.override });
    }
  return Object.fromEntries(next);
}

function listMarkFiles({ adapter, installation }: Target, place: InstallContext): string[] {
  const inGit = markInGit(place.project, adapter.id);
  return [...(inGit ? [inGit] : []), markInBundle(installation.layout(place).plugin)];
}

function markChanges(plan: HarnessPlan, createdLock: boolean): Change[] {
  const marks = listMarkFiles(plan, plan.place);
  const mark: TrustMark = {
    format: 1,
    folder: marks.length > 1 ? undefined : folderId(plan.place.project),
    createdLock: createdLock || undefined,
  };
  // Taking one pack away is no reason to trust the others.
  if (plan.after.length > 0 && plan.fresh.every((name) => name === CANCEL_PACK)) return [];
  return marks.flatMap((file, index) =>
    changeTo(file, plan.after.length > 0 && index === 0 ? `${JSON.stringify(mark, null, 2)}\n` : undefined),
  );
}

function changeTo(file: string, contents: string | undefined): Change[] {
  const before = readState(file);
  const after = contents === undefined ? undefined : toFileState({ path: file, contents }, before?.mode);
  return sameContents(before, after) ? [] : [{ file, before, after }];
}
