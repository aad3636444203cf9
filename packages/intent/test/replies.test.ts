import { fileURLToPath } from 'node:url';
import { readPacks } from '@omk-skills/compiler';
import { describe, expect, test } from 'vitest';
import { detectLanguage } from '../src/detect-language.ts';
import { isNonAnswer } from '../src/replies/bare.ts';
import { formatOptionLabel, readChoice } from '../src/replies/choice.ts';
import { readStop } from '../src/replies/stop.ts';
import { readVerdict } from '../src/replies/verdict.ts';
import { readWaiver } from '../src/replies/waiver.ts';
import { reads } from './reads.ts';

describe('readChoice, for an approval', () => {
  reads(
    (reply) => readChoice(reply, { approve: [], revise: ['request changes', '修改'], reject: ['no'] }),
    [
      'approve',
      [
        'Approve (Recommended)',
        '1. Approve',
        'yes',
        'OK!',
        'LGTM 👍',
        'Looks good to me, go ahead',
        'I approve the plan',
      ],
    ],
    [
      'approve',
      [
        'approved, thanks',
        '同意',
        '好的，可以',
        '没问题',
        '批准这个方案',
        'Yes, no problem',
        'that works',
        'Yes, looks good. Please proceed with the implementation.',
      ],
    ],
    ['approve', ['Approve — start the implementation', 'sounds like a plan', '可以，开始实现吧']],
    ['revise', ['2', 'option 2', 'B', 'the second one', 'Request changes', '第二个']],
    ['reject', ['no', 'No, thanks.']],
    [
      undefined,
      [
        '',
        'yes, but change X first',
        "approve once you've added tests",
        '不同意',
        '可以吗？',
        '可以吗',
        'approve?',
        "don't approve",
      ],
    ],
    [
      undefined,
      [
        'not ok',
        '"approve"',
        '> approve',
        'approve or revise',
        '1 and 2',
        '4',
        'is it ok',
        'is this correct',
        'ok wait',
        'yes add tests',
        '不行',
        '好的，但是先加测试',
      ],
    ],
    [
      undefined,
      [
        "I'll approve",
        'do I approve',
        'ok do the tests first',
        'Approve — after you fix step 2',
        "don't revise",
        'no need to revise',
        'Approve: drop step 2',
      ],
    ],
  );
});

describe('readChoice, among skills', () => {
  reads(
    (reply) => readChoice(reply, { 'ralplan-autopilot': [], autopilot: [], ralph: [], 'skip-trace': [] }),
    ['ralplan-autopilot', ['Ralplan → Autopilot (Recommended)', 'ralplan then autopilot']],
    ['autopilot', ['Execute with autopilot']],
    ['ralph', ['use ralph', '$ralph', "let's go with Ralph", '用ralph吧', '３']],
    ['skip-trace', ['Skip trace', 'skip the trace']],
    [
      undefined,
      [
        'yes',
        'no',
        'not ralph',
        'ralph or autopilot',
        'ralphie',
        'what is ralph',
        '不要用ralph',
        'ralph is too slow',
      ],
    ],
  );
});

describe('readChoice, for a label that carries its id', () => {
  const choices = { approve: [], revise: [] };
  reads(
    (reply) => readChoice(reply, choices, { clicked: true }),
    [
      'approve',
      [`Aprobar ${formatOptionLabel('approve')}`, '承認する（approve）', 'Approve and start building'],
    ],
    [
      'approve',
      ['Don\'t revise, is it not "done"? (approve)', 'Ja (approve) (Empfohlen)', 'Go (best) (approve)'],
    ],
    ['revise', ['Do not approve yet (revise)']],
    [undefined, ['approve but change step 2', 'Sí (approve), No (revise)', 'Ok (approve) (but not step 2)']],
    [undefined, ['Aprobar', 'Later (postpone)', 'Yes (approve) once the tests pass']],
  );
  reads(
    (reply) => readChoice(reply, choices),
    ['approve', ['Aprobar (approve)']],
    [undefined, ["I won't pick (approve)", 'what is this? (approve)']],
  );
});

describe("readChoice, against deep-dive's own options", () => {
  const { packs } = readPacks([fileURLToPath(new URL('../../../skills/deep-dive', import.meta.url))]);
  const { workflow } = packs[0].skills.find(
    ({ frontmatter }) => frontmatter.name === 'deep-dive',
  ).frontmatter;
  const offering = (id) => Object.values(workflow.phases).find(({ choices }) => choices?.[id]).choices;
  reads(
    (reply) => readChoice(reply, offering('confirm')),
    ['confirm', ['确认并启动 trace', '确认并启动trace', 'yes', 'go ahead']],
    ['adjust', ['调整假设']],
    [undefined, ['just do it', 'ok, just do it', 'please just do it now', '直接做吧']],
  );
  reads(
    (reply) => readChoice(reply, offering('ralph')),
    ['autopilot', ['使用 autopilot 执行（跳过 ralplan）', 'Execute with autopilot (skip ralplan)']],
    ['ralplan-autopilot', ['Ralplan → Autopilot（推荐）']],
    ['ralph', ['使用 ralph 执行', '￥ralph', 'ralph, just do it']],
    ['refine', ['继续精炼']],
    [undefined, ['just do it', 'skip ralplan']],
  );
});

test('"just do it" approves only where nothing else is offered', () => {
  expect(readChoice('just do it', { approve: [] })).toBe('approve');
  expect(readChoice('just do it', { approve: [], revise: [] })).toBeUndefined();
});

describe('languageOf', () => {
  reads(
    detectLanguage,
    [
      'zh',
      [
        '继续',
        '$ralph 修复 src/login.ts 里的 token refresh bug',
        '请修复\n```\nconst one = two and three\n```',
      ],
    ],
    [
      'en',
      [
        '$ralph fix the login',
        'Change the label of the button to 取消',
        'テストを修正して',
        '고쳐줘',
        'почини эти тесты',
      ],
    ],
    [undefined, ['', '$ralph', 'ok', '2', '$ralph --max-iterations 3 src/a.ts']],
  );
});

test('a stop is heard at either end of a long message', () => {
  const log = 'a line of some log\n'.repeat(500);
  expect([`Please stop.\n${log}`, `${log}\nPlease stop.`, log].map(readStop)).toEqual([
    'pause',
    'pause',
    undefined,
  ]);
});

describe('isNonAnswer', () => {
  reads(
    isNonAnswer,
    [
      true,
      [
        '',
        ' ',
        '???',
        'x',
        'zz',
        'Whatever.',
        'you decide',
        "I don't care, up to you",
        '随便',
        '你定吧',
        'fuck off',
        '卧槽',
      ],
    ],
    [
      false,
      [
        '2',
        'b',
        'no',
        '是',
        '否',
        '前端',
        'Go',
        'C#',
        'Redis',
        'whatever is cheapest to host',
        'the damn cache',
        '操作日志',
      ],
    ],
  );
});

test('no reader is held up by a huge reply', () => {
  for (const piece of ['?', ' ', '\n', '`', "'", 'verdict: ']) {
    const huge = `${piece.repeat(300_000)}x`;
    expect([readChoice(huge, { approve: [] }), readWaiver(huge, []), readVerdict(huge)]).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
  }
});

test('a choice may come with a verb', () => {
  expect(readChoice('就让团队干吧', { ralph: [], team: ['团队'] })).toBe('team');
  expect(readChoice('不让团队干', { ralph: [], team: ['团队'] })).toBeUndefined();
});

test('a bare number never approves, nor picks an option that is offered alone', () => {
  expect(readChoice('1', { approve: [], revise: [] })).toBeUndefined();
  expect(readChoice('1', { 'finish-early': [] })).toBeUndefined();
  expect(readChoice('2', { ralph: [], team: [] }, { byPosition: false })).toBeUndefined();
});
