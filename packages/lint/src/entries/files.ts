// What lint knows of a pack's files, for the commands that must agree with it.
export { findInvisible } from '../model/invisible.ts';
export { isNotice, isTestPath } from '../model/shipped-texts.ts';
export { PUBLISH_WORKFLOW } from '../rules/content/unsafe-workflow.ts';
export { hasManifest, holdsSkill, listInstalledDependencies, PACK_KEYWORD } from '../scope.ts';
