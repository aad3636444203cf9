import type { Clearance, Doubt, Run } from '@omk-skills/schema';
import type { Judge } from '../machine.ts';
import { findStaleness } from './checks.ts';
import { listNames } from './failures.ts';

/** Who cleared each doubt, if anybody has. One clearance covers one doubt, so a second line of the same text is open. */
export function withClearances({ evidence }: Run, doubts: Doubt[]): { flag: Doubt; clearance?: Clearance }[] {
  const unused = [...(evidence.cleared ?? [])];
  return doubts.map((flag) => {
    const index = unused.findIndex(
      ({ flag: { path, kind, text } }) => path === flag.path && kind === flag.kind && text === flag.text,
    );
    return { flag, clearance: index < 0 ? undefined : unused.splice(index, 1)[0] };
  });
}

/** Those of the diff. Undefined when there is no diff to read. */
export function findDoubts({ run, facts }: Judge): Doubt[] | undefined {
  return facts.doubts()?.filter(({ path }) => !run.evidence.byproducts.includes(path));
}

/** Those of the results that are about the files as they are. */
export function findResultDoubts(judge: Judge): Doubt[] {
  const doubts = judge.run.evidence.checks
    .filter((result) => result.details?.doubts.length && !findStaleness(judge, result))
    .flatMap(({ details }) => details?.doubts ?? []);
  // Two checks may have failed on the same files.
  return [...new Map(doubts.map((doubt) => [JSON.stringify(doubt), doubt])).values()];
}

export function findOpenDoubts(judge: Judge): Doubt[] {
  return withClearances(judge.run, [...(findDoubts(judge) ?? []), ...findResultDoubts(judge)]).flatMap(
    ({ flag, clearance }) => (clearance ? [] : flag),
  );
}

/** What the user may call a doubt. One of several tests does not name it. */
export function listDoubtNames({ path, check, tests = [] }: Doubt): string[] {
  const [id] = tests;
  return [path, ...(check ? [check] : []), ...(id && tests.length === 1 ? listNames({ id }) : [])];
}
