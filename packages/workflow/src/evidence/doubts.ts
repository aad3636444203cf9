import type { Clearance, Doubt, Run } from '@omk-skills/schema';
import type { Judge } from '../machine.ts';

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

/** Undefined when there is no diff to read. */
export function findDoubts({ run, facts }: Judge): Doubt[] | undefined {
  return facts.doubts()?.filter(({ path }) => !run.evidence.byproducts.includes(path));
}

export function findOpenDoubts(judge: Judge): Doubt[] {
  return withClearances(judge.run, findDoubts(judge) ?? []).flatMap(({ flag, clearance }) =>
    clearance ? [] : flag,
  );
}
