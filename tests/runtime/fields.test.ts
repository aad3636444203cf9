import { describe, expect, test } from 'vitest';
import { buildPatch, readPair } from '../../packages/hooks/src/pairs.ts';
import { tempDir } from '../support/cli.ts';
import { launch, talk } from './support/bed.ts';

const list = (items: object) => ({ type: 'array', items });
const text = { type: 'string' };
const SCHEMA = {
  properties: {
    notes: text,
    size: { enum: ['1', '2'] },
    scores: { properties: { goal: { type: 'number' } } },
    lanes: list(text),
    snapshots: list(list(text)),
    rounds: list({ properties: { questions: list(text) } }),
  },
};
const patch = (words: string[]) => buildPatch(words.map(readPair), SCHEMA, { lanes: ['old'] });

describe('name=value', () => {
  test.each([
    [['notes=42', 'size=1'], { notes: '42', size: '1' }],
    [['notes=a=b\n[c]'], { notes: 'a=b\n[c]' }],
    [['notes=', 'lanes=null'], { notes: '', lanes: null }],
    [['scores.goal=0.50', 'scores.other=true'], { scores: { goal: 0.5, other: true } }],
    [['count=3', 'version=1.10', '名字=值'], { count: 3, version: '1.10', 名字: '值' }],
    [['lanes=a'], { lanes: ['a'] }],
    [['lanes=a', 'lanes=2'], { lanes: ['a', '2'] }],
    [['lanes=[]'], { lanes: [] }],
    [['lanes+=a', 'lanes+=b'], { lanes: ['old', 'a', 'b'] }],
    [['snapshots+=user', 'snapshots+=order'], { snapshots: [['user', 'order']] }],
    [
      ['rounds+.questions=a', 'rounds+.questions=b', 'rounds+.by=x', 'rounds+.by=y'],
      { rounds: [{ questions: ['a', 'b'], by: 'x' }, { by: 'y' }] },
    ],
    [['todos+=1.10', 'todos+=[api] add it'], { todos: ['1.10', '[api] add it'] }],
    [['todos+=true', 'todos+=null', 'todos+=[later]'], { todos: ['true', 'null', '[later]'] }],
    [['todos=["a","b"]'], { todos: ['a', 'b'] }],
    [
      ['todos.1.2.status=done', 'todos.b.text=7', 'todos.b.after=1', 'todos.b.files=x', 'todos.b.files=y'],
      {
        todos: [
          { id: '1.2', status: 'done' },
          { id: 'b', text: '7', after: ['1'], files: ['x', 'y'] },
        ],
      },
    ],
    [['__proto__.a=1'], JSON.parse('{"__proto__":{"a":1}}')],
  ])('%j', (words, expected) => expect(patch(words)).toEqual(expected));

  test.each([
    [['notes=a', 'notes=b'], 'notes is given twice'],
    [['lanes=a', 'lanes+=b'], 'lanes is given twice'],
    [['todos.1=done'], 'lacks an id or a key'],
    [['lanes=[a,b]'], 'took quotes away'],
    [['todos=[a,b]'], 'took quotes away'],
    [['scores={goal:1}'], 'took quotes away'],
  ])('refuses %j', (words, why) => expect(() => patch(words)).toThrow(why));
});

test('a stray word, a conflict or a bad file is wrong usage, and changes nothing', async () => {
  const chat = talk();
  chat.type('$loop fix it');
  chat.edit({ 'bad.json': 'SECRET', 'large.json': `{"notes":"${'x'.repeat(2 ** 20)}"}` });
  for (const [words, why] of [
    [['notes=two', 'words'], "'name=value'"],
    [['notes=a', 'notes=b'], 'twice'],
    [['--file', 'none.json'], 'not a file'],
    [['--file=large.json'], 'at most 1 MB'],
    [['--file', 'bad.json'], 'does not hold one JSON object'],
  ]) {
    const { exitCode, text } = await chat.omk('phase', 'checking', ...words);
    expect([exitCode, text]).toEqual([2, expect.stringContaining(why)]);
    expect(text).not.toContain('SECRET');
  }
  expect([chat.run().phase, chat.run().fields]).toEqual(['working', {}]);
});

test('a file may be anywhere, and it and standard input may have a byte order mark', async () => {
  const chat = talk();
  chat.type('$loop fix it');
  await chat.omk('write', `--file=${tempDir({ 'a.json': '\ufeff{\r\n"notes": "é"\r\n}\r\n' })}/a.json`);
  launch('claude-code', ['write', '-', '--session=A'], { cwd: chat.root, input: '\ufeff{"seen+":1}\r\n' });
  expect(chat.run().fields).toEqual({ notes: 'é', seen: [1] });
});
