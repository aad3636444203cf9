import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type GitResult, tryGit } from '@omk-skills/project/git';
import type { GitSpec } from './spec.ts';

/** It comes before the repository's own attributes: no filter runs, and the bytes are the commit's on every system. */
const AS_COMMITTED = '* -text -eol -filter -ident -working-tree-encoding\n';

export const CHECK_THE_ADDRESS = 'Check the address and the ref, and that `git clone` of it works for you.';

/** Git's output, or an error with git's own reason and the advice. */
export function readOutput(spec: GitSpec, { ok, stdout, message }: GitResult, advice: string): string {
  if (ok) return stdout.toString().trim();
  const reason = message.split('\n').slice(0, 3).join('\n  ');
  throw new Error(`git could not fetch ${spec.repository}:\n  ${reason}\n${advice}`);
}

/** A bare repository of our own, which one source is fetched into. It runs no hook. */
export class Store {
  readonly #gitDir: string;

  /** `dir` is an empty folder. */
  constructor(
    readonly spec: GitSpec,
    private readonly dir: string,
    isSha256: boolean,
  ) {
    this.#gitDir = join(dir, 'store');
    const init = ['init', '--quiet', '--bare', '--template=', this.#gitDir];
    const variables = { GIT_DEFAULT_HASH: isSha256 ? 'sha256' : 'sha1' };
    readOutput(spec, tryGit(init, { cwd: dir, variables }), 'Check that git is installed and on PATH.');
    mkdirSync(join(this.#gitDir, 'info'), { recursive: true });
    writeFileSync(join(this.#gitDir, 'info', 'attributes'), AS_COMMITTED);
  }

  git(args: string[], input?: Buffer): GitResult {
    const settings = ['core.fsmonitor=false', `core.hooksPath=${join(this.dir, 'no-hooks')}`, 'gc.auto=0'];
    const options = ['--git-dir', this.#gitDir, ...settings.flatMap((setting) => ['-c', setting])];
    return tryGit([...options, ...args], { cwd: this.dir, input });
  }

  /** Fetches a ref or a commit, and returns the commit. `advice` is for one that is not there. */
  fetch(wanted: string, advice: string): string {
    const fetch = (...args: string[]): GitResult =>
      this.git(['fetch', '--quiet', '--no-recurse-submodules', ...args]);
    const shallow = fetch('--depth=1', '--no-tags', '--', this.spec.url, wanted);
    // Not every server hands out a commit by its id, and none by a short one.
    const searchesHistory = !shallow.ok && /^[0-9a-f]{7,64}$/.test(wanted);
    const fetched = searchesHistory
      ? fetch('--tags', '--', this.spec.url, '+refs/heads/*:refs/remotes/all/*')
      : shallow;
    readOutput(this.spec, fetched, CHECK_THE_ADDRESS);
    const found = this.git(['rev-parse', '--verify', `${searchesHistory ? wanted : 'FETCH_HEAD'}^{commit}`]);
    return readOutput(this.spec, { ...found, message: `It has no commit ${wanted}.` }, advice);
  }

  /** The entries of `-z` output. None if git fails. */
  list(args: string[]): string[] {
    return this.git(args).stdout.toString().split('\0').filter(Boolean);
  }
}
