import { existsSync } from 'node:fs';
import { join } from 'node:path';
import {
  expandVariables,
  isSkillLoaded,
  type PackCode,
  type StoredPackCode,
  skillPaths,
} from '@omk-skills/bundle';
import { findRepositoryRoot } from '@omk-skills/project';
import { findBash, findPowerShell } from '@omk-skills/project/programs';
import { asRecord, asText, parseObject } from '@omk-skills/text';
import spawn from 'cross-spawn';
import { print } from '../print.ts';
import { buildEnvironment } from './environment.ts';

type Hook = PackCode['hooks'][number];

/** A hook that exits with this refuses what it was asked about. */
const REFUSED = 2;

export function runHook(
  hook: Hook,
  { harness, denial }: StoredPackCode,
  bundleDir: string,
  input: string,
): void {
  const payload = parseObject(input) ?? {};
  if (hook.skill && !isSkillLoaded({ harness, session: asText(payload.session_id) }, hook.skill)) return;
  // Some harnesses start a hook in the plugin's folder.
  const cwd = existsSync(asText(payload.cwd)) ? asText(payload.cwd) : process.cwd();
  const env = buildEnvironment(hook, bundleDir, findRepositoryRoot(cwd) ?? cwd);
  if (hook.skill) env.CLAUDE_SKILL_DIR = join(bundleDir, skillPaths(hook.skill).dir);

  const [program = '', ...args] = buildCommand(hook, env);
  const isTranslated = denial !== undefined && hook.event === 'PreToolUse';
  const output = isTranslated ? 'pipe' : 'inherit';
  const child = spawn(program, args, { cwd, env, stdio: ['pipe', output, output] });
  const printed = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'] as const)
    child[stream]?.setEncoding('utf8').on('data', (text) => {
      printed[stream] += text;
    });
  // A hook need not read its input.
  child.stdin?.on('error', () => {}).end(input);
  process.once('SIGTERM', () => child.kill());
  child.on('error', ({ message }) => console.error(`omk: a hook of ${hook.pack} did not start: ${message}`));
  child.on('close', (exitCode) => {
    if (!isTranslated) process.exitCode = exitCode === 0 || exitCode === REFUSED ? exitCode : 1;
    else if (exitCode === REFUSED) deny(printed.stderr.trim(), hook, denial);
    else translateAnswer(printed, hook, denial);
  });
}

function buildCommand({ handler }: Hook, env: NodeJS.ProcessEnv): string[] {
  const { command = '', args, shell } = handler;
  if (args) return [command, ...args].map((word) => expandVariables(word, env));
  if (shell === 'powershell')
    return [findPowerShell(env), '-NoProfile', '-Command', expandVariables(command, env)];
  return [
    shell === 'bash' || process.platform === 'win32' ? (findBash(env) ?? 'bash') : '/bin/sh',
    '-c',
    command,
  ];
}

function translateAnswer(
  printed: { stdout: string; stderr: string },
  hook: Hook,
  form: 'nested' | 'flat',
): void {
  process.stderr.write(printed.stderr);
  const answer = parseObject(printed.stdout) ?? {};
  const { permissionDecision, permissionDecisionReason, additionalContext } = asRecord(
    answer.hookSpecificOutput,
  );
  const reason = asText(permissionDecisionReason ?? answer.reason);
  if (permissionDecision === 'deny' || answer.decision === 'block') deny(reason, hook, form);
  // No hook can ask the user here, and to let the call through would turn a guard off.
  else if (permissionDecision === 'ask')
    deny(`${reason} This needs the user's approval: ask them to run it.`.trim(), hook, form);
  else if (additionalContext) printAnswer({ additionalContext }, form);
}

function deny(reason: string, { pack }: Hook, form: 'nested' | 'flat'): void {
  printAnswer(
    { permissionDecision: 'deny', permissionDecisionReason: reason || `A hook of ${pack} refused this.` },
    form,
  );
}

function printAnswer(answer: object, form: 'nested' | 'flat'): void {
  print(
    JSON.stringify(
      form === 'flat' ? answer : { hookSpecificOutput: { hookEventName: 'PreToolUse', ...answer } },
    ),
  );
}
