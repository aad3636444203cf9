export { hookErrorLog } from './error-log.ts';
export { print } from './print.ts';
export { readPromptWith } from './sharing.ts';
