// What an adapter tells `omk-skills run`, and the helpers for reading what a harness prints.

export { classifyFailure } from './failures.ts';
export type {
  Command,
  Consultation,
  Failure,
  Grants,
  HarnessOutput,
  Headless,
  HooksBlock,
  LogIn,
  Round,
} from './headless.ts';
export { followJsonLines, parseJsonLine, sumFields } from './reading.ts';
export { readJsonRole, readMarkdownRole, readRoleFile } from './roles.ts';
