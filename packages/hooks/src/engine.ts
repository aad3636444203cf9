import { noticePhrases } from '@omk-skills/messages';

export { runCommand } from './command.ts';
export { handleEvent } from './hook.ts';

/** For a plugin's ask tool. The model asks in the user's language. */
export function labelOwnAnswer(question: string): string {
  return noticePhrases(/\p{Script=Han}/u.test(question) ? 'zh' : 'en').typeAnswer;
}
