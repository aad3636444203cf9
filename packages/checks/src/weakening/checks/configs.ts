// Compares the configs of test runners, linters, type checkers and builds.
import { posix } from 'node:path';
import { WEAKENING } from '../../ecosystems/index.ts';
import { fitsAny, fitsWildcard, isFileNamed, type NamePattern } from '../../patterns.ts';
import type { Setting } from '../../settings/setting.ts';
import type { ConfigRule, SettingRules } from '../rules.ts';
import { groupBy, subtract } from '../text/lists.ts';
import { shorten } from '../text/source.ts';
import type { FileTexts, Weakening } from '../types.ts';
import type { UsageTest } from '../usage.ts';
import { readSettings } from './read-settings.ts';
import { COMPARISONS, splitItems } from './weaker-settings.ts';

/** A setting that one of a config's rules is about. */
interface RuledSetting extends Setting {
  path: string;
  config: ConfigRule;
  rule: keyof SettingRules;
  isNew: boolean;
}

const CONFIGS = WEAKENING.flatMap(({ configs }) => configs ?? []);
const MANIFESTS = WEAKENING.flatMap(({ manifests }) => manifests ?? []);
const RULES = Object.keys(COMPARISONS) as (keyof SettingRules)[];

export function isConfig(path: string): boolean {
  return CONFIGS.some((config) => describes(config, path));
}

function describes({ files, variants = [] }: ConfigRule, path: string): boolean {
  return isFileNamed(path, [...files, ...variants]);
}

export function compareConfigs(
  files: FileTexts[],
  isInUse: UsageTest,
  isDeleted: (path: string) => boolean,
): Weakening[] {
  const comesOrGoes = ({ before, after }: FileTexts): boolean => before === undefined || after === undefined;
  // A project that is new or gone had no checks to weaken, or has none left.
  const manifests = files.filter((file) => comesOrGoes(file) && isFileNamed(file.path, MANIFESTS));
  const projects = new Set(manifests.map(({ path }) => posix.dirname(path)));
  const settings = files
    .filter((file) => !(comesOrGoes(file) && projects.has(posix.dirname(file.path))))
    .flatMap((file) =>
      CONFIGS.filter((one) => describes(one, file.path) && isInUse(one)).flatMap((one) =>
        readBothSides(file, one),
      ),
    );

  const groups = [...groupBy(settings, identifyKey).values()].map((group) => ({
    had: group.filter(({ isNew }) => !isNew),
    has: group.filter(({ isNew }) => isNew),
  }));
  const left = new Set(
    groups.flatMap(({ had, has }) => subtract(had, has, ({ value }) => value)).flatMap(identifyValues),
  );
  const arrived = new Set(
    groups.flatMap(({ had, has }) => subtract(has, had, ({ value }) => value)).flatMap(identifyValues),
  );
  const isOnlyMoved = (one: RuledSetting): boolean =>
    identifyValues(one).every((id) => (one.isNew ? left : arrived).has(id));
  const added = new Set(files.filter(({ before }) => before === undefined).map(({ path }) => path));
  const isInUnusedFile = ({ path, config }: RuledSetting): boolean =>
    added.has(path) && !isFileNamed(path, config.files);
  const namesDeletedPath = ({ path, value, isNew }: RuledSetting): boolean =>
    !isNew && isDeleted(posix.join(posix.dirname(path), value.replace(/\/\*.*/, '')));
  return groups
    .flatMap(({ had, has }) => {
      const { rule, config } = (had[0] ?? has[0]) as RuledSetting;
      return COMPARISONS[rule](had, has, config);
    })
    .filter((one) => !isOnlyMoved(one) && !isInUnusedFile(one) && !namesDeletedPath(one))
    .map(createDoubt);
}

/** A broken config fails its check, so nothing is lost by leaving it out. */
function readBothSides({ path, before = '', after = '' }: FileTexts, config: ConfigRule): RuledSetting[] {
  const [old, now] = [before, after].map((text) => readSettings(path, text, config));
  if (!now) return [];
  const addRule = (setting: Setting, isNew: boolean): RuledSetting[] => {
    const rule = findRule(setting.key, config);
    return rule ? [{ ...setting, path, config, rule, isNew }] : [];
  };
  // Of a file that has been mended, only what its broken text did not hold is new.
  const earlier = old ?? now.filter(({ value }) => before.includes(value));
  return [...earlier.flatMap((one) => addRule(one, false)), ...now.flatMap((one) => addRule(one, true))];
}

function findRule(key: string, config: ConfigRule): keyof SettingRules | undefined {
  if ((config.within && !fitsAny(key, config.within)) || fitsAny(key, config.except)) return undefined;
  const endsWith = (name: NamePattern): boolean =>
    typeof name === 'string' ? fitsWildcard(`.${key}`, `*.${name}`) : name.test(key);
  return RULES.find((rule) => config[rule]?.some(endsWith));
}

function identifyKey({ path, rule, key, config }: RuledSetting): string {
  return [path, rule, config.format === 'lines' ? '' : key].join('\0');
}

/** The same when its section is renamed, or it goes to another file: a shared base, a config in another format. */
function identifyValues(setting: RuledSetting): string[] {
  const { rule, key, value } = setting;
  if (['excludes', 'includes', 'enables'].includes(rule))
    return splitItems(setting).map((item) => `${rule}\0${item}`);
  if (rule === 'commands') return value.split(/\s+/).map((word) => `${rule}\0${word}`);
  const name = key.split('.').at(-1)?.replaceAll('-', '_');
  return [`${rule}\0${name}\0${value.toLowerCase()}`];
}

function createDoubt({ path, key, value, line, config, isNew }: RuledSetting): Weakening {
  const text = shorten(config.format === 'lines' ? value : `${key}: ${value}`);
  return { path, kind: 'check-changed', ...(isNew && { line }), text };
}
