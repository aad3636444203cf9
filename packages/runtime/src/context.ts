import type { Catalog } from './bundle/catalog.ts';
import type { Host } from './dialect.ts';
import type { Project } from './project/project.ts';
import type { Store } from './store/store.ts';

/** All that one step of the runtime works with. */
export interface Context extends Host {
  catalog: Catalog;
  project: Project;
  store: Store;
  /** The time of this step, in ISO form. */
  now: string;
}
