// A commit is staged in an index of its own, so that whatever the user has staged stays out of it, and stays staged.
import { copyFileSync, existsSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { asInput } from '@omk-skills/project/raw-paths';
import { type Checkout, type Files, isSameVersion, listDiffering, type Version } from './checkout.ts';
import { CONFLICT, carryOver } from './merge.ts';
import type { OwnFiles } from './own-files.ts';

export interface Staged {
  index: string;
  files: Files;
  /** The files that have more on disk than is staged. */
  unfinished: Set<string>;
}

/** Undefined when the commit would be empty. */
export function stage(
  checkout: Checkout,
  head: string | undefined,
  own: OwnFiles,
  scratch: string,
): Staged | undefined {
  const index = join(scratch, 'index');
  const usersIndex = join(checkout.gitDir, 'index');
  // From a copy, git knows which files are unchanged, and which a sparse checkout lacks.
  if (existsSync(usersIndex)) copyIndex(usersIndex, index);
  checkout.git(['read-tree', ...(head ? ['--reset', head] : ['--empty'])], { index });
  checkout.git(['update-index', '--add', '--remove', '--replace', '-z', '--stdin'], {
    index,
    input: asInput(own.whole),
  });
  checkout.setEntries(own.parted, index);
  const files = checkout.readIndex(index);
  if (listDiffering(checkout.readTree(head), files).length === 0) return undefined;
  const unfinished = checkout.list(['ls-files', '-z', '--modified', '--others', '--exclude-standard'], index);
  return { index, files, unfinished: new Set(unfinished) };
}

/** Git distrusts an entry that is as new as the index's file. With a later time it would miss an edit of that second. */
function copyIndex(from: string, to: string): void {
  const { atime, mtimeMs } = statSync(from);
  copyFileSync(from, to);
  utimesSync(to, atime, Math.floor(mtimeMs / 1000));
}

/** A hook that formats files and runs `git add` takes in all that is on disk, which may be the user's work. */
export function takeBackWhatHooksAdded(checkout: Checkout, { index, files, unfinished }: Staged): void {
  const committed = checkout.readTree(checkout.resolve('HEAD'));
  const added = listDiffering(files, committed).filter((path) => unfinished.has(path));
  if (added.length === 0) return;
  checkout.git(['read-tree', '--reset', 'HEAD'], { index });
  checkout.setEntries(new Map(added.map((path) => [path, files.get(path)])), index);
  checkout.git(['commit', '--amend', '--no-edit', '--no-verify', '--allow-empty', '--quiet'], { index });
}

/** Brings the user's index up to a commit, or it would show that commit as undone. Doing it twice does no harm. */
export function updateUsersIndex(
  checkout: Checkout,
  { parent, commit }: { parent: string | undefined; commit: string },
  stagedByUser: Set<string>,
  own: OwnFiles,
): void {
  const [before, after, index] = [checkout.readTree(parent), checkout.readTree(commit), checkout.readIndex()];
  const read = ({ id }: NonNullable<Version>): Buffer => checkout.git(['cat-file', 'blob', id]);
  const entries: Files = new Map();
  for (const path of listDiffering(before, after)) {
    const [from, to, onto] = [before.get(path), after.get(path), index.get(path)];
    const isUsers = stagedByUser.has(path) && !isSameVersion(onto, from);
    const merged = isUsers ? carryOver(checkout, read, { from, to, onto }) : to;
    // Where both added lines in one place, only the file on disk shows their order.
    const version = merged === CONFLICT ? own.applyTo(path, onto) : merged;
    if (version !== CONFLICT) entries.set(path, version);
  }
  checkout.setEntries(entries);
  checkout.git(['update-index', '-q', '--refresh'], { alsoFine: [1] });
}
