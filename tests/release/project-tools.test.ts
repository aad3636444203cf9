import { readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { ensureDir } from '@omk-skills/project/storage';
import { expect, it } from 'vitest';
import { HARNESSES } from '../../packages/cli/src/harnesses.ts';
import { findNodeFolder } from '../harnesses/support/locations.ts';
import { skill, user } from '../installing/support/user.ts';
import { REPO, tempDir, writeFiles } from '../support/cli.ts';
import { requireTool } from '../support/tools.ts';
import { shell } from './support/commands.ts';

const node24 = findNodeFolder(24);
const rules = JSON.stringify(createRequire(import.meta.url).resolve('@eslint/js'));

it.skipIf(!node24 && !process.env.CI)(
  "a project install gives the project's linters nothing to report",
  () => {
    const jo = user();
    const ids = HARNESSES.map(({ adapter }) => adapter.id).join();
    expect(jo.run('setup', '--scope', 'project', '--harness', ids).status).toBe(0);
    const run = shell(jo.project, { PATH: process.env.PATH, HOME: jo.home });
    const eslint = join(import.meta.dirname, 'node_modules/eslint/bin/eslint.js');
    for (const config of [`require(${rules}).configs.recommended`, '{}']) {
      writeFiles(jo.project, { 'eslint.config.cjs': `module.exports = [${config}];\n` });
      expect(run(join(node24, 'node'), eslint, '.', '--max-warnings', '0')).toBe('');
    }
    run(join(REPO, 'node_modules/.bin/biome'), 'lint', '--error-on-warnings');

    const launcher = '.codex/skills/omk/omk.cjs';
    const code = readFileSync(join(jo.project, launcher), 'utf8');
    writeFiles(jo.project, { [launcher]: code.replace('/* eslint-disable */', '') });
    expect(() => run(join(node24, 'node'), eslint, '.')).toThrow(/omk\.cjs/);
  },
);

it.for([
  ['spaces', '  '],
  ['tabs', '\t'],
])('a project install gives the formatters of a project with %s nothing to report', ([, indent], context) => {
  const useTabs = indent === '\t';
  const formatJson = (value) => `${JSON.stringify(value, null, indent)}\n`;
  const jo = user();
  writeFiles(jo.project, {
    '.prettierrc.json': formatJson({ useTabs, singleQuote: !useTabs }),
    'biome.json': formatJson({ formatter: { indentStyle: useTabs ? 'tab' : 'space' } }),
  });
  const pack = tempDir({
    'tidy/SKILL.md': skill('tidy'),
    'tidy/run.py': 'import os\nx=1\n',
    'tidy/run.js': 'var  x=1\n',
    'spare/SKILL.md': skill('spare'),
  });
  const inProject = ['--scope', 'project', '--harness', HARNESSES.map(({ adapter }) => adapter.id).join()];
  expect(jo.run('install', 'core', ...inProject).status).toBe(0);
  expect(jo.run('install', pack, '--skip', 'spare', ...inProject).status).toBe(0);

  const run = shell(jo.project, { PATH: process.env.PATH, HOME: jo.home });
  const bin = (name: string) => join(import.meta.dirname, 'node_modules/.bin', name);
  const ruff = requireTool(context, 'ruff');
  const checks = [
    [bin('prettier'), '--check', '.'],
    [join(REPO, 'node_modules/.bin/biome'), 'check', '--error-on-warnings'],
    [bin('markdownlint-cli2'), '**/*.md'],
    [ruff, 'check', '--no-cache'],
    [ruff, 'format', '--check', '--no-cache'],
  ];
  for (const check of checks) run(...check);

  for (const name of ['.prettierrc', 'biome.json', '.markdownlint-cli2.jsonc', '.ruff.toml'])
    rmSync(join(jo.project, '.claude/skills/omk', name));
  for (const check of checks) expect(() => run(...check)).toThrow(/\.claude/);
});

it("a run's files in .omk/ give the project's formatters nothing to report", () => {
  const root = tempDir({ 'README.md': '# Shop\n', 'biome.json': '{}\n' });
  ensureDir(root, join(root, '.omk/state'));
  writeFiles(root, { '.omk/state/run.json': '{"a":1,\n"b":2}', '.omk/plans/plan.md': 'Plan\n* a\n+ b  \n' });
  const run = shell(root, { PATH: process.env.PATH, HOME: tempDir() });
  const checks = {
    '.prettierrc': [join(import.meta.dirname, 'node_modules/.bin/prettier'), '--check', '.'],
    'biome.json': [join(REPO, 'node_modules/.bin/biome'), 'check'],
    '.markdownlint-cli2.jsonc': [join(import.meta.dirname, 'node_modules/.bin/markdownlint-cli2'), '**/*.md'],
  };
  for (const [optOut, check] of Object.entries(checks)) {
    run(...check);
    rmSync(join(root, '.omk', optOut));
    expect(() => run(...check)).toThrow(/\.omk/);
  }
});
