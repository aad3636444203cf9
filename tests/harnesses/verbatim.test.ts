import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { step } from '@omk-skills/adapter-kit/driver';
import { expect, test } from 'vitest';
import { writeFiles } from '../support/cli.ts';
import { claudeCode, eachHarness, kimi, open, sandboxFor } from './support/harnesses.ts';
import { cli, occurrences } from './support/product.ts';

const BODY =
  'Run `cut -f "$1"`, which costs $5.00. Leave !`date` and !`touch executed` alone, and @notes.txt and ${CLAUDE_SKILL_DIR} too.';
const PERSONA = 'Judge `${x}`, `${cwd}`, `${base_prompt}` and "$1" as they are.';
const document = (name, body) =>
  `---\nname: ${name}\ndescription: Use when asked for a price.\n---\n${body}\n`;

/** What an obedient model does with a pointer to a file that was not attached. */
const followPointer = ({ newText }) => {
  const path = /instructions are in (\/.*?omk-instructions\.txt)/.exec(newText)?.[1];
  return path ? step.call('Read', { path }) : [];
};

eachHarness(
  (driver) =>
    test('text that the harness would replace or execute reaches the model as written, by every route', async () => {
      const plain = await sandboxFor(driver);
      // A space would end an unquoted reference to the file.
      const home = join(plain.home, 'Ann Lee');
      mkdirSync(home);
      const sandbox = { ...plain, home, env: { ...plain.env, HOME: home } };
      const pack = join(home, 'pack');
      writeFiles(pack, {
        'price/SKILL.md': document('price', BODY),
        'roles/judge.md': document('judge', PERSONA),
      });
      writeFiles(sandbox.project, { 'notes.txt': 'Private notes.\n' });
      cli(sandbox, 'install', pack, '--yes', '--harness', driver.id);

      // A conversation that has loaded a skill is not given it again.
      const newChat = () => open(driver, sandbox, { allowShell: false });
      const routes = {
        hook: ['$price red apples', []],
        slash: [driver.slash('price', 'red apples'), [followPointer]],
        tool: ['What do they cost?', [step.loadSkill('price', 'red apples'), followPointer]],
      };
      for (const [route, [prompt, steps]] of Object.entries(routes)) {
        const chat = await newChat();
        const { received, approvals } = await chat.prompt(prompt, steps);
        await chat.close();
        expect.soft(occurrences(received, BODY), `${route}: ${received.slice(-1500)}`).toBe(1);
        expect.soft(received, route).toContain('red apples');
        expect.soft(received, route).toMatch(/(?:files are in|is the folder) \/.*Ann Lee.*skills\/price/);
        expect.soft(received, route).not.toContain('Private notes.');
        expect.soft(approvals, route).toEqual([]);
      }
      expect(existsSync(join(sandbox.project, 'executed'))).toBe(false);

      const { requests } = await (await newChat()).prompt('Judge it.', [
        step.delegate('judge', 'Look.', [step.say('Fine.')]),
      ]);
      expect(requests.find(({ role }) => role === 'judge').text).toContain(PERSONA);
    }),
  [claudeCode, kimi],
);

eachHarness(
  (driver) =>
    test("a forked skill runs as the pack's role that it names", async () => {
      const sandbox = await sandboxFor(driver);
      const pack = join(sandbox.home, 'pack');
      writeFiles(pack, {
        'price/SKILL.md': document('price', 'Name the price.').replace(
          '---\n',
          '---\ncontext: fork\nagent: judge\n',
        ),
        'roles/judge.md': document('judge', PERSONA),
      });
      cli(sandbox, 'install', pack, '--yes', '--harness', driver.id);
      const { requests } = await (await open(driver, sandbox)).prompt(driver.slash('price'));
      expect(requests[0].text).toContain('Name the price.');
      expect(requests[0].text).toContain(PERSONA);
    }),
  [claudeCode],
);
