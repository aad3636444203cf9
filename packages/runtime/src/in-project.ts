import { openCatalog } from './bundle/catalog.ts';
import type { Context } from './context.ts';
import type { Host } from './dialect.ts';
import { areMet } from './machine/gates.ts';
import { computedFields } from './machine/values.ts';
import { openProject } from './project/project.ts';
import { scopeOf } from './runs/scope.ts';
import { transact } from './store/store.ts';

/** Runs `step` as one transaction. It may run twice, so it must change nothing but the store. */
export function inProject<Result>(
  host: Host,
  root: string,
  step: (context: Context) => Result,
): { result: Result; warnings: string[] } {
  const shared = { ...host, catalog: openCatalog(host.bundleDir), project: openProject(root) };
  return transact(root, (store) => {
    const context = { ...shared, store, now: new Date().toISOString() };
    const result = step(context);
    for (const run of store.changedRuns()) run.computed = computedFields(run, areMet(scopeOf(context, run)));
    return result;
  });
}
