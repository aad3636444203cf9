import type { Run } from '@omk-skills/schema';
import type { Context } from '../context.ts';
import { briefing, phaseSection } from '../messages/briefing.ts';
import { fit } from '../messages/fit.ts';
import { headline, standing } from '../messages/standing.ts';

/** The lines, then where the run stands: in full when the model's context was compacted since. */
export function reply(context: Context, run: Run, ...lines: string[]): string {
  const conversation = context.store.conversation(run.session_id);
  if (!conversation.briefing_due || run.status !== 'active')
    return fit([...lines, standing(context, run)].map((text) => ({ text })));
  delete conversation.briefing_due;
  return briefing(context, run, { withSkill: false, lead: lines.join('\n\n') });
}

/** `run` has moved on from the phase `from`, and `front` is now in front: itself, its callee or its caller. */
export function replyToMove(context: Context, run: Run, from: string, front: Run): string {
  if (front === run) return reply(context, run, run.phase === from ? '' : phaseSection(context, run));
  if (run.callee)
    return briefing(context, front, {
      withSkill: true,
      lead: [
        headline(run),
        phaseSection(context, run),
        `It calls ${front.skill}, and goes on when that returns.`,
      ].join('\n\n'),
    });
  return reply(
    context,
    front,
    `${headline(run)} It returns to ${front.skill}.`,
    phaseSection(context, front),
  );
}
