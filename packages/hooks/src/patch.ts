import { readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { MISUSE } from '@omk-skills/messages';
import type { Run } from '@omk-skills/schema';
import { decodeText, type Json, parseObject } from '@omk-skills/text';
import { type Invocation, UsageError } from './invocation.ts';
import { buildPatch, readPair } from './pairs.ts';
import { readStandardInput } from './standard-input.ts';

const MAX_FILE_BYTES = 1024 * 1024;

/** A file that the model wrote for `--file`. No other is read without the harness's own say. */
export const isInputFile = (path: string): boolean => /(?:^|[\\/])\.omk[\\/][\w-]+\.json$/.test(path);

/** What `write` and `phase` are to save: one JSON object, `name=value` words, a file, or standard input. */
export function readPatchArgument(invocation: Invocation, words: string[]): (run: Run) => Json {
  const pairs = words.flatMap((word) => readPair(word) ?? []);
  if (pairs.length > 0 && pairs.length === words.length && !words.some((word) => word.startsWith('--')))
    return (run) => buildPatch(pairs, run.definition.workflow.state, run.fields);
  const json = readJsonArgument(invocation, words);
  if (!json) throw new UsageError(MISUSE.json(words.join(' ')));
  return () => json;
}

function readJsonArgument(invocation: Invocation, words: string[]): Json | undefined {
  const [first = '', second = ''] = words;
  if (first === '--file' && words.length === 2) return readJsonFile(invocation, second);
  if (words.length !== 1) return undefined;
  if (first.startsWith('--file=')) return readJsonFile(invocation, first.slice('--file='.length));
  if (first !== '-') return parseObject(first);
  const text = invocation.stdin?.() ?? readStandardInput(2 * MAX_FILE_BYTES);
  if (Buffer.byteLength(text) > MAX_FILE_BYTES) throw new UsageError(MISUSE.inputTooLarge);
  return parseObject(text);
}

function readJsonFile({ cwd, outsideSandbox }: Invocation, path: string): Json {
  const fail = (why: keyof typeof MISUSE.file): never => {
    throw new UsageError(MISUSE.file[why](path));
  };
  if (outsideSandbox && !isInputFile(path)) fail('elsewhere');
  const file = resolve(cwd, path);
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile() || stats.size > MAX_FILE_BYTES) fail('unreadable');
  return parseObject(decodeText(readFileSync(file))) ?? fail('notJson');
}
