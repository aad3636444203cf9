import { readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { CONFIG_FILE, findUpwards, isRepositoryRoot } from '@omk-skills/project';
import { type ParsedConfig, parseConfig } from '@omk-skills/project/config';
import configSchema from '@omk-skills/schema/schemas/config.schema.json';

export interface ConfigFile extends ParsedConfig {
  file: string;
}

export const CONFIG_KEYS = Object.keys(configSchema.properties);

export function readConfig(file: string): ConfigFile {
  return { file, ...parseConfig(readFileSync(file)) };
}

/** The nearest omk.config.json at or above `path`, within its repository. */
export function findConfig(path: string): string | undefined {
  const hasConfig = (dir: string): boolean =>
    statSync(join(dir, CONFIG_FILE), { throwIfNoEntry: false })?.isFile() === true;
  const start = statSync(path).isDirectory() ? path : dirname(path);
  const found = findUpwards(start, (dir) => hasConfig(dir) || isRepositoryRoot(dir));
  return found && hasConfig(found) ? join(found, CONFIG_FILE) : undefined;
}
