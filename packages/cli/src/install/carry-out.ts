import { basename, dirname } from 'node:path';
import { createInterface } from 'node:readline/promises';
import type { InstallContext, Scope } from '@omk-skills/adapter-kit/install';
import {
  apply,
  type HarnessPlan,
  type LockRule,
  planProject,
  recover,
  wasInterrupted,
} from '@omk-skills/installer';
import { LOCK_FILE } from '@omk-skills/installer/inspect';
import { describeChanges, formatHeading } from '@omk-skills/installer/preview';
import { tryGit } from '@omk-skills/project/git';
import { UserError } from '../user-error.ts';
import { selectTargets } from './context.ts';
import { describeInvisible } from './invisible.ts';
import { checkNotices, hiddenNotices, printable } from './preview.ts';
import { isYes, words } from './questions.ts';

export interface InstallOptions {
  harness?: string;
  scope: Scope;
  dryRun?: boolean;
  yes?: boolean;
  force?: boolean;
  allowCode?: boolean;
}

export const atTerminal = (): boolean => process.stdin.isTTY && process.stderr.isTTY;

export async function ask(question: string): Promise<string | undefined> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  try {
    const closed = new Promise<undefined>((resolve) => terminal.once('close', resolve));
    return (await Promise.race([terminal.question(question), closed]))?.trim();
  } catch {
    // Ctrl+C or Ctrl+D, which is no answer.
    return undefined;
  } finally {
    terminal.close();
  }
}

export function undoInterruptedRun({ home }: InstallContext, { dryRun }: { dryRun?: boolean }): void {
  if (dryRun ? wasInterrupted(home) : recover(home))
    console.error(
      `An earlier run was cut short. ${dryRun ? 'A real run would undo it first.' : 'Its changes are undone.'}`,
    );
}

interface Manner extends Omit<InstallOptions, 'scope'> {
  lock: LockRule;
  /** The caller has shown what would change. */
  isShown?: boolean;
  /** The plans follow these tags, which were moved. The answer is then no unless it is typed. */
  movedTags?: string[];
}

/** Shows the plans, or applies them all as one. Returns false for a dry run. */
export async function carryOut(plans: HarnessPlan[], manner: Manner): Promise<boolean> {
  const changing = plans.filter(({ changes }) => changes.length > 0);
  const inProject = plans.filter(({ place }) => place.scope === 'project');
  const beside = inProject[0]
    ? planProject(inProject, await selectTargets(undefined), inProject[0].place, manner.lock)
    : [];
  const isIdle = changing.length + beside.length === 0;
  for (const file of plans.flatMap(({ kept }) => kept)) console.error(words().kept(file));
  const asks = !manner.dryRun && !manner.yes && atTerminal();
  // The question is seen even when the output goes to a file, so what it is about must be too.
  const show = asks ? console.error : console.log;
  for (const notice of [...hiddenNotices(plans), ...checkNotices(plans), ...describeInvisible(plans)])
    show(printable(notice));
  const removedLock = beside.find(({ file, after }) => !after && file.endsWith(LOCK_FILE));
  if (removedLock && isTracked(removedLock.file)) show(words().removesLock(removedLock.file));
  if (manner.dryRun) {
    if (!manner.isShown)
      for (const plan of changing) console.log(`${plan.adapter.title}\n${printable(describeChanges(plan))}`);
    for (const change of beside) console.log(formatHeading(change));
    console.log(isIdle ? 'Nothing would change.' : 'This was a dry run: nothing was changed.');
    return false;
  }
  if (!plans[0] || isIdle) return true;
  if (asks) await confirm(plans, manner);
  apply([...changing, { create: [], changes: beside, prune: [] }], plans[0].place.home);
  const lock = beside.find(({ file, after }) => after && file.endsWith(LOCK_FILE));
  if (lock) console.log(`Wrote ${lock.file}. Commit it, and teammates run \`omk-skills install --locked\`.`);
  return true;
}

const isTracked = (file: string): boolean =>
  tryGit(['-c', 'core.fsmonitor=false', 'ls-files', '--error-unmatch', '--', basename(file)], {
    cwd: dirname(file),
  }).ok;

async function confirm(plans: HarnessPlan[], { movedTags = [] }: Manner): Promise<void> {
  for (const { adapter, changes, layout, after, gainsTrust } of plans) {
    const packs = printable(after.map(({ name, version }) => `${name} ${version}`).join(', '));
    if (changes.length > 0) console.error(words().changes(adapter.title, changes.length, layout.base, packs));
    if (gainsTrust) console.error(words().trusts(adapter.title, packs));
  }
  const isDoubtful = movedTags.length > 0;
  const answer = await ask(isDoubtful ? words().followTags(movedTags) : words().goOn);
  if (!isYes(answer) || (isDoubtful && answer === '')) throw new UserError(words().declined);
}
