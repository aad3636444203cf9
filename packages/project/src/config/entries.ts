import type { Config } from '@omk-skills/schema';
import configSchema from '@omk-skills/schema/schemas/config.schema.json';

export interface ConfigEntry {
  /** The skill or the role, as the file spells it. */
  owner: string;
  /** The setting, or the harness. */
  key: string;
  value: unknown;
  path: string[];
}

// These two were free for skills' settings before they were keys. A setting is never an object, and an entry always is.
const SHARED_KEYS = ['skills', 'roles'];

/** Every setting of a skill. Those under `skills` come last, and so win. */
export function listSettings(config: Config): ConfigEntry[] {
  const atTop = listOwnedEntries(config, []).filter(({ owner, value }) =>
    SHARED_KEYS.includes(owner) ? typeof value !== 'object' : !Object.hasOwn(configSchema.properties, owner),
  );
  return [...atTop, ...listOwnedEntries(config.skills, ['skills'])];
}

export function listRoleModels(config: Config): (ConfigEntry & { value: string })[] {
  return listOwnedEntries(config.roles, ['roles']).map((one) => ({
    ...one,
    value: String(one.value).trim(),
  }));
}

function listOwnedEntries(owners: object | undefined, path: string[]): ConfigEntry[] {
  return Object.entries(owners ?? {}).flatMap(([owner, entries]) =>
    typeof entries === 'object'
      ? Object.entries(entries).map(([key, value]) => ({ owner, key, value, path: [...path, owner, key] }))
      : [],
  );
}

/** How the config's top level spells a skill's name. */
export function camelCase(name: string): string {
  return name.replace(/[-_]([a-z0-9])/g, (_, letter: string) => letter.toUpperCase());
}
