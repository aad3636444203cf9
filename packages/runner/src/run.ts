import { randomUUID } from 'node:crypto';
import { explainGrants, runPhrases } from '@omk-skills/messages';
import { formatAccount } from './after/account.ts';
import { chooseExitCode, formatClosing } from './after/closing.ts';
import { notify } from './after/notify.ts';
import { prepare } from './before/prepare.ts';
import { displayOn } from './display.ts';
import { drive } from './during/rounds.ts';
import type { Request } from './request.ts';

export { CannotRun } from './request.ts';

/** `omk-skills run`. Gives back its exit code, or throws `CannotRun` before the work. */
export async function runUnattended(request: Request): Promise<number> {
  const { harness, place, language, extraArgs, maxMinutes, maxTokens } = request;
  const phrases = runPhrases(language);
  // A closed terminal or log must not keep us from pausing the run.
  process.stderr.on('error', () => {});
  const display = displayOn(process.stderr, place.env.TERM, language);
  const start = prepare(request, display);
  display.say(phrases.granted(harness.adapter.title, explainGrants(harness.headless.grants, language)));
  if (extraArgs.length > 0) display.say(phrases.extraArgs);

  const { signal, release } = catchSignals();
  const { program, bundles, root } = start;
  const settings = { language, extraArgs, maxMinutes, maxTokens, place: { ...place, project: root } };
  const job = {
    ...settings,
    id: randomUUID(),
    headless: harness.headless,
    program,
    bundles,
    display,
    signal,
  };
  const result = await drive(job, start.runId).finally(() => {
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
