import type { Run } from '@omk-skills/schema';
import type { Context } from '../context.ts';
import { isOpen } from '../runs/lifecycle.ts';
import { standing } from './standing.ts';

export function cancelMessage(context: Context, run: Run | undefined): string {
  if (run?.status === 'cancelled') return standing(context, run);
  const others = context.store
    .summaries()
    .filter(isOpen)
    .slice(0, 5)
    .flatMap(({ run_id }) => context.store.run(run_id) ?? []);
  const elsewhere =
    others.length > 0
      ? ` Other runs are open in this project; the user can end one with ${others.map(({ run_id }) => `\`$cancel ${run_id}\``).join(' or ')}.`
      : '';
  return `[omk] Nothing is running in this conversation, so nothing was cancelled.${elsewhere} Tell the user that.`;
}
