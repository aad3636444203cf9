import { doubts } from './doubts.ts';

/** The words of `omk-skills report`. Their arguments are Markdown already. */
export const report = {
  headings: {
    tasks: 'Tasks',
    criteria: 'Success criteria',
    todos: 'To-dos',
    files: 'Files changed',
    artifacts: 'Plans and notes',
    checks: 'Checks',
    reviews: 'Reviews',
    flags: 'Weakened checks',
    decisions: "The user's decisions",
    timeline: 'Timeline',
  },
  statuses: {
    active: 'still running',
    paused: 'paused',
    complete: 'complete',
    failed: 'failed',
    cancelled: 'cancelled',
  },
  waitsForUser: 'waiting for the user',
  /** Between a thing and what is said of it, and between the items of a list. */
  colon: ': ',
  comma: ', ',
  more: (count: number): string => `and ${count} more`,
  duration: (hours: number, minutes: number, seconds: number): string =>
    hours > 0 ? `${hours}h ${minutes}m` : minutes > 0 ? `${minutes}m ${seconds}s` : `${seconds}s`,
  outcome: (status: string, phase: string): string => `**Outcome:** ${status}, in the phase ${phase}`,
  pausedBecause: (reason: string): string => `**Paused because** ${reason}`,
  time: (duration: string, started: string): string => `**Time:** ${duration}, from ${started}`,
  runs: (runs: string): string => `**Runs:** ${runs}`,
  worktree: (path: string): string => `**Worktree:** ${path}`,
  olderWorktree:
    'The worktree is older than the run, so this is against its commit, and may include edits that were there before.',
  goneWorktree: 'removed since',
  undone: (files: string): string => `**Undone since:** ${files}`,
  changedSince: (count: number, files: string): string =>
    `**${count === 1 ? '1 file has' : `${count} files have`} changed since**, which this report does not cover: ${files}`,
  tasks: {
    columns: ['N', 'Task', 'Outcome', 'Checks', 'Time', 'Tokens'],
    statuses: {
      pending: 'not begun',
      doing: 'begun',
      done: 'done',
      leftTests: 'done, with new tests left for a later task',
      reopened: '**open again**',
      unchanged: '**done with no change**',
      left: '**left open**',
      failed: '**failed**',
      skipped: 'ticked or removed by the user',
    },
    howToUndo: (command: string): string => `To go back to the end of one: ${command}`,
  },
  tickedByModel: 'The model ticks these itself.',
  changes: { added: 'added', changed: 'changed', deleted: 'deleted' },
  output: "a log or a check's output",
  noFiles: 'No file was changed.',
  noSnapshots:
    'There are no snapshots to compare, so it cannot be told which files were changed, or have changed since.',
  unknownOwner: 'it cannot be told who changed it',
  alsoAtWork: (runId: string): string => `${runId} was at work too`,
  byOthers: (count: number, files: string): string =>
    `Somebody else changed ${count === 1 ? '1 file' : `${count} files`} meanwhile, which this report leaves out: ${files}`,
  headMoved: (folder: string, from: string, to: string): string =>
    `**HEAD moved** in ${folder}, from ${from} to ${to}. What those commits brought is not the run's work.`,
  noDiff: 'There was no diff, because git could not be used. A weakened check would have gone unseen.',
  partial: 'The first snapshot is later than the start, so earlier changes are missing here.',
  results: {
    passed: 'passed',
    stale: '**stale** (it passed, and then files changed)',
    failed: '**failed**',
    'timed-out': '**timed out**',
    'could-not-run': '**could not run**',
    'not-run': '**not run**',
  },
  exitCode: (code: number): string => `exit ${code}`,
  bySandbox: "the harness's sandbox broke it",
  failedBefore: 'failed before the work',
  passedBefore: 'passed before the work',
  measured: (name: string, value: string, before: string | undefined): string =>
    `${name} = ${value}${before === undefined ? '' : ` (${before} before the work)`}`,
  waived: '**waived by the user**',
  counts: ({
    passed,
    failed,
    skipped,
    findings,
  }: Record<'passed' | 'failed' | 'skipped' | 'findings', number>): string =>
    findings > 0 && passed + failed === 0
      ? `errors: ${findings}`
      : `tests: ${passed} passed, ${failed} failed, ${skipped} skipped`,
  tests: {
    new: '**New failures**',
    unknown: '**Failing**, and not run before the work',
    others: '**Failing** since a change by somebody else',
    old: 'Failing since before the work',
    flaky: 'Flaky, having passed and failed on the same files',
    neverFailed: (count: number): string => `New tests that were never seen to fail (${count})`,
    setAside: (role: string | undefined): string =>
      role ? `**Set aside** by the ${role} as unrelated` : '**Waived** by the user',
  },
  noChecks: 'No check was run.',
  verdicts: { approve: 'approved', reject: '**rejected**' },
  earlierReviews: (count: number): string => `Earlier reviews, which \`--json\` has: ${count}.`,
  flagKinds: doubts,
  clearedBy: (role: string | undefined): string => `cleared by the ${role ?? 'user'}`,
  notCleared: '**not cleared**',
  chose: (option: string): string => `Chose ${option}`,
  waivedCheck: (check: string): string => `**Waived** the check ${check}`,
  droppedCriterion: (text: string): string => `**Dropped** the criterion “${text}”`,
  remarked: 'Added to the task',
  overruled: (role: string): string => `**Overruled** the ${role}'s rejection`,
  waivedFiles: (files: string): string => `**Waived** the changes to ${files}`,
  moments: {
    start: 'start',
    'checks-passed': 'checks passed',
    'checks-failed': 'checks failed',
    paused: 'paused',
    resumed: 'resumed',
    cancelled: 'cancelled',
  },
  snapshotColumns: ['Snapshot', 'After', 'The files at'],
  howToUndo: (command: string): string => `To go back to one: ${command}`,
};
