import { createInterface } from 'node:readline/promises';
import {
  apply,
  describeChanges,
  type HarnessPlan,
  type Place,
  recover,
  type Scope,
  wasInterrupted,
} from '@omk-skills/installer';
import { UserError } from '../user-error.ts';

export interface InstallOptions {
  harness?: string;
  scope: Scope;
  dryRun?: boolean;
  yes?: boolean;
  force?: boolean;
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

export function undoInterruptedRun({ home }: Place, { dryRun }: InstallOptions): void {
  if (dryRun ? wasInterrupted(home) : recover(home))
    console.error(
      `An earlier run was cut short. ${dryRun ? 'A real run would undo it first.' : 'Its changes are undone.'}`,
    );
}

/** Shows the plans, or applies them all as one. Returns false for a dry run. */
export async function carryOut(
  plans: HarnessPlan[],
  { home }: Place,
  options: InstallOptions,
): Promise<boolean> {
  const changing = plans.filter(({ changes }) => changes.length > 0);
  for (const file of plans.flatMap(({ kept }) => kept))
    console.error(`You edited ${file}, so it is kept. Pass --force to discard your edit.`);
  if (options.dryRun) {
    for (const plan of changing) console.log(`${plan.adapter.title}\n${describeChanges(plan)}`);
    console.log(changing.length > 0 ? 'This was a dry run: nothing was changed.' : 'Nothing would change.');
    return false;
  }
  if (changing.length === 0) return true;
  if (!options.yes && atTerminal()) await confirm(changing);
  apply(changing, home);
  return true;
}

async function confirm(plans: HarnessPlan[]): Promise<void> {
  for (const { adapter, changes, layout, after } of plans) {
    const packs = after.map(({ name, version }) => `${name} ${version}`).join(', ') || 'no packs';
    console.error(`${adapter.title}: ${changes.length} files change under ${layout.base}, leaving ${packs}`);
  }
  const answer = await ask('Go on? [Y/n] ');
  if (answer === undefined || !/^(y|yes)?$/i.test(answer)) throw new UserError('Nothing was changed.');
}
