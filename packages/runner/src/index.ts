export type { Command, Failure, Headless, Heard, Localized, Round } from './headless.ts';
export { failureOf, followJsonLines, jsonOf, sumOf } from './reading.ts';
