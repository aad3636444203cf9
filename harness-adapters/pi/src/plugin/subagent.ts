import { spawn } from 'node:child_process';
import { existsSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readContentText } from '@omk-skills/adapter-kit';
import { discard } from '@omk-skills/adapter-kit/basics';
import { type RoleFile, TASK_HEADING } from '../capabilities.ts';
import type { Context, Message, Usage } from './harness-api.ts';

// A subagent is another pi, which takes one prompt and keeps no session.

const MARK = 'OMK_PI_SUBAGENT';
const KEPT_STDERR_CHARACTERS = 2000;
/** How long a pi that has settled gets to exit. Another extension's timer may keep it alive for good. */
const EXIT_GRACE_MS = 2000;

/** The user's options that decide what a pi can reach, and whether each takes a value. */
const INHERITED = new Map([
  ...['--extension', '-e', '--skill'].map((name) => [name, true] as const),
  ...[
    '--no-extensions',
    '-ne',
    '--no-skills',
    '-ns',
    '--no-context-files',
    '-nc',
    '--no-mcp',
    '--offline',
  ].map((name) => [name, false] as const),
]);

export const isSubagent = (): boolean => process.env[MARK] === '1';

export interface Job {
  role?: RoleFile;
  tools: string[];
  task: string;
  signal?: AbortSignal;
  onReply(words: string, usage?: Usage): void;
}

export interface Outcome {
  said: string;
  failure?: string;
  usage?: Usage;
}

function inheritedArguments(hasOwnProvider: boolean): string[] {
  const given = process.argv.slice(2);
  const options = given.includes('--') ? given.slice(0, given.indexOf('--')) : given;
  return options.flatMap((name, index) => {
    // A key is for one provider, and must not be sent to another.
    const takesValue = name === '--api-key' && !hasOwnProvider ? true : INHERITED.get(name);
    return takesValue === undefined ? [] : options.slice(index, index + (takesValue ? 2 : 1));
  });
}

function buildArguments(context: Context, { role, tools }: Job): string[] {
  const { model, thinkingLevel } = context;
  const wanted = role?.model ?? model?.id;
  const hasOwnProvider = role?.model?.includes('/') === true;
  // Built as one binary, pi has no script on disk.
  const script = process.argv.slice(1, 2).filter((file) => existsSync(file) && !/\$bunfs|~BUN/.test(file));
  return [
    ...script,
    ...['--mode', 'json', '--no-session', context.isProjectTrusted() ? '--approve' : '--no-approve'],
    ...inheritedArguments(hasOwnProvider),
    ...(model && !hasOwnProvider ? ['--provider', model.provider] : []),
    ...(wanted ? ['--model', wanted] : []),
    ...(thinkingLevel && !role?.model ? ['--thinking', thinkingLevel] : []),
    ...(tools.length > 0 ? ['--tools', tools.join(',')] : ['--no-tools']),
    ...(role?.tools && !tools.some((name) => name.startsWith('mcp__')) ? ['--no-mcp'] : []),
  ];
}

function sum(total: Usage = {}, more: Usage = {}): Usage {
  const added = Object.entries(more).map(([key, value]) => [
    key,
    typeof value === 'number' ? Number(total[key] ?? 0) + value : sum(total[key] as Usage, value),
  ]);
  return { ...total, ...Object.fromEntries(added) };
}

export async function runSubagent(context: Context, job: Job): Promise<Outcome> {
  const args = buildArguments(context, job);
  if (!job.role) return run(args, context.cwd, job);
  // A role's text may be too long for an argument.
  const scratch = mkdtempSync(join(tmpdir(), 'omk-role-'));
  try {
    const file = join(scratch, 'role.md');
    writeFileSync(file, job.role.prompt);
    return await run([...args, '--append-system-prompt', file], context.cwd, job);
  } finally {
    discard(scratch);
  }
}

function run(args: string[], cwd: string, { task, signal, onReply }: Job): Promise<Outcome> {
  const child = spawn(process.execPath, args, { cwd, env: { ...process.env, [MARK]: '1' }, signal });
  const kill = (): boolean => child.kill();
  process.once('exit', kill);
  let last: Message | undefined;
  let usage: Usage | undefined;
  let unended = '';
  let complaint = '';
  let grace: NodeJS.Timeout | undefined;
  let wasEnded = false;
  const endSoon = (): void => {
    grace ??= setTimeout(() => {
      wasEnded = child.kill('SIGKILL');
      // What it has started may hold these open.
      child.stdout.destroy();
      child.stderr.destroy();
    }, EXIT_GRACE_MS);
  };
  child.on('exit', endSoon);

  // Not readline, which also splits at separators that JSON leaves unescaped.
  child.stdout.setEncoding('utf8').on('data', (chunk: string) => {
    const lines = (unended + chunk).split('\n');
    unended = lines.pop() ?? '';
    for (const { type, message } of lines.map(parseEvent)) {
      if (type === 'agent_settled') endSoon();
      // An extension may give a settled agent more to do.
      if (type === 'agent_start' && child.exitCode === null) {
        clearTimeout(grace);
        grace = undefined;
      }
      if (type !== 'message_end' || message?.role !== 'assistant') continue;
      last = message;
      usage = sum(usage, message.usage);
      onReply(readContentText(message.content), message.usage);
    }
  });
  child.stderr.setEncoding('utf8').on('data', (chunk: string) => {
    complaint = (complaint + chunk).slice(-KEPT_STDERR_CHARACTERS);
  });
  child.on('error', ({ message }) => {
    complaint = message;
  });
  // A write fails only when the process is gone, which is reported below.
  child.stdin.on('error', () => {}).end(TASK_HEADING + task);

  return new Promise((resolve) => {
    child.on('close', (code, by) => {
      process.off('exit', kill);
      clearTimeout(grace);
      // In this mode pi exits with 0 after a provider's error too.
      const hasFinished = (code === 0 || wasEnded) && last?.stopReason === 'stop';
      const why =
        last?.errorMessage || complaint.trim() || `pi ended with ${by ?? last?.stopReason ?? code}.`;
      resolve({ said: readContentText(last?.content), failure: hasFinished ? undefined : why, usage });
    });
  });
}

function parseEvent(line: string): { type?: string; message?: Message } {
  try {
    return JSON.parse(line) ?? {};
  } catch {
    // Another extension has printed something.
    return {};
  }
}
