import { text } from 'node:stream/consumers';
import { describeError, terminalLanguage } from '@omk-skills/messages';
import { isUnwritable } from '@omk-skills/project/storage';
import { CannotRun, type Harness as LoadedHarness, runUnattended, tell } from '@omk-skills/runner/run';
import { Refusal } from '@omk-skills/workflow';
import { HARNESSES, type Harness, selectHarnesses } from '../harnesses.ts';
import { worded } from '../history/speech.ts';
import { readInstallContext } from '../install/context.ts';
import { UserError } from '../user-error.ts';

interface Options {
  harness: string;
  fallback?: string;
  reviewer?: string;
  commit?: boolean;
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
  if (!harness || others.length > 0)
    throw new UserError('`run` drives one harness. Name only one, and any others with --fallback.', 2);
  const fallbacks = options.fallback === undefined ? [] : selectHarnesses(options.fallback);
  if (fallbacks.includes(harness))
    throw new UserError(`${harness.adapter.id} cannot be its own fallback. Name another harness.`, 2);
  const reviewer = options.reviewer === undefined ? undefined : await loadReviewer(options.reviewer);
  try {
    process.exitCode = await runUnattended({
      ...options,
      prompt: await readArgument(prompt),
      harness: await load(harness),
      fallbacks: await Promise.all(fallbacks.map(load)),
      reviewer,
      extraArgs,
      cwd: process.cwd(),
      place: readInstallContext('user'),
      sessionVariables: listSessionVariables(),
      language: terminalLanguage(process.env),
    });
  } catch (error) {
    throw forUser(error);
  }
}

export async function tellRun(words: string, { run: runId }: { run?: string }): Promise<void> {
  const { env } = process;
  const telling = { text: await readArgument(words), runId, cwd: process.cwd(), env };
  try {
    console.log(
      worded(() =>
        tell({ ...telling, sessionVariables: listSessionVariables(), language: terminalLanguage(env) }),
      ),
    );
  } catch (error) {
    throw forUser(error);
  }
}

async function readArgument(given: string): Promise<string> {
  return given === '-' ? (await text(process.stdin)).trim() : given;
}

async function load({ adapter, dialect, loadInstallation, loadHeadless }: Harness): Promise<LoadedHarness> {
  return { adapter, dialect, installation: await loadInstallation(), headless: await loadHeadless() };
}

/** A model's name may hold colons of its own. */
async function loadReviewer(given: string): Promise<{ harness: LoadedHarness; model?: string }> {
  const [id = '', ...rest] = given.split(':');
  const model = rest.join(':').trim();
  const [harness, ...others] = selectHarnesses(id);
  if (!harness || others.length > 0 || (rest.length > 0 && !/^[^-]/.test(model)))
    throw new UserError(
      '--reviewer takes one harness, and after a colon one model: kimi, or claude-code:opus.',
      2,
    );
  return { harness: await load(harness), model: model || undefined };
}

function listSessionVariables(): string[] {
  return HARNESSES.flatMap((one) => one.dialect.sessionVariable ?? []);
}

function forUser(error: unknown): unknown {
  if (error instanceof CannotRun) return new UserError(error.message, error.exitCode);
  return error instanceof Refusal || isUnwritable(error) ? new UserError(describeError(error)) : error;
}
