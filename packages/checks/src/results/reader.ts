// What an ecosystem implements to read one tool's results. Every reader sees every check, since a script can hide
// which tools it runs, and adds only what it recognises.
import type { Environment } from '@omk-skills/project';
import type { ResultList } from './result-list.ts';
import type { SourceFiles } from './source-files.ts';

/** The part of a suite that is to run: a file, a test of that name, or that test in that file. */
export interface Selection {
  /** From the project's root. */
  file?: string;
  name?: string;
}

export interface ReaderContext {
  command: string;
  env: Environment;
  files: SourceFiles;
  /** An empty folder outside the project, for this ecosystem's reports and helper scripts. */
  scratch: string;
  /** Empty when the whole check is to run. */
  only: Selection[];
  results: ResultList;
}

export interface Reader {
  /** Variables that switch the tool's report on. They must never change its exit code. */
  env?: Environment;
  /** Words to add to the command, to run only the selection. */
  args?: string[];
  /** Gets each line of the output, without colours. */
  readLine?(line: string): void;
  /** Whether the tool printed a line only because of `env`, so that it would puzzle whoever reads the excerpt. */
  isOurLine?(line: string): boolean;
  /** Called once the check has ended. */
  finish?(): void;
}

export type StartReader = (context: ReaderContext) => Reader;

/** For a variable that holds a list of options, to which the user may have given some already. */
export function addOptions(existing: string | undefined, ...options: string[]): string {
  return [existing, ...options].filter(Boolean).join(' ');
}

/** Quoted as NODE_OPTIONS, PYTEST_ADDOPTS and SPEC_OPTS all read it. */
export function quoteOption(text: string): string {
  return `"${text.replace(/["\\]/g, '\\$&')}"`;
}

export function escapePattern(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}
