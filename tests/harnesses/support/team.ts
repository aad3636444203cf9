import { type Driver, type Sandbox, step } from '@omk-skills/adapter-kit/driver';
import { expect } from 'vitest';
import { skill } from '../../installing/support/user.ts';
import type { open } from './harnesses.ts';
import { latestRun, occurrences, omk, told } from './product.ts';

type Conversation = Awaited<ReturnType<typeof open>>;

/** An author's pack: a workflow that a role has to approve, and `greet`, which every author has. */
export function authorsPack(author: string, workflow: string, version = '1.0.0') {
  const keys = `workflow:
  start: working
  phases:
    working: { next: [complete] }
    complete: { final: true, requires: [{ role-approved: ${author}-judge }] }
`;
  return {
    'package.json': JSON.stringify({ name: `${author}-skills`, version }),
    [`${workflow}/SKILL.md`]: skill(
      workflow,
      `The ${workflow} of ${version}. Ask {{role "${author}-judge"}}.`,
      keys,
    ),
    'greet/SKILL.md': skill('greet', `Greetings from ${author}.`, 'triggers: ["greet everyone"]\n'),
    [`roles/${author}-judge.md`]: skill(`${author}-judge`, `You judge for ${author}.`),
  };
}

/** The model stops early, is held once, skips the review, is refused, and then finishes. */
export async function runToItsEnd(
  { sandbox, conversation }: { driver: Driver; sandbox: Sandbox; conversation: Conversation },
  author: string,
  workflow: string,
  version = '1.0.0',
) {
  const review = step.delegate(`${author}-judge`, 'Judge it.', [step.say('Sound.\n\nVERDICT: APPROVE')]);
  const { received } = await conversation.prompt(`$${workflow} the release`, [
    step.say('All done.'),
    ({ newText }) => {
      expect.soft(occurrences(newText, 'not finished')).toBe(1);
      return omk('phase complete');
    },
    told('Refused', review),
    omk('phase complete'),
    step.say('Finished.'),
  ]);
  expect(occurrences(received, `The ${workflow} of ${version}.`)).toBe(1);
  expect(latestRun(sandbox)).toMatchObject({ skill: workflow, phase: 'complete', iteration: 2 });
}

/** Whose `greet` the model is given for this prompt, as often as it is given. */
export async function greeters(conversation: Conversation, prompt: string) {
  const { received } = await conversation.prompt(prompt, [step.say('Hello.')]);
  return received.match(/(?<=Greetings from )\w+/g) ?? [];
}
