import type { Run } from '@omk-skills/schema';
import { isOpen } from '@omk-skills/workflow';
import type { RunReader } from '../reader.ts';
import type { RunListing } from '../store/store.ts';

interface Search {
  matches(run: RunListing): boolean;
  orCancelled: boolean;
  /** Look no further than the conversation's own chain. */
  onlyCurrent: boolean;
}

/** A run that can be resumed: this conversation's own first, then the project's latest. */
export function findEarlier(
  runs: RunReader,
  current: Run | undefined,
  { matches, orCancelled, onlyCurrent }: Search,
): Run | undefined {
  const listings = onlyCurrent ? [] : runs.list();
  const continued = new Set(listings.map(({ continues }) => continues));
  const isResumable = (run: RunListing): boolean =>
    isOpen(run) || (orCancelled && run.status === 'cancelled' && !continued.has(run.run_id));
  // A called skill that the user skipped has a caller that went on without it.
  const wasSkipped = ({ caller, run_id }: Run): boolean =>
    caller !== undefined && runs.find(caller)?.callee !== run_id;
  for (const listing of [...(current ? runs.chain(current) : []), ...listings]) {
    const run = matches(listing) && isResumable(listing) && runs.find(listing.run_id);
    if (run && isResumable(run) && !wasSkipped(run)) return run;
  }
  return undefined;
}
