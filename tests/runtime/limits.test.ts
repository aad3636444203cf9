import { expect, test } from 'vitest';
import { launch, runsIn, talk } from './support/bed.ts';

const listTodos = (count: number) =>
  Array.from({ length: count }, (_, at) => ({
    text: `step ${at}`,
    ...(at > 0 && { after: [at] }),
  }));

test('a run takes 2,000 to-dos, and refuses one more', async () => {
  const chat = talk();
  chat.type('$loop fix it');
  expect((await chat.omk('write', JSON.stringify({ todos: listTodos(2000) }))).exitCode).toBe(0);
  expect((await chat.omk('write', 'todos+=one more')).text).toContain('2000 to-dos at most');
  expect(chat.run().todos).toHaveLength(2000);
});

test('`write -` refuses more than 1 MB', () => {
  const chat = talk();
  chat.type('$loop fix it');
  const input = { todos: ['x'.repeat(1_100_000)] };
  const { status, stderr } = launch('claude-code', ['write', '-', '--session', 'A'], {
    cwd: chat.root,
    input,
  });
  expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining('larger than 1 MB') });
});

test('a prompt of more than a million characters starts nothing and says so, and can still cancel', () => {
  const chat = talk();
  const long = ' word'.repeat(200_001);
  expect(chat.type(`$loop fix${long}`).notice).toContain('longer than a million characters');
  expect(runsIn(chat.root)).toEqual([]);
  chat.type('$loop fix it');
  chat.type(`$cancel${long}`);
  expect(chat.run().status).toBe('cancelled');
});
