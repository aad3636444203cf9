import type { Run } from '@omk-skills/schema';
import type { Context } from '../context.ts';
import { briefing } from '../messages/briefing.ts';
import { fit } from '../messages/fit.ts';
import { standing } from '../messages/standing.ts';

/** The lines, then where the run stands: in full when the model's context was compacted since. */
export function reply(context: Context, run: Run, ...lines: string[]): string {
  const conversation = context.store.conversation(run.session_id);
  if (!conversation.briefing_due || run.status !== 'active')
    return fit([...lines, standing(context, run)].map((text) => ({ text })));
  delete conversation.briefing_due;
  return briefing(context, run, { withSkill: false, lead: lines.join('\n\n') });
}
