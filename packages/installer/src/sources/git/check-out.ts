// Fetches with the user's own git, so that their keys and credential helpers apply.
import { mkdirSync, mkdtempSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { isInside } from '@omk-skills/project';
import { isFolder } from '../../disk/read.ts';
import { fetchLargeFiles, listPointers, type Pointer } from './large-files.ts';
import { findTagInRange, type Refs, splitPageAddress } from './refs.ts';
import { addressParts, type GitSpec } from './spec.ts';
import { readOutput, Store } from './store.ts';
import { findSubmoduleSource, listSubmodules } from './submodules.ts';

export interface Checkout {
  /** With a page's address split into its ref and its folder. */
  spec: GitSpec;
  root: string;
  commit: string;
  /** The tag that a range chose. */
  tag?: string;
  hasSubmodules: boolean;
}

export interface CheckoutOptions {
  refs: Refs;
  /** The lock's commit, in place of the spec's ref. */
  pinned?: string;
  skipsSubmodules?: boolean;
  scratch: string;
  tell(message: string): void;
}

/** One checkout in the making, over all its submodules. */
interface Progress extends CheckoutOptions {
  /** The folder that was asked for. */
  wanted: string;
  pointers: Pointer[];
  hasSubmodules: boolean;
}

const MAX_SUBMODULE_DEPTH = 8;

export function checkOut(given: GitSpec, options: CheckoutOptions): Checkout {
  const { refs, pinned, scratch, tell } = options;
  const spec = splitPageAddress(given, refs);
  const tag = spec.range && !pinned ? findTagInRange(spec, spec.range, refs) : undefined;
  const dir = mkdtempSync(join(scratch, 'git-'));
  const store = new Store(spec, dir, refs.isSha256);
  const commit = pinned
    ? store.fetch(pinned, 'Its history was rewritten. Run `omk-skills update` to take what it has now.')
    : store.fetch(tag ? `refs/tags/${tag}` : (spec.ref ?? 'HEAD'), 'Check the ref.');

  // The folder names a pack that has no package.json.
  const root = join(dir, 'files', addressParts(spec).at(-1) ?? 'pack');
  const wanted = join(root, spec.folder ?? '');
  const progress: Progress = { ...options, wanted, pointers: [], hasSubmodules: false };
  writeFiles(store, commit, root, progress, 0);
  if (isFolder(wanted)) fetchLargeFiles(progress.pointers, wanted, tell);
  return { spec, root, commit, tag, hasSubmodules: progress.hasSubmodules };
}

function writeFiles(store: Store, commit: string, root: string, progress: Progress, depth: number): void {
  mkdirSync(root, { recursive: true });
  readOutput(
    store.spec,
    store.git(['--work-tree', root, 'read-tree', '--reset', '-u', commit]),
    'Tell its author.',
  );
  progress.pointers.push(...listPointers(store, commit, root));
  if (progress.skipsSubmodules) return;
  for (const submodule of listSubmodules(store, commit)) {
    const dir = join(root, submodule.path);
    if (!isInside(progress.wanted, dir) && !isInside(dir, progress.wanted)) continue;
    progress.hasSubmodules = true;
    try {
      if (depth === MAX_SUBMODULE_DEPTH)
        throw new Error(`It is nested more than ${MAX_SUBMODULE_DEPTH} deep.`);
      // Where case is ignored, a link of the repository's may have the folder's name.
      if (!isInside(realpathSync(root), realpathSync(dir))) throw new Error('Its folder is a link.');
      const spec = findSubmoduleSource(submodule, store.spec);
      progress.tell(`Fetching the submodule ${submodule.path} from ${spec.repository}…`);
      const inner = new Store(spec, mkdtempSync(join(progress.scratch, 'git-')), progress.refs.isSha256);
      writeFiles(inner, inner.fetch(submodule.commit, 'Tell its author.'), dir, progress, depth + 1);
    } catch (error) {
      // It may be private, and hold nothing that the pack needs.
      progress.tell(
        `The submodule ${submodule.path} is left out, with any skill in it. ${(error as Error).message}`,
      );
    }
  }
}
