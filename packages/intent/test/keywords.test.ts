import { formatCues } from '@omk-skills/bundle';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { extractUserText } from '../src/own-text/markup.ts';
import { isBareContinue } from '../src/replies/bare.ts';
import { detect as detectWith } from '../src/starts/detect.ts';
import { mightMatch } from '../src/starts/prefilter.ts';
import { KEYWORDS, MARKUP } from './fixtures/keywords.ts';

const detect = (prompt, keywords, options) => detectWith(prompt, keywords, { markup: MARKUP, ...options });
const CUES = formatCues(KEYWORDS);
const match = (prompt, options) => detect(prompt, KEYWORDS, options).match;
const skill = (prompt, options) => match(prompt, options)?.skill;

function expectRuledOut(prompt, reason, options) {
  const result = detect(prompt, KEYWORDS, options);
  expect(result.match, prompt).toBeUndefined();
  expect(
    result.rejected.map((entry) => entry.reason),
    prompt,
  ).toEqual([reason]);
}

describe('what counts as a command', () => {
  test('a question, a mention or a prohibition starts nothing', () => {
    expectRuledOut('How does $ralph work?', 'question');
    expectRuledOut('I used $ralph on Monday', 'mention');
    expectRuledOut('不要用$autopilot', 'negated');
    expectRuledOut('$ralph --strict failed. Revert the file', 'unclear');
    expect(skill("$ralph fix it, don't touch the API")).toBe('ralph');
  });

  test.each([
    ['quotes', 'Print "$team go"', 'quoted'],
    ['inline code', 'Print `$team go`', 'code'],
    ['a fence', '```\n$team go\n```', 'code'],
    ['a block quote', '> $team go', 'quoted'],
    ['a log', '2025-01-02 03:04:05 $team go', 'pasted'],
    ['a diff', '@@ -1 +1 @@\n $team go', 'pasted'],
    ['a path', 'Open src/$team/a.ts', 'path'],
    ['a URL', 'Open https://example.com/?q=$team', 'path'],
  ])('a command inside %s starts nothing, and a real one after it does', (_, prompt, reason) => {
    expectRuledOut(prompt, reason);
    expect(skill(`${prompt}\n$plan add search`)).toBe('plan');
  });

  test('only whole tokens match', () => {
    expect(detect('$ralph-lite go, $planet go', KEYWORDS)).toEqual({ rejected: [] });
    expectRuledOut('$note->save()', 'code');
  });

  test('width is normalised and CJK neighbours are boundaries', () => {
    expect(match('＄ralph')).toEqual({
      skill: 'ralph',
      form: 'explicit',
      text: '＄ralph',
      index: 0,
      task: '',
    });
    expect(match('请用$ralph修复')).toMatchObject({ text: '$ralph', index: 2 });
  });

  test("injected text and a subagent's report are never scanned", () => {
    for (const tag of [
      'system-reminder',
      'task-notification',
      'hook_prompt',
      'skill',
      'subagent_notification',
    ]) {
      expectRuledOut(`<${tag} id="1">\n$ralph fix it\n</${tag}>`, 'injected');
    }
    expectRuledOut('<skill><skill>a</skill>\n$ralph fix it</skill>', 'injected');
  });

  test('phrases can be turned off', () => {
    expectRuledOut('Do a deep dive on this', 'phrases-off', { phrases: false });
    expect(skill('$ralph go', { phrases: false })).toBe('ralph');
  });

  test.each(['Benutze $ralph nicht', 'Не используй $ralph', '$ralphは使わないで', '$ralph is slow'])(
    'the rules cannot tell what %s means',
    (prompt) => expectRuledOut(prompt, 'unclear'),
  );

  test("a linked mention is its name, at the name's place in the prompt", () => {
    const prompt = 'Not [$team](/a/team/SKILL.md). Use [$ralph](C:\\My Files (2)\\ralph\\SKILL.md) here';
    expect(detect(prompt, KEYWORDS)).toMatchObject({
      match: { text: '$ralph', index: prompt.indexOf('$ralph'), task: 'Not $team. Use $ralph here' },
      rejected: [{ text: '$team', index: 5, reason: 'negated' }],
    });
  });

  test.fails('known miss: a name that is repeated after a link has its own place', () => {
    const prompt = 'Not [$team](/a/long/path/to/team/SKILL.md), not $plan, not $plan';
    expect(detect(prompt, KEYWORDS).rejected.at(-1).index).toBe(prompt.lastIndexOf('$plan'));
  });
});

describe('ranking', () => {
  test.each([
    ['cancel beats all', '$ralph go. $cancel', 'cancel', 'ralph'],
    ['a name beats a phrase', "Don't stop. $note this", 'note', 'ralph'],
    ['then the name that opens the prompt', '$plan it. $ralph it.', 'plan', 'ralph'],
    ['then what is not for afterwards', 'Use $plan, then use $ralph', 'plan', 'ralph'],
    ['then priority', 'OK. $plan it. $ralph it.', 'ralph', 'plan'],
    ['then position', 'OK. $team go. $plan it.', 'team', 'plan'],
  ])('%s', (_, prompt, winner, loser) => {
    expect(detect(prompt, KEYWORDS)).toMatchObject({
      match: { skill: winner },
      rejected: [{ skill: loser, reason: 'outranked' }],
    });
  });

  test("a skill's name beats another's alias", () => {
    expect(detect('$b go', [{ name: 'a', aliases: ['b'] }, { name: 'b' }]).match.skill).toBe('b');
  });
});

describe('slash commands', () => {
  const slash = (command) => (command.startsWith('omk:') ? command.slice(4) : undefined);

  test('the harness says which are ours', () => {
    expect(match('/omk:loop fix it', { slash })).toEqual({
      skill: 'ralph',
      form: 'slash',
      text: '/omk:loop',
      index: 0,
      task: 'fix it',
    });
    expect(skill('/plan a trip', { slash })).toBeUndefined();
  });

  test("one counts only at the start of the user's text", () => {
    expect(skill('<system-reminder>x</system-reminder>\n/plan修复')).toBe('plan');
    expect(skill('GET /plan')).toBeUndefined();
    expect(skill('/plan.md is empty')).toBeUndefined();
  });
});

test.each([
  ['$ralph Fix ＡＰＩ', 'Fix ＡＰＩ'],
  ['$ralplan：加上限流', '加上限流'],
  ['$ralph, "fix it"', 'fix it'],
  ["$ralph 'don't break it'", "don't break it"],
  ['$ralph "a" and "b"', '"a" and "b"'],
  ['$ralph --max-iterations 2 fix it', '--max-iterations 2 fix it'],
  ['$ralph status', 'status'],
  ['$ralph --max-iterations 2, fix it', '--max-iterations 2, fix it'],
  ['$ralph --depth deep --strict. Fix it', '--depth deep --strict. Fix it'],
  ['$ralph --help', '--help'],
  ['￥ralph 修复 ￥20 的价格', '修复 ￥20 的价格'],
  ['[$ralph](/a/ralph/SKILL.md) fix it', 'fix it'],
  ['$ralph follow [$other](/a/other/SKILL.md)', 'follow [$other](/a/other/SKILL.md)'],
  ['$plan on-call rota', 'on-call rota'],
  ['please use $ralph to fix X', 'fix X'],
  ['请用$ralph修复登录测试', '修复登录测试'],
  ['$ralphを使って直して', '直して'],
  ['The build is red. Use $ralph.', 'The build is red. Use $ralph.'],
  ['Do a deep dive into caching', 'Do a deep dive into caching'],
  ['Deep dive: slow logins', 'slow logins'],
  ['<hook_result>a</hook_result>$plan it<system-reminder>b</system-reminder>', 'it'],
])('the task of %s is %s', (prompt, task) => {
  expect(match(prompt).task).toBe(task);
});

test('userText drops what was injected and keeps what was pasted', () => {
  const loaded =
    'User activated the skill "ralph". Follow it.\n\n<skill-loaded name="ralph" args="a > b">\nx\n</skill-loaded>';
  expect(extractUserText(loaded, MARKUP)).toBe('');
  expect(extractUserText(`${loaded}\nhello`, MARKUP)).toBe('hello');
  expect(extractUserText('hi\n<system-reminder>cut short', MARKUP)).toBe('hi');
  for (const typed of [
    'fix <div>a</div>',
    'what is <system-reminder> for?',
    'fix <task-list>a</task-list>',
  ]) {
    expect(extractUserText(typed, MARKUP)).toBe(typed);
  }
});

test.each([
  '<instructions>fix it</instructions>',
  'go\n<project_context>\nNode 20\n</project_context>',
  'see\n<test_results>\n3 failed',
  'parse <skill>Java</skill> and <command-line>ls</command-line>',
  'strip this:\n```\n<system-reminder>a</system-reminder>\n```',
  `${'long '.repeat(30_000)}end`,
])("the user's own text stays whole in the task: %#", (task) => {
  expect(match(`$ralph ${task}`).task).toBe(task);
});

test("one harness's tag is the user's own text in another", () => {
  const prompt = '$ralph fix <hook_result>a</hook_result>';
  expect(match(prompt).task).toBe('fix');
  expect(match(prompt, { markup: { tags: ['skill'] } }).task).toBe('fix <hook_result>a</hook_result>');
});

test('a bare continue names no task', () => {
  const continues = ['continue', '"Resume"', 'go on.', 'Please keep going!', '继续吧', '“继续”'];
  expect(continues.filter(isBareContinue)).toEqual(continues);
  expect(['', 'continue the migration', "don't continue", 'resume upload'].filter(isBareContinue)).toEqual(
    [],
  );
});

test('the prefilter passes whatever the detector has something to say about', () => {
  const piece = fc.constantFrom(
    ...[
      '$',
      '＄',
      '￥',
      '[$ralph](/SKILL.md)',
      '/',
      'ralph',
      '$ralph',
      'ＰＬＡＮ',
      '$loop',
      '$访谈',
      'deep',
      'DIVE',
      'deep dive',
      'don’t stop',
      'dont stop',
    ],
    ...[
      '深入调查',
      ' ',
      '\n',
      '-',
      '"',
      '`',
      'İ',
      'use ',
      '<skill>',
      '</skill>',
      '<skill>a</skill>',
      '\u3000',
    ],
  );
  const prompts = fc.array(piece, { maxLength: 7 }).map((pieces) => pieces.join(''));
  fc.assert(
    fc.property(
      prompts,
      fc.constantFrom(undefined, () => 'team'),
      (prompt, slash) => {
        const result = detect(prompt, KEYWORDS, { slash });
        const entries = [...result.rejected, ...(result.match ? [result.match] : [])];
        if (entries.length > 0) expect(mightMatch(prompt, CUES)).toBe(true);
        for (const { text, index } of entries) expect(prompt.startsWith(text, index)).toBe(true);
      },
    ),
    { seed: 7, numRuns: 5000 },
  );
  expect(['hello', 'it costs $20', 'open src/a.ts'].filter((prompt) => mightMatch(prompt, CUES))).toEqual([]);
});

describe('large input', () => {
  test.each(['"', "' ", '`', '“', '<', '<skill>', '<a ', '$ralph ', ' ', '\n', 'deep '])(
    'a command after 200,000 of %j is found',
    (piece) => {
      const result = detect(`${piece.repeat(200_000)}\n\nOK. $cancel`, KEYWORDS);
      // So many backticks open a fence, which is never closed.
      expect(result.match?.skill).toBe(piece === '`' ? undefined : 'cancel');
      expect(result.rejected.length).toBeLessThan(20);
    },
  );

  test('each of 2,000 skills that is ruled out has an entry', () => {
    const many = Array.from({ length: 2000 }, (_, n) => ({ name: `s${n}`, triggers: [`run job ${n}`] }));
    const { match, rejected } = detect(
      `${many.map(({ name }) => `Not $${name}.`).join(' ')} Run job 1999`,
      many,
    );
    expect(match.skill).toBe('s1999');
    expect(new Set(rejected.map((entry) => entry.skill)).size).toBe(2000);
  });
});

test.each([
  ['greet everyone', true],
  ['Greet everyone in the channel.', true],
  ['please greet everyone new', true],
  ['向大家问好', true],
  ['"greet everyone" starts it', false],
  ['we greet everyone on Mondays', false],
  ['greet everyone is a silly trigger', false],
])('a trigger with a verb of its own: %s', (prompt, starts) => {
  const { match } = detect(prompt, [{ name: 'hello', triggers: ['greet everyone', '向大家问好'] }]);
  expect(match !== undefined).toBe(starts);
});
