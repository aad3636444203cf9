// The whole JavaScript API. This file is published as it is, so it imports nothing.

/** One thing that is wrong in a file. */
export interface Diagnostic {
  /** Absolute. */
  file: string;
  /** From 1. */
  line: number;
  /** From 1, in UTF-16 code units. */
  column: number;
  rule: string;
  severity: 'error' | 'warning';
  message: string;
  hint?: string;
  /** Whether the `fix` option would fix it. */
  fixable: boolean;
}

export interface LintOptions {
  /** The folder that relative paths count from. Default: the current one. */
  cwd?: string;
  /** Writes the fixes that are beyond doubt, and reports what is left. */
  fix?: boolean;
  /** The harnesses that the skills are for, by id. Default: all. */
  harness?: string | readonly string[];
}

export interface LintResult {
  errors: number;
  warnings: number;
  diagnostics: Diagnostic[];
  /** How many problems `fix` fixed. */
  fixed: number;
}

export interface BuildOptions {
  /** The folder that relative paths count from. Default: the current one. */
  cwd?: string;
  /** Where the bundles go. Default: `dist`. */
  out?: string;
  /** Harness ids, such as `claude-code`. Default: all. */
  harness?: string | readonly string[];
  /** Your name for the plugin and its marketplace. Default: `omk`. */
  name?: string;
  /** Writes nothing. `changes` then says what is out of date. */
  check?: boolean;
}

export interface BuiltBundle {
  harness: string;
  /** Absolute. */
  dir: string;
  skills: string[];
  roles: string[];
  /** From `dir`, with forward slashes. */
  files: string[];
  changes: { added: string[]; changed: string[]; removed: string[] };
  /** What the harness lacks, and what happens in its place. */
  degraded: { subject: string; feature: string; outcome: string }[];
}

export interface BuildResult {
  /** False when an error stopped the build, which then wrote nothing, or when `check` found a change. */
  ok: boolean;
  /** What `omk-skills build` would print about the sources. `lint` has the warnings too. */
  diagnostics: Diagnostic[];
  bundles: BuiltBundle[];
}

/**
 * Does what `omk-skills lint` does, and prints nothing.
 * @param paths Files or folders. Default: the plugin in `cwd`, or else `skills`.
 * @throws If a path does not exist or holds nothing to lint, or a harness is unknown.
 */
export declare function lint(paths?: string | readonly string[], options?: LintOptions): LintResult;

/**
 * Does what `omk-skills build` does, and prints nothing.
 * @param dirs Folders that hold packs. Default: `skills`.
 * @throws If a folder does not exist or holds no skill, a harness is unknown, or `out` holds other files.
 */
export declare function build(dirs?: string | readonly string[], options?: BuildOptions): BuildResult;
