import type { Dialect } from '@omk-skills/adapter-kit';
import { CANCEL_SKILL, type Catalog, readLayer } from '@omk-skills/bundle';
import { readPromptWith } from '@omk-skills/hooks';
import { isBareContinue, type PromptReading } from '@omk-skills/intent';
import type { RunReader, RunWriter } from '@omk-skills/runs';
import { findChosenOption } from '@omk-skills/runs/replies';
import { findLegacyRun, hasWorkflow } from '@omk-skills/runs/start';
import type { Run } from '@omk-skills/schema';
import { isOpen, takeFlags, waitsForUser } from '@omk-skills/workflow';

/** What the prompt of `omk-skills run` asks for. `args` is the task with its flags. */
export type RunRequest =
  /** `files` are the specs and plans of the earlier runs that the task points at. */
  | { kind: 'start'; skill: string; args: string; task: string; files: string[] }
  | { kind: 'continue'; skill: string; args: string }
  | { kind: 'resume'; runId: string }
  | { kind: 'answer'; runId: string }
  | { kind: 'no-workflow' | 'nothing-to-continue'; skill: string }
  | { kind: 'stop' | 'nothing' };

export interface UserPrompt extends PromptReading {
  text: string;
  catalog: Catalog;
}

/** Reads the prompt by the hooks' own code. The first bundle that has a name gives it. */
export function readUserPrompt(text: string, dialect: Dialect, bundles: string[], cwd: string): UserPrompt {
  const slashCommand = /^\s*\/(\S+)/.exec(text)?.[1];
  const named = slashCommand && dialect.slash(slashCommand);
  const event = { kind: 'prompt' as const, text, loaded: named ? [named] : [], session: '', cwd };
  const { catalog, read } = readPromptWith(bundles.map(readLayer), dialect, event);
  return { ...read, catalog };
}

/** What the prompt means among this project's runs. It changes none, and refuses a flag that the workflow would. */
export function readRunRequest(
  runs: RunWriter,
  { text, command, doubtfulCommand, stop }: UserPrompt,
): RunRequest {
  const open = findOpenWork(runs);
  const answer = open && waitsForUser(open) ? ({ kind: 'answer', runId: open.run_id } as const) : undefined;
  if (command?.skill === CANCEL_SKILL) return { kind: 'stop' };
  if (answer && open && findChosenOption(runs, open, text)) return answer;
  if (stop) return { kind: 'stop' };
  // While a run waits, a phrase is part of the answer.
  const isPhraseOff = command?.form === 'phrase' && (answer || runs.project.config().phrases === false);
  if (command && !isPhraseOff) return readCommand(runs, command);
  if (answer) return answer;
  // Nobody passes a remark to a terminal, and no model is there to ask.
  if (doubtfulCommand) return readCommand(runs, doubtfulCommand);
  return open && isBareContinue(text) ? { kind: 'resume', runId: open.run_id } : { kind: 'nothing' };
}

function findOpenWork(runs: RunReader): Run | undefined {
  const latest = runs.list().find(isOpen);
  const run = latest && runs.findWork(latest.run_id);
  return run && isOpen(run) ? run : undefined;
}

function readCommand(runs: RunWriter, command: NonNullable<PromptReading['command']>): RunRequest {
  const { task: args, wants } = command;
  if (wants === 'status' || wants === 'help') return { kind: 'nothing' };
  const skill = runs.catalog.find(command.skill);
  if (!hasWorkflow(skill)) return { kind: 'no-workflow', skill: command.skill };
  const { task } = takeFlags(args, skill.workflow);
  if (wants !== 'continue' && !isBareContinue(task))
    return { kind: 'start', skill: skill.name, args, task, files: listNamedArtifacts(runs, task) };
  const hasEarlier = runs
    .list()
    .some((run) => run.skill === skill.name && (isOpen(run) || run.status === 'cancelled'));
  return hasEarlier || findLegacyRun(runs)
    ? { kind: 'continue', skill: skill.name, args }
    : { kind: 'nothing-to-continue', skill: skill.name };
}

function listNamedArtifacts(runs: RunReader, task: string): string[] {
  return runs
    .list()
    .map(({ artifacts = {} }) => Object.values(artifacts))
    .filter((paths) => paths.some((path) => task.includes(path)))
    .flat()
    .filter((path) => runs.project.exists(path));
}
