// What a plan would change, for the user to see first.
export type { Hidden } from '../packs/clashes.ts';
export type { CodePart } from '../packs/code.ts';
export type { OwnCheck } from '../packs/own-checks.ts';
export { describeChanges, formatHeading, readSmallText } from '../plan/diff.ts';
export { describeUpdate } from '../plan/update-diff.ts';
