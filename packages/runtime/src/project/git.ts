import { spawnSync } from 'node:child_process';
import { closeSync, openSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { randomId } from '../random-id.ts';

export interface GitListing {
  /** Files that are as the index has them, with their blob ids. */
  clean: Map<string, string>;
  /** Files and nested repositories whose content has to be read. */
  unsure: string[];
}

/** What git knows of the files under `dir`, ignored ones left out; undefined where git cannot say. */
export function listWithGit(dir: string): GitListing | undefined {
  const listed = git(dir, ['ls-files', '-z', '-v', '--stage', '--others', '--exclude-standard']);
  const changed =
    listed &&
    git(dir, ['diff-files', '-z', '--name-only', '--relative', '--ignore-submodules'], filtersOff(dir));
  if (!listed || !changed) return undefined;

  const clean = new Map<string, string>();
  const unsure = new Set(changed);
  for (const entry of listed) {
    // `? path`, or `<tag> <mode> <id> <stage>\t<path>`, where only the tag H vouches for the file.
    const path = entry.slice(entry[0] === '?' ? 2 : entry.indexOf('\t') + 1);
    if (entry[0] === 'H' && !entry.startsWith('160000', 2) && !unsure.has(path))
      clean.set(path, entry.slice(9, entry.indexOf(' ', 9)));
    else unsure.add(path.replace(/\/$/, ''));
  }
  return { clean, unsure: [...unsure] };
}

/** A repository's config can name programs, and a hook must never run a project's commands. */
function filtersOff(dir: string): string[] {
  return (
    git(dir, ['config', '-z', '--name-only', '--get-regexp', '^filter\\..*\\.(clean|process|required)$']) ??
    []
  );
}

function git(dir: string, args: string[], blankedKeys: string[] = []): string[] | undefined {
  const blanked = ['core.fsmonitor', ...blankedKeys];
  const env = {
    ...Object.fromEntries(
      Object.entries(process.env).filter(([name]) => !/^GIT_(DIR|WORK_TREE|INDEX_FILE)$/.test(name)),
    ),
    ...Object.fromEntries(
      blanked.flatMap((key, index) => [
        [`GIT_CONFIG_KEY_${index}`, key],
        [`GIT_CONFIG_VALUE_${index}`, ''],
      ]),
    ),
    GIT_CONFIG_COUNT: String(blanked.length),
    GIT_OPTIONAL_LOCKS: '0',
    GIT_NO_LAZY_FETCH: '1',
  };
  // Through a file, because some sandboxes give a child's pipes no data.
  const { file, descriptor } = openScratchFile(dir);
  try {
    const { status } = spawnSync('git', args, {
      cwd: dir,
      env,
      stdio: ['ignore', descriptor, 'ignore'],
      timeout: 20_000,
      windowsHide: true,
    });
    return status === 0 ? readFileSync(file, 'utf8').split('\0').slice(0, -1) : undefined;
  } finally {
    closeSync(descriptor);
    rmSync(file, { force: true });
  }
}

function openScratchFile(dir: string): { file: string; descriptor: number } {
  const open = (folder: string): { file: string; descriptor: number } => {
    const file = join(folder, `omk-${randomId()}.tmp`);
    return { file, descriptor: openSync(file, 'wx', 0o600) };
  };
  try {
    return open(tmpdir());
  } catch {
    // A sandbox may close the temp folder and still leave the project open.
    return open(join(dir, '.omk'));
  }
}
