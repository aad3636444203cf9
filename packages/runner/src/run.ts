import { randomUUID } from 'node:crypto';
import { explainGrants, runPhrases } from '@omk-skills/messages';
import { readRuns } from '@omk-skills/runs';
import { formatAccount } from './after/account.ts';
import { chooseExitCode, formatClosing } from './after/closing.ts';
import { notify } from './after/notify.ts';
import { prepare, type Start } from './before/prepare.ts';
import { type Display, displayOn } from './display.ts';
import { drive, type Result } from './during/rounds.ts';
import { type Job, nameReviewer } from './job.ts';
import type { Request } from './request.ts';

export { CannotRun, type Harness } from './request.ts';
export { tell } from './tell.ts';

/** `omk-skills run`. Gives back its exit code, or throws `CannotRun` before the work. */
export async function runUnattended(request: Request): Promise<number> {
  const { place, language } = request;
  const phrases = runPhrases(language);
  // A closed terminal or log must not keep us from pausing the run.
  process.stderr.on('error', () => {});
  const display = displayOn(process.stderr, place.env.TERM, language);
  const { signal, release } = catchSignals();
  const { start, result } = await prepareAndDrive(request, display, signal).finally(() => {
    display.clear();
    release();
  });

  const exitCode = chooseExitCode(result);
  (request.json ? process.stderr : process.stdout).write(`${formatClosing(request, start, result)}\n`);
  const account = request.json || request.notify ? formatAccount(request, start, result) : '';
  if (request.json) process.stdout.write(account);
  // Whoever pressed Ctrl-C knows already.
  if (request.notify && signal.reason !== 'SIGINT') {
    const failure = notify(request.notify, request, account, exitCode);
    if (failure) display.say(phrases.notifyFailed(failure));
  }
  return exitCode;
}

async function prepareAndDrive(
  request: Request,
  display: Display,
  signal: AbortSignal,
): Promise<{ start: Start; result: Result }> {
  const { place, language, extraArgs, maxMinutes, maxTokens } = request;
  const phrases = runPhrases(language);
  const start = await prepare(request, display, signal);
  const { workers, reviewer, commits, root } = start;
  for (const { harness } of workers) {
    display.say(phrases.granted(harness.adapter.title, explainGrants(harness.headless.grants, language)));
    if (harness === request.harness && extraArgs.length > 0) display.say(phrases.extraArgs);
  }
  if (reviewer) display.say(phrases.sendsCodeTo(nameReviewer(reviewer)));

  const job: Job = {
    id: randomUUID(),
    workers,
    reviewer,
    commits,
    place: { ...place, project: root },
    idleMinutes: readRuns(root).readIdleMinutes(),
    maxMinutes,
    maxTokens,
    language,
    display,
    signal,
  };
  return { start, result: await drive(job, start.runId) };
}

function catchSignals(): { signal: AbortSignal; release(): void } {
  const controller = new AbortController();
  const names = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
  const onSignal = (name: string): void => {
    // Node undoes what `nohup` asks for. A run that does not write to the terminal outlives it.
    if (name !== 'SIGHUP' || process.stderr.isTTY) controller.abort(name);
  };
  for (const name of names) process.on(name, onSignal);
  return {
    signal: controller.signal,
    release() {
      for (const name of names) process.off(name, onSignal);
    },
  };
}
