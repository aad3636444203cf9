// These parsers are large, so a hook loads each on its first use.
import type { Json } from '@omk-skills/text';
import { parse as parseTomlText } from 'smol-toml';
import { parse as parseYamlText } from 'yaml';

/** Undefined for a broken file, which may be the very thing to fix. */
export function parseToml(text: string): Json | undefined {
  try {
    return parseTomlText(text.replace(/^\ufeff/, ''), { integersAsBigInt: 'asNeeded' });
  } catch {
    return undefined;
  }
}

/** Undefined for a broken file. Each scalar is read as text. */
export function parseYaml(text: string): unknown {
  try {
    return parseYamlText(text, { schema: 'failsafe', uniqueKeys: false, logLevel: 'error' }) ?? {};
  } catch {
    return undefined;
  }
}
