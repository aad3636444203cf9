import { describe } from 'vitest';
import { readWaiver } from '../src/replies/waiver.ts';
import { reads } from './reads.ts';

describe('readWaiver, for files and roles', () => {
  const names = [
    'test',
    'tests/sum.test.js',
    'a.test.js',
    'data.test.js',
    'src/a.ts',
    'src/b.ts',
    'tests/a.py',
  ];
  reads(
    (reply) => readWaiver(reply, [...names, 'app/[id]/Page (1).tsx', 'architect']),
    [
      ['tests/sum.test.js'],
      ['waive tests/sum.test.js', 'Waive ./tests/sum.test.js.', 'waive tests\\sum.test.js'],
    ],
    [
      ['src/a.ts', 'src/b.ts'],
      ['waive `src/a.ts` and src/b.ts', 'waive "src/a.ts", "src/b.ts"'],
    ],
    [['tests/a.py'], ['豁免 tests/a.py', '豁免tests/a.py吧']],
    [['a.test.js'], ['waive a.test.js']],
    [['data.test.js'], ['waive data.test.js']],
    [['app/[id]/Page (1).tsx'], ['waive app/[id]/Page (1).tsx']],
    [['test'], ['waive `test`']],
    [['architect'], ['waive architect', 'overrule the architect', "I overrule the architect's objection"]],
    ['all', ['waive checks']],
    [
      undefined,
      ['waive sum.test.js', 'waive lib/src/a.ts', 'waive src/a.tsx', 'waive tests/', 'waive test/all'],
    ],
    [undefined, ['`waive src/a.ts`', "don't overrule the architect", 'waive src/a.ts if it is unused']],
  );
});

describe('readWaiver', () => {
  reads(
    (reply) => readWaiver(reply, ['test', 'test:e2e', 'build', 'lint']),
    [
      ['lint'],
      [
        'waive lint',
        'Please waive the lint check.',
        '豁免 lint',
        'waive lint, it was already failing',
        'Lint was broken before. Waive lint.',
      ],
    ],
    [
      ['test', 'build'],
      ['Waive test and build', 'waive build, tests'],
    ],
    [['test:e2e'], ['waive test:e2e']],
    ['all', ['waive checks', 'waive all', '豁免所有检查']],
    [
      undefined,
      [
        'lint',
        'waive',
        "don't waive lint",
        'waive lint?',
        'can I waive lint',
        'should we waive lint',
        '不要豁免 lint',
        '"waive lint"',
      ],
    ],
    [
      undefined,
      [
        'waive docs',
        'waive all but lint',
        'waive lint if it fails',
        'waive lint and run tests',
        'you waived lint',
        'Waive lint. No, wait.',
      ],
    ],
  );
});
