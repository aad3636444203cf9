// The machine of somebody who has followed the docs so far: it has all that their commands name, and no network.
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { findExecutable } from '@omk-skills/adapter-kit/driver';
import { commit, git, manifest } from '../installing/support/git.ts';
import { skill } from '../installing/support/user.ts';
import { CLI, omkSkills, REPO, writeFiles } from '../support/cli.ts';
import { adapters } from './pages.ts';

const FINISHED_RUN = `description: a finished run
files: { ok.txt: "" }
config: { verify: cat ok.txt }
steps:
  - user: $ralph fix it
  - { write: ok.txt, text: fixed }
  - omk: phase verifying
  - omk: verify
  - { delegate: architect, reply: "VERDICT: APPROVE" }
  - omk: phase complete
`;

const FILES = {
  'project/skills/ship/SKILL.md': skill('ship'),
  'project/skills/ship/gate.scenario.yaml':
    'description: it loads\nsteps:\n  - { user: $ship it, told: Do it. }\n',
  'project/my-skills/package.json': manifest('my-skills', '1.0.0'),
  'project/my-skills/greet/SKILL.md': skill('greet'),
  'my-plugin/skills/tidy/SKILL.md': skill('tidy'),
  'github/acme/skills/package.json': manifest('acme-skills', '1.0.0'),
  'github/acme/skills/deploy/SKILL.md': skill('deploy'),
  'github/acme/skills/review-sql/SKILL.md': skill('review-sql'),
};

/** Sets it up in `dir`. */
export function readersMachine(dir: string) {
  const [live, saved, bin] = ['live', 'saved', 'bin'].map((name) => join(dir, name));
  const [home, project, github] = ['home', 'project', 'github'].map((name) => join(live, name));
  const env = { HOME: home, PATH: bin, TMPDIR: dir, NO_COLOR: '1', GIT_ALLOW_PROTOCOL: 'file' };
  const shell = (line: string) => spawnSync('sh', ['-ec', line], { cwd: project, env, encoding: 'utf8' });

  mkdirSync(bin);
  for (const name of ['sh', 'bash', 'cat', 'git', 'node'])
    symlinkSync(findExecutable(name, process.env.PATH), join(bin, name));
  writeFileSync(join(bin, 'omk-skills'), `#!/bin/sh\nexec node "${CLI}" "$@"\n`, { mode: 0o755 });
  writeFileSync(join(bin, 'gh'), '#!/bin/sh\nread -r first && cat\n', { mode: 0o755 });

  writeFiles(dir, { 'run.scenario.yaml': FINISHED_RUN });
  const played = omkSkills(['test', join(dir, 'run.scenario.yaml'), '--keep'], { env });
  mkdirSync(live);
  renameSync(join(/Kept in (.*)/.exec(played.stderr)[1], 'project'), project);
  writeFiles(live, FILES);
  cpSync(join(REPO, 'examples/docs-only'), join(project, 'docs-only'), { recursive: true });

  const acme = join(github, 'acme/skills');
  git(acme, 'init', '--quiet');
  git(acme, 'tag', 'v1', commit(acme));
  symlinkSync('skills', `${acme}.git`);
  writeFiles(home, { '.gitconfig': `[url "${pathToFileURL(github)}/"]\ninsteadOf = https://github.com/\n` });
  const setUp = `omk-skills setup --harness ${adapters.map(({ id }) => id)}
    omk-skills install github:acme/skills#v1 --scope project --harness codex`;
  execFileSync('sh', ['-ec', setUp], { cwd: project, env, stdio: 'pipe' });
  cpSync(live, saved, { recursive: true, verbatimSymlinks: true });

  const [run] = readdirSync(join(project, '.omk/state/runs')).map((file) => file.replace('.json', ''));
  const [snapshot] = /(?<=`)[0-9a-f]{12}(?=`)/.exec(shell('omk-skills report').stdout);
  return {
    reset() {
      rmSync(live, { recursive: true });
      cpSync(saved, live, { recursive: true, verbatimSymlinks: true });
    },
    /** With this machine's ids in place of the docs'. */
    run: (line: string) =>
      shell(line.replace(/ralph-[0-9a-f]{8}/, run).replace(/(?<=--to )(?:SNAPSHOT|[0-9a-f]{12})/, snapshot)),
  };
}
