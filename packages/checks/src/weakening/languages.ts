import { posix } from 'node:path';
import { WEAKENING } from '../ecosystems/index.ts';
import { shellLanguage } from '../ecosystems/shell/weakening.ts';
import type { Language } from './rules.ts';

const LANGUAGES = WEAKENING.flatMap(({ language }) => language ?? []);

export function findLanguage(path: string): Language | undefined {
  const extension = posix.extname(path).slice(1);
  return LANGUAGES.find(({ extensions }) => extensions.includes(extension));
}

export function findScriptLanguage(path: string, text: string): Language {
  const shebang = /^\ufeff?#!.*/.exec(text)?.[0] ?? '';
  const isNamed = ({ interpreters = [] }: Language): boolean =>
    interpreters.some((one) => shebang.includes(one));
  return findLanguage(path) ?? LANGUAGES.find(isNamed) ?? shellLanguage;
}
