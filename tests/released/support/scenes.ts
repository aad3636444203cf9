// What the writer of the second release's fixtures and their tests both need to know.
import { execFileSync } from 'node:child_process';
import { chmodSync, mkdirSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { PROJECT } from './runs.ts';

/** The project's one commit. Snapshots borrow these files from git. */
export const COMMITTED = {
  ...PROJECT,
  'notes.txt': 'Committed.\n',
  'old.js': 'module.exports = 0;\n',
  'windows.txt': 'one\r\ntwo\r\n',
  'run.sh': 'node check.js\n',
};

/** The user's work from before the run, which only the snapshots hold. */
export const UNCOMMITTED = { 'notes.txt': 'Committed.\nNot committed.\n', 'draft.txt': 'A draft.\n' };

/** What the finished run wrote. It also fixed sum.js, deleted old.js and made run.sh executable. */
export const WORK = {
  'notes.txt': 'Rewritten.\n',
  'draft.txt': 'Rewritten.\n',
  'windows.txt': 'one\r\n2\r\n',
  'lib/new.js': 'module.exports = 1;\n',
};

export const TEAM_SOURCE = 'github:acme/team-skills#v1';

/** Has git take `github:` addresses from `remotes/`, beside the home folder. */
export const writeGitConfig = (root: string) =>
  writeFileSync(
    join(root, 'home/.gitconfig'),
    `[url "file://${root}/remotes/"]\n\tinsteadOf = https://github.com/\n`,
  );

export function git(cwd: string, ...args: string[]) {
  const identity = ['-c', 'user.name=test', '-c', 'user.email=test@example.invalid'];
  const env = { PATH: process.env.PATH, HOME: cwd, GIT_CONFIG_NOSYSTEM: '1' };
  return execFileSync('git', [...identity, ...args], { cwd, env, encoding: 'utf8', stdio: 'pipe' }).trim();
}

/** Puts a stand-in for `claude -p` on the PATH, which acts out `script`. Returns the variables that it needs. */
export function standInForClaude(standIn: string, home: string, script: unknown[][]) {
  const program = join(home, 'bin/claude');
  mkdirSync(dirname(program), { recursive: true });
  writeFileSync(program, `#!/bin/sh\nexec '${process.execPath}' '${standIn}' "$@"\n`);
  chmodSync(program, 0o755);
  writeFileSync(join(home, 'scripts.json'), JSON.stringify([script]));
  return { PATH: [dirname(program), process.env.PATH].join(delimiter), TESTED_VERSION: '2.1.358' };
}

/** A pack with a workflow that needs no reviewer, and a plain skill. */
export const TEAM_PACK = {
  'package.json': '{ "name": "team", "version": "1.0.0" }\n',
  'jot/SKILL.md': '---\nname: jot\ndescription: Use when asked for a note.\n---\nWrite the note.\n',
  'chore/SKILL.md': `---
name: chore
description: Use when asked for a chore.
workflow:
  start: working
  phases:
    working: { next: [done] }
    done: { final: true }
---
Do the chore.
`,
};
