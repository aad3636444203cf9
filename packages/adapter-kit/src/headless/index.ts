// What an adapter tells `omk-skills run`, and the helpers for reading what a harness prints.

export type {
  Command,
  Failure,
  Grants,
  HarnessOutput,
  Headless,
  HooksBlock,
  LogIn,
  Round,
} from './headless.ts';
export { classifyFailure, followJsonLines, parseJsonLine, sumFields } from './reading.ts';
