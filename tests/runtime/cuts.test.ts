import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fit } from '../../packages/messages/src/model/fit.ts';
import { launch, project, talk } from './support/bed.ts';

const BROKEN = /[\p{Surrogate}\ufffd]/u;

// With one of the two, every cut falls inside an emoji.
test.each(['', 'x'])('whatever is cut to a length is cut between characters (after "%s")', async (lead) => {
  const long = lead + '😀'.repeat(700);
  const verify = [{ name: 'test', run: `echo error: ${long} && false` }];
  const chat = talk(project({ 'omk.config.json': JSON.stringify({ verify }) }));
  const said = [
    chat.type(`$loop --max-iterations=${long} fix it`).context,
    chat.type(`$loop ${long}`).context,
  ];
  for (const args of [
    ['write', long],
    ['write', JSON.stringify({ todos: [{ text: long, status: 'lost' }] })],
    ['verify'],
    ['block', long],
  ])
    said.push((await chat.omk(...args)).text);
  said.push(chat.type('What time is it?').context);
  for (const text of said) {
    expect(text).toContain('😀');
    expect(text).not.toMatch(BROKEN);
  }
});

test('an answer that is too long keeps whole characters, as many as fit', () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'é', '字', '😀'), minLength: 30 });
  fc.assert(
    fc.property(text, fc.nat(29), (whole, maxBytes) => {
      const cut = fit([{ text: whole }], maxBytes);
      expect(cut).not.toMatch(BROKEN);
      expect(whole.startsWith(cut)).toBe(true);
      expect([0, 1, 2, 3]).toContain(maxBytes - Buffer.byteLength(cut));
    }),
    { seed: 1 },
  );
});

test('half a character that came from elsewhere does not reach the harness', () => {
  const input = {
    hook_event_name: 'UserPromptSubmit',
    session_id: 'A',
    cwd: project(),
    prompt: '$loop fix \ud83d it',
  };
  const { additionalContext } = JSON.parse(
    launch('claude-code', ['hook'], { input }).stdout,
  ).hookSpecificOutput;
  expect(additionalContext).toContain('fix \ufffd it');
});
