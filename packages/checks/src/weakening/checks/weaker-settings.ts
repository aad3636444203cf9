import type { SettingRules } from '../rules.ts';
import { without } from '../text/lists.ts';
import { hasWeakerOptions, weakerSteps } from './commands.ts';
import { alternativesOf, isNotSource, isUsualPlace, uncovered } from './patterns.ts';
import type { Setting } from './settings.ts';
import { type Step, stepsOf } from './steps.ts';

/** Given the values that one key had and has, picks the old ones that are missed or the new ones that are weaker. */
type Comparison = <T extends Setting>(had: T[], has: T[]) => T[];

const OFF = /^(?:false|off|no|0|none|disabled?|allow|ignore|silent)$/i;
const WARNS = /^(?:warn|warning|1|info|suggestion|hint|basic)$/i;
const ERRS = /^(?:error|2|deny|forbid|true|strict|all|on)$/i;

const valueIn = ({ value }: Setting): string => value;
const itemsOf = ({ value }: Setting): string[] =>
  /[({]/.test(value) ? [value] : value.split(/[\s,;]+/).filter(Boolean);
const isOn = ({ value }: Setting): boolean => !OFF.test(value);
const numberIn = ({ value }: Setting): number =>
  value === 'max' ? Infinity : Number(/\d+(?:\.\d+)?/.exec(value)?.[0]);
const levelOf = ({ value }: Setting): number => [OFF, WARNS, ERRS].findIndex((level) => level.test(value));

export const WEAKER: Record<keyof SettingRules, Comparison> = {
  excludes(had, has) {
    const known = new Set(had.flatMap(itemsOf));
    return has.filter((one) => itemsOf(one).some((item) => !known.has(item) && !isNotSource(item)));
  },
  includes(had, has) {
    const [before, after] = [had.flatMap(itemsOf), has.flatMap(itemsOf)];
    const known = new Set(before);
    const negated = has.filter(
      ({ value }) => value.startsWith('!') && !known.has(value) && !isNotSource(value),
    );
    if (had.length === 0) return after.some(isUsualPlace) ? negated : has;
    // With the key gone, the tool looks everywhere.
    const lost = new Set(
      has.length > 0
        ? uncovered(
            before.filter((item) => !item.startsWith('!')),
            after,
          )
        : [],
    );
    return [
      ...negated,
      ...had.filter((one) =>
        itemsOf(one)
          .flatMap(alternativesOf)
          .some((item) => lost.has(item)),
      ),
    ];
  },
  minimums(had, has) {
    return had.flatMap((old, index) => {
      const now = has[index];
      return now ? (numberIn(now) < numberIn(old) ? now : []) : numberIn(old) > 0 ? old : [];
    });
  },
  strict(had, has) {
    const turnedOff = without(
      has.filter((one) => !isOn(one)),
      had,
      valueIn,
    );
    if (turnedOff.length > 0) return turnedOff;
    return has.filter(isOn).length < had.filter(isOn).length ? without(had.filter(isOn), has, valueIn) : [];
  },
  lax: (had, has) => without(has.filter(isOn), had, valueIn),
  severities(had, has) {
    const [old, now] = [had, has].map((values) => values.filter((one) => levelOf(one) >= 0));
    const [gone, added] = [without(old ?? [], now ?? [], valueIn), without(now ?? [], old ?? [], valueIn)];
    if (added.length === 0) return gone.filter((one) => levelOf(one) === 2);
    return added.filter((one, index) => levelOf(one) < (gone[index] ? levelOf(gone[index]) : 1));
  },
  commands(had, has) {
    const areOptions = [...had, ...has].some(({ value }) => value.startsWith('-'));
    const stepsIn = (values: Setting[]): Step[] =>
      areOptions ? stepsOf(`tool ${values.map(valueIn).join(' ')}`) : values.map(valueIn).flatMap(stepsOf);
    const [old, now] = [stepsIn(had), stepsIn(has)];
    const isWeaker = areOptions
      ? hasWeakerOptions(old[0] as Step, now[0] as Step)
      : weakerSteps(old, now).length > 0;
    const added = without(has, had, valueIn);
    return isWeaker ? (added.length > 0 ? added : without(had, has, valueIn)) : [];
  },
};
