// Which failures of a check somebody has accepted: the user with a waiver, or a reviewer who calls them unrelated.
import type { CheckResult, Failure, FailureAge, Run } from '@omk-skills/schema';
import { own } from '../own.ts';

/** The failing tests and findings. A check that did not get to its end has failed as a whole, whatever it named. */
export function listFailures({ details, timed_out, cause }: CheckResult): Failure[] {
  return timed_out || cause ? [] : (details?.failures ?? []);
}

/** How many there are, those that the list had no room for included. */
function countFailures({ details }: CheckResult): number {
  return details ? details.failed + details.findings : 0;
}

/** Whether the failure of a whole check is the work's doing. */
export function findAge(run: Run, result: CheckResult): FailureAge {
  const [worst] = listFailures(result);
  if (worst) return worst.age;
  const { baseline, passed } = run.evidence;
  const { name, details, cause } = result;
  if (details?.unnamed === 'others') return 'others';
  if (details?.unnamed && details.unnamed !== 'unknown' && !cause) return details.unnamed;
  if (own(baseline, name) || passed?.includes(name)) return 'new';
  // Without details, it is an earlier release's result.
  return own(baseline, name) === false && (!details || cause) ? 'old' : 'unknown';
}

export function listWaivers({ evidence }: Run, name: string): Run['evidence']['waivers'] {
  return evidence.waivers.filter(({ check, lapsed_at }) => check === name && !lapsed_at);
}

/** What a waiver that is given now covers. It never covers what the work broke. */
export function listCoverable(result: CheckResult): string[] {
  const named = listFailures(result).filter(({ age }) => age !== 'new' && age !== 'old');
  return [...named.map(({ id }) => id), identifyWhole(result)];
}

export function identifyWhole({ cause, timed_out, signature = '' }: CheckResult): string {
  return cause ?? (timed_out ? 'timeout' : signature);
}

/** Whether it ran to its end and failed, and its exit code is all that could be read. */
export function isUnnamedFailure(result: CheckResult): boolean {
  return result.exit_code !== 0 && !result.cause && !result.timed_out && listFailures(result).length === 0;
}

/** What a later task is told was left failing: the new tests, or the whole check and how it failed. */
export function listLeftFailing(run: Run, result: CheckResult): string[] {
  if (isUnnamedFailure(result))
    return findAge(run, result) === 'new' ? [result.name, identifyWhole(result)] : [];
  return listFailures(result)
    .filter(({ is_new_test }) => is_new_test)
    .map(({ id }) => id);
}

/** The listed failures that nobody has accepted. */
export function listOpenFailures(run: Run, result: CheckResult): Failure[] {
  const { coversOld, covers } = readAcceptance(run, result.name);
  return listFailures(result).filter(
    ({ id, age }) => age === 'new' || !((age === 'old' && coversOld) || covers(id)),
  );
}

export function isAccepted(run: Run, result: CheckResult): boolean {
  const { coversOld, covers } = readAcceptance(run, result.name);
  const listed = listFailures(result);
  if (listed.length === 0)
    return covers(identifyWhole(result)) || (coversOld && result.details?.unnamed === 'old');
  if (listOpenFailures(run, result).length > 0) return false;
  // The list puts new failures first, so those that it had no room for are no worse than its last.
  const isWhole = listed.length >= countFailures(result);
  return isWhole || (listed.at(-1)?.age === 'old' ? coversOld : covers(identifyWhole(result)));
}

function readAcceptance(run: Run, name: string): { coversOld: boolean; covers(id: string): boolean } {
  const waivers = listWaivers(run, name);
  const setAside = (run.evidence.set_aside ?? []).filter(({ check }) => check === name);
  const ids = new Set([
    ...waivers.flatMap(({ covers = [] }) => covers),
    ...setAside.flatMap(({ failures = [], signature }) => (signature ? [...failures, signature] : failures)),
  ]);
  const isOfEarlierRelease = waivers.some(({ covers }) => !covers);
  return {
    coversOld: waivers.length > 0 || setAside.some(({ failures }) => !failures),
    covers: (id) => isOfEarlierRelease || ids.has(id),
  };
}

/** The names by which a person may refer to a test or a finding: its id, its name, and its file. */
export function listNames({ id, file }: Pick<Failure, 'id' | 'file'>): string[] {
  const [, ...inner] = id.split('::');
  // Without its parameters, or the name of its subtest.
  const base = inner.at(-1)?.match(/^\w+(?=[/[])/)?.[0];
  return [id, inner.join('::'), inner.at(-1), base, file].filter((name): name is string => Boolean(name));
}
