// Runs a check that the workflow declares: it is told about the run, and may write values back.
import { statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { formatScriptCommand } from '@omk-skills/checks';
import type { Environment } from '@omk-skills/project';
import { discard } from '@omk-skills/project/file-changes';
import { readIfFile } from '@omk-skills/project/storage';
import type { Check, CheckResult, Run } from '@omk-skills/schema';
import { keepStart } from '@omk-skills/text';
import { digestCheckInputs, listCheckInputs } from '@omk-skills/workflow';
import { refuse } from '../problem.ts';
import type { RunWriter } from '../writer.ts';
import { type CheckOutput, parseOutput } from './output-values.ts';

/** Windows takes 32,767 characters in one variable. */
const MAX_VARIABLE_LENGTH = 30_000;
const MAX_OUTPUT_BYTES = 64 * 1024;
const RUN_VARIABLE = /^OMK_(?:ARTIFACT|FLAG|SETTING)_/;

export interface OwnCheckSetting {
  variables: Record<string, string>;
  skillDir: string;
  /** Taken before the checks run, so that an edit made meanwhile leaves their results stale. */
  inputs: CheckResult['inputs'];
}

/** `dir` is the project's folder, in the worktree that holds the work. */
export function prepareOwnChecks(runs: RunWriter, run: Run, dir: string): OwnCheckSetting {
  const { project } = runs;
  const skill = runs.catalog.find(run.skill);
  if (!skill && run.checks.some(({ script }) => script)) refuse({ kind: 'script-missing', skill: run.skill });
  const skillDir = skill ? dirname(skill.file) : '';
  const folder = project.folderAt(run.worktree?.path);
  // As for gates, a note that the worktree lacks is the root's.
  const locate = (path: string): string =>
    join(path.startsWith('.omk/') && !folder.exists(path) ? project.root : dir, path);
  const variables: Record<string, string> = { OMK_RUN_ID: run.run_id, OMK_SKILL_DIR: skillDir };
  for (const { variable, value, isFile } of listCheckInputs(run))
    variables[variable] = isFile ? locate(value) : keepStart(value.replaceAll('\0', ''), MAX_VARIABLE_LENGTH);
  return { variables, skillDir, inputs: digestCheckInputs(runs.judge(run)) };
}

export async function runOwnCheck<Outcome>(
  check: Check,
  { variables, skillDir }: OwnCheckSetting,
  { env, outputFile }: { env: Environment; outputFile: string },
  execute: (check: Check, env: Environment) => Promise<Outcome>,
): Promise<Outcome & CheckOutput> {
  // Those of an outer run, where this one is itself under test.
  const inherited = Object.entries(env).filter(([name]) => !RUN_VARIABLE.test(name));
  const run = check.script ? formatScriptCommand(join(skillDir, check.run)) : check.run;
  writeFileSync(outputFile, '', { flag: 'wx' });
  try {
    const outcome = await execute(
      { ...check, run },
      { ...Object.fromEntries(inherited), ...variables, OMK_OUTPUT: outputFile },
    );
    return { ...outcome, ...readOutput(outputFile) };
  } finally {
    discard(outputFile);
  }
}

function readOutput(file: string): CheckOutput {
  const size = statSync(file, { throwIfNoEntry: false })?.size ?? 0;
  return size > MAX_OUTPUT_BYTES ? { isOutputTooLarge: true } : parseOutput(readIfFile(file) ?? '');
}
