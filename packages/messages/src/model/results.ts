// A check's result, test by test, for the model and for a reviewer.
import type { Failure, ResultDetails } from '@omk-skills/schema';
import { keepStart } from '@omk-skills/text';
import { fileList, MOST_NAMED } from '../lists.ts';

const MAX_NAME = 200;

/** Such as " (12 passed, 1 failed)". Empty for a tool whose results cannot be read. */
export function formatCounts(details: ResultDetails | undefined): string {
  const { passed, failed, skipped, findings } = details ?? {};
  const counts = [
    passed && `${passed} passed`,
    failed && `${failed} failed`,
    skipped && `${skipped} skipped`,
    findings && `${findings} ${findings === 1 ? 'error' : 'errors'}`,
  ].filter(Boolean);
  return counts.length > 0 ? ` (${counts.join(', ')})` : '';
}

/** The project's text must not pass for ours. */
export function quoteText(text: string, most = MAX_NAME): string {
  return JSON.stringify(keepStart(text, most)).replaceAll('<', '\\u003c');
}

export function listTests(ids: string[], total = ids.length): string {
  const named = ids.slice(0, MOST_NAMED).map((id) => quoteText(id));
  return named.join(', ') + (total > named.length ? ` and ${total - named.length} more` : '');
}

export function pickFailures(failures: Failure[], wanted: Failure['age']): string[] {
  return failures.filter(({ age }) => age === wanted).map(({ id }) => id);
}

export function describeOthersChange(details: ResultDetails | undefined): string {
  return `somebody else changed ${fileList(details?.changed_by_others ?? [])}`;
}

export function describeFlaky({ flaky }: ResultDetails): string[] {
  return flaky.length > 0
    ? [`Flaky, having both passed and failed on the same files: ${listTests(flaky)}.`]
    : [];
}

/** What a report has to say beside the counts. */
export function describeDetails(details: ResultDetails | undefined): string[] {
  if (!details) return [];
  const { failures, old_failures, never_failed, never_failed_count } = details;
  const lists: [string, string[], number?][] = [
    ['New failures', pickFailures(failures, 'new')],
    ['Failing, and not run before the work began', pickFailures(failures, 'unknown')],
    [`Failing since ${describeOthersChange(details)}`, pickFailures(failures, 'others')],
    ['Failing since before the work began', pickFailures(failures, 'old'), old_failures],
    ['New tests that were never seen to fail', never_failed, never_failed_count],
  ];
  return [
    ...lists
      .filter(([, ids]) => ids.length > 0)
      .map(([label, ids, total]) => `${label}: ${listTests(ids, total)}.`),
    ...describeFlaky(details),
  ];
}
