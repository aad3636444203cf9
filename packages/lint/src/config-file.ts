import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { CONFIG_FILE } from '@omk-skills/project';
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
  for (let dir = statSync(path).isDirectory() ? path : dirname(path); ; dir = dirname(dir)) {
    const file = join(dir, CONFIG_FILE);
    if (statSync(file, { throwIfNoEntry: false })?.isFile()) return file;
    if (existsSync(join(dir, '.git')) || dir === dirname(dir)) return undefined;
  }
}
