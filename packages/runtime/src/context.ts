import { type Catalog, openCatalog } from './bundle/catalog.ts';
import type { Host } from './dialect.ts';
import { openProject, type Project } from './project/project.ts';
import { type Store, transact } from './store/store.ts';

/** All that one step of the runtime works with. */
export interface Context extends Host {
  catalog: Catalog;
  project: Project;
  store: Store;
  /** The time of this step, in ISO form. */
  now: string;
}

/** Runs `step` as one transaction. It may run twice, so it must change nothing but the store. */
export function inProject<Result>(
  host: Host,
  root: string,
  step: (context: Context) => Result,
): { result: Result; warnings: string[] } {
  const shared = { ...host, catalog: openCatalog(host.bundleDir), project: openProject(root) };
  return transact(root, (store) => step({ ...shared, store, now: new Date().toISOString() }));
}
