import { spawnSync } from 'node:child_process';
import { chmodSync, readdirSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { step } from '@omk-skills/adapter-kit/driver';
import { expect, test } from 'vitest';
import { CLI, REPO, tempDir, writeFiles } from '../support/cli.ts';
import { claudeCode, eachHarness, everyHarness, open, sandboxFor } from './support/harnesses.ts';
import { latestRun, omk, told } from './support/product.ts';

/** Each block of the guide, with the file that the line before it names. */
const BLOCK = /(?:`(?<file>[^`\n]+)`:\n\n)?```(?<language>\w+)\n(?<text>.*?\n)```/gs;

eachHarness(
  (driver) =>
    test('the guide to writing a skill works as written', async () => {
      const sandbox = await sandboxFor(driver);
      const folder = tempDir();
      const bin = tempDir({ 'omk-skills': `#!/bin/sh\nexec node "${CLI}" "$@"\n` });
      chmodSync(join(bin, 'omk-skills'), 0o755);
      const env = { ...sandbox.env, PATH: bin + delimiter + sandbox.env.PATH };

      let output = '';
      let prompt = '';
      for (const { groups } of readFileSync(join(REPO, 'docs/writing-a-skill.md'), 'utf8').matchAll(BLOCK)) {
        const { file, language, text } = groups;
        if (file) writeFiles(folder, { [file]: text });
        else if (language === 'text') prompt = text.trim();
        else {
          const { status, stdout, stderr } = spawnSync('sh', ['-ec', text], {
            cwd: folder,
            env,
            encoding: 'utf8',
          });
          expect(status, text + stdout + stderr).toBe(0);
          output += stdout;
        }
      }
      expect(output).toMatch(/pass claude-code .* triage hands off to ralph/);
      expect(readdirSync(join(folder, 'dist'))).toHaveLength(everyHarness.length);

      const diagnosis = () => latestRun(sandbox, 'triage-state.json').artifacts.diagnosis;
      const turn = await (await open(driver, sandbox)).prompt(prompt, [
        told('Reproduce the bug.', omk('phase confirming')),
        told('Refused', () => step.write(diagnosis(), '## Cause\nA filter.\n## Fix\nDrop it.\n')),
        omk('phase confirming'),
        step.ask('Is this the cause?', ['Approve', 'Revise'], { choose: 'Approve' }),
        omk('phase complete'),
        omk('handoff'),
        told('triage hands off to ralph', omk('wait')),
      ]);
      expect(turn.unusedSteps).toBe(0);
      expect(latestRun(sandbox)).toMatchObject({ skill: 'ralph', given: { diagnosis: diagnosis() } });
    }),
  [claudeCode],
);
