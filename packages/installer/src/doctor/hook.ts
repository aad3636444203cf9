import { existsSync, mkdtempSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Finding } from '@omk-skills/adapter-kit/install';
import { runProgram } from '@omk-skills/adapter-kit/install';
import { CANCEL_SKILL } from '@omk-skills/bundle';
import { discard } from '@omk-skills/project/file-changes';
import { reinstall, type Subject } from './subject.ts';

/** What the runtime knows of its hook. */
export interface HookProbe {
  samplePrompt(cwd: string, session: string, text: string): string;
  errorLog(env: NodeJS.ProcessEnv): string | undefined;
}

const RECENT_MS = 7 * 24 * 60 * 60 * 1000;

/** Runs the very command that the harness would, on a prompt about an empty project. */
export function checkHook(subject: Subject, probe: HookProbe): Finding[] {
  const failure = tryHook(subject, probe);
  if (!failure) return [];
  return [
    {
      severity: 'error',
      message: `The hook does not work: ${failure}`,
      fix: `With Node 20 or later on PATH, run ${reinstall(subject)} with --force.`,
    },
  ];
}

function tryHook(
  { layout, place, installation }: Subject,
  { samplePrompt, errorLog }: HookProbe,
): string | undefined {
  const hook = layout.promptHook?.();
  if (!hook) return 'the harness has no command for it.';
  const scratch = mkdtempSync(join(tmpdir(), 'omk-skills-'));
  // It gets a log and a harness folder of its own, so that it reads and writes none of the user's.
  const env = { ...place.env, XDG_STATE_HOME: scratch, [installation.home.variable]: scratch };
  try {
    const { ok, stdout, complaint } = runProgram(hook.command, hook.args ?? [], {
      shell: !hook.args,
      cwd: hook.cwd ?? scratch,
      env,
      input: samplePrompt(scratch, 'omk-doctor', `$${CANCEL_SKILL}`),
      timeout: 30_000,
    });
    if (!ok) return /^.*Error\b.*$/m.exec(complaint)?.[0] ?? complaint.split('\n')[0];
    return stdout.includes('[omk]')
      ? undefined
      : (loggedErrors(errorLog(env)).at(-1)?.message ?? 'it gave no answer to a sample prompt.');
  } finally {
    discard(scratch);
  }
}

export function checkRecentErrors(harness: string, log: string | undefined): Finding[] {
  const recent = loggedErrors(log).filter(
    (entry) => entry.harness === harness && Date.now() - Date.parse(entry.at) < RECENT_MS,
  );
  const last = recent.at(-1);
  if (!last) return [];
  const times = recent.length === 1 ? 'once' : `${recent.length} times`;
  return [
    {
      severity: 'warning',
      message: `A hook failed ${times} in the last week, last at ${last.at}: ${last.message}`,
      fix: `Fix what it names, then delete ${log}.`,
    },
  ];
}

function loggedErrors(log: string | undefined): Record<'at' | 'harness' | 'message', string>[] {
  const lines = log && existsSync(log) ? readFileSync(log, 'utf8').split('\n') : [];
  return lines.flatMap((line) => {
    try {
      return JSON.parse(line) ?? [];
    } catch {
      // The empty last line, or one that was cut short.
      return [];
    }
  });
}
