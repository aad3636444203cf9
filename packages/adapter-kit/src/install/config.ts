import { readFileSync } from 'node:fs';
import { waitWhileInUse } from '@omk-skills/project/in-use';
import { decodeText } from '@omk-skills/text';
import { type ParseError, parse as parseJsonc } from 'jsonc-parser';
import { parse as parseYaml } from 'yaml';

/** A file of the user's or the harness's in which some list items are ours. */
export interface SharedConfig {
  file: string;
  /** What the file starts as when we are the first to write it. */
  seed?: object;
  /** Our items, in their order in each list. `item` is given the one that is there already. An old install lacks one `addedLater`. */
  entries: { list: string[]; item(present: unknown): unknown; addedLater?: boolean }[];
  /** Finds our items by their content, in the file's order, so that they survive a rewrite. */
  ours(value: unknown): ValuePath[];
}

export type ValuePath = (string | number)[];

export function getValue(value: unknown, path: ValuePath): unknown {
  return path.reduce((held, key) => (held as Record<string, unknown> | null | undefined)?.[key], value);
}

/** The list at the path in a value of unknown shape, or none. */
export function getList(value: unknown, ...path: ValuePath): unknown[] {
  const found = getValue(value, path);
  return Array.isArray(found) ? found : [];
}

/** The value of a JSON or YAML file that is only looked at. One that is missing or broken has none. */
export function peekConfig(file: string): unknown {
  try {
    const text = decodeText(waitWhileInUse(() => readFileSync(file)));
    // Silent, because a tag that only the harness knows is no fault.
    if (/\.ya?ml$/.test(file)) return parseYaml(text, { logLevel: 'error' }) ?? undefined;
    const errors: ParseError[] = [];
    const value = parseJsonc(text, errors, { allowTrailingComma: true });
    return errors.length === 0 ? value : undefined;
  } catch {
    return undefined;
  }
}
