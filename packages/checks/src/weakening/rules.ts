// What an ecosystem's weakening.ts says: how its tests are written, how errors are suppressed, and what its configs mean.
// Patterns must keep the time linear: bound every repeat that can fail after it has begun.
import type { NamePattern } from '../patterns.ts';

export interface Syntax {
  /** Both take an unclosed one to its line's or file's end, so they never backtrack. */
  comments: RegExp[];
  strings: RegExp[];
  /** Backticks hold `${…}`, which may hold backticks. */
  hasTemplates?: boolean;
}

/** Patterns see code in which a comment is spaces, and a string is a run of `"`. */
export interface Language {
  extensions: string[];
  /** The programs that a `#!` line may name. */
  interpreters?: string[];
  syntax: Syntax;
  /** What ends a test: the end of its call, its closing brace, or a line indented no deeper. */
  blocks: 'call' | 'braces' | 'indent';
  /** The files in which the runners look for tests. Without it, tests may be in any source file. */
  testFiles?: NamePattern[];
  /** Paths that only some runners look in, or that hold the tests' helpers. */
  testFolders?: RegExp;
  /** The start of a test, with the group `name`. Without that, the name is the call's first string. */
  tests: RegExp[];
  /** A comment that makes the next function a test. */
  testComments?: RegExp;
  /** The start of a block whose tests no runner collects. */
  uncollected?: RegExp;
  /** Ends with the bracket that opens a test's list of cases. */
  tables?: RegExp;
  /** An attribute that is one case. */
  rows?: RegExp;
  assertions: RegExp[];
  /** An assertion that stops before its matcher, and so checks nothing. */
  withoutMatcher?: RegExp;
  /** Statements that fail a test outright. The `if` before one is its condition. */
  failures?: RegExp[];
  /** Assertions that only stop a test when a step on the way fails. They go when that step is rewritten. */
  setUpGuards?: RegExp[];
  /** How a script fails, besides those. */
  scriptFailures?: RegExp[];
  /** Statements that end a test or a script as passed. */
  exits?: RegExp[];
  skipped: RegExp[];
  /** Comments that keep a whole file from the runner. */
  skipComments?: RegExp;
  /** The same for one test, in a string of its heading. */
  skippedTags?: RegExp;
  focused?: RegExp[];
  expectedFailure?: RegExp[];
  /** A handler that hides a failed assertion. */
  swallowed?: RegExp;
  suppressions: SuppressionRule[];
}

/** Tells whether the checks run a tool. Without either field, they always may. */
export interface Usage {
  /** Names from tools.ts. */
  tools?: string[];
  /** For what is switched on by a setting: one of the words is in a check's command, or in one of the files. */
  setting?: { words: string[]; files: string[] };
}

export interface SuppressionRule extends Usage {
  /** What a comment's text starts with. */
  comments?: (string | RegExp)[];
  code?: RegExp[];
  /** In these files it is an assertion. */
  exceptIn?: NamePattern[];
}

/** Each names settings by the end of their dotted path: `coverage.exclude` fits `test.coverage.exclude`. */
export interface SettingRules {
  /** Weaker with a new value. */
  excludes?: NamePattern[];
  /** Weaker when a value is no longer covered. */
  includes?: NamePattern[];
  /** A list of rules or linters. Weaker when one is gone, and no wider one, such as `E` for `E501`, has come. */
  enables?: NamePattern[];
  /** On by default, and so weaker only when turned off. */
  defaults?: NamePattern[];
  /** Weaker when lowered or removed. */
  minimums?: NamePattern[];
  /** Weaker when turned off or removed. */
  strict?: NamePattern[];
  /** Weaker when turned on. */
  lax?: NamePattern[];
  /** Weaker when turned off, or down from an error. */
  severities?: NamePattern[];
  /** Holds a command, or options for `optionsFor`. */
  commands?: NamePattern[];
}

export interface ConfigRule extends SettingRules, Usage {
  files: NamePattern[];
  /** Further files, which no tool reads unless it is told to. So a new one weakens nothing. */
  variants?: NamePattern[];
  /** Items of `enables` that the tool has dropped, renamed or built in. */
  retired?: string[];
  /** In XML, an element is known by the text of this child. */
  namedBy?: string;
  /** With `lines`, each line is a setting whose path is its own text. Default: by the file's name. */
  format?: 'lines' | 'ini';
  /** The rules hold only for paths that fit one of these. */
  within?: string[];
  /** And not for those that fit one of these. */
  except?: string[];
  /** The command whose options the `commands` settings hold. */
  optionsFor?: string;
}

export interface WeakeningRules {
  language?: Language;
  /** The files that make a folder a project. */
  manifests?: string[];
  configs?: ConfigRule[];
}
