import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { atMost, type Group } from '../group.ts';
import { CHECKOUT, interleave, node, run, timer } from '../measure.ts';
import { writeFile } from '../skills.ts';

const FILES = 50_000;
const EDITED = 20;

export const fingerprint: Group = async ({ dir, runs }) => {
  const cwd = join(dir, 'project');
  const fileAt = (index: number): string =>
    join(cwd, `part-${index % 50}/module-${index % 1000}/file-${index}.ts`);
  for (let index = 0; index < FILES; index++) writeFile(fileAt(index), `export const value = ${index};\n`);
  const git = (...args: string[]): unknown => run({ argv: ['git', ...args], cwd });
  git('init', '--quiet');
  git('add', '.');
  git(
    '-c',
    'user.name=bench',
    '-c',
    'user.email=bench@example.com',
    '-c',
    'gc.auto=0',
    'commit',
    '--quiet',
    '-m',
    'Start',
  );
  // Half are changed files, and half are new ones.
  for (let index = FILES - EDITED / 2; index < FILES + EDITED / 2; index++)
    writeFile(fileAt(index), 'edited\n');

  const probe = join(dir, 'probe.cjs');
  buildSync({
    entryPoints: [join(CHECKOUT, 'bench/src/fingerprint-probe.ts')],
    outfile: probe,
    bundle: true,
    platform: 'node',
  });
  const ours = (): number => {
    const didWork = (stdout: string): boolean => JSON.parse(stdout).files === FILES + EDITED / 2;
    return JSON.parse(run({ ...node(cwd, probe), didWork }).stdout).time;
  };
  const times = await interleave({ ours, status: timer({ argv: ['git', 'status'], cwd }, 'wall') }, runs);
  return [
    atMost(
      `Tree fingerprint, ${FILES.toLocaleString('en')} files in git`,
      times.ours,
      ['`git status`', times.status],
      3,
    ),
  ];
};
