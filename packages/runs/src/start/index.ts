export { placeArtifacts } from './artifacts.ts';
export { adoptLegacyRun, findLegacyRun } from './legacy.ts';
export { hasWorkflow, startRun } from './start.ts';
