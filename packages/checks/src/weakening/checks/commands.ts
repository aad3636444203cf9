import { ECOSYSTEMS } from '../tables.ts';
import { groupBy, without } from '../text/lists.ts';
import { newlyHidden } from './hidden-failures.ts';
import { isNotSource, isUsualPlace, uncovered } from './patterns.ts';
import { doesNothing, type Step } from './steps.ts';

const MINIMUM =
  /^--(?:cov-fail-under|fail-under(?:-lines)?|lines|branches|functions|statements|level|min|test-coverage-\w+|coverage\.thresholds\.\w+)$/;
const MAXIMUM = /^--max-warnings$/;
const TAKES_A_VALUE =
  /^-[cprojnfPC]$|^--?(?:config|project|reporter|require|import|loader|out|format|root|dir|cov$|cov-|junit|env|setup|timeout|log|cache|ext$|manifest|test-dir|test-reporter|coverprofile|features|target|rcfile|ignore-path|tsconfig)[^=]*$/i;

const textOf = ({ text }: Step): string => text;

/** The steps that are gone, or that now prove less. */
export function weakerSteps(before: Step[], after: Step[]): string[] {
  if (doesNothing(before)) return [];
  if (doesNothing(after)) return [after.map(textOf).join('; ') || before.map(textOf).join('; ')];
  const [gone, added] = [without(before, after, textOf), without(after, before, textOf)];
  const successors = groupBy([...added].reverse(), ({ tool }) => tool);
  const [weaker, dropped]: [string[], Step[]] = [[], []];
  for (const old of gone.filter(({ tool }) => tool)) {
    const now = successors.get(old.tool)?.pop();
    if (!now) dropped.push(old);
    else if (old.purpose && (hasWeakerOptions(old, now) || isNarrowed(old, now))) weaker.push(now.text);
  }
  const fresh = [...successors.values()].flat();
  const replaced = groupBy(fresh, ({ purpose }) => purpose);
  const lost = groupBy(dropped, ({ purpose }) => purpose);
  return [
    ...weaker,
    ...dropped.filter(({ purpose }) => purpose && !replaced.has(purpose)).map(textOf),
    ...fresh
      .filter((step) => step.purpose && isWeakerReplacement(lost.get(step.purpose)?.[0], step))
      .map(textOf),
    ...newlyHidden(before, after),
  ];
}

function isWeakerReplacement(old: Step | undefined, now: Step): boolean {
  if (!old) return false;
  const isBroad = old.isKnown && old.purpose === 'test' && targetsOf(old).every(isUsualPlace);
  const picksTests = !now.isKnown || !targetsOf(now).every(isUsualPlace);
  return laxOptionsOf(now).length > laxOptionsOf(old).length || Boolean(isBroad && picksTests);
}

/** Each option that matches, with its value. */
function optionsOf({ text }: Step, kind: 'laxOptions' | 'strictOptions'): string[] {
  const words = text.replace(/["']/g, '');
  return ECOSYSTEMS.flatMap(({ [kind]: pattern }) =>
    pattern ? (words.match(new RegExp(`(?<!\\S)(?:${pattern.source})(?!\\S)`, 'g')) ?? []) : [],
  ).map((option) => option.replace('=', ' '));
}

const laxOptionsOf = (step: Step): string[] =>
  optionsOf(step, 'laxOptions').filter((option) => !isNotSource(option.split(' ')[1] ?? ''));

function limitsOf({ args }: Step, pattern: RegExp): Map<string, number> {
  const words = args.flatMap((word) => word.split('='));
  return new Map(
    words.flatMap((word, index) => (pattern.test(word) ? [[word, Number(words[index + 1])]] : [])),
  );
}

export function hasWeakerOptions(old: Step, now: Step): boolean {
  return (
    without(laxOptionsOf(now), laxOptionsOf(old), String).length > 0 ||
    without(optionsOf(old, 'strictOptions'), optionsOf(now, 'strictOptions'), String).length > 0 ||
    [...limitsOf(old, MINIMUM)].some(([name, least]) => (limitsOf(now, MINIMUM).get(name) ?? 0) < least) ||
    [...limitsOf(old, MAXIMUM)].some(([name, most]) => (limitsOf(now, MAXIMUM).get(name) ?? Infinity) > most)
  );
}

/** The files, folders or names that a step is told to work on. */
function targetsOf({ args }: Step): string[] {
  return args.filter((word, index) => {
    const previous = args[index - 1] ?? '';
    if (/^-|^\d*[<>]|^[\d.]+$|^\$|=/.test(word) && word !== '.') return false;
    if (/[<>]$|^--?(?:ignore|exclude)[\w-]*$/.test(previous) || TAKES_A_VALUE.test(previous)) return false;
    return !/^-[^=]+$/.test(previous) || previous === '--' || /[/.*]/.test(word) || isUsualPlace(word);
  });
}

function isNarrowed(old: Step, now: Step): boolean {
  const [had, has] = [targetsOf(old), targetsOf(now)];
  if (has.length === 0 || old.purpose === 'build') return false;
  if (had.length === 0) return !has.some(isUsualPlace);
  return uncovered(had, has).length > 0;
}
