import { keepStart } from '@omk-skills/text';

/** One value of a config file. A list gives one for each item. */
export interface Setting {
  /** The innermost keys that lead to it, with dots between them. */
  key: string;
  value: string;
  line: number;
}

export const MAX_KEYS = 6;
const MAX_TEXT = 500;

export function createSetting(keys: string[], value: string, line: number): Setting {
  const innermost = keys.slice(-MAX_KEYS).filter(Boolean);
  const key = innermost.map((one) => keepStart(one, MAX_TEXT)).join('.');
  return { key, value: keepStart(value.trim(), MAX_TEXT), line };
}

export function unquote(text: string): string {
  return text.trim().replace(/^["'`]|["'`]$/g, '');
}
