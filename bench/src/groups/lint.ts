import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fasterBy, type Group, type Options, type Row, skipped } from '../group.ts';
import { CLI, interleave, node, timer } from '../measure.ts';
import { installPeers, LINT_PEER } from '../peer.ts';
import { copySkills, listSkillFolders, NEEDS_PUBLIC, pickEvenly } from '../public-skills.ts';

const SKILLS = 200;
const TARGET = 3;
/** A skill that finds its files there is translated, and lint then checks the result. */
const HARNESS_HOME = /(?:~|\$\{?HOME\}?)\/\.\w/;

export const lint: Group = async (options) => {
  const all = listSkillFolders(options.publicSkills);
  const plain = all.filter((folder) => !HARNESS_HOME.test(readFileSync(join(folder, 'SKILL.md'), 'utf8')));
  return [
    await compare(`Lint of ${SKILLS} public skills`, all, join(options.dir, 'all'), options),
    await compare(
      `Lint of ${SKILLS} public skills that need no translation`,
      plain,
      join(options.dir, 'plain'),
      options,
    ),
  ];
};

async function compare(what: string, folders: string[], cwd: string, { runs, clock }: Options): Promise<Row> {
  const picked = pickEvenly(folders, SKILLS);
  if (!picked) return skipped(what, `at least ${TARGET} ×`, NEEDS_PUBLIC);
  copySkills(picked, join(cwd, '.claude/skills'));
  const peer = join(installPeers(), LINT_PEER, 'bin/claudelint');
  // Both may find errors in other people's skills, and both end with a count.
  const linter = (...args: string[]): (() => number) =>
    timer(
      {
        ...node(cwd, ...args),
        alsoFine: [1],
        didWork: (...output) => /\d+ errors?, \d+ warnings?/.test(output.join()),
      },
      clock,
    );
  const times = await interleave(
    { ours: linter(CLI, 'lint', '.claude/skills'), peer: linter(peer, 'validate-skills') },
    runs,
  );
  return fasterBy(what, times.ours, [LINT_PEER, times.peer], TARGET);
}
