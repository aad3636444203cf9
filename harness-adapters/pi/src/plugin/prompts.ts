import { readContentText } from '@omk-skills/adapter-kit';
import { parseSkillCommand } from '../dialect.ts';
import { bridge, forModel, identifyConversation, on, report } from './bridge.ts';
import { type Context, type Harness, text } from './harness-api.ts';
import { ownerOfCommand } from './skills.ts';

/**
 * Only `input` has the words as they were typed, but it comes too early to act on: another extension may take the
 * prompt, and one that is queued may be withdrawn. So they are kept until the prompt goes to the model.
 */
export function listenForPrompts(pi: Harness): void {
  let opening: string | undefined;
  let queued: string[] = [];

  function answerTo(typed: string, context: Context, steering: boolean): string | undefined {
    const owner = ownerOfCommand(pi, typed);
    return report(context, {
      kind: 'prompt',
      // The user's own `/ralph` is not ours.
      text: owner === 'user' ? typed.replace(/^\S+ */, '') : typed,
      loaded: owner === 'ours' ? [parseSkillCommand(typed) ?? ''] : [],
      steering,
    }).context;
  }

  on(pi, 'input', ({ text: raw, source, streamingBehavior }, context) => {
    if (!streamingBehavior) opening = undefined;
    if (source === 'extension') return;
    const isReplaced =
      ownerOfCommand(pi, raw) === 'foreign' &&
      bridge.skills(identifyConversation(context)).some(({ name }) => name === parseSkillCommand(raw));
    const typed = isReplaced ? raw.replace('/skill:', '$') : raw;
    if (streamingBehavior) queued.push(typed);
    else opening = typed;
    return isReplaced ? { action: 'transform', text: typed } : undefined;
  });

  on(pi, 'before_agent_start', ({ prompt }, context) => {
    const typed = opening;
    opening = undefined;
    // What was queued, taken back and now sent anew must not be answered twice.
    queued = queued.filter((other) => other !== typed);
    const answer = prompt === undefined || typed === undefined ? undefined : answerTo(typed, context, false);
    return answer ? { message: forModel(answer) } : undefined;
  });

  // A message of our own would reach the model a request too early or too late, so the answer joins the user's.
  on(pi, 'message_end', ({ message }, context) => {
    if (message.role !== 'user' || !Array.isArray(message.content)) return;
    const sent = readContentText(message.content.slice(0, 1));
    const index = queued.findLastIndex((typed) => becomes(typed, sent));
    const [typed] = index < 0 ? [] : queued.splice(index, 1);
    const answer = typed && answerTo(typed, context, true);
    return answer ? { message: { ...message, content: [...message.content, text(answer)] } } : undefined;
  });
}

/** pi puts a skill's text in the place of its command, and may add notes on images after a blank line. */
function becomes(typed: string, sent: string): boolean {
  const skill = parseSkillCommand(typed);
  if (skill && sent.startsWith(`<skill name="${skill}"`))
    return sent.includes(typed.replace(/^\S+/, '').trim());
  return sent === typed || sent.startsWith(`${typed}\n\n[Image`);
}
