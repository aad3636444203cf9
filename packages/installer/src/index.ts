export { apply, recover, wasInterrupted } from './disk/apply.ts';
export { caveats, examine } from './doctor/examine.ts';
export { type InstalledPack, listChosenNames, listInstalled, trustsProject } from './installed.ts';
export { LOCK_FILE, readLock } from './lock/lock-file.ts';
export { type LockRule, planProject } from './lock/plan-project.ts';
export { writeArchive } from './packs/archive.ts';
export { listNeededNames } from './packs/built-in.ts';
export type { Choices } from './packs/choices.ts';
export type { Hidden } from './packs/clashes.ts';
export type { CodePart } from './packs/code.ts';
export type { OwnCheck } from './packs/own-checks.ts';
export type { Pack } from './packs/pack.ts';
export { listSourceFiles } from './packs/source-files.ts';
export { describeChanges, headingOf, readSmallText } from './plan/diff.ts';
export type { HarnessPlan, Job } from './plan/job.ts';
export {
  assertSeparate,
  installedAs,
  planInstall,
  planLocked,
  planUninstall,
  planUpdate,
} from './plan/operations.ts';
export { describeUpdate } from './plan/update-diff.ts';
export { isPresent, sharesUserFolder } from './presence.ts';
export { fetchDependencies } from './sources/dependencies.ts';
export { type MovedTag, readSourceNews, type SourceNews } from './sources/news.ts';
export { COMPILED_DIR } from './sources/on-disk.ts';
export { PackSources } from './sources/pack-sources.ts';
