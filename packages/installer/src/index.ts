export { apply, recover, wasInterrupted } from './disk/apply.ts';
export { type LockRule, planProject } from './lock/plan-project.ts';
export type { Choices } from './packs/choices.ts';
export type { HarnessPlan, Job } from './plan/job.ts';
export {
  assertSeparate,
  findInstalledNames,
  planInstall,
  planLocked,
  planUninstall,
  planUpdate,
} from './plan/operations.ts';
