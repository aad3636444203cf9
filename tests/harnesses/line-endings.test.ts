import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { step } from '@omk-skills/adapter-kit/driver';
import { expect, it } from 'vitest';
import { skill } from '../installing/support/user.ts';
import { tempDir } from '../support/cli.ts';
import { writeFiles } from './support/files.ts';
import {
  claudeCode,
  codex,
  deepseekHarness,
  eachHarness,
  kimi,
  open,
  sandboxFor,
} from './support/harnesses.ts';
import { cli, latestRun } from './support/product.ts';

const GREETING = 'The body of greet.';

/** A teammate's clone, made on Windows, of a project with a committed install. */
async function cloned(driver) {
  const origin = await sandboxFor(driver);
  const git = (...args) => execFileSync('git', args, { cwd: origin.project, env: origin.env });
  const pack = tempDir({
    'package.json': '{"name": "greeter"}',
    'greet/SKILL.md': skill('greet', `${GREETING} Then {{skill "ralph"}}.`, 'triggers: ["greet everyone"]\n'),
    'greet/wave.sh': 'echo hello\n',
  });
  cli(origin, 'install', pack, '--harness', driver.id, '--scope', 'project');
  writeFiles(origin.project, { 'notes.txt': 'one\n' });
  git('add', '-A');
  git('-c', 'user.name=test', '-c', 'user.email=test@example.invalid', 'commit', '-qm', 'Add omk');
  const project = `${origin.project}-clone`;
  git('clone', '-q', '-c', 'core.autocrlf=true', origin.project, project);
  expect(readFileSync(join(project, 'notes.txt'), 'utf8')).toBe('one\r\n');
  writeFiles(origin.home, { '.claude.json': { projects: { [project]: { hasTrustDialogAccepted: true } } } });
  return { ...origin, project };
}

eachHarness(
  (driver) => {
    const hasProjectHooks = driver === claudeCode || driver === codex;

    if (hasProjectHooks)
      it('hears keywords in a clone made with core.autocrlf, whose scripts still run', async () => {
        const sandbox = await cloned(driver);
        const conversation = await open(driver, sandbox);
        expect((await conversation.prompt('greet everyone', [step.say('Hello.')])).received).toContain(
          GREETING,
        );
        await conversation.prompt('$ralph fix the sum', [step.interrupt()]);
        expect(latestRun(sandbox)).toMatchObject({ skill: 'ralph', active: true });
        const script = `${driver === codex ? '.codex' : '.claude'}/skills/omk/skills/greet/wave.sh`;
        expect(execFileSync('sh', [script], { cwd: sandbox.project, encoding: 'utf8' })).toBe('hello\n');
      });
    else
      it('loads a skill in a clone made with core.autocrlf', async () => {
        const conversation = await open(driver, await cloned(driver));
        expect((await conversation.prompt('/greet', [step.say('Hello.')])).received).toContain(GREETING);
      });
  },
  [claudeCode, codex, deepseekHarness, kimi],
);
