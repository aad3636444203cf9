import type { Language } from './rules.ts';
import { LANGUAGES, SHELL } from './tables.ts';

const BY_INTERPRETER = { node: '.js', deno: '.js', bun: '.js', python: '.py', ruby: '.rb', php: '.php' };

export function languageOf(path: string): Language | undefined {
  return LANGUAGES.find(({ sources }) => sources.test(path));
}

export function languageOfScript(path: string, text: string): Language {
  const shebang = /^\ufeff?#!.*/.exec(text)?.[0] ?? '';
  const extension = Object.entries(BY_INTERPRETER).find(([program]) => shebang.includes(program))?.[1];
  return languageOf(path) ?? languageOf(extension ?? '') ?? SHELL;
}
