import type { OptionDeclaration, Run, Workflow } from '@omk-skills/schema';
import { closest } from './closest.ts';
import { refuse } from './events/problem.ts';
import { readFlags } from './flags.ts';
import { declaredFlags, fitsOption, MAX_ITERATIONS } from './options.ts';

const SHORTEST_ABBREVIATION = 7;

/** Takes the workflow's own flags out of `text`. Any other `--word` is the task, unless it is a slip for one. */
export function takeFlags(text: string, workflow: Workflow): { flags: Run['flags']; task: string } {
  const declared = declaredFlags(workflow);
  const { values, others, task } = readFlags(text, declared);
  for (const typed of new Set(others.slice(0, 100))) {
    const meant = findMeantFlag(typed, Object.keys(declared));
    if (meant) refuse({ kind: 'misspelt-flag', typed, meant });
  }
  const flags = Object.fromEntries(
    values.map(([name, value]) => [
      name,
      checkOption(value, declared[name] as OptionDeclaration, `--${name}`),
    ]),
  );
  if (!Number.isSafeInteger(flags[MAX_ITERATIONS] ?? 1))
    refuse({ kind: 'not-whole', flag: MAX_ITERATIONS, value: flags[MAX_ITERATIONS] });
  return { flags, task };
}

function findMeantFlag(typed: string, names: string[]): string | undefined {
  const word = typed.replace(/^[-–—]+/, '');
  // A phone turns two hyphens into a dash, but a dash also leads ordinary words.
  if (!typed.startsWith('--')) return names.find((name) => name === word);
  if (word.length < 4 || names.includes(word)) return undefined;
  const isShortFor = (name: string): boolean => word.length >= SHORTEST_ABBREVIATION && name.startsWith(word);
  return closest(word, names) ?? names.find(isShortFor);
}

/** The value, if it fits. `where` says who gave it. */
export function checkOption(value: unknown, option: OptionDeclaration, where: string): Run['flags'][string] {
  return fitsOption(value, option) ? value : refuse({ kind: 'bad-option', where, value, option });
}
