import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';
import { stringify } from 'yaml';
import { buildPack, writeFiles } from '../../support/cli.ts';
import { talk } from './bed.ts';

/** Builds skills from their workflows, and gives a way to talk to them. The folder's name would trip a shell. */
export function buildWorkflows(workflows: Record<string, object>, files: Record<string, string> = {}) {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), "omk's $pack-")));
  afterAll(() => rmSync(dir, { recursive: true }));
  const skills = Object.entries(workflows).map(([name, workflow]) => [
    `${name}/SKILL.md`,
    `---\n${stringify({ name, description: 'Use when testing.', workflow })}---\nDo: {{ARGUMENTS}}\n`,
  ]);
  writeFiles(join(dir, 'pack'), {
    ...Object.fromEntries(skills),
    'roles/judge.md':
      '---\nname: judge\ndescription: Judges.\n---\nEnd with VERDICT: APPROVE or VERDICT: REJECT.\n',
    ...files,
  });
  buildPack(join(dir, 'pack'), join(dir, 'dist'), '--harness', 'claude-code');
  return (root: string, session = 'A') => ({
    ...talk(root, session, undefined, join(dir, 'dist')),
    launcher: join(dir, 'dist/claude-code/omk.cjs'),
  });
}
