const count = (number: number, noun: string): string => `${number} ${noun}${number === 1 ? '' : 's'}`;

/** What `status`, `cancel`, `diff`, `undo` and `clean` say. */
export const history = {
  problems: {
    'no-runs': ({ root }: { root: string }): string =>
      `There are no runs in ${root}. Run this inside the project that has one.`,
    'no-such-run': ({ runId, root }: { runId: string; root: string }): string =>
      `There is no run ${runId} in ${root}. \`omk-skills status\` lists its runs.`,
    'run-damaged': ({ runId }: { runId: string }): string =>
      `The file of run ${runId}, in .omk/state/runs/, is damaged.`,
    'newer-format': ({ file, format }: { file: string; format: number }): string =>
      `${file} is in format ${format}, from a newer omk-skills. It was left as it is; upgrade omk-skills to go on.`,
    locked: ({ file }: { file: string }): string => `${file} stays locked by other omk commands. Try again.`,
    'linked-folder': ({ file }: { file: string }): string =>
      `${file} is a symbolic link, and omk writes only inside the project. Replace it with a folder.`,
    'no-snapshots': ({ runId }: { runId: string }): string =>
      `The snapshots of ${runId} cannot be read: it is older than snapshots, they were removed, or git is missing. \`omk-skills report\` has the rest.`,
    'no-diff': ({ runId }: { runId: string }): string =>
      `There is no diff of ${runId}, because git could not be used. \`omk-skills report\` lists the files that it changed.`,
    'still-active': ({ runId }: { runId: string }): string =>
      `${runId} is still running. Stop it first: omk-skills cancel ${runId}`,
    'no-such-snapshot': ({ runId, snapshot }: { runId: string; snapshot: string }): string =>
      `"${snapshot}" does not name one snapshot or finished task of ${runId}. \`omk-skills report ${runId}\` lists them.`,
    'worktree-gone': ({ path }: { path: string }): string =>
      `The work was in the worktree ${path}, which is gone, so there is nothing to undo.`,
    'other-checkout': ({ runId, path }: { runId: string; path: string }): string =>
      `This checkout has no runs. To undo the latest, which worked in ${path}: omk-skills undo ${runId}`,
    'older-worktree': ({
      runId,
      path,
      snapshot,
    }: {
      runId: string;
      path: string;
      snapshot: string;
    }): string =>
      `The worktree ${path} is older than the run, so your own uncommitted edits there cannot be told from the run's. To go back to its commit all the same: omk-skills undo ${runId} --to ${snapshot}`,
    'undo-unreadable': ({ undoId }: { undoId: string }): string =>
      `There is no readable record of ${undoId} in .omk/undos/.`,
    'undo-has-no-snapshots': ({ undoId }: { undoId: string }): string =>
      `${undoId} is an undo, which is taken back whole. Leave out --to.`,
  },
  diskFull: 'The disk is full. Free some space, and run the command again.',
  unwritable: (cause: string): string =>
    `A file cannot be written (${cause}). Fix that, and run the command again.`,
  statuses: {
    active: 'active',
    paused: 'paused',
    complete: 'complete',
    failed: 'failed',
    cancelled: 'cancelled',
  },
  status: {
    labels: {
      task: 'task',
      phase: 'phase',
      paused: 'paused',
      pipeline: 'pipeline',
      todos: 'to-dos',
      tasks: 'tasks',
      artifact: 'artifact',
      next: 'next',
    },
    none: (root: string): string => `No runs in ${root}.`,
    phase: (phase: string, iteration: number, most: number): string =>
      `${phase}, iteration ${iteration} of ${most}`,
    paused: (reason: string, skill: string): string => `${reason}; type $${skill} continue`,
    todos: (done: number, all: number): string => `${done} of ${all} done`,
    tokens: (count: string): string => `${count} tokens`,
    gated: (phase: string): string => `${phase}, once these are met:`,
  },
  cancel: {
    nothingOpen: 'No run is open in this project, so nothing was cancelled.',
    ended: (runId: string, status: string): string => `${runId} has already ended: it is ${status}.`,
    done: (runId: string): string =>
      `Cancelled ${runId}. Its model is refused at its next omk command, and is not sent back to work.`,
    already: (runId: string): string => `${runId} was already cancelled.`,
    howToGoOn: (skill: string): string =>
      `To go on from where it was, type \`$${skill} continue\` in a conversation.`,
  },
  diff: {
    noFiles: (runId: string): string => `${runId} changed no file.`,
    worktree: (path: string): string => `The work was in the worktree ${path}.`,
    olderWorktree: 'It is older than the run, so this is against its commit, and may include earlier edits.',
    partial: 'The first snapshot is later than the start of the run, so earlier changes are missing.',
    withheld: (path: string): string => `${path} is left out, as it may hold keys or was ignored.`,
    unknown: (path: string): string => `${path} is left out, as it cannot be told who changed it.`,
    others: (number: number): string =>
      `Left out: ${count(number, 'file')} that somebody else changed meanwhile.`,
    unstored: (path: string): string => `${path} was changed too, but is over 1 MB or no longer stored.`,
    shared: (path: string): string => `${path} was also edited outside the run, and the diff has both.`,
  },
  undo: {
    heading: (runId: string, dir: string, target: string): string =>
      `Undoing ${runId} in ${dir}, back to ${target}:`,
    targets: {
      start: (id: string): string => `its start (${id})`,
      'first-snapshot': (id: string): string => `its first snapshot (${id}), which is later than its start`,
      snapshot: (id: string): string => `the snapshot ${id}`,
      undo: (id: string): string => `the files before ${id}`,
    },
    actions: { restore: 'restore', recreate: 'recreate', delete: 'delete', leave: 'leave' },
    inexact: 'as git would check it out; its line endings may have differed',
    reasons: {
      edited: 'it was edited since',
      shared: "it was also edited outside the run, between two of the run's edits",
      unseen: 'it may have been there before the run, ignored or uncommitted',
      ignored: 'it is ignored now, so it cannot be told who changed it',
      'turn-end': 'it changed after the run was last seen at work',
      commit: 'it cannot be told whether the run or a commit of somebody else changed it',
      'other-run': 'another run was at work too',
      'only-copy': 'it may have been moved from a file that cannot be restored, and be the only copy',
      'not-stored': 'cannot be restored: it was over 1 MB, git was missing, or its contents are gone',
      'in-the-way': 'cannot be restored: another file is in its place',
      'no-access': 'cannot be restored: permission denied',
    },
    others: (number: number): string =>
      `Left alone: ${count(number, 'file')} that somebody else changed meanwhile.`,
    howToTakeAll: 'To put back the files whose owner is unknown too, add --all.',
    gitUntouched: "Git's index and commits are left alone, and so are ignored files.",
    nothingToDo: 'There is nothing to put back.',
    question: 'Go on? [y/N] ',
    declined: 'Nothing was changed.',
    needsYes: 'Nothing was changed, as there is no terminal to ask in. Add --yes to go on.',
    howToTakeBack: (undoId: string): string => `To take this back: omk-skills undo ${undoId}`,
    done: (changed: number, left: number): string =>
      `Put back ${count(changed, 'file')}${left > 0 ? `, and left ${left} alone` : ''}.`,
  },
  clean: {
    nothing: (days: number): string =>
      `No finished run is older than ${count(days, 'day')}. --days sets that age.`,
    removed: (runs: number, size: string): string =>
      `Removed ${count(runs, 'run')}, and freed ${size}. Specs, plans and notes are kept.`,
    wouldRemove: (runs: number, size: string): string =>
      `This would remove ${count(runs, 'run')}, and free ${size}. Nothing was changed.`,
    holdsPlan: (runId: string): string =>
      `${runId} is kept: it holds the approval of a plan that no run has built.`,
  },
};
