// Every ecosystem. Each folder holds all that is true of its tools, in one file for each job.
// Each job has its own list, so that a hook loads only the jobs that it does.
import type { Lender } from '../branch/lender.ts';
import type { Toolset } from '../commands/toolset.ts';
import type { Finder } from '../discovery/finder.ts';
import type { FailurePatterns } from '../failures/line-kinds.ts';
import type { StartReader } from '../results/reader.ts';
import type { WeakeningRules } from '../weakening/rules.ts';
import * as bazel from './bazel/index.ts';
import * as cpp from './cpp/index.ts';
import * as dart from './dart/index.ts';
import * as deno from './deno/index.ts';
import * as dotnet from './dotnet/index.ts';
import * as elixir from './elixir/index.ts';
import * as go from './go/index.ts';
import * as javascript from './javascript/index.ts';
import * as just from './just/index.ts';
import * as jvm from './jvm/index.ts';
import * as make from './make/index.ts';
import * as php from './php/index.ts';
import * as python from './python/index.ts';
import * as ruby from './ruby/index.ts';
import * as rust from './rust/index.ts';
import * as shell from './shell/index.ts';
import * as swift from './swift/index.ts';

/** The programs, their options, and the files that hold scripts. */
export const TOOLSETS: Toolset[] = [
  bazel.tools,
  javascript.tools,
  rust.tools,
  go.tools,
  python.tools,
  elixir.tools,
  dart.tools,
  swift.tools,
  make.tools,
  just.tools,
  jvm.tools,
  dotnet.tools,
  php.tools,
  ruby.tools,
  deno.tools,
  cpp.tools,
  shell.tools,
];

/** How a project's checks are found, in the order in which they are asked. */
export const DISCOVERY: Finder[][] = [
  bazel.discovery,
  javascript.discovery,
  rust.discovery,
  go.discovery,
  python.discovery,
  elixir.discovery,
  dart.discovery,
  swift.discovery,
  make.discovery,
  just.discovery,
  jvm.discovery,
  dotnet.discovery,
  php.discovery,
  ruby.discovery,
  deno.discovery,
  cpp.discovery,
];

/** The lines of a log that show a failure. */
export const FAILURES: FailurePatterns[] = [
  javascript.failures,
  rust.failures,
  go.failures,
  python.failures,
  elixir.failures,
  dart.failures,
  jvm.failures,
  dotnet.failures,
  php.failures,
  ruby.failures,
  deno.failures,
  cpp.failures,
];

/** How each test's outcome is read. */
export const RESULTS: StartReader[][] = [
  javascript.results,
  python.results,
  go.results,
  rust.results,
  jvm.results,
  ruby.results,
];

/** How tests and configs are written, for the search of a diff. */
export const WEAKENING: WeakeningRules[] = [
  javascript.weakening,
  rust.weakening,
  go.weakening,
  python.weakening,
  elixir.weakening,
  dart.weakening,
  swift.weakening,
  jvm.weakening,
  dotnet.weakening,
  php.weakening,
  ruby.weakening,
  deno.weakening,
  cpp.weakening,
  shell.weakening,
];

/** The command that installs from each lock file. Within an ecosystem, the first file that is there decides. */
export const LOCK_FILES: Record<string, string>[] = [
  javascript.lockFiles,
  python.lockFiles,
  ruby.lockFiles,
  php.lockFiles,
  deno.lockFiles,
  elixir.lockFiles,
  dart.lockFiles,
];

/** How a second checkout uses the dependencies that the user's has installed. */
export const LENDING: Lender[] = [javascript.lending, python.lending, php.lending, rust.lending];
