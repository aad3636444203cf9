// What lies in a folder: packs, plugins and their manifests.
export { findPacks, isScenario, type PackLayout } from '../read/pack-layout.ts';
export { findHomePaths } from '../read/plugin/home-paths.ts';
export { type Manifest, resolveDeclaredPath } from '../read/plugin/manifests.ts';
export { isUnder, type Plugin, readPlugin } from '../read/plugin/plugins.ts';
export { type Survey, survey } from '../read/survey.ts';
export type { FolderSurvey } from '../read/survey-folder.ts';
export { unsafeLink, walk } from '../read/walk.ts';
