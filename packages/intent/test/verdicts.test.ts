import { describe } from 'vitest';
import { readVerdict, saysItFailed } from '../src/replies/verdict.ts';
import { reads } from './reads.ts';

describe('a report that says that it failed', () => {
  const failed = [
    'SELF-CHECK: FAIL',
    '**Self-check:** failed (2 of 6)',
    '`SELF-CHECK: FAIL`',
    '## Self-check\n\nFAILED',
    'I could not read the files.',
    "Sorry, I wasn't able to open the diff.",
    'Unable to access the repository.',
    'I have no access to the code.',
    '自检：未通过',
    '我无法读取这些文件。',
  ];
  const sound = [
    'SELF-CHECK: PASS',
    'I could not find any fault.',
    'It now prints "I could not read the config".',
    'Users cannot open a file twice.',
    '- Cannot read properties of null is fixed.',
  ];
  reads(saysItFailed, [true, failed], [false, sound]);
  reads((said) => readVerdict(`${said}\nVERDICT: APPROVE`), [undefined, failed], ['approve', sound]);
  reads((said) => readVerdict(`${said}\nVERDICT: REJECT`), ['reject', ['SELF-CHECK: FAIL']]);
});

describe('readVerdict', () => {
  reads(
    readVerdict,
    [
      'approve',
      [
        'Fine.\nVERDICT: APPROVE',
        '**Verdict:** _Approved_',
        '## Verdict\n\nAPPROVE',
        '结论：通过',
        'APPROVED\nAll is well.',
      ],
    ],
    [
      'approve',
      [
        'VERDICT: REJECT\nOn a second look it holds.\nVERDICT: APPROVE',
        'All is well.\r\n**APPROVE**\r\n',
        'Tests pass. VERDICT: APPROVE',
      ],
    ],
    [
      'reject',
      [
        'VERDICT: APPROVE\nA leak, though.\nVERDICT: REJECT',
        'verdict: request changes',
        'VERDICT: NOT APPROVED',
        '结论：不通过',
        'Rejected.',
      ],
    ],
    [
      undefined,
      [
        '',
        'I would approve this.',
        '```\nVERDICT: APPROVE\n```',
        '> VERDICT: APPROVE',
        '`VERDICT: APPROVE`',
        'VERDICT: APPROVE if tests pass',
      ],
    ],
    [
      undefined,
      [
        'End with VERDICT: APPROVE or VERDICT: REJECT',
        'VERDICT: APPROVE | REJECT',
        'VERDICT: REJECT\nor\nVERDICT: APPROVE',
        'I cannot give VERDICT: APPROVE',
      ],
    ],
    [undefined, ['VERDICT: APPROVE\nVERDICT: unsure', '~~VERDICT: APPROVE~~']],
  );
});
