// Every ecosystem. Each folder holds all that is true of its tools, in one file for each job.
// Each job has its own list, so that a hook's bundle holds only the jobs that it does.
import type { Finder } from '../discovery/found.ts';
import type { StartReader } from '../results/reader.ts';
import type { WeakeningRules } from '../weakening/rules.ts';
import * as cpp from './cpp/index.ts';
import * as deno from './deno/index.ts';
import * as dotnet from './dotnet/index.ts';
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

/** In the order in which they are asked. */
export const DISCOVERY: Finder[][] = [
  javascript.discovery,
  rust.discovery,
  go.discovery,
  python.discovery,
  make.discovery,
  just.discovery,
  jvm.discovery,
  dotnet.discovery,
  php.discovery,
  ruby.discovery,
  deno.discovery,
  cpp.discovery,
];

export const RESULTS: StartReader[][] = [
  javascript.results,
  python.results,
  go.results,
  rust.results,
  jvm.results,
  ruby.results,
];

export const WEAKENING: WeakeningRules[] = [
  javascript.weakening,
  deno.weakening,
  python.weakening,
  go.weakening,
  rust.weakening,
  jvm.weakening,
  dotnet.weakening,
  php.weakening,
  ruby.weakening,
  cpp.weakening,
  make.weakening,
  just.weakening,
  shell.weakening,
];
