// Compares what a check's command ran with what it runs now.
import { findOptions } from '../../commands/options.ts';
import { findScriptCall } from '../../commands/scripts.ts';
import { type Step, TOOLS } from '../../commands/steps.ts';
import type { Option } from '../../commands/toolset.ts';
import { fitsAny } from '../../patterns.ts';
import { groupBy, subtract } from '../text/lists.ts';
import { shorten } from '../text/source.ts';
import type { Weakening } from '../types.ts';
import { findUncovered, isNotSource, isUsualPlace } from './globs.ts';
import { findNewlyHidden } from './hidden-failures.ts';

// These mean the same to nearly every tool.
const SHARED_OPTIONS = {
  lax: ['--ignore *', '--exclude *', '--filter *', '--skip *', '--shard *', '--dry-run', '--list'],
  strict: ['--strict', '--check-coverage'],
};
const MINIMUMS = [
  ...['--cov-fail-under *', '--fail-under* *', '--test-coverage-* *', '--coverage.thresholds.* *'],
  ...['--lines *', '--branches *', '--functions *', '--statements *', '--level *', '--min *'],
];
const MAXIMUMS = ['--max-warnings *'];
/** The word after one of these is its value, even if it looks like a path. Dashes aside, in lower case. */
const TAKES_A_VALUE = [
  ...['c', 'p', 'r', 'o', 'j', 'n', 'f', 'cov', 'cov-*', 'ext', 'config*', 'project*', 'tsconfig*', 'rcfile'],
  ...['reporter*', 'test-reporter*', 'junit*', 'out*', 'format*', 'log*', 'coverprofile', 'cache*'],
  ...['require*', 'import*', 'loader*', 'setup*', 'env*', 'timeout*', 'features', 'target*'],
  ...['root*', 'dir*', 'test-dir', 'manifest*', 'ignore*', 'exclude*'],
];

const getText = ({ text }: Step): string => text;
const getRole = ({ program, purpose }: Step): string => `${program}\0${purpose}`;

function doesNothing(steps: Step[]): boolean {
  return steps.every(({ program }) => program === '');
}

export function createCheckDoubts(path: string, texts: string[]): Weakening[] {
  return texts.map((text) => ({ path, kind: 'check-changed', text: shorten(text) }));
}

/** The texts of the steps that are gone, or that now prove less. */
export function findWeakerSteps(before: Step[], after: Step[]): string[] {
  if (doesNothing(before)) return [];
  if (doesNothing(after)) return [(after.length > 0 ? after : before).map(getText).join('; ')];
  const successors = groupBy(subtract(after, before, getText).reverse(), getRole);
  const weaker: Step[] = [];
  const dropped: Step[] = [];
  for (const old of subtract(before, after, getText).filter(({ purpose }) => purpose)) {
    const now = successors.get(getRole(old))?.pop();
    if (!now) dropped.push(old);
    else if (hasWeakerOptions(old, now) || isNarrowed(old, now)) weaker.push(now);
  }
  const fresh = [...successors.values()].flat();
  const findAlike = (steps: Step[], { purpose }: Step): Step | undefined =>
    steps.find((one) => one.purpose === purpose);
  const lost = dropped.filter((old) => !findAlike(fresh, old));
  const weakerReplacements = fresh.filter((now) => isWeakerReplacement(findAlike(dropped, now), now));
  return [...[...weaker, ...lost, ...weakerReplacements].map(getText), ...findNewlyHidden(before, after)];
}

function isWeakerReplacement(old: Step | undefined, now: Step): boolean {
  if (!old) return false;
  const ranAllTests = old.tool?.purpose === 'test' && listTargets(old).every(isUsualPlace);
  const picksTests = !now.tool || !listTargets(now).every(isUsualPlace);
  return listOptions(now, 'lax').length > listOptions(old, 'lax').length || (ranAllTests && picksTests);
}

/** Each as one text with its value. A program that we do not know may pass its options on to any tool. */
function listOptions(step: Step, kind: 'lax' | 'strict'): string[] {
  const tools = step.tool ? [step.tool] : TOOLS;
  const ofTools = tools.flatMap((tool) => [
    ...(tool[kind] ?? []),
    ...(kind === 'lax' ? (tool.runsNothing ?? []) : []),
  ]);
  const isMeant = (option: Option): boolean => step.tool !== undefined || !/^-\w(?: |$)/.test(option);
  const ofRunner = kind === 'lax' ? (findScriptCall(step, '.')?.runner.lax ?? []) : [];
  return findOptions(step.words, [...SHARED_OPTIONS[kind], ...ofTools.filter(isMeant), ...ofRunner])
    .filter(({ name, value = '' }) => !isNotSource(value) && !(name === '-m' && value === step.program))
    .map(({ name, value = '' }) => name + value);
}

export function hasWeakerOptions(old: Step, now: Step): boolean {
  const readLimits = ({ text }: Step, options: Option[]): Map<string, number> =>
    new Map(findOptions(text.split(' '), options).map(({ name, value }) => [name, Number(value)]));
  const [minimums, maximums] = [readLimits(now, MINIMUMS), readLimits(now, MAXIMUMS)];
  return (
    subtract(listOptions(now, 'lax'), listOptions(old, 'lax'), String).length > 0 ||
    subtract(listOptions(old, 'strict'), listOptions(now, 'strict'), String).length > 0 ||
    [...readLimits(old, MINIMUMS)].some(([name, least]) => (minimums.get(name) ?? 0) < least) ||
    [...readLimits(old, MAXIMUMS)].some(([name, most]) => (maximums.get(name) ?? Infinity) > most)
  );
}

/** The files, folders or names that a step is told to work on. */
function listTargets({ args, tool }: Step): string[] {
  return args.filter((word, index) => {
    const isOptionNumberOrVariable = /^[-$]|=|^\d[\d.]*$/.test(word);
    if (isOptionNumberOrVariable || fitsAny(word, tool?.needs)) return false;
    const option = /^--?(\w[^=]*)$/.exec(args[index - 1] ?? '')?.[1];
    if (option === undefined) return true;
    return !fitsAny(option.toLowerCase(), TAKES_A_VALUE) && (/[/.*]/.test(word) || isUsualPlace(word));
  });
}

function isNarrowed(old: Step, now: Step): boolean {
  const [had, has] = [listTargets(old), listTargets(now)];
  if (has.length === 0 || old.purpose === 'build') return false;
  return had.length === 0 ? !has.some(isUsualPlace) : findUncovered(had, has).length > 0;
}
