// What an ecosystem's tools.ts says of its programs. Discovery and the search for weakening both read it.

export type Purpose = 'test' | 'types' | 'lint' | 'format' | 'build';

/**
 * An option as it is typed: `--lib`, or `-t *` for one that takes a value. `*` stands for any text, and a value may
 * also follow a `=`.
 */
export type Option = string;

export interface Tool {
  /** Each way to start it: the program, with any subcommand. The first is its name. */
  commands: string[];
  purpose: Purpose;
  /** This row applies only to a command that has one of these. */
  needs?: Option[];
  /** It runs other tools, which the first of these files that exists names. With no such file, it may run any. */
  runsOthers?: string[];
  /** With one of these, it runs no test. */
  runsNothing?: Option[];
  /** With one of these, it changes source files. */
  writes?: Option[];
  /** Put last, this keeps it from writing. */
  readOnly?: Option;
  /** With one of these, it never ends. `--watch` needs no mention. */
  watches?: Option[];
  /** At a terminal it watches, unless it has one of these. */
  runsOnce?: Option[];
  /** Options that make it prove less, and options whose loss does. */
  lax?: Option[];
  strict?: Option[];
}

/** A named command of a project: a package's script, a Makefile's rule. */
export interface Script {
  /** The scripts that run with it. */
  needs: string[];
  /** Each has a shell of its own. */
  lines: string[];
}

export type Scripts = Map<string, Script>;

export interface ScriptRunner {
  /** The names of the file that holds the scripts. The first that exists counts. */
  files: string[];
  commands: string[];
  readScripts(text: string): Scripts;
  /** With no name, it runs the file's first script. */
  hasDefault?: true;
  /** Options whose value is the folder to work in. */
  folderOptions?: Option[];
  /** With one of these, it runs the scripts of other packages. */
  elsewhere?: Option[];
  lax?: Option[];
}

export interface Toolset {
  tools?: Tool[];
  /** Commands that only start the command after them, such as `npx`. */
  launchers?: string[];
  /** Commands that run the file named after them, such as `node`. */
  interpreters?: string[];
  /** Programs that run a task by name, from a file that we do not read. */
  taskRunners?: string[];
  scriptRunners?: ScriptRunner[];
}
