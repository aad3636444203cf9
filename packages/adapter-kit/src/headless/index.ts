// What an adapter tells `omk-skills run`, and the helpers for reading what a harness prints.

export type {
  Command,
  Failure,
  HarnessOutput,
  Headless,
  Language,
  Round,
} from './headless.ts';
export { classifyFailure, followJsonLines, parseJsonLine, sumFields } from './reading.ts';
