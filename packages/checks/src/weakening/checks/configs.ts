import { posix } from 'node:path';
import type { ConfigFile, SettingRules } from '../rules.ts';
import { CONFIG_FILES, ECOSYSTEMS } from '../tables.ts';
import { groupBy, without } from '../text/lists.ts';
import { shown } from '../text/source.ts';
import type { FileTexts, Weakening } from '../types.ts';
import { readSettings, type Setting } from './settings.ts';
import { WEAKER } from './weaker-settings.ts';

export const isConfig = (path: string): boolean => CONFIG_FILES.some(({ files }) => files.test(path));

const RULES = Object.keys(WEAKER) as (keyof SettingRules)[];

interface Ruled extends Setting {
  path: string;
  rule: keyof SettingRules;
  isLine: boolean;
}

function ruledIn(path: string, text: string | undefined, config: ConfigFile): Ruled[] {
  return readSettings(path, text ?? '', config).flatMap((setting) => {
    const rule = RULES.find((one) => config[one]?.test(setting.key));
    return rule ? { ...setting, path, rule, isLine: config.format === 'lines' } : [];
  });
}

/** A setting is the same in another file, such as a shared base or a config in another format. */
const identityOf = ({ rule, key, value }: Ruled): string => `${rule}\0${key.split('.').at(-1)}\0${value}`;

/** What is weaker in the configs of test runners, linters, type checkers and builds. */
export function compareConfigs(files: FileTexts[]): Weakening[] {
  // A project that is new or gone had no checks to weaken, or has none left.
  const comesOrGoes = new Set(
    files
      .filter(
        ({ path, before, after }) =>
          (before === undefined || after === undefined) &&
          ECOSYSTEMS.some(({ manifests }) => manifests?.test(path)),
      )
      .map(({ path }) => posix.dirname(path)),
  );
  const changes = files.flatMap(({ path, before, after }) => {
    if ((before === undefined || after === undefined) && comesOrGoes.has(posix.dirname(path))) return [];
    return CONFIG_FILES.filter(({ files }) => files.test(path)).map((config) => ({
      old: ruledIn(path, before, config),
      now: ruledIn(path, after, config),
    }));
  });
  const [left, arrived] = (['old', 'now'] as const).map((side) =>
    groupBy(
      changes.flatMap((change) => without(change[side], change[side === 'old' ? 'now' : 'old'], identityOf)),
      identityOf,
    ),
  );
  return changes.flatMap(({ old, now }) => {
    const current = new Set(now);
    const keyOf = ({ rule, key, isLine }: Ruled): string => (isLine ? rule : `${rule}\0${key}`);
    return [...groupBy([...old, ...now], keyOf).values()].flatMap((group) => {
      const [had, has] = [group.filter((one) => !current.has(one)), group.filter((one) => current.has(one))];
      return WEAKER[(group[0] as Ruled).rule](had, has)
        .filter((one) => !(current.has(one) ? left : arrived)?.has(identityOf(one)))
        .map((one): Weakening => {
          const text = shown(one.isLine ? one.value : `${one.key}: ${one.value}`);
          return { path: one.path, kind: 'check-changed', ...(current.has(one) && { line: one.line }), text };
        });
    });
  });
}
