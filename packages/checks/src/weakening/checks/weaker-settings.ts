// For each kind of setting: given the values that one key had and has, picks the old ones that are missed, or the
// new ones that are weaker.
import { readSteps, type Step } from '../../commands/steps.ts';
import type { Setting } from '../../settings/setting.ts';
import type { ConfigRule, SettingRules } from '../rules.ts';
import { subtract } from '../text/lists.ts';
import { expandBraces, findUncovered, isNotSource, isUsualPlace } from './globs.ts';
import { findWeakerSteps, hasWeakerOptions } from './weaker-steps.ts';

type Comparison = <T extends Setting>(had: T[], has: T[], config: ConfigRule) => T[];

const OFF = ['false', 'off', 'no', '0', 'none', 'disable', 'disabled', 'allow', 'ignore', 'silent'];
const WARNING = ['warn', 'warning', '1', 'info', 'suggestion', 'hint', 'basic'];
const ERROR = ['error', '2', 'deny', 'forbid', 'true', 'strict', 'all', 'on'];
const LEVELS = [OFF, WARNING, ERROR];

const getValue = ({ value }: Setting): string => value;
const isOn = ({ value }: Setting): boolean => !OFF.includes(value.toLowerCase());
const isVariable = ({ value }: Setting): boolean => value.startsWith('$');
const findLevel = ({ value }: Setting): number =>
  LEVELS.findIndex((words) => words.includes(value.toLowerCase()));
const readNumber = ({ value }: Setting): number =>
  value === 'max' ? Infinity : Number(/\d+(?:\.\d+)?/.exec(value)?.[0]);

export const COMPARISONS: Record<keyof SettingRules, Comparison> = {
  excludes: findNewExclusions,
  includes: findLostInclusions,
  enables: findDisabled,
  defaults: (had, has) =>
    subtract(
      has.filter((one) => !isOn(one)),
      had,
      getValue,
    ),
  minimums: findLoweredMinimums,
  strict: findTurnedOff,
  lax: (had, has) =>
    subtract(
      has.filter((one) => isOn(one) && !isVariable(one)),
      had,
      getValue,
    ),
  severities: findLoweredSeverities,
  commands: findWeakerCommands,
};

/** `E501, W503` is two items. A value with brackets is one pattern. */
export function splitItems({ value }: Setting): string[] {
  return /[({]/.test(value) ? [value] : value.split(/[\s,;]+/).filter(Boolean);
}

function findNewExclusions<T extends Setting>(had: T[], has: T[]): T[] {
  const known = new Set(had.flatMap(splitItems));
  return has.filter((one) => splitItems(one).some((item) => !known.has(item) && !isNotSource(item)));
}

function findLostInclusions<T extends Setting>(had: T[], has: T[]): T[] {
  const [before, after] = [had.flatMap(splitItems), has.flatMap(splitItems)];
  const known = new Set(before);
  const negated = has.filter(
    ({ value }) => value.startsWith('!') && !known.has(value) && !isNotSource(value),
  );
  // Without the key, the tool looks everywhere.
  if (has.length === 0) return [];
  if (had.length === 0) return after.some(isUsualPlace) ? negated : has;
  const included = before.filter((item) => !item.startsWith('!'));
  const lost = new Set(findUncovered(included, after));
  const isLost = (one: T): boolean =>
    splitItems(one)
      .flatMap(expandBraces)
      .some((item) => lost.has(item));
  return [...negated, ...had.filter(isLost)];
}

function findDisabled<T extends Setting>(had: T[], has: T[], { retired = [] }: ConfigRule): T[] {
  const enabled = has.flatMap(splitItems);
  const isKept = (item: string): boolean =>
    retired.includes(item) || enabled.some((one) => one === 'ALL' || one === item || isFamily(one, item));
  return had.filter((one) => !splitItems(one).every(isKept));
}

/** `E` and `E5` take in `E501`, but not `ERA`. */
export function isFamily(family: string, code: string): boolean {
  return code.startsWith(family) && /^\d+$/.test(code.slice(family.length));
}

function findLoweredMinimums<T extends Setting>(had: T[], has: T[]): T[] {
  return had.flatMap((old, index) => {
    const now = has[index];
    if (!now) return readNumber(old) > 0 ? [old] : [];
    return readNumber(now) < readNumber(old) ? [now] : [];
  });
}

function findTurnedOff<T extends Setting>(had: T[], has: T[]): T[] {
  const off = has.filter((one) => !isOn(one));
  const turnedOff = subtract(off, had, getValue);
  if (turnedOff.length > 0) return turnedOff;
  return has.filter(isOn).length < had.filter(isOn).length ? subtract(had.filter(isOn), has, getValue) : [];
}

function findLoweredSeverities<T extends Setting>(had: T[], has: T[]): T[] {
  const isLevel = (one: T): boolean => findLevel(one) >= 0;
  const gone = subtract(had.filter(isLevel), has, getValue);
  const added = subtract(has.filter(isLevel), had, getValue);
  if (added.length === 0) return gone.filter((one) => LEVELS[findLevel(one)] === ERROR);
  return added.filter((one, index) => {
    const old = gone[index];
    return old ? findLevel(one) < findLevel(old) : !isOn(one);
  });
}

function findWeakerCommands<T extends Setting>(had: T[], has: T[], { optionsFor }: ConfigRule): T[] {
  const readCall = (values: T[]): Step =>
    readSteps(`${optionsFor} ${values.map(getValue).join(' ').replaceAll('\n', ' ')}`)[0] as Step;
  const readAll = (values: T[]): Step[] => values.map(getValue).flatMap(readSteps);
  const isWeaker = optionsFor
    ? hasWeakerOptions(readCall(had), readCall(has))
    : findWeakerSteps(readAll(had), readAll(has)).length > 0;
  if (!isWeaker) return [];
  const added = subtract(has, had, getValue);
  return added.length > 0 ? added : subtract(had, has, getValue);
}
