import type { Ecosystem, Language } from '../ecosystem.ts';
import { cpp } from './cpp.ts';
import { deno } from './deno.ts';
import { dotnet } from './dotnet.ts';
import { go } from './go.ts';
import { javascript } from './javascript.ts';
import { jvm } from './jvm.ts';
import { just, make } from './make.ts';
import { php } from './php.ts';
import { python } from './python.ts';
import { ruby } from './ruby.ts';
import { rust } from './rust.ts';
import { shell } from './shell.ts';

export const ECOSYSTEMS: Ecosystem[] = [
  javascript,
  deno,
  python,
  go,
  rust,
  jvm,
  dotnet,
  php,
  ruby,
  cpp,
  make,
  just,
  shell,
];
export const LANGUAGES = ECOSYSTEMS.flatMap(({ language }) => language ?? []);
export const CONFIG_FILES = ECOSYSTEMS.flatMap(({ configs }) => configs ?? []);
export const SCRIPT_FILES = ECOSYSTEMS.flatMap(({ scripts }) => scripts ?? []);
export const SHELL = shell.language as Language;
