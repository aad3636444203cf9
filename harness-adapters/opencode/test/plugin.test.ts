import { expect, test } from 'vitest';
import type { Bundles } from '../src/plugin/bundles.ts';
import { configure } from '../src/plugin/config.ts';
import type { Config } from '../src/plugin/harness-api.ts';
import { asTyped } from '../src/plugin/prompts.ts';

const byName = (items: { name: string; [key: string]: unknown }[]) => () =>
  new Map(items.map((item) => [item.name, item]));
const bundles = {
  skills: byName(['ship', 'review', 'mine'].map((name) => ({ name, description: name, dir: `/${name}` }))),
  roles: byName([
    { name: 'judge', description: 'Judges.', prompt: 'Judge.', denied: ['edit', 'bash'], model: 'ours/big' },
    { name: 'doer', description: 'Does.', prompt: 'Do.' },
  ]),
  bridges: () => [],
} as Bundles;

test("adds to the user's config, whose own commands, paths and agent settings stay", () => {
  const config: Config = {
    skills: { paths: ['/theirs'] },
    command: { mine: { template: 'Mine.' } },
    agent: { 'omk-judge': { model: 'theirs/small', permission: { bash: 'ask' } } },
    mcp: { 'my.db': {} },
  };
  configure(config, bundles);
  expect(config.skills.paths).toEqual(['/theirs', '/ship', '/review', '/mine']);
  expect(Object.keys(config.command)).toEqual(['ship', 'mine']);
  expect(config.command.mine.template).toBe('Mine.');
  expect(config.agent['omk-judge']).toMatchObject({
    prompt: 'Judge.',
    model: 'theirs/small',
    permission: { edit: 'deny', bash: 'ask', 'my_db_*': 'deny' },
  });
  expect(config.agent['omk-doer'].permission).toEqual({});
});

test.each([
  ['"$ralph fix it"', ['$ralph fix it'], '$ralph fix it'],
  ['$ralph "fix the \\"sum\\" for $&"', ['$ralph', 'fix the "sum" for $&'], '$ralph fix the "sum" for $&'],
  ['"$ralph fix it" is a quotation', [], '"$ralph fix it" is a quotation'],
])('takes off only the quotes that `opencode run` added: %s', (text, args, typed) => {
  expect(asTyped(text, ['bun', 'opencode', 'run', ...args])).toBe(typed);
});
