import type { Run } from '@omk-skills/schema';

export type Chain = [innermost: Run, ...outer: Run[]];

/** A run with those that it called and those that called it, the innermost first. They share their fate. */
export function findChain(run: Run, findRun: (id: string | undefined) => Run | undefined): Chain {
  const chain: Chain = [run];
  // The links are read from files, which could make a circle.
  const isNew = (other: Run | undefined): other is Run =>
    other !== undefined && !chain.some(({ run_id }) => run_id === other.run_id);
  for (let inner = findRun(run.callee); isNew(inner); inner = findRun(inner.callee)) chain.unshift(inner);
  for (let outer = findRun(run.caller); isNew(outer); outer = findRun(outer.caller)) chain.push(outer);
  return chain;
}
