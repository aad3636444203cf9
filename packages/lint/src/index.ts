export { applyFixes } from './fix.ts';
export { checkForBuild, type LintOptions, type LintResult, lint, type TranslatedReading } from './lint.ts';
