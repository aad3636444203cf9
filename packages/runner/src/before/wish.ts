import type { Dialect } from '@omk-skills/adapter-kit';
import { CANCEL_SKILL, openCatalog, readCues, readLayer } from '@omk-skills/bundle';
import { isBareContinue, readPrompt } from '@omk-skills/intent';
import type { Workspace } from '@omk-skills/runs';
import {
  findChosenOption,
  followOn,
  hasWorkflow,
  legacySkill,
  outermostOf,
  takeFlags,
} from '@omk-skills/runs';
import { isOpen, waitsForUser } from '@omk-skills/workflow';
import { lookAt } from '../look-at.ts';

/** What the prompt of `omk-skills run` asks for. */
export type Wish =
  /** `files` are the specs and plans of the earlier runs that the task points at. */
  | { kind: 'start'; skill: string; task: string; files: string[] }
  | { kind: 'continue'; skill: string; isBare: boolean }
  | { kind: 'answer'; skill: string; runId: string }
  | { kind: 'no-workflow' | 'nothing-to-continue'; skill: string }
  | { kind: 'stop' | 'nothing' };

/**
 * Reads the prompt as the hook will, before a model is paid for. Throws for a flag that it would refuse. The first
 * bundle that has a name gives it.
 */
export function wishIn(root: string, dialect: Dialect, bundles: string[], text: string): Wish {
  const catalog = openCatalog(bundles.map(readLayer));
  const { command, stop } = readPrompt(
    { kind: 'prompt', text, loaded: [], session: '', cwd: root },
    { keywords: catalog.keywords, cues: bundles.map(readCues).join('\n'), slash: dialect.slash },
  );
  return lookAt(root, (workspace): Wish => {
    const latest = workspace.store.summaries().find(isOpen);
    const run = latest && followOn(workspace, latest.run_id);
    const open =
      run && isOpen(run) ? { runId: run.run_id, skill: outermostOf(workspace, run).skill } : undefined;
    const answer: Wish | undefined =
      open && run && waitsForUser(run) ? { kind: 'answer', ...open } : undefined;
    if (command?.skill === CANCEL_SKILL) return { kind: 'stop' };
    if (answer && run && findChosenOption(workspace, run, text)) return answer;
    if (stop) return { kind: 'stop' };
    // While a run waits, a phrase is part of the answer.
    if (!command || (command.form === 'phrase' && (answer || workspace.project.config().phrases === false))) {
      if (open && isBareContinue(text))
        return answer ?? { kind: 'continue', skill: open.skill, isBare: true };
      return answer ?? { kind: 'nothing' };
    }
    const skill = catalog.find(command.skill);
    if (command.wants === 'status' || command.wants === 'help') return { kind: 'nothing' };
    if (!hasWorkflow(skill)) return { kind: 'no-workflow', skill: command.skill };
    const { task } = takeFlags(command.task, skill.workflow);
    if (command.wants !== 'continue' && !isBareContinue(task))
      return { kind: 'start', skill: skill.name, task, files: filesFor(workspace, task) };
    if (hasEarlier(workspace, skill.name) || legacySkill({ ...workspace, catalog, harness: dialect }))
      return { kind: 'continue', skill: skill.name, isBare: false };
    return { kind: 'nothing-to-continue', skill: skill.name };
  });
}

function hasEarlier({ store }: Workspace, skill: string): boolean {
  return store.summaries().some((run) => run.skill === skill && (isOpen(run) || run.status === 'cancelled'));
}

function filesFor({ store, project }: Workspace, task: string): string[] {
  return store
    .summaries()
    .map(({ artifacts = {} }) => Object.values(artifacts))
    .flatMap((paths) => (paths.some((path) => task.includes(path)) ? paths : []))
    .filter((path) => project.exists(path));
}
