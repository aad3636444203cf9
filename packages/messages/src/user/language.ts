import type { Environment } from '@omk-skills/project';

export type Language = 'en' | 'zh';

/** The language for a person at a terminal. Windows sets none of these variables, so there the system is asked. */
export function terminalLanguage(env: Environment): Language {
  const locale = env.LC_ALL || env.LC_MESSAGES || env.LANG || findSystemLocale();
  return /^zh(?![a-z])/i.test(locale) ? 'zh' : 'en';
}

/** Elsewhere the system has only those variables to go by, and loading `Intl` costs as much as starting Node. */
function findSystemLocale(): string {
  return process.platform === 'win32' ? Intl.DateTimeFormat().resolvedOptions().locale : '';
}
