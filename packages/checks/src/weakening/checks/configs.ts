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
import { COMPARISONS, isFamily, splitItems } from './weaker-settings.ts';

/** A setting that one of a config's rules is about. */
interface RuledSetting extends Setting {
  path: string;
  config: ConfigRule;
  rule: keyof SettingRules;
  isNew: boolean;
}

/** The values that one key had, and has. */
interface KeyChange {
  had: RuledSetting[];
  has: RuledSetting[];
}

export interface ConfigFindings {
  doubts: Weakening[];
  /** Whether the change itself switches on this rule of a linter. An exception to that takes nothing away. */
  isNewRule(code: string): boolean;
}

type SettingTest = (setting: RuledSetting) => boolean;

const RULE_CODE = /^[A-Z]+\d*$/;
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
): ConfigFindings {
  const settings = files.flatMap((file) =>
    CONFIGS.filter((config) => describes(config, file.path) && isInUse(config)).flatMap((config) =>
      readBothSides(file, config),
    ),
  );
  const changes = [...groupBy(settings, identifyKey).values()].map((group) => ({
    had: group.filter(({ isNew }) => !isNew),
    has: group.filter(({ isNew }) => isNew),
  }));
  const isOnlyMoved = createMoveTest(changes);
  const isInIdleFile = createIdleFileTest(files);
  const namesDeletedPath = ({ path, value, isNew }: RuledSetting): boolean =>
    !isNew && isDeleted(posix.join(posix.dirname(path), value.replace(/\/\*.*/, '')));
  const isNewRule = createNewRuleTest(settings);
  const excludesNewRules = (one: RuledSetting): boolean =>
    one.rule === 'excludes' && splitItems(one).every(isNewRule);
  const doubts = changes
    .flatMap(({ had, has }) => {
      const { rule, config } = (had[0] ?? has[0]) as RuledSetting;
      return COMPARISONS[rule](had, has, config);
    })
    .filter((one) => !isOnlyMoved(one) && !isInIdleFile(one) && !namesDeletedPath(one))
    .filter((one) => !excludesNewRules(one))
    .map(createDoubt);
  return { doubts, isNewRule };
}

function createNewRuleTest(settings: RuledSetting[]): ConfigFindings['isNewRule'] {
  const listEnabled = (isNew: boolean): string[] =>
    settings.filter((one) => one.rule === 'enables' && one.isNew === isNew).flatMap(splitItems);
  const [before, after] = [listEnabled(false), listEnabled(true)];
  const enables = (items: string[], code: string): boolean =>
    items.some((item) => item === code || isFamily(item, code) || item === 'ALL');
  // With no earlier list, the tool's defaults held, which we do not know.
  return (code) =>
    before.length > 0 && RULE_CODE.test(code) && enables(after, code) && !enables(before, code);
}

/** A new value has only moved if it left another key, and a lost one if it came to another. */
function createMoveTest(changes: KeyChange[]): SettingTest {
  const listUnmatched = (some: RuledSetting[], others: RuledSetting[]): string[] =>
    subtract(some, others, ({ value }) => value).flatMap(identifyValues);
  const left = new Set(changes.flatMap(({ had, has }) => listUnmatched(had, has)));
  const arrived = new Set(changes.flatMap(({ had, has }) => listUnmatched(has, had)));
  return (setting) => identifyValues(setting).every((id) => (setting.isNew ? left : arrived).has(id));
}

/** No check has read a new variant, or the config of a new project. A project that is gone has no checks left. */
function createIdleFileTest(files: FileTexts[]): SettingTest {
  const added = files.filter(({ before }) => before === undefined).map(({ path }) => path);
  const deleted = files.filter(({ after }) => after === undefined).map(({ path }) => path);
  const listWithManifest = (paths: string[]): string[] => {
    const projects = new Set(paths.filter((path) => isFileNamed(path, MANIFESTS)).map(posix.dirname));
    return paths.filter((path) => projects.has(posix.dirname(path)));
  };
  const idle = new Set([...listWithManifest(added), ...listWithManifest(deleted)]);
  const isAdded = new Set(added);
  return ({ path, config }) => idle.has(path) || (isAdded.has(path) && !isFileNamed(path, config.files));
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
