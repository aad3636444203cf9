import { readDiff } from '@omk-skills/history';
import colors from 'picocolors';
import { say, shownPath, worded } from '../history/speech.ts';
import { printable } from '../install/preview.ts';

const COLOURS = [
  [/^(?:diff |\+\+\+ |--- )/, colors.bold],
  [/^@@/, colors.cyan],
  [/^\+/, colors.green],
  [/^-/, colors.red],
] as const;

export function diff(id: string | undefined, options: { binary?: boolean }): void {
  const { runId, patch, unstored, withheld, shared, unknown, others, isPartial, worktree } = worded(() =>
    readDiff(process.cwd(), id, options),
  );
  // A pipe gets the exact bytes, which `git apply` needs.
  process.stdout.write(process.stdout.isTTY ? forTerminal(patch) : patch);
  const notes = [
    patch.length + unstored.length + withheld.length + unknown.length === 0 && say.diff.noFiles(runId),
    worktree && say.diff.worktree(shownPath(worktree.path)),
    worktree?.isOlder && say.diff.olderWorktree,
    isPartial && say.diff.partial,
    ...unstored.map((path) => say.diff.unstored(shownPath(path))),
    ...withheld.map((path) => say.diff.withheld(shownPath(path))),
    ...unknown.map((path) => say.diff.unknown(shownPath(path))),
    others.length > 0 && say.diff.others(others.length),
    ...shared.map((path) => say.diff.shared(shownPath(path))),
  ];
  for (const note of notes) if (note) console.error(note);
}

function forTerminal(patch: Buffer): string {
  return printable(patch.toString()).replace(
    /^.+/gm,
    (line) => COLOURS.find(([pattern]) => pattern.test(line))?.[1](line) ?? line,
  );
}
