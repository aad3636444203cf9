export { hookErrorLog } from './error-log.ts';
export { readPromptWith } from './sharing.ts';
