// Reads the files that hold a project's scripts.
import { posix } from 'node:path';
import { asList, asRecord, asText, type Json } from '@omk-skills/text';
import { parse } from 'jsonc-parser';
import type { ScriptRunner, Scripts } from './toolset.ts';

export interface ReadableFiles {
  read(path: string): string | undefined;
}

const parsed = new WeakMap<ReadableFiles, Map<string, Scripts>>();

export function readScripts(runner: ScriptRunner, cwd: string, files: ReadableFiles): Scripts {
  const known = parsed.get(files) ?? new Map<string, Scripts>();
  parsed.set(files, known);
  for (const name of runner.files) {
    const path = posix.join(cwd, name);
    const text = files.read(path);
    if (text === undefined) continue;
    const scripts = known.get(path) ?? runner.readScripts(text.replace(/^\ufeff/, ''));
    known.set(path, scripts);
    return scripts;
  }
  return new Map();
}

/** Lenient, since a broken manifest may be the very thing to fix. */
export function parseJson(text: string | undefined): Json {
  try {
    return asRecord(parse((text ?? '').replace(/^\ufeff/, '')));
  } catch (error) {
    // Nested too deeply for the tool that reads it, too.
    if (error instanceof RangeError) return {};
    throw error;
  }
}

/** The scripts under a key of a manifest. Composer allows a list of commands for one, and Deno an object. */
export function readJsonScripts(text: string, key: string): Scripts {
  const table = asRecord(parseJson(text)[key]);
  const scripts: Scripts = new Map();
  for (const [name, value] of Object.entries(table)) {
    const { command = value, dependencies } = asRecord(value);
    const hooks = [`pre${name}`, `post${name}`].filter((hook) => Object.hasOwn(table, hook));
    const lines = [command].flat().filter((line) => typeof line === 'string');
    scripts.set(name, { needs: [...hooks, ...asList(dependencies).map(asText)], lines });
  }
  return scripts;
}
