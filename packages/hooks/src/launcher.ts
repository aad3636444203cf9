import { readFileSync } from 'node:fs';
import type { Decision, HookEvent, Host } from '@omk-skills/adapter-kit';
import { cameWithClone, logCall, markSkillsLoaded, REVIEW_VARIABLE, readLayer } from '@omk-skills/bundle';
import { asRecord } from '@omk-skills/text';
import type * as Engine from './engine.ts';
import { logHookError } from './error-log.ts';
import { hasWork } from './has-work.ts';
import { print } from './print.ts';

/** `work` is the kind of the event, or the name of the command. */
export type LoadEngine = (work: string) => typeof Engine;

/** omk.cjs. It runs on every prompt, so the engine is loaded only when there is something to do. */
export function launch(host: Host, loadEngine: LoadEngine): void {
  const args = process.argv.slice(2);
  if (args[0] === 'hook') {
    answerHook(host, loadEngine);
    return;
  }
  loadEngine(/^[a-z]+$/.exec(args[0] ?? '')?.[0] ?? 'help')
    .runCommand(host, args, {
      cwd: process.cwd(),
      env: process.env,
      progress: console.error,
    })
    .then(({ exitCode, text, isError }) => {
      if (isError) process.stderr.write(`${text}\n`);
      else print(`${text}\n`);
      process.exitCode = exitCode;
    });
}

const readInput = (): string => readFileSync(0, 'utf8').replace(/^\uFEFF/, '');

function answerHook(host: Host, loadEngine: LoadEngine): void {
  try {
    const payload = asRecord(JSON.parse(readInput()));
    const event = host.dialect.parse(payload, process.env);
    const answer = event && host.dialect.format(decide(host, event, loadEngine), payload);
    const lines = [answer ?? []].flat().map((one) => JSON.stringify(one, wellFormed));
    if (lines.length > 0) print(lines.join('\n'));
  } catch (error) {
    logHookError(host.dialect.id, error);
  }
}

/** Stored text may hold half of a character, over which a strict JSON reader drops the whole answer. */
function wellFormed(_key: string, value: unknown): unknown {
  return typeof value === 'string' ? Buffer.from(value).toString() : value;
}

/** Never throws: a hook that fails lets the user through. */
export function decide(host: Host, event: HookEvent, loadEngine: LoadEngine): Decision {
  try {
    if (process.env[REVIEW_VARIABLE] || cameWithClone(host)) return {};
    if (event.kind === 'session-start')
      logCall({ harness: host.dialect.id, session: event.session }, readLayer(host.bundleDir));
    if (!hasWork(host, event)) return {};
    const decision = loadEngine(event.kind).handleEvent(host, event);
    if (event.kind === 'prompt' && decision.command?.activated)
      markSkillsLoaded({ harness: host.dialect.id, session: event.session }, [
        decision.command.skill,
        ...event.loaded,
      ]);
    return decision;
  } catch (error) {
    logHookError(host.dialect.id, error);
    return {};
  }
}
