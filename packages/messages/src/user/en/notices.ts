import type { PauseCause } from '@omk-skills/workflow';
import { fileList, quotedList } from '../../lists.ts';

/** What a hook shows the user in a conversation. */
export const notices = {
  /** Why a run is paused, in words that follow "because". */
  causes: {
    idle: (): string => 'it lay idle',
    interrupted: (): string => 'the user interrupted it',
    asked: (): string => 'the user asked it to stop',
    'goal-blocked': (): string => 'the model reported its goal as blocked',
    'plan-mode': (): string => 'nothing can be edited in plan mode. Leave plan mode first',
    'left-by-predecessor': (): string => 'it was left by oh-my-kimi',
    stalled: (times: string): string => `the model stopped ${times} times in a row with no progress`,
    holds: (times: string): string =>
      `the harness lets the model be sent back only ${times} times for one prompt`,
    iterations: (cap: string): string => `it reached its cap of ${cap} iterations`,
    minutes: (minutes: string): string => `it used up its ${minutes} minutes`,
    tokens: (tokens: string): string => `it used up its ${tokens} tokens`,
    'no-progress': (times: string): string => `${times} conversations in a row made no progress`,
    'no-hooks': (): string => 'the harness did not run the hooks',
    harness: (error: string): string => `the harness failed, ${JSON.stringify(error)}`,
    'driver-gone': (): string => 'the `omk-skills run` that drove it was killed',
    reviewer: (error: string): string => `the reviewer gave no verdict, ${JSON.stringify(error)}`,
    commit: (error: string): string => `git could not commit, ${JSON.stringify(error)}`,
    blocker: (why: string): string => `the model reported a blocker, ${JSON.stringify(why)}`,
    superseded: (skill: string): string => `${skill} was started`,
    unwritable: (remedy: string): string =>
      `no command has been able to write its state. ${remedy.replace(/\.$/, '')}`,
  } satisfies Record<PauseCause['cause'], (detail: string) => string>,
  paused: (skill: string, reason: string, resumeWith: string): string =>
    `${skill} is paused because ${reason}. \`$${resumeWith} continue\` takes it up again.`,
  checks: (skill: string, commands: string): string => `${skill} will check the work with: ${commands}`,
  noChecks: (skill: string): string =>
    `${skill} found no checks, so nothing will prove the work. List them under "verify" in omk.config.json.`,
  /** `faults` is in English. */
  faultyConfig: (faults: string, skill: string, commands: string): string =>
    `${faults}\nUntil that is fixed, ${skill} keeps its list of checks: ${commands || 'none'}`,
  carriesOut: (skill: string, count: number, path: string): string =>
    `${skill} will carry out ${count === 1 ? 'this task' : `these ${count} tasks`} of ${path}:`,
  mayCarryOut: (count: number, path: string): string =>
    `${path} has ${count} open ${count === 1 ? 'task' : 'tasks'}. The model will say whether you asked for ${count === 1 ? 'it' : 'them'}:`,
  moreTasks: (count: number): string => `and ${count} more`,
  noTests: 'None of these seems to run tests. List your checks under "verify" in omk.config.json.',
  nothingFoundFor: (manifests: string): string => `No check was found for ${manifests}.`,
  notInstalled: (tools: string): string => `Configured but not installed, and so left out: ${tools}.`,
  /** `remedy` is the harness's own, in English. */
  sandboxed: (_root: string, remedy: string): string => remedy,
  diskFull: (root: string): string => `The disk that holds ${root} is full. Free some space, and try again.`,
  homeAsProject: (root: string): string =>
    `${root} holds your home folder, with your keys and settings, so no workflow starts there. Open the conversation in a project's own folder, or in a new one.`,
  sharesCheckout: (skill: string, runId: string): string =>
    `${skill} is at work in this checkout too (${runId}). While both work, it cannot be told whose change is whose, and \`undo\` leaves those files. Work in a git worktree, or stop it with \`$cancel ${runId}\`.`,
  notCovered: (count: number, examples: string): string =>
    `The snapshots do not cover ${count} uncommitted ${count === 1 ? 'file' : 'files'} (${examples}), for size or number. \`undo\` cannot restore such a file, and there is no diff of it. Commit or ignore it.`,
  cannotWrite: (root: string, code: string): string =>
    `omk cannot write to ${root}/.omk (${code}). Make that folder writable.`,
  inUse: (file: string): string =>
    `${file} is held open by another program, such as an editor or a virus scanner. Close it there, and try again.`,
  /** `cause` is in English, as the model is told it. */
  failed: (cause: string): string => cause,
  typeAnswer: 'Type an answer…',
  whatToType: (options: string[]): string =>
    `Your reply picked no option. To pick one, type just ${quotedList(options, ' or ')}.`,
  waived: (names: string[]): string => `Waived: ${fileList(names)}.`,
  nothingWaived: (waivable: string[]): string =>
    waivable.length > 0
      ? `Nothing was waived. Type just \`waive\` and one of these: ${fileList(waivable)}.`
      : 'Nothing was waived: there is nothing that can be waived now.',
  activeElsewhere: (skill: string, runId: string): string =>
    `${skill} is running in another conversation. \`$${skill} continue\` moves it here, and \`$cancel ${runId}\` stops it.`,
  lost: (skill: string, task: string): string =>
    `The ${skill} run was lost, because .omk/ was removed (as \`git clean -fdx\` does). To start again, type: $${skill} ${task}`,
  damaged: (file: string, keptAs: string): string => `${file} was damaged, and is kept as ${keptAs}.`,
};
