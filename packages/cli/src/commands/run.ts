import { text } from 'node:stream/consumers';
import { describeError, terminalLanguage } from '@omk-skills/messages';
import { isUnwritable } from '@omk-skills/project/storage';
import { CannotRun, runUnattended } from '@omk-skills/runner/run';
import { Refusal } from '@omk-skills/workflow';
import { HARNESSES, selectHarnesses } from '../harnesses.ts';
import { readInstallContext } from '../install/context.ts';
import { UserError } from '../user-error.ts';

interface Options {
  harness: string;
  maxMinutes?: number;
  maxTokens?: number;
  worktree?: boolean;
  notify?: string;
  json?: boolean;
}

export async function run(prompt: string, extraArgs: string[], options: Options): Promise<void> {
  const dashes = process.argv.indexOf('--');
  if (extraArgs.length > (dashes < 0 ? 0 : process.argv.length - dashes - 1))
    throw new UserError("Give the prompt as one argument, in single quotes: '$ralph fix the tests'.", 2);
  const [harness, ...others] = selectHarnesses(options.harness);
  if (!harness || others.length > 0) throw new UserError('`run` drives one harness. Name only one.', 2);
  const { adapter, dialect, loadInstallation, loadHeadless } = harness;
  try {
    process.exitCode = await runUnattended({
      ...options,
      prompt: prompt === '-' ? (await text(process.stdin)).trim() : prompt,
      harness: { adapter, dialect, installation: await loadInstallation(), headless: await loadHeadless() },
      extraArgs,
      cwd: process.cwd(),
      place: readInstallContext('user'),
      sessionVariables: HARNESSES.flatMap((one) => one.dialect.sessionVariable ?? []),
      language: terminalLanguage(process.env),
    });
  } catch (error) {
    if (error instanceof CannotRun) throw new UserError(error.message, error.exitCode);
    throw error instanceof Refusal || isUnwritable(error) ? new UserError(describeError(error)) : error;
  }
}
