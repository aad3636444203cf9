export { explain } from './explain.ts';
export { applyFixes } from './fix.ts';
export { checkForBuild, type LintOptions, type LintResult, lint, type TranslatedReading } from './lint.ts';
export { REPORTERS } from './reporters/index.ts';
export { countBySeverity } from './reporters/report.ts';
export { reportText } from './reporters/text.ts';
export { RULES } from './rules/index.ts';
export { hasManifest, holdsSkill, installedDependencies, PACK_KEYWORD } from './scope.ts';
