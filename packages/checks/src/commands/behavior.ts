// What a command does when it is run as a check.
import { hasOption } from './options.ts';
import type { ReachedStep } from './scripts.ts';
import type { Step } from './steps.ts';
import type { Purpose } from './toolset.ts';

/** These run no tests, even when an argument says "test". */
const UTILITIES = ['false', 'exit', 'test', '[', 'grep', 'git'];
const TEST_WORD = /(?<![a-z])(?:tests?|specs?|e2e)(?![a-z])/i;
const WATCH_OPTIONS = ['--watch', '--watchAll'];
const WRITE_OPTIONS = ['--fix', '--write'];
const PURPOSE_WORDS: [Purpose, string[]][] = [
  ['types', ['typecheck', 'types']],
  ['test', ['test', 'tests', 'spec', 'specs', 'e2e']],
  ['lint', ['lint', 'validate']],
  ['test', ['check', 'verify']],
  ['build', ['build', 'compile']],
];

export function guessPurpose(name: string): Purpose | undefined {
  const words = name.replace('type-check', 'typecheck').split(/[^a-z2]+/);
  return PURPOSE_WORDS.find(([, signs]) => signs.some((sign) => words.includes(sign)))?.[0];
}

export function isTestStep({ tool, program, args, words, via }: ReachedStep): boolean {
  if (tool) return tool.purpose === 'test' && !hasOption(args, tool.runsNothing);
  if (program === '' || UTILITIES.includes(program)) return false;
  // Of a program that we do not know, a script that is named for tests is believed.
  const isInTestScript = via.some((name) => guessPurpose(name) === 'test');
  return isInTestScript || words.some((word) => TEST_WORD.test(word));
}

export function neverEnds({ tool, words }: Step): boolean {
  return hasOption(words, [...WATCH_OPTIONS, ...(tool?.watches ?? [])]);
}

/** Most such tools run once when `CI` is set, as it is for a check. */
export function watchesAtTerminal({ tool, words }: Step): boolean {
  return tool?.runsOnce !== undefined && !hasOption(words, tool.runsOnce);
}

export function writesSources({ tool, words }: Step): boolean {
  return hasOption(words, [...WRITE_OPTIONS, ...(tool?.writes ?? [])]);
}
