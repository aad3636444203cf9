// Patterns must keep the time linear: bound every repeat that can fail after it has begun.

export interface Syntax {
  /** Both take an unclosed one to its line's or file's end, so they never backtrack. */
  comments: RegExp[];
  strings: RegExp[];
  /** Backticks hold `${…}`, which may hold backticks. */
  hasTemplates?: boolean;
}

/** Patterns see code in which a comment is spaces, and a string is a run of `"`. */
export interface Language {
  sources: RegExp;
  syntax: Syntax;
  /** What ends a test: the end of its call, its closing brace, or a line indented no deeper. */
  blocks: 'call' | 'braces' | 'indent';
  /** Paths in which the runners look for tests. */
  testFiles: RegExp;
  /** Paths that only some runners look in, or that hold the tests' helpers. */
  testFolders?: RegExp;
  /** The start of a test, with the group `name`. */
  tests: RegExp[];
  /** A comment that makes the next function a test. */
  testComments?: RegExp;
  /** The start of a block whose tests no runner collects. */
  uncollected?: RegExp;
  /** Ends with the bracket that opens a test's list of cases. */
  tables?: RegExp;
  /** An attribute that is one case. */
  rows?: RegExp;
  assertions: RegExp;
  /** Statements that fail a test outright. The `if` before one is its condition. */
  failures?: RegExp;
  /** How a script fails, besides those. */
  scriptFailures?: RegExp;
  /** Statements that end a test or a script as passed. */
  exits?: RegExp;
  skipped: RegExp[];
  /** Comments that keep a whole file from the runner. */
  skipComments?: RegExp;
  /** The same for one test, in a string of its heading. */
  skippedTags?: RegExp;
  focused?: RegExp[];
  expectedFailure?: RegExp[];
  /** A handler that hides a failed assertion. */
  swallowed?: RegExp;
  /** Matched at the start of a comment's text. */
  suppressionComments?: RegExp;
  suppressions?: RegExp;
}

/** Each names settings by their dotted path, such as `test.coverage.exclude`. */
export interface SettingRules {
  /** Weaker with a new value. */
  excludes?: RegExp;
  /** Weaker when a value is no longer covered. */
  includes?: RegExp;
  /** Weaker when lowered or removed. */
  minimums?: RegExp;
  /** Weaker when turned off or removed. */
  strict?: RegExp;
  /** Weaker when turned on. */
  lax?: RegExp;
  /** Weaker when turned off, or down from an error. */
  severities?: RegExp;
  /** Holds a command, or options for one. */
  commands?: RegExp;
}

export interface ConfigFile extends SettingRules {
  files: RegExp;
  /** With `lines`, each line is a setting whose path is its own text. Default: by the file's extension. */
  format?: 'lines' | 'sections';
}

export interface ScriptFile {
  files: RegExp;
  /** Matches a command up to the names of the scripts that it runs. */
  runner: RegExp;
  /** The key of a JSON file that holds the scripts. Without it, they are recipes as in a Makefile. */
  key?: string;
  /** What a recipe's line starts with, or the file holds, to have failures ignored. */
  ignoresErrors?: RegExp;
}

export type Purpose = 'test' | 'types' | 'lint' | 'build';

export interface WeakeningRules {
  language?: Language;
  /** A file that makes its folder a project. */
  manifests?: RegExp;
  configs?: ConfigFile[];
  scripts?: ScriptFile[];
  /** Programs, with their subcommand, by what they prove. */
  tools?: Partial<Record<Purpose, RegExp>>;
  /** Options that make a tool do less, and options whose loss does. Each matches whole words. */
  laxOptions?: RegExp;
  strictOptions?: RegExp;
}
